"""A roll that waited for the beacon is planned as if no later order had gone before it."""

from collections.abc import Iterable
from dataclasses import replace

from resolver.engine.situation import Situation
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.model.cats import Cat
from resolver.model.effects import Change
from resolver.store.pending import PendingRoll


def remember(roll: PendingRoll, situation: Situation, cats: Iterable[Cat]) -> None:
    roll.practice = situation.practice
    roll.scene, roll.scene_since = dict(situation.scene), dict(situation.scene_since)
    roll.sheets = {
        cat.id: dict(facts) for cat in cats if (facts := situation.cats.sheet(cat)) is not None
    }


def recall(game: Game, roll: PendingRoll, now: Situation, topic_id: int) -> Situation:
    cats = _CatsThen(game, roll, topic_id, now.time.timestamp())
    return replace(
        now, cats=cats, practice=roll.practice, scene=roll.scene, scene_since=roll.scene_since
    )


class _CatsThen(Cats):
    """The ledger is read up to the roll's own moment, which takes in the rolls ahead of it."""

    def __init__(self, game: Game, roll: PendingRoll, topic_id: int, now: float) -> None:
        super().__init__(game, topic_id=topic_id, now=now)
        self.roll = roll

    def holdings(self, cat: Cat) -> Holdings:
        holdings = Holdings(self.game, cat, self.now, before=self.roll.moment)
        if cat.id in self.roll.sheets:
            holdings.sheet = self.roll.sheets[cat.id]
        return holdings

    def damage(self, cat: Cat) -> int:
        return self.holdings(cat).level(Change("damage", "", 0))
