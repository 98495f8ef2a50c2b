"""What a GM can do to an entry of the log: approve, force or cancel it."""

import time
from collections.abc import Mapping
from dataclasses import replace

from resolver.engine.fights import Fights
from resolver.engine.plan import approved
from resolver.engine.situation import Situation
from resolver.game import answers, changes, commit, pending, promotions, stores
from resolver.game.game import Game
from resolver.game.logged import (
    as_now,
    book_again,
    confirm_finds,
    require_used,
    rules_with_its_dice,
)
from resolver.game.planning import changed_unseen, plan_of, situation_of
from resolver.game.waiting import unable
from resolver.model.cats import Cat
from resolver.model.facts import Fact
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.model.requests import Plan
from resolver.replies.changes import told
from resolver.rulebook.book import FIGHT
from resolver.store.log import Entry
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.tags.scan import normal


def approve(game: Game, entry: Entry, values: Mapping[str, Fact | None], at: float) -> Entry:
    """Go ahead with the stored plan, less any value given as None. The post isn't read again."""
    post, request, situation = _as_logged(game, entry)
    held: Plan = entry.result
    if not (held.sides[0].values or held.sides[0].request.dice):
        # Nothing was settled, so this may be a tag that a restore logged without reading it.
        held = plan_of(game, post, request, replace(situation, late=True, rolled_since=None))
        if held.status == "refused":
            raise Refusal(Joined([held.message]))
    book = game.book
    if book.logged_as(request.action) != FIGHT:
        book = rules_with_its_dice(game, entry)
        if gone := [name for name in held.sides[0].values if name not in book.keys]:
            raise Refusal("key_gone", number=entry.id, key=gone[0])
    require_used(book, held.sides[0], values)
    before_it = {
        number: attack for number, attack in situation.waiting.items() if number < entry.id
    }
    waiting = before_it if book.actions[request.action].kind == "defence" else situation.waiting
    plan = approved(book, held, values, replace(situation, waiting=waiting))
    return pending.roll(game.under(book), post, request, plan, approved=at) or entry


def confirm(game: Game, entry: Entry) -> Text:
    """Put what a roll found outside the catalogue into the stores, at that roll's own moment."""
    found, result, store = entry.result.unconfirmed, entry.result, game.store
    confirm_finds(result)
    book_again(game, entry)
    store.log.save(entry)
    store.flags.settle_entry(entry.id, "unknown")
    return Message("confirmed", number=entry.id, items=", ".join(gain.item for gain in found))


def force(game: Game, attack: Entry, defender: Cat | None, ordered_in: SeenPost | None) -> Entry:
    """Roll the defence that the target never posted."""
    post, request, situation = _as_logged(game, attack)
    if why := next((why for _, why in unable(game, [attack], time.time())), None):
        raise Refusal(Joined([why]))
    commit.withdraw_unable(game, game.store.log.waiting(attack.topic_id), time.time())
    waiting = game.store.log.waiting(attack.topic_id)
    told = [f.at for f in game.store.flags.open_on(attack.id) if f.kind == "stale" and f.told]
    if ordered_in and told:  # the order is from a digest, which knew of no later attack
        waiting = [entry for entry in waiting if entry.at <= told[0] or entry.id == attack.id]
    situation = replace(situation, waiting={e.id: e.result for e in waiting}, unannounced=())
    plan = Fights(game.book, situation).force(attack.id, defender)
    for entry in [entry for entry in waiting if entry.id in (attack.id, *plan.answers)]:
        _as_logged(game, entry)  # refuses one whose tag has changed
        if ordered_in and changed_unseen(game, entry, ordered_in):
            raise Refusal("request_changed", number=entry.id)
    at = ordered_in.written if ordered_in else time.time()
    return pending.roll(game, post, request, plan, approved=at) or attack


def _as_logged(game: Game, entry: Entry) -> tuple[SeenPost, SeenRequest, Situation]:
    """An open entry's request. Refused if its tag has changed since, as it may during a pause."""
    (request,) = game.store.requests.of_entry(entry.id)
    if normal(request.tag) != normal(entry.result.sides[0].request.tag):
        raise Refusal("request_changed", number=entry.id)
    if request.action not in game.book.actions:
        raise Refusal("action_gone")
    post = game.store.posts.get(request.home)
    assert post
    return post, request, situation_of(game, post, request)


def cancel(game: Game, entry: Entry, reason: str) -> list[Text]:
    """Void a roll, decline a held one or cancel a waiting attack, and say so in its topic."""
    book, result = game.book, as_now(game, entry)
    sides = result.sides
    done = Message(f"cancelled_{entry.status}", number=entry.id)
    counted, said, now = entry.counts, list[Text](), time.time()
    owned = result.owned if counted else []
    were = changes.levels(game, owned, now)
    commit.void(game, entry, reason)
    said += [Message("reason", reason=reason.rstrip("."))] if reason else []
    if counted and result.damage and not (sides[-1].cat.animal or result.damage_in_changes):
        said.append(game.health_of(sides[-1].cat))
    said += [] if result.secret else told(book, changes.since(game, owned, were, now))
    for cat in dict.fromkeys(cat for cat, _ in owned):
        promotions.review(game, cat, now)
    short = stores.shortfalls(game, sides[0].cat.clan_id, result) if counted else []
    answers.tell_void(game, entry, done, [*said, *short])
    return [Joined([done, "."], ""), *short]
