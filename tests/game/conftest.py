from functools import partial

import pytest

from tests.game.arena import Arena


@pytest.fixture
def arena_with(monkeypatch):
    return partial(Arena, monkeypatch)


@pytest.fixture
def arena(arena_with):
    return arena_with()
