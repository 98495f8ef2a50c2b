"""The clans. Sheets and stores name them by id."""

from resolver.model.effects import clan_owner
from resolver.store.database import Database


class Clans:
    def __init__(self, db: Database) -> None:
        self.db = db

    def names(self) -> dict[int, str]:
        return dict(self.db.run("SELECT id, name FROM clans ORDER BY name"))

    def save(self, name: str, clan_id: int | None = None) -> int:
        return self.db.put("clans", {"id": clan_id, "name": name})

    def has_members(self, clan_id: int) -> bool:
        sql = "SELECT 1 FROM sheets WHERE clan_id = ? AND NOT archived LIMIT 1"
        return self.db.one(sql, clan_id) is not None

    def merge(self, clan_id: int, into: int) -> None:
        for table in ("sheets", "entry_cats"):
            self.db.run(f"UPDATE {table} SET clan_id = ? WHERE clan_id = ?", into, clan_id)
        sql = "UPDATE effects SET owner = ? WHERE kind = 'stock' AND owner = ?"
        self.db.run(sql, clan_owner(into), clan_owner(clan_id))
        self.db.run("DELETE FROM clans WHERE id = ?", clan_id)
