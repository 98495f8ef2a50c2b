"""Text to typed nodes, by grammar/dice.lark. No error of Lark's gets past here."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import accumulate
from typing import cast

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from resolver.dice.errors import NotationError
from resolver.dice.nodes import (
    FUNCTIONS,
    Arithmetic,
    Brackets,
    Call,
    Comparison,
    Group,
    Keep,
    Name,
    Negative,
    Node,
    Number,
    Reroll,
    groups,
)

LONGEST = 200  # characters, not counting spaces
DEEPEST = 10  # brackets within brackets
QUOTED = 20  # characters on either side of a mistake

Parsed = tuple[Node, Comparison | None, int]  # the expression, what it is compared with, repeats

_SIGNS = {"PLUS": "+", "MINUS": "-", "TIMES": "*", "DIVIDE": "/"}
_COMPARISONS = str.maketrans({"≥": ">=", "⩾": ">=", "≤": "<=", "⩽": "<=", " ": ""})


def parse(text: str) -> Parsed:
    text = " ".join(text.split())
    refuse_long(text)
    depths = [0, *accumulate((letter == "(") - (letter == ")") for letter in text)]
    if max(depths) > DEEPEST:
        raise NotationError("dice_too_deep", limit=DEEPEST)
    try:
        return cast(Parsed, _parser().parse(text))
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            why = "dice_unclosed" if depths[-1] > 0 else "dice_unfinished"
            raise NotationError(why, typed=_tail(text)) from None
        at = error.pos_in_stream or 0
        rest = text[at : at + QUOTED] + "…" * (len(text) > at + QUOTED)
        if at == 0:
            raise NotationError("dice_unclear_start", place=rest) from None
        raise NotationError("dice_unclear", place=rest, before=_tail(text[:at].strip())) from None


def refuse_long(text: str) -> None:
    if len(text.replace(" ", "")) > LONGEST:
        raise NotationError("dice_too_long", limit=LONGEST)


def _tail(text: str) -> str:
    return "…" * (len(text) > QUOTED) + text[-QUOTED:]


@cache
def _parser() -> Lark:
    grammar = files("resolver.grammar").joinpath("dice.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="notation", parser="lalr", transformer=_Nodes())


# A group's field, with its value. A bare `r` has no comparison until the die is known.
_Mark = tuple[str, Keep | bool | tuple[Comparison | None, bool]]


@v_args(inline=True)
class _Nodes(Transformer[Token, Parsed]):
    def notation(self, repeat: Token | None, root: Node, test: Comparison | None) -> Parsed:
        return root, test, int(repeat[1:]) if repeat else 1

    def arithmetic(self, left: Node, sign: Token, right: Node) -> Node:
        return Arithmetic(left, _SIGNS[sign.type], right)

    def positive(self, _: Token, inner: Node) -> Node:
        return inner

    def negative(self, _: Token, inner: Node) -> Node:
        return Negative(inner)

    def brackets(self, inner: Node) -> Node:
        return Brackets(inner)

    def number(self, digits: Token) -> Node:
        return Number(int(digits))

    def name(self, text: Token) -> Node:
        return Name(str(text))

    def call(self, function: Token, *arguments: Node) -> Node:
        if function not in FUNCTIONS or any(map(groups, arguments)):
            raise NotationError("dice_name", name=str(function))
        return Call(str(function), arguments)

    def test(self, sign: Token, minus: Token | None, digits: Token) -> Comparison:
        return Comparison(sign.translate(_COMPARISONS), -int(digits) if minus else int(digits))

    def reroll(self, mark: Token, when: Token | Comparison | None) -> _Mark:
        test = Comparison("=", int(when)) if isinstance(when, Token) else when
        return "reroll", (test, len(mark) == 2)

    def explode(self, _: Token) -> _Mark:
        return "explode", True

    def keep(self, mark: Token, digits: Token | None) -> _Mark:
        kind = mark.casefold().replace(" ", "").ljust(2, "h")
        return "keep", Keep(kind, int(digits or 1))

    def group(self, count: Node | None, die: Token, *marks: _Mark) -> Node:
        sides = {"PERCENT": 100, "FUDGE": 3}.get(die.type) or int(die)
        group = Group(count or Number(1), sides, die.type == "FUDGE")
        if len(dict(marks)) < len(marks):
            raise NotationError("dice_mark_twice", group=str(group))
        for _, mark in marks:
            if isinstance(mark, tuple):
                when = mark[0] or Comparison("=", group.values.start)
                group = replace(group, reroll=Reroll(when, once=mark[1]))
            elif isinstance(mark, Keep):
                group = replace(group, keep=mark)
            else:
                group = replace(group, explode=True)
        return _sound(group)


def _sound(group: Group) -> Group:
    """Refuses dice that no rulebook could roll, and drops a keep that keeps them all."""
    if group.sides > 10**9:
        raise NotationError("bad_dice")
    standing = group.sides
    if group.reroll and not group.reroll.once:
        standing -= group.reroll.when.count_in(group.values)
        explodes = group.explode and not group.reroll.when.holds(group.values.stop - 1)
    else:
        explodes = group.explode
    if group.sides and standing == explodes:
        raise NotationError("dice_endless", group=str(group))
    if group.sides < 2:
        raise NotationError("bad_dice")
    if group.keep and isinstance(group.count, Number) and (count := group.count.value):
        if group.keep.number > count or not group.kept(count):
            raise NotationError("dice_bad_keep", group=str(group))
        if group.kept(count) == count and not group.explode:
            return replace(group, keep=None)
    return group
