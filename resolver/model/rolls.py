"""A request and its resolution. These are stored as JSON: add fields with defaults, rename none."""

from dataclasses import dataclass, field
from typing import Any, Literal

from resolver.model.facts import Fact

Status = Literal["resolved", "refused", "waiting", "held", "void"]
Source = Literal["tag", "sheet", "topic", "forum", "calendar", "default", "damage", "gm"]


@dataclass
class Request:
    """What a tag says."""

    action: str
    tag: str
    stated: dict[str, Fact] = field(default_factory=dict)
    named: list[str] = field(default_factory=list)  # keys with no value: take it from the record
    inflected: list[str] = field(default_factory=list)  # keys whose value follows a preposition
    about: str = ""
    dice: str = ""
    bonus: int = 0


@dataclass(frozen=True)
class Cat:
    """Whoever acts. The id is `sheet:7`, `account:12`, `animal:лиса` or `name:ольха`."""

    id: str
    name: str
    user_id: int = 0
    clan: str = ""

    @property
    def animal(self) -> bool:
        return self.id.startswith("animal:")

    @property
    def sheet_id(self) -> int | None:
        kind, _, number = self.id.partition(":")
        return int(number) if kind == "sheet" else None


@dataclass(frozen=True)
class Value:
    value: Fact
    source: Source
    claimed: Fact | None = None  # what the tag said, where that was overruled


@dataclass
class Side:
    """One cat's part in a resolution: all that is needed to compute it again."""

    cat: Cat
    identity: str  # post/action/ordinal: what the dice are derived from
    request: Request
    values: dict[str, Value] = field(default_factory=dict)
    url: str = ""

    @property
    def facts(self) -> dict[str, Fact]:
        return {name: value.value for name, value in self.values.items()}


@dataclass(frozen=True)
class Bonus:
    name: str
    value: int


@dataclass
class Roll:
    label: str
    side: int  # whose it is, as an index of the resolution's sides
    notation: str
    dice: list[int]
    modifiers: list[Bonus]
    total: int
    success: bool | None = None
    need: int | None = None
    text: str = ""
    amount: int = 0
    drawn: str = ""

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


@dataclass(frozen=True)
class Concern:
    """Something that the GM should look at."""

    kind: str
    text: str
    before: str = ""
    after: str = ""


@dataclass
class Resolution:
    action: str | None
    status: Status
    sides: list[Side] = field(default_factory=list)  # in a fight, the defender is the last
    rolls: list[Roll] = field(default_factory=list)
    success: bool | None = None
    damage: int | None = None
    sparring: bool = False
    gains: list[Gain] = field(default_factory=list)
    message: str = ""
    fix: str = ""
    notes: list[str] = field(default_factory=list)
    concerns: list[Concern] = field(default_factory=list)
    target: Cat | None = None  # of a waiting attack, if anyone is known by its name

    def as_dict(self) -> dict[str, Any]:
        extras = {
            "damage": self.damage,
            "sparring": self.sparring or None,
            "amount": sum(gain.amount for gain in self.gains) or None,
            "message": f"{self.message} {self.fix}".strip() or None,
            "notes": list(self.notes) or None,
        }
        return {
            "action": self.action,
            "status": self.status,
            "success": self.success,
            "rolls": [roll.as_dict() for roll in self.rolls],
        } | {name: extra for name, extra in extras.items() if extra is not None}
