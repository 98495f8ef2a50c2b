"""Importing a table of sheets: the preview, its questions, and applying it."""

import hashlib
import zlib
from base64 import b64decode, b64encode
from contextlib import nullcontext, suppress

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver.desk.guard import sender
from resolver.desk.visit import brief_write, current_game
from resolver.desk.wording import messages
from resolver.game import sheet_table, sheets
from resolver.game.sheet_table import Import
from resolver.game.table import source
from resolver.game.table.questions import Answers
from resolver.language.phrasing import shorten
from resolver.model.messages import Refusal

LARGEST_TABLE = source.LARGEST_FILE
LONGEST_NOTICE = 900

pages = Blueprint("import", __name__)


@pages.route("/sheets/import", methods=["GET", "POST"])
def import_table() -> ResponseReturnValue:
    """The table comes back inside the preview's form, so nothing is kept in between."""
    game, form = current_game(), request.form
    if request.method != "POST":
        return _page()
    try:
        content = source.unpacked(_sent())
    except Refusal as refusal:
        return _page(Import(mistakes=[game.book.word(refusal.message)])), 422
    answers = {name: answer for name, answer in form.items() if "." in name and answer}
    applying = "table" in form and "preview" not in form
    with brief_write(game), game.store.transaction() if applying else nullcontext():
        report = sheet_table.plan_import(game, content, answers=answers)
        stale = applying and form.get("seen", report.fingerprint) != report.fingerprint
        if applying and not (report.faults or stale):
            sheet_table.apply_import(game, report, sender())
            _announce(report)
            return redirect(url_for("sheets.index"), 303)
    carried = {
        "table": b64encode(zlib.compress(content)).decode(),
        "seen": report.fingerprint,
        "answered": _digest(answers),
    }
    cause = "sheets" if form.get("answered", _digest({})) == _digest(answers) else "answers"
    return _page(report, carried, cause if stale else ""), 422 if report.faults or stale else 200


def _page(
    report: Import | None = None, carried: dict[str, str] | None = None, stale: str = ""
) -> str:
    """`stale` is what has changed since the preview that the GM meant to apply."""
    return render_template(
        "import.html",
        columns=sheets.sheet_keys(current_game()),
        in_words=sheet_table.in_words,
        limits=source,
        report=report,
        carried=carried,
        stale=stale,
    )


def _sent() -> bytes:
    """A preview's table, pasted rows or a file."""
    form = request.form
    if "table" in form:
        raw = form.get("table", b"", type=b64decode)
        with suppress(zlib.error):  # a script may send it as it is
            unpacker = zlib.decompressobj()
            whole = unpacker.decompress(raw, 2 * LARGEST_TABLE)
            return whole if unpacker.eof else abort(413)
    else:
        pasted = form.get("rows")
        raw = request.files["file"].read(LARGEST_TABLE + 1) if pasted is None else pasted.encode()
    return raw if len(raw) <= LARGEST_TABLE else abort(413)


def _digest(answers: Answers) -> str:
    return hashlib.sha256(repr(sorted(answers.items())).encode()).hexdigest()[:16]


def _announce(report: Import) -> None:
    done = messages().ngettext(
        "The table is imported. %(num)s sheet was changed.",
        "The table is imported. %(num)s sheets were changed.",
        len(report.changes),
    ) % {"num": len(report.changes)}
    # The notice travels in a cookie. Each sheet's history has all that was said of it.
    flash(shorten("\n".join([done, *report.said]), LONGEST_NOTICE))
