"""How dice are written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from resolver.dice.faces import Dice
from resolver.model.rolls import DieAddress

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

    def throw(self, dice: Dice, first: DieAddress) -> list[int]:
        return [dice.face(replace(first, index=n + 1), self.sides) for n in range(self.count)]

    def kept(self, faces: Sequence[int]) -> list[int]:
        if self.keep == self.count:
            return list(faces)
        return sorted(faces, reverse=not self.lowest)[: self.keep]

    def __str__(self) -> str:
        keep = "" if self.keep == self.count else f"k{'l' if self.lowest else 'h'}{self.keep}"
        return f"{self.count}d{self.sides}{keep}"
