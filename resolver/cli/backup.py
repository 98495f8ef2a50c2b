"""`resolver backup`"""

from pathlib import Path

import click

from resolver.cli.common import config_option, required_config
from resolver.cli.data import pointing_to_backups
from resolver.cli.output import echo
from resolver.store import backups


@click.command()
@config_option
def backup(config_path: Path | None) -> None:
    """Copy the data, dice keys included, and print the copy's path.

    The daemon may be running. The last `backup.keep` copies are kept.
    """
    config = required_config(config_path)
    with pointing_to_backups(config):
        echo(backups.make(config.data_dir, config.backup_dir, config.backup.keep))
