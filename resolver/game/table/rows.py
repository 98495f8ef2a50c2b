"""Which rows are cats, and what the labels between them say of the cats below."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from resolver.game import clans
from resolver.game.game import Game
from resolver.game.table.columns import DOWN, Column
from resolver.game.table.layout import Block, Layout, Row
from resolver.game.table.questions import Question, Questions
from resolver.game.table.words import ID, TableWords
from resolver.language.phrasing import shorten
from resolver.language.words import fits, same, split
from resolver.model.messages import Message, Text

# What a row may be taken for.
CAT, SKIP, GROUP, SECTION = "sheet", "skip", "group", "section"
_DITTO = re.compile(r'[-—– ]*(//|["»〃]|\'\')[-—– ]*')
_RULE = re.compile(r"[-=_—–*~.:|+#` ]*")  # a line drawn between the rows, or a chat's fence
_TRIMMED = re.compile(r"^\W+|\s*\(\d+[^)]*\)\W*$|\W+$")

Skip = Callable[[Layout, Row, str, Text], None]  # told of a row, its first words and the reason


@dataclass
class CatRow:
    rows: "Rows"  # that it is one of
    row: Row
    name: str
    cells: list[tuple[Column, str]]
    implied: dict[str, str]  # by the labels above it, for the keys that it has no value for


@dataclass
class _Verdict:
    taken_for: str | None  # None if only the GM can tell
    why: str = "import_skip_label"


@dataclass
class Rows:
    """Reads one tab from the top."""

    game: Game
    words: TableWords
    questions: Questions
    layout: Layout
    skip: Skip
    clans: list[str]  # all known so far
    implied: dict[str, str] = field(default_factory=dict)
    left_out: str = ""  # the label of a section that is skipped whole
    groups: set[str] = field(default_factory=set)  # that labels have named

    def ask(self, label: str, default: str | None, doubt: Text = "") -> str | None:
        clan = self.game.book.key_for("clan")
        options: dict[str, Text] = {
            way: Message(f"import_row_{way}", key=clan) for way in (CAT, SKIP, GROUP, SECTION)
        }
        return self.questions.ask(Question("row", shorten(label), options, default, doubt))

    def titles(self) -> None:
        """Of all that is above the headings, only a clan's name says anything."""
        for row in self.layout.above:
            first, *others = dict.fromkeys(filter(None, row.cells))
            if not others and self.clan_in(first):
                self._label(row, first, _Verdict(GROUP))
            else:
                self.skip(self.layout, row, first, Message("import_skip_above"))

    def cats(self, block: Block, columns: list[Column]) -> Iterator[CatRow]:
        book = self.game.book
        name = next(column.index for column in columns if column.key == self.words.name_key)
        clan = next((c.index for c in columns if c.key == book.key_for("clan")), None)
        values = [column.index for column in columns if column.index not in (name, clan)]
        status = [
            n for n, text in enumerate(block.headings) if self.words.is_one_of("status", text)
        ]
        self._fill_down(block, columns)
        doubts = _Doubts(self.words, block, name, values)
        if clan is not None:
            own = {row.cells[clan] for row in block.rows if row.cells[name] != row.cells[clan]}
            self.clans = list(dict.fromkeys([*self.clans, *sorted(own - {""})]))
        for above, row in zip([None, *block.rows], block.rows, strict=False):
            label = row.cells[name] or next(filter(None, row.cells), "")
            cells = [(column, row.cells[column.index]) for column in columns]
            if _RULE.fullmatch("".join(row.cells)):
                continue
            adds = not above or any(text not in ("", above.cells[c.index]) for c, text in cells)
            if name in row.lengthened and not adds:
                continue  # a cat that takes two rows
            numbered = any(column.key == ID and text.isdecimal() for column, text in cells)
            verdict = None if numbered else self._judge(row, label, name, clan, doubts)
            if verdict and not self._label(row, label, verdict):
                continue
            gone = self.left_out or next(
                (row.cells[n] for n in status if self.words.is_label("gone", row.cells[n])), ""
            )
            if self.questions.given("row", shorten(label)) in (SKIP, GROUP, SECTION):
                self._label(row, label, _Verdict(CAT))
            elif gone and (self.left_out or self.ask(label, SKIP) != CAT):
                self.skip(self.layout, row, label, Message("import_skip_gone", label=shorten(gone)))
            else:
                yield CatRow(self, row, label, cells, dict(self.implied))

    def _fill_down(self, block: Block, columns: list[Column]) -> None:
        for column in columns:
            above = ""
            for row in block.rows:
                cell = row.cells[column.index]
                if _DITTO.fullmatch(cell) or (column.way == DOWN and not cell):
                    row.cells[column.index] = above
                elif len({*row.cells} - {""}) > 1 or column.way == DOWN:
                    above = cell

    def _judge(
        self, row: Row, label: str, name: int, clan: int | None, doubts: "_Doubts"
    ) -> _Verdict | None:
        """None for a row that is plainly a cat's."""
        words, written = self.words, row.cells[name]
        if words.is_total(label if any(map(str.isalpha, label)) else next(filter(None, row.cells))):
            return _Verdict(SKIP, "import_skip_total")
        alone, bare = len({*row.cells} - {""}) == 1, doubts.is_bare(row)
        if words.is_blank(written) or words.is_one_of("nobody", written):
            if bare and not written and clan is None and self.clan_in(label):
                return _Verdict(GROUP)  # with a note beside it, or none
            if bare and (written or not alone or label.isdecimal()):
                return _Verdict(SKIP, "import_skip_nameless")
            if not (alone and any(map(str.isalpha, label))) or (not bare and doubts.first(row)):
                return None  # and its missing name is a fault
        elif not bare:
            counts = doubts.is_count(row) or clan_in(self.game, words, written, [])
            return _Verdict(None) if counts and not self._exists(label) else None
        if self._rank_in(label) or words.is_label("ranks", label):
            return _Verdict(SKIP)
        if written and self._exists(label):
            return None
        if words.is_label("gone", label):
            return _Verdict(SECTION)
        if words.is_label("clanless", label):
            return _Verdict(SKIP)
        if self.clan_in(label) or (not written and clan is not None and row.cells[clan]):
            return _Verdict(GROUP)
        if re.search(r"[:—–] ?\d+$", label):
            return _Verdict(SKIP, "import_skip_total")
        if not written or row.widened or doubts.looks_like_label(row):
            return _Verdict(None)
        return _Verdict(CAT) if doubts.mostly_filled else None

    def _exists(self, name: str) -> bool:
        return any(same(name, sheet.name) for sheet in self.game.store.sheets.filed_with(name))

    def _label(self, row: Row, label: str, verdict: _Verdict) -> bool:
        """Take in what a label says. Returns whether the row is a cat's after all."""
        doubt = self.layout.at("import_doubt_row", row.number, label=shorten(label))
        taken_for, why = verdict.taken_for, Message(verdict.why)
        if verdict.why != "import_skip_nameless":
            taken_for = self.ask(label, taken_for, self.layout.on_tab(doubt))
        if taken_for != verdict.taken_for:
            why = Message("import_skip_told")
        clan_key = self.game.book.key_for("clan")
        if taken_for in (CAT, None):
            return taken_for == CAT
        if taken_for == SECTION:
            self.left_out = label
        elif taken_for == GROUP:
            clan = self.clan_in(label) or as_name(label)
            if clan not in self.groups:  # an archive may list the same clans again
                self.left_out = ""
            self.groups.add(clan)
            self.implied = {clan_key: clan}
            why = Message("import_skip_implies", key=clan_key, value=clan)
        elif self.words.is_label("clanless", label):
            self.implied, self.left_out = {}, ""
        elif rank := self._rank_in(label):
            self.implied[rank[0]] = rank[1]
            why = Message("import_skip_implies", key=rank[0], value=rank[1])
        elif self.words.is_label("ranks", label):  # a rank that the rules lack ends the one before
            self.implied = {k: v for k, v in self.implied.items() if k == clan_key}
        self.skip(self.layout, row, label, why)
        return False

    def _rank_in(self, label: str) -> tuple[str, str] | None:
        """The key and the option of a rank that the rules have: «Воители» for «ранг: воитель»."""
        if not (self.words.is_label("ranks", label) or self.words.has_label_ending(label)):
            return None
        keys = self.game.book.keys
        return next(
            (
                (key, option)
                for key in self.words.keys
                if not keys[key].many
                for option, about in keys[key].options.items()
                if any(fits(as_name(label), word) for word in (option, *about.words))
            ),
            None,
        )

    def clan_in(self, label: str) -> str | None:
        return clan_in(self.game, self.words, label, self.clans)


def as_name(label: str) -> str:
    """«— ГРОЗОВОЕ ПЛЕМЯ (12) —» as «Грозовое Племя»."""
    name = _TRIMMED.sub("", shorten(label, 200))
    return name.title() if name.isupper() else name


def clan_in(game: Game, words: TableWords, label: str, known: list[str]) -> str | None:
    """The clan that a label names: a known one, or one that is called a clan."""
    book, name = game.book, as_name(label)
    if known and (found := clans.among(game, name, known)):
        return found
    key = book.key_for("clan")
    called = "|".join(map(re.escape, (key, *book.keys[key].words)))
    if found_after := re.fullmatch(f"(?:{called}): (.+)", name, re.IGNORECASE):
        return found_after[1]
    core = book.bare_clan(name)
    named = core != name and re.search(rf"^(?:{called})\b|(?:{called})$", name, re.IGNORECASE)
    plain = len(split(core)) <= 2 and not words.words("ranks", "counted") & set(split(core))
    return name if named and plain else None


class _Doubts:
    """What sets a row apart from its neighbours."""

    def __init__(self, words: TableWords, block: Block, name: int, values: list[int]) -> None:
        self.words, self.name, self.values = words, name, values
        self.names = Counter(row.cells[name] for row in block.rows)
        bare = [row.cells[name] for row in block.rows if self.is_bare(row)]
        unexplained = sum(not (words.is_total(t) or words.is_label("ranks", t)) for t in bare)
        self.mostly_filled = len(block.rows) - len(bare) >= max(unexplained, 1)
        self.gaps_are_rare = 2 * sum(row.after_gap for row in block.rows) < len(block.rows)
        self.capitals = 2 * sum(name.isupper() for name in self.names) > len(self.names)
        self.noted = 2 * sum(len({*row.cells} - {""}) > 1 for row in block.rows) >= len(block.rows)

    def is_bare(self, row: Row) -> bool:
        """Whether it has no value but perhaps a clan's, which may be merged all the way down."""
        label = row.cells[self.name]
        return all(
            self.words.is_blank(row.cells[n]) or (row.widened and row.cells[n] == label)
            for n in self.values
        )

    def first(self, row: Row) -> bool:
        """Whether its only text comes after the name's place, where no label would begin."""
        return not any(row.cells[: self.name + 1])

    def is_count(self, row: Row) -> bool:
        """«Воителей; 12», or «Воители; 0; 0» where formulas run down the whole table."""
        label, filled = row.cells[self.name], [row.cells[n] for n in self.values if row.cells[n]]
        if not self.words.is_label("ranks", label):
            return False
        return (len(filled) == 1 and filled[0].isdecimal()) or self.words.has_label_ending(label)

    def looks_like_label(self, row: Row) -> bool:
        text = row.cells[self.name]
        after = row.cells[self.name + 1 :]  # before it may be a running number
        if any(cell.strip("0") and not self.words.is_blank(cell) for cell in after):
            return False
        if re.search(r"[;,:|]|^\*", text):  # a whole row with another separator, or a footnote
            return True
        return (self.mostly_filled or self.noted) and bool(
            (row.after_gap and self.gaps_are_rare)
            or self.names[text] > 1
            or (text.isupper() and len(text) > 1 and not self.capitals)
            or self.words.has_label_ending(text)
            or re.search(r"\d|^\W|( \S+){3}", text)
        )
