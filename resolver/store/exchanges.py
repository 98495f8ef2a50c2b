"""When each exchange of a fight began and ended. Triggers keep it so."""

from typing import NamedTuple

from resolver.store.database import Database

_LONG = 604800  # seconds. The few exchanges that last longer have an index of their own.


class Lasting(NamedTuple):
    begun: float
    ended: float  # infinite while it waits


class Exchanges:
    def __init__(self, db: Database) -> None:
        self.db = db

    def lasting(self, number: int) -> Lasting | None:
        row = self.db.one("SELECT begun, ended FROM exchanges WHERE entry_id = ?", number)
        return Lasting(*row) if row else None

    def before(self, number: int | None) -> int | None:
        """The roll number of the exchange that precedes one, or of the last of all."""
        sql = "SELECT max(entry_id) FROM exchanges WHERE entry_id < ?"
        found: int | None = self.db.value(sql, number or 2**62)
        return found

    def during(self, topic_id: int, start: float, end: float) -> list[int]:
        """The roll numbers of a topic's exchanges that went on at any time between the two."""
        going_on = "topic_id = ?1 AND ended >= ?2 AND begun <= ?3"
        rows = self.db.run(
            f"""SELECT entry_id FROM exchanges WHERE {going_on} AND ended <= ?3 + {_LONG}
                UNION SELECT entry_id FROM exchanges INDEXED BY exchanges_long
                WHERE {going_on} AND ended - begun > {_LONG}""",
            *(topic_id, start, end),
        )
        return [number for (number,) in rows]
