"""What a tag asks, and what is to be done about it.

These are stored as JSON: give a new field a default, and rename none.
"""

from dataclasses import dataclass, field
from typing import Literal

from resolver.model.cats import Cat
from resolver.model.facts import Fact
from resolver.model.messages import Text

Status = Literal["ready", "resolved", "refused", "waiting", "held", "void"]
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
    repeat: int = 1
    idle: list[str] = field(default_factory=list)  # description that looks as if it might count


@dataclass(frozen=True)
class Value:
    value: Fact
    source: Source
    claimed: Fact | None = None  # what the tag said, where that was overruled


@dataclass
class Aim:
    """Whom a roll is aimed at, with what was known of them when it was made."""

    cat: Cat
    facts: dict[str, Fact] = field(default_factory=dict)


@dataclass
class Side:
    """One cat's part in a roll: all that is needed to compute it again."""

    cat: Cat
    identity: str  # of the request that its dice are derived from: post/action/ordinal
    request: Request
    values: dict[str, Value] = field(default_factory=dict)
    url: str = ""
    dice_side: str = ""  # see DieAddress.side
    aim: Aim | None = None  # only where the rules read or change what is the target's
    struck: list[str] = field(default_factory=list)  # keys whose values the GM has taken away

    @property
    def facts(self) -> dict[str, Fact]:
        return {name: value.value for name, value in self.values.items()}


@dataclass(frozen=True)
class Concern:
    """Something that the GM should look at. Committed, it becomes a flag."""

    kind: str
    text: Text
    before: str = ""
    after: str = ""


@dataclass
class Plan:
    """All that is decided before any die is cast: `ready` to roll, refused, held or waiting."""

    action: str | None  # as the log calls it
    status: Status
    sides: list[Side] = field(default_factory=list)  # in a fight, the defender is the last
    message: Text = ""  # why it isn't ready
    fix: str = ""  # a tag that would be accepted
    notes: list[Text] = field(default_factory=list)
    concerns: list[Concern] = field(default_factory=list)
    sparring: bool = False
    secret: bool = False  # only the GM is shown its dice
    target: Cat | None = None  # of a waiting attack, if anyone is known by its name
    edited: bool = False  # a waiting attack that came to be as it is by an edit of its post
    changed_from: str = ""  # the tag of the attack that the edit put it in place of
    answers: list[int] = field(default_factory=list)  # the waiting attacks that this fight ends
    withdraws: list[int] = field(default_factory=list)  # those that this attack replaces

    @property
    def cats(self) -> list[Cat]:
        """Its sides, and after them the target of a roll that is no fight."""
        aim = self.sides[0].aim if len(self.sides) == 1 else None
        return [*(side.cat for side in self.sides), *([aim.cat] if aim else [])]
