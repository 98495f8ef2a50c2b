"""A beacon's signatures, its settings and its mark in a footer. Nothing here uses a network."""

import random
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import ValidationError

from resolver.config import Config
from resolver.config.beacon import QUICKNET, BeaconConfig
from resolver.dice.faces import KeyedDice
from resolver.model.beacon import MISSED, Round
from resolver.model.blocks import Block, Source
from resolver.model.rolls import DieAddress
from resolver.model.signatures import is_genuine
from resolver.practice.beacon import Beacon
from resolver.replies.footers import footers
from resolver.replies.markup import render

# Round 1000 of drand's quicknet.
SIGNATURE = (
    "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b1957"
    "6350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39"
)
KEY = QUICKNET["public_key"]
INFINITY = "c0" + "00" * 47


def settings(beacon):
    forum = {"engine": "mybbru", "url": "http://127.0.0.1", "username": "x", "sections": 1}
    return Config(forum=forum, beacon=beacon).beacon


def test_a_real_round_is_genuine_and_gives_the_documented_faces():
    assert is_genuine(KEY, 1000, SIGNATURE)
    used = Round.signed(1000, SIGNATURE)
    assert used.mark == "1000/fe290beca10872ef"
    dice = KeyedDice.of(bytes(range(32)), used)
    assert [dice.face(DieAddress("1042/hunt/1", "След", index=n), 6) for n in (1, 2)] == [5, 3]


def test_the_page_s_command_gives_the_roll_s_own_key():
    page = (Path(__file__).parents[1] / "docs" / "dice.md").read_text(encoding="utf-8")
    ((words, printed),) = re.findall(r"\$ python3 (-c .*)\n(\w+)", page)
    output = subprocess.check_output([sys.executable, "-I", "-S", *shlex.split(words)], text=True)
    own = KeyedDice.of(bytes(range(32)), Round.signed(1000, SIGNATURE)).key
    assert output.strip() == printed == own.hex()


def test_nothing_else_passes_for_it():
    rng, raw = random.Random(1), int(SIGNATURE, 16)
    flipped = [f"{raw ^ 1 << bit:096x}" for bit in (381, 382, 383, *rng.sample(range(381), 30))]
    for signature in (
        *flipped,
        "",
        "zz",
        INFINITY,
        SIGNATURE[:-2],
        f"{SIGNATURE}00",
        f" {SIGNATURE}",
    ):
        assert not is_genuine(KEY, 1000, signature)
    assert not any(is_genuine(KEY, number, SIGNATURE) for number in (999, 1001, -1, 2**64))
    assert not is_genuine(Beacon().public_key, 1000, SIGNATURE)
    assert not is_genuine(INFINITY + "00" * 48, 1000, INFINITY)


def test_a_round_is_the_first_due_two_seconds_after_and_within_two_periods():
    beacon, rng = settings("quicknet"), random.Random(1)
    for _ in range(500):
        asked = beacon.genesis + rng.randrange(10**8) + rng.choice([0, rng.random()])
        number = beacon.round_after(asked)
        assert beacon.due(number - 1) < asked + 2 <= beacon.due(number) < asked + 2 * beacon.period


def test_quicknet_may_have_other_mirrors_or_another_wait():
    assert [settings(off) for off in (None, False, "off")] == [None] * 3
    assert (len(settings("Quicknet").urls), settings("quicknet").wait) == (4, 60)
    own = settings({"urls": "http://127.0.0.1/drand/", "wait": 5})
    assert (own.urls, own.wait, own.public_key) == (("http://127.0.0.1/drand",), 5, KEY)


@pytest.mark.parametrize(
    ("beacon", "said"),
    [
        ("mainnet", "should be quicknet"),
        (True, "should be quicknet"),
        ({"urls": []}, "at least one mirror"),
        ({"urls": ["api.example"]}, "web address"),
        ({"public_key": KEY[:96]}, "192 hex digits"),
        ({"public_key": Beacon().public_key}, "urls\n  Field required"),
        ({"genesis": 1692803367000}, "in the past"),
        ({"period": 0}, "period"),
    ],
)
def test_a_faulty_setting_is_named(beacon, said):
    with pytest.raises(ValidationError, match=said):
        BeaconConfig.model_validate(beacon)


@pytest.mark.parametrize("mark", ["", MISSED, "1000/fe290beca10872ef"])
def test_a_footer_is_read_back_with_its_round(mark):
    url = f"{QUICKNET['urls'][0]}/public/1000" if Round.of(mark) else ""
    source = Source("drand —", "")  # a cat may have any name
    block = Block("", [], "1042/hunt/1", [source], "ключ 3-630d", "#214.7c1e", mark, url)
    (footer,) = footers(render([block]))
    assert (footer.beacon, footer.key, footer.number) == (mark, "3-630d", 214)


def test_the_library_is_loaded_only_when_a_round_is_checked():
    code = "import sys, resolver.cli.run; sys.exit('py_arkworks_bls12381' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
