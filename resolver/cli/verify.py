"""`resolver verify`"""

import sys
from pathlib import Path

import click

from resolver.cli.common import config_option, required_config, with_progress
from resolver.cli.data import opened_store
from resolver.cli.output import echo
from resolver.config.beacon import QUICKNET
from resolver.game.verify import check


@click.command()
@config_option
def verify(config_path: Path | None) -> None:
    """Recompute the logged dice from their keys and the beacon's rounds, with no network.

    Exits with 1 if an entry doesn't match.
    """
    checked, wrong, config = 0, {}, required_config(config_path)
    chains = [config.beacon.public_key, QUICKNET["public_key"]] if config.beacon else []
    with opened_store(config, reading=True) as store:
        gone = {request.entry_id or 0 for request in store.requests.unlogged()}
        numbers = sorted({*store.log.numbers(), *gone})
        for number in with_progress(numbers):
            has_dice, problems = check(store, number, chains)
            checked += has_dice
            if problems:
                wrong[number] = problems
    for number, problems in wrong.items():
        for problem in problems:
            echo(f"Roll {number}: {problem}")
    echo(f"Rolls checked: {checked}. Not matching: {len(wrong)}.")
    sys.exit(1 if wrong else 0)
