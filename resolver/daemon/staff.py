"""What the daemon posts unasked: the GM's digest, and the dice keys."""

import secrets
import time

from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.model.blocks import Block, Line
from resolver.model.messages import is_message
from resolver.store.flags import Flag
from resolver.store.outbox import STAFF, Answer

MOST_IN_DIGEST = 30


def queue_digest(game: Game, topic_id: int, every: float) -> None:
    store, book, now = game.store, game.book, time.time()
    if 0 <= now - store.state.get("digested", 0) < every or not store.flags.untold():
        return
    with store.transaction():  # read again inside, or a flag settled at the desk could reopen
        untold = store.flags.untold()
        restored = [flag for flag in untold if is_message(flag.text, "flag_restored")]
        flags = [flag for flag in untold if not is_message(flag.text, "flag_restored")]
        lines = [line for flag in flags[:MOST_IN_DIGEST] for line in _lines(game, flag)]
        # A restore flags a day's rolls at once. Those that agree with the forum share a line.
        if numbers := sorted({flag.entry_id or 0 for flag in restored}):
            span = "–".join(map(str, dict.fromkeys([numbers[0], numbers[-1]])))
            lines.append(
                Line(f"{book.say('digest_roll', number=span)} {book.say('flag_restored')}")
            )
        for flag in [*flags[:MOST_IN_DIGEST], *restored]:
            flag.told = True
            store.flags.save(flag)
        if len(flags) > MOST_IN_DIGEST:
            lines.append(Line(book.say("digest_more", count=len(flags) - MOST_IN_DIGEST)))
        block = Block(book.say("digest_title"), lines, f"digest/{secrets.token_hex(4)}")
        store.outbox.queue(Answer(topic_id, block, STAFF))
        store.state.set("digested", now)


def _lines(game: Game, flag: Flag) -> list[Line]:
    book = game.book
    heading = book.say(
        "digest_roll" if flag.entry_id else "digest_flag", number=flag.entry_id or flag.id
    )
    lines = [Line(f"{heading} {book.word(flag.text)}", url=flag.url)]
    for text, tags in (("digest_before", flag.before), ("digest_after", flag.after)):
        if tags:
            lines.append(
                Line(book.say(text if flag.before else "digest_tag", tag=shorten(tags, 300)))
            )
    return lines + [Line(order, code=True) for order in remedies(game, flag)]


def remedies(game: Game, flag: Flag) -> list[str]:
    """The orders that would settle a flag, ready to copy."""
    book = game.book

    def order(verb: str, *rest: object) -> str:
        words = (book.actions[book.action_of("order")].words[0], book.orders[verb].words[0], *rest)
        return f"[{' '.join(map(str, words))}]"

    entry = game.store.log.get(flag.entry_id)
    if entry is None:
        return [order("dismiss", f"{book.key_for('flag')}={flag.id}")]
    if entry.status == "held":
        return [order("approve", entry.id), order("decline", entry.id)]
    if flag.kind == "stale":
        return [order("force", entry.id), order("void", entry.id)]
    return [order("dismiss", entry.id), order("void", entry.id, f"{book.key_for('reason')}=")]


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
                store.outbox.queue(Answer(topic_id, announcement(game, number), STAFF))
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
