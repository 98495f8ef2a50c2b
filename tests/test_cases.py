"""Runs the rulings in tests/cases: an input, scripted dice and the expected result.

A case has `text` (one input, or several that must all read alike), `dice`, and `expect`, one item
for each resolution, naming only what the case is about. It may add `rules` (default classic),
`month` (default October), the exact `reply`, and the `flags` raised when a player posts it.
"""

from datetime import datetime
from pathlib import Path

import pytest
import yaml

from resolver.check.loader import load_rulebook
from resolver.game.sandbox import play
from resolver.replies.markup import render
from tests.playing import MOSCOW, Table

CASE_KEYS = {"name", "text", "dice", "expect", "rules", "month", "reply", "flags"}


def cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml")):
        for case in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader):
            texts = case["text"] if isinstance(case["text"], list) else [case["text"]]
            for number, text in enumerate(texts):
                yield pytest.param(case, text, id=f"{path.stem}: {case['name']} {number}")


def observed(resolution):
    line = resolution.as_dict()
    rolls = line["rolls"]
    return {
        "damage": None,
        "amount": 0,
        "sparring": False,
        "notes": [],
        **line,
        "labels": [roll["label"] for roll in rolls],
        "faces": [roll["dice"] for roll in rolls],
        "totals": [roll["total"] for roll in rolls],
        "modifiers": [{m["name"]: m["value"] for m in roll["modifiers"]} for roll in rolls],
        "cats": [side.cat.name for side in resolution.sides],
        "fix": resolution.fix,
    }


@pytest.mark.parametrize(("case", "text"), list(cases()))
def test_case(case, text):
    assert case.keys() <= CASE_KEYS
    rules = case.get("rules", "classic")
    at = datetime(2026, case.get("month", 10), 15, 12, tzinfo=MOSCOW).timestamp()
    answers = play(load_rulebook(rules), text, case.get("dice", []), at=at)
    reply = render(block for _, block in answers)
    resolved = [(resolution, block) for resolution, block in answers if resolution]
    assert len(resolved) == len(case["expect"]), reply
    for (resolution, block), expected in zip(resolved, case["expect"], strict=True):
        wanted = {"status": "resolved"} | expected
        says = wanted.pop("says", [])
        assert {key: observed(resolution)[key] for key in wanted} == wanted, reply
        for words in [says] if isinstance(says, str) else says:
            assert words in render([block])
    if "reply" in case:
        assert reply == case["reply"].strip()
    if "flags" in case:
        table = Table(rules)
        table.post("Ольха", text, at=at)
        assert table.flags == case["flags"]
