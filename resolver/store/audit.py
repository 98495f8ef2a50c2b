"""The trail of the GM's orders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from resolver.model.messages import Text
from resolver.store.database import TEXT, Database, from_row, marks, to_json

ON_ROLLS = ("approve", "decline", "void", "force", "recompute")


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

    def last_id(self) -> int:
        return self.db.value("SELECT max(id) FROM audit") or 0

    def get(self, order_id: int) -> GivenOrder | None:
        return next(self._select(None, "AND id = ?", order_id), None)

    def done_after(self, order_id: int, verbs: Sequence[str]) -> list[GivenOrder]:
        """Newest first."""
        tail = f"AND id > ? AND accepted AND verb IN ({marks(verbs)}) ORDER BY id DESC"
        return list(self._select(None, tail, order_id, *verbs))

    def on_rolls(self, numbers: Sequence[int]) -> list[GivenOrder]:
        """What was decided about some entries, newest first. Each answer has its roll's number."""
        naming = f"SELECT order_id FROM order_numbers WHERE number IN ({marks(numbers)})"
        tail = f"AND verb IN ({marks(ON_ROLLS)}) AND id IN ({naming}) ORDER BY id DESC"
        return list(self._select(None, tail, *ON_ROLLS, *numbers))
