"""A rulebook's texts. They have named blanks and nothing else, so they can't run code."""

import re
from collections.abc import Mapping

from resolver.locales import DEFAULT, locale
from resolver.model.facts import Fact, listed

# {name}, or {name:порция|порции|порций} for a number followed by the noun that agrees with it.
_BLANK = re.compile(r"\{(\w+)(?::([^{}|]*\|[^{}]*))?\}")


def fill(text: str, values: Mapping[str, object], language: str = DEFAULT) -> str:
    def blank(found: re.Match[str]) -> str:
        value = values[found[1]]
        if not isinstance(value, int):
            return str(value)
        if found[2] is None:
            return number(value)
        return f"{number(value)} {found[2].split('|')[locale(language).plural(value)]}"

    return _BLANK.sub(blank, text)


def blanks(text: str, language: str = DEFAULT) -> set[str]:
    """The names in a text's blanks. Braces that make no blank count as the name `{`, and so does
    a noun with another number of forms than the language has.
    """
    found = list(_BLANK.finditer(text))
    nouns = [blank[2].split("|") for blank in found if blank[2]]
    wrong = any(len(forms) != len(locale(language).plurals) for forms in nouns)
    stray = {"{"} if wrong or re.search("[{}]", _BLANK.sub("", text)) else set()
    return {blank[1] for blank in found} | stray


def number(value: int) -> str:
    return str(value).replace("-", "−")


def show(fact: Fact) -> str:
    return number(fact) if isinstance(fact, int) else ", ".join(listed(fact))


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
