"""Builds a rulebook from a file's data, setting aside what is malformed so the rest is checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from resolver.check.faults import Fault, fault
from resolver.files import KeyPath
from resolver.language.words import nearest
from resolver.rulebook.basics import Part
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import DEEPEST_CHOICE
from resolver.rulebook.layers import Data, copied

MOST_GUESSES = 20
SECTIONS = ("keys", "formulas", "modifiers", "actions", "promotions", "orders", "texts")

# What pydantic calls a fault, or how that name begins, and what a locale's faults.yaml calls it.
KINDS = {
    "missing": "missing",
    "model": "not_mapping",
    "dict": "not_mapping",
    "tuple": "not_list",
    "too_short": "too_short",
    "int": "not_number",
    "float": "not_number",
    "greater": "too_low",
    "less": "too_high",
    "string_too_long": "too_high",
    "string": "not_text",
    "bool": "not_bool",
    "literal": "not_one_of",
    "not_dice": "not_dice",
    "not_formula": "not_formula",
}


@dataclass
class Shaped:
    book: Rulebook | None = None
    faults: list[Fault] = field(default_factory=list)
    set_aside: list[KeyPath] = field(default_factory=list)

    def explains(self, found: Fault) -> bool:
        """Whether a fault is only the absence of something that was set aside."""
        name = str(found.said.get("name", "")).rpartition(".")[2]
        if any((section, name) in self.set_aside for section in ("modifiers", "formulas")):
            return True
        return any(
            path and path[: len(aside)] == aside[: len(path)]
            for aside in self.set_aside
            for path in (found.cause, found.path if len(found.path) >= len(aside) else ())
        )


def shape(data: Data, common: Data) -> Shaped:
    shaped, data = Shaped(), copied(data)
    # Mending one fault can show another: the value under a misspelt key, then its neighbours.
    for _ in range(4):
        try:
            shaped.book = Rulebook.model_validate(data)
            break
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        for error in errors:
            if error["type"] == "extra_forbidden":
                guess = len(shaped.faults) < MOST_GUESSES
                shaped.faults.append(_unknown(data, _path(error), guess))
        for error in _own_faults(errors):
            found = _fault(error)
            # A value that may be of several types fails as each of them.
            if all(found.path != earlier.path for earlier in shaped.faults[-1:]):
                shaped.faults.append(found)
            shaped.set_aside.append(_set_aside(data, _path(error), common))
    return shaped


def _own_faults(errors: list[ErrorDetails]) -> Iterator[ErrorDetails]:
    """Not a key that is missing because it was misspelt: the next round shows if it still is."""
    unknown = {error["loc"][:-1] for error in errors if error["type"] == "extra_forbidden"}
    for error in errors:
        misspelt = error["type"] == "missing" and error["loc"][:-1] in unknown
        # What follows the comma of a formula with no quotes is taken for a name with no value.
        rest = error["input"] is None and str(_path(error)[-1]).endswith(")")
        if error["type"] != "extra_forbidden" and not (
            misspelt or (rest and _cut_beside(error, errors))
        ):
            yield error


def _cut_beside(error: ErrorDetails, errors: list[ErrorDetails]) -> bool:
    holder = _path(error)[:-1]
    return any(each["type"] == "not_formula" and _path(each)[:-1] == holder for each in errors)


def _path(error: ErrorDetails) -> KeyPath:
    arms = ("<>", "<by>", "<formula>", "<words>", "<range>")
    path = tuple(step for step in error["loc"] if step not in arms)
    if path[-4:-3] == ("naturals",) and path[-2] == "roll":  # one number is read as a list of one
        return path[:-1]
    # Past these, pydantic names the types that it tried.
    if path[:2] == ("fights", "animals") and path[3:4] == ("sheet",):
        return path[:5]
    return path[:3] if path[:1] == ("examples",) and path[2:3] == ("says",) else path


def _fault(error: ErrorDetails) -> Fault:
    kind = next((k for start, k in KINDS.items() if error["type"].startswith(start)), "bad_value")
    if error["input"] is None:
        kind = "empty"
    elif kind == "not_formula" and str(error["input"]).count("(") > str(error["input"]).count(")"):
        kind = "cut_formula"
    elif _path(error)[-1:] == ("roll",) and kind in ("not_number", "too_short"):
        kind = "not_faces"
    elif kind == "not_mapping" and error["loc"][-1] in ("lasts", "cooldown"):
        kind = "one_measure"
    elif isinstance(error["input"], dict) and "by" in error["input"]:
        kind = "deep_by" if error["loc"].count("<by>") == DEEPEST_CHOICE else "no_by_here"
    elif error["loc"][-1] == "<>" and isinstance(error["input"], dict):
        kind = "no_by"
    context = error.get("ctx", {})
    names = str(context.get("expected", "")).replace("'", "").replace(" or ", ", ")
    return fault(_path(error), kind, limit=next(iter(context.values()), ""), names=names)


def _holder(data: Data, path: KeyPath) -> Any:
    holder: Any = data
    for step in path[:-1]:
        holder = holder[step]
    return holder


def _unknown(data: Data, path: KeyPath, guess: bool) -> Fault:
    """Take an unknown key out, or give it the name that it was meant to have."""
    holder, typed = _holder(data, path), str(path[-1])
    value = holder.pop(typed)
    names = sorted(set(_field_names(Part)) - {typed}) if guess else []
    while meant := nearest(typed, names, 1 + (len(typed) > 4)):
        known = meant in holder
        holder.setdefault(meant, value)
        if known or not _is_unknown(data, (*path[:-1], meant)):
            return fault(path, "unknown_field", meant=meant)
        del holder[meant]
        names.remove(meant)
    return fault(path, "split_text" if value is None and len(path) > 1 else "unknown_field")


def _field_names(model: type[BaseModel]) -> Iterator[str]:
    yield from (details.alias or name for name, details in model.model_fields.items())
    for kind in model.__subclasses__():
        yield from _field_names(kind)


def _is_unknown(data: Data, path: KeyPath) -> bool:
    try:
        Rulebook.model_validate(data)
    except ValidationError as failure:
        return any(e["type"] == "extra_forbidden" and _path(e) == path for e in failure.errors())
    return False


def _set_aside(data: Data, path: KeyPath, common: Data) -> KeyPath:
    """Remove the stage, the entry or the section that holds a bad value."""
    depth = 4 if path[2:3] == ("stages",) and len(path) > 3 else 2 if path[0] in SECTIONS else 1
    path = path[:depth]
    try:
        _holder(data, path).pop(path[-1], None)
    except KeyError:
        return path  # it went with something larger
    if len(path) == 1 and path[0] in ("title", *common):
        data[str(path[0])] = copied(common.get(str(path[0]), ""))
    return path
