"""`resolver verify`"""

import sys
from pathlib import Path

import click

from resolver.cli.common import config_option, required_config, with_progress
from resolver.cli.data import opened_store
from resolver.cli.output import echo
from resolver.game.verify import check


@click.command()
@config_option
def verify(config_path: Path | None) -> None:
    """Recompute the logged dice from their keys. Exits with 1 if an entry doesn't match."""
    checked, wrong = 0, {}
    with opened_store(required_config(config_path), reading=True) as store:
        gone = {request.entry_id or 0 for request in store.requests.unlogged()}
        numbers = sorted({*store.log.numbers(), *gone})
        for number in with_progress(numbers):
            has_dice, problems = check(store, number)
            checked += has_dice
            if problems:
                wrong[number] = problems
    for number, problems in wrong.items():
        for problem in problems:
            echo(f"Roll {number}: {problem}")
    echo(f"Rolls checked: {checked}. Not matching: {len(wrong)}.")
    sys.exit(1 if wrong else 0)
