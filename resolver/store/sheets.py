"""The character sheets."""

import json

from resolver.model.cats import NO_CLAN, Sheet
from resolver.model.effects import clan_owner
from resolver.model.names import filed_under
from resolver.store.database import Database
from resolver.store.state import State


class Sheets:
    def __init__(self, db: Database, state: State) -> None:
        self.db, self.state = db, state

    def _select(self, condition: str, *parameters: object) -> list[Sheet]:
        rows = self.db.run(
            f"""SELECT *, ifnull((SELECT name FROM clans WHERE id = clan_id), '') AS clan
                FROM sheets WHERE {condition} ORDER BY id""",
            *parameters,
        )
        return [
            Sheet(**dict(row) | {name: json.loads(row[name]) for name in ("former", "facts")})
            for row in rows
        ]

    def all(self, archived: bool = False) -> list[Sheet]:
        return self._select("? OR NOT archived", archived)

    def get(self, sheet_id: int | None) -> Sheet | None:
        return next(iter(self._select("id = ?", sheet_id)), None) if sheet_id else None

    def owned_by(self, user_id: int) -> list[Sheet]:
        """A guest's id is 0, and a guest owns nothing."""
        return self._select("owner_id = ? AND NOT archived", user_id) if user_id else []

    def all_archived(self, user_id: int) -> bool:
        """Whether an account has had sheets, and has none now."""
        return bool(self.db.value("SELECT min(archived) FROM sheets WHERE owner_id = ?", user_id))

    def filed_with(self, name: str) -> list[Sheet]:
        """All that could be meant by a name in some grammatical case, and a few more.

        The name may be a sheet's own, a former one or its player's. Archived sheets come too.
        """
        return self._select(
            """id IN (SELECT sheet_id FROM sheet_names WHERE filed = ?1)
               OR owner_id IN (SELECT id FROM accounts WHERE filed = ?1)""",
            filed_under(name),
        )

    def save(self, sheet: Sheet) -> None:
        row = vars(sheet) | {"former": json.dumps(sheet.former), "facts": json.dumps(sheet.facts)}
        del row["clan"]
        sheet.id = self.db.put("sheets", row)
        self.db.run("DELETE FROM sheet_names WHERE sheet_id = ?", sheet.id)
        for name in filter(None, {sheet.name, *sheet.former, sheet.owner_name}):
            self.db.put(
                "sheet_names", {"filed": filed_under(name), "sheet_id": sheet.id, "name": name}
            )
        # A player who no longer has it starts afresh, as an account or with the next sheet.
        self.db.run(
            "DELETE FROM adoptions WHERE sheet_id = ? AND (? OR cat GLOB 'account:*' AND cat != ?)",
            sheet.id,
            sheet.archived,
            f"account:{sheet.owner_id}",
        )

    def adopter(self, cat: str) -> int | None:
        sheet_id: int | None = self.db.value("SELECT sheet_id FROM adoptions WHERE cat = ?", cat)
        return sheet_id

    def adopt(self, cat: str, sheet: Sheet) -> None:
        """Give a sheet what its cat did before it had one."""
        self.db.put("adoptions", {"cat": cat, "sheet_id": sheet.id})
        # An entry tells whose it first was. What a GM's order changed has to be noted.
        sql = """SELECT id FROM effects WHERE kind IN ('damage', 'number', 'condition')
                 AND owner = ? AND +entry_id IS NULL"""
        if ordered := [effect_id for (effect_id,) in self.db.run(sql, cat)]:
            self.state.set(_orders_of(cat, sheet), self.adopted_orders(cat, sheet) + ordered)
        self.db.run("UPDATE OR IGNORE entry_cats SET cat = ? WHERE cat = ?", sheet.cat.id, cat)
        self.db.run(
            """UPDATE effects SET owner = ?
               WHERE kind IN ('damage', 'number', 'condition', 'stock', 'count', 'item')
               AND owner = ?""",
            sheet.cat.id,
            cat,
        )

    def adopted_orders(self, cat: str, sheet: Sheet) -> list[int]:
        """The effects of orders that a sheet took over from a cat."""
        return list(self.state.get(_orders_of(cat, sheet), ()))

    def return_orders(self, cat: str, sheet: Sheet) -> None:
        for effect_id in self.adopted_orders(cat, sheet):
            self.db.run("UPDATE effects SET owner = ? WHERE id = ?", cat, effect_id)
        self.state.set(_orders_of(cat, sheet), [])

    def adopted_entries(self, cat: str, sheet: Sheet) -> list[int]:
        """The numbers of a sheet's entries that name a cat."""
        sql = """SELECT id FROM entry_cats JOIN entries ON id = entry_id
                 WHERE cat = ? AND instr(result, json_quote(?))"""
        return [number for (number,) in self.db.run(sql, sheet.cat.id, cat)]

    def rolled_as(self, sheet: Sheet, user_id: int) -> dict[int, float]:
        """By number, the times of the standing rolls in which a player acted as a sheet."""
        rows = self.db.run(
            """SELECT id, at FROM entry_cats JOIN entries ON id = entry_id
               WHERE cat = ? AND +status = 'resolved' AND +merged_into IS NULL
               AND json_extract(result, '$.sides[' || side || '].cat.user_id') = ? ORDER BY id""",
            *(sheet.cat.id, user_id),
        )
        return dict(rows)

    def refile(self, number: int, side: int, cat: str, clan_id: int) -> None:
        sql = """UPDATE OR IGNORE entry_cats SET cat = ?, clan_id = ?
                 WHERE entry_id = ? AND side = ?"""
        self.db.run(sql, cat, clan_id, number, side)

    def bring_to_clan(self, sheet: Sheet) -> None:
        """Give a cat's clan what the cat brought in while it had none."""
        clanless = f"cat = ?2 AND clan_id = {NO_CLAN}"
        self.db.run(
            f"""UPDATE effects SET owner = ?1 WHERE +owner = '{clan_owner(NO_CLAN)}'
                AND entry_id IN (SELECT entry_id FROM entry_cats WHERE {clanless})""",
            clan_owner(sheet.clan_id),
            sheet.cat.id,
        )
        sql = f"UPDATE entry_cats SET clan_id = ?1 WHERE {clanless}"
        self.db.run(sql, sheet.clan_id, sheet.cat.id)


def _orders_of(cat: str, sheet: Sheet) -> str:
    return f"orders of {cat} in {sheet.cat.id}"
