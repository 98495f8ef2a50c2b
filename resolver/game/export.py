"""The log as others read it: a line of JSON, or a row of a spreadsheet."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from typing import Any

from resolver.game.game import Game
from resolver.game.spreadsheet import csv_lines
from resolver.model.beacon import Round
from resolver.replies.resolution import resolution_of
from resolver.replies.rolls import cats, outcome, roll_lines
from resolver.store.audit import GivenOrder
from resolver.store.log import Entry

# What the audit trail calls a deed that has no written form.
_UNWRITTEN = {"login": "login_act", "rules": "rules_act"}


def span(game: Game, first: date | None, last: date | None) -> tuple[float | None, float | None]:
    """From the start of one day to the end of another, in the forum's time zone."""
    return (
        datetime.combine(first, time.min, game.zone).timestamp() if first else None,
        datetime.combine(last, time.max, game.zone).timestamp() if last else None,
    )


def reply_url(game: Game, entry: Entry) -> str:
    """Where the entry was last answered, but for the news that it was voided."""
    answers = game.store.outbox.of_entry(entry.id)
    rolled = [answer for answer in answers if answer.block.key] or answers
    return rolled[-1].url if rolled else ""


def as_json(game: Game, entry: Entry) -> dict[str, Any]:
    place = {"post_id": entry.post_id, "topic_id": entry.topic_id, "user_id": entry.user_id}
    sides = [
        {
            "cat": side.cat.name,
            "sheet_id": side.cat.sheet_id,
            "tag": side.request.tag,
            "identity": side.identity,
            "values": {name: vars(value) for name, value in side.values.items()},
        }
        for side in entry.result.sides
    ]
    flags = [
        {
            "id": f.id,
            "kind": f.kind,
            "text": game.book.word(f.text),
            "before": f.before,
            "after": f.after,
            "url": f.url,
        }
        for f in game.store.flags.open_on(entry.id)
    ]
    return {
        "id": entry.id,
        **resolution_of(game.book, entry.result).as_dict(),
        **place,
        "flags": flags,
        "time": game.local(entry.at).isoformat(timespec="seconds"),
        "sides": sides,
        "key": game.store.keys.get(entry.key_number).name if entry.key_number else None,
        "beacon": _beacon(game, entry),
        "rules": entry.rules,
        "practice": bool(entry.practice),
        "reason": game.book.word(entry.reason) or None,
        "replaces": entry.replaces,
        "replaced_by": entry.replaced_by,
        "post_url": entry.url,
        "reply_url": reply_url(game, entry),
    }


def _beacon(game: Game, entry: Entry) -> dict[str, Any] | None:
    if (used := Round.of(entry.beacon)) is None:
        return None
    return {"round": used.number, "signature": game.store.rounds.get(used.mark).signature or None}


def order_as_json(game: Game, order: GivenOrder) -> dict[str, Any]:
    text = order.text or game.book.say(_UNWRITTEN.get(order.verb, "import_act"))
    return vars(order) | {"text": text, "answer": game.book.word(order.answer)}


def _not_counted(game: Game, entry: Entry) -> str:
    """Why an entry changes nothing in the game, whatever its dice."""
    if entry.practice:
        return game.book.say("practice")
    return game.book.key_for("sparring") if entry.result.sparring else ""


def as_csv(game: Game, entries: Iterable[Entry]) -> Iterator[str]:
    book = game.book
    rows = (
        [
            entry.id,
            book.spoken.dated(game.local(entry.at), "in_table"),
            game.store.topics.title(entry.topic_id),
            cats(entry.result),
            book.title_of(entry.result.action),
            " ".join(side.request.tag for side in entry.result.sides).strip(),
            " ".join(line.plain for line in roll_lines(book, entry.result)),
            outcome(book, entry.result),
            entry.result.damage if entry.status == "resolved" else None,
            book.word(entry.reason or entry.result.message),
            " ".join(book.word(flag.text) for flag in game.store.flags.open_on(entry.id)),
            entry.url,
            _not_counted(game, entry),
        ]
        for entry in entries
    )
    headings = [*book.say("log_columns").split(";"), book.say("log_not_counted")]
    return csv_lines(book.spoken, headings, rows)
