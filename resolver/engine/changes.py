"""What a `cost` or an `add` comes to in one roll."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from resolver.model.effects import Change
from resolver.model.facts import listed
from resolver.rulebook.book import Rulebook
from resolver.rulebook.formulas import Scope, Value
from resolver.rulebook.places import Place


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
