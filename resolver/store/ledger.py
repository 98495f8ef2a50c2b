"""The ledger of effects, and what it adds up to: damage, stores and counts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from resolver.model.effects import Effect
from resolver.store.database import Database, marks
from resolver.store.state import State


class Stock(NamedTuple):
    owner: str
    tally: str
    item: str
    gained: int
    spent: int


class Record(NamedTuple):
    """How a cat has done at one action."""

    cat: str
    action: str
    tries: int
    successes: int


class Ledger:
    def __init__(self, db: Database, state: State) -> None:
        self.db, self.state = db, state

    def next_moment(self) -> int:
        """Clocks differ and get set back, so the order of events is counted."""
        moment: int = self.state.get("moment", 0) + 1
        self.state.set("moment", moment)
        return moment

    def add(
        self, effects: Iterable[Effect], entry_id: int | None = None, moment: int = 0, at: float = 0
    ) -> None:
        """The effects of an entry, or else of an order given now."""
        cause = {"entry_id": entry_id, "moment": moment or self.next_moment(), "at": at}
        for effect in effects:
            self.db.put("effects", vars(effect) | cause)

    def undo(self, entry_id: int) -> None:
        self.db.run("DELETE FROM effects WHERE entry_id = ?", entry_id)

    def damage(self, cats: Sequence[str], most: int | None = None) -> int:
        """Replayed in order, so that a corrected blow lands before the healing that followed it."""
        sql = f"SELECT change, sets FROM effects WHERE kind = 'damage' AND owner IN ({marks(cats)})"
        damage = 0
        for change, sets in self.db.run(f"{sql} ORDER BY moment, id", *cats):
            damage = max(0, change if sets else damage + change)
            damage = damage if most is None else min(damage, most)
        return damage

    def count(self, cat: str, action: str, since: float, until: float) -> int:
        sql = "SELECT total(change) FROM effects WHERE kind = 'count' AND owner = ? AND field = ?"
        return int(self.db.value(f"{sql} AND at >= ? AND at < ?", cat, action, since, until))

    def stocks(self, owner: str | None = None) -> list[Stock]:
        """Of one owner, or of every cat."""
        whose, parameters = ("owner = ?", [owner]) if owner else ("owner NOT GLOB 'clan:*'", [])
        rows = self.db.run(
            f"""SELECT owner, field, item, sum(max(change, 0)), -sum(min(change, 0)) FROM effects
               WHERE kind = 'stock' AND {whose} GROUP BY 1, 2, 3 ORDER BY 1, 2, 3""",
            *parameters,
        )
        return [Stock(*row) for row in rows]

    def records(self, cat: str | None = None) -> list[Record]:
        whose, parameters = ("owner = ?", [cat]) if cat else ("owner NOT GLOB 'animal:*'", [])
        rows = self.db.run(
            f"""SELECT owner, field, count(*), sum(item = 'success') FROM effects
                WHERE kind = 'count' AND item != '' AND {whose} GROUP BY owner, field""",
            *parameters,
        )
        return [Record(*row) for row in rows]
