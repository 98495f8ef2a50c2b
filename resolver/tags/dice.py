"""Puts the notation of a plain dice tag into its request, or refuses it."""

import re
from dataclasses import replace

from resolver.dice import limits
from resolver.dice.errors import NotationError
from resolver.dice.nodes import groups
from resolver.dice.notation import Notation
from resolver.model.messages import Refusal
from resolver.model.requests import Request
from resolver.rulebook.book import Rulebook

LARGEST_PLAIN_BONUS = 1000
USUAL_DICE = "2d6"

_SIGN = r"[-+‐‑‒–—―−]"
_BONUS_FIRST = re.compile(rf"^(?:{_SIGN} ?[0-9]+ )+(?=[0-9]+ ?[dдкk])", re.I)


def set_dice(book: Rulebook, request: Request, notation: str) -> None:
    """With no dice written, the usual ones are meant: ``, `+1`. A lone `20` is a d20."""
    try:
        dice, bonus = _completed(" ".join(notation.split())).split()
        Notation.parse(str(dice))  # it is stored so, and may have gained a pair of brackets
        limits.check(dice, book.limits.dice, book.limits.sides)
    except NotationError as error:
        error.message.blanks |= {"dice": book.limits.dice, "sides": book.limits.sides}
        raise Refusal(error.message) from None
    if abs(bonus) > LARGEST_PLAIN_BONUS:
        raise Refusal("bad_plain_bonus", limit=LARGEST_PLAIN_BONUS)
    request.dice, request.bonus, request.repeat = str(replace(dice, repeat=1)), bonus, dice.repeat


def _completed(text: str) -> Notation:
    if re.fullmatch("[0-9]+", text):
        return Notation.parse(f"d{text}")
    notation = Notation.parse(_BONUS_FIRST.sub(r"\g<0>+", text) or USUAL_DICE)
    if re.match(_SIGN, text) and not groups(notation.root):
        return Notation.parse(USUAL_DICE + text)
    return notation
