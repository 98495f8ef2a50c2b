"""A change to the game's state. All such state is these, added up in order."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Effect:
    """
    | kind   | owner          | field      | item                     |
    |--------|----------------|------------|--------------------------|
    | damage | a cat          |            |                          |
    | stock  | a clan or cat  | the tally  | what was found or spent  |
    | count  | a cat          | the action | success, failure or none |
    """

    kind: Literal["damage", "stock", "count"]
    owner: str
    change: int
    field: str = ""
    item: str = ""
    sets: bool = False  # the value becomes `change`, whatever it was


def clan_owner(clan_id: int) -> str:
    return f"clan:{clan_id}"
