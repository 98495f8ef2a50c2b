"""How a GM's order is given and audited, from the forum, the desk or the command line alike."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from resolver.game import clans, healing, sheets
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.game.verbs import Verbs
from resolver.language.phrasing import shorten
from resolver.model.cats import Cat
from resolver.model.messages import Joined, Refusal, Text
from resolver.store.audit import GivenOrder
from resolver.store.posts import SeenPost
from resolver.tags.orders import Order, read_order


@dataclass(frozen=True)
class Sender:
    name: str
    via: Literal["forum", "desk", "cli"]
    post: SeenPost | None = None


def give(game: Game, order: Order, sender: Sender) -> list[Text]:
    """Carry out a GM's order whole, or raise Refusal and change nothing. Both are audited."""
    verbs = Verbs(game, order, sender.post)
    with audited(game, order.text, sender, order.verb), game.store.transaction():
        if order.seen and order.seen != fingerprint(game, order.verb, order.subject, order.number):
            raise Refusal("out_of_date")
        answer = verbs.run()
        audit(game, sender, order.verb, order.text, Joined(answer), verbs.cat)
    return answer


def read_written(game: Game, text: str) -> Order:
    """With the game's cats and clans as the names that it may hold. Raises Refusal."""
    cats = Cats(game)
    return read_order(game.book, text, lambda n: cats.known(n) or bool(clans.find(game, n)))


def give_written(game: Game, text: str, sender: Sender) -> list[Text]:
    with audited(game, text, sender):
        order = read_written(game, text)
    return give(game, order, sender)


def fingerprint(game: Game, verb: str, subject: str = "", number: int | None = None) -> str:
    """Of what an order acts on. A page sends it back, to show that it is still up to date."""
    store, state = game.store, list[object]()
    if verb in ("scene", "clear"):
        state += store.scenes.all()
    elif verb in ("moon", "rotate", "spend", "stock", "clan", "promote"):
        # Two GMs may both see to the same thing.
        state.append(store.audit.last_done(verb))
    elif verb in ("heal", "archive"):
        sheet = sheets.find_sheet(game, subject) if subject.startswith(("№", "#")) else None
        # Healing everyone must not reach a blow that came after the page was shown.
        cats = [sheet.cat] if sheet else healing.patients(game, None)
        state += [sheet, *((game.damage(c), Holdings(game, c, time.time()).kept) for c in cats)]
    elif verb == "alike":
        state += [flag.id for flag in store.flags.newest_open(1)]
    elif entry := store.log.get(number):
        state += [entry.result, *(flag.id for flag in store.flags.open_on(entry.id))]
        if verb == "force":  # the defence will meet every attack on that cat
            waiting = store.log.waiting(entry.topic_id)
            state += [
                other.result for other in waiting if other.result.target == entry.result.target
            ]
    return hashlib.sha256(repr(state).encode()).hexdigest()[:16]


@contextmanager
def audited(game: Game, text: str, sender: Sender, verb: str = "") -> Iterator[None]:
    """Put a refusal in the audit trail on its way out."""
    try:
        yield
    except Refusal as refusal:
        audit(game, sender, verb, shorten(text, 2000), refusal.message, accepted=False)
        raise


def audit(
    game: Game,
    sender: Sender,
    verb: str,
    text: str,
    answer: Text,
    cat: Cat | None = None,
    accepted: bool = True,
) -> None:
    user_id, post_id = (sender.post.user_id, sender.post.id) if sender.post else (None, None)
    at = sender.post.at if sender.post else time.time()
    given = GivenOrder(at, sender.name, sender.via, user_id, post_id, verb, text, accepted, answer)
    given.cat = cat.id if cat else None
    game.store.audit.add(given)
