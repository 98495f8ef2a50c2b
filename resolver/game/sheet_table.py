"""All the sheets as one table: export, and an import that applies whole or not at all."""

import hashlib
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from resolver.game import adoption, promotions, sheets
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.game.orders import Sender, audit
from resolver.game.spreadsheet import csv_lines
from resolver.game.table.cells import Cells
from resolver.game.table.columns import NEW, Columns
from resolver.game.table.layout import Layout, Row, merit, read_layout
from resolver.game.table.questions import Answers, Question, Questions
from resolver.game.table.rows import CAT, SKIP, CatRow, Rows
from resolver.game.table.source import tabs_of
from resolver.game.table.tabs import READ, chosen_tabs
from resolver.game.table.words import ID, OTHER, TableWords
from resolver.language.phrasing import shorten, show
from resolver.language.words import same, split
from resolver.model.cats import Sheet
from resolver.model.facts import Fact
from resolver.model.messages import Joined, Message, Refusal, Text

REVIVE, ANEW = "revive", "new"  # what the row of an archived cat may do, beside being skipped

Progress = Callable[[list[CatRow]], Iterable[CatRow]]  # passes the rows on, and counts them


@dataclass
class Change:
    cat: str
    new: bool
    fields: dict[str, tuple[str, str]]  # before and after
    number: int | None = None  # of its sheet
    revived: bool = False
    undoes: list[str] = field(default_factory=list)  # keys that play has moved since the table


@dataclass
class Import:
    """All of it is worded, but for the questions."""

    changes: list[Change] = field(default_factory=list)
    unchanged: int = 0
    skipped: list[tuple[str, str]] = field(default_factory=list)  # a row or a tab, and why
    questions: list[Question] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # of the questions that must be answered
    warnings: list[str] = field(default_factory=list)
    edits: list[sheets.Edit] = field(default_factory=list)  # one for each change
    said: list[str] = field(default_factory=list)  # what else came of applying it

    @property
    def faults(self) -> list[str]:
        """All that keeps it from being applied."""
        return self.doubts + self.mistakes

    @property
    def new(self) -> int:
        return sum(change.new for change in self.changes)

    @property
    def ignored(self) -> list[str]:
        """The columns that are left out."""
        return [q.about for q in self.questions if q.kind == "column" and q.chosen == OTHER]

    @property
    def fingerprint(self) -> str:
        """It differs if the same file would now change something else."""
        return hashlib.sha256(repr(self.changes).encode()).hexdigest()[:16]


def export(game: Game) -> Iterator[str]:
    rows = ([s.id, *sheets.fields(game, s).values()] for s in game.store.sheets.all())
    headings = [game.book.language.id_headings[0], *sheets.sheet_keys(game)]
    return csv_lines(game.book.spoken, headings, rows)


def plan_import(
    game: Game, raw: bytes, progress: Progress = iter, answers: Answers | None = None
) -> Import:
    """What a table would change. An empty cell clears; a missing column keeps."""
    importer = _Importer(game, Questions(answers or {}))
    report = importer.report
    try:
        importer.run(raw, progress)
    except Refusal as refusal:
        report.mistakes.append(game.book.word(refusal.message))
    report.questions = list(importer.questions.asked.values())
    report.doubts = [game.book.word(q.doubt) for q in report.questions if q.chosen is None]
    return report


def apply_import(game: Game, planned: Import, sender: Sender) -> None:
    """Call it in the transaction that made the plan, and only if that has no faults."""
    for edit in planned.edits:
        said = sheets.save(game, edit)
        promotions.review(game, edit.new.cat, time.time())
        planned.said += map(game.book.word, said)
        answer = Joined([sheets.describe_fields(game, edit.new), *said])
        audit(game, sender, "import", "", answer, edit.new.cat)


def in_words(game: Game, change: Change) -> dict[str, tuple[str, str]]:
    """A change's fields as a GM reads them: players by name, and no new cat's lack of damage."""

    def named(key: str, text: str) -> str:
        is_id = key == game.book.key_for("owner") and re.fullmatch("[0-9]+", text)
        return game.player(int(text)) if is_id else text

    return {
        key: (named(key, was), named(key, now))
        for key, (was, now) in change.fields.items()
        if (key, was, now) != (game.book.key_for("damage"), "", "0")
    }


def _as_key(name: str) -> object:
    return split(name) or name


class _Importer:
    def __init__(self, game: Game, questions: Questions) -> None:
        self.game, self.book, self.questions = game, game.book, questions
        self.report = Import()
        self.words = TableWords(self.book, sheets.sheet_keys(game))
        self.cells, self.name_key = Cells(game, self.words), self.words.name_key
        self.clans = list(game.store.clans.names().values())  # with those that the table founds
        self.names: set[tuple[str, ...]] = set()  # all in the table
        self.rows_of: dict[object, tuple[Layout, int]] = {}  # by a sheet's id, or a new one's name

    def run(self, raw: bytes, progress: Progress) -> None:
        cats = self._shown(list(self._cats(raw)))
        self.names = {split(self.words.bare_name(cat.name)) for cat in cats}
        for cat in progress(cats):
            if cat.row.overflows:
                self._fault(cat, "import_extra_cells")
            else:
                self._row(cat)
        if not (cats or self.report.skipped):
            self.report.warnings.append(self.book.say("import_empty"))
        for key in self.words.keys:
            if undone := [change.cat for change in self.report.changes if key in change.undoes]:
                names = shorten(", ".join(undone), 120)
                self.report.warnings.append(self.book.say("import_undoes", key=key, cats=names))

    def _cats(self, raw: bytes) -> Iterator[CatRow]:
        game, words, questions = self.game, self.words, self.questions
        tabs = tabs_of(raw, self.book.spoken.style["encoding"], partial(merit, words))
        chosen, left_out = chosen_tabs(game, words, questions, tabs)
        for name, why in left_out:
            self.report.skipped.append((self.book.say("import_tab", tab=name), self.book.say(why)))
        meanings = Columns(game, words, questions)
        for tab, implied in chosen:
            layout = read_layout(words, tab, named=len(chosen) > 1)
            rows = Rows(game, words, questions, layout, self._skip, list(self.clans), implied)
            rows.titles()
            for block in layout.blocks:
                columns = meanings.of(layout, block)
                if all(column.key != self.name_key for column in columns):
                    raise Refusal(layout.on_tab(Message("import_no_name", key=self.name_key)))
                yield from rows.cats(block, columns)

    def _shown(self, cats: list[CatRow]) -> list[CatRow]:
        """A hidden cat may have left the game, or only be outside a filter."""
        if not (hidden := [cat for cat in cats if cat.row.hidden]):
            return cats
        names = shorten(", ".join(cat.name for cat in hidden), 120)
        options: dict[str, Text] = {way: Message(f"import_hidden_{way}") for way in (READ, SKIP)}
        doubt = Message("import_doubt_hidden_cats", cats=names)
        if self.questions.ask(Question("hidden", "", options, None, doubt)) == READ:
            return cats
        for cat in hidden:
            self._skip(cat.rows.layout, cat.row, cat.name, Message("import_skip_hidden_cat"))
        return [cat for cat in cats if not cat.row.hidden]

    def _skip(self, layout: Layout, row: Row, label: str, why: Text) -> None:
        place = layout.on_tab(layout.at("import_place", row.number, label=shorten(label)))
        self.report.skipped.append((self.book.word(place), self.book.word(why)))

    def _fault(self, cat: CatRow, text: str, **blanks: Text) -> None:
        layout = cat.rows.layout
        fault = layout.on_tab(layout.at(text, cat.row.number, **blanks))
        self.report.mistakes.append(self.book.word(fault))
        cat.rows.ask(cat.name, CAT)  # it may be no cat's row at all

    def _row(self, cat: CatRow) -> None:
        values: dict[str, Fact | None] = dict(cat.implied)
        headings, numbered = {column.key: column.heading for column, _ in cat.cells}, None
        # The number comes first: a name that its sheet already has stands, however odd it is.
        for column, cell in sorted(cat.cells, key=lambda pair: pair[0].key != ID):
            with self._faults_in(cat, column.heading):
                if column.key == ID:
                    numbered = self.game.store.sheets.get(self.cells.sheet_number(cell))
                elif cell and numbered and self._is_own(numbered, column.key, cell):
                    values[column.key] = cell
                elif cell or column.key not in values:
                    values[column.key] = self.cells.value(column, cell)
        if self.name_key in values:
            with self._faults_in(cat, headings[ID if numbered else self.name_key]):
                self._plan(cat, self._sheet(numbered, values), values)

    def _is_own(self, sheet: Sheet, key: str, cell: str) -> bool:
        own = {
            "name": sheet.name,
            "clan": sheet.clan,
            "owner": sheets.as_nick(self.game, sheet.owner_name),
        }
        return cell == own.get(self.book.keys[key].role or "")

    @contextmanager
    def _faults_in(self, cat: CatRow, heading: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._fault(cat, "import_fault", column=shorten(heading), problem=refusal.message)

    def _sheet(self, numbered: Sheet | None, values: dict[str, Fact | None]) -> Sheet:
        """By its number; else by its name, as it was before this import."""
        name = str(values[self.name_key])
        if numbered and not self._related(numbered, name):
            raise Refusal("import_other_cat", number=str(numbered.id), cat=numbered.name)
        return numbered or self._by_name(name, values) or Sheet(name)

    def _by_name(self, name: str, values: dict[str, Fact | None]) -> Sheet | None:
        found = sheets.find_sheet(self.game, name, values.get(self.book.key_for("owner")))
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

    def _from_archive(self, cat: CatRow) -> str | None:
        options: dict[str, Text] = {
            way: Message(f"import_archived_{way}") for way in (SKIP, REVIVE, ANEW)
        }
        return self.questions.ask(Question("row", shorten(cat.name), options, SKIP))

    def _plan(self, cat: CatRow, old: Sheet, values: dict[str, Fact | None]) -> None:
        name, layout = str(values[self.name_key]), cat.rows.layout
        if old.archived and (way := self._from_archive(cat)) != REVIVE:
            if way != ANEW:
                return self._skip(layout, cat.row, cat.name, Message("import_skip_archived"))
            old, values[self.name_key] = Sheet(name), name
        if earlier := self.rows_of.get(old.id or _as_key(old.name)):
            there, row = earlier
            said = there.at("import_repeated", row, cat=name)
            raise Refusal(said if there is layout else there.on_tab(said))
        self.rows_of[old.id or _as_key(old.name)] = layout, cat.row.number
        if old.id:
            for column, _ in cat.cells:
                if column.way == NEW:
                    values.pop(column.key, None)
        given = {key: fact for key, fact in values.items() if fact is not None}
        cleared = [key for key in values if key not in given]
        edit = sheets.edit(self.game, replace(old, archived=False), given, cleared, self.clans)
        if edit.new.clan and edit.new.clan not in self.clans:
            self.clans.insert(0, edit.new.clan)
        return self._note(old, edit)

    def _note(self, old: Sheet, edit: sheets.Edit) -> None:
        before = sheets.fields(self.game, old) if old.id else {}
        after = sheets.fields(self.game, edit.new, edit)
        played = self._played(old, edit)
        before |= {key: text for key, text in played.items() if text != after[key]}
        changed = {
            key: (before.get(key, ""), text)
            for key, text in after.items()
            if before.get(key, "") != text
        }
        if not (changed or old.archived):
            self.report.unchanged += 1
            return
        undoes = [key for key, (was, now) in changed.items() if self._undoes(key, was, now, played)]
        change = Change(edit.new.name, not old.id, changed, old.id, old.archived, undoes)
        self.report.changes.append(change)
        self.report.edits.append(edit)

    def _played(self, old: Sheet, edit: sheets.Edit) -> dict[str, str]:
        """What play has made of the values that the edit sets.

        A sheet takes over what its player did without one, so even a new one may undo something.
        """
        game, played = self.game, dict[str, str]()
        if edit.damage is None and not edit.kept:
            return {}
        whose = [*adoption.unadopted(game, edit.new), *([old.cat] if old.id else [])]
        for cat in whose:
            own = Holdings(game, cat, time.time())
            moved = (key for key in edit.kept if key in own.changed and key in own.kept)
            played |= {key: show(own.kept[key]) for key in moved}
        if edit.damage is not None and whose and (damage := game.damage(*whose[::-1])):
            played[self.book.key_for("damage")] = str(damage)
        return {key: text for key, text in played.items() if key in self.words.keys}

    def _undoes(self, key: str, was: str, now: str, played: dict[str, str]) -> bool:
        is_age = self.book.keys[key].role == "age" and was.isdecimal() and now.isdecimal()
        return key in played or (is_age and int(now) < int(was))
