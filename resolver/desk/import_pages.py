"""Importing a table of sheets: the preview, and applying it."""

from base64 import b64decode, b64encode
from contextlib import nullcontext

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver.desk.orders import DESK
from resolver.desk.visit import brief_write, current_game
from resolver.desk.wording import messages
from resolver.game import sheet_table, sheets

LARGEST_TABLE = 2**19

pages = Blueprint("import", __name__)


@pages.route("/sheets/import", methods=["GET", "POST"])
def import_table() -> ResponseReturnValue:
    """The file comes back inside the preview's form, so nothing is kept in between."""
    game = current_game()
    if request.method != "POST":
        return render_template("import.html", columns=sheets.sheet_keys(game))
    confirmed = request.form.get("table", type=b64decode)
    raw = confirmed or request.files["file"].read(LARGEST_TABLE + 1)
    if len(raw) > LARGEST_TABLE:
        abort(413)
    with brief_write(game), game.store.transaction() if confirmed else nullcontext():
        report = sheet_table.plan_import(game, raw)
        stale = request.form.get("seen", report.fingerprint) != report.fingerprint
        if confirmed and not (report.faults or stale):
            sheet_table.apply_import(game, report, DESK)
            done = messages().ngettext(
                "The table is imported. %(num)s sheet was changed.",
                "The table is imported. %(num)s sheets were changed.",
                len(report.changes),
            )
            flash(" ".join([done % {"num": len(report.changes)}, *report.said[:3]]))
            return redirect(url_for("sheets.index"), 303)
    table, columns = b64encode(raw).decode(), sheets.sheet_keys(game)
    page = render_template("import.html", columns=columns, report=report, table=table, stale=stale)
    return page, 422 if report.faults or stale else 200
