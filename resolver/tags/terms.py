"""The inside of a tag as a row of terms: words, numbers and marks that have no meaning yet."""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files
from itertools import takewhile
from typing import cast

from lark import Lark, Token, Tree

from resolver.language.words import Phrases, T, fold, unbroken

LONGEST_PHRASE = 8  # in terms


@dataclass(slots=True)
class Term:
    kind: str  # the name of a rule in terms.lark
    text: str  # a key without its sign, a quotation without its quotes, a number's digits
    start: int
    end: int
    sign: str = ""  # of a number: "+", "-" or none; of a key: "=" or ":"
    whole: bool = True  # a number with no fraction and no per cent sign
    folded: str = field(init=False)
    word: str = field(init=False)  # folded, and empty for any other kind

    def __post_init__(self) -> None:
        self.folded = fold(unbroken(self.text))
        self.word = self.folded if self.kind == "word" else ""

    @property
    def capital(self) -> bool:
        return unbroken(self.text).istitle()


END = Term("end", "", 0, 0)


class Body:
    """What stands between a tag's brackets, its white space already made single spaces."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.terms = terms_in(text)

    def __len__(self) -> int:
        return len(self.terms)

    def __getitem__(self, at: int) -> Term:
        return self.terms[at] if 0 <= at < len(self.terms) else END

    def written(self, start: int, end: int) -> str:
        return self.text[self[start].start : self[end - 1].end] if end > start else ""

    def glued(self, at: int) -> bool:
        """Whether a term follows the one before it with no space."""
        return 0 < at < len(self) and self[at].start == self[at - 1].end

    def mended(self, start: int, end: int, text: str = "") -> str:
        """The whole tag, with `text` in place of some terms."""
        before, after = self.text[: self[start].start], self.text[self[end - 1].end :]
        if not text:
            before = before.rstrip(" ,;:") + " " * after[:1].isalnum()
        return f"[{before}{text}{after}]"

    def phrase(self, phrases: Phrases[T], at: int) -> tuple[int, T] | None:
        """The longest of `phrases` that starts at a term: where it ends, and its meaning."""
        if not phrases.may_start(self[at].word):
            return None
        ahead = range(at, at + LONGEST_PHRASE)
        joined = takewhile(lambda n: self[n].kind in ("word", "dash"), ahead)
        places = [n for n in joined if self[n].word]
        found = phrases.match([self[n].word for n in places])
        return (places[found[0] - 1] + 1, found[1]) if found else None


@lru_cache(maxsize=64)  # a tag is read when it is found, when it is planned and for each hint
def terms_in(text: str) -> tuple[Term, ...]:
    return tuple(_term(cast(Tree[Token], node)) for node in _parser().parse(text).children)


@cache
def _parser() -> Lark:
    grammar = files("resolver.grammar").joinpath("terms.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="body", parser="lalr")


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
