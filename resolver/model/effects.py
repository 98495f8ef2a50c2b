"""A change to the game's state. All such state is these, added up in order."""

from dataclasses import dataclass
from typing import Literal

from resolver.model.cats import Cat

Holding = Literal["number", "damage", "condition", "stock"]  # what a rulebook can change


@dataclass(frozen=True)
class Effect:
    """
    | kind      | owner         | field      | item                     |
    |-----------|---------------|------------|--------------------------|
    | damage    | a cat         |            |                          |
    | number    | a cat         | the key    |                          |
    | condition | a cat         | the key    | its option: 1 on, -1 off |
    | stock     | a clan or cat | the tally  | what was found or spent  |
    | count     | a cat         | the action | success, failure or none |
    | item      | a cat         | the action | what it was rolled for   |
    """

    kind: Holding | Literal["count", "item"]
    owner: str
    change: int
    field: str = ""
    item: str = ""
    sets: bool = False  # the value becomes `change`, whatever it was


@dataclass(frozen=True)
class Change:
    """What a roll does to one thing. Once committed, `amount` is what it really came to.

    It is stored as JSON: give a new field a default, and rename none.
    """

    kind: Holding
    field: str
    amount: int
    item: str = ""
    side: int = 0  # whose roll made it, as an index of the sides
    of_target: bool = False
    before: int | None = None
    after: int | None = None
    most: int | None = None  # of damage: the hit points that it counts against

    def effect(self, cat: Cat) -> Effect:
        owner = clan_owner(cat.clan_id) if self.kind == "stock" else cat.id
        return Effect(self.kind, owner, self.amount, self.field, self.item)


def clan_owner(clan_id: int) -> str:
    return f"clan:{clan_id}"
