"""Answers on their way to the forum. A reply is all that are due in one topic."""

import time
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import TypeAdapter

from resolver.model.blocks import Block
from resolver.store.database import Database, from_row, to_json
from resolver.store.found import FoundAnswers

_BLOCK = TypeAdapter(Block)
_WAITING = "state IN ('pending', 'sending')"

PLAYERS, STAFF = 0, 1  # ranks
RANK_SECONDS = 300  # how long a rank gives way to the one before it


@dataclass
class Answer:
    """A row of `outbox`: one block of a reply, delivered once under its reference."""

    topic_id: int
    block: Block
    rank: int = PLAYERS
    entry_id: int | None = None
    state: Literal["pending", "sending", "sent", "moderated", "dropped"] = "pending"
    created: float = field(default_factory=time.time)
    not_before: float = 0
    attempts: int = 0
    after_post: int = 0
    post_id: int | None = None
    url: str = ""
    id: int | None = None


class Outbox:
    def __init__(self, db: Database, found: FoundAnswers) -> None:
        self.db, self._found = db, found

    def _select(self, tail: str, *parameters: object) -> list[Answer]:
        return [
            from_row(Answer, row, block=_BLOCK.validate_json(row["block"]))
            for row in self.db.run(f"SELECT * FROM outbox WHERE {tail}", *parameters)
        ]

    def get(self, reference: str) -> Answer | None:
        return next(iter(self._select("reference = ?", reference)), None)

    def of_entry(self, entry_id: int) -> list[Answer]:
        return self._select("entry_id = ? ORDER BY id", entry_id)

    def waiting_in(self, topic_id: int, limit: int = -1) -> list[Answer]:
        return self._select(f"{_WAITING} AND topic_id = ? ORDER BY id LIMIT ?", topic_id, limit)

    def topics_due(self, now: float) -> list[int]:
        """Topics with something to send or to look for, the players' and the oldest first."""
        rows = self.db.run(
            f"""SELECT topic_id FROM outbox WHERE {_WAITING} GROUP BY topic_id
                HAVING min(not_before) <= ? OR max(state = 'sending')
                ORDER BY min(created + rank * {RANK_SECONDS}), min(id)""",
            now,
        )
        return [topic_id for (topic_id,) in rows]

    def count_waiting(self) -> int:
        return int(self.db.value(f"SELECT count(*) FROM outbox WHERE {_WAITING}"))

    def wake(self, topic_id: int) -> None:
        sql = f"UPDATE outbox SET not_before = 0 WHERE {_WAITING} AND state = 'pending'"
        self.db.run(f"{sql} AND topic_id = ?", topic_id)

    def last_id(self) -> int:
        return self.db.value("SELECT max(id) FROM outbox") or 0

    def queued_after(self, answer_id: int) -> list[Answer]:
        return self._select("id > ? ORDER BY id", answer_id)

    def queue(self, answer: Answer) -> None:
        """Each reference is queued once, and never posted if the forum already shows it."""
        reference = answer.block.reference
        if self.db.one("SELECT 1 FROM outbox WHERE reference = ?", reference):
            return
        if found := self._found.get(reference):
            answer.state, answer.post_id, answer.url = "sent", found.post_id, found.url
        self.save(answer)

    def drop(self, reference: str) -> None:
        sql = "UPDATE outbox SET state = 'dropped' WHERE state = 'pending' AND reference = ?"
        self.db.run(sql, reference)

    def save(self, answer: Answer) -> None:
        block = to_json(_BLOCK, answer.block)
        row = vars(answer) | {"block": block, "reference": answer.block.reference}
        answer.id = self.db.put("outbox", row)

    def split(self, answer: Answer, first: Block, second: Block) -> None:
        """Put two answers in one's place in the line."""
        line = [other for other in self.waiting_in(answer.topic_id) if other.id != answer.id]
        self.save(replace(answer, block=first))
        for moved in [replace(answer, block=second), *line]:
            self.save(replace(moved, id=None))  # in place of the row with its reference

    def is_reply(self, post_id: int) -> bool:
        sent = self.db.one("SELECT 1 FROM outbox WHERE post_id = ? LIMIT 1", post_id)
        return sent is not None or self._found.any_in(post_id)
