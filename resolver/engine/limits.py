"""How often an action may be rolled: by post, day, week and season, and after a rest."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from math import inf

from resolver.engine.course import items_of
from resolver.engine.situation import Situation
from resolver.model.messages import Message, Refusal
from resolver.model.requests import Side
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import PERIODS


def keep_limits(book: Rulebook, side: Side, situation: Situation, in_post: Sequence[Side]) -> None:
    """`in_post` are the same cat's rolls of this action in this post. Raises Refusal."""
    if situation.practice:
        return
    name, cats = side.request.action, situation.cats
    action, scope = book.actions[name], book.scope_of(side)
    if action.cooldown and (left := cats.rest_left(side.cat, name, action.cooldown)):
        raise Refusal("cooling_down", action=action.title, left=left)
    for period in PERIODS:
        if (limit := scope.number(getattr(action, period))) is None:
            continue
        span = None if period == "per_post" else _span(book, period, situation)
        if action.counting == "tags":
            if (cats.rolls_in(span, side.cat, name) if span else len(in_post)) >= limit:
                raise Refusal(f"limit_{period}", action=action.title, limit=max(0, limit))
            continue
        earlier = [item for other in in_post for item in items_of(book, other)[0]]
        tried = cats.items_in(span, side.cat, name) if span else earlier
        items, within = items_of(book, side)[0], Message(period)
        if action.counting == "items" and len(tried) + len(items) > limit:
            left_over = max(0, limit - len(tried))
            raise Refusal(
                "limit_items", action=action.title, period=within, limit=limit, left=left_over
            )
        for item in items if action.counting == "each_item" else ():
            if tried.count(item) >= limit:
                raise Refusal("limit_item", item=item, period=within, limit=limit)


def _span(book: Rulebook, period: str, situation: Situation) -> tuple[float, float]:
    """The day, the week from Monday or the season that a request falls in."""
    day = situation.time.replace(hour=0, minute=0, second=0, microsecond=0)
    if period == "per_day":
        return day.timestamp(), (day + timedelta(days=1)).timestamp()
    if period == "per_week":
        monday = day - timedelta(days=day.weekday())
        return monday.timestamp(), (monday + timedelta(days=7)).timestamp()
    key, began = book.season_key, situation.scene_since.get(book.season_key, inf)
    set_by_gm = situation.scene.get(key)
    for name, option in book.keys[key].options.items():
        if day.month in option.months and (set_by_gm is None or set_by_gm.value == name):
            began = min(began if set_by_gm else inf, _first_of(option.months, day))
    return (0 if began == inf else began), inf


def _first_of(months: Sequence[int], day: datetime) -> float:
    first = day.replace(day=1)
    for _ in months[1:]:
        if (before := (first - timedelta(days=1)).replace(day=1)).month in months:
            first = before
    return first.timestamp()
