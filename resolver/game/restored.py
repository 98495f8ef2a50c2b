"""After a restore, the posts since the backup are refereed again. What the forum shows stands.

Most come out as they did, and their replies are found already sent. The rest differ because a
post has changed since, or because the GM acted at the desk, and are logged as the forum has them.
"""

import re
from contextlib import suppress
from dataclasses import replace

from resolver.game import fights, journal
from resolver.game.cats import account_cat
from resolver.game.decide import decide
from resolver.game.game import Game
from resolver.model.rolls import Concern, Request, Resolution, Side, Status
from resolver.replies.block import MARK, Footer, footers, variant
from resolver.store.flags import Flag
from resolver.store.log import Entry
from resolver.store.outbox import Shown
from resolver.store.posts import SeenPost, SeenRequest

_ROLLED = re.compile(MARK + r"(\d{1,15}/[\w-]+/\d+)(?![\w.])")
_UNROLLED: tuple[Status, ...] = ("refused", "held", "waiting")


class _Differs(Exception):
    """Undoes a decision that isn't the one on the forum."""


def _identity(reference: str) -> str:
    return reference.partition(".")[0]


def was_added(game: Game, request: SeenRequest) -> bool:
    """Whether the forum shows dice for a request's post, and nothing for the request."""
    references = [shown.reference for shown in game.store.outbox.shown_about(request.post_id)]
    rolled = any(reference == _identity(reference) for reference in references)
    return rolled and request.identity not in map(_identity, references)


def decide_as_shown(game: Game, post: SeenPost, request: SeenRequest) -> None:
    """Decide a request, keeping to the number and the answer that the forum may show for it."""
    store, identity = game.store, request.identity
    answers = [s for s in store.outbox.shown_about(post.id) if _identity(s.reference) == identity]
    if answers and request.entry_id is None and store.log.get(answers[0].number) is None:
        request.entry_id = answers[0].number
    statuses = {variant(identity, status, request.tag): status for status in _UNROLLED}
    # In one reply, what was said of a request comes before its roll.
    said = [s for s in answers if s.reference in statuses]
    shown = next(iter(said or [s for s in answers if s.reference == identity]), None)
    if shown is None:
        decide(game, post, request)
        return
    status = statuses.get(shown.reference, "resolved")
    with suppress(_Differs), store.transaction():
        entry = decide(game, post, replace(request))
        # An attack's end is settled later: by its defence, or by the reply that shows its fight.
        pending = status == "waiting" or (status, entry.status) == ("resolved", "waiting")
        if entry.status != status and not pending:
            raise _Differs
        if entry.status == status != "resolved":
            _flag(game, shown, entry.id, "flag_restored")
        return
    _log_bare(game, post, request, shown, status)


def _log_bare(
    game: Game, post: SeenPost, request: SeenRequest, shown: Shown, status: Status
) -> Entry:
    book, store = game.book, game.store
    author = account_cat(post.user_id, post.username)
    side = Side(author, request.identity, Request(request.action, request.tag), url=post.url)
    action = book.logged_as(request.action) if request.action in book.actions else None
    resolution = Resolution(action, status, [side], message=book.say("restored"))
    if status == "held":  # only its GM can release it, whatever the reason was
        request.late, resolution.concerns = True, [Concern("held", book.say("restored"))]
    request.state = "open"
    request.entry_id = request.entry_id or journal.new_number(game, shown.reference)
    store.requests.save(request)
    store.flags.settle_entry(request.entry_id)
    entry = journal.new_entry(game, post, request.entry_id, resolution)
    journal.write(game, entry, shown.reference)
    if status != "resolved":
        _flag(game, shown, entry.id, "flag_restored")
    return entry


def take_reply(game: Game, text: str) -> None:
    """Log what a forgotten reply shows, and refereeing the posts before it didn't come to."""
    for footer in footers(text):
        shown = game.store.outbox.shown(footer.reference)
        if identities := _ROLLED.findall(footer.text):
            _take_roll(game, footer, shown, identities)
        if (shown := game.store.outbox.shown(footer.reference)) and shown.number:
            _take_rest(game, shown)


def _take_roll(game: Game, footer: Footer, shown: Shown | None, identities: list[str]) -> None:
    """End every request that a roll names. Of a fight, some posts may be gone."""
    store = game.store
    if footer.reference != identities[-1]:  # a correction, which names its fighters too
        return
    requests = [r for r in map(store.requests.get, identities) if r and r.entry_id]
    if not requests:
        return
    *attacks, last = requests
    for request in requests:
        for status in _UNROLLED:
            store.outbox.drop(variant(request.identity, status, request.tag))
    entry, post = store.log.get(last.entry_id), store.posts.get(last.post_id)
    if shown and post and last.state == "open":
        entry = _log_bare(game, post, last, shown, "resolved")
    waiting = [store.log.get(request.entry_id) for request in attacks if request.state == "open"]
    if entry and any(waiting):
        exchange = fights.Exchange(entry.resolution.sides, list(filter(None, waiting)))
        fights.close(game, exchange, entry)


def _take_rest(game: Game, shown: Shown) -> None:
    """A roll whose tag is gone, or a correction made at the desk. Old hints don't matter."""
    identity = _identity(shown.reference)
    request = game.store.requests.get(identity) if identity[0].isdecimal() else None
    number = request.entry_id if request else None
    voided = shown.reference == variant(identity, "void", shown.number)
    if voided and (entry := game.store.log.get(shown.number)):
        if entry.status != "void":
            journal.void(game, entry, game.book.say("restored"))
        _flag(game, shown, entry.id, "flag_restored")
    elif shown.reference in (identity, variant(identity, "recompute", number)):
        _flag(game, shown, number, "flag_restored_bare")


def _flag(game: Game, shown: Shown, entry_id: int | None, text: str) -> None:
    game.store.flags.save(Flag("restored", game.book.say(text), entry_id=entry_id, url=shown.url))


def refuse_as_shown(game: Game, request: SeenRequest) -> None:
    """An order that the forum shows as refused is not carried out now."""
    if game.store.outbox.shown(variant(request.identity, "open", request.tag)):
        raise game.book.refusal("restored")


def order_was_done(game: Game, request: SeenRequest) -> bool:
    """Of an order that is refused now. The GM is told if the forum shows it carried out."""
    if shown := game.store.outbox.shown(variant(request.identity, "done", request.tag)):
        _flag(game, shown, None, "flag_restored_bare")
    return shown is not None
