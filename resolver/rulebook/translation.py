"""Gives an inherited rulebook other names, or another language, and keeps its numbers."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import By
from resolver.rulebook.formulas import in_formulas
from resolver.rulebook.layers import Data, laid_over

# What only a reader of the first language could use. The new file gives its own.
_WORDING = frozenset(
    "words synonyms hinted headings units hint help examples prepositions unclear parts".split()  # noqa: SIM905
)
_PHRASES = ("title", "text", "shown")  # translated whole, or not at all
_FIXED = ("type", "role", "record", "kind", "pick", "shows", "counting", "formerly")
_NAME = re.compile(r"[^\W\d_]+(?:_[^\W\d_]+)*")


def translated(base: Data, names: Mapping[str, str], common: Data | None) -> Data:
    """`common` is the new language's, if the language changes."""
    book = Rulebook.model_validate(base)
    service = {key["role"]: name for name, key in (common or {}).get("keys", {}).items()}
    by_role = {name: service[key.role] for name, key in book.keys.items() if key.role in service}
    walk = _Walk({**by_role, **names}, _WORDING if common else frozenset())
    sections = ("title", "stand_ins", "limits", "keys", "formulas", "stores", "modifiers", "fights")
    data = {name: walk.value(getattr(book, name), name) for name in (*sections, "promotions")}
    data["actions"] = {name: walk.value(action) for name, action in book.actions.items()}
    data["translate"] = {old: walk.name(new) for old, new in book.translate.items()} | {
        old: new for old, new in walk.names.items() if old not in book.translate.values()
    }
    if common is None:
        return base | data
    for old, usual in by_role.items():  # the language's own, under the name that is asked for
        key = data["keys"].pop(new := walk.name(old))
        if new != usual:
            data["keys"][new] = {"type": key["type"], "role": key["role"]}
    gone = [name for name in common["actions"] if name not in book.actions]
    own = {
        name: action for name, action in data["actions"].items() if name not in common["actions"]
    }
    return laid_over(common, data | {"actions": own | dict.fromkeys(gone)})


class _Walk:
    """Goes by the model, so that a setting is never taken for a name."""

    def __init__(self, names: Mapping[str, str], dropped: frozenset[str]) -> None:
        self.names, self.dropped = names, dropped

    def value(self, value: Any, setting: str = "") -> Any:
        if isinstance(value, By):
            return {"by": self.name(value.by), **self.value(value.model_extra)}
        if isinstance(value, BaseModel):
            fields = type(value).model_fields
            kept = (n for n in fields if n in value.model_fields_set and n not in self.dropped)
            return {fields[n].alias or n: self.value(getattr(value, n), n) for n in kept}
        if isinstance(value, dict):
            return {self.name(name): self.value(inner) for name, inner in value.items()}
        if isinstance(value, list | tuple):
            return [self.value(each, setting) for each in value]
        if not isinstance(value, str) or setting in _FIXED:
            return value
        whole = setting in _PHRASES or setting in _WORDING
        return self.names.get(value, value) if whole else self.name(value)

    def name(self, written: str) -> str:
        """A name, several with commas or dots between, or a formula."""
        if written in self.names:
            return self.names[written]
        for mark, glue in ((",", ", "), (".", ".")):
            if mark in written:
                return glue.join(self.name(part.strip()) for part in written.split(mark))
        return _NAME.sub(self._in_formula, written)

    def _in_formula(self, found: re.Match[str]) -> str:
        return in_formulas(self.names.get(found[0].replace("_", " "), found[0]))
