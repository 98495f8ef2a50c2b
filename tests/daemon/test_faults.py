"""Whatever the forum does, a request gets one reply."""

import pytest

from resolver.forums import http
from resolver.game.referee import Referee
from tests.boards import GM
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    SAND,
    assert_answered_once,
    blocks,
    flags,
    outlast,
    pass_time,
    rolls,
    settle,
    until,
)


@pytest.mark.parametrize("fault", ["down", "429", "drop", "huge", "html", "expire"])
def test_a_spoilt_request_loses_nothing(board, service, topic, fault):
    for kind in ("topic.get", "post.get", "reply_form", "reply"):
        post = board.post(topic, FIRE, HUNT)
        board.fail(kind, fault, times=2)
        outlast(service)
        assert (kind, fault) in [(visit.kind, visit.fault) for visit in board.requests]
        assert_answered_once(board, service.log, post)
        board.heal()


@pytest.mark.parametrize(
    ("kind", "fault"), [("topic.get", "hang"), ("post.get", "drip"), ("reply", "store_hang")]
)
def test_a_stalled_request_is_given_up(board, serve, topic, kind, fault):
    service = serve(forum={"timeout": 0.5})
    until(service.turn)
    post = board.post(topic, FIRE, HUNT)
    board.fail(kind, fault)
    until(lambda: service.turn() and rolls(board, post))
    settle(service)
    assert not board.faults
    assert_answered_once(board, service.log, post)


@pytest.mark.parametrize("fault", ["store_503", "store_drop"])
@pytest.mark.parametrize("restart", [False, True])
def test_a_stored_reply_whose_answer_is_lost_is_found(board, service, topic, fault, restart):
    board.fail("reply", fault)
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    if restart:
        service.restart()
    pass_time(service, 601)
    service.turn()
    assert_answered_once(board, service.log, post)
    assert service.log[0]["reply_url"].endswith(f"#p{board.posts(by=GM)[0].id}")


def test_a_reply_shown_two_polls_late_is_not_sent_again(board, service, topic):
    board.fail("reply", "late")
    first = board.post(topic, FIRE, HUNT)
    service.turn()
    second = board.post(topic, SAND, HUNT)
    for _ in range(10):
        service.turn()
    assert not board.held
    assert_answered_once(board, service.log, first, second)
    assert not service.store.topics.to_read()


def hide_the_reply(board, service, topic):
    """The board stores a reply, answers 503, and doesn't show it."""

    def hide(request):
        if request.fault == "store_503":
            reply = topic.shown.pop()
            reply.held, board.held[reply.id] = True, reply

    board.on_request = hide
    board.fail("reply", "store_503")
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    return post, *board.held.values()


def test_a_lost_answer_and_a_late_reply_together(board, service, topic, other_topic):
    first, reply = hide_the_reply(board, service, topic)
    behind, elsewhere = board.post(topic, SAND, HUNT), board.post(other_topic, GREY, HUNT)
    service.turn()
    service.turn()
    assert rolls(board, elsewhere)
    assert not rolls(board, behind)
    board.approve(reply)
    service.turn()
    assert_answered_once(board, service.log, first, behind, elsewhere)


def test_a_reply_hidden_past_the_settle_time_gets_a_copy_with_the_same_dice(board, service, topic):
    post, reply = hide_the_reply(board, service, topic)
    outlast(service)
    board.approve(reply)
    service.turn()
    first, second = rolls(board, post)
    assert first == second
    assert len(service.log) == 1


def test_an_empty_form_is_sent_again_once_the_reply_has_been_looked_for(board, service, topic):
    board.fail("reply", "empty_form")
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    logged = service.log
    service.turn()
    assert board.counts["reply"] == 1
    outlast(service)
    assert_answered_once(board, logged, post)


def test_a_reply_that_cannot_be_looked_for_is_not_sent_again(board, service, topic):
    board.fail("reply", "empty_form")
    service.say(topic, FIRE, HUNT)
    board.fail("post.get", "down", times=None)
    for _ in range(3):
        pass_time(service, 601)
        service.turn()
    assert board.counts["reply"] == 1


def test_a_reply_awaiting_moderation_is_not_sent_again(board, service, topic):
    board.fail("reply", "queue")
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    pass_time(service, 601)
    service.turn()
    assert flags(service) == ["moderated"]
    board.approve(*board.held.values())
    service.turn()
    assert_answered_once(board, service.log, post)
    assert service.log[0]["reply_url"]


@pytest.mark.parametrize("forbidden", ["empty", "error"])
def test_an_expired_login_is_no_quiet_day(board, service, topic, forbidden):
    board.quirks.forbidden = forbidden
    board.expire_sessions()
    posts = [
        board.post(topic, FIRE, HUNT),
        board.add_topic(topic.section, "Новая", SAND, HUNT).shown[0],
    ]
    service.turn()
    assert_answered_once(board, service.log, *posts)
    assert board.logins == 2


def test_a_login_lost_at_the_first_list_makes_no_new_topic_history(board, service, topic):
    post = board.add_topic(topic.section, "Новая", SAND, HUNT).shown[0]
    service.say(topic, FIRE, "Часы сверены.")
    later = board.add_topic(topic.section, "Ещё одна", SAND, HUNT).shown[0]
    service.restart()
    board.quirks.clock_shift = 60
    board.fail("topic.get", "expire")
    service.turn()
    service.turn()
    assert_answered_once(board, service.log, post, later)


@pytest.mark.parametrize(("obstacle", "advice"), [("password", "password"), ("captcha", "browser")])
def test_a_refused_login_is_not_tried_again(board, service, topic, caplog, obstacle, advice):
    account, password = board.accounts[GM], board.accounts[GM].password
    if obstacle == "password":
        account.password = "другой"
    else:
        board.fail("login", "captcha", times=None)
    board.expire_sessions()
    post = board.post(topic, FIRE, HUNT)
    for _ in range(5):
        assert not service.turn()
    assert board.login_attempts == 2
    assert advice in caplog.text
    assert flags(service) == ["login"]
    account.password = password
    board.heal()
    service.restart()
    service.turn()
    assert_answered_once(board, service.log, post)
    assert flags(service) == []


def test_a_captcha_on_the_reply_form_keeps_the_replies(board, service, topic):
    board.fail("reply_form", "captcha")
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    assert flags(service) == ["blocked"]
    outlast(service)
    assert_answered_once(board, service.log, post)
    assert flags(service) == []


@pytest.mark.parametrize("mishap", ["close", "hide", "delete", "archive"])
def test_a_topic_lost_while_its_reply_waits_holds_up_no_other(
    board, serve, topic, other_topic, staff, office, mishap
):
    service = serve(forum={"staff_topic": staff.id})
    stuck, free = board.post(topic, FIRE, HUNT), board.post(other_topic, SAND, HUNT)
    service.daemon.turn(deliver=False)
    if mishap == "archive":
        board.move_topic(topic, office)
    getattr(board, f"{mishap.replace('archive', 'close')}_topic")(topic)
    service.turn()
    service.turn()
    assert_answered_once(board, service.log, free)
    assert flags(service) == ["undeliverable"]
    assert topic.title in blocks(board, staff)[0]
    if mishap != "delete":
        topic.closed = topic.hidden = False
        outlast(service)
        assert_answered_once(board, service.log, stuck)
        assert flags(service) == []


def test_a_reply_follows_its_topic_to_another_section(board, service, topic, office):
    post = board.post(topic, FIRE, HUNT)
    service.daemon.turn(deliver=False)
    board.move_topic(topic, office)
    service.turn()
    assert_answered_once(board, service.log, post)


def test_a_topic_deleted_between_the_list_and_the_read_leaves_no_trouble(board, service, topic):
    board.post(topic, FIRE, HUNT)
    board.on_request = lambda request: board.delete_topic(topic)
    service.turn()
    service.turn()
    assert flags(service) == []


@pytest.mark.parametrize("where", ["new post", "edit", "staff topic"])
def test_a_post_too_large_to_read_holds_up_no_other_topic(
    board, serve, topic, other_topic, staff, monkeypatch, where
):
    service = serve(forum={"staff_topic": staff.id})
    monkeypatch.setattr(http, "MAX_BYTES", 50_000)
    giant = board.post(staff if where == "staff topic" else topic, FIRE, "Мяу.")
    edited = board.post(other_topic, GREY, HUNT)
    if where == "edit":
        service.turn()
        board.edit(edited, "[охота нюх=5]")
    board.edit(giant, "мяу " * 20_000)
    post = board.post(other_topic, SAND, HUNT)
    for _ in range(4):
        service.recheck()
    assert_answered_once(board, service.log, post, edited)
    assert flags(service) == (["edited", "edits"] if where == "edit" else ["unreadable"])


def test_monstrous_posts_do_not_stop_the_next(board, service, topic):
    many = board.post(topic, FIRE, "[кубик 1к6] " * 200)
    nested = board.post(topic, SAND, "", html="<div><b>" * 130_000 + HUNT)
    normal = board.post(topic, GREY, HUNT)
    settle(service)
    statuses = [entry["status"] for entry in service.log if entry["post_id"] == many.id]
    assert statuses == ["resolved"] * 10 + ["refused"]
    assert_answered_once(board, service.log, nested, normal)


def test_a_post_that_breaks_the_referee_is_set_aside_whole(board, service, topic, monkeypatch):
    answer = Referee.answer

    def fragile(referee, post, request):
        answer(referee, post, request)
        assert "кубик" not in request.tag

    monkeypatch.setattr(Referee, "answer", fragile)
    broken, post = board.post(topic, FIRE, f"{HUNT} [кубик 1к6]"), board.post(topic, SAND, HUNT)
    service.turn()
    service.recheck()
    assert [entry["post_id"] for entry in service.log] == [post.id]
    assert_answered_once(board, service.log, post)
    (flag,) = service.store.flags.open()
    assert flag.kind == "broken"
    assert flag.url.endswith(f"#p{broken.id}")
