"""The character sheets."""

import json
from dataclasses import asdict, dataclass, field

from resolver.model.facts import Fact
from resolver.model.rolls import Cat
from resolver.store.database import Database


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
