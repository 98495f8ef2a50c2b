"""Expressions with names in them: what they come to, and what they can come to."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from resolver.dice import syntax
from resolver.dice.errors import NotationError
from resolver.dice.limits import LARGEST
from resolver.dice.nodes import (
    FUNCTIONS,
    OPERATIONS,
    Arithmetic,
    Between,
    Brackets,
    Call,
    Group,
    Name,
    Negative,
    Node,
    Number,
    groups,
    walk,
)

Span = tuple[int, int]  # the least and the most


@lru_cache(maxsize=1024)
def parse(text: str) -> Node:
    """A formula with no dice. Raises NotationError."""
    root, test, repeat = syntax.parse(text)
    if test or repeat != 1 or groups(root):
        raise NotationError("dice_unclear_start", place=text)
    return root


@lru_cache(maxsize=1024)
def names_in(text: str) -> tuple[str, ...]:
    """Of a formula or of dice."""
    found = (node.text for node in walk(syntax.parse(text)[0]) if isinstance(node, Name))
    return tuple(dict.fromkeys(found))


def work_out(node: Node, value_of: Callable[[str], int]) -> int:
    return reach(node, lambda name: (value := value_of(name), value))[0]


def reach(node: Node, span_of: Callable[[str], Span]) -> Span:
    """Each step stops at ±LARGEST. Raises NotationError if a divisor may be zero."""
    match node:
        case Number(value):
            ends = [value]
        case Name(text):
            ends = list(span_of(text))
        case Brackets(inner):
            return reach(inner, span_of)
        case Negative(inner):
            ends = [-end for end in reach(inner, span_of)]
        case Arithmetic(left, sign, right):
            first, second = reach(left, span_of), reach(right, span_of)
            if sign == "/" and second[0] <= 0 <= second[1]:
                raise NotationError("dice_zero", divisor=str(right))
            ends = [OPERATIONS[sign](one, other) for one in first for other in second]
        case Call(function, arguments):
            spans = [reach(argument, span_of) for argument in arguments]
            ends = [FUNCTIONS[function](column) for column in zip(*spans, strict=True)]
        case _:
            raise AssertionError(f"{node} has dice in it")
    return max(min(*ends, LARGEST), -LARGEST), min(max(*ends, -LARGEST), LARGEST)


def bound(node: Node, span_of: Callable[[str], Span]) -> Node:
    """Dice with numbers in place of their names, or with ranges where a name may be several."""
    if not groups(node):
        return _number(*reach(node, span_of))
    match node:
        case Group(count) if not groups(count):
            low, high = (max(0, end) for end in reach(count, span_of))
            # Only in brackets does `(1)d10>=8` count hits, or `(1)d6kh2` keep what it has.
            plain = low == high > 0 and not (node.hits or node.keep)
            return replace(node, count=Number(low) if plain else Brackets(_number(low, high)))
        case Group(count):
            return replace(node, count=bound(count, span_of))
        case Arithmetic(left, sign, right):
            return Arithmetic(bound(left, span_of), sign, bound(right, span_of))
        case Brackets(inner) | Negative(inner):
            return replace(node, inner=bound(inner, span_of))
    raise AssertionError(f"{node} can't hold dice")


def filled(node: Node, value_of: Callable[[str], int | None]) -> Node:
    """A formula with a number in place of each name that has one."""
    match node:
        case Name(text) if (value := value_of(text)) is not None:
            return Number(value)
        case Brackets(inner) | Negative(inner):
            return replace(node, inner=filled(inner, value_of))
        case Arithmetic(left, sign, right):
            return Arithmetic(filled(left, value_of), sign, filled(right, value_of))
        case Call(function, arguments):
            return Call(function, tuple(filled(each, value_of) for each in arguments))
    return node


def _number(low: int, high: int) -> Node:
    return Number(low) if low == high else Between(low, high)
