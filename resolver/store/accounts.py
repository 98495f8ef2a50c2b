"""The members seen posting, and how much each has asked of late."""

from resolver.model.names import filed_under
from resolver.store.database import Database

HOUR = 3600


class Accounts:
    def __init__(self, db: Database) -> None:
        self.db = db

    def name(self, user_id: int | None) -> str:
        return self.db.value("SELECT name FROM accounts WHERE id = ?", user_id) or ""

    def newest(self, limit: int) -> dict[int, str]:
        return dict(self.db.run("SELECT id, name FROM accounts ORDER BY id DESC LIMIT ?", limit))

    def save(self, user_id: int, name: str) -> None:
        self.db.put("accounts", {"id": user_id, "name": name, "filed": filed_under(name)})

    def filed_with(self, name: str) -> dict[int, str]:
        """By id, all that could be meant by a name in some grammatical case, and a few more."""
        return dict(self.db.run("SELECT id, name FROM accounts WHERE filed = ?", filed_under(name)))

    def names_around(self, name: str, each_way: int) -> list[str]:
        """Of accounts and of sheets in play: the names filed nearest to this one."""
        in_play = "sheet_names WHERE NOT (SELECT archived FROM sheets WHERE id = sheet_id) AND"
        return [
            found
            for source in (in_play, "accounts WHERE")
            for side in ("filed >= ? ORDER BY filed", "filed < ? ORDER BY filed DESC")
            for (found,) in self.db.run(
                f"SELECT name FROM {source} {side} LIMIT ?", filed_under(name), each_way
            )
        ]

    def asked(self, user_id: int, at: float, over: bool = False) -> int:
        """In the hour up to a time: the requests answered, or the notices of being over."""
        sql = "SELECT count(*) FROM asked WHERE user_id = ? AND over = ? AND at > ? AND at <= ?"
        return int(self.db.value(sql, user_id, over, at - HOUR, at))

    def note_asking(self, user_id: int, at: float, over: bool = False) -> None:
        sql = "DELETE FROM asked WHERE user_id = ? AND over = ? AND at < ?"
        self.db.run(sql, user_id, over, at - 24 * HOUR)
        self.db.put("asked", {"user_id": user_id, "at": at, "over": over})
