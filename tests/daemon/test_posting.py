"""Long replies, flood control, and the GM's digest."""

import re

import pytest

from resolver.forums.mybbru import driver
from resolver.practice import forms
from tests.boards import GM
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    SAND,
    assert_answered_once,
    assert_nothing_doubled,
    blocks,
    pass_time,
    rolls,
    settle,
)


@pytest.fixture
def short_posts(monkeypatch):
    monkeypatch.setattr(driver, "MAX_POST_BYTES", 500)
    monkeypatch.setattr(forms, "MAX_POST_BYTES", 500)


def test_all_that_is_due_in_a_topic_is_one_reply(board, service, topic):
    posts = [board.post(topic, name, HUNT) for name in (FIRE, SAND, GREY)]
    service.turn()
    assert len(board.posts(by=GM)) == 1
    assert_answered_once(board, service.log, *posts)


def test_a_long_reply_is_split_between_rolls_and_in_order(board, service, topic, short_posts):
    posts = [board.post(topic, FIRE, "[кубик]") for _ in range(9)]
    board.fail("reply", "store_503", after=1)
    settle(service)
    assert 1 < len(board.posts(by=GM)) < 9
    assert re.findall(r"№ (\d+)", " ".join(blocks(board))) == list("123456789")
    assert_answered_once(board, service.log, *posts)


@pytest.mark.parametrize("tag", ["[помощь мастер]", "[кубик 100d1000]"])
def test_one_long_answer_is_split_and_each_part_sent_once(board, service, topic, short_posts, tag):
    board.post(topic, FIRE, tag)
    behind = board.post(topic, SAND, HUNT)
    service.daemon.turn(deliver=False)
    whole = service.store.outbox.waiting_in(topic.id)[0].block
    board.fail("reply", "store_drop", times=None)
    settle(service)
    (other,) = rolls(board, behind)
    parts = [block for block in blocks(board) if block != other]
    bodies = "".join("".join(part.splitlines()[1:-1]) for part in parts)
    assert len(parts) > 1
    assert re.sub(r"\[/?code\]|\W", "", bodies) == re.sub(
        r"\W", "", "".join(line.text for line in whole.lines)
    )
    assert blocks(board).index(other) <= 1
    assert_nothing_doubled(board)


@pytest.mark.parametrize("refusal", ["list", "message"])
def test_too_soon_is_waited_out_even_across_a_restart(board, service, topic, other_topic, refusal):
    board.quirks.flood_interval, board.quirks.refusal = 200, refusal
    posts = [board.post(topic, FIRE, HUNT), board.post(other_topic, SAND, HUNT)]
    service.turn()
    service.restart()
    posts.append(board.post(other_topic, GREY, HUNT))
    service.turn()
    assert board.counts["reply"] == 2
    board.quirks.clock_shift = 201
    pass_time(service, 201)
    service.turn()
    assert board.counts["reply"] == 3
    assert_answered_once(board, service.log, *posts)


def test_the_boards_gap_is_learnt_from_its_first_complaint(board, service, topic, other_topic):
    board.quirks.flood_interval = 200
    posts = []
    for _ in range(4):
        posts += [board.post(topic, FIRE, HUNT), board.post(other_topic, SAND, HUNT)]
        service.turn()
        board.quirks.clock_shift += 201
        pass_time(service, 201)
    service.turn()
    assert board.counts["reply"] == len(board.posts(by=GM)) + 1
    assert_answered_once(board, service.log, *posts)


def test_retry_after_outlives_the_process(board, service, topic):
    board.quirks.retry_after = 200
    board.fail("reply", "429")
    service.say(topic, FIRE, HUNT)
    service.restart()
    service.turn()
    assert board.counts["reply"] == 1


def test_players_go_first_but_do_not_starve_the_digest(board, serve, topic, staff):
    service = serve(forum={"staff_topic": staff.id})
    board.quirks.flood_interval = 200
    for _ in range(3):
        assert not blocks(board, staff)
        board.post(topic, FIRE, f"{HUNT} {HUNT}")
        service.turn()
        board.quirks.clock_shift += 201
        pass_time(service, 201)
    assert blocks(board, staff)


def test_the_digest_comes_at_once_and_then_no_oftener_than_set(board, serve, topic, staff):
    service = serve(forum={"staff_topic": staff.id}, poll={"digest": 3600})
    assert not blocks(board, staff)
    for name in (FIRE, SAND, GREY):
        service.say(topic, name, "[проверка бонус=3]")
    service.restart()
    pass_time(service, 3000)
    service.turn()
    assert len(blocks(board, staff)) == 1
    for _ in range(2):
        pass_time(service, 3601)
        service.turn()
    told = [re.findall(r"№ (\d+)", block) for block in blocks(board, staff)]
    assert told == [["1"], ["2", "3"]]
    assert [entry["status"] for entry in service.log] == [
        "held"
    ] * 3  # its orders are only examples


def test_a_long_digest_goes_on_next_time_and_skips_what_was_settled(board, serve, topic, staff):
    service = serve(forum={"staff_topic": staff.id})
    for _ in range(33):
        board.post(topic, FIRE, "[проверка бонус=3]")
    service.turn()
    service.say(staff, GM, "[мастер одобрить 32]")
    pass_time(service, 3601)
    service.turn()
    first, second = [block for block in blocks(board, staff) if "§digest" in block]
    assert "И ещё 3" in first
    assert re.findall(r"№ (\d+)", second) == ["31", "33"]
