"""Telling which of our languages a board is in, from what it declares and what it shows."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from resolver.files import locale_data
from resolver.forums.page import Page
from resolver.forums.text import OwnText
from resolver.locales import DEFAULT, locale, locales

FALLBACK = "en"  # for a language that we lack
ENOUGH_LETTERS = 20
# Latin letters are on every board, in its theme and its names, so a fifth in another script wins.
OTHER_SCRIPT = 0.2
STRAY_LETTERS = 0.03  # more than this from outside an alphabet, and it is a neighbour's language
_TAG = re.compile(r"\s*([a-z]{2})(?:[-_][\w-]*)?\s*", re.I)
# The parser drops the root's attributes when a hosting has put anything before it.
_ROOT = re.compile(r"""<html\s[^<>]{0,500}?\blang\s*=\s*["']?([\w-]+)""", re.I)
_SHOWN = OwnText(["head", "script", "style", "select", "textarea"])


class Choice(NamedTuple):
    language: str
    why: str


def setup_words(language: str) -> dict[str, str]:
    return locale_data(language, "setup.yaml")


def choose(home: Page, titles: Iterable[str]) -> Choice:
    """An engine declares its theme's language, which need not be the players'."""
    declared = _declared(home)
    if declared and declared not in locales():
        return _lacking(f"the board declares “{declared}”")
    letters = _letters(_SHOWN(home.text), " ".join(titles))
    fitting = [name for name in locales() if _fits(letters, name)]
    if declared and (declared in fitting or not letters):
        return _found(declared, f"the board declares “{declared}”")
    if not letters:
        return _found(DEFAULT, "that is the default and the board shows too little to go by")
    if not fitting:
        return _lacking("the board is written in another alphabet")
    though = f", though its theme declares “{declared}”" if declared else ""
    return _found(fitting[0], f"the board is written in the {_name(fitting[0])} alphabet{though}")


def _found(language: str, reason: str) -> Choice:
    return Choice(language, f"in {_name(language)}, since {reason}")


def _lacking(reason: str) -> Choice:
    known = ", ".join(map(_name, locales()))
    return _found(FALLBACK, f"{reason}, and the bot speaks only these: {known}")


def _name(language: str) -> str:
    return locale(language).cldr.english_name or language


def _declared(home: Page) -> str | None:
    metas = (
        meta.get("content")
        for meta in home.tree.iter("meta")
        if meta.get("http-equiv", "").lower() == "content-language"
    )
    tags = *_ROOT.findall(home.text), *metas, home.headers.get("Content-Language")
    return next((found[1].lower() for tag in tags if (found := _TAG.fullmatch(tag or ""))), None)


def _letters(*texts: str) -> Counter[str]:
    """Those of the script that the board is written in, or none if there are too few to tell.

    Each text is weighed alone, since a members' board shows a guest little but its theme.
    """
    latin: Counter[str] = Counter()
    for text in texts:
        letters = Counter(filter(str.isalpha, unicodedata.normalize("NFKC", text).lower()))
        other = Counter(
            {c: n for c, n in letters.items() if "LATIN" not in unicodedata.name(c, "")}
        )
        if other and other.total() >= OTHER_SCRIPT * letters.total():
            return other
        latin += letters - other
    return latin if latin.total() >= ENOUGH_LETTERS else Counter()


def _fits(letters: Counter[str], language: str) -> bool:
    alphabet = setup_words(language)["alphabet"]
    stray = sum(count for letter, count in letters.items() if letter not in alphabet)
    return stray <= STRAY_LETTERS * letters.total()
