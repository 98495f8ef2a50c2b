"""A dice key. docs/dice.md says how keys are made and published."""

import hashlib
import hmac
from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class DiceKey:
    number: int
    secret: bytes

    @classmethod
    def derive(cls, master: bytes, number: int) -> "DiceKey":
        return cls(number, hmac.digest(master, f"key|{number}".encode(), "sha256"))

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.secret).hexdigest()

    @property
    def name(self) -> str:
        return f"{self.number}-{self.hash[:4]}"
