"""What a `cost` or an `add` comes to in one roll."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from resolver.dice.errors import NotationError
from resolver.model.effects import Change
from resolver.model.facts import listed
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import every
from resolver.rulebook.formulas import Lack, Scope, Value, in_formulas
from resolver.rulebook.places import Place

HIGH_ROLL = 1000


def changes_of(
    book: Rulebook, entries: Mapping[str, Value], scope: Scope, taken: bool = False
) -> tuple[Change, ...]:
    """If `taken`, the entries are a cost."""
    changes = []
    for written, value in entries.items():
        place, amount = book.place_of(written), scope.number(value) or 0
        assert place, "the rulebook was checked"
        if amount := -max(0, amount) if taken else amount:
            changes += [
                Change(place.kind, place.field, amount, item, of_target=place.of_target)
                for item in items_at(book, place, scope)
            ]
    return tuple(changes)


def items_at(book: Rulebook, place: Place, scope: Scope) -> list[str]:
    """The name after the dot is an item's own, or that of a key or a stage that gives one."""
    options = book.keys[place.field].options if place.kind == "condition" else None
    if place.item in (options or ()):
        return [place.item]
    if book.names.key(place.item):
        named = listed(scope.get(place.item))
    else:
        named = listed(scope.facts.get(place.item, place.item))[:1]
    return [item for item in named if options is None or item in options]


def summed(changes: Iterable[Change]) -> dict[Change, int]:
    """The amount for each thing that is changed."""
    found: dict[Change, int] = {}
    for change in changes:
        what = replace(change, amount=0)
        found[what] = found.get(what, 0) + change.amount
    return found


def only_lowered(book: Rulebook, action: str, scope: Scope) -> list[Place]:
    """What an action may take from and never adds to. This tells a blow from a cure.

    An amount is a formula, such as `7 - total`, which doesn't show its sign. So each is worked out
    as if every stage had gone very well. Damage counts as health taken away.
    """
    stages = book.actions[action].stages
    totals = dict.fromkeys(["total", "natural", *map(in_formulas, stages)], HIGH_ROLL)
    scope, gains = scope.having(**totals, need=1), defaultdict[Place, list[int]](list)
    for path, value in book.actions[action].changes:
        if path[0] != "cost" and (place := book.place_of(str(path[-1]))):
            for case in every(value):
                # It may be in a stage that is passed by, or mean nothing at such a total.
                with suppress(Lack, NotationError):
                    amount = scope.number(case) or 0
                    gains[place].append(-amount if place.kind == "damage" else amount)
    raised = {(p.field, p.of_target) for p, amounts in gains.items() if max(amounts) > 0}
    lowered = [place for place, amounts in gains.items() if min(amounts) < 0]
    return [place for place in lowered if (place.field, place.of_target) not in raised]
