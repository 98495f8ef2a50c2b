"""What a `cost` or an `add` changes, from the name that it is written under."""

from collections.abc import Collection
from dataclasses import dataclass

from resolver.model.effects import Holding
from resolver.rulebook.formulas import Names


@dataclass(frozen=True)
class Place:
    kind: Holding
    field: str  # a key or a store; damage has none
    item: str = ""  # an option or a store's item, or else the key or stage that names one
    of_target: bool = False


def place_of(names: Names, stores: Collection[str], written: str) -> Place | None:
    whose, rest = names.split(written)
    field, _, item = rest.partition(".")
    key = names.keys.get(field)
    if key and not item and key.role == "damage":
        return Place("damage", "", "", bool(whose))
    if key and not item and key.numeric and key.on_sheet:
        return Place("number", field, "", bool(whose))
    if key and item and key.holds_conditions:
        return Place("condition", field, item, bool(whose))
    return Place("stock", field, item, bool(whose)) if field in stores else None
