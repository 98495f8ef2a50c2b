"""`resolver button`"""

from pathlib import Path

import click

from resolver.button import snippet
from resolver.cli.common import config_option, offline_rules, rules_option
from resolver.cli.output import echo


@click.command()
@rules_option
@config_option
def button(rules: str | None, config_path: Path | None) -> None:
    """Print the HTML that adds a tag-writing button to the board's reply form.

    Paste it into the board's footer HTML, and again whenever the rulebook changes.
    """
    echo(snippet(offline_rules(config_path, rules)[0]))
