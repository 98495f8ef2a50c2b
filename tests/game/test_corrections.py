"""Putting right a GM's own slips: in an order's wording, a held roll's values, a sheet's player."""

import time

import pytest

from resolver.check.loader import load_rulebook
from resolver.game import sheets, stores
from resolver.game.cats import account_cat
from resolver.game.orders import Sender, give_written
from resolver.model.messages import Refusal
from resolver.store.posts import DAY
from resolver.tags.orders import read_order
from tests.playing import Table

SURE_HUNT = "[охота нюх=10 охота=10]"


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize(
    ("rules", "typed", "meant"),
    [
        ("classic", "[пауза]", "пауза"),
        ("classic", "мастер пауза", "пауза"),
        ("classic", "Мастер: пауза]", "пауза"),
        ("classic", "[мастер пауза].", "пауза"),
        ("classic", "[защита 1]", "защита 1"),
        ("classic", "[анкета Ольха нюх=1]", "анкета Ольха нюх=1"),
        ("classic", "тема=2 сброс", "сброс тема=2"),
        ("classic", "тема 2 сброс погода", "сброс погода тема=2"),
        ("classic", "отметка=1 проверено", "проверено отметка=1"),
        ("classic", "нюх=3 пересчёт 1 причина=так", "пересчёт 1 нюх=3 причина=так"),
        ("classic-en", "gm pause", "pause"),
        ("classic-en", "[sheet Alder scent=1]", "sheet Alder scent=1"),
        ("classic-en", "topic=2 reset", "clear topic=2"),
        ("classic-en", "topic=2 practice", "practice topic=2"),
        ("classic-en", "topic=2 clear", "topic=2 weather=clear"),
        ("classic-en", "topic 2 clear weather", "topic=2 weather=clear"),
        ("classic-en", "here clear", "here reset"),
        ("classic-en", "season=winter clear", "season=winter weather=clear"),
    ],
)
def test_an_order_is_read_however_it_is_wrapped_or_ordered(rules, typed, meant):
    book = load_rulebook(rules)
    one, other = (vars(read_order(book, text)) | {"text": ""} for text in (typed, meant))
    assert one == other


@pytest.mark.parametrize(
    "typed", ["[охота]", "[охота пауза]", "[пауза][луна]", "[отмена 1 причина=так] [пауза]"]
)
def test_what_is_not_one_order_is_refused(table, typed):
    table.post("Ольха", "[проверка]")
    with pytest.raises(Refusal):
        give_written(table.game, typed, Sender("gm", "desk"))
    assert not table.game.paused and table.log[0]["status"] == "resolved"


def test_a_reason_may_quote_tags():
    order = read_order(load_rulebook("classic"), "отмена 1 причина=было [охота] [травы]")
    assert order.values == {"причина": "было [охота] [травы]"}


def modifiers(line, roll=0):
    return [modifier["name"] for modifier in line["rolls"][roll]["modifiers"]]


def test_an_approval_takes_a_value_away(table):
    table.post("Ольха", "[проверка нюх=2 бонус=4]")
    assert "Исправлено: бонус нет." in table.gm("одобрить 1 бонус=нет")
    assert modifiers(table.log[0]) == ["нюх"]


def test_what_an_approval_took_from_an_attack_is_not_read_again_for_the_defence(table):
    table.gm("анкета Ольха игрок=Ольха сила=2 раны=1")
    table.post("Кремень", "Привет")
    table.post("Ольха", "[проверка]")
    table.edit(table.last, "[проверка] [атака на Кремня]")
    table.gm("одобрить 2 раны=нет")
    table.post("Кремень", "[защита]")
    assert modifiers(table.log[-1]) == ["сила"]


@pytest.mark.parametrize(
    ("bonus", "order"), [(4, "одобрить 1 {}"), (0, "пересчёт 1 {} причина=так")]
)
def test_a_correction_keeps_to_one_skill(table, bonus, order):
    table.post("Ольха", f"[проверка нюх=2 бонус={bonus}]")
    before = table.log
    assert "только один навык" in table.gm(order.format("сила=3"))
    assert table.log == before
    table.gm(order.format("сила=3 нюх=нет бонус=нет"))
    assert modifiers(table.log[-1]) == ["сила"]


def test_a_correction_leaves_something_to_roll_for(table):
    table.post("Ольха", "[травы мох]")
    assert "бросать нечего" in table.gm("пересчёт 1 травы=нет причина=так")


def test_a_pause_says_how_many_wait_and_they_are_rolled_under_later_orders(table):
    table.gm("пауза")
    table.post("Ольха", "[охота] [травы мох]")
    table.gm("погода=метель")
    assert "в очереди: 2" in table.gm("снять паузу")
    assert [line["sides"][0]["values"]["погода"]["value"] for line in table.log] == [["метель"]] * 2


def test_an_order_that_revives_a_sheet_says_so(table):
    table.gm("анкета Ольха нюх=1")
    table.gm("архив Ольха")
    assert "лежит в архиве" in table.gm("анкета Ольха")
    assert "снова в игре" in table.gm("анкета Ольха нюх=2")


def test_players_are_named(table):
    table.post("Рябина", "Привет")
    table.gm("анкета Ольха игрок=3")
    said = table.gm("анкета Ольха игрок=9")
    assert "игрок id 9 (ещё не писал" in said and "Было: игрок Рябина (id 3)" in said


@pytest.fixture
def hurt(table):
    """Рябина (id 3) has no sheet, a catch, a blow and some healing. Returns her damage."""
    table.post("Рябина", SURE_HUNT)
    table.post("Сова", "[атака кто=лиса цель=Рябина сила=10]")
    table.post("Рябина", "[защита]")
    table.gm("лечить Рябина 1")
    table.post("Ива", "Привет")
    return table.log[-1]["damage"] - 1


def record(table, name):
    sheet = sheets.find_sheet(table.game, name)
    tried = sum(each.tries for each in table.store.ledger.records(sheet.cat.id))
    prey = sum(pile.left for pile in stores.piles(table.game, sheet.clan_id))
    return table.game.damage(sheet.cat), tried, prey


@pytest.mark.parametrize("own_sheet_first", [False, True])
def test_a_sheet_gives_the_wrong_player_their_record_back(table, hurt, own_sheet_first):
    table.gm("анкета Ольха игрок=3 племя=Грозовое")
    assert record(table, "Ольха") == (hurt, 2, 1)
    table.gm("пересчёт 1 нюх=9 причина=так")
    orders = ["анкета Ольха игрок=Ива", "анкета Калина игрок=3 племя=Речное"]
    said = "".join(map(table.gm, orders[:: -1 if own_sheet_first else 1]))
    assert "у игрока Рябина (id 3) до этой анкеты" in said
    assert (record(table, "Ольха"), record(table, "Калина")) == ((0, 0, 0), (hurt, 2, 1))
    table.gm("отмена 3 причина=так")
    assert record(table, "Калина") == (0, 1, 1)


def test_rolls_made_as_the_sheet_stay_and_are_named(table, hurt):
    table.gm("анкета Ольха игрок=3 племя=Грозовое нюх=10 охота=10")
    table.post("Рябина", "[охота]")
    assert "остались в ней: №4." in table.gm("анкета Ольха игрок=нет")
    assert record(table, "Ольха") == (0, 1, 1)
    assert table.game.damage(account_cat(3, "")) == hurt


def test_a_character_long_played_is_handed_on_whole(table, hurt):
    table.gm("анкета Ольха игрок=3 племя=Грозовое нюх=10 охота=10")
    for days in (0, 8):
        table.post("Рябина", "[охота]", at=time.time() + days * DAY)
    assert "вся её история остаётся" in table.gm("анкета Ольха игрок=Ива")
    assert record(table, "Ольха") == (hurt, 4, 3)
