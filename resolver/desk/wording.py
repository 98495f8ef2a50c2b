"""The desk's language, which is that of the rules in force at each request."""

import time
from gettext import GNUTranslations
from typing import SupportsFloat

from flask import g
from jinja2 import Environment

from resolver.desk.visit import current_game, desk
from resolver.language import phrasing
from resolver.locales import Locale, catalogue
from resolver.model.messages import Joined, Refusal


def spoken() -> Locale:
    """The login and error pages have a language even when the data can't be opened."""
    return (current_game().book if "game" in g else desk().daemons_book()).spoken


def messages() -> GNUTranslations:
    return catalogue(spoken().name, "desk")


def refusal(message: str, **blanks: object) -> Refusal:
    """From one of the desk's own sentences."""
    return Refusal(Joined([message % blanks]))


def teach(templates: Environment) -> None:
    """A message is trusted as markup, and what fills its blanks is escaped."""
    templates.add_extension("jinja2.ext.i18n")
    templates.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=lambda message: messages().gettext(message),
        ngettext=lambda one, many, count: messages().ngettext(one, many, count),
        pgettext=lambda context, message: messages().pgettext(context, message),
        newstyle=True,
    )
    templates.globals["spoken"] = spoken
    templates.filters.update(
        worded=lambda text: current_game().book.word(text),
        fill=lambda text, values: phrasing.fill(text, values, spoken().name),
        numbered=lambda number: spoken().style["number_on_page"].format(number),
        decimal=_decimal,
        dated=_dated,
    )


def _decimal(number: SupportsFloat, places: int = 1) -> str:
    return f"{float(number):.{places}f}".replace(".", spoken().number_mark("decimal"))


def _dated(at: float, pattern: str) -> str:
    """The year is shown only if it isn't this one."""
    when, today = map(current_game().local, (at, time.time()))
    return spoken().dated(when, pattern if when.year == today.year else f"{pattern}_with_year")
