"""Which action the first words in a bracket name, and how surely."""

import re
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from resolver.language.words import (
    APOSTROPHE,
    fold,
    nearest,
    noun_forms,
    split,
    unbroken,
    unstretched,
)
from resolver.rulebook.book import Rulebook
from resolver.tags.vocabulary import SHORTEST_PREFIX, folded

BBCODES = frozenset(
    "b i u s color size font quote code url img list spoiler hide align center table tr td".split()  # noqa: SIM905
)
# Not every board has these, so a rulebook may take one for an action. None is a slip for one.
_RARER_BBCODES = {"poll", "hint", "note", "row", "cell", "mark", "link", "left", "right", "float"}
SHORTEST_SYNONYM_SLIP = 7
MOST_WORDS = 5  # in the beginning of a tag

_LEAD = r"""[^\w\[\]/"«“„']{0,20}+(?:/(?=\w+ ))?"""  # stops, emoji, a chat bot's slash
_WORD = re.compile(rf"[^\W\d_]{{1,40}}+(?>(?:{APOSTROPHE}[A-Za-z]++)?)")
_WORDS = re.compile(rf"{_LEAD}((?:{_WORD.pattern}[\s,]{{0,20}}+){{1,{MOST_WORDS + 1}}})")
_DICE = re.compile(
    r"\s?(?:[xх×]\d{1,9} )?[-−(]?(?:\d{1,9}[-+*/])?\d{0,9}[dдкk](?:\d|%|[fф](?!\w))", re.IGNORECASE
)
_LATIN_KEYS = re.compile(r"\s?([a-z\[;',.`]{3,40})", re.IGNORECASE)

How = Literal["exact", "synonym", "hinted", "late", "slip", "layout", "dice"]


class Opening(NamedTuple):
    action: str
    how: How
    meant: str  # the word to write in its place
    start: int = 0
    end: int = 0

    @property
    def sure(self) -> bool:
        return self.how in ("exact", "synonym", "dice")


class Openings:
    def __init__(self, book: Rulebook) -> None:
        self._grammar = book.grammar
        self._dice = book.action_of("dice")
        self._openers = folded(book.language.openers)
        self._fillers = folded(book.language.fillers)
        # Where actions are everyday words, what follows decides: “role d20”, “attach Flint”.
        ordinary = () if book.language.everyday else book.language.not_ours
        self._not_ours = folded([*ordinary, *BBCODES, *_RARER_BBCODES])
        actions = book.actions.items()
        self._exact = {_key(w): Opening(n, "exact", w) for n, a in actions for w in a.words}
        declined = {
            _key(form): Opening(name, "hinted", word)
            for name, action in actions
            if action.kind != "order"
            for word in action.words
            for form in ({word} if " " in word else noun_forms(word))
        }
        self._loose = declined | {
            _key(word): Opening(
                name, "synonym" if word in action.synonyms else "hinted", action.words[0]
            )
            for name, action in actions
            for word in (*action.hinted, *action.synonyms)
        }
        # «Иду на охоту»: after an opener, the action's word is in whatever case the verb asks for.
        self._led = self._loose | {
            form: hit._replace(how="synonym")
            for form, hit in declined.items()
            if self._loose[form] is hit
        }
        self._by_words = lru_cache(maxsize=256)(self._find)

    def at(self, text: str, position: int = 0) -> Opening | None:
        """What the text just inside a bracket opens with."""
        if self._dice and _DICE.match(text, position):
            return Opening(self._dice, "dice", "", position, position)
        if found := _WORDS.match(text, position):
            words = list(_WORD.finditer(text, *found.span(1)))
            if hit := self._by_words(tuple(unstretched(fold(unbroken(word[0]))) for word in words)):
                return hit._replace(start=words[hit.start].start(), end=words[hit.end - 1].end())
        if found := _LATIN_KEYS.match(text, position):
            typed = self._grammar.retyped(found[1])
            if hit := self._exact.get(typed):
                return hit._replace(how="layout", start=found.start(1), end=found.end())
        return None

    def _find(self, words: tuple[str, ...]) -> Opening | None:
        """Its `start` and `end` count words."""
        small = self._openers | self._fillers if words[0] in self._openers else ()
        leading = len(list(takewhile(small.__contains__, words[:-1])))
        led = [(self._led, skipped) for skipped in range(leading, 0, -1)]
        hits = (
            hit._replace(end=end)
            for known, skipped in ((self._exact, 0), *led, (self._loose, 0))
            for end in range(skipped + MOST_WORDS, skipped, -1)
            if end <= len(words) and (hit := known.get(" ".join(words[skipped:end])))
        )
        found = next(hits, None)
        if found and found.sure:
            return found
        slip = self._slip(words)
        longer = slip and slip.end > (found.end if found else 0)  # «сбор траф» isn't just «сбор»
        return slip if longer else found or self._late(words)

    def _late(self, words: tuple[str, ...]) -> Opening | None:
        """«на Кремня нападаю сила=2»"""
        for place, word in enumerate(words):
            if (hit := self._exact.get(word) or self._loose.get(word)) and hit.sure:
                return hit._replace(how="late", start=place, end=place + 1)
        return None

    def _slip(self, words: tuple[str, ...]) -> Opening | None:
        first = words[0]
        if first in self._not_ours or len(first) < SHORTEST_PREFIX:
            return None
        for end in range(1, min(len(words), MOST_WORDS) + 1):
            if meant := nearest(" ".join(words[:end]), self._exact, 1):
                return self._exact[meant]._replace(how="slip", end=end)
        if len(first) >= SHORTEST_SYNONYM_SLIP and (meant := nearest(first, self._loose, 1)):
            return self._loose[meant]._replace(how="hinted", end=1)
        return None


def _key(phrase: str) -> str:
    return unstretched(" ".join(split(phrase)))


@lru_cache(maxsize=4)
def openings(book: Rulebook) -> Openings:
    return Openings(book)
