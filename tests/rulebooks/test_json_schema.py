import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from resolver.rulebook.json_schema import json_schema

EVERYTHING = Path(__file__).with_name("everything.yaml").read_text("utf-8")


@pytest.fixture(scope="module")
def schema():
    return Draft202012Validator(json_schema())


def test_it_takes_every_setting_and_stays_small(schema):
    schema.validate(yaml.safe_load(EVERYTHING))
    schema.validate({"extends": "основа.yaml"})
    assert len(json.dumps(schema.schema)) < 50_000


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("extends: classic", "extends: ../base.yaml"),
        ("ученик: 9, else: 8", "ученик: [9], else: 8"),
        ("roll: [11, 12]", "roll: [11, много]"),
        ("lasts: {posts: 3}", "lasts: {post: 3}"),
        (", text: Рано.", ""),
    ],
)
def test_it_rejects_a_slip(schema, right, wrong):
    assert not schema.is_valid(yaml.safe_load(EVERYTHING.replace(right, wrong)))
