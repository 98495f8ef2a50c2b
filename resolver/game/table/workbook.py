"""A program that turns an .xlsx or .ods file on its input into JSON on its output.

It runs apart from the daemon and imports nothing of it. Calamine holds a whole tab in memory, and
aborts its process when it can't, which one stray cell in a far corner is enough for.

Calamine gives the values. It reads a failed formula as an empty cell and 100% as 1, and knows no
merged cells in .ods, so those three are looked up here.
"""

import io
import json
import posixpath
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, time
from itertools import product
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

MOST_MEMORY = 128 * 2**20
MOST_CELLS = 500_000  # of one tab, from A1 to its last value
MOST_OUTPUT = 2_500_000  # bytes
LONGEST_CELL = 2001  # one more than any rulebook takes, so a value that was cut is refused
CORNER = 40  # rows and columns: enough of a tab that is too big to tell whether it is the table
FAILED = "#VALUE!"
UNREADABLE, TOO_BIG = 3, 4  # exit codes

Cell = tuple[int, int]  # row and column, from 0


@dataclass
class Marks:
    merges: list[tuple[int, int, int, int]] = field(default_factory=list)
    failed: set[Cell] = field(default_factory=set)
    percents: set[Cell] = field(default_factory=set)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.items()}


def _ods_marks(archive: ZipFile) -> dict[str, Marks]:
    found: dict[str, Marks] = {}
    marks, top = Marks(), 0
    for _, element in iterparse(archive.open("content.xml")):
        if _local(element.tag) == "table-row":
            height, left = int(_attributes(element).get("number-rows-repeated", 1)), 0
            for cell in map(_attributes, element):
                width = int(cell.get("number-columns-repeated", 1))
                down = int(cell.get("number-rows-spanned", 1))
                across = int(cell.get("number-columns-spanned", 1))
                kind = cell.get("value-type")
                if down * across > 1 or kind in ("error", "percentage"):
                    for r, c in product(range(top, top + height), range(left, left + width)):
                        if down * across > 1:
                            marks.merges.append((r, c, r + down - 1, c + across - 1))
                        if kind in ("error", "percentage"):
                            (marks.failed if kind == "error" else marks.percents).add((r, c))
                left += width
            top += height
            element.clear()
        elif _local(element.tag) == "table":
            found[_attributes(element).get("name", "")], marks, top = marks, Marks(), 0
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


def _xlsx_cells(archive: ZipFile, path: str) -> Iterator[tuple[Cell, Element]]:
    row = 0
    for _, element in iterparse(archive.open(path)):
        if _local(element.tag) == "row":
            row, column = int(element.get("r", row + 1)), 0
            for cell in element:
                letters = [ord(letter) - 64 for letter in cell.get("r", "") if letter.isalpha()]
                column = sum(n * 26**at for at, n in enumerate(letters[::-1])) or column + 1
                yield (row - 1, column - 1), cell
            element.clear()


def _xlsx_marks(archive: ZipFile) -> dict[str, Marks]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
    tabs = fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*")
    found, percents = defaultdict[str, Marks](Marks), _percent_styles(archive)
    for tab in map(_attributes, tabs):
        for at, cell in _xlsx_cells(archive, paths[tab["id"]]):
            kind = cell.get("t", "n")
            unsaved = kind == "n" and cell.find("{*}f") is not None and not cell.findtext("{*}v")
            if kind == "e" or unsaved:
                found[tab["name"]].failed.add(at)
            elif cell.get("s") in percents:
                found[tab["name"]].percents.add(at)
    return found


def _text(value: object, percent: bool) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return f"{value * 100:.15g}%" if percent else f"{value:.15g}"  # the digits that Excel keeps
    if isinstance(value, date | time):
        return value.isoformat()
    return str(value)[:LONGEST_CELL]


def _tabs(raw: bytes) -> Iterator[dict[str, object]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    archive = ZipFile(io.BytesIO(raw))
    all_marks = (_ods_marks if "content.xml" in archive.namelist() else _xlsx_marks)(archive)
    book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        tab, marks = book.get_sheet_by_name(about.name), all_marks.get(about.name, Marks())
        ends = zip(tab.end or (0, 0), *marks.failed, strict=True)
        height, width = (max(each) + 1 for each in ends)
        if cut := height * width > MOST_CELLS:
            height = width = CORNER
        rows = [[""] * width for _ in range(height)]
        for r, values in enumerate(tab.to_python(skip_empty_area=False, nrows=height)):
            for c, value in enumerate(values[:width]):
                rows[r][c] = _text(value, (r, c) in marks.percents)
        for r, c in marks.failed:
            if r < height and c < width:
                rows[r][c] = FAILED
        merged = [(*first, *last) for first, last in tab.merged_cell_ranges or ()]
        yield {
            "name": about.name,
            "hidden": about.visible != SheetVisibleEnum.Visible,
            "rows": [row if any(row) else [] for row in rows],
            "merges": merged + marks.merges,
            "cut": cut,
        }


def main() -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        tabs = list(_tabs(sys.stdin.buffer.read()))
        output = json.dumps(tabs, ensure_ascii=False, separators=(",", ":")).encode()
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
