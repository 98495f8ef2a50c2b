import tracemalloc

import pytest
import responses

from resolver.forums import http
from resolver.forums.http import USER_AGENT, Session, TooLarge
from resolver.forums.protocol import ForumError, NotPosted, TooSoon
from tests.boards import forum_config

HOME = "http://forum.test"
NOON = "Thu, 01 Jan 2026 12:00:00 GMT"


@pytest.fixture
def web():
    with responses.RequestsMock() as mock:
        yield mock


def session(url=HOME, on_response=None, **changes):
    return Session(forum_config(url, **changes), on_response)


def test_a_move_to_https_is_remembered_and_never_undone(web):
    web.get(f"{HOME}/a", status=301, headers={"Location": "https://forum.test/a"})
    web.get("https://forum.test/a")
    web.post("https://forum.test/login")
    client = session()
    client.get("a")
    assert client.post(f"{HOME}/login", b"", HOME).url == "https://forum.test/login"


@pytest.mark.parametrize(
    "elsewhere",
    [
        "http://other.test/",
        "//forum.test.other.test/",
        "http://forum.test:81/",
        "ftp://forum.test/",
    ],
)
def test_nothing_goes_to_another_host(web, elsewhere):
    web.get(f"{HOME}/a", status=302, headers={"Location": elsewhere})
    with pytest.raises(ForumError, match=r"change forum\.url"):
        session().get("a")
    with pytest.raises(ForumError, match=r"change forum\.url"):
        session().post(elsewhere, b"password=1", HOME)
    assert len(web.calls) == 1


def test_addresses_are_relative_to_a_board_under_a_sub_path(web):
    web.get(f"{HOME}/forum/api.php?ids=1,2")
    assert session(f"{HOME}/forum/").get("api.php", {"ids": "1,2"}).status == 200
    assert web.calls[0].request.headers["User-Agent"] == USER_AGENT


def test_a_redirect_in_raw_utf_8_stays_on_the_board(web):
    client = session("http://лес.рф")
    target = "http://лес.рф/я".encode().decode("latin-1")
    web.get(f"{client.url}/a", status=302, headers={"Location": target})
    web.get(f"{client.url}/%D1%8F")
    assert client.get("a").status == 200


def test_a_circle_of_redirects_ends(web):
    web.get(f"{HOME}/a", status=302, headers={"Location": "/a"})
    with pytest.raises(ForumError, match="circle"):
        session().get("a")


@pytest.mark.parametrize("status", [307, 308, 503])
def test_a_post_is_never_sent_twice_and_its_fate_stays_unknown(web, status):
    web.post(f"{HOME}/a", status=status, headers={"Location": "/a"})
    with pytest.raises(ForumError) as caught:
        session().post("a", b"x=1", HOME)
    assert len(web.calls) == 1
    assert not isinstance(caught.value, NotPosted)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("7", 7), ("Thu, 01 Jan 2026 12:00:30 GMT", 30), ("soon", None), ("9" * 5000, 3600)],
    ids=["seconds", "date", "nonsense", "endless"],
)
def test_status_429_says_how_long_to_wait(web, header, seconds):
    web.get(f"{HOME}/a", status=429, headers={"Retry-After": header, "Date": NOON})
    with pytest.raises(TooSoon) as caught:
        session().get("a")
    assert caught.value.retry_after == seconds


def test_the_hook_sees_every_response_and_the_clock_is_the_boards(web):
    web.get(f"{HOME}/a", status=302, headers={"Location": "/b"})
    web.get(f"{HOME}/b", status=503, headers={"Date": NOON})
    seen = []
    client = session(on_response=seen.append)
    with pytest.raises(ForumError, match="503"):
        client.get("a")
    assert [page.status for page in seen] == [302, 503]
    assert client.board_time == 1767268800


def test_sending_is_announced_after_the_pause_between_requests(web, monkeypatch):
    web.get(f"{HOME}/a")
    web.post(f"{HOME}/a")
    events = []
    monkeypatch.setattr(http.time, "sleep", lambda seconds: events.append(round(seconds, -2)))
    client = session(request_gap=600)
    client.get("a")
    client.post("a", b"", HOME, lambda: events.append("sending"))
    assert events == [600, "sending"]


@pytest.mark.parametrize("fault", ["hang", "drip", "drip_headers"])
def test_the_timeout_covers_the_whole_request(board, fault):
    board.fail("any", fault)
    with pytest.raises(ForumError, match=r"no whole answer in 0\.1 s"):
        session(board.url, timeout=0.1).get("api.php")


@pytest.mark.parametrize("fault", ["huge", "gzip_bomb"])
def test_a_huge_answer_is_refused_in_little_memory(board, fault):
    board.fail("any", fault)
    client = session(board.url)
    tracemalloc.start()
    try:
        with pytest.raises(TooLarge):
            client.get("api.php")
        assert tracemalloc.get_traced_memory()[1] < 2 * http.MAX_BYTES
    finally:
        tracemalloc.stop()
    assert client.get("api.php").status == 200


def test_a_dropped_connection_repeats_a_get_but_not_a_post(board):
    client = session(board.url)
    board.fail("login_form", "drop")
    board.fail("login", "drop")
    client.get("login.php")
    with pytest.raises(ForumError, match="dropped") as caught:
        client.post("login.php", b"", board.url)
    assert board.counts == {"login_form": 2, "login": 1}
    assert not isinstance(caught.value, NotPosted)


def test_a_refused_connection_stored_nothing_and_its_message_holds_no_token(board):
    board.stop()
    with pytest.raises(NotPosted) as caught:
        session(board.url).post("post.php?sid=secret", b"", board.url)
    assert "secret" not in str(caught.value)
    assert caught.value.__suppress_context__
