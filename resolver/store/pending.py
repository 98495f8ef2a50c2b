"""The line of rolls that wait for the beacon."""

import time
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from resolver.model.facts import Fact
from resolver.model.requests import Plan, Value
from resolver.store.database import Database, to_json


@dataclass
class PendingRoll:
    """A request in its place in the line. Stored as JSON: give a new field a default."""

    identity: str
    plan: Plan  # as it came out on joining the line
    key_number: int
    moment: int  # its place in the ledger
    by_gm: bool = False  # the plan is the GM's, and is cast as it stands
    beacon: str = ""  # the mark of its round, once its wait is over
    # What a later order could change.
    practice: bool = False
    scene: dict[str, Value] = field(default_factory=dict)
    scene_since: dict[str, float] = field(default_factory=dict)
    sheets: dict[str, dict[str, Fact] | None] = field(default_factory=dict)  # by cat


@dataclass(frozen=True)
class Place:
    """What the daemon needs of a pending roll until its turn comes."""

    identity: str
    asked: float  # its round is the first after this
    joined: float


_ROLL = TypeAdapter(PendingRoll)


class Pending:
    def __init__(self, db: Database) -> None:
        self.db = db

    def add(self, roll: PendingRoll, post_id: int, fight: bool, asked: float) -> None:
        place = vars(Place(roll.identity, asked, time.time()))
        row = {"moment": roll.moment, "post_id": post_id, "fight": fight}
        self.db.put("pending", place | row | {"roll": to_json(_ROLL, roll)})

    def remove(self, identity: str) -> None:
        self.db.run("DELETE FROM pending WHERE identity = ?", identity)

    def get(self, identity: str) -> PendingRoll | None:
        roll = self.db.value("SELECT roll FROM pending WHERE identity = ?", identity)
        return _ROLL.validate_json(roll) if roll else None

    def all(self) -> list[PendingRoll]:
        return [_ROLL.validate_json(roll) for (roll,) in self.db.run("SELECT roll FROM pending")]

    def line(self, limit: int) -> list[Place]:
        sql = "SELECT identity, asked, joined FROM pending ORDER BY moment LIMIT ?"
        return [Place(*row) for row in self.db.run(sql, limit)]

    def count(self) -> int:
        return int(self.db.value("SELECT count(*) FROM pending"))
