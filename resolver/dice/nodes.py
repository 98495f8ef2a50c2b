"""The parts of a dice expression. Each one's `str` is its one standard spelling."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
FUNCTIONS: dict[str, Callable[[Iterable[int]], int]] = {"min": min, "max": max}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


@dataclass(frozen=True, slots=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, slots=True)
class Name:
    """`сила` or `цель.шкура`. It must give way to a number before anything is rolled."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Between:
    """What names give way to when a rulebook is checked: any number that they could be."""

    low: int
    high: int

    def __str__(self) -> str:
        return f"{self.low}…{self.high}"


@dataclass(frozen=True, slots=True)
class Call:
    """`min` or `max`, of numbers and names. Dice have `kh` and `kl` for that."""

    function: str
    arguments: tuple[Node, ...]

    def __str__(self) -> str:
        return f"{self.function}({','.join(map(str, self.arguments))})"


@dataclass(frozen=True, slots=True)
class Negative:
    inner: Node

    def __str__(self) -> str:
        return f"-{self.inner}"


@dataclass(frozen=True, slots=True)
class Brackets:
    inner: Node

    def __str__(self) -> str:
        return f"({self.inner})"


@dataclass(frozen=True, slots=True)
class Arithmetic:
    left: Node
    sign: str
    right: Node

    def __str__(self) -> str:
        return f"{self.left}{self.sign}{self.right}"


@dataclass(frozen=True, slots=True)
class Comparison:
    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.number)

    def count_in(self, values: range) -> int:
        """How many of `values` it holds for, without going through a million of them."""
        below = min(max(self.number - values.start, 0), len(values))
        equal = int(self.number in values)
        parts = {-1: below, 0: equal, 1: len(values) - below - equal}
        return sum(size for step, size in parts.items() if self.holds(self.number + step))

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"


@dataclass(frozen=True, slots=True)
class Reroll:
    when: Comparison
    once: bool

    def __str__(self) -> str:
        return f"{'ro' if self.once else 'r'}{self.when}"


@dataclass(frozen=True, slots=True)
class Keep:
    kind: str  # kh, kl, dh or dl
    number: int

    @property
    def highest(self) -> bool:
        """Whether the dice that stay are the highest."""
        return self.kind in ("kh", "dl")

    def __str__(self) -> str:
        return f"{self.kind}{self.number}"


@dataclass(frozen=True, slots=True)
class Group:
    """Dice of one kind. They are rerolled, exploded, kept and counted, in that order."""

    count: Node
    sides: int
    fudge: bool = False
    reroll: Reroll | None = None
    explode: bool = False
    keep: Keep | None = None
    hits: Comparison | None = None

    @property
    def die(self) -> str:
        return "dF" if self.fudge else f"d{self.sides}"

    @property
    def values(self) -> range:
        """What the faces stand for, from the first face up."""
        return range(-1, 2) if self.fudge else range(1, self.sides + 1)

    def worth(self, value: int) -> int:
        """What a kept die adds to the group's total."""
        return int(self.hits.holds(value)) if self.hits else value

    def kept(self, dice: int) -> int:
        """How many of so many dice count."""
        if self.keep is None:
            return dice
        named = min(self.keep.number, dice)
        return named if self.keep.kind.startswith("k") else dice - named

    def __str__(self) -> str:
        marks = (self.reroll, "!" * self.explode, self.keep, self.hits)
        return joined(self.count, self.die, *marks)


Node: TypeAlias = Number | Name | Between | Call | Negative | Brackets | Arithmetic | Group


def joined(*parts: object) -> str:
    """Keeps an explosion apart from a comparison, since the grammar refuses `!=`."""
    return "".join(str(part) for part in parts if part).replace("!=", "! =")


def walk(node: Node) -> Iterator[Node]:
    """Every part of an expression, in the order in which it is worked out."""
    # No recursion: a long sum would pass each of its terms up through all the others.
    found, waiting = [], [node]
    while waiting:
        found.append(node := waiting.pop())
        match node:
            case Negative(inner) | Brackets(inner) | Group(inner):
                waiting.append(inner)
            case Arithmetic(left, _, right):
                waiting += [left, right]
            case Call(_, arguments):
                waiting += arguments
    return reversed(found)


def groups(node: Node) -> list[Group]:
    return [part for part in walk(node) if isinstance(part, Group)]
