"""What the dice made of a plan.

These are stored as JSON: give a new field a default, and rename none.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from resolver.model.cats import Cat
from resolver.model.effects import Change, Effect, clan_owner
from resolver.model.requests import Plan


@dataclass(frozen=True)
class DieAddress:
    """With a key, it fixes a die's face for ever. docs/dice.md publishes how."""

    request: str
    stage: str
    # Empty, but for a fighter with no tag whose stage is named like that of the tag it faces.
    side: str = ""
    index: int = 1

    def __str__(self) -> str:
        request = f"{self.request}/{self.side}" if self.side else self.request
        return f"{request}|{self.stage}|{self.index}"


@dataclass(frozen=True)
class Bonus:
    name: str
    value: int


@dataclass
class Roll:
    label: str
    side: int  # whose it is, as an index of the sides
    notation: str
    dice: list[int]
    modifiers: list[Bonus]
    total: int
    success: bool | None = None
    need: int | None = None
    text: str = ""
    amount: int = 0
    drawn: str = ""
    item: str = ""  # which of a list's items it was for
    address: DieAddress | None = None  # of its first die
    spare: int = 0  # how many rerolls and explosions the limit on dice left room for
    target: tuple[str, int] | None = None  # what the total was compared with: (">=", 15)
    given: list[Bonus] = field(default_factory=list)  # what its dice came from: (сила)d10

    def as_dict(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "dice": list(self.dice),
            "modifiers": [{"name": m.name, "value": m.value} for m in self.modifiers],
            "total": self.total,
            "success": self.success,
        } | ({"drawn": self.drawn} if self.drawn else {})


@dataclass(frozen=True)
class Gain:
    tally: str
    item: str
    amount: int


@dataclass
class Result(Plan):
    """A plan with its dice. One that wasn't ready has none."""

    rolls: list[Roll] = field(default_factory=list)
    success: bool | None = None
    damage: int | None = None
    gains: list[Gain] = field(default_factory=list)
    unconfirmed: list[Gain] = field(default_factory=list)  # not in the catalogue; the GM may agree
    items: list[str] = field(default_factory=list)  # those rolled for, where a limit counts them
    changes: list[Change] = field(default_factory=list)
    # The rulebook's formula for `damage`, with no names left but the two totals: one for the sum
    # of the attacks, or one for each. With none, it is their difference.
    damage_rules: list[str] = field(default_factory=list)
    damage_in_changes: bool = False  # it came off the defender's own number for health

    def whose(self, change: Change) -> Cat:
        side = self.sides[change.side]
        return side.aim.cat if change.of_target and side.aim else side.cat

    @property
    def owned(self) -> list[tuple[Cat, Change]]:
        return [(self.whose(change), change) for change in self.changes]

    def effects(self) -> Iterator[Effect]:
        if self.status != "resolved" or self.sparring:
            return
        for side in self.sides:
            cat, defends = side.cat, len(self.sides) > 1 and side is self.sides[-1]
            won = "success" if self.success != defends else "failure"
            told = "" if self.success is None or self.secret else won  # anyone may see a summary
            yield Effect("count", cat.id, 1, side.request.action, told)
            for item in self.items:
                yield Effect("item", cat.id, 1, side.request.action, item)
            if defends and self.damage and not (cat.animal or self.damage_in_changes):
                yield Effect("damage", cat.id, self.damage)
            for gain in self.gains:
                for owner in (cat.id, clan_owner(cat.clan_id)):
                    yield Effect("stock", owner, gain.amount, gain.tally, gain.item)
        yield from (change.effect(cat) for cat, change in self.owned if change.amount)
