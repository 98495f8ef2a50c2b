"""A public beacon's round, as far as the dice need it."""

import hashlib
from dataclasses import dataclass
from typing import Self

SEED_DIGITS = 16  # too many to guess, and few enough for a footer on a phone
MISSED = "—"  # in a round's place: none came in time, so the key alone gave the faces


@dataclass(frozen=True)
class Round:
    number: int
    seed: str  # the first hex digits of its randomness

    @classmethod
    def signed(cls, number: int, signature: str) -> Self:
        randomness = hashlib.sha256(bytes.fromhex(signature)).hexdigest()
        return cls(number, randomness[:SEED_DIGITS])

    @property
    def mark(self) -> str:
        """As a reply shows it and the log keeps it: `1000/fe290beca10872ef`."""
        return f"{self.number}/{self.seed}"

    @classmethod
    def of(cls, mark: str) -> Self | None:
        """None for a roll that the key alone made."""
        number, _, seed = mark.partition("/")
        return cls(int(number), seed) if seed else None
