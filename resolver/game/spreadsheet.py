"""CSV as Russian Excel and Google Sheets write and read it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

_FORMULA = re.compile(r"'*\s*[=+\-@]|[\t\r]")


def csv_lines(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """With a BOM and semicolons, or Russian Excel shows one column of mojibake."""
    yield "\ufeff"
    for row in chain([headings], rows):
        line = io.StringIO()
        csv.writer(line, delimiter=";").writerow(map(_inert, row))
        yield line.getvalue()


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from taking a player's words for a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def read_rows(text: str, delimiter: str) -> list[list[str]]:
    """Raises csv.Error."""
    rows = csv.reader(
        io.StringIO(text.replace("\0", "")), delimiter=delimiter, skipinitialspace=True
    )
    return [[_plain(" ".join(cell.split())) for cell in row] for row in rows]


def _plain(cell: str) -> str:
    if wrapped := re.fullmatch(r'="(.*)"', cell):
        return wrapped[1]
    inert = cell.startswith("'") and (_FORMULA.match(cell) or cell[1:].isdecimal())
    return cell[1:] if inert else cell
