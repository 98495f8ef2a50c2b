"""Retires dice keys on schedule, and announces each in the keys topic."""

import time

from resolver.game.game import Game
from resolver.model.blocks import Block, Line
from resolver.store.outbox import Answer


def tend_keys(game: Game, topic_id: int | None, lifetime: float) -> None:
    """Announce each key once, and retire the current one when its time is up."""
    store = game.store
    announced = store.state.get("keys_announced", 0)
    current = store.keys.current()
    answer = store.outbox.get(f"keys/{current.name}") if topic_id else None
    # The next key's hash is in this key's announcement, so that must be out first.
    known = not topic_id or (answer is not None and answer.state not in ("pending", "sending"))
    if known and time.time() - store.keys.started()[current.number] >= lifetime:
        current = store.keys.rotate()
    if topic_id and announced < current.number:
        with store.transaction():
            for number in range(announced + 1, current.number + 1):
                store.outbox.queue(Answer(topic_id, announcement(game, number)))
            store.state.set("keys_announced", current.number)


def announcement(game: Game, number: int) -> Block:
    book, keys = game.book, game.store.keys
    key, following = keys.get(number), keys.get(number + 1)
    lines = [
        Line(book.say("keys_current", name=key.name)),
        Line(key.hash, code=True),
        Line(book.say("keys_next", name=following.name)),
        Line(following.hash, code=True),
    ]
    if number > 1:
        retired = keys.get(number - 1)
        lines += [
            Line(book.say("keys_retired", name=retired.name)),
            Line(retired.secret.hex(), code=True),
        ]
    return Block(book.say("keys_title", name=key.name), lines, f"keys/{key.name}")
