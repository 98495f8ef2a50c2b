"""Whose cat it is, whose words they are, and whose roll has gone."""

import pytest

from tests.boards import GM
from tests.daemon.witness import FIRE, HUNT, SAND, blocks, flags, pass_time

SHEET = "[мастер анкета Ольха игрок=Лесная Кошка нюх=7]"


@pytest.fixture
def service(serve, staff):
    return serve(forum={"staff_topic": staff.id}, poll={"digest": 1})


def test_a_sheet_bound_by_name_is_flagged_for_the_gm(board, service, topic, staff):
    service.say(topic, GM, SHEET)
    account = board.add_account("Лесная Кошка")
    assert "нюх +7" in service.say(topic, account, "[охота]")
    assert flags(service) == ["bound"]
    assert f"(id {account.id}), потому что совпало имя" in blocks(board, staff)[0]


def test_an_account_renamed_to_match_gets_the_sheet_only_from_the_gm(board, service, topic, staff):
    service.say(topic, FIRE, "Мяу.")
    service.say(topic, GM, SHEET)
    account = board.accounts[FIRE]
    account.name = "Лесная Кошка"
    assert "нюх +7" not in service.say(topic, account, "[охота]")
    order = f"[мастер анкета №1 игрок={account.id}]"
    assert flags(service) == ["renamed"] and order in blocks(board, staff)[0]
    service.say(topic, GM, order)
    assert "нюх +7" in service.say(topic, account, "[охота]")
    assert flags(service) == []


@pytest.mark.parametrize("order", ["deleted first", "rolled again first"])
def test_a_roll_made_again_once_its_topic_is_deleted_is_flagged(board, service, topic, order):
    own = board.add_topic(topic.section, "Охота", FIRE, HUNT)
    service.say(own, SAND, HUNT)
    if order == "deleted first":
        board.delete_topic(own)
        service.recheck()
    board.add_topic(topic.section, "Снова охота", FIRE, HUNT)
    service.say(topic, SAND, HUNT)
    board.delete_topic(own)
    for _ in range(2):
        service.recheck()
    flagged = [(e["user_id"], e["flags"][0]["kind"]) for e in service.log if e["flags"]]
    assert flagged == [(board.accounts[FIRE].id, "repost")] * 2 and len(flags(service)) == 2


def test_a_topic_that_goes_with_no_second_try_blames_nobody(board, service, topic):
    own = board.add_topic(topic.section, "Охота", FIRE, HUNT)
    service.turn()
    board.delete_topic(own)
    service.say(topic, FIRE, "[кубик]")
    pass_time(service, 601)
    service.turn()
    assert flags(service) == []
