"""What the GM should look at, and the trail of the GM's orders."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from resolver.store.database import Database, from_row


@dataclass
class Flag:
    """A row of `flags`; the schema explains the fields."""

    kind: str
    text: str
    before: str = ""
    after: str = ""
    entry_id: int | None = None
    url: str = ""
    subject: str | None = None
    detail: str = ""
    told: bool = False
    settled: float | None = None
    at: float = field(default_factory=time.time)
    id: int | None = None


class Flags:
    def __init__(self, db: Database) -> None:
        self.db = db

    def _select(self, tail: str, *parameters: object) -> list[Flag]:
        return [
            Flag(**dict(r)) for r in self.db.run(f"SELECT * FROM flags WHERE {tail}", *parameters)
        ]

    def get(self, flag_id: int) -> Flag | None:
        return next(iter(self._select("id = ?", flag_id)), None)

    def open(self, limit: int = -1) -> list[Flag]:
        return self._select("settled IS NULL ORDER BY id LIMIT ?", limit)

    def newest_open(self, limit: int) -> list[Flag]:
        return self._select("settled IS NULL ORDER BY id DESC LIMIT ?", limit)

    def count_matters(self, most: int) -> int:
        """How many things await the GM, up to a limit. The flags of one entry are one thing."""
        matters = "SELECT DISTINCT ifnull(entry_id, -id) FROM flags WHERE settled IS NULL LIMIT ?"
        return int(self.db.value(f"SELECT count(*) FROM ({matters})", most))

    def untold(self) -> list[Flag]:
        return self._select("settled IS NULL AND NOT told ORDER BY id")

    def troubles(self) -> list[Flag]:
        return self._select("settled IS NULL AND subject IS NOT NULL ORDER BY kind, subject")

    def of_entry(self, entry_id: int) -> list[Flag]:
        return self._select("entry_id = ? ORDER BY id", entry_id)

    def save(self, flag: Flag) -> None:
        flag.id = self.db.put("flags", vars(flag))

    def settle(self, flag: Flag) -> None:
        flag.settled = flag.settled or time.time()
        self.save(flag)

    def settle_entry(self, entry_id: int, *kinds: str) -> None:
        """Settle an entry's flags: those of some kinds, or all."""
        for flag in self.of_entry(entry_id):
            if not kinds or flag.kind in kinds:
                self.settle(flag)

    def move(self, entry_id: int, now_in: int) -> None:
        sql = "UPDATE flags SET entry_id = ? WHERE entry_id = ? AND settled IS NULL"
        self.db.run(sql, now_in, entry_id)

    def trouble(self, kind: str, subject: str = "") -> Flag | None:
        condition = "settled IS NULL AND subject IS NOT NULL AND kind = ? AND subject = ?"
        return next(iter(self._select(condition, kind, subject)), None)


@dataclass
class Act:
    """A row of `audit`: one order, taken or refused."""

    at: float
    who: str
    via: str
    user_id: int | None
    post_id: int | None
    verb: str
    text: str
    accepted: bool
    answer: str
    cat: str | None = None
    id: int | None = None


class Audit:
    def __init__(self, db: Database) -> None:
        self.db = db

    def add(self, act: Act) -> None:
        act.id = self.db.put("audit", vars(act))

    def stream(self, cat: str | None = None) -> Iterator[Act]:
        tail, parameters = ("WHERE cat = ?", [cat]) if cat else ("", [])
        for row in self.db.run(f"SELECT * FROM audit {tail} ORDER BY id", *parameters):
            yield from_row(Act, row, accepted=bool(row["accepted"]))

    def before(self, act_id: int | None, limit: int, cat: str | None = None) -> list[Act]:
        """The orders that precede one, or the last of all, newest first."""
        tail, parameters = ("AND cat = ?", [cat]) if cat else ("", [])
        sql = f"SELECT * FROM audit WHERE id < ? {tail} ORDER BY id DESC LIMIT ?"
        return [from_row(Act, row) for row in self.db.run(sql, act_id or 2**62, *parameters, limit)]
