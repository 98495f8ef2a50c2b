"""Russian words as players type them: in any case, any letter case and any keyboard layout.

A stemmer misses the fleeting vowel that cats' names are full of (Кремень, на Кремня) and confuses
names that differ in the ending alone, so the known word is declined instead, generously.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from resolver.model.names import LOOK_ALIKES, WORD

T = TypeVar("T")

_INVISIBLE = re.compile(
    "[\u00ad\u034f\u0301\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufe0f\ufeff]"
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PIECE = re.compile(".{1,200}[\u0300-\u036f]{0,30}", re.DOTALL)
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)

# A dictionary ending, and the endings that take its place. Every row that fits applies.
# `model.names.filed_under` must give the same key for all of them.
_ENDINGS = (
    ("ый ий ой", "ого его ому ему ым им ом ем"),
    ("ий ье", "ьего ьему ьим ьем"),
    ("ая яя", "ой ей ую юю ою"),
    ("ое ее", "ого его ому ему ым им ом ем"),
    ("ые ие", "ых их ым им ыми ими"),
    ("ей", "ья ью ьем ье"),
    ("ья", "ьев ьям ьями ьях"),
    ("а", "ы и е у ой ей ою"),
    ("на", "ен нам нами"),
    ("я", "и е ю ей ею"),
    ("мя", "мени менем"),
    ("яц", "йца йцу йцем йце"),
    ("й", "я ю ем е и"),
    ("ь", "я ю ем е и ью ей"),
    ("о е", "а я у ю ом ем е"),
    ("ы и", "ов ев ей ам ям ами ями ах ях"),
    ("ки", "ок ек"),
)
_AFTER_CONSONANT = ("а", "у", "ом", "ем", "е", "ы", "и", "ов")
_FLEETING = re.compile(r"(.*)[ое]([бвгдклмнрстхц]ь?)")
_VERB = re.compile(
    r"(?:^буд[еу]т|с[ья]|[аяеиуы]ть|[аяу][ею]т|[ая]ю|[аяиеу]л[аио]?|[жчш]у|[бвмп]лю)$"
)
_STRETCH = re.compile(r"(.)\1{2,}")
_LAYOUT = str.maketrans("qwertyuiop[asdfghjkl;'zxcvbnm,.`", "йцукенгшщзхфывапролджэячсмитьбюё")


def clean(text: str) -> str:
    """Drop what can't be seen. Not NFKC, which would read ² as 2."""
    seen = _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text))
    # In pieces, since sorting a heap of accents takes quadratic time.
    return "".join(unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(seen))


def fold(text: str) -> str:
    """The spelling under which words are compared."""
    return text.lower().translate(LOOK_ALIKES)


def split(text: str) -> tuple[str, ...]:
    return tuple(WORD.findall(fold(text)))


def is_russian(text: str) -> bool:
    """Asked before folding, which makes some Latin letters Russian."""
    return bool(_CYRILLIC.search(text))


@lru_cache(maxsize=4096)
def forms(written: str) -> frozenset[str]:
    """A word in every grammatical case, folded, among some forms that don't exist."""
    word = fold(written)
    found = {word}
    if len(word) < 2 or not is_russian(written) or not "а" <= word[-1] <= "я":
        return frozenset(found)
    spellings = [word]
    if fleeting := _FLEETING.fullmatch(word):
        spellings += [fleeting[1] + trace + fleeting[2] for trace in ("", "ь", "й")]
    for spelling in spellings:
        if spelling[-1] not in "аеиоуыэюяйь":
            found.update(spelling + ending for ending in _AFTER_CONSONANT)
        for olds, news in _ENDINGS:
            for old in filter(spelling.endswith, olds.split()):
                found.update(spelling.removesuffix(old) + new for new in news.split())
    return frozenset(found)


def is_adjective(word: str) -> bool:
    """By its ending alone, and adverbs too."""
    return word.endswith(
        ("о", "ый", "кий", "чий", "ший", "ая", "ое", "ые", "ой", "ей", "ую", "ых", "ым")
    )


def is_verb(word: str) -> bool:
    """By the endings that few nouns have."""
    return len(word) > 3 and bool(_VERB.search(word))


def is_finite(word: str) -> bool:
    """A verb that tells what happens, and so makes a sentence."""
    return is_verb(word) and not word.endswith(("ть", "ться"))


def is_instrumental(word: str) -> bool:
    """«За Кремнем» follows him, and «за Кремня» stands in for him."""
    return word.endswith(("ом", "ем", "ой", "ей", "ью", "ым", "им", "ми"))


def unstretched(word: str) -> str:
    """«охотаааа» as «охота». A letter that is only doubled may be a slip or a spelling."""
    return _STRETCH.sub(r"\1", word)


def in_russian_layout(typed: str) -> str:
    """What the same keys give on a Russian keyboard."""
    return typed.lower().translate(_LAYOUT)


def same(typed: str, name: str) -> bool:
    return (split(typed) or typed) == (split(name) or name)


def fits(typed: str, name: str) -> bool:
    """Whether `typed` is `name` in some grammatical case."""
    words, known = split(typed), WORD.findall(name)
    if not known or len(words) != len(known):
        return typed == name
    if not is_russian(typed):
        return words == split(name)
    pairs = zip(words, known, strict=True)
    return all(word[0] == fold(each)[0] and word in forms(each) for word, each in pairs)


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
            forms(word) if inflect else frozenset([fold(word)]) for word in WORD.findall(phrase)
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
