"""Each action's chance of success, by skill and by whatever else decides it."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from resolver.desk.formulas import read_of_target
from resolver.dice.spread import TooBig
from resolver.engine.odds import odds
from resolver.engine.ready import ready
from resolver.model.cats import Cat
from resolver.model.differences import Difference
from resolver.model.facts import Fact
from resolver.model.messages import Refusal
from resolver.model.requests import Aim, Request, Side, Value
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import OTHERWISE, By, choices
from resolver.rulebook.formulas import Lack

LEVELS = 6  # of skill
MOST_COLUMNS = 8
USUAL_SPAN = 40  # of a number whose limits say nothing of its usual values


@dataclass(frozen=True)
class Table:
    skills: list[str]  # a row has each of them at its level
    levels: range
    by: list[str]  # what the columns are: one key's options, or the defender's skills
    columns: list[str]
    rows: list[list[Fraction | None]]
    assumed: dict[str, Fact]  # by its name in a formula: `сила`, `цель.шкура`
    unstated: list[str]  # keys that could decide otherwise, and have no value here

    @property
    def cells(self) -> dict[tuple[int, str], Fraction | None]:
        return {
            (level, column): chance
            for level, row in zip(self.levels, self.rows, strict=True)
            for column, chance in zip(self.columns or [""], row, strict=True)
        }


@lru_cache(maxsize=2)
def tables(book: Rulebook) -> dict[str, Table]:
    """By action. One that is never won or lost, or is too big to count, has none."""
    found = {}
    for name, action in book.actions.items():
        with suppress(Refusal, TooBig):
            if action.kind == "check":
                found[name] = _check(book, name)
            elif action.kind == "attack" and book.action_of("defence"):
                found[name] = _fight(book, name, book.action_of("defence"))
    return {name: table for name, table in found.items() if any(map(any, table.rows))}


@dataclass(frozen=True)
class Move:
    title: str
    now: Table
    was: dict[tuple[int, str], Fraction | None]  # by level and column


def moves(old: Rulebook, new: Rulebook, changes: Iterable[Difference]) -> list[Move]:
    """The tables that differ, and one more for each choice whose changed options move the odds."""
    pairs = [(name, tables(old).get(name), table) for name, table in tables(new).items()]
    changed: dict[str, list[str]] = {}
    for change in changes:
        match change.setting:
            case ("keys", key, "options", option) | ("keys", key, "options", option, "value"):
                changed.setdefault(key, []).append(option)
    for key, options in changed.items():
        for name, table in tables(new).items():
            if [key] != table.by and new.actions[name].kind == "check":
                was, now = (_by_options(book, name, key, options) for book in (old, new))
                pairs += [(name, was, now)] if now else []
    found = [
        Move(new.actions[name].title, now, was.cells if was else {}) for name, was, now in pairs
    ]
    return [move for move in found if move.was != move.now.cells]


def _by_options(book: Rulebook, action: str, key: str, options: list[str]) -> Table | None:
    if key in book.keys_of.get(action, ()) and book.keys[key].type == "choice":
        with suppress(Refusal, TooBig):
            if known := [option for option in options if option in book.keys[key].options]:
                return _table(book, action, [key], [{key: o} for o in known[:MOST_COLUMNS]])
    return None


def _check(book: Rulebook, action: str) -> Table:
    assumed = _assumed(book, action)
    deciding = [by.by for by in _choices(book, action)]
    named = {key: book.keys[key] for key in book.names_of[action] if key in book.keys}
    deciding += [n for n, key in named.items() if key.record == "scene" and key.options]
    # What the GM sets for everyone, such as the season, is what a table is most wanted for.
    by = sorted(deciding, key=lambda key: book.keys[key].record != "scene")[:1]
    cases: list[dict[str, Fact]] = [
        {key: option} for key in by for option in list(book.keys[key].options)[:MOST_COLUMNS]
    ]
    optional = [n for n in by if not (n in assumed or book.keys[n].default or book.keys[n].record)]
    cases[:0] = [{}] if optional else []  # most tags won't name it
    return _table(book, action, by, cases)


def _table(book: Rulebook, action: str, by: list[str], cases: list[dict[str, Fact]]) -> Table:
    assumed = _assumed(book, action)
    rows = [
        [_chance(book, assumed, case, {action: level}) for case in cases or [{}]]
        for level in _levels(book, action)
    ]
    columns = [str(case.get(key, book.say("nothing"))) for case in cases for key in by]
    rest = {key: fact for key, fact in assumed.items() if key not in by}
    unstated = _unstated(book, [action], [*assumed, *by])
    return Table(_skills(book, action), _levels(book, action), by, columns, rows, rest, unstated)


def _fight(book: Rulebook, attack: str, defence: str) -> Table:
    assumed = _assumed(book, attack) | _assumed(book, defence)
    levels, against = _levels(book, attack), _levels(book, defence)
    rows = [
        [_chance(book, assumed, {}, {attack: level, defence: other}) for other in against]
        for level in levels
    ]
    columns = list(map(str, against))
    by, unstated = _skills(book, defence), _unstated(book, [attack, defence], assumed)
    return Table(_skills(book, attack), levels, by, columns, rows, assumed, unstated)


def _chance(
    book: Rulebook, assumed: dict[str, Fact], case: dict[str, Fact], levels: dict[str, int]
) -> Fraction | None:
    """Of these actions at these levels. A value that they turn out to lack joins `assumed`."""
    sides = [_side(book, action, level, assumed | case) for action, level in levels.items()]
    try:
        planned = ready(book, sides)
    except Lack as lack:
        # In a fight the target is the other side, and both have the same values.
        name = book.names.split(lack.name)[1] if len(sides) > 1 else lack.name
        if name in assumed or (usual := _usual(book, name)) is None:
            return None
        assumed[name] = usual
        return _chance(book, assumed, case, levels)
    except Refusal:
        return None
    for side in planned.sides:
        if any(
            ban.applies(book.scope_of(side)) for ban in book.actions[side.request.action].forbid
        ):
            return None
    return odds(book, planned).success


def _unstated(book: Rulebook, actions: list[str], stated: Collection[str]) -> list[str]:
    named = {name for action in actions for name in book.names_of[action]}
    changed = {place.field for action in actions for place in book.places_of[action]}
    given = {*stated, *changed, *book.skills}
    return [n for n, key in book.keys.items() if n in named - given and not key.default]


def _usual(book: Rulebook, name: str) -> Fact | None:
    """A value to take for a key: its start, an animal's own for a target, or a middling one."""
    whose, bare = book.names.split(name)
    if (key := book.keys.get(bare)) is None:
        return None
    if not key.numeric:
        return None if key.many else key.default or next(iter(key.options), None)
    if isinstance(key.start, int):
        return key.start
    animals = [
        animal.sheet[bare] for animal in book.fights.animals.values() if bare in animal.sheet
    ]
    if whose and animals:
        return animals[0]
    if key.type == "skill" or key.role in ("wounds", "damage"):
        return max(0, key.min)
    low = max(key.min, -USUAL_SPAN)
    return (low + max(low, min(book.highest(key), max(low, 0) + USUAL_SPAN))) // 2


def _choices(book: Rulebook, name: str) -> list[By[Any]]:
    """The action's values that a key's options choose."""
    action = book.actions[name]
    keys = {key for key, part in book.keys.items() if part.options and key != action.each}
    nested = (by for outer in book.choices_of(action) for _, by in choices((), outer))
    return [by for by in nested if by.by in keys]


def _assumed(book: Rulebook, name: str) -> dict[str, Fact]:
    """A value for each key without which the action can't be rolled."""
    action = book.actions[name]
    facts: dict[str, Fact] = {}
    for by in _choices(book, name):
        if OTHERWISE not in by.cases:
            facts.setdefault(by.by, book.keys[by.by].default or next(iter(by.cases)))
    wanted = [key for key in book.keys_of[name] if book.keys[key].start is not None]
    wanted = [key for key in (*wanted, *book.needed_keys(action)) if key not in book.skills]
    if action.kind == "check":
        wanted += [book.names.target + key for key in read_of_target(book, name)]
    for key in wanted:
        if key not in facts and (usual := _usual(book, key)) is not None:
            facts[key] = usual
    if action.each:
        options = book.keys[action.each].options
        facts[action.each] = sorted(options, key=lambda item: bool(options[item].tested))[:1]
    return facts


def _skills(book: Rulebook, action: str) -> list[str]:
    """The skills that count. Where a tag picks any one, the first stands for it."""
    skills = [key for key in book.keys_of[action] if key in book.skills]
    return skills[:1] if book.actions[action].named_only else skills


def _levels(book: Rulebook, action: str) -> range:
    keys = [book.keys[skill] for skill in _skills(book, action)]
    lowest, highest = max([0, *(key.min for key in keys)]), min(map(book.highest, keys), default=0)
    return range(lowest, min(highest + 1, lowest + LEVELS))


def _side(book: Rulebook, action: str, level: int, facts: dict[str, Fact]) -> Side:
    defaults = {k: option for k in book.keys_of[action] if (option := book.keys[k].default)}
    own = {name: fact for name, fact in facts.items() if name in book.keys}
    theirs = {book.names.split(name)[1]: fact for name, fact in facts.items() if name not in own}
    stated: dict[str, Fact] = {**defaults, **own, **dict.fromkeys(_skills(book, action), level)}
    values = {key: Value(fact, "tag") for key, fact in stated.items()}
    aim = Aim(Cat("", ""), theirs) if book.aims(action) else None
    return Side(Cat("", ""), "", Request(action, "", stated), values, aim=aim)
