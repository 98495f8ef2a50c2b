"""`resolver roll`"""

import sys
from pathlib import Path

import click

from resolver.cli.common import config_option, offline_rules, rules_option
from resolver.cli.output import echo, echo_json
from resolver.dice.faces import DiceError
from resolver.files import decode
from resolver.game.sandbox import play
from resolver.replies.markup import render
from resolver.rulebook.book import Rulebook


def _faces(ctx: click.Context, option: click.Parameter, text: str | None) -> list[int] | None:
    try:
        return None if text is None else [int(face) for face in text.replace(",", " ").split()]
    except ValueError:
        raise click.BadParameter("should be faces with commas between, such as 3,4,5,6") from None


def _try_help(book: Rulebook) -> str:
    helps = (action for action in book.actions.values() if action.kind == "help")
    word = next((action.words[0] for action in helps if action.shows == "rules"), None)
    return f" Try: resolver roll '[{word}]'" if word else ""


@click.command()
@click.argument("text", nargs=-1, required=True)
@click.option("--dice", callback=_faces, metavar="3,4,5,6", help="Faces to use, in order.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
@rules_option
@config_option
def roll(
    text: tuple[str, ...],
    dice: list[int] | None,
    as_json: bool,
    rules: str | None,
    config_path: Path | None,
) -> None:
    """Resolve the tags in TEXT, with no forum and no record.

    TEXT is taken as a GM's; "-" reads standard input. Exits with 1 if a tag was refused.
    """
    book, zone = offline_rules(config_path, rules)
    post = decode(sys.stdin.buffer.read()) if text == ("-",) else " ".join(text)
    try:
        answers = play(book, post, dice, zone)
    except DiceError as error:
        raise click.BadParameter(str(error), param_hint="--dice") from None
    resolutions = [resolution for resolution, _ in answers if resolution]
    if not answers:
        echo(f"No tag found.{_try_help(book)}", err=True)
    elif as_json:
        for resolution in resolutions:
            echo_json(resolution.as_dict())
    else:
        echo(render(block for _, block in answers))
    if any(resolution.status == "refused" for resolution in resolutions):
        sys.exit(1)
