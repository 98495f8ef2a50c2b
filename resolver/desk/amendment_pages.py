"""Changing the rules: the forms, the editor, what a change would do, and the way back.

A page takes its own form twice. The first time it shows a preview, whose digest comes back as
`seen`. It saves only if the preview would still be the same.
"""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

import yaml
from flask import Blueprint, Response, abort, flash, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from resolver.button import snippet
from resolver.check.faults import Located, RulebookFaults
from resolver.check.loader import check_rulebook, load_rulebook
from resolver.daemon.rules import TAKEN_UP
from resolver.desk import drafts, odds_tables, rule_forms
from resolver.desk.drafts import Draft
from resolver.desk.guard import sender
from resolver.desk.rule_fields import Form
from resolver.desk.visit import Amended, asked_number, current_game, desk, whole
from resolver.desk.wording import messages, refusal
from resolver.game.amendments import amend, changes_between
from resolver.game.game import Game
from resolver.game.upkeep import unkeyed_values
from resolver.model.differences import Difference
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.store.flags import Flag
from resolver.store.search import Filter

REVISIONS = 10

pages = Blueprint("amendments", __name__, url_prefix="/rules")
_one_at_a_time = threading.Lock()  # from reading the rules to saving new ones


@dataclass
class Preview:
    draft: Draft | None = None  # None if what was sent can't be read
    faults: list[Located] = field(default_factory=list)
    warnings: list[Located] = field(default_factory=list)
    changes: list[Difference] = field(default_factory=list)
    moves: list[odds_tables.Move] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)  # recorded values, by key
    stranded: list[int] = field(default_factory=list)  # open requests whose action would go

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self.changes).encode()).hexdigest()[:16]


@pages.context_processor
def _trouble() -> dict[str, Flag | None]:
    """Why the daemon keeps to earlier rules, unless a save has come since it looked."""
    store = current_game().store
    is_current = store.state.get(TAKEN_UP, 0) == store.amendments.last()
    return {"trouble": store.flags.trouble("rules") if is_current else None}


@pages.route("/amend", methods=["GET", "POST"])
def index() -> ResponseReturnValue:
    preview = None
    if request.method == "POST" and (preview := _consider(_undoing, at_once=True)) is None:
        return redirect(url_for(".index"), 303)
    game = current_game()
    revisions = game.store.amendments.before(asked_number("before"), REVISIONS + 1)
    page = render_template(
        "amendments.html",
        rule_forms=rule_forms.forms(game.book),
        revisions=revisions[:REVISIONS],
        older=len(revisions) > REVISIONS,
        preview=preview,
    )
    return page, 422 if preview else 200


def _undoing() -> Draft:
    stored, number = current_game().store.amendments, whole(request.form.get("undo")) or abort(400)
    text = stored.text(number - 1)
    if number != stored.last() and text != stored.text():
        late = messages().gettext(
            "The rules have been changed again since, so nothing was taken back. "
            "Look at the latest change first."
        )
        raise refusal(late)
    return Draft(text, [])


@pages.route("/amend/<path:address>", methods=["GET", "POST"])
def form(address: str) -> ResponseReturnValue:
    def found() -> Form:
        return rule_forms.forms(current_game().book).get(address) or abort(404)

    def drafted() -> Draft:
        return drafts.from_form(current_game(), desk().config.rules, found(), request.form)

    return _page("amend_form.html", drafted, lambda preview: {"form": found()})


@pages.route("/amend/text", methods=["GET", "POST"])
def editor() -> ResponseReturnValue:
    stored = current_game().store.amendments
    typed, began_at = request.form.get("text", ""), whole(request.form.get("began_at")) or 0

    def blanks(preview: Preview | None) -> dict[str, object]:
        if preview is None:
            return {"text": stored.text(asked_number("revision")), "began_at": stored.last()}
        if preview.draft is None:
            return {"text": typed, "began_at": began_at}
        return {"text": preview.draft.text, "began_at": stored.last()}

    def drafted() -> Draft:
        return drafts.from_text(current_game(), typed, began_at)

    return _page("amend_text.html", drafted, blanks)


@pages.get("/rulebook.txt")
def rulebook() -> Response:
    """To look a setting up, or copy it into the editor."""
    settings = current_game().book.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    text = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False, default_flow_style=None)
    return Response(text, mimetype="text/plain")


@pages.get("/button.txt")
def button() -> Response:
    """The forum's button is a copy of the rules, which a GM with no shell has to renew."""
    return Response(snippet(current_game().book), mimetype="text/plain")


def _page(
    template: str,
    drafted: Callable[[], Draft],
    blanks: Callable[[Preview | None], dict[str, object]],
) -> ResponseReturnValue:
    preview = None
    if request.method == "POST" and (preview := _consider(drafted)) is None:
        return redirect(url_for(".index"), 303)
    status = 422 if preview and (preview.faults or not preview.draft) else 200
    return render_template(template, preview=preview, **blanks(preview)), status


def _consider(drafted: Callable[[], Draft], at_once: bool = False) -> Preview | None:
    """Save the draft if the GM has seen what it does, and then return None."""
    game, preview, gettext = current_game(), Preview(), messages().gettext
    saved = gettext("The rules are changed. Rolls already made stay as they were.")
    with _one_at_a_time:
        game.book = desk().book(game.store)  # another GM may have saved while this request waited
        stored, sent = game.store.amendments, list(request.form.lists())
        if (last := desk().amended) and (last.revision, last.form) == (stored.last(), sent):
            flash(saved)  # a second tap, whose page is the one that the GM gets
            return None
        try:
            draft = preview.draft = drafted()
            checked = check_rulebook(desk().config.rules, draft.text)
        except Refusal as refused:
            g.refusal = refused
            return preview
        except RulebookFaults as error:
            if refused_for_now := _fault_of_the_file():
                g.refusal, preview.draft = refused_for_now, None
            else:
                preview.faults = list(error.located)
            return preview
        if draft.text == stored.text() and not draft.clashes:
            flash(gettext("Nothing needed saving: it already stands so."))
            return None
        preview.changes = changes_between(game.book, checked.book)
        if at_once or (request.form.get("seen") == preview.digest and not draft.clashes):
            amend(game, draft.text, checked.book, sender())
            desk().amended = Amended(stored.last(), checked.book, sent)
            flash(saved)
            return None
    if draft.text:  # otherwise the warnings are the admin's
        preview.warnings = [each for each in checked.noted.located if not each.file]
    _add_consequences(preview, game, checked.book)
    return preview


def _add_consequences(preview: Preview, game: Game, book: Rulebook) -> None:
    """For the odds, for what is recorded, and for the requests that are open."""
    preview.moves = odds_tables.moves(game.book, book, preview.changes)
    was, now = unkeyed_values(game), unkeyed_values(game.under(book))
    preview.unread = {key: values for key, values in now.items() if was.get(key) != values}
    gone, log = set(game.book.actions) - set(book.actions), game.store.log
    for entry in [*log.waiting(), *log.stream(Filter(status="held"))] if gone else ():
        if entry.id and any(side.request.action in gone for side in entry.result.sides):
            preview.stranded.append(entry.id)


def _fault_of_the_file() -> Refusal | None:
    """Its lines would be taken for those of the GM's text."""
    try:
        load_rulebook(desk().config.rules)
    except RulebookFaults:
        said = messages().gettext(
            "The rules file on the server has faults of its own. "
            "Nothing can be saved until the admin mends it."
        )
        return refusal(said)
    return None
