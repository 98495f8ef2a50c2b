"""Where faces come from: a key, or a script."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Protocol, Self

from resolver.model.beacon import Round
from resolver.model.rolls import DieAddress


class Dice(Protocol):
    def face(self, address: DieAddress, sides: int) -> int: ...


@dataclass(frozen=True, repr=False)
class KeyedDice:
    """Faces that the key and the request fix for ever, and that nobody else can foresee."""

    key: bytes

    @classmethod
    def of(cls, key: bytes, beacon: Round | None) -> Self:
        """With a beacon's round, not even the holder of the key could foresee them."""
        if beacon is None:
            return cls(key)
        return cls(hmac.digest(key, f"beacon|{beacon.number}|{beacon.seed}".encode(), "sha256"))

    def face(self, address: DieAddress, sides: int) -> int:
        fair = 2**32 - 2**32 % sides  # from here up, low faces would be favoured
        messages = (f"{address}|{attempt}".encode() for attempt in count())
        numbers = (int.from_bytes(hmac.digest(self.key, m, "sha256")[:4]) for m in messages)
        return next(number for number in numbers if number < fair) % sides + 1


class DiceError(ValueError):
    """Scripted faces that can't serve the rolls asked for."""


class ScriptedDice:
    """Faces given in advance, used in the order of the rolls."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def face(self, address: DieAddress, sides: int) -> int:
        face = next(self._faces, None)
        if face is None:
            raise DiceError(f"too few dice: none is left for «{address.stage}»")
        if not isinstance(face, int) or not 1 <= face <= sides:
            raise DiceError(f"a d{sides} has no face {face!r}")
        return face
