"""`resolver schema`"""

import json
from pathlib import Path

import click

from resolver.cli.common import config_option
from resolver.rulebook.json_schema import json_schema


@click.command()
@config_option
def schema(config_path: Path | None) -> None:
    """Print the JSON Schema of a rulebook, for an editor's hints and checks."""
    click.echo(json.dumps(json_schema(), ensure_ascii=False, indent=2))
