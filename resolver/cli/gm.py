"""`resolver gm`"""

from pathlib import Path

import click

from resolver.cli.common import COMMAND_LINE, config_option, offline_rules, opened_game
from resolver.cli.output import echo
from resolver.game.orders import give_written
from resolver.model.messages import Refusal
from resolver.replies.notices import in_one_line


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("order", nargs=-1)
@config_option
def gm(order: tuple[str, ...], config_path: Path | None) -> None:
    """Give a GM's order, as it would be written in a post, less the brackets and first word.

    With no ORDER, lists them all, with examples in the rulebook's language. The names in that list
    work in any language. The running daemon posts any correction. Exits with 1 if the order was
    refused.

    \b
      resolver gm pause
      resolver gm clear topic=12
      resolver gm void 214 reason=wrong topic
    """
    if not order:
        for name, verb in offline_rules(config_path, None)[0].orders.items():
            echo(f"{name:<10} {verb.example}")
        return
    with opened_game(config_path) as game:
        try:
            lines = give_written(game, " ".join(order), COMMAND_LINE)
        except Refusal as refusal:
            raise click.ClickException(in_one_line(game.book, refusal)) from None
        echo("\n".join(map(game.book.word, lines)))
