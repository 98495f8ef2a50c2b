"""The desk as a Flask application: its pages, and what their templates may call."""

import logging
import math
import re
import secrets
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Flask, Response, g, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.routing import IntegerConverter

from resolver.checker import page as checker_page
from resolver.config import CHECKER_PATH, Config
from resolver.daemon.health import is_polling
from resolver.desk import (
    amendment_pages,
    formulas,
    game_pages,
    gms,
    guard,
    import_pages,
    log_pages,
    login_pages,
    orders,
    rule_words,
    sheet_pages,
    shown,
    stale,
    wording,
)
from resolver.desk.visit import Desk, close_game, current_game, desk
from resolver.dice.notation import Notation
from resolver.dice.throw import replay
from resolver.game import export
from resolver.game.cats import Cats
from resolver.game.lookups import health_of
from resolver.game.stores import shortfall
from resolver.language import phrasing
from resolver.replies import changes, rolls
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import span_of
from resolver.store.database import Unavailable

log = logging.getLogger(__name__)

LARGEST_REQUEST = 2 * import_pages.LARGEST_TABLE  # a confirmed import comes back in base64


class _Number(IntegerConverter):
    regex = "[0-9]{1,15}"  # what SQLite can take


def create_app(config: Config, password: str, book: Callable[[], Rulebook]) -> Flask:
    app = Flask(__name__)
    app.extensions["desk"] = Desk(config, book)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST)
    app.url_map.converters["int"] = _Number
    with app.extensions["desk"].opened() as game:
        guard.protect(app, game.store, password)
    for module in (login_pages, log_pages, sheet_pages, import_pages, game_pages, amendment_pages):
        app.register_blueprint(module.pages)
    app.add_url_rule("/healthz", view_func=healthz)
    app.add_url_rule(CHECKER_PATH, view_func=checker)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(Unavailable, _busy)
    app.teardown_appcontext(close_game)
    _equip(app)
    return app


def healthz() -> Response:
    good = is_polling(current_game().store, desk().config.poll)
    return Response("ok\n" if good else "failing\n", 200 if good else 503, mimetype="text/plain")


def checker() -> Response:
    """For anyone. It is made from the rules alone, and opens no data."""
    policy = f"{checker_page.policy()}; frame-ancestors 'none'"
    html = _checker_for(desk().daemons_book(), desk().config.beacon)
    return Response(html, headers={"Content-Security-Policy": policy})


_checker_for = lru_cache(maxsize=1)(checker_page.page)


def _refused(error: HTTPException) -> ResponseReturnValue:
    wait = getattr(error, "retry_after", None) or 0
    page = render_template("error.html", code=error.code, minutes=math.ceil(wait / 60))
    return page, error.code or 500, {"Retry-After": str(wait)} if wait else {}


def _busy(error: Unavailable) -> ResponseReturnValue:
    log.error("The desk couldn't use the data for %s: %s", request.endpoint, error)
    return render_template("error.html", code=503), 503


def _equip(app: Flask) -> None:
    templates = app.jinja_env
    templates.trim_blocks = templates.lstrip_blocks = True
    wording.teach(templates)
    templates.globals.update(
        game=current_game,
        rules=lambda: current_game().book,
        unused_places=_unused_places,
        now=time.time,
        stamp=_stamp,
        shared=guard.SHARED,
        shortest_password=gms.SHORTEST_PASSWORD,
        shown=shown,
        rule_words=rule_words,
        was_refused=orders.was_refused,
        seen=lambda fields: stale.seen(current_game(), fields),
        shortfall=shortfall,
        here_with=_here_with,
        export=export,
        told=rolls,
        changes=changes,
        roster=lambda: Cats(current_game(), now=time.time()),
        health_of=health_of,
        span=formulas.span,
        span_of=span_of,
        read_of_target=formulas.read_of_target,
        replay=replay,
    )
    templates.filters.update(
        show=phrasing.show,
        number=phrasing.number,
        signed=phrasing.signed,
        shorten=phrasing.shorten,
        notation=Notation.with_names,
        formula=formulas.readable,
        unbroken=lambda sums: re.sub(r" (?=[+−=→])|(?<=[=→]) ", "\xa0", sums),
        # Only the first letter: the rest may be a name.
        heading=lambda text: text[:1].upper() + text[1:],
    )
    templates.tests["web"] = lambda url: url.startswith(("http://", "https://"))


def _unused_places() -> list[str]:
    """The pages for what the rulebook doesn't have."""
    book = current_game().book
    used = {
        "/weather": any(key.record == "scene" for key in book.keys.values()),
        "/fights": book.action_of("attack"),
        "/tallies": book.all_stores,
    }
    return [path for path, has in used.items() if not has]


def _stamp() -> dict[str, str]:
    """The hidden fields of every form that changes something."""
    return {"csrf": session["csrf"], "shown": g.setdefault("shown", secrets.token_hex(4))}


def _here_with(endpoint: str | None = None, **changed: Any) -> str:
    """This page's address, or another's, with the same query but for its paging."""
    query = {k: v for k, v in request.args.items() if v and k not in ("before", "after")}
    base = url_for(endpoint) if endpoint else request.path
    return f"{base}?{urlencode(query | changed)}".rstrip("?")
