"""What runs out: a cat's conditions, and its rest after an action.

Nothing is written when they end. It follows from the rolls, the posts and the days since, so a
void needs no more than to take its own effect away.
"""

from math import ceil, inf, nextafter

from resolver.game.game import Game
from resolver.model.cats import Cat
from resolver.model.messages import Message
from resolver.rulebook.basics import Spell
from resolver.store.ledger import END, Point
from resolver.store.posts import DAY


def run_out(game: Game, cat: Cat, spell: Spell, start: Point, now: float) -> Point | Message:
    """The point at which a spell ended, or else what is left of it, counting this roll or post."""
    if spell.days:
        end = start.at + spell.days * DAY
        if now >= end:
            return Point(end, 0)
        hours = ceil((end - now) / 3600)
        return (
            Message("hours", count=hours) if hours < 24 else Message("days", count=ceil(hours / 24))
        )
    if spell.posts and cat.user_id:
        practice = game.practice_topics
        times = game.store.posts.times_by(cat.user_id, start.at, now, practice, spell.posts + 1)
        if len(times) > spell.posts:
            return Point(nextafter(times[-1], -inf), END)
        return Message("posts", count=spell.posts - max(0, len(times) - 1))
    count = spell.rolls or spell.posts or 0  # one who has no player writes no posts
    # Plain dice and actions with no dice risk nothing, so they would wear a penalty off for free.
    risky = [name for name, action in game.book.actions.items() if action.stages]
    rolls = game.store.ledger.rolls_after(cat.id, risky, start, count)
    return rolls[-1] if len(rolls) == count > 0 else Message("rolls", count=count - len(rolls))


def conditions_of(
    game: Game, cat: Cat, key: str, written: list[str], changed: list[str], now: float, before: int
) -> dict[str, Message | None]:
    """Those that hold, each with what is left of it.

    `written` are on the sheet itself, and `changed` are those that the ledger knows of.
    """
    options, ledger = game.book.keys[key].options, game.store.ledger
    last = {n: found for n in changed if (found := ledger.last_change(cat.id, key, n, before))}
    held: dict[str, Message | None] = {name: None for name in written if name not in last}
    for first, (on, start) in sorted(last.items(), key=lambda pair: pair[1][1].moment):
        name, point = first if on else None, start
        for _ in options:  # as long as any chain of `then`
            if name not in options or (name in last and last[name][1].moment > start.moment):
                break  # a later change has the last word on it
            lasts = options[name].lasts
            left = run_out(game, cat, lasts, point, now) if lasts else None
            if not isinstance(left, Point):
                held[name] = left
                break
            name, point = options[name].then, left
    return {name: held[name] for name in options if name in held}
