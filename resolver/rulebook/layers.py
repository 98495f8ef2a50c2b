"""Lays a GM's file over the rulebook that it extends."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from resolver.files import overlay
from resolver.language.words import fits, same
from resolver.rulebook.choice import OTHERWISE

Data = dict[str, Any]

_GAME_ROLES = (None, "wounds", "age", "health", "season")  # the rest are the service keys'
_NO_NAMES = ("type", "role", "title", "help", "hint", "text", "texts", "example", "examples")


def laid_over(base: Data, own: Data) -> Data:
    """As `files.overlay`, but what the GM's changes leave meaningless in `base` goes too."""
    base = copied(base)
    _keep_former_names(base, own)
    own = _with_service_keys_renamed(base, own)
    _yield_words(base.get("orders", {}), _entries(own, "orders"))
    _forget(base, _removed(own, "keys"), _removed(own, "modifiers"))
    whole = _merged(base, own)
    if isinstance(own.get("translate"), dict):  # by the first names, however long the chain
        whole["translate"] = base.get("translate") or own["translate"]
    if "stand_ins" not in own:
        paths = {key: key.split(".") for key in base.get("stand_ins", ())}
        whole["stand_ins"] = [k for k, p in paths.items() if has(whole, p) and not has(own, p)]
    return whole


def copied(data: Any) -> Any:
    """`deepcopy` takes five times as long."""
    if isinstance(data, dict):
        return {name: copied(value) for name, value in data.items()}
    return [copied(value) for value in data] if isinstance(data, list) else data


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


def _entries(own: Data, section: str) -> dict[str, Data]:
    """The GM's file isn't checked yet, so what has the wrong shape is passed over."""
    entries = own.get(section)
    found = entries.items() if isinstance(entries, dict) else ()
    return {name: entry for name, entry in found if isinstance(entry, dict)}


def _words(entry: Data) -> list[str]:
    words = entry.get("words")
    words = words.split(",") if isinstance(words, str) else words
    return [str(word).strip() for word in words] if isinstance(words, list) else []


def _names(data: object) -> Iterator[str]:
    """All that names something, or refers to it. «Речное племя» is one name."""
    if isinstance(data, dict):
        data = [[name, None if name in _NO_NAMES else value] for name, value in data.items()]
    if isinstance(data, list):
        yield from (name for each in data for name in _names(each))
    elif isinstance(data, str):
        yield from re.findall(r"\w+(?: \w+)*", data)


def _keep_former_names(base: Data, own: Data) -> None:
    for name, key in list(base.get("keys", {}).items()):
        if (former := key.get("formerly")) and _keeps_former_name(own, name, key):
            _rename(base, name, former)
            key["words"] = [word for word in _words(key) if word != former]


def _with_service_keys_renamed(base: Data, own: Data) -> Data:
    """A key of the GM's with a service role takes the place of the inherited one."""
    mine, taken = _entries(own, "keys"), set(_names(own.get("keys")))
    for name, key in list(base.get("keys", {}).items()):
        if key.get("role") in _GAME_ROLES or name in mine:
            continue
        heirs = (n for n in mine if mine[n].get("role") == key["role"] and n not in base["keys"])
        if heir := next(heirs, None):
            # Tags that were written with the inherited name are still understood.
            inherited = [*_words(key), *([] if key.get("formerly") else [name])]
            _rename(base, name, heir)
            key["words"] = [word for word in inherited if not any(same(word, t) for t in taken)]
            keys = {n: entry for n, entry in own["keys"].items() if n != name}  # `name: null`
            if words := _words(mine[heir]):
                keys[heir] = mine[heir] | {"words": words + key["words"]}
            own = own | {"keys": keys}
    return own


def _keeps_former_name(own: Data, name: str, key: Data) -> bool:
    """Whether the file uses a key's former name, or means something else by its present one."""
    keys = _entries(own, "keys")
    if name in keys and ("type" not in keys[name] or keys[name].get("role") == key["role"]):
        return False  # it only amends the key
    spelling = ("words", "headings", "options")
    defined = [
        [*keys, *_entries(own, "modifiers")],
        [entry.get(setting) for entry in keys.values() for setting in spelling],
        [list(_entries(action, "stages")) for action in _entries(own, "actions").values()],
    ]
    return key["formerly"] in _names(own) or any(fits(w, name) for w in set(_names(defined)))


def _rename(base: Data, old: str, new: str) -> None:
    base["keys"][old].pop("formerly", None)
    base["keys"] = {new if name == old else name: key for name, key in base["keys"].items()}
    for action in base.get("actions", {}).values():
        prepositions = action.get("prepositions", {}).items()
        action["prepositions"] = {word: new if key == old else key for word, key in prepositions}
        action["keys"] = [new if key == old else key for key in action.get("keys", ())]


def _yield_words(inherited: dict[str, Data], own: dict[str, Data]) -> None:
    """A word that the GM's file gives to one order no longer means an inherited one."""
    for name, order in inherited.items():
        taken = [word for other in own if other != name for word in _words(own[other])]
        if lost := [word for word in _words(order) if any(same(word, each) for each in taken)]:
            # An order always answers to its own name.
            order["words"] = [word for word in _words(order) if word not in lost] or [name]
            for word in lost:
                order["example"] = re.sub(
                    rf"(?<= ){re.escape(word)}\b", order["words"][0], order["example"], count=1
                )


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
