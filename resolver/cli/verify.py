"""`resolver verify`"""

import sys
from pathlib import Path

import click

from resolver.cli.common import config_option, required_config
from resolver.game.verify import mismatches
from resolver.store.store import Store


@click.command()
@config_option
def verify(config_path: Path | None) -> None:
    """Recompute the logged dice from their keys. Exits with 1 if an entry doesn't match."""
    checked = wrong = 0
    with Store.open(required_config(config_path).data_dir) as store:
        for number in store.log.numbers():
            try:
                entry = store.log.get(number)
                assert entry
                problems = list(mismatches(entry, store.keys))
                checked += bool(entry.resolution.rolls)
            except (ValueError, IndexError):
                problems = ["it can't be read"]
            wrong += bool(problems)
            for problem in problems:
                click.echo(f"Roll {number}: {problem}")
    click.echo(f"Rolls checked: {checked}. Not matching: {wrong}.")
    sys.exit(1 if wrong else 0)
