"""A result in words, as programs get it from `resolver.resolve` and in JSON."""

from dataclasses import dataclass, field
from typing import Any

from resolver.model.cats import Cat
from resolver.model.requests import Concern, Side, Status
from resolver.model.rolls import Gain, Result, Roll
from resolver.rulebook.book import Rulebook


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
    changes: list[dict[str, Any]] = field(default_factory=list)
    secret: bool = False

    def as_dict(self) -> dict[str, Any]:
        extras = {
            "damage": self.damage,
            "sparring": self.sparring or None,
            "amount": sum(gain.amount for gain in self.gains) or None,
            "changes": self.changes or None,
            "secret": self.secret or None,
            "message": f"{self.message} {self.fix}".strip() or None,
            "notes": list(self.notes) or None,
        }
        return {
            "action": self.action,
            "status": self.status,
            "success": self.success,
            "rolls": [roll.as_dict() for roll in self.rolls],
        } | {name: extra for name, extra in extras.items() if extra is not None}


def resolution_of(book: Rulebook, result: Result) -> Resolution:
    facts: dict[str, Any] = {
        name: getattr(result, name) for name in Resolution.__dataclass_fields__
    }
    facts |= {"message": book.word(result.message), "notes": list(map(book.word, result.notes))}
    facts["concerns"] = []  # those are the GM's business, as flags
    facts["changes"] = [
        {
            "whose": cat.clan if change.kind == "stock" else cat.name,
            "kind": change.kind,
            "name": change.field or book.key_for("damage"),
            "item": change.item or None,
            "before": change.before,
            "after": change.after,
        }
        for cat, change in result.owned
    ]
    return Resolution(**facts)
