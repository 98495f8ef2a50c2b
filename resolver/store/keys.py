"""The dice keys. All derive from one master secret, so a backup never lacks one."""

import secrets
import time

from resolver.model.keys import DiceKey
from resolver.store.database import Database
from resolver.store.state import State


class Keys:
    def __init__(self, db: Database, state: State) -> None:
        self.db, self.state = db, state

    def get(self, number: int) -> DiceKey:
        if self.state.get("master_secret") is None:
            with self.db.transaction():
                if self.state.get("master_secret") is None:
                    self.state.set("master_secret", secrets.token_hex(32))
                    self.advance_to(1)
        return DiceKey.derive(bytes.fromhex(self.state.get("master_secret")), number)

    def current(self) -> DiceKey:
        return self.get(self.db.value("SELECT max(number) FROM dice_keys") or 1)

    def for_request(self, identity: str) -> DiceKey:
        """The current key, unless the forum already shows the request's dice under another."""
        shown = self.db.value("SELECT key_number FROM found_answers WHERE reference = ?", identity)
        return self.get(shown) if shown else self.current()

    def in_use_at(self, at: float) -> DiceKey:
        """So that retiring a key gives no second choice of dice. Never one that is published."""
        then = self.db.value("SELECT max(number) FROM dice_keys WHERE started <= ?", at) or 1
        if then == (current := self.current()).number:
            return current
        shown = self.db.value("SELECT max(key_number) FROM found_answers") or 0
        return self.get(max(then, shown, self.state.get("keys_announced", 0)))

    def started(self) -> dict[int, float]:
        """When each key came into use, by its number. All but the last are retired."""
        self.current()
        return dict(self.db.run("SELECT number, started FROM dice_keys ORDER BY number"))

    def rotate(self, at: float | None = None) -> DiceKey:
        self.advance_to(self.current().number + 1, at)
        return self.current()

    def advance_to(self, number: int, at: float | None = None) -> None:
        first = (self.db.value("SELECT max(number) FROM dice_keys") or 0) + 1
        for new in range(first, number + 1):
            self.db.put("dice_keys", {"number": new, "started": at or time.time()})

    def number_of(self, name: str) -> int | None:
        """The number of the key so named, if it is one of ours."""
        number = int(name.partition("-")[0])
        return number if self.get(number).name == name else None
