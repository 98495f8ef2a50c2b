"""A recompute, a restore and `verify` meet the faces that were rolled."""

import re

import pytest

from resolver.game.verify import check
from resolver.model.beacon import Round
from resolver.practice.beacon import Beacon
from resolver.store.rounds import KeptRound
from tests.boards import GM
from tests.daemon.beacon.steps import (
    ATTACK,
    DICE,
    HELD,
    faces,
    go_down,
    start_with,
    time_runs_out,
    verify,
)
from tests.daemon.witness import FIRE, GREY, SAND, back_up, blocks, put_back, settle


@pytest.mark.parametrize("missed", [False, True])
def test_a_recompute_meets_the_same_faces(board, service, beacon, topic, missed):
    if missed:
        go_down(beacon)
    service.say(topic, FIRE, "[проверка бонус=1]")
    time_runs_out(service)
    beacon.faults.clear()
    service.say(topic, GM, "[мастер пересчёт 1 бонус=0 причина=так]")
    old, new = service.log
    assert (faces(new), new["beacon"]) == (faces(old), old["beacon"])
    marks = re.findall(r"drand(?:\[/url\])? (—|\d+/\w+)", "".join(blocks(board)))
    assert len(marks) == 2 and marks[0] == marks[1]


@pytest.mark.parametrize("then", ["up", "down", "off"])
def test_a_restore_meets_the_faces_that_the_forum_shows(board, service, beacon, topic, then):
    settings = beacon.settings("a", "b")
    go_down(beacon)
    service.say(topic, FIRE, DICE)
    back_up(service)  # with that roll in the line
    time_runs_out(service)
    beacon.faults.clear()
    for who, text in ((FIRE, ATTACK), (GREY, f"[защита] {DICE}"), (SAND, HELD)):
        service.say(topic, who, text)
    service.say(topic, GM, f"[мастер одобрить {service.log[-1]['id']}]")
    before, said = service.log, blocks(board)
    assert [bool(entry["beacon"]) for entry in before] == [False, True, True, True]

    put_back(service)
    if then == "down":
        go_down(beacon)
    start_with(service, None if then == "off" else settings)
    settle(service)
    assert [(e["id"], faces(e)) for e in service.log] == [(e["id"], faces(e)) for e in before]
    assert blocks(board) == said
    if then != "up":
        assert "known only from its reply" in check(service.store, before[-1]["id"])[1][0]
    beacon.faults.clear()
    start_with(service, settings)
    service.turn()
    service.daemon.linger(30)
    service.turn()
    assert [entry["beacon"] for entry in service.log] == [entry["beacon"] for entry in before]


def test_verify_checks_each_round_with_no_network(service, beacon, topic):
    service.say(topic, FIRE, DICE)
    beacon.asked.clear()
    assert "Rolls checked: 1. Not matching: 0." in verify(service).output
    store, mark = service.store, service.store.log.get(1).beacon
    kept, number = store.rounds.get(mark), Round.of(mark).number
    other = Beacon()
    for wrong, said in (
        (KeptRound(mark, beacon.signature(number + 1), kept.public_key), "forged signature"),
        (KeptRound(mark, other.signature(number), other.public_key), "of another chain"),
    ):
        store.rounds.save(wrong)
        result = verify(service)
        assert result.exit_code == 1 and said in result.output
    store.rounds.save(KeptRound(f"{number}/{'0' * 16}", kept.signature, kept.public_key))
    store.db.run("UPDATE entries SET beacon = ?", f"{number}/{'0' * 16}")
    assert "the roll was made with 0000" in verify(service).output
    assert beacon.asked == []
