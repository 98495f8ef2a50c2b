import time

import pytest

from resolver.game import sheets
from resolver.game.verbs import Verbs
from resolver.store.posts import DAY
from tests.playing import Table

SURE_HUNT = "нюх=10 охота=10"
SURE_BLOW = "[атака кто=лиса цель=Ольха сила=10]"  # at least 17 against at most 12


@pytest.fixture
def table():
    table = Table()
    table.post("Ольха", "Привет")
    table.gm(f"анкета Ольха игрок=3 племя=Грозовое возраст=30 целительство=10 {SURE_HUNT}")
    return table


def sheet(table, name="Ольха"):
    return sheets.fields(table.game, sheets.find_sheet(table.game, name))


def hit(table):
    table.post("Сова", SURE_BLOW)
    table.post("Ольха", "[защита]")
    return table.log[-1]


def test_every_order_has_its_work_and_its_example_is_understood(table):
    for name, verb in table.game.book.orders.items():
        assert hasattr(Verbs, f"do_{name}")
        table.post("Сова", verb.example)
        assert list(table.store.audit.stream())[-1].verb == name


def test_anyone_else_is_refused_flagged_and_audited(table):
    assert "только от мастеров" in table.post("Ольха", "[мастер анкета Ольха сила=10]")
    assert (sheet(table)["сила"], table.flags, table.log) == ("", ["not_gm"], [])
    act = list(table.store.audit.stream())[-1]
    assert (act.who, act.accepted) == ("Ольха", False)


@pytest.mark.parametrize(
    ("order", "says"),
    [
        ("анкета Ольха сила=5 погода=дождь", "в анкете не хранится"),
        ("анкета Ольха сила=5 нюх=11", "от 0 до 10"),
        ("сезон=зима нюх=3", "не относится"),
        ("анкета", "не хватает"),
        ("анкета Незнакомка", "Анкеты «Незнакомка» нет"),
        ("отмена 99 причина=так", "№ 99 в журнале нет"),
        ("отменна 1", "«отмена»"),
        ("лечить Незнакомку", "никому не известно"),
        ("погода=ясно тема=77", "Темы с номером 77 нет"),
        ("луна 5", "не относится"),
    ],
)
def test_a_faulty_order_changes_nothing_and_says_why(table, order, says):
    before = sheet(table)
    assert says in table.gm(order)
    assert (sheet(table), table.store.scenes.all()) == (before, [])


def test_weather_lapses_after_a_week_and_the_season_stays(table):
    table.gm("сезон=лето погода=гроза температура=45", at=time.time() - 8 * DAY)
    assert "лето, гроза, +45°" in table.post("Ольха", "[охота]", at=time.time() - 2 * DAY)
    assert "· лето\n" in table.post("Ольха", "[охота]")


@pytest.mark.parametrize("clearing", ["здесь сброс", "здесь сброс погоды", "здесь погода=нет"])
def test_a_topic_has_its_own_weather_until_it_is_cleared(table, clearing):
    table.gm("погода=метель")
    table.gm("здесь погода=ясно", topic=2)
    assert "ясно +1" in table.post("Ольха", "[охота]", topic=2)
    assert "метель −1" in table.post("Ольха", "[охота]")
    table.gm(clearing, topic=2)
    assert "метель −1" in table.post("Ольха", "[охота]", topic=2)


def test_a_claim_above_the_sheet_is_overruled_and_flagged(table):
    assert "По анкете ловкость — 0 (в теге 9)" in table.post("Ольха", "[охота ловкость=9]")
    assert table.log[0]["sides"][0]["values"]["ловкость"] == {
        "value": 0,
        "source": "sheet",
        "claimed": 9,
    }
    table.gm("проверено 1")
    assert table.log[0]["flags"] == []


def test_a_sheet_made_out_to_a_name_binds_at_that_accounts_first_post(table):
    assert "пока не писал" in table.gm("анкета Гранит игрок=Серый Волк нюх=7")
    assert "Гранит" in table.post("Серый Волк", "[охота]")


def test_a_first_sheet_takes_over_the_accounts_record(table):
    table.post("Кремень", "Привет")
    table.post("Сова", SURE_BLOW.replace("Ольха", "Кремень"))
    table.post("Кремень", "[защита]")
    table.gm("анкета Гранит игрок=Кремень")
    assert sheet(table, "Гранит")["урон"] == str(table.log[0]["damage"])


def test_a_moon_ages_those_with_an_age_and_not_the_archive(table):
    table.gm("анкета Гранит нюх=1")
    table.gm("анкета Предок возраст=90")
    table.gm("архив Предок")
    table.gm("луна")
    assert [sheet(table, name)["возраст"] for name in ("Ольха", "Гранит", "Предок")] == [
        "31",
        "",
        "90",
    ]


def test_healing_in_part_and_in_full(table):
    table.gm("анкета Ольха урон=5 раны=2")
    table.gm("лечить Ольху 3")
    assert (sheet(table)["урон"], sheet(table)["раны"]) == ("2", "2")
    table.gm("лечить Ольха")
    assert (sheet(table)["урон"], sheet(table)["раны"]) == ("0", "0")


def test_a_held_roll_is_approved_with_other_values(table):
    table.post("Ольха", "[проверка бонус=4]")
    assert "ждёт решения" in table.gm("проверено 1")
    assert "бонус +2" in table.gm("одобрить 1 бонус=2")
    assert ([line["status"] for line in table.log], table.flags) == (["resolved"], [])
    assert "так поступить нельзя" in table.gm("одобрить 1")


def test_a_declined_roll_can_not_be_edited_back_to_life(table):
    table.post("Ольха", "[проверка бонус=4]")
    post = table.last
    assert "Причина: много." in table.gm("отклонить 1 причина=много")
    table.edit(post, "[проверка бонус=1]")
    assert [(line["status"], line["rolls"]) for line in table.log] == [("void", [])]


def test_a_void_needs_a_reason_keeps_the_entry_and_takes_the_prey_back(table):
    table.post("Ольха", "[охота]")
    assert "добыто 1" in table.gm("сводка")
    assert "Укажите причину" in table.gm("отмена 1")
    assert "Бросок № 1 отменён" in table.gm("отмена 1 причина=не та тема")
    (line,) = table.log
    assert (line["status"], line["reason"], len(line["rolls"])) == ("void", "не та тема", 2)
    assert "считать нечего" in table.gm("сводка")


def test_a_recomputed_roll_has_the_same_dice_even_under_a_new_key(table):
    table.post("Ольха", "[охота]")
    table.gm("ключ")
    assert "охота 9" in table.gm("пересчёт 1 охота=9 причина=анкета устарела")
    old, new = table.log
    assert (old["status"], old["replaced_by"], new["replaces"]) == ("void", 2, 1)
    assert [roll["dice"] for roll in new["rolls"]] == [roll["dice"] for roll in old["rolls"]]
    assert new["rolls"][1]["total"] == old["rolls"][1]["total"] - 1
    assert "добыто 1" in table.gm("сводка")
    assert "теперь действует бросок № 2" in table.gm("отмена 1 причина=так")


def test_damage_follows_a_correction(table):
    fight = hit(table)
    assert "чьё значение" in table.gm(f"пересчёт {fight['id']} раны=1 причина=так")
    table.gm(f"пересчёт {fight['id']} ловкость=3 причина=так")
    assert sheet(table)["урон"] == str(fight["damage"] - 3)
    table.gm(f"отмена {table.log[-1]['id']} причина=так")
    assert sheet(table)["урон"] == "0"


def test_voiding_a_healed_blow_leaves_later_damage_alone(table):
    first = hit(table)
    table.gm("лечить Ольха")
    second = hit(table)
    table.gm(f"отмена {first['id']} причина=так")
    assert sheet(table)["урон"] == str(second["damage"])


def test_requests_wait_out_a_pause(table):
    table.gm("пауза")
    assert table.post("Ольха", "[охота]") == ""
    table.gm("сезон=лето")
    assert "Охота · Ольха · лето" in table.gm("продолжить")
    assert len(table.log) == 1


def test_nothing_counts_in_a_practice_topic(table):
    table.gm("учебная")
    assert "учебная тема" in table.post("Ольха", "[охота нюх=1] [охота]")
    hit(table)
    assert (sheet(table)["урон"], table.flags) == ("0", [])
    assert "считать нечего" in table.gm("сводка")
    table.gm("игровая")
    table.post("Ольха", "[охота]")
    assert "охота — 1 из 1" in table.gm("сводка Ольха")


def test_a_clan_spends_only_what_it_has(table):
    table.gm("сезон=лето")
    for _ in range(2):
        table.post("Ольха", "[охота] [травы котовник, мох]")
    reply = table.gm("расход Грозовое дичь=1, котовник 2")
    assert "дичь: добыто 2, потрачено 1, в запасе 1." in reply
    assert "в запасе 2 (кошачья мята 0, мох 2)" in reply
    assert "столько не списать" in table.gm("расход Грозовое мох=1 дичь=2")
    assert "мох 2" in table.gm("сводка Грозовое")
    assert "нет ни в одной анкете" in table.gm("расход Речное дичь=1")


def test_a_player_starts_afresh_when_the_sheet_is_archived(table):
    table.post("Кремень", "Привет")
    table.gm("архив Ольху")
    table.post("Кремень", "[атака на Ольху]")
    table.gm("анкета Ива игрок=@Ольха ловкость=4")
    assert "Защита (Ива)" in table.post("Ольха", "[защита]")


def test_a_former_name_given_to_another_players_cat_makes_a_new_sheet(table):
    table.gm("анкета Ольха имя=Ольхогрива")
    assert "Заведена" in table.gm("анкета Ольха игрок=id9 нюх=1")
    assert [sheet(table, name)["игрок"] for name in ("Ольхогрива", "Ольха")] == ["3", "9"]


@pytest.mark.parametrize(
    ("order", "says"),
    [
        ("анкета Ольхе раны=1", "[мастер анкета Ольха раны=1]"),
        ("анкета Ольха возраст +1", "Сейчас возраст — 30"),
    ],
)
def test_a_sheet_is_not_guessed_at(table, order, says):
    before = table.store.sheets.all()
    assert says in table.gm(order)
    assert table.store.sheets.all() == before


def test_a_change_to_a_sheet_shows_what_it_was(table):
    assert "Было: нюх 10." in table.gm("анкета Ольха нюх=3 сила=1")


def test_a_clan_is_the_same_with_or_without_the_word_clan(table):
    table.gm("анкета Ива племя=грозовое племя")
    assert sheet(table, "Ива")["племя"] == "Грозовое"


def test_numbers_in_a_reason_correct_nothing(table):
    table.post("Ольха", "[охота]")
    reply = table.gm("пересчитать бросок 1 нюх=9 причина=в теге было охота 5")
    assert "Исправлено: нюх 9. Причина: в теге было охота 5." in reply


def test_a_recompute_can_follow_the_sheet_or_take_a_value_away(table):
    table.post("Ольха", "[охота погода=гроза]")
    assert "выйдет тем же" in table.gm("пересчёт 1 причина=так")
    table.gm("анкета Ольха нюх=9")
    assert "нюх +9, гроза −2" in table.gm("пересчёт 1 причина=анкета устарела")
    assert "нюх +9 =" in table.gm("пересчёт 2 погода=нет причина=грозы не было")
    assert "бросок № 3" in table.gm("отмена 1 причина=так")


def test_a_held_roll_is_approved_for_its_cat_though_the_player_now_has_two(table):
    table.post("Ольха", "[проверка бонус=4]")
    table.gm("анкета Ива игрок=3")
    assert "Бросок № 1 · Проверка · Ольха" in table.gm("одобрить 1")


def test_an_unknown_herb_is_rolled_told_of_and_stored_once_the_gm_agrees(table):
    assert "если мастер её одобрит" in table.post("Ольха", "[травы мох, зверобой]")
    assert "в запасе 1 (мох 1)" in table.gm("сводка")
    table.gm("анкета Ольха племя=Речное")
    assert "записана в запасы: зверобой" in table.gm("одобрить 1")
    assert "одобрит" not in table.gm("пересчёт 1 нюх=9 причина=так")
    assert "Грозовое, травы: добыто 2, потрачено 0, в запасе 2 (зверобой 1, мох 1)" in table.gm(
        "сводка"
    )
    assert table.flags == [] and "так поступить нельзя" in table.gm("одобрить 2")
