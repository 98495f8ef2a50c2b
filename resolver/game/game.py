"""One forum's game: its store, under its rules."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, tzinfo

from resolver.dice.faces import Dice
from resolver.engine.values import Records
from resolver.model.rolls import Cat, Value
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
    offline_dice: Dice | None = None  # set by `resolver roll`, which has no forum and no keys

    @property
    def offline(self) -> bool:
        return self.offline_dice is not None

    @property
    def paused(self) -> bool:
        return bool(self.store.state.get("paused"))

    def is_practice(self, topic_id: int) -> bool:
        return topic_id in self.store.state.get("practice_topics", ())

    def local(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self.zone)

    def damage(self, cat: Cat) -> int:
        hit_points = self.book.fights.hit_points
        return self.store.harm.total(cat.id, hit_points.max if hit_points else None)

    def holds(self, scene: Scene, at: float) -> bool:
        key = self.book.keys.get(scene.key)
        return key is not None and (not key.lapse_days or at - scene.at <= key.lapse_days * DAY)

    def scene(self, topic_id: int, at: float) -> dict[str, Value]:
        return {
            scene.key: Value(scene.fact, "forum" if scene.topic_id == WHOLE_FORUM else "topic")
            for scene in self.store.scenes.all(topic_id)
            if self.holds(scene, at)
        }

    def records(self, cat: Cat, topic_id: int, at: float) -> Records:
        sheet = self.store.sheets.get(cat.sheet_id) if cat.sheet_id else None
        facts = sheet.facts if sheet else None
        return Records(self.local(at).month, facts, self.scene(topic_id, at), self.damage(cat))

    def raise_trouble(
        self, kind: str, subject: object = "", detail: str = "", **said: object
    ) -> bool:
        """Tell the GM of something that is wrong until it clears. True if that is news."""
        known = self.store.flags.trouble(kind, str(subject))
        if known and known.detail == detail:
            return False
        flag = known or Flag(kind, "", subject=str(subject))
        flag.text, flag.detail = self.book.say(f"trouble_{kind}", **said), detail
        self.store.flags.save(flag)
        return known is None

    def clear_trouble(self, kind: str, subject: object = "") -> bool:
        if flag := self.store.flags.trouble(kind, str(subject)):
            self.store.flags.settle(flag)
        return flag is not None
