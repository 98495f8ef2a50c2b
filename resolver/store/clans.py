"""The clans. Sheets and stores name them by id."""

from resolver.model.cats import NO_CLAN
from resolver.model.effects import clan_owner
from resolver.store.database import Database


class Clans:
    def __init__(self, db: Database) -> None:
        self.db = db

    def names(self) -> dict[int, str]:
        return dict(self.db.run("SELECT id, name FROM clans ORDER BY name"))

    def create(self, name: str, first_cat_from: int) -> int:
        return self.db.put("clans", {"name": name, "founded_from": first_cat_from})

    def founded_from(self, clan_id: int) -> int:
        return self.db.value("SELECT founded_from FROM clans WHERE id = ?", clan_id) or NO_CLAN

    def rename(self, clan_id: int, name: str) -> None:
        self.db.run("UPDATE clans SET name = ? WHERE id = ?", name, clan_id)

    def has_members(self, clan_id: int) -> bool:
        sql = "SELECT 1 FROM sheets WHERE clan_id = ? AND NOT archived LIMIT 1"
        return self.db.one(sql, clan_id) is not None

    def merge(self, clan_id: int, into: int) -> None:
        for table in ("sheets", "entry_cats"):
            self.db.run(f"UPDATE {table} SET clan_id = ? WHERE clan_id = ?", into, clan_id)
        sql = "UPDATE effects SET owner = ? WHERE kind = 'stock' AND owner = ?"
        self.db.run(sql, clan_owner(into), clan_owner(clan_id))
        self.db.run("DELETE FROM clans WHERE id = ?", clan_id)
