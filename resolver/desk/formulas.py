"""What the pages need to know of a rulebook's formulas."""

import re

from resolver.desk.wording import messages
from resolver.rulebook.book import Rulebook
from resolver.rulebook.formulas import ATTACK, DEFENCE, NATURAL, NEED, TOTAL, names_in

_OWN_NAMES = re.compile(rf"\b({'|'.join([TOTAL, NATURAL, NEED, ATTACK, DEFENCE])})\b")


def readable(formula: int | str | None, in_range: bool = False) -> str:
    """With the referee's own names in the desk's language, and signs as they are printed."""
    text = "" if formula is None else str(formula)
    text = _OWN_NAMES.sub(lambda found: _own_name(found[0], in_range), text)
    # Spaced, so that it can wrap and `min(a+1,6)` doesn't seem to hold a fraction.
    text = re.sub(r"(?<=[\w)!%])([-+*/])", r" \1 ", text).replace(",", ", ")
    return text.replace("-", "−").replace("*", "×")


def span(low: int | str | None, high: int | str | None) -> str:
    gettext, least, most = messages().gettext, readable(low), readable(high)
    if least and most and least != most:
        ends = {"low": readable(low, in_range=True), "high": readable(high, in_range=True)}
        return gettext("%(low)s to %(high)s") % ends
    if least:
        return least if most else gettext("%(low)s or more") % {"low": least}
    return gettext("%(high)s or less") % {"high": most} if most else gettext("any total")


def _own_name(name: str, in_range: bool) -> str:
    pgettext = messages().pgettext
    if name == NEED and in_range:  # «от порога до 12»
        return pgettext("in a formula, as the end of a range", "threshold")
    return {
        TOTAL: pgettext("in a formula", "total"),
        NATURAL: pgettext("in a formula", "natural roll"),
        NEED: pgettext("in a formula", "threshold"),
        ATTACK: pgettext("in a formula", "attack"),
        DEFENCE: pgettext("in a formula", "defence"),
    }[name]


def read_of_target(book: Rulebook, action_name: str) -> list[str]:
    """The target's keys on which a roll depends. Those that it only changes aren't among them."""
    if (action := book.actions.get(action_name)) is None:
        return []
    names = [name for stage in action.stages.values() for name in book.asked_by(stage)]
    names += book.names.behind(name for _, value in action.formulas for name in names_in(value))
    return [key for key in book.keys if book.names.target + key in names]
