"""The promises hold through the HTML driver too."""

import re

import pytest

from resolver.config import Config, PollConfig
from resolver.daemon.daemon import Daemon
from resolver.store.database import Database
from resolver.store.store import Store
from tests.daemon.witness import HUNT
from tests.html.conftest import site  # noqa: F401
from tests.html.mock_board import ACCOUNT, USERNAME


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


@pytest.mark.parametrize("site", ["phpbb"], indirect=True)
def test_a_reply_that_only_its_author_is_shown_is_still_awaiting_a_moderator(board):
    store = Store(Database())
    daemon = Daemon(Config(forum=board.config()), store, board.forum())
    daemon.turn()
    board.queued, post = True, board.write(1, HUNT)
    daemon.turn()
    unapproved = '<p class="post-notice unapproved">Ждёт</p>'
    board.write(1, f"пост §{post}/hunt/1", user_id=ACCOUNT, name=USERNAME, note=unapproved)
    daemon.turn()
    assert [flag.kind for flag in store.flags.open()] == ["moderated"]
    board.threads[1].posts[-1].note = ""
    board.write(1)
    daemon.turn()
    assert store.flags.open() == []
