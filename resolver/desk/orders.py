"""Turns a form into a GM's order. Every page takes its own forms, so a refusal keeps the typing.

A form has `verb`, and may have `subject`, `number`, `item` with `amount`, and a field `set.KEY`
for each key. A field that still equals its `was.KEY` is left out of the order. `seen` is the
fingerprint of what the page showed.
"""

import threading
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import abort, flash, g, make_response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from resolver.desk.guard import own_page
from resolver.desk.visit import brief_write, current_game, whole
from resolver.desk.wording import messages
from resolver.game.game import Game
from resolver.game.orders import Sender, audited, give, give_written
from resolver.game.sheets import fields, find_sheet
from resolver.language.phrasing import shorten, show
from resolver.language.words import clean
from resolver.model.cats import Sheet
from resolver.model.facts import Fact
from resolver.model.messages import Joined, Refusal, is_message
from resolver.rulebook.book import Rulebook
from resolver.tags.context import LONGEST_NAME
from resolver.tags.orders import Order, read_value

DESK = Sender("gm", "desk")
FORGETTING = ("scene", "sheet", "recompute")  # where an emptied field clears its key
LONGEST_ANSWER = 700  # it travels in the cookie
DOUBLE_TAP = 10  # seconds

Form = MultiDict[str, str]
View = Callable[..., ResponseReturnValue]


class Taps:
    """The forms just sent. A second tap on a slow line must not give an order twice."""

    def __init__(self) -> None:
        self._answers: dict[str, tuple[float, str]] = {}
        self._lock = threading.Lock()

    def once(self, form: Form, work: Callable[[], str]) -> str:
        sent = repr(list(form.lists()))  # each showing of a page stamps its forms anew
        with self._lock:
            since = time.monotonic() - DOUBLE_TAP
            self._answers = {k: kept for k, kept in self._answers.items() if kept[0] > since}
            if sent not in self._answers:
                answer = work()
                self._answers[sent] = time.monotonic(), answer
            return self._answers[sent][1]


_taps = Taps()


def taking_orders(view: View) -> View:
    @wraps(view)
    def page(**place: Any) -> ResponseReturnValue:
        if request.method != "POST":
            return view(**place)
        form, game = request.form, current_game()
        try:
            with brief_write(game):
                answer = _taps.once(form, lambda: _carry_out(game, form))
        except Refusal as refusal:
            g.refusal, g.out_of_date = refusal, is_message(refusal.message, "out_of_date")
            return make_response(view(**place), 422)
        flash(shorten(answer, LONGEST_ANSWER))
        return redirect(own_page(form.get("then") or request.full_path.rstrip("?")), 303)

    return page


def _carry_out(game: Game, form: Form) -> str:
    if "written" in form:
        lines = give_written(game, form["written"], DESK)
    else:
        order = Order(form.get("verb", ""), seen=form.get("seen", ""))
        if order.verb not in game.book.orders:
            abort(400)
        with audited(game, _as_tag(game.book, order), DESK, order.verb):
            _fill(game, order, form)
        order.text = _as_tag(game.book, order)
        lines = give(game, order, DESK)
    return "\n".join(map(game.book.word, lines))


def _fill(game: Game, order: Order, form: Form) -> None:
    book = game.book
    if subject := _tidy(form.get("subject", "")):
        order.subject = _name(book, subject)
    if form.get("number"):
        order.number = _count(form["number"])
    if "item" in form:
        order.spent = {_tidy(form["item"]): _count(form.get("amount", ""))}
    sheet = find_sheet(game, order.subject) if order.verb == "sheet" and order.subject else None
    now = sheet_form(game, sheet) if sheet else {}
    for key in [key for key in book.keys if f"set.{key}" in form]:
        typed = _tidy(", ".join(filter(None, form.getlist(f"set.{key}"))))
        was = form.get(f"was.{key}")
        if was is not None and _parts(typed) == _parts(was):
            continue
        if was is not None and now.get(key, was) != was:  # another GM, or a blow, has changed it
            raise Refusal("out_of_date")
        if key == book.key_for("owner") and typed.lower() in book.language.nothing:
            typed = ""
        if typed:
            order.values[key] = _value(book, key, typed)
        elif order.verb in FORGETTING and key != book.key_for("reason"):
            order.cleared.append(key)
    if order.verb == "sheet" and not order.subject:
        order.subject = _name(book, str(order.values.get(book.key_for("name"), "")))
        owner = book.key_for("owner")
        if owner not in (*order.values, *order.cleared):
            order.cleared.append(owner)  # this form means a new cat, even one with no player
        if namesake := find_sheet(game, order.subject, owner=order.values.get(owner)):
            taken = messages().gettext(
                "There is already a sheet for “%(name)s”. "
                "Open it from the list, or choose another name."
            )
            raise _refusal(taken, name=namesake.name)


def _parts(text: str) -> list[str]:
    """A number's field sends its minus as a hyphen."""
    return sorted(text.replace("−", "-").split(", "))


def sheet_form(game: Game, sheet: Sheet) -> dict[str, str]:
    """A sheet's fields as its page shows them."""
    owner = game.store.accounts.name(sheet.owner_id)
    return fields(game, sheet) | ({game.book.key_for("owner"): owner} if owner else {})


def _refusal(message: str, **blanks: object) -> Refusal:
    return Refusal(Joined([message % blanks]))


def _tidy(text: str) -> str:
    return " ".join(clean(text).split())


def _count(text: str) -> int:
    if not (count := whole(text)):
        bad = messages().gettext("This needs a whole number above zero, not “%(typed)s”.")
        raise _refusal(bad, typed=shorten(text, 20))
    return count


def _name(book: Rulebook, text: str) -> str:
    if not 0 < len(text) <= LONGEST_NAME:
        raise Refusal("bad_name", longest=LONGEST_NAME)
    return text


def _value(book: Rulebook, name: str, typed: str) -> Fact:
    """A field has edges, so names and prose are taken whole, whatever words they hold."""
    key = book.keys[name]
    if key.type == "text":
        if len(typed) > book.limits.tag_length:
            long = messages().ngettext(
                "The text is longer than %(num)s character. Please shorten it.",
                "The text is longer than %(num)s characters. Please shorten it.",
                book.limits.tag_length,
            )
            raise _refusal(long, num=book.limits.tag_length)
        return typed
    if key.type not in ("name", "list"):
        return read_value(book, name, typed)
    if key.many or key.type == "list":
        return [_name(book, part.strip()) for part in typed.split(",") if part.strip()]
    return _name(book, typed)


def _as_tag(book: Rulebook, order: Order) -> str:
    """The order as it would read on the forum, for the audit trail."""
    return book.order(
        order.verb,
        order.subject,
        order.number,
        *(f"{key}={show(fact)}" for key, fact in (order.values | order.spent).items()),
        *(f"{key}={book.language.nothing[0]}" for key in order.cleared),
    )
