"""Whose a sheet is, by a cell that holds a nick, an account's number or a link to a profile."""

import re

from resolver.game import sheets
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.model.messages import Refusal

_LINK = re.compile(r"https?://|www\.|\.php\b|\b[a-z0-9-]+\.[a-z]{2,}/", re.IGNORECASE)
_PROFILE = re.compile(
    r"""(?: (?<!facebook\.com/)\bprofile\.php\?(?:\S*&)?id=
          | \b(?:viewprofile|action=profile)\S*?[&;]u(?:id)?=
          | /u | /profile/
        ) ([0-9]{1,15}) (?![\w-])""",
    re.IGNORECASE | re.VERBOSE,
)
_WITH_ID = re.compile(r".+ \(id:? ?([0-9]{1,15})\)", re.IGNORECASE)  # as the bot writes a player


def in_doubt(game: Game, cells: list[str]) -> str | None:
    """Digits among nicks that no account seen so far explains. Nicks aren't as short as «7»."""
    numbers = [cell for cell in cells if re.fullmatch("[1-9][0-9]{0,14}", cell)]
    nicks = [cell for cell in cells if not (cell[0].isdecimal() or _LINK.search(cell))]
    if 2 * len(nicks) < len(numbers):
        return None
    return next((cell for cell in numbers if len(cell) > 2 and not any(_seen(game, cell))), None)


def _seen(game: Game, digits: str) -> tuple[str, int | None]:
    """The name of the account with that number, and the number of the account with that name."""
    named = (n for n, name in game.store.accounts.filed_with(digits).items() if name == digits)
    return game.store.accounts.name(int(digits)), next(named, None)


def owner_in(game: Game, cell: str, nicks: bool, numbers: bool) -> str:
    """As a sheet's `owner` takes it. The flags say what the column's digits are known to be."""
    if found := _PROFILE.search(cell) or _WITH_ID.fullmatch(cell):
        return found[1]
    if _LINK.search(cell):
        raise Refusal("import_bad_link", typed=shorten(cell))
    digits = cell.removeprefix("@")
    if numbers or not re.fullmatch("[0-9]{1,15}", digits):
        return cell
    name, number = _seen(game, digits)
    if not nicks and name and number not in (None, int(digits)):
        raise Refusal("import_two_players", typed=digits, name=name)
    return sheets.as_nick(game, digits) if nicks or number or re.match("0.", digits) else cell
