"""What adds up over the log: damage, stores and successes."""

from typing import Literal, NamedTuple

from resolver.store.database import Database


class Harm:
    """Damage as a ledger, so that a correction lands where the blow did, before any healing."""

    def __init__(self, db: Database) -> None:
        self.db = db

    def total(self, cat: str, most: int | None = None) -> int:
        damage = 0
        for kind, amount in self.db.run(
            "SELECT kind, amount FROM harm WHERE cat = ? ORDER BY id", cat
        ):
            damage = {"hit": damage + amount, "heal": max(0, damage - amount), "set": amount}[kind]
            damage = damage if most is None else min(damage, most)
        return damage

    def add(
        self, cat: str, kind: Literal["hit", "heal", "set"], amount: int, entry: int | None = None
    ) -> None:
        self.db.put("harm", {"cat": cat, "kind": kind, "amount": amount, "entry_id": entry})

    def correct(self, entry_id: int, amount: int, now_in: int) -> bool:
        sql = "UPDATE harm SET amount = ?, entry_id = ? WHERE entry_id = ?"
        return self.db.run(sql, amount, now_in, entry_id).rowcount > 0


class Stock(NamedTuple):
    owner: str  # a clan, or a cat's id
    tally: str
    item: str
    gained: int
    spent: int


class Record(NamedTuple):
    cat: str
    name: str
    action: str
    tries: int
    successes: int


class Tallies:
    def __init__(self, db: Database) -> None:
        self.db = db

    def stocks(self, by: Literal["clan", "cat"]) -> list[Stock]:
        rows = self.db.run(
            f"""SELECT {by}, tally, item, sum(max(amount, 0)), -sum(min(amount, 0))
                FROM gains GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"""
        )
        return [Stock(*row) for row in rows]

    def records(self, cat: str | None = None) -> list[Record]:
        whose, parameters = ("cat = ?", [cat]) if cat else ("cat NOT LIKE 'animal:%'", [])
        rows = self.db.run(
            f"""SELECT cat, name, action, count(*), sum(success), max(entry_id) FROM parts
                WHERE counts AND success IS NOT NULL AND {whose} GROUP BY cat, action""",
            *parameters,
        )
        return [Record(*row[:5]) for row in rows]

    def throws(self, notation: str, player: int | None = None) -> dict[int, int]:
        """How often these dice showed each total, before any modifier."""
        rows = self.db.run(
            """SELECT total, sum(times) FROM throws
               WHERE notation = ?1 AND (?2 IS NULL OR player = ?2) GROUP BY total""",
            notation,
            player,
        )
        return dict(rows)

    def throwers(self, notation: str) -> list[int]:
        sql = "SELECT DISTINCT player FROM throws WHERE notation = ? AND player"
        return [player for (player,) in self.db.run(sql, notation)]

    def spend(self, clan: str, tally: str, item: str, amount: int) -> None:
        row = {"cat": "", "clan": clan, "tally": tally, "item": item, "amount": -amount}
        self.db.put("gains", row)
