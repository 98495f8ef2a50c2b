"""The languages, a folder each. Plurals, dates and catalogues are Babel's."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, cached_property
from gettext import GNUTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from typing import Literal

import babel
import yaml

DEFAULT = "ru"
COMMON = "common.yaml"  # what every rulebook in the language stands on
_PLURALS = ("zero", "one", "two", "few", "many", "other")  # in the order that a text lists them


@dataclass(frozen=True)
class Locale:
    name: str

    @property
    def folder(self) -> Traversable:
        return files(__name__).joinpath(self.name)

    @property
    def tag(self) -> str:
        """As HTML writes it: pt-BR."""
        return self.name.replace("_", "-")

    @cached_property
    def cldr(self) -> babel.Locale:
        return babel.Locale.parse(self.name)

    @cached_property
    def plurals(self) -> list[str]:
        """The forms that whole numbers take: three in Russian, two in English."""
        used = set(map(self.cldr.plural_form, range(200)))
        return [form for form in _PLURALS if form in used]

    def plural(self, number: int) -> int:
        """Which of `plurals` it takes."""
        form = self.cldr.plural_form(abs(number))
        return self.plurals.index(form) if form in self.plurals else -1

    @cached_property
    def style(self) -> dict[str, str]:
        """Its marks and its patterns for dates."""
        return dict(yaml.safe_load(self.folder.joinpath("style.yaml").read_text(encoding="utf-8")))

    def dated(self, when: date, pattern: str = "day") -> str:
        """`pattern` names one of the style's."""
        from babel.dates import format_date, format_datetime  # slow to import, and seldom needed

        if isinstance(when, datetime):
            return format_datetime(when, self.style[pattern], locale=self.cldr)
        return format_date(when, self.style[pattern], locale=self.cldr)

    def number_mark(self, name: Literal["decimal", "group"]) -> str:
        return str(self.cldr.number_symbols["latn"][name])

    def percent(self, number: object) -> str:
        return self.style["percent"].format(number)

    def quoted(self, words: str) -> str:
        return self.style["quotes"].format(words)

    def numbered(self, number: object) -> str:
        return f"{self.style['number']}{number}"


@cache
def locales() -> list[str]:
    return sorted(each.name for each in files(__name__).iterdir() if (each / COMMON).is_file())


def is_name(written: str) -> bool:
    """Whether it names something bundled, such as `classic-en`, and is no path."""
    name, dash, language = written.partition("-")
    return name.isalnum() and (not dash or language in locales())


@cache
def locale(name: str) -> Locale:
    return Locale(name)


@cache
def catalogue(name: str, domain: str) -> GNUTranslations:
    """A locale's `DOMAIN.po`, compiled in memory so that there is no build step.

    The language in which the messages are written needs no such file.
    """
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    source, compiled = locale(name).folder.joinpath(f"{domain}.po"), BytesIO()
    written = source.read_bytes() if source.is_file() else b""
    write_mo(compiled, read_po(BytesIO(written), locale=name))
    return GNUTranslations(BytesIO(compiled.getvalue()))
