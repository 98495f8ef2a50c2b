"""Parses a tag by tag.lark. The lexicon is asked only for what may come next."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedToken

from resolver.tags import hints, nodes
from resolver.tags.lexicon import Lexicon
from resolver.tags.nodes import Lexeme, Node

_BESIDE_VALUES = ("ALSO", "UNIT")
# What each rule's node holds beside its place, from its lexemes.
_NODES: dict[str, tuple[type[Node], Callable[[list[Lexeme]], tuple[object, ...]]]] = {
    "pair": (nodes.Pair, lambda x: (x[0].key, [v for v in x[1:] if v.kind not in _BESIDE_VALUES])),
    "option": (nodes.Option, lambda x: (x[0].key, x[0].value)),
    "object": (nodes.Object, lambda x: (x[-1].key, x[-1])),
    "part": (nodes.Part, lambda x: ()),
    "named": (nodes.Named, lambda x: (x[0].key,)),
    "entry": (nodes.Entry, lambda x: (x[0].value,)),
    "notation": (nodes.Notation, lambda x: (x[0].value,)),
    "comment": (nodes.Comment, lambda x: ()),
    "sequel": (nodes.Sequel, lambda x: (x[0].value,)),
    "verb": (nodes.Verb, lambda x: (x[0].value, _subject(x), _spent(x))),
    "clearing": (nodes.Clearing, lambda x: (x[0].key,)),
    "here": (nodes.Here, lambda x: ()),
    "count": (nodes.Count, lambda x: (x[0].number,)),
    "word": (nodes.Word, lambda x: ()),
    "small": (nodes.Small, lambda x: ()),
}


def _subject(lexemes: list[Lexeme]) -> str:
    return next((each.value for each in lexemes if each.kind == "SUBJECT"), "")


def _spent(lexemes: list[Lexeme]) -> list[tuple[str, int]]:
    return [(each.value, int(each.number.text)) for each in lexemes if each.kind == "AMOUNT"]


class _Builder(Transformer[Token, Any]):
    def __default__(self, rule: str, children: list[Any], meta: object) -> Any:
        if rule not in _NODES:
            return super().__default__(rule, children, meta)  # type: ignore[no-untyped-call]
        lexemes = [token.value for token in children]
        node, fields = _NODES[rule]
        return node(lexemes[0].start, lexemes[-1].end, *fields(lexemes))


@cache
def _grammar() -> Lark:
    text = files("resolver.grammar").joinpath("tag.lark").read_text(encoding="utf-8")
    return Lark(text, start=["request", "order", "value"], parser="lalr", transformer=_Builder())


def parse(lexicon: Lexicon, start: str) -> list[Any]:
    """A tag's items, of the kinds that the rule `start` allows. Raises Refusal."""
    parser: Any = _grammar().parse_interactive(start=start)
    lexeme: Lexeme | None = lexicon.last
    try:
        while lexeme:
            parser.feed_token(Token(lexeme.kind, lexeme))
            lexeme = lexicon.next(parser.choices())
        tree = parser.feed_eof()
    except UnexpectedToken:  # any item may follow any other, so it is a value that is missing
        raise hints.no_value(lexicon, lexicon.read[-2] if lexeme else lexicon.last) from None
    return [item for item in tree.children if isinstance(item, Node)]
