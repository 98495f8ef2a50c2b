"""Something changes between a request and its end: the tag, the sheet or the rules."""

import time

import pytest

from resolver.check.loader import load_rulebook
from resolver.daemon.digest import queue_digest
from resolver.game.upkeep import flag_stalled
from resolver.store.posts import DAY
from tests.playing import Table

SPARRING, REAL = "[атака на Кремня тренировка]", "[атака на Кремня]"


@pytest.fixture
def table():
    table = Table()
    for name in ("Ольха", "Кремень"):
        table.post(name, "Привет")
    return table


def bonuses(table):
    rolls = [roll for line in table.log for roll in line["rolls"]]
    return [modifier["value"] for roll in rolls for modifier in roll["modifiers"]]


def test_a_held_roll_edited_during_a_pause_is_not_approved(table):
    table.post("Ольха", "[проверка бонус=+2]")
    post = table.last
    table.gm("пауза")
    table.edit(post, "[проверка бонус=+50]")
    assert "Игрок изменил тег заявки № 1" in table.gm("одобрить 1")
    assert "№ 2 ждёт мастера" in table.gm("продолжить")
    assert "не выполнено" in table.gm("одобрить 1")
    assert bonuses(table) == []


@pytest.mark.parametrize("by_way_of", ["[проверка бонус=999]", "[праверка]", "ничего"])
def test_an_old_number_approves_nothing_new_by_any_way_round(table, by_way_of):
    table.post("Ольха", "[проверка бонус=2]")
    post = table.last
    table.edit(post, by_way_of)
    assert "ждёт мастера" in table.edit(post, "[проверка бонус=50]")
    assert "не выполнено" in table.gm("одобрить 1")
    assert bonuses(table) == []


def test_a_held_tag_edited_back_is_acknowledged_under_its_new_number(table):
    table.post("Ольха", "[проверка бонус=2]")
    table.edit(table.last, "[проверка бонус=3]")
    assert "№ 3 ждёт мастера" in table.edit(table.last, "[проверка бонус=2]")


def test_an_approval_rolls_the_values_that_were_held(table):
    table.gm("анкета Ольха игрок=3 сила=1")
    table.post("Ольха", "[проверка сила бонус=2]")
    table.gm("анкета Ольха сила=9")
    table.gm("одобрить 1")
    assert bonuses(table) == [1, 2]


def test_a_digests_order_does_not_force_an_attack_changed_since(table):
    table.post("Ольха", SPARRING)
    post = table.last
    flag_stalled(table.game, time.time() + 3 * DAY)
    assert "Атака № 2" in table.edit(post, "[атака на Кремня сила=10]")
    assert "не выполнено" in table.gm("защита 1")
    assert bonuses(table) == []


def test_a_digests_order_forces_no_defence_against_a_later_attack(table):
    table.post("Ольха", REAL, at=time.time() - 3 * DAY)
    flag_stalled(table.game, time.time())
    queue_digest(table.game, 9, every=0)
    table.post("Ива", REAL, at=time.time() + 1)
    table.gm("защита 1")
    assert [(line["status"], len(line["rolls"])) for line in table.log] == [
        ("resolved", 2),
        ("waiting", 0),
    ]


def test_an_approved_defence_meets_no_attack_made_since_it_was_held(table):
    table.post("Ольха", REAL)
    table.post("Кремень", "[кубик]")
    table.edit(table.last, "[кубик] [защита]")
    table.post("Ива", REAL)
    assert "Бой · Ольха — Кремень" in table.gm("одобрить 3")


@pytest.mark.parametrize(
    "change", ["actions: {other: {stages: {Проверка: {dice: 5d20}}}}", "keys: {бонус: null}"]
)
def test_a_held_roll_is_approved_under_the_rules_that_it_was_held_by(table, rules, change):
    table.post("Ольха", "[проверка бонус=3]")
    table.game.book = load_rulebook(rules(f"{{extends: classic, {change}}}"))
    table.gm("одобрить 1")
    assert (len(table.log[0]["rolls"][0]["dice"]), bonuses(table)) == (2, [3])


def test_held_rolls_approved_past_the_days_limit_are_flagged(rules):
    table = Table(rules("{extends: classic, actions: {other: {per_day: 1}}}"))
    for _ in range(2):
        table.post("Ольха", "[проверка бонус=2]")
    table.post("Сова", "[мастер одобрить 1] [мастер одобрить 2]")
    assert [[flag["kind"] for flag in line["flags"]] for line in table.log] == [[], ["limit"]]


def test_an_attack_made_in_a_practice_topic_never_comes_to_count(table):
    table.gm("учебная")
    table.post("Ольха", "[атака на Кремня сила=10]")
    table.gm("игровая")
    assert "учебная тема" in table.post("Кремень", "[защита раны=1]")
    assert table.store.ledger.damage(["account:4"]) == 0


def test_a_digests_order_leaves_a_flag_raised_since(table):
    table.post("Ольха", "[проверка бонус=1]")
    post = table.last
    queue_digest(table.game, 9, every=0)
    assert "[мастер проверено 1]" in table.replies()
    table.edit(post, "[проверка]")
    assert "появились новые: Тег изменён после броска." in table.gm("проверено 1")
    assert table.flags == ["edited"]
    table.gm("проверено 1")
    assert table.flags == []


def test_an_acknowledgement_shows_sparring_and_every_change(table):
    assert "Атака № 1 · Ольха · тренировка\n" in table.post("Ольха", SPARRING)
    post = table.last
    for text in (REAL, SPARRING, REAL, SPARRING, REAL):
        reply = table.edit(post, text)
        assert ("· тренировка\n" in reply) == (text == SPARRING)
        assert f"Стало: ({text[1:-1]})." in reply
    table.post("Кремень", "[защита]")
    assert (table.flags, "sparring" in table.log[0]) == ([], False)


def test_with_no_acknowledgements_a_defence_from_before_the_edit_is_flagged(rules):
    table = Table(rules("{extends: classic, fights: {acknowledge: false}}"))
    table.post("Ольха", SPARRING)
    assert table.edit(table.last, REAL) == ""
    table.post("Кремень", "[защита]", at=time.time() - 5)
    assert table.flags == ["crossed"]


STRIKE = """
    extends: classic
    actions:
      attack: null
      strike: {kind: attack, title: Удар, words: [удар], keys: [цель], stages: {Удар: {}}}
"""
NO_FIGHTS = "{extends: classic, actions: {attack: null, defence: null}}"


def test_a_defence_against_an_attack_that_the_rules_lost_is_refused_alone(table, rules):
    table.post("Ольха", REAL)
    table.game.book = load_rulebook(rules(STRIKE))
    reply = table.post("Кремень", "[защита] [кубик 1к6]")
    assert "Атака № 1 сделана по прежним правилам" in reply and "1d6: " in reply
    assert "больше нет" in table.gm("защита 1")
    table.post("Ольха", "[удар цель=Кремень]")
    assert "Бой · Ольха — Кремень" in table.post("Кремень", "[защита]")


@pytest.mark.parametrize("new", [STRIKE, NO_FIGHTS, "{extends: classic, keys: {сила: null}}"])
def test_no_open_request_breaks_when_the_rules_change_under_it(table, rules, new):
    table.post("Ольха", "[атака на Кремня сила=2] [защита от=лиса] [проверка сила=1 бонус=3]")
    table.edit(
        table.last, "[атака на Кремня сила=2] [защита от=лиса] [проверка сила=1 бонус=3] [удар]"
    )
    table.gm("пауза")
    table.post("Кремень", "[атака на Ольху сила=1]")
    table.game.book = load_rulebook(rules(new))
    table.gm("продолжить")
    for number in range(1, 6):
        for order in ("одобрить {}", "защита {}", "пересчёт {} раны=1 кто=Ольха причина=так"):
            assert "Распоряжение" in table.gm(order.format(number))
        assert "Распоряжение" in table.gm(f"отмена {number} причина=так")
    assert all(line["status"] in ("void", "refused", "resolved", "waiting") for line in table.log)
    assert "Удачные броски" in table.gm("сводка")
