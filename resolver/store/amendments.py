"""What the GMs have changed in the rules, revision by revision."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from resolver.model.differences import Difference
from resolver.store.database import Database, from_row, to_json


@dataclass
class Revision:
    at: float
    who: str
    via: str
    text: str  # all the amendments as they then stood
    changes: list[Difference]
    id: int | None = None


_CHANGES = TypeAdapter(list[Difference])


class Amendments:
    def __init__(self, db: Database) -> None:
        self.db = db

    def add(self, revision: Revision) -> None:
        changes = to_json(_CHANGES, revision.changes)
        revision.id = self.db.put("amendments", vars(revision) | {"changes": changes})

    def last(self) -> int:
        """The number of the revision in force. 0 is the configured rulebook as it is."""
        return int(self.db.value("SELECT ifnull(max(id), 0) FROM amendments"))

    def text(self, number: int | None = None) -> str:
        """As of a revision, or else as it is in force."""
        sql = "SELECT text FROM amendments WHERE id = ?"
        return self.db.value(sql, self.last() if number is None else number) or ""

    def before(self, number: int | None, limit: int) -> list[Revision]:
        """The revisions that precede one, or the last of all, newest first."""
        sql = "SELECT * FROM amendments WHERE id < ? ORDER BY id DESC LIMIT ?"
        return [
            from_row(Revision, row, changes=_CHANGES.validate_json(row["changes"]))
            for row in self.db.run(sql, number or 2**62, limit)
        ]
