"""Answers on their way to the forum. A reply is all that are due in one topic."""

import time
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from resolver.model.blocks import Block
from resolver.store.database import Database, from_row, to_json
from resolver.store.found import FoundAnswers

_BLOCK = TypeAdapter(Block)
_WAITING = "state IN ('pending', 'sending')"

DICE, STAFF, HINT = 0, 1, 2  # ranks; what moves the game on counts as dice
STAFF_TURN = -1  # the account whose turn a digest or a key takes
SUSPECT = 2  # refusals after which an answer no longer shares a reply with new ones


@dataclass
class Answer:
    """A row of `outbox`: one block of a reply, delivered once under its reference."""

    topic_id: int
    block: Block
    rank: int = STAFF
    user_id: int = STAFF_TURN  # whose turn it takes; see daemon/turns.py
    entry_id: int | None = None
    state: Literal["pending", "sending", "sent", "moderated", "dropped"] = "pending"
    created: float = field(default_factory=time.time)
    not_before: float = 0
    attempts: int = 0
    refusals: int = 0  # replies that held it, and that the board saw and didn't take
    refused_alone: bool = False  # the last of those held nothing else
    after_post: int = 0  # where to look for it, if its fate is unknown
    post_id: int | None = None  # of the reply that delivered it
    url: str = ""
    id: int | None = None


class Due(NamedTuple):
    """What one account is waiting for in one topic."""

    user_id: int
    topic_id: int
    hints_only: bool
    since: float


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

    def line(self, topic_id: int, user_id: int, now: float, limit: int) -> list[Answer]:
        """What may be posted in a topic: an account's own first, and dice before hints."""
        return self._select(
            f"""{_WAITING} AND topic_id = ? AND (refusals < {SUSPECT} OR not_before <= ?)
                ORDER BY user_id != ?, max(refusals, {SUSPECT - 1}), rank = {HINT}, id LIMIT ?""",
            topic_id,
            now,
            user_id,
            limit,
        )

    def due(self, now: float) -> list[Due]:
        rows = self.db.run(
            f"""SELECT user_id, topic_id, min(rank = {HINT}), min(created) FROM outbox
                WHERE {_WAITING} AND not_before <= ? GROUP BY topic_id, user_id""",
            now,
        )
        return [Due(*row) for row in rows]

    def topics_waiting(self) -> list[int]:
        """The oldest first."""
        sql = f"SELECT topic_id FROM outbox WHERE {_WAITING} GROUP BY topic_id ORDER BY min(id)"
        return [topic_id for (topic_id,) in self.db.run(sql)]

    def topics_in_doubt(self) -> list[int]:
        sql = f"SELECT DISTINCT topic_id FROM outbox WHERE {_WAITING} AND state = 'sending'"
        return [topic_id for (topic_id,) in self.db.run(sql)]

    def in_doubt(self, topic_id: int) -> list[Answer]:
        return self._select(f"{_WAITING} AND state = 'sending' AND topic_id = ?", topic_id)

    def any_waiting(self, topic_id: int, refused: bool) -> bool:
        sql = f"SELECT 1 FROM outbox WHERE {_WAITING} AND topic_id = ? AND refusals >= ? LIMIT 1"
        return self.db.one(sql, topic_id, SUSPECT if refused else 0) is not None

    def moderated(self, topic_id: int | None = None, limit: int = 1) -> list[Answer]:
        where = "state = 'moderated' AND (?1 IS NULL OR topic_id = ?1)"
        return self._select(f"{where} ORDER BY topic_id, id LIMIT ?2", topic_id, limit)

    def count_waiting(self) -> int:
        return int(self.db.value(f"SELECT count(*) FROM outbox WHERE {_WAITING}"))

    def wake(self, topic_id: int) -> None:
        sql = f"UPDATE outbox SET not_before = 0 WHERE {_WAITING} AND state = 'pending'"
        self.db.run(f"{sql} AND topic_id = ? AND not_before AND refusals < {SUSPECT}", topic_id)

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

    def take_back_hints(self, entry_id: int) -> None:
        """Those not yet sent, of a tag that has since been edited."""
        unsent = f"state = 'pending' AND rank = {HINT} AND NOT attempts"
        self.db.run(f"DELETE FROM outbox WHERE entry_id = ? AND {unsent}", entry_id)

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
