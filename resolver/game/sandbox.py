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
from resolver.game.commit import cast_and_commit, void
from resolver.game.game import Game
from resolver.game.orders import read_written
from resolver.game.planning import plan_of, situation_of
from resolver.game.referee import Referee
from resolver.model.blocks import Block
from resolver.model.cats import Cat, stranger
from resolver.model.messages import Joined, Message, Refusal, Text, is_message
from resolver.model.requests import Plan
from resolver.model.rolls import Result
from resolver.replies.markup import render
from resolver.replies.notices import hint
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
LONGEST_TRIAL = 2.0  # seconds for which a real game's daemon may have to wait
# The other orders act on real rolls and the real keys, or read the whole log.
SETTING_UP = (
    "scene", "clear", "sheet", "archive", "heal", "moon", "animal", "spend", "stock", "clan",
    "promote",
)  # fmt: skip

# What was said in answer to one tag. An order that was carried out is no resolution.
Played = tuple[Resolution | None, Block]

_lock = threading.Lock()


@cache
def _store() -> Store:
    """Making the tables takes ten times as long as a roll, so one store serves every text."""
    return Store(Database())


@dataclass(frozen=True)
class RealGame:
    """The data that a text is tried against, and the topic whose scene and animals it meets."""

    store: Store
    topic_id: int | None = None


class _TrialReferee(Referee):
    """In a real game, it carries out only the orders that set a trial up."""

    def obey(self, post: SeenPost, request: SeenRequest) -> list[Text]:
        if not request.fault and read_written(self.game, request.tag).verb not in SETTING_UP:
            raise Refusal("trial_order")
        return super().obey(post, request)


@dataclass
class Sandbox(Game):
    """One more post by a GM, in an empty game or a real one. Its dice come from no key."""

    dice: Dice = field(default_factory=lambda: KeyedDice(secrets.token_bytes(32)))
    at: float = field(default_factory=time.time)
    real: RealGame | None = None

    def __post_init__(self) -> None:
        own = -1 if self.real else 1  # no real post, topic or account has this number
        topic_id = (self.real and self.real.topic_id) or own
        self.post = SeenPost(own, topic_id, own, self.book.say("offline_author"), self.at)
        self.referee = _TrialReferee(self) if self.real else Referee(self)
        self.game_masters, self._asked = [own], Counter[str]()
        self._nameless, self._writers = {f"account:{own}"}, {0, own}
        self.store.posts.save(self.post)
        self.store.accounts.save(own, self.post.username)
        for attack in self.store.log.waiting(topic_id):
            void(self, attack, "")

    def dice_for(self, identity: str) -> tuple[Dice, None]:
        return self.dice, None

    def request(self, tag: Tag) -> SeenRequest:
        self._asked[tag.action] += 1
        post, ordinal = self.post.id, self._asked[tag.action]
        return SeenRequest(post, tag.action, ordinal, post, self.at, 0, tag.text, tag.fault)

    def situation(self, request: SeenRequest) -> Situation:
        """What would wait for a GM on the forum is held here too, to show that it would."""
        situation = situation_of(self, self.post, request)
        return replace(situation, needs_no_approval=False, offline=True)

    def plan(self, request: SeenRequest, situation: Situation) -> Plan:
        """As if the actor's player had written the post: conditions run out by their posts."""
        planned = plan_of(self, self.post, request, situation)
        if not self.real or (player := planned.sides[0].cat.user_id) in self._writers:
            return planned
        self._writers.add(player)
        self.store.posts.save(replace(self.post, id=-len(self._writers), user_id=player))
        return plan_of(self, self.post, request, situation)

    def fighter(self, number: int) -> Cat:
        """One for a tag that names nobody."""
        cat = stranger(self.book.say("odds_fighter", number=number))
        self._nameless.add(cat.id)
        return cat

    def without_sheets(self, plan: Plan) -> list[Text]:
        """In a real game, a slip in a name must not pass for a blank sheet."""
        named = (cat for cat in dict.fromkeys(plan.cats) if cat.id not in self._nameless)
        blank = [cat for cat in named if self.real and not (cat.sheet_id or cat.animal)]
        return [Message("trial_no_sheet", name=cat.name) for cat in blank]

    def standing(self) -> list[Entry]:
        return [entry for entry in self.store.log.of_post(self.post.id) if entry.status != "void"]


@contextmanager
def sandbox(
    book: Rulebook, zone: tzinfo | None, at: float | None = None, real: RealGame | None = None
) -> Iterator[Sandbox]:
    """All that is written in it is undone at the end."""
    store = real.store if real else _store()
    with store.brief_write(LONGEST_TRIAL) if real else _lock, store.trial():
        yield Sandbox(store, book, zone or ZoneInfo(USUAL_ZONE), at=at or time.time(), real=real)


def play(
    book: Rulebook,
    text: str,
    faces: Iterable[int] | None = None,
    zone: tzinfo | None = None,
    at: float | None = None,
    real: RealGame | None = None,
) -> list[Played]:
    """The tags in the order written. A roll stands in the place of the tag that completed it."""
    played: list[Played | int] = []  # an entry by its number, since a later tag may end it
    with sandbox(book, zone, at, real) as game:
        game.dice = game.dice if faces is None else ScriptedDice(faces)
        for tag in scan(book, text):
            request = game.request(tag)
            if game.referee.asks_for_dice(request):
                plan = game.plan(request, game.situation(request))
                played.append(cast_and_commit(game, game.post, request, plan).id)
            else:
                before, said = game.store.outbox.last_id(), _without_dice(game, request)
                # An order may complete a roll, which then moves down to stand just before it.
                moved = [answer.entry_id or 0 for answer in game.store.outbox.queued_after(before)]
                played = [*(each for each in played if each not in moved), *moved, said]
        entries = {entry.id: _worded(game, entry.result) for entry in game.standing()}
    return list(filter(None, (entries.get(p) if isinstance(p, int) else p for p in played)))


def _without_dice(game: Sandbox, request: SeenRequest) -> Played:
    is_order = game.referee.kind(request) == "order"
    try:
        block = game.referee.in_words(game.post, request)
    except Refusal as refusal:
        block = hint(game.book, refusal, is_order)
        return Resolution(None, "refused", message=" ".join(_body(block).split())), block
    if is_order:
        return None, replace(block, title=game.book.say("trial_done")) if game.real else block
    return Resolution(request.action, "resolved", message=_body(block)), block


def _body(block: Block) -> str:
    return render([replace(block, title="")])


def _worded(game: Sandbox, result: Result) -> Played:
    """Here entries have no numbers, and in an empty game it is no news that a name is unknown."""
    result.notes = [note for note in result.notes if not is_message(note, "attack_replaces")]
    result.notes += game.without_sheets(result)
    said = result.message.parts[0] if isinstance(result.message, Joined) else result.message
    if isinstance(said, Message) and said.id == "waits_for_stranger" and not game.real:
        result.message = Message("waits_for", cat=said.blanks["name"])
    return resolution_of(game.book, result), describe(game.book, result, None)
