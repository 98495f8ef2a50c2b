from contextlib import closing

import pytest

from resolver.forums import connect
from resolver.forums.protocol import (
    ForumError,
    NotPosted,
    PostingBlocked,
    Sent,
    TooLong,
    TooSoon,
    Topic,
    TopicUnavailable,
)
from tests.boards import GM, PASSWORD, forum_config


def reply(forum, text="Ответ"):
    return forum.reply(Topic(1), text, lambda: None)


@pytest.mark.parametrize("success", ["page", "302"])
def test_a_reply_is_two_requests_and_keeps_every_character(board, forum, success):
    board.quirks.success = success
    text, before_sending = "[b]Ёж[/b] → 🎲 & 2+2\nвторая строка", []
    sent = forum.reply(Topic(1), text, lambda: before_sending.append(dict(board.counts)))
    assert sent == Sent(3, f"{board.url}/viewtopic.php?pid=3#p3")
    assert [post.text for post in board.posts(by=GM)] == [text]
    assert before_sending == [{"reply_form": 1}]
    assert board.counts == {"reply_form": 1, "reply": 1}


def test_what_fits_is_what_the_board_takes(forum):
    text = "я" * (65535 - len("&#8594;")) + "→"
    assert forum.fits(text) and reply(forum, text).post_id
    assert not forum.fits(text + "я")
    with pytest.raises(NotPosted, match="65535"):
        reply(forum, text + "я")


@pytest.mark.parametrize("refusal", ["list", "message"])
def test_a_lower_limit_than_ours_is_told_apart(board, forum, refusal):
    board.quirks.refusal, board.quirks.max_post_bytes = refusal, 50
    with pytest.raises(TooLong, match="длиннее 50"):
        reply(forum, "я" * 51)
    with pytest.raises(ForumError, match="парного тега") as caught:
        reply(forum, "[quote]Сообщение слишком длинное")
    assert not isinstance(caught.value, TooLong)
    assert reply(forum, "я" * 50).post_id == 3


@pytest.mark.parametrize("kind", ["reply_form", "reply"])
def test_a_session_lost_while_replying_is_mended_by_one_login(board, forum, kind):
    board.fail(kind, "expire")
    reply(forum)
    assert (len(board.posts(by=GM)), board.counts["login"]) == (1, 1)


def test_a_session_that_never_lasts_is_no_closed_topic(board, forum):
    board.fail("reply_form", "expire", None)
    with pytest.raises(NotPosted) as caught:
        reply(forum)
    assert not isinstance(caught.value, TopicUnavailable)
    assert board.counts["login"] == 1


@pytest.mark.parametrize("action", ["close_topic", "hide_topic", "delete_topic"])
def test_a_topic_out_of_reach_costs_no_login(board, forum, action):
    getattr(board, action)(board.topics[1])
    with pytest.raises(TopicUnavailable):
        reply(forum)
    assert board.counts == {"reply_form": 1}


def test_a_topic_closed_at_the_last_moment_is_unavailable(board, forum):
    with pytest.raises(TopicUnavailable):
        forum.reply(Topic(1), "Ответ", lambda: board.close_topic(board.topics[1]))


@pytest.mark.parametrize("refusal", ["list", "message"])
def test_flood_control_says_how_long_to_wait(board, forum, refusal):
    board.quirks.refusal, board.quirks.flood_interval = refusal, 40
    reply(forum, "Прошло 5 секунд")
    with pytest.raises(TooSoon) as caught:
        reply(forum, "Прошло 6 секунд")
    assert caught.value.retry_after == 40


@pytest.mark.parametrize("fault", ["captcha", "changed_script"])
def test_a_form_that_we_cannot_fill_is_never_sent(board, forum, fault):
    board.fail("reply_form", fault, 2)
    with pytest.raises(PostingBlocked):
        reply(forum)
    with pytest.raises(PostingBlocked):
        forum.check_reply_form(Topic(1))
    assert board.counts["reply"] == 0


def test_a_captcha_in_the_answer_blocks_posting(board, forum):
    board.fail("reply", "captcha")
    with pytest.raises(PostingBlocked):
        reply(forum)


@pytest.mark.parametrize(
    ("fault", "stored"),
    [("store_503", 1), ("store_drop", 1), ("empty_form", 0), ("html", 0), ("huge", 0)],
)
def test_an_answer_that_names_no_post_leaves_the_fate_unknown(board, forum, fault, stored):
    board.post(board.topics[1], "Крутобок", "[block=error]Подождите 9 секунд[/block]")
    board.fail("reply", fault)
    with pytest.raises(ForumError) as caught:
        reply(forum)
    assert not isinstance(caught.value, NotPosted)
    assert (len(board.posts(by=GM)), board.counts["reply"]) == (stored, 1)


def test_a_reply_awaiting_moderation_has_no_id(board, forum):
    board.fail("reply", "queue")
    assert reply(forum) == Sent(None)
    assert len(board.held) == 1


def test_pages_of_success_with_a_link_and_no_refresh_are_understood(board, monkeypatch):
    answer = board._answer

    def without_refresh(request):
        response = answer(request)
        response.body = response.body.replace(b'http-equiv="refresh"', b"")
        return response

    monkeypatch.setattr(board, "_answer", without_refresh)
    board.stop()
    with closing(connect(forum_config(board.start().url), PASSWORD)) as forum:
        assert reply(forum).post_id == board.posts(by=GM)[0].id
