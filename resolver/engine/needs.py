"""Finds, before any die is cast, a value that a roll's formulas would ask for in vain."""

from collections.abc import Iterator

from resolver.dice import formula
from resolver.engine.changes import items_at
from resolver.engine.course import Course, items_of
from resolver.model.messages import Refusal
from resolver.model.requests import Side
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import By, Conditional
from resolver.rulebook.formulas import Scope, Value


def require_values(book: Rulebook, side: Side) -> None:
    """Raises Refusal, naming the first that is missing."""
    action = book.actions[side.request.action]
    for name in book.needed_keys(action):
        if name not in side.values:
            raise Refusal("choice_needed", key=name, options=", ".join(book.keys[name].options))
    for item in items_of(book, side)[0]:
        scope = Course(item).scope(book, side)
        if action.stages and not any(stage.rolled(scope) for stage in action.stages.values()):
            asked = (name for stage in action.stages.values() for name in stage.tested)
            raise Refusal(
                "no_stage",
                keys=", ".join(n for n in dict.fromkeys(asked) if n not in action.stages),
            )
        for value in _formulas(book, side, scope):
            _require(book, scope, value, set())
        for place in book.places_of[side.request.action]:
            if book.names.key(place.item) and not (
                scope.get(place.item) or items_at(book, place, scope)
            ):
                raise scope.lack(place.item)


def _formulas(book: Rulebook, side: Side, scope: Scope) -> Iterator[Value]:
    action = book.actions[side.request.action]
    yield from (value for _, value in action.formulas)
    yield book.fights.damage if action.kind == "attack" else None
    for stage in action.stages.values():
        if _may_apply(book, stage, scope):
            yield from (value for _, value in stage.formulas)
            for _, modifier in book.modifiers_of(stage):
                if _may_apply(book, modifier, scope):
                    yield from (value for _, value in modifier.formulas)


def _by_dice(book: Rulebook, name: str) -> bool:
    """Whether a name's value depends on the dice, and so can't be known yet."""
    names = book.names
    return any(
        not (names.key(n) or names.split(n)[1] in names.formulas) for n in names.behind([name])
    )


def _may_apply(book: Rulebook, part: Conditional, scope: Scope) -> bool:
    """Whether it applies for some fall of the dice."""
    return part.may_apply(scope, lambda name: not _by_dice(book, name))


def _require(book: Rulebook, scope: Scope, value: Value, seen: set[str]) -> None:
    if isinstance(value, str):
        for name in formula.names_in(value):
            if name not in book.formulas:
                scope.number_of(name)
            elif name not in seen:
                seen.add(name)
                _require(book, scope, book.formulas[name], seen)
    elif isinstance(value, By) and _by_dice(book, value.by):
        for case in value.cases.values():
            _require(book, scope, case, seen)
    elif isinstance(value, By):
        if (case := value.pick(scope)) is None and scope.get(value.by) is None:
            scope.number_of(value.by)  # of a named formula, this says which of its keys is missing
            raise scope.lack(value.by)
        _require(book, scope, case, seen)
