from textwrap import dedent

import pytest
from hypothesis import settings

from tests.boards import furnished_board

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def board():
    """A started practice board. See tests/boards.py for what is on it."""
    with furnished_board() as board:
        yield board


@pytest.fixture
def rules(tmp_path):
    """Writes a GM's file, and returns its path."""

    def write(text):
        path = tmp_path / "rules.yaml"
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return str(path)

    return write
