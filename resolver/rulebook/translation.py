"""Gives an inherited rulebook other names, or another language, and keeps its numbers."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import By
from resolver.rulebook.formulas import in_formulas
from resolver.rulebook.layers import Data, laid_over

# What only a reader of the first language could use. A file in another gives its own.
_WORDING = frozenset(
    "words synonyms hinted headings units hint help examples prepositions unclear parts".split()  # noqa: SIM905
)
_PHRASES = ("title", "text", "shown")  # translated whole, or not at all
_FIXED = ("type", "role", "record", "kind", "pick", "shows", "counting", "formerly")
_NAME = re.compile(r"[^\W\d_]+(?:_[^\W\d_]+)*")


def name_groups(book: Rulebook) -> Iterator[list[str]]:
    """All the names that can be changed. Those of one group have to stay different."""
    yield list(dict.fromkeys([*book.keys, *book.formulas, *book.modifiers]))
    yield from (list(key.options) for key in book.keys.values())
    yield from (book.all_stores, list(book.fights.animals), list(book.promotions))
    for action in book.actions.values():
        yield list(action.stages)
        for stage in action.stages.values():
            named = [outcome.name for _, outcome in stage.outcomes if outcome.name]
            yield list(dict.fromkeys([*named, *stage.drawn]))


def names_of(book: Rulebook) -> list[str]:
    return list(dict.fromkeys(name for group in name_groups(book) for name in group))


def phrases_of(book: Rulebook) -> list[str]:
    """Its titles, and the texts of its outcomes, bans and headings."""
    found = [book.title, *(key.shown for key in book.keys.values())]
    for action in book.actions.values():
        found += [action.title, *(ban.text for ban in action.forbid)]
        found += [outcome.text for stage in action.stages.values() for _, outcome in stage.outcomes]
    return list(dict.fromkeys(filter(None, found)))


def present_names(book: Rulebook, written: Mapping[str, str]) -> dict[str, str]:
    """What each line of `translate` speaks of. A thing that was renamed answers to either name."""
    known = {*names_of(book), *phrases_of(book)}
    return {old: old if old in known else book.translate.get(old, old) for old in written}


def service_names(book: Rulebook, common: Data | None) -> dict[str, str]:
    """What the new language calls each of the service keys."""
    usual = {key["role"]: name for name, key in (common or {}).get("keys", {}).items()}
    return {name: usual[key.role] for name, key in book.keys.items() if key.role in usual}


def new_names(book: Rulebook, written: Mapping[str, str], common: Data | None) -> dict[str, str]:
    asked = {name: written[old] for old, name in present_names(book, written).items()}
    return service_names(book, common) | asked


def translated(base: Data, written: Mapping[str, str], common: Data | None) -> Data:
    """`common` is the new language's, if the language changes."""
    book = Rulebook.model_validate(base)
    names = new_names(book, written, common)
    walk = _Walk({name: name for name in names_of(book)} | names, _WORDING if common else ())
    sections = ("title", "limits", "keys", "formulas", "stores", "modifiers", "fights")
    data = {name: walk.value(getattr(book, name), name) for name in (*sections, "promotions")}
    data["actions"] = {name: walk.value(action) for name, action in book.actions.items()}
    data["stand_ins"] = [walk.path(path) for path in book.stand_ins]
    first = {old: names.get(new, new) for old, new in book.translate.items()}
    data["translate"] = {o: n for o, n in names.items() if o not in book.translate.values()} | first
    if common is None:
        return base | data | {"orders": {n: walk.value(verb) for n, verb in book.orders.items()}}
    # The language's own service keys, each under the name that is asked for.
    service = service_names(book, common)
    keys = {names[old] for old in service}
    common = translated(common | {"title": ""}, {service[n]: names[n] for n in service}, None)
    data["keys"] = {name: key for name, key in data["keys"].items() if name not in keys}
    data["keys"] |= {name: None for name in common["keys"] if name not in {*keys, *data["keys"]}}
    gone = [name for name in common["actions"] if name not in book.actions]
    own = {
        name: action for name, action in data["actions"].items() if name not in common["actions"]
    }
    return laid_over(common | {"translate": {}}, data | {"actions": own | dict.fromkeys(gone)})


class _Walk:
    """Goes by the model, so that a setting is never taken for a name."""

    def __init__(self, names: Mapping[str, str], dropped: Collection[str]) -> None:
        self.names, self.dropped = names, dropped

    def value(self, value: Any, setting: str = "") -> Any:
        if isinstance(value, By):
            return {"by": self.name(value.by), **self.value(value.model_extra)}
        if isinstance(value, BaseModel):
            fields = type(value).model_fields
            kept = (n for n in fields if n in value.model_fields_set and n not in self.dropped)
            return {fields[n].alias or n: self.value(getattr(value, n), n) for n in kept}
        if isinstance(value, dict):  # in `prepositions` and `unclear`, words lead to names
            key = str if setting in _WORDING else self.name
            return {key(name): self.value(inner) for name, inner in value.items()}
        if isinstance(value, list | tuple):
            return [self.value(each, setting) for each in value]
        if isinstance(value, str) and setting in ("example", "examples"):
            return self._in_tag(value)
        if not isinstance(value, str) or setting in _FIXED or setting in _WORDING:
            return value
        return self.names.get(value, value) if setting in _PHRASES else self.name(value)

    def name(self, written: str) -> str:
        """A name, several with commas or dots between, or a formula."""
        if written in self.names:
            return self.names[written]
        for mark, glue in ((",", ", "), (".", ".")):
            if mark in written:
                return glue.join(self.name(part.strip()) for part in written.split(mark))
        return _NAME.sub(self._in_formula, written)

    def path(self, dotted: str) -> str:
        """An action keeps its own name, even if a key is called the same."""
        steps = dotted.split(".")
        kept = 2 if steps[0] == "actions" else 1
        return ".".join([*steps[:kept], *(self.names.get(step, step) for step in steps[kept:])])

    def _in_formula(self, found: re.Match[str]) -> str:
        name = found[0] if found[0] in self.names else found[0].replace("_", " ")
        return in_formulas(self.names.get(name, name))

    def _in_tag(self, example: str) -> str:
        """All but the word that begins it, which is the action's."""
        names = sorted((name for name in self.names if name in example), key=len, reverse=True)
        pattern = rf"(?<![\[\w])(?:{'|'.join(map(re.escape, names))})(?!\w)"
        return re.sub(pattern, lambda found: self.names[found[0]], example) if names else example
