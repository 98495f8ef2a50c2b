"""The character sheets: the list, one cat, and the table's way in and out."""

import time
from base64 import b64decode, b64encode
from contextlib import nullcontext

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver.desk.orders import DESK, sheet_form, taking_orders
from resolver.desk.visit import brief_write, current_game, download
from resolver.desk.wording import messages
from resolver.game import promotions, sheet_table, sheets
from resolver.store.search import Filter

LARGEST_TABLE = 2**19
HISTORY = 15

pages = Blueprint("sheets", __name__)


@pages.route("/sheets", methods=["GET", "POST"])
@taking_orders
def index() -> str:
    return render_template("sheets.html", sheets=current_game().store.sheets.all(archived=True))


@pages.route("/sheets/new", methods=["GET", "POST"])
@taking_orders
def new() -> str:
    fields = dict.fromkeys(sheets.sheet_keys(current_game()), "")
    return render_template("sheet.html", sheet=None, fields=fields)


@pages.route("/sheets/<int:number>", methods=["GET", "POST"])
@taking_orders
def sheet(number: int) -> str:
    game = current_game()
    store = game.store
    found = store.sheets.get(number) or abort(404)
    fields, cat = sheet_form(game, found), found.cat.id
    return render_template(
        "sheet.html",
        sheet=found,
        fields=fields,
        due=[] if found.archived else promotions.due(game, found.cat, time.time()),
        records=store.ledger.records(cat),
        entries=store.log.before(None, Filter(cat=cat), HISTORY),
        acts=store.audit.before(None, HISTORY, cat),
    )


@pages.get("/sheets.csv")
def export() -> ResponseReturnValue:
    return download("sheets.csv", sheet_table.export)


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
            return redirect(url_for(".index"), 303)
    table, columns = b64encode(raw).decode(), sheets.sheet_keys(game)
    page = render_template("import.html", columns=columns, report=report, table=table, stale=stale)
    return page, 422 if report.faults or stale else 200
