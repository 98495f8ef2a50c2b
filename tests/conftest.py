import gc
import logging
import os
from collections import Counter
from textwrap import dedent

import pytest
from flask import Flask
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

from resolver.check import loader
from resolver.store.database import Database
from tests.boards import furnished_board

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def templates_compiled_once(tmp_path_factory):
    run = tmp_path_factory.getbasetemp()
    cache = FileSystemBytecodeCache(str(run.parent if "PYTEST_XDIST_WORKER" in os.environ else run))
    Flask.jinja_options = {"bytecode_cache": cache}


@pytest.fixture(autouse=True, scope="session")
def empty_game_migrated_once():
    """A new game is a copy of it. Data of an older format goes through the migrations."""
    empty, migrate = Database().connection, Database._migrate

    def from_the_copy(self):
        if not self.value("PRAGMA user_version"):
            empty.backup(self.connection)
        migrate(self)

    Database._migrate = from_the_copy


@pytest.fixture(autouse=True)
def log_level_unset():
    """A command that an earlier test ran leaves its level behind, which would blind `caplog`."""
    logging.getLogger("resolver").setLevel(logging.NOTSET)


@pytest.fixture(autouse=True, scope="session")
def same_rules_checked_once():
    """A test often loads one text again and again. Faulty rules are checked anew each time."""
    check, checked = loader._check, {}

    def once(chain, *rest):
        key = repr(([vars(document) for document in chain], rest))
        if key not in checked:
            if len(checked) > 20:
                checked.clear()
            checked[key] = check(chain, *rest)
        return checked[key]

    loader._check = once


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    seen = Counter()
    for item in items:
        if sweep := item.get_closest_marker("sweep"):
            seen[item.function] += 1
            if seen[item.function] > sweep.kwargs["quick"]:
                item.add_marker("long")


def pytest_collection_finish():
    gc.freeze()  # or every full collection goes through all the tests' parameters again
    gc.set_threshold(100_000, 20, 100)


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
