"""What the reader asks of a language's word forms. Each locale answers in its `forms.py`."""

import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from resolver.locales import locales


class Grammar(Protocol):
    """Words come folded, and forms go back folded, unless it says otherwise."""

    ALPHABET: re.Pattern[str]  # finds a letter of the language in a word as written
    ARTICLES: frozenset[str]

    def cases(self, word: str) -> Iterable[str]:
        """The forms that a name takes. `filed_under` must give them all one key."""

    def plurals(self, word: str) -> Iterable[str]:
        """The further forms that only a common noun takes, from the singular or back to it."""

    def owner(self, written: str) -> str:
        """Whose a possessive is, as written, or nothing."""

    def stem(self, word: str) -> str:
        """For a search, so in lower case and not folded."""

    def retyped(self, written: str) -> str:
        """What the same keys give in the language's own layout, or nothing if it has none."""

    def stems_to_compare(self, written: str, known: Iterable[str]) -> dict[str, str]:
        """The known words by their stems, if the last letter of `written` may be an ending."""

    def is_adjective(self, word: str) -> bool: ...

    def is_adverb(self, word: str) -> bool: ...

    def is_verb(self, word: str) -> bool: ...

    def is_finite(self, word: str) -> bool:
        """A verb that tells what happens, and so makes a sentence."""

    def is_noun(self, word: str) -> bool:
        """One that could be what an action is done to."""

    def is_no_item(self, word: str) -> bool:
        """So surely a verb that it can't be the name of a thing."""

    def is_counting_noun(self, word: str) -> bool:
        """A number word that takes a noun's forms."""

    def is_instrumental(self, word: str) -> bool: ...

    def tells_setting(self, word: str) -> bool:
        """Whether an option that begins so says when or where, wherever it stands."""

    def may_govern(self, word: str) -> bool:
        """Whether the noun after it may be its object."""

    def may_continue(self, word: str) -> bool:
        """Whether it may make a sentence of the noun before it."""


@cache
def grammar(locale: str) -> Grammar:
    return cast(Grammar, import_module(f"resolver.locales.{locale}.forms"))


def grammars_of(written: str) -> list[Grammar]:
    """By its alphabet, so that a name takes its own forms on a forum in any language."""
    return [each for each in map(grammar, locales()) if each.ALPHABET.search(written)]
