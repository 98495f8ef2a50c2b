"""CSV as Excel and Google Sheets write and read it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from resolver.files import visible
from resolver.locales import Locale

_FORMULA = re.compile(r"'*\s*[=+\-@]|[\t\r]")
_ESCAPE = re.compile(r"\\u(?!0000)([02][0-9a-f]{3})")


def csv_lines(
    spoken: Locale, headings: Sequence[str], rows: Iterable[Sequence[object]]
) -> Iterator[str]:
    """With a BOM and the language's delimiter, or Excel shows one column of mojibake."""
    yield "\ufeff"
    for row in chain([headings], rows):
        line = io.StringIO()
        csv.writer(line, delimiter=spoken.style["delimiter"]).writerow(map(_inert, row))
        yield line.getvalue()


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from taking a player's words for a formula."""
    if not isinstance(cell, str):
        return cell
    return visible(f"'{cell}" if _FORMULA.match(cell) else cell)


def _unescaped(found: re.Match[str]) -> str:
    """Undo `visible` and nothing else, so that an export imports unchanged."""
    character = chr(int(found[1], 16))
    return character if visible(character) == found[0] else found[0]


def plain_cell(cell: str) -> str:
    """On one line, and without what kept a spreadsheet from taking it for a formula or a number."""
    cell = _ESCAPE.sub(_unescaped, " ".join(cell.split()))
    if wrapped := re.fullmatch(r'="(.*)"', cell):
        return wrapped[1]
    inert = cell.startswith("'") and (_FORMULA.match(cell) or cell[1:].isdecimal())
    return cell[1:] if inert else cell
