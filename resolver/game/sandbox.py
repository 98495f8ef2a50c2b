"""`resolver roll`, odds and the desk's try game: the real steps, over a game that isn't kept."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from resolver.dice.faces import Dice, KeyedDice, ScriptedDice
from resolver.engine.situation import Situation
from resolver.game.commit import cast_and_commit
from resolver.game.game import Game
from resolver.game.planning import plan_of, situation_of
from resolver.game.referee import Referee
from resolver.model.blocks import Block
from resolver.model.messages import Joined, Message, Refusal, is_message
from resolver.model.rolls import Result
from resolver.replies.help import help_for
from resolver.replies.markup import render
from resolver.replies.notices import hint, order_done
from resolver.replies.resolution import Resolution, resolution_of
from resolver.replies.rolls import describe
from resolver.rulebook.book import Rulebook
from resolver.store.database import Database
from resolver.store.log import Entry
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.store.store import Store
from resolver.tags.scan import Tag, scan

USUAL_ZONE = "Europe/Moscow"
_GM = _POST = _TOPIC = 1

# What was said in answer to one tag. An order that was carried out is no resolution.
Played = tuple[Resolution | None, Block]

_lock = threading.Lock()


@cache
def _store() -> Store:
    """Making the tables takes ten times as long as a roll, so one store serves every text."""
    return Store(Database())


@dataclass
class Sandbox(Game):
    """An empty game with no keys, and one post in it by a GM."""

    dice: Dice = field(default_factory=lambda: KeyedDice(secrets.token_bytes(32)))
    at: float = field(default_factory=time.time)

    def __post_init__(self) -> None:
        self.post = SeenPost(_POST, _TOPIC, _GM, self.book.say("offline_author"), self.at)
        self.referee, self._asked = Referee(self), Counter[str]()
        self.store.posts.save(self.post)
        self.store.accounts.save(_GM, self.post.username)

    def dice_for(self, identity: str) -> tuple[Dice, None]:
        return self.dice, None

    def request(self, tag: Tag) -> SeenRequest:
        self._asked[tag.action] += 1
        ordinal = self._asked[tag.action]
        return SeenRequest(_POST, tag.action, ordinal, _POST, self.at, 0, tag.text, tag.fault)

    def situation(self, request: SeenRequest) -> Situation:
        """What would wait for a GM on the forum is held here too, to show that it would."""
        situation = situation_of(self, self.post, request)
        return replace(situation, needs_no_approval=False, offline=True)

    def standing(self) -> list[Entry]:
        return [entry for entry in self.store.log.of_post(_POST) if entry.status != "void"]


@contextmanager
def sandbox(book: Rulebook, zone: tzinfo | None, at: float | None = None) -> Iterator[Sandbox]:
    with _lock, _store().trial():
        yield Sandbox(_store(), book, zone or ZoneInfo(USUAL_ZONE), [_GM], at=at or time.time())


def play(
    book: Rulebook,
    text: str,
    faces: Iterable[int] | None = None,
    zone: tzinfo | None = None,
    at: float | None = None,
) -> list[Played]:
    """The tags in the order written. A roll stands in the place of the tag that completed it."""
    played: list[Played | int] = []  # an entry by its number, since a later tag may end it
    with sandbox(book, zone, at) as game:
        game.dice = game.dice if faces is None else ScriptedDice(faces)
        for tag in scan(book, text):
            request = game.request(tag)
            if game.referee.kind(request) in ("order", "help"):
                before, said = game.store.outbox.last_id(), _without_dice(game, tag, request)
                moved = [answer.entry_id or 0 for answer in game.store.outbox.queued_after(before)]
                played = [*(each for each in played if each not in moved), *moved, said]
            else:
                plan = plan_of(game, game.post, request, game.situation(request))
                played.append(cast_and_commit(game, game.post, request, plan).id)
        entries = {entry.id: _worded(book, entry.result) for entry in game.standing()}
    return list(filter(None, (entries.get(p) if isinstance(p, int) else p for p in played)))


def _without_dice(game: Sandbox, tag: Tag, request: SeenRequest) -> Played:
    book, is_order = game.book, game.referee.kind(request) == "order"
    try:
        if is_order:
            return None, order_done(book, game.referee.obey(game.post, request))
        block = help_for(book, tag)
        return Resolution(tag.action, "resolved", message=render([replace(block, title="")])), block
    except Refusal as refusal:
        block = hint(book, refusal, is_order)
        said = " ".join(render([replace(block, title="")]).split())
        return Resolution(None, "refused", message=said), block


def _worded(book: Rulebook, result: Result) -> Played:
    """Here entries have no numbers, and it is no news that nobody is known by a name."""
    result.notes = [note for note in result.notes if not is_message(note, "attack_replaces")]
    said = result.message.parts[0] if isinstance(result.message, Joined) else result.message
    if isinstance(said, Message) and said.id == "waits_for_stranger":
        result.message = Message("waits_for", cat=said.blanks["name"])
    return resolution_of(book, result), describe(book, result, None)
