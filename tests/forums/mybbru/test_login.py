import pytest

from resolver.forums import connect
from resolver.forums.protocol import Account, ForumError, LoginRefused
from tests.boards import GM, PASSWORD, forum_config


@pytest.mark.parametrize("success", ["page", "302"])
@pytest.mark.parametrize("stats", [True, False])
def test_a_good_session_is_checked_in_one_request(board, success, stats):
    board.quirks.success, board.quirks.storage_stats = success, stats
    forum = connect(forum_config(board.url), PASSWORD)
    assert not board.requests
    assert forum.login() == Account(2, GM)
    board.forget_requests()
    assert forum.login() == Account(2, GM)
    assert (len(board.requests), forum.logins) == (1, 1)
    assert forum.variants["session check"] == ("storage.stats" if stats else "home page")


def test_a_lost_session_is_mended(board, forum):
    board.expire_sessions()
    forum.login()
    assert forum.logins == board.logins == 2


def test_a_wrong_password_is_tried_once(board):
    forum = connect(forum_config(board.url), "не тот")
    for _ in range(3):
        with pytest.raises(LoginRefused, match=r"Check forum\.username") as caught:
            forum.login()
    assert board.counts == {"login_form": 1, "login": 1}
    assert "не тот" not in str(caught.value)


@pytest.mark.parametrize("kind", ["login_form", "login"])
def test_a_captcha_ends_all_logins(board, kind):
    board.fail(kind, "captcha")
    forum = connect(forum_config(board.url), PASSWORD)
    for _ in range(2):
        with pytest.raises(LoginRefused, match="captcha"):
            forum.login()
    assert board.counts["login_form"] == 1


@pytest.mark.parametrize("kind", ["login_form", "login", "page"])
@pytest.mark.parametrize("fault", ["down", "html"])
def test_an_outage_is_no_wrong_password(board, kind, fault):
    board.fail(kind, fault)
    forum = connect(forum_config(board.url), PASSWORD)
    with pytest.raises(ForumError):
        forum.login()
    assert forum.login().name == GM


def test_logins_that_never_take_are_given_up(board):
    board.fail("page", "expire", None)
    forum = connect(forum_config(board.url), PASSWORD)
    for _ in range(6):
        with pytest.raises(ForumError, match="guest"):
            forum.login()
    assert board.login_attempts == 3


def test_a_long_password_is_cut_as_a_browser_cuts_it(board):
    board.add_account("Д'Арт ☾", "x" * 30)
    assert connect(forum_config(board.url, username="Д'Арт ☾"), "x" * 30).login().name == "Д'Арт ☾"
