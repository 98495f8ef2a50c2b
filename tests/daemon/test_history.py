"""Which posts are new, and which were written out of the daemon's sight."""

import pytest

from resolver.store.posts import DAY
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    SAND,
    assert_answered_once,
    blocks,
    flags,
    pass_time,
    settle,
)


def test_the_first_run_answers_nothing_old(board, serve, topic, staff):
    old = board.post(topic, FIRE, HUNT)
    board.post(staff, FIRE, HUNT)
    service = serve(forum={"staff_topic": staff.id})
    new = board.post(topic, SAND, HUNT)
    board.edit(old, "[кубик 1к6]")
    service.recheck()
    assert [entry["post_id"] for entry in service.log] == [new.id]


def test_a_login_lost_in_the_first_run_does_not_make_history_new(board, serve, topic):
    board.post(topic, FIRE, HUNT)
    board.fail("topic.get", "expire")
    service = serve()
    assert service.turn()
    assert service.log == []


def test_a_section_opened_to_the_account_later_is_history(board, serve, topic, other_topic):
    board.post(topic, FIRE, HUNT, at=board.now() - 1800)
    topic.hidden = other_topic.hidden = True
    service = serve()
    topic.hidden = False
    service.turn()
    assert service.log == []
    assert flags(service) == ["history"]


def test_a_topic_moved_in_is_history_up_to_the_move(board, service, topic, office):
    moved = board.add_topic(office, "Старая охота", FIRE, HUNT)
    service.say(topic, SAND, "Мяу.")
    board.move_topic(moved, topic.section)
    new = board.post(moved, GREY, HUNT)
    service.turn()
    assert [entry["post_id"] for entry in service.log] == [new.id]
    assert flags(service) == ["history"]


def test_a_topic_moved_into_a_quiet_section_is_history_by_its_time(board, service, topic, office):
    service.say(topic, SAND, "Мяу.")
    moved = board.add_topic(office, "Старая охота", FIRE, HUNT)
    board.quirks.clock_shift = 300
    service.turn()
    board.move_topic(moved, topic.section)
    service.turn()
    assert service.log == []
    assert flags(service) == ["history"]


def test_a_topic_moved_out_is_left_alone(board, service, topic, office):
    answered = board.post(topic, FIRE, HUNT)
    service.turn()
    board.move_topic(topic, office)
    board.delete(answered)
    board.post(topic, SAND, HUNT)
    for _ in range(3):
        service.recheck()
    assert len(service.log) == 1
    assert flags(service) == ["deleted"]


def test_the_last_post_seen_is_deleted(board, service, topic):
    service.say(topic, FIRE, "Мяу.")
    board.delete(topic.shown[-1])
    service.turn()
    post = board.post(topic, SAND, HUNT)
    service.turn()
    assert_answered_once(board, service.log, post)


@pytest.mark.parametrize("behind", [1, 150])
def test_a_post_with_an_older_id_appears_late(board, service, topic, behind):
    late = board.post(topic, FIRE, HUNT, held=True)
    for _ in range(behind):
        board.post(topic, SAND, "Мяу.")
    service.turn()
    board.approve(late)
    service.turn()
    assert_answered_once(board, service.log, late)


def test_a_late_post_is_found_though_a_deletion_keeps_the_count(board, service, topic):
    late = board.post(topic, FIRE, HUNT, held=True)
    spam, _ = (board.post(topic, SAND, "Мяу.") for _ in range(2))
    service.turn()
    board.approve(late)
    board.delete(spam)
    service.recheck()
    service.turn()
    assert_answered_once(board, service.log, late)


def test_a_post_made_just_before_our_reply_is_not_skipped(board, service, topic):
    posts = [board.post(topic, FIRE, HUNT)]

    def slip_in(request):
        if request.kind == "reply_form" and len(posts) == 1:
            posts.append(board.post(topic, SAND, HUNT))

    board.on_request = slip_in
    service.turn()
    service.turn()
    assert_answered_once(board, service.log, *posts)


def test_1500_posts_between_two_polls(board, service, topic):
    authors = (FIRE, SAND, GREY) * 500
    posts = [board.post(topic, by, "Мяу." if n % 10 else HUNT) for n, by in enumerate(authors)][
        ::10
    ]
    settle(service)
    assert [entry["post_id"] for entry in service.log] == [post.id for post in posts]
    assert_answered_once(board, service.log, *posts)


def test_a_week_off(board, service, topic, other_topic):
    before = board.post(topic, FIRE, HUNT)
    service.turn()
    board.edit(before, "[охота нюх=5]")
    posts = [before]
    for day in range(1, 7):
        board.quirks.clock_shift = day * DAY
        posts.append(board.add_topic(topic.section, "День", SAND, HUNT).shown[0])
        for _ in range(17):  # in all, more than a page of the list
            board.add_topic(topic.section, "Разговоры", SAND)
        posts.append(board.post(other_topic, GREY, HUNT))
    board.quirks.clock_shift = 7 * DAY
    board.expire_sessions()
    pass_time(service, 7 * DAY)
    service.restart()
    settle(service)
    assert_answered_once(board, service.log, *posts)
    assert flags(service) == ["edited"]


def test_an_order_takes_effect_from_its_place_across_topics(board, serve, topic, other_topic):
    service = serve(forum={"game_masters": [board.accounts[GREY].id]})
    board.post(topic, FIRE, HUNT)
    board.post(other_topic, GREY, "[мастер погода=ливень]")
    board.post(topic, SAND, HUNT)
    board.fail("post.get", "down", after=1)
    assert not service.turn()
    service.turn()
    assert ["ливень" in block for block in blocks(board, topic)] == [False, True]


def test_a_late_post_is_found_though_an_old_post_is_deleted_with_it(board, serve, topic):
    old = board.post(topic, SAND, "Мяу.")
    service = serve()
    late = board.post(topic, FIRE, HUNT, held=True)
    service.say(topic, SAND, "Мяу.")
    board.approve(late)
    board.delete(old)
    service.recheck()
    service.turn()
    assert_answered_once(board, service.log, late)


def test_a_new_topic_that_reaches_the_list_late_is_answered(board, service, topic):
    board.quirks.clock_shift = 100
    new = board.add_topic(topic.section, "Новая", FIRE, HUNT)
    board.hide_topic(new)
    board.quirks.clock_shift = 105
    service.turn()
    board.hide_topic(new, False)
    service.turn()
    assert_answered_once(board, service.log, new.shown[0])


def test_an_old_topic_moved_in_before_anyone_has_posted_is_history(board, serve, topic, office):
    moved = board.add_topic(office, "Старая охота", FIRE, HUNT, at=board.now() - 3600)
    service = serve()
    board.move_topic(moved, topic.section)
    service.turn()
    assert (service.log, flags(service)) == ([], ["history"])


def test_new_topics_are_answered_on_a_board_whose_times_are_hours_behind(board, service, topic):
    new = board.add_topic(topic.section, "Новая", FIRE, HUNT, at=board.now() - 3 * 3600)
    post = board.post(topic, SAND, HUNT, at=board.now() - 3 * 3600)
    service.turn()
    assert_answered_once(board, service.log, new.shown[0], post)


def test_an_old_topic_is_history_up_to_seconds_before_its_move(board, service, topic, office):
    moved = board.add_topic(office, "Старая охота", FIRE, at=board.now() - 3600)
    board.post(moved, FIRE, HUNT)
    board.quirks.clock_shift = 4
    service.turn()
    board.move_topic(moved, topic.section)
    service.turn()
    assert service.log == []
