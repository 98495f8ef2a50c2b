"""The promises hold through the HTML driver too."""

import re

import pytest

from resolver.config import Config, PollConfig
from resolver.daemon.daemon import Daemon
from resolver.store.database import Database
from resolver.store.store import Store
from tests.daemon.witness import HUNT
from tests.html.conftest import site  # noqa: F401


@pytest.fixture
def board(site):  # noqa: F811
    site.write(1, HUNT)
    return site


def test_a_lost_answer_a_lost_login_an_edit_and_a_deletion(board):
    config = Config(forum=board.config(), poll=PollConfig(settle=600))
    store = Store(Database())
    daemon = Daemon(config, store, board.forum())
    assert daemon.turn()

    def store_and_fail(request):
        if request.method == "POST":
            board.before = lambda request: None
            board(request)
            return 503, {}, ""
        return None

    edited, deleted = board.write(1, HUNT), board.write(1, HUNT, user_id=10, name="Искра")
    board.before = store_and_fail
    daemon.turn()
    assert store.outbox.count_waiting() == 2
    board.logged_in = False
    board.threads[1].posts[1].body = "[охота нюх=5]"
    board.delete(1, deleted)
    new = board.write(2, HUNT)
    for _ in range(3):
        store.state.set("rechecked", 0)
        daemon.turn()
    posted = " ".join(post.body for thread in board.threads.values() for post in thread.posts)
    assert re.findall(r"§(\d+)/hunt/1", posted) == [str(n) for n in (edited, deleted, new)]
    assert store.outbox.count_waiting() == 0
    assert [flag.kind for flag in store.flags.open()] == ["edited", "deleted"]


def test_a_section_that_the_board_refuses_holds_up_no_other(board):
    sections = [*board.config().sections, 99]
    config, store = Config(forum=board.config(sections=sections)), Store(Database())
    daemon = Daemon(config, store, board.forum(sections=sections))
    assert daemon.turn()
    post = board.write(1, HUNT)
    assert daemon.turn()
    assert store.outbox.get(f"{post}/hunt/1").state == "sent"
    assert [(flag.kind, flag.subject) for flag in store.flags.open()] == [("section", "99")]
