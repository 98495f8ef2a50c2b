"""All the sheets as one table: export, and an import that applies whole or not at all."""

import csv
import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from resolver.files import decode
from resolver.game import sheets
from resolver.game.game import Game
from resolver.game.orders import Sender, audit
from resolver.game.spreadsheet import csv_lines, read_rows
from resolver.language.phrasing import shorten
from resolver.language.words import clean, fold, same, split
from resolver.model.cats import Sheet
from resolver.model.facts import Fact
from resolver.model.messages import Joined, Refusal
from resolver.tags.context import LONGEST_NAME
from resolver.tags.orders import read_value
from resolver.tags.vocabulary import near

ID = "id"
MOST_ROWS = 5000
ROWS_BEFORE_HEADINGS = 20
_ZERO_FRACTION = re.compile(r"(?<=\d)[.,]0+$")
_EXPONENT = re.compile(r"([0-9])(?:[.,]([0-9]+))?E\+([0-9]{2})", re.IGNORECASE)

Progress = Callable[[list[list[str]]], Iterable[list[str]]]  # passes the rows on, and counts them


@dataclass
class Change:
    cat: str
    new: bool
    fields: dict[str, tuple[str, str]]  # before and after


@dataclass
class Import:
    changes: list[Change] = field(default_factory=list)
    unchanged: int = 0
    ignored: list[str] = field(default_factory=list)  # headings that are no key of a sheet
    faults: list[str] = field(default_factory=list)
    edits: list[sheets.Edit] = field(default_factory=list)  # one for each change
    said: list[str] = field(default_factory=list)  # what else came of applying it

    @property
    def fingerprint(self) -> str:
        """It differs if the same file would now change something else."""
        return hashlib.sha256(repr(self.changes).encode()).hexdigest()[:16]


def export(game: Game) -> Iterator[str]:
    rows = ([s.id, *sheets.fields(game, s).values()] for s in game.store.sheets.all())
    headings = [game.book.language.id_headings[0], *sheets.sheet_keys(game)]
    return csv_lines(game.book.spoken, headings, rows)


def plan_import(game: Game, raw: bytes, progress: Progress = iter) -> Import:
    """What a table would change. An empty cell clears; a missing column keeps."""
    importer = _Importer(game)
    try:
        importer.run(raw, progress)
    except Refusal as refusal:
        importer.report.faults.append(game.book.word(refusal.message))
    return importer.report


def apply_import(game: Game, planned: Import, sender: Sender) -> None:
    """Call it in the transaction that made the plan, and only if that has no faults."""
    for edit in planned.edits:
        said = sheets.save(game, edit)
        planned.said += map(game.book.word, said)
        answer = Joined([sheets.describe_fields(game, edit.new), *said])
        audit(game, sender, "import", "", answer, edit.new.cat)


def _as_key(name: str) -> object:
    return split(name) or name


def _ungrouped(cell: str, mark: str) -> str:
    """Where a comma groups thousands, 2,000 isn't a 2 with a fraction."""
    grouped = re.fullmatch(rf"[-−]?[0-9]{{1,3}}({re.escape(mark)}[0-9]{{3}})+([.,]0+)?", cell)
    return cell.replace(mark, "") if grouped else cell


def _plain_number(key: str, cell: str) -> str:
    """Undo a spreadsheet's 30,0 or 3,0E+01. In 1,2E+03 digits are lost, so that is refused."""
    if found := _EXPONENT.fullmatch(cell):
        digits, length = found[1] + (found[2] or ""), int(found[3]) + 1
        if len(digits) < length or digits[length:].strip("0"):
            raise Refusal("bad_value", key=key, typed=shorten(cell))
        return digits[:length]
    return _ZERO_FRACTION.sub("", cell)


class _Importer:
    def __init__(self, game: Game) -> None:
        self.game, self.book = game, game.book
        self.report = Import()
        self.thousands = self.book.spoken.number_mark("group")
        self.name_key = self.book.key_for("name")
        self.headings = {fold(word): ID for word in self.book.language.id_headings} | {
            fold(word): name
            for name in sheets.sheet_keys(game)
            for word in (name, *self.book.keys[name].words, *self.book.keys[name].headings)
        }
        self.clans = list(game.store.clans.names().values())  # with those that the table founds
        self.names: set[tuple[str, ...]] = set()  # all in the table
        self.rows_of: dict[object, int] = {}  # by a sheet's id, or a new one's name

    def run(self, raw: bytes, progress: Progress) -> None:
        if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise Refusal("import_not_csv")
        rows, at = self._table(clean(decode(raw, self.book.spoken.style["encoding"])))
        if len(rows) > MOST_ROWS + at and any(map(any, rows[MOST_ROWS + at + 1 :])):
            raise Refusal("import_too_long", limit=MOST_ROWS)
        headings, keys = rows[at], [self._key(heading) for heading in rows[at]]
        self._check_headings(at + 1, headings, keys)
        column = keys.index(self.name_key)
        self.names = {split(row[column]) for row in rows[at + 1 :] if column < len(row)}
        for number, row in enumerate(progress(rows[at + 1 :]), at + 2):
            if row == headings or self._holds_no_cat(row):
                continue
            if any(cell for n, cell in enumerate(row) if n >= len(headings)):
                self.report.faults.append(self.book.say("import_extra_cells", row=number))
            else:
                cells = {key: cell for key, cell in zip(keys, row, strict=False) if key}
                if any(cells.values()):  # a row that is only numbered has no cat yet
                    self._row(number, cells, dict(zip(keys, headings, strict=True)))

    def _holds_no_cat(self, row: list[str]) -> bool:
        """An empty row, a rule of dashes, or a spreadsheet's totals."""
        first = next(filter(None, map(split, row)), None)
        return first is None or first in map(split, self.book.language.totals)

    def _table(self, text: str) -> tuple[list[list[str]], int]:
        """The rows, and which holds the headings: the separator is the one that shows the most."""
        found = []
        for delimiter in ";,\t|":
            with suppress(csv.Error):
                rows = read_rows(text, delimiter)
                for at, row in enumerate(rows[:ROWS_BEFORE_HEADINGS]):
                    keys = set(map(self._key, row)) - {None}
                    if self.name_key in keys:
                        found.append((len(keys), -at, rows))
        if not found:
            raise Refusal("import_no_headings", key=self.name_key)
        _, at, rows = max(found, key=lambda candidate: candidate[:2])
        return rows, -at

    def _key(self, heading: str) -> str | None:
        word = fold(re.split(r"[(,:]", heading)[0].strip(" *.").replace("_", " "))
        return self.headings.get(word)

    def _check_headings(self, row: int, headings: list[str], keys: list[str | None]) -> None:
        for heading, key in zip(headings, keys, strict=True):
            if key and keys.count(key) > 1:
                raise Refusal("import_twice", row=row, column=key)
            # A short word is one letter from too many others: «ранг» is not «раны».
            meant = None if key or len(heading) < 5 else near(heading, sheets.sheet_keys(self.game))
            if meant and meant not in keys:
                raise Refusal("import_misspelt", row=row, column=heading, meant=meant)
            if heading and not key:
                self.report.ignored.append(shorten(heading))

    def _fault(self, row: int, column: str, refusal: Refusal) -> None:
        fault = self.book.say(
            "import_fault", row=row, column=column, problem=self.book.word(refusal.message)
        )
        self.report.faults.append(fault)

    def _row(self, row: int, cells: dict[str, str], headings: dict[str | None, str]) -> None:
        values: dict[str, Fact] = {}
        cells = {key: "" if cell in "-—–" else cell for key, cell in cells.items()}
        number = _ZERO_FRACTION.sub("", _ungrouped(cells.pop(ID, ""), self.thousands))
        for key, cell in cells.items():
            try:
                if cell or key == self.name_key:
                    values[key] = self._value(key, cell)
            except Refusal as refusal:
                self._fault(row, headings[key], refusal)
        try:
            if self.name_key not in cells:
                raise Refusal("bad_name", longest=LONGEST_NAME)
            if self.name_key in values:
                old = self._sheet(number, values)
                self._plan(row, old, values, [key for key, cell in cells.items() if not cell])
        except Refusal as refusal:
            self._fault(row, headings[ID if number else self.name_key], refusal)

    def _value(self, name: str, cell: str) -> Fact:
        key = self.book.keys[name]
        if key.numeric or key.role == "owner":
            cell = _plain_number(name, _ungrouped(cell, self.thousands))
        if key.type != "name":
            return read_value(self.book, name, cell)
        names = (
            [part.strip() for part in re.split("[,;]", cell) if part.strip()]
            if key.many
            else [cell]
        )
        if not all(0 < len(part) <= LONGEST_NAME for part in names):
            raise Refusal("bad_name", longest=LONGEST_NAME)
        return names if key.many else cell

    def _sheet(self, number: str, values: dict[str, Fact]) -> Sheet:
        """By its number; else by its name, as it was before this import or in an earlier row."""
        name = str(values[self.name_key])
        found = (
            self.game.store.sheets.get(int(number)) if re.fullmatch("[0-9]{1,15}", number) else None
        )
        if number and not number.isdecimal():
            raise Refusal("bad_value", key=self.book.language.id_headings[0], typed=shorten(number))
        if found and not self._related(found, name):
            raise Refusal("import_other_cat", number=number, cat=found.name)
        found = found or self._by_name(name, values)
        if row := self.rows_of.get(found.id if found else _as_key(name)):
            raise Refusal("import_repeated", cat=name, row=row)
        return found or Sheet(name)

    def _by_name(self, name: str, values: dict[str, Fact]) -> Sheet | None:
        owner = values.get(self.book.key_for("owner"))
        found = sheets.find_sheet(self.game, name, owner)
        if found and not same(found.name, name):  # its former name
            if split(found.name) in self.names:
                return None
            values[self.name_key] = found.name  # an old table doesn't undo a renaming
        return found

    def _related(self, sheet: Sheet, name: str) -> bool:
        """A row may rename its sheet, but not to another sheet's name."""
        namesakes = [
            other for other in self.game.store.sheets.filed_with(name) if same(other.name, name)
        ]
        return not namesakes or sheet in namesakes

    def _plan(self, row: int, old: Sheet, values: dict[str, Fact], cleared: list[str]) -> None:
        before = sheets.fields(self.game, old) if old.id else {}
        edit = sheets.edit(self.game, old, values, cleared, self.clans)
        self.rows_of[old.id or _as_key(old.name)] = row
        if edit.new.clan and edit.new.clan not in self.clans:
            self.clans.insert(0, edit.new.clan)
        after = sheets.fields(self.game, edit.new, edit)
        changed = {
            key: (before.get(key, ""), text)
            for key, text in after.items()
            if before.get(key, "") != text
        }
        if not changed:
            self.report.unchanged += 1
            return
        self.report.changes.append(Change(edit.new.name, old.id is None, changed))
        self.report.edits.append(edit)
