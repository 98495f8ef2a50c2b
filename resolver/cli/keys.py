"""`resolver keys`"""

from pathlib import Path

import click

from resolver.cli.common import COMMAND_LINE, config_option, opened_game
from resolver.cli.output import echo
from resolver.game.orders import give_written


@click.command()
@click.option("--rotate", is_flag=True, help="Retire the key in use first.")
@config_option
def keys(rotate: bool, config_path: Path | None) -> None:
    """Print the retired dice keys, and the hashes of the one in use and the next."""
    with opened_game(config_path) as game:
        if rotate:
            give_written(game, "rotate", COMMAND_LINE)
        store = game.store.keys
        started = store.started()
        current = max(started)
        for number in range(1, current + 2):
            key = store.get(number)
            state = "retired" if number < current else "in use" if number == current else "next"
            since = (
                f", from {game.local(started[number]):%Y-%m-%d %H:%M}" if number in started else ""
            )
            echo(f"{key.name}  {state}{since}\n  sha256  {key.hash}")
            if number < current:
                echo(f"  key     {key.secret.hex()}")
