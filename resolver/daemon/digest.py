"""Tells the GM of new flags in the staff topic, with the orders that would settle them."""

import secrets
import time

from resolver.game.attention import folded
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.model.blocks import Block, Line
from resolver.store.flags import Flag
from resolver.store.outbox import Answer

MOST_IN_DIGEST = 30
MOST_FINDS = 5  # orders to approve, under one folded flag
WITH_ORDER = ("renamed", "promotion")  # their `after` is the order that settles them


def queue_digest(game: Game, topic_id: int, every: float) -> None:
    store, book, now = game.store, game.book, time.time()
    if 0 <= now - store.state.get("digested", 0) < every or not store.flags.untold():
        return
    with store.transaction():  # read again inside, or a flag settled at the desk could reopen
        groups = folded(game, store.flags.untold())
        told, left = groups[:MOST_IN_DIGEST], sum(map(len, groups[MOST_IN_DIGEST:]))
        lines = [line for group in told for line in _lines(game, group)]
        lines += [Line(book.say("digest_more", count=left))] if left else []
        for flag in (flag for group in told for flag in group):
            flag.told = True
            store.flags.save(flag)
        block = Block(book.say("digest_title"), lines, f"digest/{secrets.token_hex(4)}")
        store.outbox.queue(Answer(topic_id, block))
        store.state.set("digested", now)


def _lines(game: Game, alike: list[Flag]) -> list[Line]:
    book, flag = game.book, alike[0]
    heading = book.say(
        "digest_roll" if flag.entry_id else "digest_flag", number=flag.entry_id or flag.id
    )
    lines = [Line(f"{heading} {book.word(flag.text)}", url=flag.url)]
    for text, tags in (("digest_before", flag.before), ("digest_after", flag.after)):
        if tags and flag.kind not in WITH_ORDER:
            said = book.say(text if flag.before else "digest_tag", tag=shorten(tags, 300))
            lines.append(Line(said))
    orders = _remedies(game, flag)
    if len(alike) > 1:
        numbers = _runs(sorted({each.entry_id for each in alike if each.entry_id}))
        which = book.say("digest_rolls", numbers=shorten(numbers, 200)) if numbers else ""
        lines.append(Line(f"{book.say('digest_alike', count=len(alike) - 1)} {which}"))
        finds = dict.fromkeys(each.entry_id for each in alike if _awaits_storing(game, each))
        orders = [book.order("approve", number) for number in list(finds)[:MOST_FINDS]]
        orders.append(book.order("alike", f"{book.key_for('flag')}={flag.id}"))
    return lines + [Line(order, code=True) for order in orders]


def _runs(numbers: list[int]) -> str:
    """1–3, 7"""
    firsts = [n for at, n in enumerate(numbers) if numbers[at - 1] != n - 1]
    lasts = [n for at, n in enumerate(numbers, 1) if numbers[at : at + 1] != [n + 1]]
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))


def _awaits_storing(game: Game, flag: Flag) -> bool:
    entry = game.store.log.get(flag.entry_id) if flag.kind == "unknown" else None
    return bool(entry and entry.result.unconfirmed)


def _remedies(game: Game, flag: Flag) -> list[str]:
    book, entry = game.book, game.store.log.get(flag.entry_id)
    if entry is None:
        confirm = [flag.after] if flag.kind in WITH_ORDER else []
        return [*confirm, book.order("dismiss", f"{book.key_for('flag')}={flag.id}")]
    if entry.status == "held":
        return [book.order("approve", entry.id), book.order("decline", entry.id)]
    if flag.kind == "stale":
        return [book.order("force", entry.id), book.order("void", entry.id)]
    if _awaits_storing(game, flag):
        return [book.order("approve", entry.id), book.order("dismiss", entry.id)]
    reason = f"{book.key_for('reason')}="
    return [book.order("dismiss", entry.id), book.order("void", entry.id, reason)]
