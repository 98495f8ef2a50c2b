"""`resolver log`"""

from datetime import datetime
from pathlib import Path

import click

from resolver.cli.common import config_option, opened_game
from resolver.cli.output import echo_csv, echo_json, echo_table
from resolver.game import export, log_cats
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.model.cats import Cat, stranger
from resolver.model.messages import Refusal
from resolver.replies.rolls import cats, outcome
from resolver.store.log import Entry
from resolver.store.search import Filter

DATE = click.DateTime(["%Y-%m-%d", "%d.%m.%Y"])
STATUSES = ("resolved", "refused", "waiting", "held", "void")
NUMBER = click.IntRange(1, 2**53)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
@click.option("--csv", "as_csv", is_flag=True, help="A file for Excel.")
@click.option("--cat", help="A cat's name, a former name or an account's.")
@click.option("--action", help="hunt, herbs, fight, other, dice, or one of your own.")
@click.option("--topic", type=NUMBER, help="A topic's id.")
@click.option("--user", type=NUMBER, help="An account's id.")
@click.option("--since", type=DATE, help="From this day, in the forum's time zone.")
@click.option("--until", type=DATE, help="Through this day.")
@click.option("--status", type=click.Choice(STATUSES))
@click.option(
    "--success/--failure", default=None, help="Only rolls won, or lost; by --cat if given."
)
@click.option("--flagged", is_flag=True, help="Only what the GM should look at.")
@click.option("--search", default="", help="Words of a name, a tag or a reason for voiding.")
@click.option("--audit", is_flag=True, help="The GM's orders, in place of the rolls.")
@config_option
def log(
    as_json: bool,
    as_csv: bool,
    cat: str | None,
    action: str | None,
    topic: int | None,
    user: int | None,
    since: datetime | None,
    until: datetime | None,
    status: str | None,
    success: bool | None,
    flagged: bool,
    search: str,
    audit: bool,
    config_path: Path | None,
) -> None:
    """Print the resolution log, oldest first."""
    if as_csv and (as_json or audit):
        raise click.UsageError("--csv goes with neither --json nor --audit")
    with opened_game(config_path, reading=True) as game:
        found = _cat(game, cat) if cat else None
        if audit:
            return _audit(game, found.id if found else None, as_json)
        ids, words = log_cats.ids_of(game, found) if found else (), search.strip()
        named = log_cats.ids_named(game, words)
        start, end = export.span(game, since, until)
        entries = game.store.log.stream(
            Filter(ids, action, topic, user, start, end, status, success, flagged, words, named)
        )
        if as_json:
            for entry in entries:
                echo_json(export.as_json(game, entry))
        elif as_csv:
            echo_csv(export.as_csv(game, entries))
        else:
            headings = ("No.", "Time", "Topic", "Cat", "Action", "Dice", "Outcome")
            echo_table(headings, (_row(game, e) for e in entries), (6, 16, 18, 22, 10, 16))
    return None


def _cat(game: Game, name: str) -> Cat:
    try:
        cat = Cats(game).find(name)
    except Refusal as refusal:
        raise click.BadParameter(game.book.word(refusal.message), param_hint="--cat") from None
    return cat or stranger(name)


def _row(game: Game, entry: Entry) -> tuple[object, ...]:
    result = entry.result
    flags = "".join(
        f" ⚑ {game.book.word(flag.text)}" for flag in game.store.flags.open_on(entry.id)
    )
    return (
        entry.id,
        game.local(entry.at).strftime("%Y-%m-%d %H:%M"),
        game.store.topics.title(entry.topic_id),
        cats(result),
        game.book.title_of(result.action),
        ", ".join("+".join(map(str, roll.dice)) for roll in result.rolls),
        outcome(game.book, result) + flags,
    )


def _audit(game: Game, cat_id: str | None, as_json: bool) -> None:
    orders = (export.order_as_json(game, order) for order in game.store.audit.stream(cat_id))
    if as_json:
        for order in orders:
            echo_json(order)
        return
    rows = (
        (
            game.local(order["at"]).strftime("%Y-%m-%d %H:%M"),
            order["who"],
            order["via"],
            "done" if order["accepted"] else "refused",
            f"{order['text']} {order['answer']}",
        )
        for order in orders
    )
    echo_table(("Time", "Who", "Via", "Result", "Order and answer"), rows, (16, 18, 5, 7))
