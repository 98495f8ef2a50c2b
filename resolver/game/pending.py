"""With a beacon, a roll joins a line and is made once its round is out. docs/dice.md says why.

On joining, its round, its key and its place in the ledger are fixed. Rolls leave the line in the
order in which they joined, so each meets the results of those before it. Orders and hints pass by.
"""

from dataclasses import dataclass

from resolver.game import as_then, commit
from resolver.game.game import Game
from resolver.game.planning import situation_of
from resolver.model.beacon import MISSED, Round
from resolver.model.messages import Joined, Message, Text, is_message
from resolver.model.requests import Concern, Plan
from resolver.replies.footers import footers
from resolver.rulebook.book import FIGHT
from resolver.store.log import Entry
from resolver.store.pending import PendingRoll
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.store.rounds import KeptRound

# The refusals that an earlier roll may yet lift, by attacking, healing or gathering.
_NOT_YET = "no_attack", "no_attack_from", "out_of_fight", "cost_unmet", "store_lacks", "store_empty"


@dataclass(frozen=True)
class Arrival:
    """How a roll's wait ended: with its round, or with none."""

    mark: str = MISSED
    forged: bool = False  # a mirror offered a round that the beacon never signed


def roll(
    game: Game, post: SeenPost, request: SeenRequest, plan: Plan, approved: float | None = None
) -> Entry | None:
    """Commit a plan now, or put it in the line. `approved` is when a GM ordered it."""
    store, by_gm = game.store, approved is not None
    if not _must_wait(game, request, plan):
        return commit.cast_and_commit(game, post, request, plan, by_gm)
    asked = game.after_pause(post.written) if approved is None else approved
    key, moment = store.keys.in_use_at(asked), store.ledger.next_moment()
    pending = PendingRoll(request.identity, plan, key.number, moment, by_gm)
    fight = plan.action == FIGHT
    foes = [other.plan.sides[0].cat for other in store.pending.all()] if fight else []
    as_then.remember(pending, situation_of(game, post, request), [*plan.cats, *foes])
    store.pending.add(pending, post.id, fight, asked)
    for kind in ("held", "stale") if by_gm else ():  # the GM has decided
        store.flags.settle_entry(request.entry_id or 0, kind)
    return None


def _must_wait(game: Game, request: SeenRequest, plan: Plan) -> bool:
    restored = shown(game, request.identity)
    if plan.status == "ready" and (game.has_beacon or (restored and restored.mark)):
        return True
    if plan.status == "refused" and not _may_be_lifted(game, request, plan.message):
        return False
    return game.store.pending.count() > 0


def _may_be_lifted(game: Game, request: SeenRequest, refusal: Text) -> bool:
    action = game.book.actions.get(request.action)
    bans = [Joined([ban.text]) for ban in action.forbid] if action else []
    return is_message(refusal, *_NOT_YET) or refusal in bans


def shown(game: Game, identity: str) -> Arrival | None:
    """What a roll was made with, if the forum shows one that restored data has forgotten."""
    found = game.store.found.get(identity)
    return Arrival("".join(footer.beacon for footer in footers(found.text))) if found else None


def finish(
    game: Game, post: SeenPost, request: SeenRequest, pending: PendingRoll, arrival: Arrival
) -> None:
    store, plan = game.store, pending.plan
    if pending.by_gm and not _still_possible(game, request, plan):
        return
    found = store.found.get(request.identity)
    pending.key_number = (found and found.key_number) or pending.key_number
    pending.beacon = arrival.mark
    entry = commit.cast_and_commit(game, post, request, plan, pending.by_gm, pending=pending)
    if entry.beacon == MISSED and entry.result.rolls:
        text = Message("flag_forged_round" if arrival.forged else "flag_no_beacon")
        commit.flag(game, entry, Concern("beacon", text))
    elif Round.of(entry.beacon) and not store.rounds.get(entry.beacon).signature:
        store.rounds.save(KeptRound(entry.beacon))  # read off the forum; the daemon will fetch it


def _still_possible(game: Game, request: SeenRequest, plan: Plan) -> bool:
    """A roll ahead in the line may have ended the attacks that a GM's plan was to meet."""
    waiting = {attack.id for attack in game.store.log.waiting()}
    plan.withdraws = [number for number in plan.withdraws if number in waiting]
    if waiting.issuperset(plan.answers):
        return True
    if entry := game.store.log.get(request.entry_id):
        kind = "held" if entry.status == "held" else "stale"
        commit.flag(game, entry, Concern(kind, Message("flag_overtaken")))
    return False


def is_in_line(game: Game, entry: Entry) -> bool:
    """Whether a held roll or a waiting attack has had its round fixed."""
    own = [request.identity for request in game.store.requests.of_entry(entry.id)]
    return any(p.identity in own or entry.id in p.plan.answers for p in game.store.pending.all())


def cats_in_line(game: Game) -> set[str]:
    """The ids of those whom a pending roll may change."""
    return {cat.id for roll in game.store.pending.all() for cat in roll.plan.cats}
