"""Dice: their notation, and where faces come from."""

import hashlib
import hmac
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Protocol

_NOTATION = re.compile(r"(\d*)[dдкk](\d+)(?:k([hl])(\d*))?")


@dataclass(frozen=True, slots=True)
class Notation:
    """`2d6`, `к20`, or `2d20kh1` and `2d20kl1` to keep the highest or the lowest."""

    count: int
    sides: int
    keep: int
    lowest: bool = False

    @classmethod
    def parse(cls, text: str) -> "Notation":
        found = _NOTATION.fullmatch(text.lower().replace(" ", ""))
        if not found:
            raise ValueError("should be dice, such as 2d6, 2d20kh1 or 2d20kl1")
        dice, sides = int(found[1] or 1), int(found[2])
        keep = int(found[4] or 1) if found[3] else dice
        if not 1 <= keep <= dice or sides < 2:
            raise ValueError("should keep from one die to all of them, each of two sides or more")
        return cls(dice, sides, keep, found[3] == "l")

    def kept(self, faces: Sequence[int]) -> list[int]:
        if self.keep == self.count:
            return list(faces)
        return sorted(faces, reverse=not self.lowest)[: self.keep]

    def __str__(self) -> str:
        keep = "" if self.keep == self.count else f"k{'l' if self.lowest else 'h'}{self.keep}"
        return f"{self.count}d{self.sides}{keep}"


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
