"""The season and the weather that the GM has set."""

import json
from dataclasses import asdict, dataclass

from resolver.model.facts import Fact
from resolver.store.database import Database

WHOLE_FORUM = 0


@dataclass(frozen=True)
class Scene:
    """One thing that the GM has set, such as the weather in a topic."""

    topic_id: int
    key: str
    fact: Fact
    at: float


class Scenes:
    def __init__(self, db: Database) -> None:
        self.db = db

    def all(self, topic_id: int | None = None) -> list[Scene]:
        """The forum's records first, and then those of one topic, or of all."""
        rows = self.db.run(
            "SELECT * FROM scenes WHERE ?1 IS NULL OR topic_id IN (0, ?1) ORDER BY topic_id",
            topic_id,
        )
        return [Scene(r["topic_id"], r["key"], json.loads(r["fact"]), r["at"]) for r in rows]

    def set(self, scene: Scene) -> None:
        self.db.put("scenes", asdict(scene) | {"fact": json.dumps(scene.fact)})

    def clear(self, topic_id: int, key: str) -> None:
        self.db.run("DELETE FROM scenes WHERE topic_id = ? AND key = ?", topic_id, key)
