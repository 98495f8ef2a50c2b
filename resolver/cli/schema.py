"""`resolver schema`"""

from pathlib import Path

import click

from resolver.cli.common import config_option
from resolver.cli.output import echo_json
from resolver.rulebook.json_schema import json_schema


@click.command()
@config_option
def schema(config_path: Path | None) -> None:
    """Print the JSON Schema of a rulebook, for an editor's hints and checks."""
    echo_json(json_schema(), indent=2)
