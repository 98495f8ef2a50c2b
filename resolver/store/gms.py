"""The GMs who have a name and a password on the desk, and the browsers that are logged in."""

from dataclasses import dataclass

from resolver.store.database import Database, from_row


@dataclass
class Gm:
    name: str
    password: str = ""  # its hash
    invitation: str = ""
    invited: float = 0
    id: int | None = None


@dataclass(frozen=True)
class Login:
    token: str
    gm: Gm | None  # None with the shared password


class Gms:
    def __init__(self, db: Database) -> None:
        self.db = db

    def all(self) -> list[Gm]:
        return [from_row(Gm, row) for row in self.db.run("SELECT * FROM gms ORDER BY id")]

    def get(self, gm_id: int | None) -> Gm | None:
        row = self.db.one("SELECT * FROM gms WHERE id = ?", gm_id)
        return from_row(Gm, row) if row else None

    def save(self, gm: Gm) -> None:
        gm.id = self.db.put("gms", vars(gm))

    def remove(self, gm: Gm) -> None:
        self.log_out_everywhere(gm)
        self.db.run("DELETE FROM gms WHERE id = ?", gm.id)

    def log_in(self, login: Login, now: float, until: float) -> None:
        self.db.run("DELETE FROM logins WHERE until <= ?", now)
        gm_id = login.gm.id if login.gm else None
        self.db.put("logins", {"token": login.token, "gm_id": gm_id, "until": until})

    def login(self, token: str, now: float) -> Login | None:
        sql = """SELECT gms.* FROM logins LEFT JOIN gms ON gms.id = gm_id
            WHERE token = ? AND until > ?"""
        row = self.db.one(sql, token, now)
        return Login(token, from_row(Gm, row) if row["id"] else None) if row else None

    def log_out(self, login: Login) -> None:
        self.db.run("DELETE FROM logins WHERE token = ?", login.token)

    def log_out_everywhere(self, gm: Gm) -> None:
        self.db.run("DELETE FROM logins WHERE gm_id = ?", gm.id)
