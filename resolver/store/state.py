"""The small values that the daemon keeps between runs, by name."""

import json
from typing import Any

from resolver.store.database import Database


class State:
    def __init__(self, db: Database) -> None:
        self.db = db

    def get(self, name: str, default: Any = None) -> Any:
        value = self.db.value("SELECT value FROM state WHERE name = ?", name)
        return default if value is None else json.loads(value)

    def set(self, name: str, value: object) -> None:
        self.db.put("state", {"name": name, "value": json.dumps(value)})
