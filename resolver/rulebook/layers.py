"""Lays a GM's file over the rulebook that it extends."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import Any

from resolver.files import overlay
from resolver.rulebook.choice import OTHERWISE

Data = dict[str, Any]


def laid_over(base: Data, own: Data) -> Data:
    """As `files.overlay`, but what the GM's changes leave meaningless in `base` goes too."""
    base = deepcopy(base)
    _forget(base, _removed(own, "keys"), _removed(own, "modifiers"))
    whole = _merged(base, own)
    if "stand_ins" not in own:
        paths = {key: key.split(".") for key in base.get("stand_ins", ())}
        whole["stand_ins"] = [k for k, p in paths.items() if has(whole, p) and not has(own, p)]
    return whole


def _merged(base: Data, own: Data) -> Data:
    merged = overlay(base, {name: value for name, value in own.items() if value is None})
    for name, value in own.items():
        old = base.get(name)
        if isinstance(value, dict) and isinstance(old, dict):
            # Cases chosen by one key say nothing of another.
            same_choice = value.get("by", old.get("by")) == old.get("by")
            if "by" in old and value.get(OTHERWISE) is not None:
                old = {"by": old["by"]}  # `else` means all that this file doesn't name
            merged[name] = _merged(old if same_choice else {"by": ""}, value)
        elif value is not None:
            merged[name] = value
    return merged


def has(data: object, path: Sequence[object]) -> bool:
    return not path or (isinstance(data, dict) and path[0] in data and has(data[path[0]], path[1:]))


def _removed(own: Data, section: str) -> set[str]:
    entries = own.get(section)
    return (
        {n for n, entry in entries.items() if entry is None} if isinstance(entries, dict) else set()
    )


def _forget(base: Data, keys: Collection[str], modifiers: set[str]) -> None:
    """Take removed keys and modifiers out of the rolls that added them."""
    for name, modifier in list(base.get("modifiers", {}).items()):
        if modifier.get("claim") in keys:
            del modifier["claim"]
        if modifier.get("key") in keys and name not in modifiers:
            modifiers.add(name)
            del base["modifiers"][name]
    gone = {*keys, *modifiers}
    for action in base.get("actions", {}).values():
        prepositions = action.get("prepositions", {}).items()
        action["prepositions"] = {word: key for word, key in prepositions if key not in keys}
        action["keys"] = [key for key in action.get("keys", ()) if key not in keys]
        for stage in action.get("stages", {}).values():
            stage["modifiers"] = [name for name in stage.get("modifiers", ()) if name not in gone]
