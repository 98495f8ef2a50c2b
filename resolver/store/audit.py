"""The trail of the GM's orders."""

from collections.abc import Iterator
from dataclasses import dataclass

from resolver.model.messages import Text
from resolver.store.database import TEXT, Database, from_row, to_json


@dataclass
class GivenOrder:
    """A row of `audit`: one order, carried out or refused."""

    at: float
    who: str
    via: str
    user_id: int | None
    post_id: int | None
    verb: str
    text: str  # as written; empty for a row of an imported table
    accepted: bool
    answer: Text
    cat: str | None = None
    id: int | None = None


class Audit:
    def __init__(self, db: Database) -> None:
        self.db = db

    def _select(self, cat: str | None, tail: str, *parameters: object) -> Iterator[GivenOrder]:
        whose, cats = ("cat = ?", [cat]) if cat else ("1", [])
        for row in self.db.run(f"SELECT * FROM audit WHERE {whose} {tail}", *cats, *parameters):
            answer = TEXT.validate_json(row["answer"])
            yield from_row(GivenOrder, row, accepted=bool(row["accepted"]), answer=answer)

    def add(self, order: GivenOrder) -> None:
        order.id = self.db.put("audit", vars(order) | {"answer": to_json(TEXT, order.answer)})

    def stream(self, cat: str | None = None) -> Iterator[GivenOrder]:
        return self._select(cat, "ORDER BY id")

    def before(self, order_id: int | None, limit: int, cat: str | None = None) -> list[GivenOrder]:
        """The orders that precede one, or the last of all, newest first."""
        return list(
            self._select(cat, "AND id < ? ORDER BY id DESC LIMIT ?", order_id or 2**62, limit)
        )

    def last_done(self, verb: str) -> int | None:
        found: int | None = self.db.value(
            "SELECT max(id) FROM audit WHERE verb = ? AND accepted", verb
        )
        return found
