"""What the GM should look at."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from resolver.model.messages import Text
from resolver.store.database import TEXT, Database, from_row, marks, to_json


@dataclass
class Flag:
    """A row of `flags`."""

    kind: str
    text: Text
    before: str = ""  # the tag as it was
    after: str = ""  # the tag as it is, or else the order that would settle the flag
    entry_id: int | None = None
    url: str = ""
    subject: str | None = None  # only a trouble has one: a topic's id, say, or ""
    detail: str = ""  # for the admin, in English
    told: bool = False  # it has been in a digest
    settled: float | None = None  # when it was dismissed or cleared
    at: float = field(default_factory=time.time)
    id: int | None = None


class Flags:
    def __init__(self, db: Database) -> None:
        self.db = db

    def _select(self, tail: str, *parameters: object) -> list[Flag]:
        rows = self.db.run(f"SELECT * FROM flags WHERE {tail}", *parameters)
        return [from_row(Flag, row, text=TEXT.validate_json(row["text"])) for row in rows]

    def get(self, flag_id: int) -> Flag | None:
        return next(iter(self._select("id = ?", flag_id)), None)

    def open(self, limit: int = -1) -> list[Flag]:
        return self._select("settled IS NULL ORDER BY id LIMIT ?", limit)

    def open_of(self, kinds: Sequence[str], limit: int = -1) -> list[Flag]:
        return self._select(f"settled IS NULL AND kind IN ({marks(kinds)}) LIMIT ?", *kinds, limit)

    def open_after(self, flag: Flag) -> list[Flag]:
        """The newer ones of its kind."""
        return self._select("settled IS NULL AND id > ? AND +kind = ?", flag.id, flag.kind)

    def newest_open(self, limit: int) -> list[Flag]:
        return self._select("settled IS NULL ORDER BY id DESC LIMIT ?", limit)

    def count_matters(self, most: int) -> int:
        """How many things await the GM, up to a limit. The flags of one entry are one thing."""
        matters = "SELECT DISTINCT ifnull(entry_id, -id) FROM flags WHERE settled IS NULL LIMIT ?"
        return int(self.db.value(f"SELECT count(*) FROM ({matters})", most))

    def count_open(self) -> int:
        """Troubles apart."""
        sql = "SELECT count(*) FROM flags WHERE settled IS NULL AND subject IS NULL"
        return int(self.db.value(sql))

    def untold(self) -> list[Flag]:
        return self._select("settled IS NULL AND NOT told ORDER BY id")

    def troubles(self) -> list[Flag]:
        return self._select("settled IS NULL AND subject IS NOT NULL ORDER BY kind, subject")

    def of_entry(self, entry_id: int) -> list[Flag]:
        return self._select("entry_id = ? ORDER BY id", entry_id)

    def open_on(self, entry_id: int) -> list[Flag]:
        return self._select("entry_id = ? AND settled IS NULL ORDER BY id", entry_id)

    def save(self, flag: Flag) -> None:
        flag.id = self.db.put("flags", vars(flag) | {"text": to_json(TEXT, flag.text)})

    def settle(self, flag: Flag) -> None:
        flag.settled = flag.settled or time.time()
        self.save(flag)

    def settle_entry(self, entry_id: int, *kinds: str) -> None:
        """Settle an entry's flags: those of some kinds, or all."""
        for flag in self.open_on(entry_id):
            if not kinds or flag.kind in kinds:
                self.settle(flag)

    def move(self, entry_id: int, now_in: int) -> None:
        sql = "UPDATE flags SET entry_id = ? WHERE entry_id = ? AND settled IS NULL"
        self.db.run(sql, now_in, entry_id)

    def trouble(self, kind: str, subject: str = "") -> Flag | None:
        condition = "settled IS NULL AND subject IS NOT NULL AND kind = ? AND subject = ?"
        return next(iter(self._select(condition, kind, subject)), None)
