"""The log: an entry for each request that asks for dice."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import TypeAdapter

from resolver.model.cats import Cat
from resolver.model.messages import Text
from resolver.model.rolls import Result
from resolver.store.database import TEXT, Database, from_row, to_json
from resolver.store.search import Filter
from resolver.store.state import State

_RESULT = TypeAdapter(Result)
OPEN = "status IN ('waiting', 'held', 'refused') AND merged_into IS NULL"
_PAGE = 50


@dataclass
class Entry:
    """A row of `entries`."""

    id: int  # the roll number
    post_id: int
    topic_id: int
    user_id: int
    at: float
    result: Result
    rules: str = ""  # the version of the rulebook that it was made by
    key_number: int | None = None  # of the key that its dice come from
    practice: bool = False
    reason: Text = ""  # why it was voided
    replaces: int | None = None  # the entry that it is a recompute of
    replaced_by: int | None = None
    merged_into: int | None = None  # of an attack that waited: its fight's entry
    moment: int = 0  # its place in the ledger's order of events
    beacon: str = ""  # the mark of its round

    @property
    def status(self) -> str:
        return self.result.status

    @property
    def counts(self) -> bool:
        return self.status == "resolved" and not (self.practice or self.result.sparring)

    @property
    def url(self) -> str:
        return next((side.url for side in reversed(self.result.sides) if side.url), "")


def _entry(row: sqlite3.Row) -> Entry:
    result, reason = _RESULT.validate_json(row["result"]), TEXT.validate_json(row["reason"])
    return from_row(Entry, row, result=result, reason=reason)


class Log:
    def __init__(self, db: Database, state: State) -> None:
        self.db, self.state = db, state

    def _select(self, tail: str, *parameters: object) -> list[Entry]:
        return [_entry(r) for r in self.db.run(f"SELECT * FROM entries WHERE {tail}", *parameters)]

    def get(self, number: int | None) -> Entry | None:
        return next(iter(self._select("id = ?", number)), None) if number else None

    def onward(self, number: int | None) -> list[Entry]:
        """An entry, and each that has since taken its place: its fight, and any recomputes."""
        found = []
        while entry := self.get(number):
            found.append(entry)
            number = entry.merged_into or entry.replaced_by
        return found

    def author(self, number: int | None) -> int | None:
        user_id: int | None = self.db.value("SELECT user_id FROM entries WHERE id = ?", number)
        return user_id

    def highest(self) -> int:
        return self.db.value("SELECT max(id) FROM entries") or 0

    def number_for(self, reference: str) -> int:
        """A number never used before, unless the forum already shows one with this reference."""
        sql = "SELECT number FROM found_answers WHERE reference = ?"
        shown: int | None = self.db.value(
            f"{sql} AND number NOT IN (SELECT id FROM entries)", reference
        )
        return shown or max(self.highest(), int(self.state.get("highest_shown", 0))) + 1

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
                   SELECT min(cat) FROM entry_cats UNION ALL
                   SELECT (SELECT min(cat) FROM entry_cats WHERE cat > id)
                   FROM seen WHERE id NOT NULL)
               SELECT id, (SELECT name FROM entry_cats WHERE cat = id ORDER BY entry_id DESC)
               FROM seen WHERE id NOT NULL"""
        )
        return [Cat(*row) for row in rows]

    def cats_of(self, number: int) -> dict[int, tuple[str, int]]:
        """By side: whose an entry now is, and for which clan it was rolled."""
        rows = self.db.run("SELECT side, cat, clan_id FROM entry_cats WHERE entry_id = ?", number)
        return {side: (cat, clan_id) for side, cat, clan_id in rows}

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

    def count_open(self, status: str) -> int:
        return int(
            self.db.value(f"SELECT count(*) FROM entries WHERE {OPEN} AND status = ?", status)
        )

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
        found = self._select(
            f"""user_id = ? AND topic_id = ? AND id {side} ? AND action = ? AND post_id != ?
                AND status = 'resolved' ORDER BY id {order} LIMIT 1""",
            entry.user_id,
            entry.topic_id,
            entry.id,
            entry.result.action,
            entry.post_id,
        )
        return found[0] if found and abs(found[0].at - entry.at) <= within else None

    def next_elsewhere(self, entry: Entry, within: float) -> Entry | None:
        """The same author's next roll of this action in another topic."""
        found = self._select(
            """id > ? AND +user_id = ? AND action = ? AND +topic_id != ? AND +status = 'resolved'
               AND replaces IS NULL ORDER BY id LIMIT 1""",
            entry.id,
            entry.user_id,
            entry.result.action,
            entry.topic_id,
        )
        return found[0] if found and abs(found[0].at - entry.at) <= within else None

    def save(self, entry: Entry) -> None:
        result = entry.result
        derived = {"action": result.action, "status": result.status, "success": result.success}
        encoded = {"result": to_json(_RESULT, result), "reason": to_json(TEXT, entry.reason)}
        self.db.put("entries", vars(entry) | derived | encoded)

    def file_under_cats(self, entry: Entry) -> None:
        self.db.run("DELETE FROM entry_cats WHERE entry_id = ?", entry.id)
        # The target of a roll or of a waiting attack comes last. Animals are filed by their kind.
        cats = filter(None, [*entry.result.cats, entry.result.target])
        for side, cat in reversed(list(enumerate(cats))):
            cat_id, name = (
                (f"animal:{cat.species}", cat.species) if cat.animal else (cat.id, cat.name)
            )
            whose = {"cat": cat_id, "name": name, "clan_id": cat.clan_id}
            self.db.put("entry_cats", whose | {"entry_id": entry.id, "side": side})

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

    def keep_revision(self, version: str, rulebook: str) -> None:
        self.db.run("INSERT OR IGNORE INTO revisions VALUES (?, ?)", version, rulebook)

    def revision(self, version: str) -> str | None:
        """A rulebook as JSON. Entries from data format 2 name versions that weren't kept."""
        found: str | None = self.db.value(
            "SELECT rulebook FROM revisions WHERE version = ?", version
        )
        return found
