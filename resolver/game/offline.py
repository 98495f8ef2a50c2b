"""`resolver roll`: the real referee over a store that lives in memory for one text."""

import secrets
import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import tzinfo
from zoneinfo import ZoneInfo

from resolver.dice.faces import KeyedDice, ScriptedDice
from resolver.game.game import Game
from resolver.game.referee import Referee
from resolver.model.rolls import Resolution
from resolver.replies.block import Block
from resolver.replies.markup import render
from resolver.replies.rolls import describe
from resolver.rulebook.book import Rulebook
from resolver.store.database import Database
from resolver.store.outbox import Letter
from resolver.store.posts import SeenPost
from resolver.store.store import Store

USUAL_ZONE = "Europe/Moscow"
_GM = _POST = _TOPIC = 1

# What was said in answer to one tag. An order that was carried out is no resolution.
Answer = tuple[Resolution | None, Block]


def play(
    book: Rulebook,
    text: str,
    faces: Iterable[int] | None = None,
    zone: tzinfo | None = None,
    at: float | None = None,
) -> list[Answer]:
    dice = KeyedDice(secrets.token_bytes(32)) if faces is None else ScriptedDice(faces)
    # Every tag must leave a letter, for the letters give the order of the answers.
    if not book.fights.acknowledge:
        book = book.model_copy(
            update={"fights": book.fights.model_copy(update={"acknowledge": True})}
        )
    with Store(Database()) as store:
        game = Game(store, book, zone or ZoneInfo(USUAL_ZONE), [_GM], dice)
        post = SeenPost(_POST, _TOPIC, _GM, book.say("offline_author"), at or time.time())
        store.posts.save(post)
        Referee(game).judge(post, text)
        answers = (_answer(game, letter) for letter in store.outbox.waiting_in(_TOPIC))
        return [answer for answer in answers if answer]


def _answer(game: Game, letter: Letter) -> Answer | None:
    book, block = game.book, replace(letter.block, reference="")
    if entry := game.store.log.get(letter.entry_id):
        last = game.store.outbox.of_entry(entry.id)[-1].id == letter.id
        if entry.merged_into or entry.status == "void" or not last:
            return None
        return entry.resolution, describe(book, entry.resolution, None)
    said = render([replace(block, title="")])
    if block.title == book.say("order_done"):
        return None, block
    if block.title in (book.say("order_refused"), book.say("status_refused")):
        return Resolution(None, "refused", message=" ".join(said.split())), block
    return Resolution(book.action_of("help"), "resolved", message=said), block
