from contextlib import ExitStack

import pytest

from tests.boards import PLAYERS
from tests.playing import Service


@pytest.fixture
def topic(board):
    return board.topics[1]


@pytest.fixture
def other_topic(board):
    return board.topics[2]


@pytest.fixture
def office(board):
    """A section that the daemon doesn't watch."""
    return board.add_section("Служебное", members_only=True)


@pytest.fixture
def staff(board, office):
    return board.add_topic(office, "Мастерская", PLAYERS[0])


@pytest.fixture
def keys_topic(board, office):
    return board.add_topic(office, "Ключи", PLAYERS[0])


@pytest.fixture
def serve(board, tmp_path):
    """Starts the daemon. Its waits are long, so that only a test's own word makes time pass."""
    with ExitStack() as stack:

        def serve(forum=None, poll=None, **settings):
            forum, poll = (
                {"timeout": 60} | (forum or {}),
                {"recheck": 600, "settle": 600} | (poll or {}),
            )
            return stack.enter_context(Service(board, tmp_path, forum=forum, poll=poll, **settings))

        yield serve


@pytest.fixture
def service(serve):
    return serve()
