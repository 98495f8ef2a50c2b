"""The GM's records, sheets and scenes, and the daemon's own small state."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from resolver.rules.results import Cat
from resolver.rules.schema import Fact
from resolver.store.database import Database

WHOLE_FORUM = 0


class State:
    def __init__(self, db: Database) -> None:
        self.db = db

    def get(self, name: str, default: Any = None) -> Any:
        value = self.db.value("SELECT value FROM state WHERE name = ?", name)
        return default if value is None else json.loads(value)

    def set(self, name: str, value: object) -> None:
        self.db.put("state", {"name": name, "value": json.dumps(value)})


@dataclass
class Sheet:
    name: str
    id: int | None = None
    former: list[str] = field(default_factory=list)
    owner_id: int | None = None
    owner_name: str = ""  # stands for the owner until that account is first seen
    clan: str = ""
    facts: dict[str, Fact] = field(default_factory=dict)
    archived: bool = False

    @property
    def cat(self) -> Cat:
        return Cat(f"sheet:{self.id}", self.name, self.owner_id or 0, self.clan)


class Sheets:
    def __init__(self, db: Database) -> None:
        self.db = db

    def _select(self, condition: str, *parameters: object) -> list[Sheet]:
        rows = self.db.run(f"SELECT * FROM sheets WHERE {condition} ORDER BY id", *parameters)
        return [
            Sheet(**dict(row) | {name: json.loads(row[name]) for name in ("former", "facts")})
            for row in rows
        ]

    def all(self, archived: bool = False) -> list[Sheet]:
        return self._select("? OR NOT archived", archived)

    def get(self, sheet_id: int | None) -> Sheet | None:
        return next(iter(self._select("id = ?", sheet_id)), None)

    def owned_by(self, user_id: int) -> list[Sheet]:
        return self._select("owner_id = ? AND NOT archived", user_id)

    def clans(self) -> list[str]:
        sql = "SELECT DISTINCT clan FROM sheets WHERE clan != '' ORDER BY clan"
        return [clan for (clan,) in self.db.run(sql)]

    def unbound(self) -> list[Sheet]:
        """Sheets whose owner is known by name alone."""
        return self._select("owner_id IS NULL AND owner_name != ''")

    def save(self, sheet: Sheet) -> None:
        encoded = {"former": json.dumps(sheet.former), "facts": json.dumps(sheet.facts)}
        sheet.id = self.db.put("sheets", asdict(sheet) | encoded)

    def adopt(self, old: str, sheet: Sheet) -> None:
        """Give a sheet what its cat did before it had one."""
        for table in ("parts", "gains", "harm"):
            self.db.run(f"UPDATE OR IGNORE {table} SET cat = ? WHERE cat = ?", sheet.cat.id, old)
        self.db.run(
            "UPDATE gains SET clan = ? WHERE cat = ? AND clan = ''", sheet.clan, sheet.cat.id
        )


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
