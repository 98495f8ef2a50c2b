"""Retires dice keys on schedule, and announces each in the keys topic."""

from resolver.config import Config
from resolver.game.game import Game
from resolver.model.blocks import Block, Line
from resolver.store.outbox import Answer


def tend_keys(game: Game, config: Config, now: float) -> None:
    """Announce each key once, and retire the current one when its time is up."""
    store, topic_id = game.store, config.forum.keys_topic
    announced = store.state.get("keys_announced", 0)
    current = store.keys.current()
    answer = store.outbox.get(f"keys/{current.name}") if topic_id else None
    # The next key's hash is in this key's announcement, so that must be out first.
    known = not topic_id or (answer is not None and answer.state not in ("pending", "sending"))
    if known and now - store.keys.started()[current.number] >= config.keys.rotate:
        current = store.keys.rotate(now)
    if topic_id and announced < current.number:
        with store.transaction():
            for number in range(announced + 1, current.number + 1):
                block = announcement(game, number, config.keys.rotate, config.checker_url)
                store.outbox.queue(Answer(topic_id, block))
            store.state.set("keys_announced", current.number)


def announcement(game: Game, number: int, lifetime: float, checker_url: str = "") -> Block:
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
    if number == keys.current().number:
        day = book.spoken.dated(game.local(keys.started()[number] + lifetime).date())
        lines.append(Line(book.say("keys_due", name=key.name, day=day)))
    if checker_url:
        lines.append(Line(book.say("keys_checker"), url=checker_url))
    return Block(book.say("keys_title", name=key.name), lines, f"keys/{key.name}")
