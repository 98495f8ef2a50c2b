"""No edit or deletion rolls again, and those that touch a roll are flagged."""

import pytest

from resolver.store.posts import DAY
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    assert_answered_once,
    blocks,
    flags,
    pass_time,
    rolls,
)


@pytest.fixture
def rolled(board, service, topic):
    post = board.post(topic, FIRE, f"Крадётся. {HUNT}")
    service.turn()
    return post


def edit(service, post, text):
    service.board.edit(post, text, silent=True)
    service.recheck()
    service.recheck()


def delete(service, post):
    service.board.delete(post)
    service.turn()
    service.turn()


def flagged(entry):
    return [(flag["kind"], flag["before"], flag["after"]) for flag in entry["flags"]]


def test_a_changed_value_is_flagged_with_both_texts(board, service, rolled):
    (before,) = service.log
    edit(service, rolled, "Крадётся. [охота нюх=5]")
    (entry,) = service.log
    assert entry["rolls"] == before["rolls"]
    assert flagged(entry) == [("edited", HUNT, "[охота нюх=5]")]
    assert len(blocks(board)) == 1


def test_reordered_tags_keep_their_dice_and_are_flagged(board, service, topic):
    post = board.post(topic, FIRE, "[кубик 1к20] [кубик 2к6]")
    service.turn()
    before = [entry["rolls"] for entry in service.log]
    edit(service, post, "[кубик 2к6] [кубик 1к20]")
    assert [entry["rolls"] for entry in service.log] == before
    for entry in service.log:
        assert flagged(entry) == [
            ("reordered", "[кубик 1к20]\n[кубик 2к6]", "[кубик 2к6]\n[кубик 1к20]")
        ]
    assert len(blocks(board)) == 2


@pytest.mark.parametrize(
    "text",
    [
        f"Совсем другой пост. {HUNT} И ещё абзац.",
        "[i]Крадётся.[/i] [b][охота [color=red]нюх[/color]=2][/b]",
        "[ Охота  нюх = 2 ]",
        f"[spoiler]{HUNT}[/spoiler]",
    ],
)
def test_prose_and_formatting_raise_no_flag(board, service, rolled, text):
    edit(service, rolled, text)
    assert flags(service) == []
    assert len(blocks(board)) == 1


def test_a_deleted_post_is_flagged(board, service, rolled):
    delete(service, rolled)
    (entry,) = service.log
    assert entry["status"] == "resolved"
    assert flagged(entry) == [("deleted", HUNT, "")]


def test_a_tag_taken_out_and_put_back_is_not_rolled_again(board, service, rolled):
    edit(service, rolled, "Крадётся.")
    edit(service, rolled, "Крадётся. [охота нюх=3]")
    assert flags(service) == ["removed", "edited"]
    assert_answered_once(board, service.log, rolled)


@pytest.mark.parametrize("order", ["deleted first", "within a poll", "reposted first"])
def test_a_repost_is_rolled_and_flagged_beside_the_first(board, service, topic, rolled, order):
    if order == "deleted first":
        delete(service, rolled)
    again = board.post(topic, FIRE, HUNT)
    if order == "reposted first":
        service.turn()
    delete(service, rolled)
    assert_answered_once(board, service.log, rolled, again)
    first, second = ([flag["kind"] for flag in entry["flags"]] for entry in service.log)
    assert (first, second) == (["deleted", "repost"], ["repost"])


@pytest.mark.parametrize("first", ["[ахота нюх=2]", "[охота нюх=2", "[охота нюх=много]", "Мяу."])
def test_a_mended_or_forgotten_tag_is_rolled_once(board, service, topic, first):
    post = board.post(topic, FIRE, first)
    service.turn()
    edit(service, post, HUNT)
    edit(service, post, f"Наконец-то. {HUNT}")
    assert len(service.log) == 1
    assert_answered_once(board, service.log, post)
    assert flags(service) == []


@pytest.mark.parametrize("text", [f"{HUNT} [охота нюх=3]", f"[охота нюх=3] {HUNT}", "[кубик 1к6]"])
def test_a_tag_added_once_dice_are_known_is_held(board, service, rolled, text):
    edit(service, rolled, text)
    assert [entry["status"] for entry in service.log] == ["resolved", "held"]
    assert len(rolls(board, rolled)) == 1


def test_a_post_answered_days_late_is_still_watched_for_edits(board, service, topic):
    post = board.post(topic, FIRE, HUNT, at=board.now() - 3 * DAY)
    service.turn()
    edit(service, post, "[охота нюх=5]")
    assert flags(service) == ["edited"]


def test_old_posts_are_read_again_only_while_their_request_is_open(board, service, topic, rolled):
    refused = board.post(topic, GREY, "[ахота]")
    service.turn()
    pass_time(service, 2 * DAY)
    board.edit(rolled, "[охота нюх=5]")
    edit(service, refused, HUNT)
    assert_answered_once(board, service.log, rolled, refused)
    assert flags(service) == []


@pytest.mark.parametrize("outage", ["down", "html", "expire", "hidden topic", "one missed read"])
def test_an_outage_is_no_deletion(board, service, topic, rolled, outage):
    if outage == "one missed read":
        rolled.held = True
        service.recheck()
    else:
        topic.hidden = outage == "hidden topic"
        if not topic.hidden:
            board.fail("post.get", outage, times=None)
        for _ in range(3):
            service.recheck()
    rolled.held = topic.hidden = False
    board.heal()
    service.recheck()
    assert flags(service) == []


def test_what_a_guest_is_not_shown_is_no_edit(board, service, topic):
    topic.section.members_only = False
    service.say(topic, FIRE, f"[hide]{HUNT}[/hide]")
    assert len(service.log) == 1
    board.fail("post.get", "expire")
    service.recheck()
    assert not board.faults
    assert flags(service) == []


def test_a_defence_does_not_meet_an_attack_deleted_just_before_it(board, service, topic):
    attack = board.post(topic, FIRE, f"[атака цель={GREY}]")
    service.turn()
    board.post(topic, GREY, "[защита]")
    delete(service, attack)
    assert [entry["status"] for entry in service.log] == ["void", "refused"]


@pytest.mark.parametrize("defence", ["before the edit is told", "after", "before it is seen"])
def test_a_defence_that_crossed_an_edited_attack_is_flagged(board, service, topic, defence):
    sparring, real = f"[атака цель={GREY} тренировка]", f"[атака цель={GREY}]"
    attack = board.post(topic, FIRE, sparring)
    service.turn()
    if defence == "before it is seen":
        service.say(topic, GREY, "[защита]")
    board.edit(attack, real)
    if defence == "after":
        service.recheck()
    if defence != "before it is seen":
        board.post(topic, GREY, "[защита]")
    service.recheck()
    (fight,) = service.log
    kind = {"after": None, "before it is seen": "edited"}.get(defence, "crossed")
    assert flagged(fight) == ([(kind, sparring, real)] if kind else [])
    assert fight.get("sparring", False) == (defence == "before it is seen")


@pytest.mark.parametrize("edits", [["{} [атака цель=Крутобок]"], ["Мяу.", "[удар по Крутобоку]"]])
def test_a_real_attack_slipped_in_by_a_new_tag_is_flagged_too(board, service, topic, edits):
    sparring = f"[атака цель={GREY} тренировка]"
    attack = board.post(topic, FIRE, sparring)
    for text in edits:
        service.recheck()
        board.edit(attack, text.format(sparring))
    board.post(topic, GREY, "[защита]")
    service.recheck()
    assert flags(service) == ["crossed"]


def test_a_tag_added_to_an_old_post_is_of_the_day_it_was_added(board, serve, topic, rules):
    service = serve(rules=rules("{extends: classic, actions: {hunt: {per_day: 1}}}"))
    old = board.post(topic, FIRE, "[кубек]", at=board.now() - 2 * DAY)
    service.say(topic, FIRE, HUNT)
    edit(service, old, HUNT)
    assert "за день можно только 1 раз" in blocks(board)[-1]
