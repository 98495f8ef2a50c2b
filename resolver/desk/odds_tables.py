"""Each action's chance of success, by skill and by whatever else decides it."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from resolver.dice.spread import TooBig
from resolver.engine.odds import odds
from resolver.engine.ready import ready
from resolver.model.cats import Cat
from resolver.model.facts import Fact
from resolver.model.messages import Refusal
from resolver.model.requests import Request, Side, Value
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import OTHERWISE, By

LEVELS = 6  # of skill, from 0
MOST_COLUMNS = 8


@dataclass(frozen=True)
class Table:
    skills: list[str]  # a row has each of them at its level
    by: list[str]  # what the columns are: one key's options, or the defender's skills
    columns: list[str]
    rows: list[list[Fraction | None]]
    assumed: dict[str, Fact]


@lru_cache(maxsize=1)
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


def _check(book: Rulebook, action: str) -> Table:
    assumed = _assumed(book, action)
    deciding = [by.by for by in _choices(book, action)]
    # What the GM sets for everyone, such as the season, is what a table is most wanted for.
    by = sorted(deciding, key=lambda key: book.keys[key].record != "scene")[:1]
    cases: list[dict[str, Fact]] = [
        {key: option} for key in by for option in list(book.keys[key].options)[:MOST_COLUMNS]
    ]
    rows = [
        [_chance(book, _side(book, action, level, assumed | case)) for case in cases or [{}]]
        for level in _levels(book, action)
    ]
    columns = [str(option) for case in cases for option in case.values()]
    rest = {key: fact for key, fact in assumed.items() if key not in by}
    return Table(_skills(book, action), by, columns, rows, rest)


def _fight(book: Rulebook, attack: str, defence: str) -> Table:
    assumed = _assumed(book, attack) | _assumed(book, defence)
    defenders = [_side(book, defence, level, assumed) for level in _levels(book, defence)]
    rows = [
        [_chance(book, _side(book, attack, level, assumed), defender) for defender in defenders]
        for level in _levels(book, attack)
    ]
    columns = list(map(str, _levels(book, defence)))
    return Table(_skills(book, attack), _skills(book, defence), columns, rows, assumed)


def _chance(book: Rulebook, *sides: Side) -> Fraction | None:
    with suppress(Refusal):
        return odds(book, ready(book, sides)).success
    return None


def _choices(book: Rulebook, name: str) -> list[By[Any]]:
    """The action's values that a key's options choose."""
    action = book.actions[name]
    keys = {key for key, part in book.keys.items() if part.options and key != action.each}
    return [by for by in book.choices_of(action) if by.by in keys]


def _assumed(book: Rulebook, name: str) -> dict[str, Fact]:
    """A value for each key without which the action can't be rolled."""
    action = book.actions[name]
    facts: dict[str, Fact] = {}
    for by in _choices(book, name):
        if OTHERWISE not in by.cases:
            facts.setdefault(by.by, book.keys[by.by].default or next(iter(by.cases)))
    if action.each:
        options = book.keys[action.each].options
        facts[action.each] = sorted(options, key=lambda item: bool(options[item].tested))[:1]
    return facts


def _skills(book: Rulebook, action: str) -> list[str]:
    """The skills that count. Where a tag picks any one, the first stands for it."""
    skills = [key for key in book.keys_of[action] if key in book.skills]
    return skills[:1] if book.actions[action].named_only else skills


def _levels(book: Rulebook, action: str) -> range:
    highest = min((book.highest(book.keys[skill]) for skill in _skills(book, action)), default=0)
    return range(min(highest + 1, LEVELS))


def _side(book: Rulebook, action: str, level: int, facts: dict[str, Fact]) -> Side:
    defaults = {k: option for k in book.keys_of[action] if (option := book.keys[k].default)}
    stated: dict[str, Fact] = {**defaults, **facts, **dict.fromkeys(_skills(book, action), level)}
    values = {key: Value(fact, "tag") for key, fact in stated.items()}
    return Side(Cat("", ""), "", Request(action, "", stated), values)
