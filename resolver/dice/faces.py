"""Where faces come from: a key, or a script."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Protocol


class Dice(Protocol):
    def face(self, request: str, stage: str, index: int, sides: int) -> int:
        """The face of die number `index`, counted from 1, of one stage of a request."""


@dataclass(frozen=True, repr=False)
class KeyedDice:
    """Faces that the key and the request fix for ever, and that nobody else can foresee."""

    key: bytes

    def face(self, request: str, stage: str, index: int, sides: int) -> int:
        fair = 2**32 - 2**32 % sides  # from here up, low faces would be favoured
        messages = (f"{request}|{stage}|{index}|{attempt}".encode() for attempt in count())
        numbers = (int.from_bytes(hmac.digest(self.key, m, "sha256")[:4]) for m in messages)
        return next(number for number in numbers if number < fair) % sides + 1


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


class DiceError(ValueError):
    """Scripted faces that can't serve the rolls asked for."""


class ScriptedDice:
    """Faces given in advance, used in the order of the rolls."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def face(self, request: str, stage: str, index: int, sides: int) -> int:
        face = next(self._faces, None)
        if face is None:
            raise DiceError(f"too few dice: none is left for «{stage}»")
        if not isinstance(face, int) or not 1 <= face <= sides:
            raise DiceError(f"a d{sides} has no face {face!r}")
        return face
