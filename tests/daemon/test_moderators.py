"""A request follows its post, wherever a moderator puts it."""

import pytest

from resolver.store.posts import DAY
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    SAND,
    assert_answered_once,
    assert_nothing_doubled,
    blocks,
    flags,
    pass_time,
    settle,
)

ATTACK = f"[атака цель={GREY}]"


def turns(service):
    for _ in range(3):
        service.recheck()


@pytest.mark.parametrize("at_once", [True, False])
@pytest.mark.parametrize("how", ["moved", "split", "merged"])
def test_a_defence_finds_its_attack_in_its_new_place(
    board, serve, topic, other_topic, how, at_once
):
    second = board.add_section("Горы")
    board.post(topic, SAND, HUNT)  # history, and so never to be rolled
    service = serve(forum={"sections": [1, second.id]})
    attack = board.post(topic, FIRE, ATTACK)
    service.turn()
    service.say(other_topic, SAND, "Мяу.")
    if how == "moved":
        board.move_topic(place := topic, second)
    elif how == "split":
        board.move_posts([attack], place := board.add_topic(second, "Драка", FIRE))
    else:
        board.move_posts(board.posts(topic), place := other_topic)
    if not at_once:
        turns(service)
    assert f"Бой · {FIRE} — {GREY}" in service.say(place, GREY, "[защита]")
    turns(service)
    assert [(entry["status"], entry["topic_id"]) for entry in service.log] == [
        ("resolved", place.id)
    ]
    assert flags(service) == (["history"] if how == "merged" else [])
    assert_nothing_doubled(board)


def test_a_post_split_off_to_where_nobody_watches_is_not_taken_for_deleted(
    board, service, topic, staff
):
    post = board.post(topic, FIRE, HUNT)
    service.turn()
    board.move_posts([post], staff)
    turns(service)
    assert (service.log[0]["topic_id"], flags(service)) == (staff.id, [])


def test_an_unsent_answer_follows_its_post(board, service, topic, other_topic):
    post = board.post(topic, FIRE, HUNT)
    service.daemon.turn(deliver=False)
    board.move_posts(board.posts(topic), other_topic)
    settle(service)
    assert_answered_once(board, service.log, post)
    assert len(blocks(board, other_topic)) == 1


@pytest.mark.parametrize("own", ["Мяу.", HUNT, "[кубик 1к20]"])
@pytest.mark.parametrize("into", ["the earlier", "the later", "one from days ago"])
def test_a_post_glued_into_another_is_not_rolled_again(board, service, topic, own, into):
    first = board.post(topic, FIRE, own)
    service.turn()
    if into == "one from days ago":
        pass_time(service, 3 * DAY)
    second = board.post(topic, FIRE, f"{HUNT} {ATTACK}")
    service.turn()
    said, told = len(blocks(board)), flags(service)
    kept, gone = (second, first) if into == "the later" else (first, second)
    board.edit(kept, f"{first.text}\n{second.text}")
    board.delete(gone)
    for _ in range(3):
        service.turn()
    assert (len(blocks(board)), flags(service)) == (said, told)
    assert f"Бой · {FIRE} — {GREY}" in service.say(topic, GREY, "[защита]")
    service.say(topic, FIRE, HUNT)
    turns(service)
    assert flags(service) == told
    assert all(f"#p{kept.id}" in e["post_url"] for e in service.log if e["post_id"] == gone.id)


def test_a_glued_tag_is_still_watched(board, service, topic):
    first, second = board.post(topic, FIRE, "Мяу."), board.post(topic, FIRE, HUNT)
    service.turn()
    board.edit(first, f"Мяу. {HUNT}")
    board.delete(second)
    turns(service)
    board.edit(first, "Мяу. [охота нюх=9]")
    turns(service)
    assert (len(service.log), flags(service)) == (1, ["edited"])


def test_a_tag_copied_from_a_post_that_still_stands_is_a_new_request(board, service, topic):
    first, _ = board.post(topic, FIRE, "Мяу."), board.post(topic, FIRE, HUNT)
    service.turn()
    board.edit(first, f"Мяу. {HUNT}")
    turns(service)
    pass_time(service, 301)
    service.turn()
    assert (len(service.log), flags(service)) == (2, ["afterthought"])


@pytest.mark.parametrize("first_seen", ["the edit", "the deletion"])
def test_the_two_steps_of_gluing_may_be_seen_apart(board, service, topic, first_seen):
    first, second = board.post(topic, FIRE, "Мяу."), board.post(topic, FIRE, HUNT)
    service.turn()
    steps = [lambda: board.edit(first, f"Мяу. {HUNT}"), lambda: board.delete(second)]
    for step in steps if first_seen == "the edit" else reversed(steps):
        step()
        turns(service)
    pass_time(service, 301)
    service.turn()
    assert (len(service.log), len(blocks(board)), flags(service)) == (1, 1, [])


def test_merged_topics_give_a_cat_one_attack(board, service, topic, other_topic):
    for place in (topic, other_topic):
        service.say(place, FIRE, ATTACK)
    board.move_posts(board.posts(topic), other_topic)
    assert f"Бой · {FIRE} — {GREY}" in service.say(other_topic, GREY, "[защита]")
    assert [entry["status"] for entry in service.log] == ["void", "resolved"]
