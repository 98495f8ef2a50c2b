"""The rulebook format as a JSON Schema, for editors."""

import json
from typing import Any

from resolver.rulebook.book import Rulebook
from resolver.rulebook.bundled import bundled, common_data

# A list is replaced whole, so its items have to be whole.
IN_LISTS = ("Step", "Natural", "Ban", "Example")


def json_schema() -> dict[str, Any]:
    """What a GM's file may hold: any part may be inherited, and null removes what is."""
    schema = _renamed(Rulebook.model_json_schema())
    for name, part in (("", schema), *schema["$defs"].items()):
        if name not in IN_LISTS:
            part.pop("required", None)
    top = schema["properties"]
    arms = [{"enum": bundled()}, {"type": "string", "pattern": r"^[^/\\]+\.ya?ml$"}]
    top["extends"] = {"anyOf": arms, "description": top["extends"]["description"]}
    for section in ("texts", "orders"):
        top[section]["propertyNames"] = {"enum": list(common_data()[section])}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **_loosened(schema),
        "anyOf": [{"required": ["extends"]}, {"required": ["title"]}],
    }


def _renamed(schema: dict[str, Any]) -> dict[str, Any]:
    """pydantic makes a By for each depth. One that holds itself serves for all of a kind."""
    text, kinds = json.dumps(schema), dict[str, str]()
    choices = {name: part for name, part in schema["$defs"].items() if name.startswith("By_")}
    merged = {}
    for name, part in choices.items():
        case, *inner = part["additionalProperties"].get("oneOf", [None])
        if not any("/By_" in arm.get("$ref", "") for arm in inner):
            case = part["additionalProperties"]
        short = kinds.setdefault(json.dumps(case), f"By{len(kinds) + 1}")
        merged[short] = part | {
            "additionalProperties": {"oneOf": [case, {"$ref": f"#/$defs/{short}"}]}
        }
        text = text.replace(f'/{name}"', f'/{short}"')
    whole = dict(json.loads(text))
    whole["$defs"] = {n: part for n, part in whole["$defs"].items() if n not in choices} | merged
    return whole


def _loosened(schema: dict[str, Any]) -> dict[str, Any]:
    loose = {word: value for word, value in schema.items() if word not in ("title", "oneOf")}
    # With no `by` line to tell them apart, a table and a choice of tables may look alike.
    if arms := schema.get("oneOf") or schema.get("anyOf"):
        loose = {word: value for word, value in loose.items() if word != "anyOf"}
        loose |= _either([_loosened(arm) for arm in arms])
    if "$defs" in loose:
        loose["$defs"] = {name: _loosened(part) for name, part in loose["$defs"].items()}
    if "properties" in loose:
        loose["properties"] = {name: _or_null(part) for name, part in loose["properties"].items()}
    if isinstance(loose.get("additionalProperties"), dict):
        loose["additionalProperties"] = _or_null(loose["additionalProperties"])
    if "items" in loose:
        loose["items"] = _loosened(loose["items"])
    return loose


def _or_null(schema: dict[str, Any]) -> dict[str, Any]:
    about = {word: schema[word] for word in ("description", "default") if schema.get(word)}
    rest = {word: value for word, value in schema.items() if word not in ("description", "default")}
    return about | _either([_loosened(rest), {"type": "null"}])


def _either(arms: list[dict[str, Any]]) -> dict[str, Any]:
    """Arms of different types become one, since a keyword applies only to its own type."""
    joined: dict[str, Any] = {}
    types, apart = list[str](), list[dict[str, Any]]()
    for arm in (inner for outer in arms for inner in outer.get("anyOf", [outer])):
        own = [arm["type"]] if isinstance(arm.get("type"), str) else arm.get("type", [])
        if own and "enum" not in arm and not (set(own) & set(types)) - {"null"}:
            types += [name for name in own if name not in types]
            joined |= arm | {"type": types}
        else:
            apart.append(arm)
    arms = [joined, *apart] if joined else apart
    return arms[0] if len(arms) == 1 else {"anyOf": arms}
