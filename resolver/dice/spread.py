"""How often each total of an expression comes up, counted in whole numbers."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import floor, lcm, log10

from resolver.dice.effort import Effort, afford
from resolver.dice.effort import TooBig as TooBig
from resolver.dice.limits import bounds, rerolled_share, spare_dice
from resolver.dice.nodes import (
    OPERATIONS,
    Arithmetic,
    Brackets,
    Group,
    Negative,
    Node,
    Number,
    groups,
)
from resolver.dice.notation import Notation
from resolver.dice.pools import NEGLIGIBLE, Ways, pool

FEWEST_PLACES, MOST_PLACES = 2, 9


@dataclass(frozen=True)
class Spread:
    """The number of ways to reach each total."""

    ways: Mapping[int, int]
    doubt: float = 0  # how far any chance may be off, for long chains that were not counted

    def __add__(self, other: "Spread") -> "Spread":
        ways = _combined(self.ways, OPERATIONS["+"], other.ways, Effort())
        return Spread(ways, self.doubt + other.doubt)

    def __neg__(self) -> "Spread":
        return self.mapped(lambda total: -total)

    def mapped(self, change: Callable[[int], int]) -> "Spread":
        """`change` keeps different totals different."""
        return Spread({change(total): ways for total, ways in self.ways.items()}, self.doubt)

    def chances(self) -> dict[int, Fraction]:
        afford(len(self.ways) * 50)  # reducing a fraction costs that many additions
        whole = sum(self.ways.values())
        return {total: Fraction(ways, whole) for total, ways in sorted(self.ways.items())}


def places(doubt: float) -> int | None:
    """To how many decimal places chances are right, or None if they are exact."""
    if not doubt:
        return None
    if (right := floor(-log10(2 * doubt))) < FEWEST_PLACES:
        raise TooBig
    return min(right, MOST_PLACES)


@lru_cache(maxsize=16)
def spread_of(notation: Notation, dice: int) -> Spread:
    """What one roll comes to, under a limit of `dice` dice. May raise TooBig."""
    effort, found = Effort(), groups(notation.root)
    doubt = _chance_of_stopping(found, dice, spare_dice(notation, dice), effort)
    doubt = (doubt if doubt > NEGLIGIBLE else 0) + 2 * NEGLIGIBLE * sum(g.explode for g in found)
    places(doubt)
    return Spread(_ways(notation.root, effort), doubt)


def _ways(node: Node, effort: Effort) -> Ways:
    match node:
        case Number(value):
            return {value: 1}
        case Brackets(inner):
            return _ways(inner, effort)
        case Negative(inner):
            return _combined({0: 1}, OPERATIONS["-"], _ways(inner, effort), effort)
        case Arithmetic(left, sign, right):
            return _combined(_ways(left, effort), OPERATIONS[sign], _ways(right, effort), effort)
        case Group(count):
            counts = _ways(count, effort).items()
            return _mixed([(pool(node, dice, effort), ways) for dice, ways in counts])
    raise AssertionError(f"the name {node} has no value")


def _combined(
    left: Mapping[int, int],
    operation: Callable[[int, int], int],
    right: Mapping[int, int],
    effort: Effort,
) -> Ways:
    effort.spend(len(left) * len(right))
    ways: Counter[int] = Counter()
    for one, first in left.items():
        for other, second in right.items():
            ways[operation(one, other)] += first * second
    return ways


def _mixed(cases: list[tuple[Ways, int]]) -> Ways:
    """One of several spreads, each as likely as its weight."""
    whole = lcm(*(sum(case.values()) for case, _ in cases))
    ways: Counter[int] = Counter()
    for case, weight in cases:
        scale = weight * whole // sum(case.values())
        ways.update({total: times * scale for total, times in case.items()})
    return ways


def _chance_of_stopping(found: Iterable[Group], dice: int, spare: int, effort: Effort) -> float:
    """At most how often a roll wants more than its spare dice."""
    extras = [1.0] + [0.0] * spare  # the chance of wanting each number of them
    for group in found:
        more = min(1.0, float(rerolled_share(group)) + group.explode / group.sides)
        chains = group.explode or not (group.reroll and group.reroll.once)
        for _ in range(bounds(group.count, dice)[1] if more else 0):
            effort.spend(len(extras))
            carried = 0.0
            for wanted, chance in enumerate(extras):
                extras[wanted] = (1 - more) * chance + more * carried
                carried = extras[wanted] if chains else chance
    return 1 - sum(extras)
