from contextlib import closing

import pytest

from resolver.forums import connect
from tests.boards import PASSWORD, forum_config


@pytest.fixture(name="forum")
def logged_in_forum(board):
    with closing(connect(forum_config(board.url), PASSWORD)) as forum:
        forum.login()
        board.forget_requests()
        yield forum
