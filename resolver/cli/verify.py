"""`resolver verify`"""

import sys
from pathlib import Path

import click

from resolver.cli.common import config_option, required_config
from resolver.game.verify import check
from resolver.store.store import Store

LONG = 1000  # entries; a shorter log is done before a bar could be read


@click.command()
@config_option
def verify(config_path: Path | None) -> None:
    """Recompute the logged dice from their keys. Exits with 1 if an entry doesn't match."""
    checked, wrong = 0, {}
    with Store.open(required_config(config_path).data_dir) as store:
        gone = {request.entry_id or 0 for request in store.requests.unlogged()}
        numbers = sorted({*store.log.numbers(), *gone})
        with click.progressbar(
            numbers,
            label="Checking",
            file=sys.stderr,
            hidden=len(numbers) < LONG or not sys.stderr.isatty(),
            update_min_steps=LONG // 10,
        ) as bar:
            for number in bar:
                has_dice, problems = check(store, number)
                checked += has_dice
                if problems:
                    wrong[number] = problems
    for number, problems in wrong.items():
        for problem in problems:
            click.echo(f"Roll {number}: {problem}")
    click.echo(f"Rolls checked: {checked}. Not matching: {len(wrong)}.")
    sys.exit(1 if wrong else 0)
