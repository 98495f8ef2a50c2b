"""The line in which rolls wait for their rounds, and what may pass them."""

import logging
import re
import threading
import time

import pytest

from resolver.config import PollConfig
from resolver.daemon import mirrors, rounds
from resolver.game.holdings import Holdings
from resolver.model.messages import Refusal
from tests.boards import GM
from tests.daemon.beacon.steps import (
    ATTACK,
    DICE,
    HEALTH,
    HELD,
    come_back,
    go_down,
    order,
    round_of,
    start_with,
)
from tests.daemon.witness import FIRE, GREY, HUNT, SAND, blocks, flags


def test_a_roll_that_breaks_the_referee_leaves_the_line(service, beacon, topic, monkeypatch):
    go_down(beacon)
    service.say(topic, FIRE, HUNT)
    service.say(topic, SAND, DICE)
    monkeypatch.setattr("resolver.engine.cast._check", lambda *_: 1 / 0)
    come_back(service, beacon)
    assert (flags(service), [entry["action"] for entry in service.log]) == (["broken"], ["dice"])


def test_a_silent_beacon_holds_up_no_turn(service, beacon, topic, monkeypatch):
    monkeypatch.setattr(rounds, "PATIENCE", 0.01)
    monkeypatch.setattr(mirrors, "TIMEOUT", 600)
    go_down(beacon, "silent")
    assert service.say(topic, FIRE, DICE) == ""
    assert "Распоряжение выполнено" in service.say(topic, GM, "[мастер погода ливень]")
    assert len(beacon.asked) <= 1  # the first mirror still hasn't answered


def test_orders_and_hints_pass_a_late_roll_and_do_not_change_it(board, service, beacon, topic):
    service.say(topic, GM, f"[мастер анкета Ольха игрок={FIRE} нюх=1]")
    go_down(beacon)
    service.say(topic, FIRE, "[охота]")
    assert "[охота" in service.say(topic, FIRE, "[ахота]")
    assert "Распоряжение выполнено" in service.say(topic, GM, "[мастер погода ливень]")
    order(service, "анкета Ольха нюх=3")
    order(service, "ключ")
    service.say(topic, GM, "[мастер пауза]")
    come_back(service, beacon)
    _, hunt = service.log
    values = hunt["sides"][0]["values"]
    assert (values["нюх"]["value"], "погода" in values, hunt["key"][0]) == (1, False, "1")


@pytest.mark.parametrize(("slip_first", "mended"), [(False, "resolved"), (True, "refused")])
def test_a_mended_tag_is_a_spare_only_if_the_pending_roll_was_asked_for_after_it(
    board, service, beacon, topic, slip_first, mended
):
    go_down(beacon)
    texts = [HUNT, "[ахота]"][:: -1 if slip_first else 1]
    slip = {text: board.post(topic, FIRE, text) for text in texts}["[ахота]"]
    service.turn()
    come_back(service, beacon)
    board.edit(slip, "[охота нюх=1]")
    service.recheck()
    assert [entry["status"] for entry in service.log] == [mended, "resolved"]
    assert ("такая же заявка" in blocks(board)[-1]) == slip_first


def test_rolls_keep_their_order_and_meet_each_other_s_results(board, service, beacon, topic):
    go_down(beacon)
    posts = [
        board.post(topic, who, text)
        for who, text in ((SAND, HUNT), (FIRE, ATTACK), (GREY, "[защита]"), (GREY, "[защита]"))
    ]
    service.turn()
    assert service.log == []
    come_back(service, beacon)
    assert [(entry["post_id"], entry["status"]) for entry in service.log] == [
        (posts[0].id, "resolved"),
        (posts[2].id, "resolved"),
        (posts[3].id, "refused"),
    ]
    assert round_of(service.log[1]) == service.config.beacon.round_after(posts[2].posted)


def test_a_limit_counts_the_rolls_ahead_in_the_line(serve, beacon, topic, tmp_path):
    rules = "extends: classic\nactions:\n  hunt:\n    per_day: 1\n"
    (tmp_path / "rules.yaml").write_text(rules, encoding="utf-8")
    service = serve(beacon=beacon.settings("a"), rules="rules.yaml")
    go_down(beacon)
    for _ in range(2):
        service.say(topic, FIRE, HUNT)
    come_back(service, beacon)
    assert [entry["status"] for entry in service.log] == ["resolved", "refused"]


def test_a_blow_lands_before_the_healing_that_was_ordered_after_it(service, beacon, topic):
    service.say(
        topic, GM, f"[мастер анкета Ольха игрок={GREY}] [мастер анкета Гром игрок={FIRE} сила=10]"
    )
    order(service, "анкета Ольха раны=1")
    go_down(beacon)
    for _ in range(4):
        service.say(topic, FIRE, "[атака Ольха]")
        service.say(topic, GREY, "[защита]")
    order(service, "лечить Ольха")
    come_back(service, beacon)
    fights = [entry for entry in service.log if entry["status"] == "resolved"]
    assert [fight["sides"][1]["values"]["раны"]["value"] for fight in fights] == [1] * 4
    assert any(fight["damage"] for fight in fights)
    assert service.game.damage(service.store.sheets.get(1).cat) == 0


@pytest.mark.parametrize(
    ("healing", "health"),
    [("лечить всех", ""), ("лечить Ольха", HEALTH), ("лечить Ольха 30", HEALTH)],
)
def test_healing_reaches_one_whom_only_a_pending_blow_hurts(
    serve, beacon, topic, tmp_path, healing, health
):
    (tmp_path / "rules.yaml").write_text(f"extends: classic\n{health}", encoding="utf-8")
    service = serve(beacon=beacon.settings("a"), rules="rules.yaml")
    service.say(topic, GREY, "Я здесь.")
    order(service, f"анкета Ольха игрок={GREY} раны=0")
    go_down(beacon)
    service.say(topic, GM, "[атака кто=Гром цель=Ольха сила=10] [защита кто=Ольха]")
    order(service, healing)
    come_back(service, beacon)
    (fight,), cat = service.log, service.store.sheets.get(1).cat
    assert fight["status"] == "resolved" and service.game.damage(cat) == 0
    assert Holdings(service.game, cat, time.time()).kept.get("жизнь", 50) == 50


def test_a_catch_up_keeps_rolls_and_orders_in_the_order_posted(board, service, topic):
    board.post(topic, FIRE, DICE)
    board.post(topic, GM, "[мастер отмена 1 причина=не туда]")
    service.turn()
    assert [entry["status"] for entry in service.log] == ["void"]


@pytest.mark.parametrize(("whose", "change"), [("defence", "edited"), ("attack", "deleted")])
def test_a_post_changed_once_its_round_is_out_is_rolled_as_it_was(
    board, service, beacon, topic, change, whose
):
    attack = board.post(topic, FIRE, ATTACK)
    service.turn()
    go_down(beacon)
    defence = board.post(topic, GREY, "[защита ловкость=1]")
    service.turn()
    post, text = (attack, ATTACK.replace("10", "9")) if whose == "attack" else (defence, "[защита]")
    board.edit(post, text) if change == "edited" else board.delete(post)
    for _ in range(2):
        service.recheck()
    come_back(service, beacon)
    (fight,) = service.log
    assert [side["tag"] for side in fight["sides"]] == [ATTACK, "[защита ловкость=1]"]
    assert [flag["kind"] for flag in fight["flags"]] == [change]


@pytest.mark.parametrize(
    ("tag", "verb", "said"), [(HELD, "одобрить", "approved"), (ATTACK, "защита", "force_pending")]
)
def test_the_gm_decides_before_the_round_is_known_and_can_t_take_it_back(
    board, service, beacon, topic, tag, verb, said, monkeypatch
):
    board.post(topic, GREY, "Я здесь.")
    service.say(topic, FIRE, tag)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + 60)
    given = time.time()
    assert order(service, f"{verb} 1")[0].id == said
    assert flags(service) == []
    for again in (f"{verb} 1", "отмена 1"):
        with pytest.raises(Refusal, match="being_rolled"):
            order(service, again)
    service.turn()
    (entry,) = service.log
    assert round_of(entry) >= service.config.beacon.round_after(given)


def test_an_order_that_an_earlier_roll_overtakes_goes_back_to_the_gm(board, service, beacon, topic):
    board.post(topic, GREY, "Я здесь.")
    service.say(topic, FIRE, ATTACK)
    service.say(topic, SAND, ATTACK)
    go_down(beacon)
    service.say(topic, SAND, f"{HUNT} [атака цель={FIRE} сила=1]")  # in place of her first attack
    order(service, "защита 1")  # which would have met both
    come_back(service, beacon)
    attack = service.log[0]
    assert attack["status"] == "waiting"
    assert "Распоряжение не выполнено" in attack["flags"][0]["text"]


def test_rolls_in_the_line_are_made_when_the_beacon_is_switched_off(service, beacon, topic):
    go_down(beacon)
    service.say(topic, FIRE, DICE)
    start_with(service, None)
    reply = service.say(topic, SAND, DICE)
    assert reply.count("drand —") == 1 and len(service.log) == 2


def test_a_round_is_answered_as_it_comes_and_waits_for_no_poll(board, service, beacon, topic):
    go_down(beacon)
    board.post(topic, FIRE, DICE)
    daemon, polled, answered = service.daemon, threading.Event(), threading.Event()
    daemon.config = daemon.config.model_copy(update={"poll": PollConfig(interval=3600)})
    between = daemon.between_turns
    daemon.between_turns = lambda: (between(), blocks(board) and answered.set())
    with daemon.running(lambda: (daemon.tick(), polled.set())):
        assert polled.wait(30) and not blocks(board)
        beacon.faults.clear()
        assert answered.wait(30)


def test_the_journal_says_that_a_roll_waits_and_then_what_it_came_to(service, topic, caplog):
    caplog.set_level(logging.INFO)
    service.say(topic, FIRE, HUNT)
    assert re.search(r"hunt waits for the beacon\n.*hunt resolved \(roll 1\)", caplog.text)
