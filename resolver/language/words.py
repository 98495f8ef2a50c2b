"""Words as players type them: in any form and any letter case. A locale knows the forms."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from resolver.locales.grammar import Grammar, grammars_of
from resolver.model.names import WORD
from resolver.model.names import fold as fold

T = TypeVar("T")

_INVISIBLE = re.compile(
    "[\u00ad\u034f\u0301\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufe0f\ufeff]"
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PIECE = re.compile(".{1,200}[\u0300-\u036f]{0,30}", re.DOTALL)
APOSTROPHE = r"(?<=[A-Za-z])['’](?=[A-Za-z]{1,2}\b)"  # within a word: Flint's, I'll
_APOSTROPHE = re.compile(APOSTROPHE)
_STRETCH = re.compile(r"(.)\1{2,}")


def clean(text: str) -> str:
    """Drop what can't be seen. Not NFKC, which would read ² as 2."""
    seen = _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text))
    # In pieces, since sorting a heap of accents takes quadratic time.
    return "".join(unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(seen))


def unbroken(text: str) -> str:
    """“lamb's ear” as “lambs ear”, which is how half the players type it."""
    return _APOSTROPHE.sub("", text) if "'" in text or "’" in text else text


def words_in(text: str) -> list[str]:
    return WORD.findall(unbroken(text))


@lru_cache(maxsize=4096)
def split(text: str) -> tuple[str, ...]:
    return tuple(WORD.findall(fold(unbroken(text))))


def forms(written: str) -> frozenset[str]:
    """A name in every grammatical case, folded, among some forms that don't exist."""
    word = fold(written)
    return frozenset([word]).union(*(each.cases(word) for each in grammars_of(written)))


@lru_cache(maxsize=4096)
def noun_forms(written: str) -> frozenset[str]:
    """The same with the plurals, which a name doesn't take."""
    return forms(written).union(*(each.plurals(fold(written)) for each in grammars_of(written)))


def declines(name: str) -> bool:
    return any(len(forms(word)) > 1 for word in words_in(name))


def bare(name: str, grammar: Grammar) -> str:
    """“the fox's” as “fox”. On a Russian forum, “The Wolf” and “Kat's” are names as they stand."""
    first, _, rest = name.partition(" ")
    if rest and fold(first) in grammar.ARTICLES:
        name = rest
    return grammar.owner(name) or name


@lru_cache(maxsize=1024)
def unstretched(word: str) -> str:
    """«охотаааа» as «охота». A letter that is only doubled may be a slip or a spelling."""
    return _STRETCH.sub(r"\1", word)


def same(typed: str, name: str) -> bool:
    return (split(typed) or typed) == (split(name) or name)


@lru_cache(maxsize=512)
def fits(typed: str, name: str) -> bool:
    """Whether `typed` is `name` in some grammatical form."""
    words, known = split(typed), words_in(name)
    if not known or len(words) != len(known):
        return typed == name
    if not any(each in grammars_of(name) for each in grammars_of(typed)):
        return words == split(name)
    pairs = zip(words, known, strict=True)
    return all(word[0] == fold(each)[0] and word in noun_forms(each) for word, each in pairs)


def nearest(typed: str, known: Iterable[str], slips: int) -> str | None:
    """The closest known spelling, within so many letters added, lost, changed or swapped."""
    found = extractOne(typed, list(known), scorer=OSA.distance, processor=fold, score_cutoff=slips)
    return found[0] if found else None


class Phrases(Generic[T]):
    """Finds the longest known phrase at the start of some folded words."""

    def __init__(self) -> None:
        # By each form of its first word: a phrase, the forms of each word, and its meaning.
        self._by_first: dict[str, list[tuple[tuple[str, ...], list[frozenset[str]], T]]] = {}

    def add(self, phrase: str, meaning: T, inflect: bool = True) -> None:
        shapes = [
            noun_forms(word) if inflect else frozenset([fold(word)]) for word in words_in(phrase)
        ]
        entry = split(phrase), shapes, meaning
        for first in shapes[0] if shapes else ():
            self._by_first.setdefault(first, []).append(entry)

    def may_start(self, word: str) -> bool:
        return word in self._by_first

    def match(self, typed: Sequence[str]) -> tuple[int, T] | None:
        """How many words matched and their meaning. A dictionary form beats an inflected one."""
        matches = [
            (len(words), words == tuple(typed[: len(words)]), meaning)
            for words, shapes, meaning in self._by_first.get(typed[0] if typed else "", ())
            if len(words) <= len(typed)
            and all(word in shape for word, shape in zip(typed, shapes, strict=False))
        ]
        if not matches:
            return None
        length, _, meaning = max(matches, key=lambda match: match[:2])
        return length, meaning
