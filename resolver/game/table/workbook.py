"""A program that turns an .xlsx or .ods file on its input into JSON on its output.

It runs apart from the daemon and imports nothing of it. Calamine holds a whole tab in memory and
aborts its process when it can't, and a process that ends gives all its memory back.

Calamine gives the values. It reads a failed formula as an empty cell and 100% as 1, and knows no
merged cells in .ods and no hidden rows, so those are looked up here.
"""

import io
import json
import posixpath
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, time
from itertools import chain, product
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

MOST_MEMORY = 128 * 2**20
MOST_CELLS = 500_000  # of one tab, from A1 to its last value
MOST_OUTPUT = 2_500_000  # bytes
LONGEST_CELL = 2001  # one more than any rulebook takes, so a value that was cut is refused
FAILED = "#VALUE!"
UNREADABLE, TOO_BIG, TOO_WIDE, LOCKED = 3, 4, 5, 6  # exit codes
_MANIFEST = "META-INF/manifest.xml"

Cell = tuple[int, int]  # row and column, from 0


@dataclass
class Marks:
    merges: list[tuple[int, int, int, int]] = field(default_factory=list)
    failed: set[Cell] = field(default_factory=set)
    percents: set[Cell] = field(default_factory=set)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    height: int = 0  # as far as there are values
    width: int = 0

    def reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)


class TooWide(Exception):
    """Its text is the output: a tab's name, height and width."""


class Locked(Exception):
    """An .ods with a password. An .xlsx with one is no archive, and never comes here."""


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.items()}


def _ods_marks(archive: ZipFile) -> dict[str, Marks]:
    found: dict[str, Marks] = {}
    marks, top, columns = Marks(), 0, 0
    for _, element in iterparse(archive.open("content.xml")):
        if _local(element.tag) == "table-column":
            first, about = columns, _attributes(element)
            columns += int(about.get("number-columns-repeated", 1))
            if about.get("visibility", "visible") != "visible":
                marks.hidden_columns.append(range(first, columns))
        elif _local(element.tag) == "table-row":
            about = _attributes(element)
            height, left = int(about.get("number-rows-repeated", 1)), 0
            if about.get("visibility", "visible") != "visible":
                marks.hidden_rows.append(range(top, top + height))
            for cell in map(_attributes, element):
                width = int(cell.get("number-columns-repeated", 1))
                down = int(cell.get("number-rows-spanned", 1))
                across = int(cell.get("number-columns-spanned", 1))
                if kind := cell.get("value-type"):
                    marks.reach(top + height - 1, left + width - 1)
                if kind and (down * across > 1 or kind in ("error", "percentage")):
                    for r, c in product(range(top, top + height), range(left, left + width)):
                        if down * across > 1:
                            marks.merges.append((r, c, r + down - 1, c + across - 1))
                        if kind in ("error", "percentage"):
                            (marks.failed if kind == "error" else marks.percents).add((r, c))
                left += width
            top += height
            element.clear()
        elif _local(element.tag) == "table":
            found[_attributes(element).get("name", "")] = marks
            marks, top, columns = Marks(), 0, 0
    return found


def _percent_styles(archive: ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = fromstring(archive.read("xl/styles.xml"))
    formats = {"9", "10"} | {  # the two that are built in
        own.get("numFmtId")
        for own in styles.iterfind("{*}numFmts/*")
        if "%" in re.sub(r'"[^"]*"|\\.', "", own.get("formatCode", ""))
    }
    used = enumerate(styles.iterfind("{*}cellXfs/*"))
    return {str(n) for n, style in used if style.get("numFmtId") in formats}


def _xlsx_cells(archive: ZipFile, path: str, marks: Marks) -> Iterator[tuple[Cell, Element]]:
    """What is hidden goes into `marks` on the way."""
    row = 0
    for _, element in iterparse(archive.open(path)):
        hidden = element.get("hidden") in ("1", "true")
        if hidden and _local(element.tag) == "col":
            first, last = int(element.attrib["min"]), int(element.attrib["max"])
            marks.hidden_columns.append(range(first - 1, last))
        elif _local(element.tag) == "row":
            row, column = int(element.get("r", row + 1)), 0
            if hidden and len(element):
                marks.hidden_rows.append(range(row - 1, row))
            for cell in element:
                letters = [ord(letter) - 64 for letter in cell.get("r", "") if letter.isalpha()]
                column = sum(n * 26**at for at, n in enumerate(letters[::-1])) or column + 1
                yield (row - 1, column - 1), cell
            element.clear()


def _xlsx_marks(archive: ZipFile) -> dict[str, Marks]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
    tabs = fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    found, percents = dict[str, Marks](), _percent_styles(archive)
    for tab in map(_attributes, tabs):
        marks = found[tab["name"]] = Marks()
        for at, cell in _xlsx_cells(archive, paths[tab["id"]], marks):
            kind = cell.get("t", "n")
            unsaved = kind == "n" and cell.find("{*}f") is not None and not cell.findtext("{*}v")
            if len(cell):
                marks.reach(*at)
            if kind == "e" or unsaved:
                marks.failed.add(at)
            elif len(cell) and cell.get("s") in percents:
                marks.percents.add(at)
    return found


def _text(value: object, percent: bool) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value * 100:.15g}%" if percent else f"{value:.15g}"  # the digits that Excel keeps
    if isinstance(value, date | time):
        return value.isoformat()
    return str(value)[:LONGEST_CELL]


def _numbers(spans: list[range], last: int) -> list[int]:
    """Counted from 1, and as far as there are values."""
    return [*chain(*(range(span.start + 1, min(span.stop, last) + 1) for span in spans))]


def _tabs(raw: bytes) -> Iterator[dict[str, object]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    archive = ZipFile(io.BytesIO(raw))
    if _MANIFEST in archive.namelist() and b"encryption-data" in archive.read(_MANIFEST):
        raise Locked
    all_marks = (_ods_marks if "content.xml" in archive.namelist() else _xlsx_marks)(archive)
    for name, marks in all_marks.items():
        if marks.height * marks.width > MOST_CELLS:
            raise TooWide(json.dumps([name, marks.height, marks.width]))
    book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        tab, marks = book.get_sheet_by_name(about.name), all_marks.get(about.name, Marks())
        marks.reach(*tab.end or (0, 0))
        rows = [[""] * marks.width for _ in range(marks.height)]
        for r, values in enumerate(tab.to_python(skip_empty_area=False)):
            for c, value in enumerate(values):
                rows[r][c] = _text(value, (r, c) in marks.percents)
        for r, c in marks.failed:
            rows[r][c] = FAILED
        merged = [(*first, *last) for first, last in tab.merged_cell_ranges or ()]
        yield {
            "name": about.name,
            "hidden": about.visible != SheetVisibleEnum.Visible,
            "rows": [row if any(row) else [] for row in rows],
            "merges": merged + marks.merges,
            "hidden_rows": _numbers(marks.hidden_rows, marks.height),
            "hidden_columns": _numbers(marks.hidden_columns, marks.width),
        }


def main() -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        tabs = list(_tabs(sys.stdin.buffer.read()))
        output = json.dumps(tabs, ensure_ascii=False, separators=(",", ":")).encode()
    except TooWide as extent:
        print(extent)
        return TOO_WIDE
    except Locked:
        return LOCKED
    except MemoryError:
        return TOO_BIG
    except ImportError:
        raise  # a fault of the installation, and not of the file
    except Exception:  # a damaged file fails in any of three parsers, each in several ways
        return UNREADABLE
    if len(output) > MOST_OUTPUT:
        return TOO_BIG
    sys.stdout.buffer.write(output)
    return 0


if __name__ == "__main__":
    sys.exit(main())
