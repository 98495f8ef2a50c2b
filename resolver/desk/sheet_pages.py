"""The character sheets: the list, one cat, and all of them as a table."""

import time

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from resolver.desk import shown
from resolver.desk.orders import taking_orders
from resolver.desk.visit import current_game, download
from resolver.game import log_cats, promotions, sheet_table, sheets
from resolver.store.search import Filter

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
    fields, cat = shown.sheet(game, found), found.cat.id
    return render_template(
        "sheet.html",
        sheet=found,
        fields=fields,
        due=[] if found.archived else promotions.due(game, found.cat, time.time()),
        records=store.ledger.records(cat),
        entries=store.log.before(None, Filter(log_cats.ids_of(game, found.cat)), HISTORY),
        acts=store.audit.before(None, HISTORY, cat),
    )


@pages.get("/sheets.csv")
def export() -> ResponseReturnValue:
    return download("sheets.csv", sheet_table.export)
