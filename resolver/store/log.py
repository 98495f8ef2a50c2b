"""The resolution log."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import TypeAdapter

from resolver.model.rolls import Cat, Resolution
from resolver.store.database import Database, from_row
from resolver.store.search import Filter

_RESOLUTION = TypeAdapter(Resolution)
OPEN = "status IN ('waiting', 'held', 'refused') AND merged_into IS NULL"
_PAGE = 50


@dataclass
class Entry:
    """A row of `entries`; the schema explains the fields."""

    id: int
    post_id: int
    topic_id: int
    user_id: int
    at: float
    resolution: Resolution
    rules: str = ""
    key_number: int | None = None
    practice: bool = False
    reason: str = ""
    replaces: int | None = None
    replaced_by: int | None = None
    merged_into: int | None = None

    @property
    def status(self) -> str:
        return self.resolution.status

    @property
    def counts(self) -> bool:
        return self.status == "resolved" and not (self.practice or self.resolution.sparring)

    @property
    def url(self) -> str:
        return next((side.url for side in reversed(self.resolution.sides) if side.url), "")


def _entry(row: sqlite3.Row) -> Entry:
    return from_row(Entry, row, resolution=_RESOLUTION.validate_json(row["resolution"]))


class Log:
    def __init__(self, db: Database) -> None:
        self.db = db

    def _select(self, tail: str, *parameters: object) -> list[Entry]:
        return [_entry(r) for r in self.db.run(f"SELECT * FROM entries WHERE {tail}", *parameters)]

    def get(self, number: int | None) -> Entry | None:
        return next(iter(self._select("id = ?", number)), None)

    def highest(self) -> int:
        return self.db.value("SELECT max(id) FROM entries") or 0

    def numbers(self) -> list[int]:
        return [number for (number,) in self.db.run("SELECT id FROM entries ORDER BY id")]

    def stream(self, wanted: Filter | None = None) -> Iterator[Entry]:
        """Oldest first, a page at a time, so that no read stays open while the daemon writes."""
        after = 0
        while page := self.after(after, wanted or Filter(), _PAGE):
            yield from page
            after = page[-1].id

    def after(self, number: int, wanted: Filter, limit: int) -> list[Entry]:
        """The entries that follow a roll number, oldest first."""
        return self._page(*wanted.sql(number, newest_first=False), limit)

    def before(self, number: int | None, wanted: Filter, limit: int) -> list[Entry]:
        """The entries that precede a roll number, or the last of all, newest first."""
        return self._page(*wanted.sql(number or 2**62, newest_first=True), limit)

    def _page(self, sql: str, values: list[object], limit: int) -> list[Entry]:
        return [_entry(row) for row in self.db.run(f"{sql} LIMIT ?", *values, limit)]

    def cats(self) -> list[Cat]:
        """Everyone in the log, as last named there. It hops from cat to cat along the index."""
        rows = self.db.run(
            """WITH RECURSIVE seen (id) AS (
                   SELECT min(cat) FROM parts UNION ALL
                   SELECT (SELECT min(cat) FROM parts WHERE cat > id) FROM seen WHERE id NOT NULL)
               SELECT id, (SELECT name FROM parts WHERE cat = id ORDER BY entry_id DESC LIMIT 1)
               FROM seen WHERE id NOT NULL"""
        )
        return [Cat(*row) for row in rows]

    def topics(self) -> dict[int, str]:
        """The titles of the topics that have entries, the liveliest first."""
        rows = self.db.run(
            """SELECT id, title FROM topics t
               WHERE EXISTS (SELECT 1 FROM entries WHERE topic_id = t.id)
               ORDER BY last_post_id DESC"""
        )
        return dict(rows)

    def of_post(self, post_id: int) -> list[Entry]:
        return self._select("post_id = ? AND merged_into IS NULL ORDER BY id", post_id)

    def waiting(self, topic_id: int | None = None) -> list[Entry]:
        found = self._select(
            f"{OPEN} AND status = 'waiting' AND (?1 IS NULL OR topic_id = ?1)", topic_id
        )
        return sorted(found, key=lambda entry: entry.id)

    def stalled(self, before: float) -> list[Entry]:
        """Attacks that have waited since before a time, and haven't been flagged for it."""
        return self._select(
            f"""{OPEN} AND status = 'waiting' AND at < ? AND NOT practice AND NOT EXISTS
                (SELECT 1 FROM flags WHERE entry_id = entries.id AND kind = 'stale')""",
            before,
        )

    def neighbour(self, entry: Entry, later: bool, within: float) -> Entry | None:
        """The same author's previous or next roll of this action, in another post of the topic."""
        side, order = (">", "ASC") if later else ("<", "DESC")
        # The plus keeps SQLite on the author's index, and off the action's far longer one.
        found = self._select(
            f"""user_id = ? AND topic_id = ? AND id {side} ? AND +action = ? AND post_id != ?
                AND status = 'resolved' ORDER BY id {order} LIMIT 1""",
            entry.user_id,
            entry.topic_id,
            entry.id,
            entry.resolution.action,
            entry.post_id,
        )
        return found[0] if found and abs(found[0].at - entry.at) <= within else None

    def count_between(self, cat: str, action: str, since: float, until: float) -> int:
        sql = "SELECT count(*) FROM parts WHERE cat = ? AND action = ? AND at >= ? AND at < ?"
        return int(self.db.value(f"{sql} AND counts", cat, action, since, until))

    def save(self, entry: Entry) -> None:
        """Write an entry, and all that is derived from it."""
        resolution = entry.resolution
        derived = {
            "action": resolution.action,
            "status": resolution.status,
            "success": resolution.success,
            "resolution": _RESOLUTION.dump_json(resolution, exclude_defaults=True).decode(),
        }
        self.db.put("entries", vars(entry) | derived)
        self.db.run("DELETE FROM gains WHERE entry_id = ?", entry.id)
        if entry.status == "void" or entry.merged_into:
            self.db.run("UPDATE parts SET counts = 0 WHERE entry_id = ?", entry.id)
            return
        self.db.run("DELETE FROM parts WHERE entry_id = ?", entry.id)
        for side in resolution.sides:
            defends = len(resolution.sides) > 1 and side is resolution.sides[-1]
            success = None if resolution.success is None else resolution.success != defends
            part = {"name": side.cat.name, "action": side.request.action, "at": entry.at}
            filed = {"cat": side.cat.id, "entry_id": entry.id}
            self.db.put("parts", filed | part | {"success": success, "counts": entry.counts})
            for gain in resolution.gains if entry.counts else ():
                self.db.put("gains", filed | {"clan": side.cat.clan} | vars(gain))
