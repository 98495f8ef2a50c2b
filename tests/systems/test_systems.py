"""Thirteen systems that forums play, each written as a rulebook that carries its own cases."""

from pathlib import Path

import pytest

from resolver.check.loader import check_rulebook
from resolver.game.examples import misses

BOOKS = sorted(Path(__file__).with_name("books").glob("*.yaml"))
SYSTEMS = {path.stem: str(path) for path in BOOKS} | {n: n for n in ("moves", "pool", "armour")}


@pytest.mark.sweep(quick=4)
@pytest.mark.parametrize("name", SYSTEMS)
def test_a_system_is_sound_and_its_examples_come_out_as_written(name):
    checked = check_rulebook(SYSTEMS[name])
    book = checked.book
    assert checked.warnings == [] and len(book.examples) >= 7
    assert [(each.tag, miss) for each in book.examples for miss in misses(book, each)] == []
