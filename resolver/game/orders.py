"""How a GM's order is given and audited, from the forum, the desk or the command line alike."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from resolver.game import clans
from resolver.game.cats import Cats
from resolver.game.game import Game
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
