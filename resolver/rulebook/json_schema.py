"""The rulebook format as a JSON Schema, for editors."""

import json
from typing import Any

from resolver.rulebook.book import Rulebook
from resolver.rulebook.bundled import bundled, common_data

IN_LISTS = ("Step", "Natural")  # a list is replaced whole, so its items have to be whole


def json_schema() -> dict[str, Any]:
    """What a GM's file may hold: any part may be inherited, and null removes what is."""
    schema = _renamed(Rulebook.model_json_schema())
    for name, part in (("", schema), *schema["$defs"].items()):
        if name not in IN_LISTS:
            part.pop("required", None)
    top = schema["properties"]
    top["extends"] = {"enum": bundled(), "description": top["extends"]["description"]}
    for section in ("texts", "orders"):
        top[section]["propertyNames"] = {"enum": list(common_data()[section])}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **_loosened(schema),
        "anyOf": [{"required": ["extends"]}, {"required": ["title"]}],
    }


def _renamed(schema: dict[str, Any]) -> dict[str, Any]:
    """pydantic names each kind of By after the whole of its annotation."""
    choices = [name for name in schema["$defs"] if name.startswith("By_")]
    for name in choices:
        schema["$defs"][name]["title"] = "By"
    text = json.dumps(schema)
    for place, name in enumerate(choices, 1):
        text = text.replace(f'{name}"', f'By{place}"')
    return dict(json.loads(text))


def _loosened(schema: dict[str, Any]) -> dict[str, Any]:
    # With no `by` line to tell them apart, a table and a choice of tables may look alike.
    loose = {"anyOf" if word == "oneOf" else word: value for word, value in schema.items()}
    if "anyOf" in loose:
        loose["anyOf"] = [_loosened(arm) for arm in loose["anyOf"]]
    if "$defs" in loose:
        loose["$defs"] = {name: _loosened(part) for name, part in loose["$defs"].items()}
    if "properties" in loose:
        loose["properties"] = {name: _or_null(part) for name, part in loose["properties"].items()}
    if isinstance(loose.get("additionalProperties"), dict):
        loose["additionalProperties"] = _or_null(loose["additionalProperties"])
    return loose


def _or_null(schema: dict[str, Any]) -> dict[str, Any]:
    about = {word: schema[word] for word in ("description", "default") if word in schema}
    rest = {word: value for word, value in schema.items() if word not in (*about, "title")}
    return about | {"anyOf": [_loosened(rest), {"type": "null"}]}
