"""Turns a form into a GM's order. Every page takes its own forms, so a refusal keeps the typing.

A form has `verb`, and may have `subject` or a `clan`'s id, `number`, `item` with `amount`, and a
field `set.KEY` for each key. A field that still equals its `was.KEY` is left out of the order,
unless the form says `renew`. `revive`, 1 or 0, says whether an archived sheet comes back. stale.py
has `seen` and `side`.
"""

import threading
import time
from collections.abc import Callable, Collection, Mapping
from functools import wraps
from typing import Any

from flask import abort, flash, g, make_response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from resolver.desk import shown, stale
from resolver.desk.guard import own_page, sender
from resolver.desk.shown import tidy
from resolver.desk.visit import brief_write, current_game, whole
from resolver.desk.wording import messages, refusal
from resolver.game.game import Game
from resolver.game.orders import audited, give, read_written
from resolver.game.sheets import find_sheet
from resolver.language.phrasing import shorten, show
from resolver.model.facts import Fact
from resolver.model.messages import Message, Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags.context import LONGEST_NAME
from resolver.tags.orders import Order, read_value

FORGETTING = ("scene", "sheet", "approve", "recompute")  # where an emptied field clears its key
SAVING = ("scene", "sheet")  # with no field altered, these have nothing to do
DOUBLE_TAP = 10  # seconds

Form = MultiDict[str, str]
View = Callable[..., ResponseReturnValue]


class Taps:
    """The forms just sent. A second tap on a slow line must not give an order twice."""

    def __init__(self) -> None:
        self._answers: dict[str, tuple[float, int | None]] = {}
        self._lock = threading.Lock()

    def once(self, form: Form, work: Callable[[], int | None]) -> int | None:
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
        game = current_game()
        form = _as_it_stands(game, request.form)
        try:
            with brief_write(game):
                given = _taps.once(request.form, lambda: _carry_out(game, form))
        except Refusal as refused:
            g.refusal, g.typed = _for_a_form(refused), form
            return make_response(view(**place), 422)
        if given:
            flash(str(given), "order")  # an answer may be too long for the cookie
        else:
            flash(messages().gettext("Nothing needed saving: it already stands so."))
        return redirect(own_page(form.get("then") or request.full_path.rstrip("?")), 303)

    return page


def _for_a_form(refused: Refusal) -> Refusal:
    """A slip's hint says to edit the post, and there is none here."""
    if isinstance(said := refused.message, Message) and said.id == "misspelt":
        return Refusal("perhaps", refused.fix, meant=said.blanks["meant"])
    return refused


def was_refused(name: str, fields: Mapping[str, object]) -> bool:
    """Whether the form that is being shown is the first to fit the one just sent."""
    sent: Form | None = g.get("typed")
    if sent is None or "refusal" not in g or sent.get("form") != name:
        return False
    return all(sent.get(field) == str(value) for field, value in fields.items())


def _as_it_stands(game: Game, sent: Form) -> Form:
    """Without the fields left alone, and with its roll and its clan as they are now known."""
    form = sent.copy()
    for key, typed in _typed(sent).items():
        if "renew" not in sent and f"was.{key}" in sent and shown.alike(typed, sent[f"was.{key}"]):
            del form[f"set.{key}"]
    if name := game.store.clans.names().get(whole(sent.get("clan")) or 0):
        form["subject"] = name
    # Only a form that says what it saw can be checked against the roll that took its place.
    on_roll = sent.get("verb") in stale.OF_A_ROLL and "seen" in sent
    if on_roll and (versions := game.store.log.onward(whole(sent.get("number")))):
        form["number"] = str(versions[-1].id)
    return form


def _typed(form: Form) -> dict[str, str]:
    """By key, in the form's order."""
    fields = {name[4:]: parts for name, parts in form.lists() if name.startswith("set.")}
    return {key: tidy(", ".join(filter(None, parts))) for key, parts in fields.items()}


def _carry_out(game: Game, form: Form) -> int | None:
    """Returns the order's place in the audit trail, or None if there was nothing to do."""
    book, who, typed = game.book, sender(), _typed(form)
    if "written" in form:
        with audited(game, form["written"], who):
            order = read_written(game, form["written"])
    else:
        order = _outline(book, form)
        order.text = _as_tag(book, order, typed)
    # One transaction, so that nothing can change between the look and the order.
    with audited(game, order.text, who, order.verb), game.store.transaction():
        left = stale.still_to_set(game, request.form, typed)
        if "written" not in form:
            if not _has_work(book, form, typed, left):
                return None
            _fill(game, order, form, left)
            order.text = _as_tag(book, order, order.values | dict.fromkeys(order.cleared, ""))
        give(game, order, who)
        return game.store.audit.last_id()


def _has_work(book: Rulebook, form: Form, typed: Collection[str], left: Collection[str]) -> bool:
    if set(left) - {book.key_for("topic"), book.key_for("actor"), book.key_for("reason")}:
        return True
    saves = form["verb"] in SAVING and any(name.startswith("was.") for name in form)
    return not saves and len(left) == len(typed)


def _outline(book: Rulebook, form: Form) -> Order:
    if form.get("verb") not in book.orders:
        abort(400)
    revive = {"1": True, "0": False}.get(form.get("revive", ""))
    subject = tidy(form.get("subject", ""))
    return Order(form["verb"], subject, whole(form.get("number")), revive=revive)


def _fill(game: Game, order: Order, form: Form, fields: Mapping[str, str]) -> None:
    book = game.book
    if order.subject:
        _name(book, order.subject)
    if form.get("number"):
        order.number = _count(form["number"])
    if "item" in form:
        order.spent = {tidy(form["item"]): _count(form.get("amount", ""))}
    for key, typed in fields.items():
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
            raise refusal(taken, name=namesake.name)


def _count(text: str) -> int:
    if not (count := whole(text)):
        bad = messages().gettext("This needs a whole number above zero, not “%(typed)s”.")
        raise refusal(bad, typed=shorten(text, 20))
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
            raise refusal(long, num=book.limits.tag_length)
        return typed
    if key.type not in ("name", "list"):
        return read_value(book, name, typed)
    if key.many or key.type == "list":
        return [_name(book, part.strip()) for part in typed.split(",") if part.strip()]
    return _name(book, typed)


def _as_tag(book: Rulebook, order: Order, values: Mapping[str, Fact]) -> str:
    """The order as it would read on the forum, for the audit trail."""
    given, nothing = {**values, **order.spent}, book.language.nothing[0]
    keys = sorted(given, key=lambda key: key == book.key_for("reason"))  # it runs to the tag's end
    pairs = (f"{key}={show(given[key]) or nothing}" for key in keys)
    return book.order(order.verb, order.subject, order.number, *pairs)
