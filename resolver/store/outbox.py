"""Replies on their way to the forum, and those found there."""

import time
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import TypeAdapter

from resolver.replies.block import Block
from resolver.store.database import Database, from_row

_BLOCK = TypeAdapter(Block)
_WAITING = "state IN ('pending', 'sending')"

PLAYERS, STAFF = 0, 1  # ranks
RANK_SECONDS = 300  # how long a rank gives way to the one before it


@dataclass
class Letter:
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


@dataclass(frozen=True)
class Shown:
    """A row of `shown`: a block that the forum has and the outbox has forgotten."""

    reference: str
    post_id: int
    url: str
    number: int | None
    key_number: int | None
    text: str


class Outbox:
    def __init__(self, db: Database) -> None:
        self.db = db

    def _select(self, tail: str, *parameters: object) -> list[Letter]:
        return [
            from_row(Letter, row, block=_BLOCK.validate_json(row["block"]))
            for row in self.db.run(f"SELECT * FROM outbox WHERE {tail}", *parameters)
        ]

    def get(self, reference: str) -> Letter | None:
        return next(iter(self._select("reference = ?", reference)), None)

    def of_entry(self, entry_id: int) -> list[Letter]:
        return self._select("entry_id = ? ORDER BY id", entry_id)

    def waiting_in(self, topic_id: int, limit: int = -1) -> list[Letter]:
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

    def queue(self, letter: Letter) -> None:
        """Add a letter, unless it has been written, or shown, before."""
        reference = letter.block.reference
        if self.db.one("SELECT 1 FROM outbox WHERE reference = ?", reference):
            return
        if shown := self.shown(reference):
            letter.state, letter.post_id, letter.url = "sent", shown.post_id, shown.url
            self.db.run("DELETE FROM shown WHERE reference = ?", reference)
        self.save(letter)

    def drop(self, reference: str) -> None:
        sql = "UPDATE outbox SET state = 'dropped' WHERE state = 'pending' AND reference = ?"
        self.db.run(sql, reference)

    def save(self, letter: Letter) -> None:
        block = _BLOCK.dump_json(letter.block, exclude_defaults=True).decode()
        row = vars(letter) | {"block": block, "reference": letter.block.reference}
        letter.id = self.db.put("outbox", row)

    def split(self, letter: Letter, first: Block, second: Block) -> None:
        """Put two letters in one's place in the line."""
        line = [other for other in self.waiting_in(letter.topic_id) if other.id != letter.id]
        self.save(replace(letter, block=first))
        for moved in [replace(letter, block=second), *line]:
            self.save(replace(moved, id=None))  # in place of the row with its reference

    def is_reply(self, post_id: int) -> bool:
        sql = "SELECT 1 FROM outbox WHERE post_id = ?1 UNION SELECT 1 FROM shown WHERE post_id = ?1"
        return self.db.one(sql, post_id) is not None

    def is_forgotten(self, post_id: int) -> bool:
        return self.db.one("SELECT 1 FROM shown WHERE post_id = ?", post_id) is not None

    def found(self, shown: Shown) -> None:
        """The forum shows this block in a post of the daemon's account."""
        letter = self.get(shown.reference)
        if letter is None:
            # Of several posts that hold a reference, the first is the reply.
            if (self.shown(shown.reference) or shown).post_id >= shown.post_id:
                self.db.put("shown", vars(shown))
        elif letter.post_id is None:
            letter.state, letter.post_id, letter.url = "sent", shown.post_id, shown.url
            self.save(letter)

    def shown(self, reference: str) -> Shown | None:
        row = self.db.one("SELECT * FROM shown WHERE reference = ?", reference)
        return Shown(**dict(row)) if row else None

    def shown_about(self, post_id: int) -> list[Shown]:
        """The forgotten answers to a post, oldest first."""
        sql = "SELECT * FROM shown WHERE reference BETWEEN ? AND ? ORDER BY post_id"
        rows = self.db.run(sql, f"{post_id}/", f"{post_id}0")  # "0" is next after "/"
        return [Shown(**dict(row)) for row in rows]
