"""The inside of a tag as a row of terms, by the Lark grammar."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import cast

from lark import Lark, Token, Tree

from resolver.language.words import fold


@dataclass(frozen=True, slots=True)
class Term:
    kind: str  # the name of a rule in the grammar
    text: str  # a key without its sign, a quotation without its quotes, a number's digits
    start: int
    end: int
    sign: str = ""  # of a number: "+", "-" or none; of a key: "=" or ":"
    whole: bool = True  # a number with no fraction and no per cent sign

    @property
    def folded(self) -> str:
        return fold(self.text)


@cache
def _parser() -> Lark:
    grammar = files("resolver.grammar").joinpath("tag.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="body", parser="lalr")


def parse(body: str) -> list[Term]:
    """Parse the text between a tag's brackets, its white space already made single spaces."""
    return [_term(cast(Tree[Token], node)) for node in _parser().parse(body).children]


def _term(node: Tree[Token]) -> Term:
    tokens = cast(list[Token], node.children)
    kind, start, end = str(node.data), tokens[0].start_pos or 0, tokens[-1].end_pos or 0
    if kind == "number":
        parts = {token.type: str(token) for token in tokens}
        sign = parts.get("SIGN", "")
        whole = "FRACTION" not in parts and parts.get("UNIT") != "%"
        return Term(kind, parts["DIGITS"], start, end, sign if sign in "+" else "-", whole)
    if kind == "key":
        return Term(kind, str(tokens[0]), start, end, tokens[1][0])
    if kind == "quoted":
        return Term(kind, tokens[0][1:-1].strip(), start, end)
    return Term(kind, str(tokens[0]), start, end)
