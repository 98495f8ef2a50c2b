import pytest
import requests

from resolver.forums.mybbru.formkey import script_fields
from resolver.practice.board import Board
from tests.boards import GM, PASSWORD


def post_form(client, url, fields, **headers):
    body = {name: value.encode("cp1251") for name, value in fields.items()}
    return client.post(url, body, headers=headers)


@pytest.fixture
def client(board):
    with requests.Session() as client:
        client.trust_env = False
        fields = {"form_sent": "1", "req_username": GM, "req_password": PASSWORD}
        post_form(client, f"{board.url}/login.php?action=in", fields)
        yield client


def api(board, client, method, **params):
    answer = client.get(f"{board.url}/api.php", params={"method": method, **params})
    assert answer.status_code == 200
    return answer.json().get("response", "error")


def reply_fields(board, client):
    computed = script_fields(client.get(f"{board.url}/post.php?tid=1").text)
    return {**computed, "form_sent": "1", "form_user": GM, "req_message": "мяу"}


def send(board, client, fields):
    post_form(client, f"{board.url}/post.php?tid=1", fields, Referer=f"{board.url}/post.php")


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "forum.test"])
def test_it_refuses_to_listen_beyond_loopback(host):
    with pytest.raises(ValueError, match="only on loopback"):
        Board().start(host)


def test_it_answers_to_no_other_name(board, client):
    assert client.get(board.url, headers={"Host": "forum.test"}).status_code == 400


def test_it_comes_back_on_the_same_port_with_its_sessions(board, client):
    url = board.url
    board.stop()
    with pytest.raises(requests.ConnectionError):
        client.get(url)
    assert board.start().url == url
    assert api(board, client, "storage.stats") == {"storage": {"user_id": "2"}}


def test_the_api_speaks_in_strings_and_ignores_unknown_fields(board, client):
    rows = api(board, client, "topic.get", topic_id=2, fields="id,init_post,invented")
    assert rows == [{"id": "2", "init_id": "2"}]
    users = api(board, client, "users.get", user_id=2, fields="username")
    assert users == {"users": [{"username": GM}]}


def test_paging_has_the_hostings_limits(board, client):
    for _ in range(120):
        board.post(board.topics[1], GM, "мяу")
    assert len(api(board, client, "post.get", topic_id=1)) == 50
    assert api(board, client, "post.get", topic_id=1, sort_dir="DESC")[0]["id"] == "1"
    assert api(board, client, "post.get", topic_id=1, skip=1001) == "error"
    board.quirks.excess = "clamp"
    assert len(api(board, client, "post.get", topic_id=1, limit=200)) == 100


def test_a_guest_sees_only_public_sections(board, client):
    board.move_topic(board.topics[2], board.add_section("Для всех"))
    board.expire_sessions()
    assert api(board, client, "topic.get", fields="id") == [{"id": "2"}]


@pytest.mark.parametrize("lacking", range(5))
def test_a_reply_needs_every_field(board, client, lacking):
    fields = reply_fields(board, client)
    del fields[list(fields)[lacking]]
    send(board, client, fields)
    assert not board.posts(by=GM)


def test_a_reply_needs_a_referer_and_its_keys_work_once(board, client):
    fields = reply_fields(board, client)
    post_form(client, f"{board.url}/post.php?tid=1", fields)
    assert not board.posts(by=GM)
    send(board, client, fields)
    send(board, client, fields)
    assert len(board.posts(by=GM)) == 1


def test_a_late_reply_is_absent_from_two_topic_lists(board, client):
    board.fail("reply", "late")
    send(board, client, reply_fields(board, client))
    lists = [api(board, client, "topic.get", topic_id=1)[0]["last_post_id"] for _ in range(3)]
    assert lists == ["1", "1", "3"]


def test_a_post_approved_late_keeps_its_place(board, client):
    held = board.post(board.topics[1], GM, "раз", held=True)
    board.post(board.topics[1], GM, "два")
    board.approve(held)
    assert [row["id"] for row in api(board, client, "post.get", topic_id=1)] == ["1", "3", "4"]


def test_a_silent_edit_leaves_no_trace(board, client):
    board.edit(board.all_posts[1], "тихо", silent=True)
    board.edit(board.all_posts[2], "громко")
    quiet, loud = api(board, client, "post.get", post_id="1,2", fields="edited")
    assert quiet["edited"] is None and loud["edited"].isdecimal()


def test_a_fault_meets_the_next_requests_of_its_kind(board, client):
    board.fail("page", "down", 2, after=1)
    api(board, client, "board.get")
    assert [client.get(board.url).status_code for _ in range(4)] == [200, 503, 503, 200]
    with pytest.raises(ValueError, match="no fault"):
        board.fail("page", "flood")


def test_a_topic_page_has_the_signature_the_reply_form_and_the_footer(board, client):
    board.footer_html = "<i id=snippet></i>"
    board.accounts["Огнегрив"].signature = "[b]Подпись[/b]"
    page = client.get(f"{board.url}/viewtopic.php?pid=1").content.decode("cp1251")
    assert all(part in page for part in ("post-sig", 'id="main-reply"', "<i id=snippet></i>"))


def test_only_its_author_may_change_a_post(board, client):
    own = board.post(board.topics[1], GM, "моё")
    fields = reply_fields(board, client)
    post_form(client, f"{board.url}/edit.php?id={own.id}", fields, Referer=f"{board.url}/")
    assert own.text == "мяу"
    for post_id in (1, own.id):
        post_form(client, f"{board.url}/delete.php?id={post_id}", {}, Referer=f"{board.url}/")
    assert [post.id for post in board.posts()] == [1, 2]
