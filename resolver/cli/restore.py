"""`resolver restore`"""

from pathlib import Path

import click

from resolver.cli.common import config_option, require_linux, required_config
from resolver.cli.output import echo
from resolver.store import backups
from resolver.store.lock import only_daemon


@click.command()
@click.argument("file", type=click.Path(path_type=Path), required=False)
@config_option
def restore(file: Path | None, config_path: Path | None) -> None:
    """Replace the data with a backup. Stop the daemon first.

    FILE is a path, or the name of a backup; leave it out to see the names. The data that it
    replaces is kept.
    """
    require_linux()
    config = required_config(config_path)
    folder = config.backup_dir
    found = [path for path in (file, folder / file) if path.is_file()] if file else []
    if not found:
        names = (
            "".join(f"\n  {path.name}" for path in backups.listed(config.backup_dir)) or " none."
        )
        if file:
            raise click.UsageError(f"{file}: no such file. Backups in {folder}:{names}")
        echo(f"Name a backup to restore. Backups in {folder}:{names}")
        return
    with only_daemon(config.data_dir):
        kept = backups.restore(found[0], config.data_dir)
    echo(f"Restored {found[0]}.")
    if kept:
        echo(f"The data that it replaced is in {kept}.")
