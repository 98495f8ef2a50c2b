"""A rulebook's texts. They have named blanks and nothing else, so they can't run code."""

import re
from collections.abc import Mapping

from resolver.model.facts import Fact, listed

# {name}, or {name:порция|порции|порций} for a number followed by the noun that agrees with it.
_BLANK = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*)\|([^{}|]*))?\}")


def fill(text: str, values: Mapping[str, object]) -> str:
    def blank(found: re.Match[str]) -> str:
        value = values[found[1]]
        if not isinstance(value, int):
            return str(value)
        return number(value) if found[2] is None else f"{number(value)} {found[2 + _plural(value)]}"

    return _BLANK.sub(blank, text)


def blanks(text: str) -> set[str]:
    """The names in a text's blanks. Braces that make no blank count as the name `{`."""
    stray = {"{"} if re.search("[{}]", _BLANK.sub("", text)) else set()
    return {found[1] for found in _BLANK.finditer(text)} | stray


def number(value: int) -> str:
    return str(value).replace("-", "−")


def show(fact: Fact) -> str:
    return number(fact) if isinstance(fact, int) else ", ".join(listed(fact))


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _plural(value: int) -> int:
    tens, ones = divmod(abs(value) % 100, 10)
    if tens == 1 or not 1 <= ones <= 4:
        return 2
    return 0 if ones == 1 else 1
