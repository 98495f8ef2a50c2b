"""A cell's value, as people write it and spreadsheets rewrite it."""

import re
from fractions import Fraction
from functools import lru_cache

from resolver.game.game import Game
from resolver.game.table import players
from resolver.game.table.columns import LEFT, NICKS, NUMBERS, YEARS, Column
from resolver.game.table.words import TableWords
from resolver.language.phrasing import shorten
from resolver.language.words import fold
from resolver.model.facts import Fact
from resolver.model.messages import Refusal
from resolver.tags.context import LONGEST_NAME
from resolver.tags.orders import read_value

MOONS_IN_YEAR = 12
_ZERO_FRACTION = re.compile(r"^([-−+]?[0-9]+)[.,]0+$")
_EXPONENT = re.compile(r"([0-9])(?:[.,]([0-9]+))?E\+([0-9]{2})", re.IGNORECASE)
_FAILED = re.compile(r"#[A-ZА-Я/0_]{3,12}[!?]|#N/A|#Н/Д|Err:[0-9]{3}|#{3,}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(T.*)?|[0-9]{1,2}([./])[0-9]{1,2}\2[0-9]{2,4}")
_OUT_OF = re.compile(r"([0-9]{1,9}) ?/ ?([0-9]{1,9})")
_MEASURE = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,9})?) ?(?:([^\W\d_]+)\.?(?: \(.*\))?)?")


class Cells:
    def __init__(self, game: Game, words: TableWords) -> None:
        self.game, self.book, self.words = game, game.book, words
        self.thousands = re.escape(self.book.spoken.number_mark("group"))
        self.value = lru_cache(maxsize=1024)(self._value)  # most cells of a long table repeat

    def _value(self, column: Column, cell: str) -> Fact | None:
        """None if the cell says that there is none."""
        key = self.book.keys[column.key]
        if _FAILED.fullmatch(cell):
            raise Refusal("import_failed_formula")
        if _DATE.fullmatch(cell) and key.type != "text":
            raise Refusal("import_date", typed=cell)
        if key.role == "name":
            return self._names(self.words.bare_name(cell), many=False)
        if self._is_empty(column, cell):
            return None
        if key.role == "owner":
            cell = self._owner(column, cell)
        if key.type == "name":
            return self._names(cell, key.many)
        return read_value(
            self.book, column.key, self._number(column, cell) if key.numeric else cell
        )

    def sheet_number(self, cell: str) -> int | None:
        heading = self.book.language.id_headings[0]
        if self.words.is_blank(cell):
            return None
        if not re.fullmatch("[0-9]{1,15}", number := self._plain_number(heading, cell)):
            raise Refusal("bad_value", key=heading, typed=shorten(cell))
        return int(number)

    def _is_empty(self, column: Column, cell: str) -> bool:
        key = self.book.keys[column.key]
        if any(fold(cell) == fold(option) for option in key.options):
            return False
        if key.role == "owner" and cell in self.game.store.accounts.filed_with(cell).values():
            return False
        nobody = key.role == "owner" and self.words.is_one_of("nobody", cell)
        unknown = key.type != "text" and not cell.strip("?")
        return nobody or unknown or self.words.is_blank(cell)

    def _owner(self, column: Column, cell: str) -> str:
        if self.words.is_one_of("links", cell):  # the address was behind the word
            raise Refusal("import_bad_link", typed=cell)
        cell = self._plain_number(column.key, cell)
        return players.owner_in(self.game, cell, column.way == NICKS, column.way == NUMBERS)

    def _names(self, cell: str, many: bool) -> Fact:
        names = (
            [part.strip() for part in re.split("[,;]", cell) if part.strip()] if many else [cell]
        )
        if not all(0 < len(name) <= LONGEST_NAME for name in names):
            raise Refusal("bad_name", longest=LONGEST_NAME)
        return names if many else cell

    def _plain_number(self, key: str, cell: str) -> str:
        """Undo a spreadsheet's 2,000, 30,0 or 3,0E+01. 1,2E+03 has lost digits, and is refused."""
        if re.fullmatch(rf"[-−]?[0-9]{{1,3}}({self.thousands}[0-9]{{3}})+([.,]0+)?", cell):
            cell = re.sub(self.thousands, "", cell)
        if found := _EXPONENT.fullmatch(cell):
            digits, length = found[1] + (found[2] or ""), int(found[3]) + 1
            if len(digits) < length or digits[length:].strip("0"):
                raise Refusal("bad_value", key=key, typed=shorten(cell))
            return digits[:length]
        return _ZERO_FRACTION.sub(r"\1", cell)

    def _number(self, column: Column, cell: str) -> str:
        key, points = self.book.keys[column.key], self.book.fights.hit_points
        most = points.max if points and column.way == LEFT else self.book.highest(key)
        cell = self._plain_number(column.key, cell)
        if (part := _OUT_OF.fullmatch(cell)) and (int(part[2]) == most or key.role == "health"):
            cell = part[1]
        measure = _MEASURE.fullmatch(cell)
        unit = fold(measure[2] or "") if measure else ""
        if column.way == LEFT:
            if not (cell.isdecimal() and measure and int(cell) <= most):
                raise Refusal("import_bad_points", typed=shorten(cell), most=most)
            return str(most - int(cell))
        if measure and column.way == YEARS and _shortens(unit, self.words.words("years")):
            moons = Fraction(measure[1].replace(",", ".")) * MOONS_IN_YEAR
            return str(round(moons))
        if measure and unit and _shortens(unit, set(map(fold, key.units))):
            return measure[1]
        if key.role == "age" and key.units and self.words.mentions("years", cell):
            raise Refusal("import_years", typed=shorten(cell), key=column.key)
        return cell


def _shortens(typed: str, units: set[str]) -> bool:
    return any(unit.startswith(typed) for unit in units)
