"""How often each total comes up, counted exactly."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb

from resolver.dice.notation import Notation

MOST_STEPS = 1_500_000  # additions of long integers: about a second


class TooBig(Exception):
    """Counting exactly would keep someone waiting."""


def afford(steps: int) -> None:
    if steps > MOST_STEPS:
        raise TooBig


@dataclass(frozen=True)
class Spread:
    """The number of ways to reach each total, from `least` up."""

    least: int
    ways: tuple[int, ...]

    def __add__(self, other: "Spread") -> "Spread":
        afford(len(self.ways) * len(other.ways))
        ways = [0] * (len(self.ways) + len(other.ways) - 1)
        for start, one in enumerate(self.ways):
            for at, another in enumerate(other.ways, start):
                ways[at] += one * another
        return Spread(self.least + other.least, tuple(ways))

    def __neg__(self) -> "Spread":
        return Spread(1 - self.least - len(self.ways), self.ways[::-1])

    def chances(self) -> dict[int, Fraction]:
        afford(len(self.ways) * 50)  # reducing a fraction costs that many additions
        whole = sum(self.ways)
        return {total: Fraction(ways, whole) for total, ways in enumerate(self.ways, self.least)}


@lru_cache(maxsize=16)
def spread_of(notation: Notation) -> Spread:
    """The sum of the dice that are kept."""
    count, sides, keep = notation.count, notation.sides, notation.keep
    if keep == count:
        afford(count * count * sides)
        ways = [1]
        for _ in range(count):
            ways = _one_more(ways, sides)
    else:
        afford(keep * sides * (count * 5 + (keep - 1) * sides // 2))
        ways = _highest(count, sides, keep)
    return Spread(keep, tuple(reversed(ways) if notation.lowest else ways))


def _one_more(ways: list[int], sides: int) -> list[int]:
    sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
    return [high - low for low, high in zip(sums, sums[sides:], strict=False)]


def _highest(count: int, sides: int, keep: int) -> list[int]:
    """Counts by the lowest kept face, and by how many dice show more than it."""
    totals: Counter[int] = Counter()
    for face in range(1, sides + 1):
        excess = [1]  # the ways in which the higher dice exceed `face`
        for higher in range(keep if face < sides else 1):
            if higher:
                excess = _one_more(excess, sides - face)
            rest = count - higher
            others = sum(comb(rest, low) * (face - 1) ** low for low in range(count - keep + 1))
            others *= comb(count, higher)
            for total, ways in enumerate(excess, keep * face + higher):
                totals[total] += ways * others
    return [totals[total] for total in range(keep, keep * sides + 1)]
