"""Values of a name that tell its tests and its cases apart, and their combinations."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from math import prod
from random import Random
from typing import TypeVar

from resolver.check.reach import Reach
from resolver.dice.formula import Span
from resolver.model.facts import Fact, Facts, listed
from resolver.rulebook.basics import Range
from resolver.rulebook.choice import OTHERWISE, Conditional, choices, span_of
from resolver.rulebook.formulas import Value

T = TypeVar("T")

MOST_CASES = 3000  # past this many combinations, the rest are taken on trust
MOST_TRIED = 300  # combinations for one table

Test = tuple[str, ...] | Range
Tests = Mapping[str, list[Test]]  # by the name that is tested


def range_of(word: str) -> Range | None:
    """The numbers of a case or of a test's word: `7` or `6..11`."""
    if re.fullmatch(r"0|-?[1-9]\d{0,17}", word):
        return Range.model_construct(low=int(word), high=int(word))
    return span_of(word)


def tests_in(parts: Iterable[Conditional], values: Iterable[Value] = ()) -> Tests:
    found: dict[str, list[Test]] = {}
    for part in parts:
        for name, test in (*part.when.items(), *part.unless.items()):
            found.setdefault(name, []).append(test)
    for _, by in (each for value in values for each in choices((), value)):
        found.setdefault(by.by, []).append(tuple(by.cases))
    return found


def telling(reach: Reach, name: str, tests: Sequence[Test], several: bool = False) -> list[Fact]:
    """Enough values to pass and to fail each test. An empty list is a key left unstated.

    With `several`, a key that takes many options is also tried with more than one.
    """
    key = reach.book.names.key(name)
    words = [word for test in tests if not isinstance(test, Range) for word in test]
    values: list[Fact] = []
    if key is None or key.numeric:
        low, high = reach.span(name)
        ranges = [*(test for test in tests if isinstance(test, Range)), *map(range_of, words)]
        marks = [end for each in ranges if each for end in (each.low, each.high)]
        near = {mark + step for mark in (0, *marks) if mark is not None for step in (-1, 0, 1)}
        within = sorted({max(low, min(value, high)) for value in near}, key=abs)
        values += within
    else:
        options = list(key.options) if key.type == "choice" else [*words, OTHERWISE]
        values += [[option] for option in dict.fromkeys(options)]
        if several and (key.many or key.type == "list"):
            # More pairs than that end a walk in any case.
            pairs = islice(product(dict.fromkeys(words), repeat=2), MOST_CASES + 1)
            values += [*map(list, pairs), options]
    always = key and name in reach.book.keys and (key.default or key.type == "skill")
    return values if always else [*values, []]


def spread(span: Span) -> list[int]:
    """Numbers from all over a range, the plainest first."""
    low, high = span
    # At the very limit of a formula's arithmetic, need+1 is no more than need.
    low, high = max(low, min(high, -(10**4))), min(high, max(low, 10**4))
    usual = (*range(-2, 13), 15, 20, 30, 50, 100, low, low + 1, (low + high) // 2, high - 1, high)
    return sorted({value for value in usual if low <= value <= high}, key=abs)


def combinations(values: Sequence[Sequence[T]]) -> Iterator[tuple[T, ...]]:
    """All of them, or else the extremes and a fixed sample, so a file always fares the same."""
    if prod(map(len, values)) <= MOST_TRIED:
        yield from product(*values)
        return
    yield from islice(product(*((each[0], each[-1]) for each in values)), MOST_TRIED // 4)
    chance = Random(0)
    yield from (tuple(map(chance.choice, values)) for _ in range(MOST_TRIED))


def case_of(facts: Facts) -> str:
    """As a fault tells it: « (сезон: зима)»."""
    said = (f"{name}: {', '.join(listed(fact)) or '—'}" for name, fact in facts.items())
    return f" ({', '.join(said)})" if facts else ""
