"""Where a tab's headings are, which way its cats run, and which cells belong to which heading."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from resolver.game.table.source import MOST_ROWS, SAMPLE, Grid, Merge, Tab, letter
from resolver.game.table.words import TableWords
from resolver.game.table.workbook import MOST_CELLS
from resolver.model.messages import Message, Refusal, Text

ROWS_BEFORE_HEADINGS = 20
WIDEST_HEADINGS = 600  # cells of a row that are searched for them


@dataclass(slots=True)
class Row:
    """One cat's cells, or a label's. If the cats run across, it is a column of the tab."""

    number: int
    cells: list[str]
    widened: frozenset[int] = frozenset()  # the cells that are merged with the one before them
    lengthened: frozenset[int] = frozenset()  # and with the one above
    after_gap: bool = False
    hidden: bool = False  # by hand or by a filter
    overflows: bool = False  # a line of text with more cells than the headings


@dataclass
class Block:
    """The rows under one row of headings. A table may have several, each in its own order."""

    number: int
    headings: list[str]
    rows: list[Row] = field(default_factory=list)


@dataclass
class Layout:
    tab: str  # its name, if the file has several
    across: bool
    above: list[Row] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)

    def line(self, number: int) -> str:
        """What the spreadsheet calls a cat's row."""
        return letter(number) if self.across else str(number)

    def field_name(self, index: int) -> str:
        """And what it calls a heading's column."""
        return str(index + 1) if self.across else letter(index + 1)

    def at(self, text: str, number: int, /, **blanks: Text) -> Message:
        """One of the texts that name a row, which has a twin for cats that run across."""
        return Message(text + "_across" * self.across, row=self.line(number), **blanks)

    def on_tab(self, text: Message) -> Message:
        return Message("import_on_tab", tab=self.tab, text=text) if self.tab else text


def merit(words: TableWords, rows: Grid) -> int:
    """The most headings that one row or one column near the corner has."""
    return max(words.known(_best(words, each)) for each in (rows, _corner_turned(rows)))


def has_table(words: TableWords, tab: Tab) -> bool:
    return merit(words, tab.rows) > 1 or _name_at(words, _best(words, tab.rows)) is not None


def read_layout(words: TableWords, tab: Tab, named: bool = False) -> Layout:
    """Of a tab that has some `merit`. `named` says whether messages are to name the tab."""
    width = max(max((n + 1 for n, cell in enumerate(row) if cell), default=0) for row in tab.rows)
    if width * len(tab.rows) > MOST_CELLS:
        raise Refusal("import_too_wide", limit=MOST_CELLS)
    layout = Layout(tab.name if named else "", _runs_across(words, tab.rows))
    grid, merges = [[*row[:width], *[""] * (width - len(row))] for row in tab.rows], tab.merges
    if layout.across:
        grid, merges = _turned(grid), [(b, a, d, c) for a, b, c, d in merges]
    rows = _unmerged(grid, merges)
    for row in rows:
        row.hidden = row.number in (tab.hidden_columns if layout.across else tab.hidden_rows)
    first = _first_headings(words, grid)
    layout.above = [row for row in rows[:first] if any(row.cells)]
    layout.blocks = list(_blocks(words, rows[first:]))
    if sum(len(block.rows) for block in layout.blocks) > MOST_ROWS:
        raise Refusal("import_too_long", limit=MOST_ROWS)
    if not (tab.name or layout.across):
        for block in layout.blocks:
            room = max(map(len, tab.rows[block.number - 1 : block.rows[0].number - 1]))
            for row in block.rows:
                row.overflows = any(row.cells[room:])
    return layout


def _turned(rows: Grid) -> Grid:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _corner_turned(rows: Grid) -> Grid:
    return _turned([row[:ROWS_BEFORE_HEADINGS] for row in rows[:SAMPLE]])


def _candidates(words: TableWords, rows: Grid) -> Grid:
    """What the headings would be if they began in each of the first rows."""
    top = [row[:WIDEST_HEADINGS] for row in rows[: ROWS_BEFORE_HEADINGS + 1]]
    pairs = zip_longest(top[:ROWS_BEFORE_HEADINGS], top[1:], fillvalue=list[str]())
    return [_joined(words, upper, lower) or upper for upper, lower in pairs] or [[]]


def _best(words: TableWords, rows: Grid) -> list[str]:
    return max(_candidates(words, rows), key=words.known)


def _name_at(words: TableWords, cells: list[str]) -> int | None:
    return next((n for n, cell in enumerate(cells) if words.key(cell) == words.name_key), None)


def _runs_across(words: TableWords, rows: Grid) -> bool:
    """A column that lists each cat's best skill is full of headings too, but lacks the name's."""
    along, down = _best(words, rows), _best(words, _corner_turned(rows))
    if words.known(down) <= words.known(along):
        return False
    return _name_at(words, along) is None or _name_at(words, down) is not None


def _unmerged(grid: Grid, merges: list[Merge]) -> list[Row]:
    """A merged cell's value stands in every cell that it covers."""
    rows, left = [Row(n, cells) for n, cells in enumerate(grid, 1)], MOST_CELLS
    height, width = len(grid), len(grid[0])
    for top, first, bottom, last in merges:
        down, along = range(top, min(bottom + 1, height)), range(first, min(last + 1, width))
        if (left := left - len(down) * len(along)) < 0:
            raise Refusal("import_not_csv")  # they overlap
        for r in down if along else ():
            grid[r][first : along.stop] = [grid[top][first]] * len(along)
            rows[r].widened |= {*along[1:]}
            rows[r].lengthened |= {*along} if r > top else set()
    return rows


def _first_headings(words: TableWords, grid: Grid) -> int:
    """The best headings may be those of a later block, with more columns."""
    candidates, best = _candidates(words, grid), _best(words, grid)
    name = _name_at(words, best)
    return next(
        n
        for n, cells in enumerate(candidates)
        if cells == best or (name is not None and _heads(words, cells, best[name]))
    )


def _heads(words: TableWords, cells: list[str], name: str) -> bool:
    """Whether a row holds headings, with `name` over the names as before."""
    return name in cells and words.known(cells) > max(1, len({*cells} - {""}) // 2)


def _joined(words: TableWords, upper: list[str], lower: list[str]) -> list[str] | None:
    """The headings that two rows make together, if they do: «Навыки» over «нюх» and «сила»."""

    def join(over: str, under: str) -> str:
        both = f"{over} {under}".strip()
        alone = over == under or (words.key(under) and not words.key(both))
        return under if alone else both

    is_note = any(": " in cell for cell in upper)  # «Племя: Грозовое»
    if is_note or not (words.known(upper) and any(lower)):
        return None
    upper, lower = _turned(_turned([upper, lower]))  # to one length
    joined = list(map(join, upper, lower))
    name = _name_at(words, joined)
    if name is None or any(cell[:1].isdecimal() for cell in lower) or upper == lower:
        return None
    if lower[name] and words.key(lower[name]) != words.name_key:
        return None
    richer = words.known(joined) > max(words.known(upper), words.known(lower))
    units = not lower[name] and any(map(words.is_unit, lower))
    return joined if richer or units or upper[name] == lower[name] else None


def _blocks(words: TableWords, rows: list[Row]) -> Iterator[Block]:
    block, name, lower, after_gap = Block(0, []), None, None, False
    for row, below in zip_longest(rows, rows[1:]):
        cells = row.cells
        if row is lower or not any(cells):
            after_gap = bool(block.rows)
            continue
        title = "" if name is None else block.headings[name]
        joined = None
        if below and (not block.number or (title and title in cells + below.cells)):
            joined = _joined(words, cells, below.cells)
        again = cells == block.headings or (title and _heads(words, cells, title))
        if joined or again or not block.number:
            if block.rows:
                yield block
            block, lower = Block(row.number, joined or cells), below if joined else None
            name, after_gap = _name_at(words, block.headings), False
            continue
        if _repeats(cells, block.headings, name or 0):  # «Воители; нюх; сила»
            row.cells = [cell if n == (name or 0) else "" for n, cell in enumerate(cells)]
        row.after_gap, after_gap = after_gap, False
        block.rows.append(row)
    if block.rows:
        yield block


def _repeats(cells: list[str], headings: list[str], name: int) -> bool:
    others = [
        (a, b) for n, (a, b) in enumerate(zip(cells, headings, strict=True)) if n != name and a
    ]
    return bool(others) and all(cell == heading for cell, heading in others)
