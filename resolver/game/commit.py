"""Writes a result down: its entry, its effects, its flags and its answer, together."""

import time
from collections.abc import Iterable, Sequence

from resolver.engine.cast import cast
from resolver.game import answers, changes, promotions, waiting
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.model.blocks import Line
from resolver.model.effects import Change
from resolver.model.messages import Message, Text
from resolver.model.requests import Concern, Plan
from resolver.replies.footers import variant
from resolver.replies.rolls import in_full
from resolver.store.flags import Flag
from resolver.store.log import Entry
from resolver.store.pending import PendingRoll
from resolver.store.posts import DAY, SeenPost
from resolver.store.requests import SeenRequest


def cast_and_commit(
    game: Game,
    post: SeenPost,
    request: SeenRequest,
    plan: Plan,
    by_gm: bool = False,
    reference: str = "",
    pending: PendingRoll | None = None,
) -> Entry:
    """Cast a request's plan, and commit the result. `pending` is its place in the beacon's line."""
    store, (dice, key_number) = game.store, game.dice_for(request.identity)
    if pending:
        dice, key_number = game.dice_of(pending.key_number, pending.beacon), pending.key_number
    result = cast(game.book, plan, dice)
    if earlier := store.log.get(request.entry_id):
        _supersede(game, request, earlier, result, by_gm)
    reference = reference or _reference(game, request, result)
    request.entry_id, request.state = request.entry_id or store.log.number_for(reference), "open"
    store.requests.save(request)

    entry = Entry(
        request.entry_id, request.post_id, post.topic_id, post.user_id, request.at, result
    )
    entry.rules = game.book.version
    # What was asked for in a practice topic doesn't come to count when the topic changes.
    asked_as = [*map(store.log.get, result.answers), earlier if by_gm else None]
    practice = pending.practice if pending else game.is_practice(post.topic_id)
    entry.practice = practice or any(e and e.practice for e in asked_as)
    if plan.status == "ready":
        entry.key_number = key_number
        if pending:
            entry.moment, entry.beacon = pending.moment, pending.beacon

    concerns, result.concerns = result.concerns, []  # they are kept as flags, and not in the log
    record(game, entry)
    announce(game, entry, reference, concerns)
    if entry.status == "refused" or (entry.status == "waiting" and not result.target):
        store.posts.note_hint(post.id, time.time())
    return entry


def _supersede(game: Game, request: SeenRequest, earlier: Entry, plan: Plan, by_gm: bool) -> None:
    """A request is decided again: it was edited, approved or forced. It mostly keeps its number."""
    store = game.store
    store.outbox.take_back_hints(earlier.id)
    gm_was_asked = any(flag.kind in ("held", "stale") for flag in store.flags.of_entry(earlier.id))
    if gm_was_asked and not by_gm and plan.status != "resolved":
        # The GM may answer from an old digest. Its number must not come to mean something else.
        void(game, earlier, Message("void_edited"))
        request.entry_id = None
    elif not (by_gm and earlier.status == "waiting"):
        store.flags.settle_entry(earlier.id)


def _reference(game: Game, request: SeenRequest, plan: Plan) -> str:
    """A roll goes under its request's identity, and anything else said of it under a variant."""
    if plan.status == "resolved":
        return request.identity
    reference = variant(request.identity, plan.status, request.tag)
    # A tag edited back to what it once was must be acknowledged anew, though a hint needn't be.
    while plan.status != "refused" and game.store.outbox.get(reference):
        reference = variant(request.identity, reference, request.tag, game.store.outbox.last_id())
    return reference


def record(game: Game, entry: Entry, paid: Sequence[Change] = ()) -> None:
    """The first half of a commit: the log, the ledger and the waiting attacks.

    `paid` are the changes of the roll that this one is a recompute of.
    """
    store, result = game.store, entry.result
    if entry.status == "resolved":
        entry.moment = entry.moment or store.ledger.next_moment()
    made = changes.settled(game, result.owned, entry.at, entry.moment, result.gains, paid)
    result.changes = [change for _, change in made]
    if entry.counts:
        store.ledger.add(result.effects(), entry.id, entry.moment, entry.at)
    result.notes = [*_damage_so_far(game, entry), *result.notes, *_fallen(game, entry)]
    store.log.file_under_cats(entry)  # first, so that a new entry is indexed only once
    store.log.save(entry)
    for attack in filter(None, map(store.log.get, result.withdraws)):
        void(game, attack, Message("void_replaced"))
    end_attacks(game, result.answers, entry)
    for cat in dict.fromkeys(cat for cat, _ in made if entry.counts):
        promotions.review(game, cat, entry.at)


def _damage_so_far(game: Game, entry: Entry) -> list[Text]:
    """A note of the defender's total, in a game that counts damage and has no key for health."""
    result, defender = entry.result, entry.result.sides[-1].cat
    if result.damage is None or result.damage_in_changes or game.book.key_for("health"):
        return []
    if defender.animal or entry.practice:
        return []
    return [game.health_of(defender)] if entry.replaces or (entry.counts and result.damage) else []


def _fallen(game: Game, entry: Entry) -> list[Text]:
    """A note for each whom this roll has put out of the fight."""
    if not entry.counts:
        return []
    health, roster = game.book.key_for("health"), Cats(game, now=entry.at)
    hurt = (
        cat
        for cat, change in entry.result.owned
        if change.amount and change.kind != "stock" and change.field in ("", health)
    )
    down = filter(roster.is_out, dict.fromkeys(hurt))
    return [Message("beaten" if cat.animal else "fallen", cat=cat.name) for cat in down]


def announce(
    game: Game,
    entry: Entry,
    reference: str,
    concerns: Sequence[Concern] = (),
    preface: Sequence[Line] = (),
) -> None:
    """The second half of a commit: the flags and the answer."""
    store, result = game.store, entry.result
    if entry.rules == game.book.version:
        store.log.keep_revision(entry.rules, game.book.as_json)
    for concern in concerns:
        flag(game, entry, concern)
    if result.secret:
        text = Message("flag_secret", roll=in_full(game.book, result))
        flag(game, entry, Concern("secret", text))
    if entry.status == "resolved":
        store.requests.finish(entry.id, entry.id)
        store.flags.settle_entry(entry.id, "stale")
        if not entry.replaces:
            flag_repost(game, store.log.neighbour(entry, later=False, within=DAY), entry)
    if entry.status != "waiting" or game.book.fights.acknowledge:
        answers.tell_entry(game, entry, reference, preface)
    if entry.counts and (result.changes or result.damage) and not result.secret:
        withdraw_unable(game, waiting.touched_by(game, entry), entry.at)


def withdraw_unable(game: Game, attacks: Iterable[Entry], now: float) -> None:
    for attack, why in list(waiting.unable(game, attacks, now)):
        void(game, attack, why)
        answers.tell_void(game, attack, Message("cancelled_waiting", number=attack.id), [why])


def end_attacks(game: Game, numbers: Iterable[int], fight: Entry) -> None:
    """Put a fight's entry in the place of the attacks that waited for it."""
    for attack in filter(None, map(game.store.log.get, numbers)):
        attack.merged_into = fight.id
        game.store.log.save(attack)
        game.store.flags.move(attack.id, fight.id)
        game.store.requests.finish(attack.id, fight.id)


def void(game: Game, entry: Entry, reason: Text) -> None:
    """Strike an entry out. It stays in the log, and its effects are undone."""
    entry.result.status, entry.reason = "void", reason
    game.store.log.save(entry)
    game.store.ledger.undo(entry.id)
    game.store.requests.finish(entry.id, entry.replaced_by or entry.id)
    game.store.flags.settle_entry(entry.id)


def flag(game: Game, entry: Entry, concern: Concern) -> None:
    # Nothing counts in a practice topic, but a held roll still needs its GM.
    if not entry.practice or concern.kind == "held":
        game.store.flags.save(Flag(**vars(concern), entry_id=entry.id, url=entry.url))


def flag_repost(game: Game, first: Entry | None, second: Entry | None) -> None:
    """Flag both rolls if the first one's post is gone. Either may be noticed before the other."""
    store = game.store
    if not (first and second):
        return
    homes = [r.home for r in store.requests.of_entry(first.id) if r.post_id == first.post_id]
    if not any(post and post.deleted for post in map(store.posts.get, homes)):
        return
    flag_both(game, first, second, "flag_repost")


def flag_both(game: Game, first: Entry, second: Entry, why: str) -> None:
    """A roll that has vanished from the forum, and the one that may have been made in its place."""
    if any(
        known.kind == "repost" and known.after for known in game.store.flags.of_entry(second.id)
    ):
        return
    text = Message(why, first=first.id, second=second.id)
    before, after = (" ".join(s.request.tag for s in e.result.sides) for e in (first, second))
    flag(game, first, Concern("repost", text, before))
    flag(game, second, Concern("repost", text, before, after))
