"""From a file or pasted text to tabs of cells, within stated limits."""

import csv
import io
import json
import logging
import re
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from zipfile import BadZipFile, ZipFile

from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from resolver.files import MAX_FILE_BYTES, decode
from resolver.game.spreadsheet import plain_cell
from resolver.game.table import workbook
from resolver.language.phrasing import shorten
from resolver.language.words import clean
from resolver.model.messages import Refusal

log = logging.getLogger(__name__)

LARGEST_FILE = MAX_FILE_BYTES
LARGEST_UNPACKED = 30_000_000
LONGEST_READ = 20  # seconds
MOST_ROWS = 5000
MOST_LINES = 4 * MOST_ROWS  # with the empty ones
SAMPLE = 60  # rows by which the separator is chosen

_CELLS = b"\0cells\0"  # begins a workbook that has been unpacked
_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_NO_TEXT = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf", b"GIF8", b"Rar!", b"7z\xbc\xaf")
_MARKUP = re.compile(rb"\W{0,9}<(\?xml|!doctype|html)", re.IGNORECASE)  # a saved page, or .fods
_one_at_a_time = threading.Lock()  # or each of the desk's threads could take the reader's memory

Grid = list[list[str]]
Merge = tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt, NonNegativeInt]  # first, last cell


@dataclass
class Tab:
    """A sheet of a workbook, or a whole text. A "sheet" is a cat's."""

    rows: Grid
    name: str = ""
    hidden: bool = False
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)  # counted from 1
    hidden_columns: set[int] = field(default_factory=set)


def letter(column: int) -> str:
    """As a spreadsheet names the column, counted from 1."""
    return letter((column - 1) // 26) + chr(65 + (column - 1) % 26) if column else ""


def unpacked(raw: bytes) -> bytes:
    """What `tabs_of` reads just as it would the file, less a workbook's pictures and styles."""
    if raw.startswith(_OLD_OR_LOCKED):
        raise Refusal("import_old_excel")
    if raw.startswith(_NO_TEXT) or _MARKUP.match(raw):
        raise Refusal("import_not_csv")
    if not raw.startswith(_ZIP):
        return raw
    try:
        size = sum(part.file_size for part in ZipFile(io.BytesIO(raw)).infolist())
    # zipfile raises NotImplementedError for an archive of a version that it doesn't know.
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refusal("import_not_csv") from None
    if size > LARGEST_UNPACKED:
        raise Refusal("import_unpacks_big", limit=LARGEST_UNPACKED // 10**6)
    return _CELLS + _read_apart(raw)


def _read_apart(raw: bytes) -> bytes:
    command = [sys.executable, "-P", workbook.__file__]
    try:
        with _one_at_a_time:
            done = subprocess.run(command, input=raw, capture_output=True, timeout=LONGEST_READ)
    except subprocess.TimeoutExpired:
        raise Refusal("import_too_heavy") from None
    except OSError as error:
        log.error("The reader of workbooks couldn't be started: %s", error)
        raise Refusal("import_no_reader") from None
    if done.returncode == 1:
        log.error("The reader of workbooks failed: %s", decode(done.stderr)[-300:].strip())
        raise Refusal("import_no_reader")
    if done.returncode == workbook.TOO_WIDE:
        name, height, width = json.loads(done.stdout)
        raise Refusal("import_far_cell", tab=shorten(clean(name)), row=height, column=letter(width))
    if done.returncode:  # out of memory, calamine aborts
        causes = {workbook.UNREADABLE: "import_not_csv", workbook.LOCKED: "import_locked"}
        raise Refusal(causes.get(done.returncode, "import_too_heavy"))
    return done.stdout


def tabs_of(raw: bytes, encoding: str, merit: Callable[[Grid], int]) -> list[Tab]:
    """`merit` says how many headings some rows show, which decides a text's separator."""
    content = unpacked(raw)
    if not content.startswith(_CELLS):
        return [Tab(_text_rows(clean(decode(content, encoding)), merit))]
    try:
        tabs = TypeAdapter(list[Tab]).validate_json(content.removeprefix(_CELLS))
    except ValidationError:
        raise Refusal("import_not_csv") from None
    for tab in tabs:
        tab.name = plain_cell(clean(tab.name))
        tab.rows = [[cell and plain_cell(clean(cell)) for cell in row] for row in tab.rows]
    return tabs


def _text_rows(text: str, merit: Callable[[Grid], int]) -> Grid:
    def fit(delimiter: str) -> tuple[int, int]:
        """«имя,заметки» shows one heading either way, but only the comma makes two columns."""
        rows = [row for row, _ in islice(_records(text, delimiter), SAMPLE)]
        parted = [len(row) for row in rows if len(row) > 1 and merit([row])]
        return merit(rows), sum(len(row) in parted[:1] for row in rows)

    delimiter, rows = max(";\t,|", key=fit), Grid()
    for row, lines in _records(text.rstrip(f"\n {delimiter}"), delimiter):
        if _has_open_quote(lines, delimiter, len(row)):
            raise Refusal("import_open_quote", row=len(rows) + 1)
        if len(rows) > MOST_LINES:
            raise Refusal("import_too_long", limit=MOST_ROWS)
        rows.append(row if any(row) else [])
    return rows


def _records(text: str, delimiter: str) -> Iterator[tuple[list[str], list[str]]]:
    """Each row's cells, and the lines that they were read from."""
    lines: list[str] = []

    def noted() -> Iterator[str]:
        for line in io.StringIO(text + "\n\n"):  # an open quote in the last row takes a second line
            lines.append(line)
            yield line

    try:
        for row in csv.reader(noted(), delimiter=delimiter, skipinitialspace=True):
            yield [cell and plain_cell(cell) for cell in row], lines.copy()
            lines.clear()
    except csv.Error:  # a cell of 128 KB
        yield [], [*lines, '"']


def _has_open_quote(lines: list[str], delimiter: str, width: int) -> bool:
    """A cell may hold several lines. But if each of them is a whole row, a quote swallowed them."""
    if len(lines) == 1:
        return False
    try:
        list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    separator = re.compile(",(?! )" if delimiter == "," else re.escape(delimiter))
    return width > 1 and all(len(separator.findall(line)) >= width - 1 for line in lines)
