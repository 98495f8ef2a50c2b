"""All that the commands print. It holds players' words, and may go to a Windows code page."""

import codecs
import io
import json
import sys
from collections.abc import Iterable, Sequence

import click

from resolver.files import visible
from resolver.language.phrasing import shorten

_LOOK_ALIKES = {
    **dict.fromkeys("−–—─·", "-"), **dict.fromkeys("«»„“”", '"'),
    "…": "...", "→": "->", "█": "#", "⚑": "!", "×": "x", "§": "S", "№": "No.",
}  # fmt: skip


def echo(message: object, *, err: bool = False, nl: bool = True) -> None:
    click.echo(visible(str(message)), err=err, nl=nl)


def echo_json(value: object, indent: int | None = None) -> None:
    """Outside UTF-8 it is ASCII, since a look-alike would change the value."""
    unicode = codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"
    echo(json.dumps(value, ensure_ascii=not unicode, indent=indent))


def echo_csv(lines: Iterable[str]) -> None:
    """UTF-8 whatever the console's encoding, as its byte order mark says."""
    for line in lines:
        sys.stdout.buffer.write(line.encode())
    sys.stdout.buffer.flush()


def echo_table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], widths: Sequence[int]
) -> None:
    """Print rows as they come. The last column takes what room it needs."""

    def line(cells: Sequence[object]) -> str:
        *texts, last = (" ".join(visible(str(cell)).split()) for cell in cells)
        padded = (shorten(text, n).ljust(n) for text, n in zip(texts, widths, strict=True))
        return "  ".join([*padded, last]).rstrip()

    click.secho(line(headings), bold=True)
    for row in rows:
        echo(line(row))


def allow_any_encoding() -> None:
    """What the output's encoding lacks gets a look-alike or an escape, and raises nothing."""
    codecs.register_error("look-alike", _look_alike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="look-alike")


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_LOOK_ALIKES.get(c) or json.dumps(c)[1:-1] for c in lacking), error.end
