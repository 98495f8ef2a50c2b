"""`resolver checker`"""

from pathlib import Path

import click

from resolver.checker.page import page
from resolver.cli.common import config_option, offline_rules, optional_config, rules_option
from resolver.cli.output import echo


@click.command()
@rules_option
@config_option
def checker(rules: str | None, config_path: Path | None) -> None:
    """Print the HTML page on which players check their dice.

    It is one file that needs no server. If you put it on the web, name its address in
    keys.checker_url. Write it again whenever the rulebook's dice or texts change.
    """
    config = optional_config(config_path)
    echo(page(offline_rules(config_path, rules)[0], config.beacon if config else None))
