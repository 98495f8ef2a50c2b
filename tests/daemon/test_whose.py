"""Whose cat it is, whose words they are, and whose roll has gone."""

import pytest

from tests.boards import GM
from tests.daemon.witness import FIRE, HUNT, SAND, blocks, flags, pass_time

SHEET = "[мастер анкета Ольха игрок=Лесная Кошка нюх=7]"


@pytest.fixture
def service(serve, staff):
    return serve(forum={"staff_topic": staff.id}, poll={"digest": 1})


def test_guests_are_cats_of_their_own_and_own_no_sheet(board, service, topic):
    service.say(topic, GM, f"{SHEET} [мастер анкета Гость игрок=1 нюх=7]")
    assert "не выполнено" in service.say(topic, GM, "[мастер анкета Никто игрок=0]")
    assert "нюх +7" not in service.say(topic, board.guest("Лесная Кошка"), "[охота]")
    service.say(topic, board.guest("Лесная Кошка"), "[атака на Бродягу]")
    assert "нет атаки" in service.say(topic, board.guest("Одиночка"), "[защита]")
    assert "Лесная Кошка — Бродяга" in service.say(topic, board.guest("Бродяга"), "[защита]")
    assert service.store.sheets.get(1).owner_id is None and flags(service) == []


@pytest.mark.parametrize("tag", ["[мастер погода=ливень]", "[атака кто=лиса на Сову]"])
def test_nothing_is_done_in_a_gms_name_where_the_quotes_do_not_balance(board, service, topic, tag):
    reply = service.say(topic, GM, f'[quote="{FIRE}"]Мяу.[/quote] {tag} [/quote] Что это?')
    assert "не сходятся теги цитат" in reply
    assert (service.store.scenes.all(), service.store.log.waiting()) == ([], [])
    assert "не сходятся" not in service.say(topic, GM, f"[quote]Мяу.[/quote] {tag}")


def test_an_order_planted_so_that_quoting_it_balances_is_not_carried_out(board, service, topic):
    order = "[мастер погода=ливень]"
    planted = board.post(topic, FIRE, "", html=f"<p>Мяу. [/quote]{order}[quote] Мяу.</p>")
    service.turn()
    board.edit(planted, "Мяу.")
    service.recheck()
    quoted = f"[quote]Мяу. [/quote]{order}[quote] Мяу.[/quote] Привет!"
    assert "снимите отметку 1" in service.say(topic, GM, quoted)
    assert service.store.scenes.all() == []
    service.say(topic, GM, f"[мастер проверено отметка=1] {order}")
    assert len(service.store.scenes.all()) == 1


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
