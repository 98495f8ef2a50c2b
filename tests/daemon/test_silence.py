"""Whatever keeps a player from an answer mends itself, or is named in all three places."""

import threading
import time
from datetime import datetime, timedelta

import pytest

from resolver.daemon import schedule
from resolver.daemon.poster import Poster
from resolver.desk.app import create_app
from resolver.forums.mybbru.driver import MybbRu
from resolver.forums.protocol import ForumError, ListCutShort, NotPosted
from resolver.game.orders import Sender, give_written
from resolver.game.referee import Referee
from resolver.practice import forms
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    SAND,
    assert_answered_once,
    assert_nothing_doubled,
    blocks,
    flags,
    outlast,
    pass_time,
    rolls,
    until,
)
from tests.desk.visitor import PASSWORD, Visitor
from tests.operations.running import command


@pytest.fixture
def service(serve, staff):
    return serve(forum={"staff_topic": staff.id}, poll={"digest": 1})


def status(service):
    return command("status", "--config", service.config_path)


def assert_named(service, to_admin, to_gm, staff=None):
    """In `status`, on the desk and, if the forum takes it, in the staff topic."""
    assert status(service).exit_code == 1 and to_admin in status(service).output
    desk = Visitor(create_app(service.config, PASSWORD, lambda: service.game.book))
    assert to_gm in desk.open("/").all(".trouble")[0]
    if staff:
        pass_time(service, 2)
        service.turn()
        assert to_gm in " ".join(blocks(service.board, staff))


def assert_well(service):
    assert (status(service).exit_code, flags(service)) == (0, [])


def dismiss(service):
    (flag,) = service.store.flags.open()
    give_written(service.game, f"dismiss flag={flag.id}", Sender("gm", "desk"))


def wait_out(service, turns):
    for _ in range(turns):
        pass_time(service, 601)
        service.turn()


@pytest.mark.parametrize("refusal", ["list", "message", "silent"])
def test_a_lower_length_limit_is_learnt_and_every_answer_is_posted(board, service, topic, refusal):
    board.quirks.max_post_bytes, board.quirks.refusal = 1200, refusal
    board.post(topic, FIRE, "[помощь мастер]")
    posts = [board.post(topic, name, HUNT) for name in (SAND, GREY) * 6]
    outlast(service)
    assert_answered_once(board, service.log, *posts)
    book, said = service.game.book, " ".join(blocks(board))
    assert all(verb.example in said for name, verb in book.orders.items() if book.offers(name))
    assert_well(service)
    if refusal != "silent":
        service.restart()
        refused = board.counts["reply"] - len(board.posts(by="Мастер Игры"))
        for _ in range(12):
            board.post(topic, SAND, HUNT)
        service.turn()
        assert service.store.outbox.count_waiting() == 0
        assert board.counts["reply"] - len(board.posts(by="Мастер Игры")) == refused


@pytest.mark.parametrize("refusal", ["list", "silent"])
def test_an_answer_that_the_board_will_not_take_holds_up_no_other(
    board, service, topic, staff, monkeypatch, refusal
):
    monkeypatch.setattr(
        forms, "_fault_in", lambda *given: "unbalanced" if "казино" in given[-1] else None
    )
    board.quirks.refusal = refusal
    honest = [board.post(topic, SAND, HUNT) for _ in range(3)]
    spam = board.post(topic, FIRE, "[проверка казино]")
    honest += [board.post(topic, name, HUNT) for name in (FIRE, GREY, GREY)]
    wait_out(service, 10)
    assert_answered_once(board, service.log, *honest)
    assert "Бросок № 8" in service.say(topic, SAND, HUNT) or refusal == "silent"
    assert_named(service, f"refused {topic.id}", "не принимает один из ответов", staff)
    waiting = board.post(topic, GREY, HUNT)
    service.daemon.turn(deliver=False)
    dismiss(service)
    outlast(service)
    assert rolls(board, waiting) and not rolls(board, spam)
    assert_nothing_doubled(board)
    assert_well(service)


def test_a_premoderated_account_is_named_until_its_replies_are_approved(
    board, service, topic, staff
):
    board.fail("reply", "queue", times=None)
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    assert_named(service, "wait for a moderator", "игроки их не видят", staff)
    wait_out(service, 3)
    assert len(board.held) == 2  # the reply, and one digest
    board.heal()
    for held in list(board.held.values()):
        board.approve(held)
    service.recheck()
    assert_answered_once(board, service.log, post)
    assert_well(service)


def test_replies_that_a_moderator_rejected_are_given_up_by_the_gm(board, service, topic):
    board.fail("reply", "queue")
    service.say(topic, FIRE, HUNT)
    board.delete(*board.held.values())
    dismiss(service)
    service.turn()
    assert_well(service)


def test_answers_that_stand_still_for_any_reason_are_named(board, service, topic):
    board.fail("reply", "flood", times=None)
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    wait_out(service, 2)
    assert_named(service, "none has been posted for over 15 minutes", "не может отправить")
    board.heal()
    outlast(service)
    assert rolls(board, post)
    assert_well(service)


@pytest.mark.sweep(quick=3)
@pytest.mark.parametrize("kind", ["any", "reply", "reply_form", "post.get"])
@pytest.mark.parametrize(("fault", "name"), [("cloudflare", "Cloudflare"), ("ddos_guard", "DDoS")])
def test_an_anti_bot_page_is_named_at_once(board, service, topic, kind, fault, name):
    board.fail(kind, fault, times=None)
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    assert_named(service, name, "Защита форума от ботов")
    wait_out(service, 4)
    assert_named(service, name, "Защита форума от ботов")
    board.heal()
    wait_out(service, 1)
    outlast(service)
    assert_answered_once(board, service.log, post)
    assert_well(service)


def test_a_fault_of_the_daemons_own_is_named_while_it_lasts(board, service, topic, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Poster, "deliver", lambda poster: 1 / 0)
        service.say(topic, FIRE, HUNT)
        assert_named(service, "daemon: ZeroDivisionError", "произошла ошибка")
    service.turn()
    assert_well(service)


def test_a_post_that_is_set_aside_is_named(board, service, topic, staff, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Referee, "judge", lambda *_: 1 / 0)
        service.say(topic, FIRE, HUNT)
    assert_named(service, "the referee failed on this post", "Пост не удалось разобрать", staff)
    dismiss(service)
    assert_well(service)


def test_topics_out_of_the_lists_reach_are_named_and_the_rest_are_read(
    board, service, topic, staff, monkeypatch
):
    def cut_short(forum, *arguments, topics=MybbRu.topics):
        yield from topics(forum, *arguments)
        raise ListCutShort("too many topics")

    with monkeypatch.context() as outage:
        outage.setattr(MybbRu, "topics", cut_short)
        assert "Бросок" in service.say(topic, FIRE, HUNT)
    assert_named(service, "cut_short: too many topics", "слишком много тем", staff)


def test_a_reply_form_that_keeps_failing_is_named(board, service, topic, staff, monkeypatch):
    def reply(forum, where, *rest, real=MybbRu.reply):
        if where.id == topic.id:
            raise NotPosted("post.php is not a page of the board")
        return real(forum, where, *rest)

    monkeypatch.setattr(MybbRu, "reply", reply)
    service.say(topic, FIRE, HUNT)
    wait_out(service, 2)
    assert_named(service, f"undeliverable {topic.id}", "Не удаётся ответить", staff)


def test_with_the_clock_set_back_status_says_so_and_the_next_turn_mends_it(
    board, service, topic, other_topic, monkeypatch
):
    board.quirks.flood_interval = 60
    posts = [board.post(topic, FIRE, "[ахота]"), board.post(other_topic, SAND, HUNT)]
    service.turn()
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() - 7200)
    board.quirks.clock_shift = 7200
    assert "since the clock was set back" in status(service).output
    service.turn()
    board.edit(posts[0], HUNT)
    monkeypatch.setattr(time, "time", lambda: real() - 7200 + 61)
    service.turn()
    assert_answered_once(board, service.log, *posts)
    assert_well(service)


def test_turns_go_on_when_the_clock_is_set_back(monkeypatch):
    class SetBack(datetime):
        by = timedelta()

        @classmethod
        def now(cls, zone=None):
            return datetime.now(zone) - cls.by

    for module in ("apscheduler.schedulers.base", "resolver.daemon.schedule"):
        monkeypatch.setattr(f"{module}.datetime", SetBack)
    turns = threading.Semaphore(0)
    with schedule.every(0.05, turns.release):
        until(lambda: turns.acquire(blocking=False))
        SetBack.by = timedelta(hours=2)
        assert all(turns.acquire(timeout=60) for _ in range(5))


@pytest.mark.parametrize("when", ["between two replies", "during a poll"])
def test_a_clock_set_back_does_not_lengthen_the_flood_wait(
    board, service, topic, monkeypatch, when
):
    def set_back(request=None, by=7200, real=time.time):
        monkeypatch.setattr(time, "time", lambda: real() - by)
        board.quirks.clock_shift = 7200

    board.quirks.flood_interval = 60
    service.say(topic, FIRE, HUNT)
    post = board.post(topic, SAND, HUNT)
    if when == "during a poll":
        service.turn()
        board.on_request = set_back
    else:
        set_back()
    service.turn()
    board.on_request = lambda request: None
    set_back(by=7200 - 61)
    service.turn()
    assert rolls(board, post)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_reply_that_cannot_be_looked_for_is_named_while_other_topics_go_on(
    board, service, topic, other_topic, staff, monkeypatch, restarts
):
    def posts(forum, where, *rest, real=MybbRu.posts):
        if where.id == topic.id:
            raise ForumError("the board answered 500")
        return real(forum, where, *rest)

    board.fail("reply", "drop")
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    with monkeypatch.context() as broken:
        broken.setattr(MybbRu, "posts", posts)
        for _ in range(3):
            if restarts:
                service.restart()
            assert "Бросок" in service.say(other_topic, SAND, HUNT)
        assert_named(service, f"undeliverable {topic.id}", "Не удаётся ответить", staff)
    outlast(service)
    assert_answered_once(board, service.log, post)
    assert_well(service)


def test_an_anti_bot_page_is_not_named_once_the_reply_in_doubt_is_found(board, service, topic):
    board.fail("reply", "store_drop")
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    board.fail("post.get", "cloudflare")
    service.daemon.poster.deliver()
    assert_named(service, "Cloudflare", "Защита форума от ботов")
    service.turn()
    assert_answered_once(board, service.log, post)
    assert_well(service)


def test_edits_that_cannot_be_read_are_named(board, serve, topic):
    service = serve()
    post = board.post(topic, FIRE, "[ахота]")
    service.turn()
    board.edit(post, HUNT)
    board.fail("post.get", "api_error", times=None)
    service.turn()
    assert_well(service)
    wait_out(service, 2)
    assert_named(service, "edits go unseen: post.get", "Не удаётся прочитать тему")
    board.heal()
    service.recheck()
    assert_answered_once(board, service.log, post)
    assert_well(service)
