"""The ledger of effects, and what it adds up to: numbers, conditions, stores and counts."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from resolver.model.effects import Effect
from resolver.store.database import Database, marks
from resolver.store.state import State

# As the index is defined, or SQLite won't use it.
_IN_ORDER = "effects INDEXED BY effects_in_order WHERE kind IN ('damage', 'number', 'condition')"
LONGEST_REPLAY = 16  # effects, after which the value is noted
END = 2**62

Span = tuple[float, float]  # of time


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


class Gauge(NamedTuple):
    """Where a number begins, and where it stops."""

    start: int
    low: int
    high: int

    def within(self, value: int) -> int:
        return max(self.low, min(value, self.high))


class Point(NamedTuple):
    """A point in play. The moment tells apart the rolls of one post."""

    at: float
    moment: int


class Ledger:
    def __init__(self, db: Database, state: State) -> None:
        self.db, self.state = db, state

    def moment(self) -> int:
        """Clocks differ and get set back, so the order of events is counted."""
        return int(self.state.get("moment", 0))

    def next_moment(self) -> int:
        moment = self.moment() + 1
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

    def rename(self, owner: Callable[[str], str], name: Callable[[str], str]) -> None:
        """Give effects new owners, and new names for their keys, stores and items."""
        sql = "SELECT kind, owner, field, item FROM sums WHERE kind != 'count'"
        for kind, *old in self.db.run(sql).fetchall():
            # An item that was rolled for is filed under its action, whose name never changes.
            new = [owner(old[0]), old[1] if kind == "item" else name(old[1]), name(old[2])]
            if new != old:
                self.db.run(
                    """UPDATE effects SET owner = ?, field = ?, item = ?
                       WHERE kind = ? AND owner = ? AND field = ? AND item = ?""",
                    *(*new, kind, *old),
                )

    def damage(self, cats: Sequence[str], most: int | None = None, before: int = END) -> int:
        return self.number(cats, "", Gauge(0, 0, END if most is None else most), before)

    def number(self, cats: Sequence[str], key: str, gauge: Gauge, before: int = END) -> int:
        """Replayed in order, so that a corrected blow lands before the healing that followed it.

        The cats are one, under all the ids that it has had. `before` is a moment.
        """
        terms = repr(tuple(gauge))
        noted = len(cats) == 1 and self.db.one(
            """SELECT moment, value FROM levels
               WHERE owner = ? AND field = ? AND terms = ? AND moment < ?""",
            *(cats[0], key, terms, before),
        )
        moment, value = noted or (-1, gauge.within(gauge.start))
        rows = self.db.run(
            f"""SELECT moment, change, sets FROM {_IN_ORDER} AND owner IN ({marks(cats)})
                AND field = ? AND item = '' AND moment > ? AND moment < ? ORDER BY moment, id""",
            *(*cats, key, moment, before),
        ).fetchall()
        for _, change, sets in rows:
            value = gauge.within(change if sets else value + change)
        if len(rows) > LONGEST_REPLAY and len(cats) == 1 and self.db.writing:
            level = {"terms": terms, "moment": rows[-1][0], "value": value}
            self.db.put("levels", {"owner": cats[0], "field": key} | level)
        return int(value)

    def changed(self, cat: str) -> dict[str, list[str]]:
        """The keys that play has changed, each with its conditions."""
        found: dict[str, list[str]] = {}
        sql = "SELECT field, item FROM sums WHERE owner = ? AND kind IN ('number', 'condition')"
        for key, option in self.db.run(sql, cat):
            found.setdefault(key, []).extend([option] if option else [])
        return found

    def last_change(
        self, cat: str, key: str, option: str, before: int
    ) -> tuple[bool, Point] | None:
        """Whether a condition was last put on or taken off, and when."""
        row = self.db.one(
            f"""SELECT change, at, moment FROM {_IN_ORDER} AND owner = ? AND field = ? AND item = ?
                AND moment < ? ORDER BY moment DESC, id DESC LIMIT 1""",
            *(cat, key, option, before),
        )
        return (row[0] > 0, Point(*row[1:])) if row else None

    def latest_of(self, family: str) -> tuple[str, float] | None:
        """Of the owners whose ids begin so, the last, and when it was last changed or rolled."""
        sql = "SELECT max(owner) FROM sums WHERE owner > ?1 AND owner < ?1 || '~'"
        if (owner := self.db.value(sql, family)) is None:
            return None
        kinds = "'damage', 'number', 'condition', 'count'"
        sql = f"SELECT max(at) FROM effects WHERE kind IN ({kinds}) AND owner = ?"
        return owner, self.db.value(sql, owner)

    def tried(self, kind: str, cat: str, action: str, span: Span) -> list[str]:
        """An item for each roll of an action in a span of time, or for each item rolled for."""
        sql = """SELECT item FROM effects INDEXED BY effects_by_owner
                 WHERE kind = ? AND owner = ? AND field = ? AND at >= ? AND at < ?"""
        return [item for (item,) in self.db.run(sql, kind, cat, action, *span)]

    def last_roll(self, cat: str, action: str) -> Point | None:
        row = self.db.one(
            """SELECT at, moment FROM effects INDEXED BY effects_by_owner
               WHERE kind = 'count' AND owner = ? AND field = ?
               ORDER BY at DESC, id DESC LIMIT 1""",
            *(cat, action),
        )
        return Point(*row) if row else None

    def rolls_after(
        self, cat: str, actions: Sequence[str], point: Point, limit: int
    ) -> list[Point]:
        rows = self.db.run(
            f"""SELECT at, moment FROM effects INDEXED BY effects_rolls WHERE kind = 'count'
                AND owner = ? AND (at, moment) > (?, ?) AND field IN ({marks(actions)})
                ORDER BY at, moment LIMIT ?""",
            *(cat, *point, *actions, limit),
        )
        return [Point(*row) for row in rows]

    def stocks(self, owner: str | None = None, span: Span | None = None) -> list[Stock]:
        """Of one owner, or of every cat."""
        whose, parameters = ("owner = ?", [owner]) if owner else ("owner NOT GLOB 'clan:*'", [])
        rows = self.db.run(
            f"""SELECT owner, field, item, gained, spent FROM {_sums(span)}
                WHERE kind = 'stock' AND {whose} ORDER BY 1, 2, 3""",
            *(*(span or ()), *parameters),
        )
        return [Stock(*row) for row in rows]

    def ordered_after(self, owner: str, moment: int) -> list[Effect]:
        """What the GM's orders have put in a store or taken out since a moment."""
        sql = """SELECT change, field, item FROM effects INDEXED BY effects_by_entry
                 WHERE entry_id IS NULL AND kind = 'stock' AND owner = ? AND moment > ?"""
        return [Effect("stock", owner, *row) for row in self.db.run(sql, owner, moment)]

    def records(self, cat: str | None = None, span: Span | None = None) -> list[Record]:
        whose, parameters = ("owner = ?", [cat]) if cat else ("owner NOT GLOB 'animal:*'", [])
        rows = self.db.run(
            f"""SELECT owner, field, sum(times), sum(times * (item = 'success')) FROM {_sums(span)}
                WHERE kind = 'count' AND item != '' AND {whose} GROUP BY owner, field""",
            *(*(span or ()), *parameters),
        )
        return [Record(*row) for row in rows]


def _sums(span: Span | None) -> str:
    """The table of sums, or its like for a span of time."""
    if span is None:
        return "sums"
    return """(SELECT owner, kind, field, item, count(*) AS times, sum(max(change, 0)) AS gained,
               -sum(min(change, 0)) AS spent FROM effects WHERE at >= ? AND at < ?
               GROUP BY 1, 2, 3, 4)"""
