"""One forum's game: its store, under its rules."""

from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import Self

from resolver.dice.faces import Dice, KeyedDice
from resolver.model.beacon import Round
from resolver.model.cats import Cat
from resolver.model.messages import Message, Text
from resolver.model.requests import Value
from resolver.rulebook.book import Rulebook
from resolver.store.flags import Flag
from resolver.store.posts import DAY
from resolver.store.scenes import WHOLE_FORUM, Scene
from resolver.store.store import Store


@dataclass
class Game:
    store: Store
    book: Rulebook
    zone: tzinfo
    game_masters: Collection[int] = ()

    @property
    def paused(self) -> bool:
        return bool(self.store.state.get("paused"))

    def set_paused(self, paused: bool, at: float) -> None:
        state = self.store.state
        if self.paused and not paused:
            state.set("pauses", [*state.get("pauses", ()), (state.get("paused_at", at), at)])
        elif paused and not self.paused:
            state.set("paused_at", at)
        state.set("paused", paused)

    def after_pause(self, at: float) -> float:
        """The end of the pause that a time fell in, or else that time."""
        pauses = self.store.state.get("pauses", ())
        return next((end for start, end in pauses if start <= at < end), at)

    @property
    def has_beacon(self) -> bool:
        return bool(self.store.state.get("beacon"))

    @property
    def practice_topics(self) -> list[int]:
        return list(self.store.state.get("practice_topics", ()))

    def is_practice(self, topic_id: int) -> bool:
        return topic_id in self.practice_topics

    def set_practice(self, topic_id: int, practice: bool) -> None:
        others = [other for other in self.practice_topics if other != topic_id]
        self.store.state.set("practice_topics", [*others, topic_id] if practice else others)

    def player(self, user_id: int) -> str:
        """An account as a GM reads it. Names are learnt from posts, so one may be unknown."""
        name = self.store.accounts.name(user_id)
        return self.book.say("player_known" if name else "player_unseen", name=name, id=user_id)

    def local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self.zone)

    def midnight(self, day: date) -> float:
        return datetime.combine(day, datetime.min.time(), self.zone).timestamp()

    def under(self, book: Rulebook) -> Self:
        """The same game, by an earlier revision of its rules."""
        other = copy(self)
        other.book = book
        return other

    def dice_for(self, identity: str) -> tuple[Dice, int | None]:
        """Where a request's faces come from, and the number of their key."""
        key = self.store.keys.for_request(identity)
        return KeyedDice(key.secret), key.number

    def dice_of(self, key_number: int, beacon: str) -> Dice:
        """Those of a roll whose key and round are settled."""
        return KeyedDice.of(self.store.keys.get(key_number).secret, Round.of(beacon))

    def damage(self, *cats: Cat) -> int:
        """Of one cat, which may have had several ids."""
        return self.store.ledger.damage([cat.id for cat in cats], self.hit_points(cats[0]))

    def hit_points(self, cat: Cat) -> int | None:
        """The damage that puts it out of a fight, if any does."""
        fights = self.book.fights
        if cat.animal:
            return animal.health if (animal := fights.animals.get(cat.species)) else None
        return fights.hit_points.max if fights.hit_points else None

    def health_of(self, cat: Cat) -> Message:
        """A cat's damage so far, or the hit points that it leaves."""
        damage, most = self.damage(cat), self.hit_points(cat)
        if most is None:
            return Message("total_damage", cat=cat.name, damage=damage)
        text = "points_left" if damage < most else "no_points_left"
        return Message(text, cat=cat.name, left=most - damage, most=most)

    def holds(self, scene: Scene, at: float) -> bool:
        """Whether a season or weather that the GM set has not yet lapsed."""
        key = self.book.keys.get(scene.key)
        return key is not None and (not key.lapse_days or at - scene.at <= key.lapse_days * DAY)

    def scene(self, topic_id: int, at: float) -> dict[str, Value]:
        return {
            scene.key: Value(scene.fact, "forum" if scene.topic_id == WHOLE_FORUM else "topic")
            for scene in self.store.scenes.all(topic_id)
            if self.holds(scene, at)
        }

    def raise_trouble(
        self,
        kind: str,
        subject: object = "",
        detail: str = "",
        text: str = "",
        **blanks: int | Text,
    ) -> bool:
        """Tell the GM of something that is wrong until it clears. True if that is news.

        `detail` is for the admin. `text` is a message's id, if not `trouble_` and the kind.
        """
        known = self.store.flags.trouble(kind, str(subject))
        if known and known.detail == detail:
            return False
        flag = known or Flag(kind, "", subject=str(subject))
        flag.text, flag.detail = Message(text or f"trouble_{kind}", **blanks), detail
        self.store.flags.save(flag)
        return known is None

    def clear_trouble(self, kind: str, subject: object = "") -> bool:
        if flag := self.store.flags.trouble(kind, str(subject)):
            self.store.flags.settle(flag)
        return flag is not None
