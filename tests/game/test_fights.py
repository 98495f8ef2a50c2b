import time

import pytest

from resolver.game import upkeep
from tests.playing import Table


@pytest.fixture
def table():
    table = Table()
    for name in ("Ольха", "Кремень", "Рябина"):
        table.post(name, "Привет")
    return table


def fighters(line):
    return [side["cat"] for side in line["sides"]]


def test_an_attack_waits_for_its_defence_and_then_gives_way_to_the_fight(table):
    assert "Цель — Кремень" in table.post("Ольха", "[атака на Кремня сила=2]")
    assert [line["status"] for line in table.log] == ["waiting"]
    table.post("Кремень", "[защита]")
    (fight,) = table.log
    assert (fight["status"], fight["post_id"]) == ("resolved", table.last.id)
    assert fighters(fight) == ["Ольха", "Кремень"]


def test_a_defence_answers_only_its_own_topic_and_its_own_attackers(table):
    table.post("Ольха", "[атака на Кремня]")
    table.post("Кремень", "[атака на Рябину]")
    assert "нет атаки" in table.post("Кремень", "[защита]", topic=2)
    table.post("Рябина", "[защита]")
    table.post("Кремень", "[защита]")
    fought = [fighters(line) for line in table.log if line["status"] == "resolved"]
    assert fought == [["Кремень", "Рябина"], ["Ольха", "Кремень"]]


def test_the_defence_is_settled_before_the_counter_attack(table):
    table.post("Ольха", "[атака на Кремня]")
    reply = table.post("Кремень", "[атака на Ольху] [защита]")
    assert reply.index("Бросок № 2") < reply.index("Атака № 3")


def test_an_unknown_target_waits_and_is_met_when_it_comes(table):
    assert "никому не известно" in table.post("Ольха", "[атака на Серую Звезду]")
    table.post("Серая Звезда", "[защита]")
    assert fighters(table.log[0]) == ["Ольха", "Серая Звезда"]


def test_a_misspelt_target_is_offered_and_can_be_mended(table):
    assert "Может быть, «Кремень»?" in table.post("Ольха", "[атака цель=Кремнь]")
    assert "Цель — Кремень" in table.edit(table.last, "[атака цель=Кремень]")
    assert (len(table.log), table.flags) == (1, [])


@pytest.mark.parametrize("target", ["Кремнезвёзда", "Кремнегрива", "Кремня"])
def test_a_target_is_found_by_sheet_former_name_or_account(table, target):
    table.gm("анкета Кремнегрив игрок=Кремень ловкость=3")
    table.gm("анкета Кремнегрив имя=Кремнезвёзд")
    assert "Цель — Кремнезвёзд" in table.post("Ольха", f"[атака на {target}]")


def test_an_attack_survives_its_target_getting_a_sheet(table):
    table.post("Ольха", "[атака на Кремня]")
    table.gm("анкета Гранит игрок=Кремень ловкость=3")
    assert "ловкость +3" in table.post("Кремень", "[защита]")


def test_a_name_that_fits_two_cats_gets_a_hint_that_works(table):
    table.gm("анкета Лис игрок=Кремень")
    table.gm("анкета Лиса игрок=Рябина")
    assert "№1 (Лис); №2 (Лиса)" in table.post("Ольха", "[атака на Лису]")
    assert "Цель — Лиса." in table.edit(table.last, "[атака на №2]")


@pytest.mark.parametrize(
    "tag", ["[защита кто=Кремень]", "[атака кто=Кремень на Ольху]", "[атака кто=лиса на Ольху]"]
)
def test_only_a_gm_acts_for_another_cat(table, tag):
    table.post("Ольха", "[атака на Кремня]")
    assert "не ваш персонаж" in table.post("Рябина", tag)
    table.post("Сова", tag)
    assert table.log[-1]["status"] != "refused"


def test_an_account_named_after_a_cat_can_not_defend_for_it(table):
    table.gm("анкета Гранит игрок=Кремень")
    table.post("Ольха", "[атака на Гранита]")
    assert "нет атаки" in table.post("Гранит", "[защита]")


def test_an_owner_of_several_sheets_picks_one(table):
    table.gm("анкета Ольха игрок=Ольха нюх=1")
    table.gm("анкета Ветерок игрок=Ольха нюх=4")
    assert "[охота кто=Ольха]" in table.post("Ольха", "[охота]")
    assert "нюх +4" in table.post("Ольха", "[охота кто=Ветерок]")
    assert "Цель — Ольха" in table.post("Кремень", "[атака на Ольху]")


def test_a_deleted_attack_is_withdrawn(table):
    table.post("Ольха", "[атака на Кремня]")
    table.delete(table.last)
    assert "нет атаки" in table.post("Кремень", "[защита]")
    assert table.log[0]["status"] == "void"


def test_a_stale_attack_is_flagged_once_and_hurts_nobody(table):
    table.post("Ольха", "[атака на Кремня]")
    upkeep.flag_stalled(table.game, time.time() + 47 * 3600)
    assert table.flags == []
    for _ in range(2):
        upkeep.flag_stalled(table.game, time.time() + 49 * 3600)
    assert (table.flags, table.log[0]["status"]) == (["stale"], "waiting")


def test_the_gm_forces_a_defence_from_the_sheet_against_the_whole_group(table):
    table.gm("анкета Кремень игрок=Кремень ловкость=4")
    table.post("Ольха", "[атака на Кремня]")
    table.post("Рябина", "[атака на Кремня]")
    upkeep.flag_stalled(table.game, time.time() + 49 * 3600)
    reply = table.gm("защита 1")
    assert "ловкость +4" in reply
    assert ([fighters(line) for line in table.log], table.flags) == (
        [["Ольха", "Рябина", "Кремень"]],
        [],
    )


def test_the_gm_cancels_an_attack(table):
    table.post("Ольха", "[атака на Кремня]")
    assert "Атака № 1 отменена" in table.gm("отмена 1")
    assert "нет атаки" in table.post("Кремень", "[защита]")


def test_the_acknowledgement_can_be_turned_off(tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text("extends: classic\nfights: {acknowledge: false}", encoding="utf-8")
    table = Table(str(rules))
    assert table.post("Ольха", "[атака]") == ""
    assert "Бой · Ольха — Кремень" in table.post("Кремень", "[защита]")


def test_a_gm_posts_a_whole_exchange(table):
    table.post("Сова", "[атака кто: Серая Звезда цель: Серая Тень] [защита кто: Серая Тень]")
    assert [fighters(line) for line in table.log] == [["Серая Звезда", "Серая Тень"]]


def test_awaited_allies_are_named_as_they_are_called(table):
    assert "союзников: Кремень." in table.post("Ольха", "[атака на лису вместе с Кремнем]")
