"""An order from a page acts on what that page showed, or is refused."""

import time

import pytest

from resolver.store.posts import DAY
from tests.desk.visitor import upload

HELD, ATTACK = "[проверка бонус=2]", "[атака на Кремня тренировка]"
RENAMING = "переименовать племя Грозовое имя=Речное"
WHY = {"причина": "долго писала"}


@pytest.fixture
def table(table):
    table.post("Кремень", "Привет")
    table.gm("анкета Ольха игрок=Ольха племя=Грозовое нюх=10 возраст=20 урон=2")
    return table


def state(table):
    sheets, stocks = table.store.sheets.all(), table.store.ledger.stocks("clan:1")
    damage = table.game.damage(table.store.sheets.get(1).cat)
    key = table.store.keys.current().number
    return table.log, sheets, damage, stocks, table.store.scenes.all(), key


@pytest.mark.parametrize(
    ("post", "url", "meanwhile", "label", "typed"),
    [
        (HELD, "/", "отклонить 1", "Одобрить", {}),
        (HELD, "/", "[проверка бонус=50]", "Одобрить", {}),
        (HELD, "/rolls/1", "[проверка]", "Отклонить заявку", {}),
        (ATTACK, "/rolls/1", "[атака на Кремня сила=10]", "Бросить за защитника", {}),
        (ATTACK, "/rolls/1", "защита 1", "Отменить атаку", {"причина": "так"}),
        ("[проверка бонус=1]", "/", "[проверка]", "Проверено", {}),
        ("", "/weather", "погода=снег", "Сохранить", {"погода": "туман"}),
        ("", "/sheets", "луна", "Прибавить всем по луне", {}),
        ("", "/sheets/1", "луна", "Сохранить", {"возраст": "25"}),
        ("", "/sheets/1", "анкета Ольха урон=7", "Вылечить", {}),
        ("[травы мох, хвощ]", "/tallies", "расход Грозовое мох=1", "Записать расход", {}),
        ("", "/sheets", "анкета Ольха урон=7", "Вылечить всех", {}),
        ("", "/sheets/1", "лечить Ольха 1", "Вылечить", {"number": "1"}),
        ("", "/sheets/1", "архив Ольха", "Убрать в архив", {}),
        ("", "/tallies", "приход Грозовое мох=1", "Записать приход", {"item": "мха"}),
        (
            "",
            "/tallies",
            RENAMING,
            "Переименовать племя",
            {"имя": "Лунное"},
        ),
        ("", "/tallies", "анкета Ива племя=Речное", "Переименовать племя", {"имя": "Речное"}),
        ("[проверка бонус=1]", "/", "проверено 1", "Проверено", {}),
        ("[травы шишка нюх=10]", "/rolls/1", "отмена 1 причина=так", "Отменить бросок", WHY),
        ("[проверка]", "/rolls/1", "пересчёт 1 нюх=2 причина=так", "Отменить бросок", WHY),
        ("[проверка]", "/rolls/1", "отмена 1 причина=так", "Пересчитать бросок", {"нюх": "2"}),
        ("", "/orders", "пауза", "Поставить на паузу", {}),
        ("", "/orders", "ключ", "Сменить ключ", {}),
    ],
)
def test_a_stale_order_changes_nothing(gm, table, post, url, meanwhile, label, typed):
    table.post("Ольха", post)
    page = gm.open(url)
    table.edit(table.last, meanwhile) if meanwhile.startswith("[") else table.gm(meanwhile)
    before = state(table)
    refused = gm.press(page, label, **typed)
    assert "кое-что изменилось" in refused.all("[role=alert]")[0]
    assert state(table) == before


def test_a_defence_is_not_forced_against_an_attacker_that_the_page_never_showed(gm, table):
    table.post("Ольха", ATTACK)
    page = gm.open("/fights/1")
    table.post("Рябина", "[атака на Кремня сила=10]")
    refused = gm.press(page, "Бросить за защитника")
    assert refused.status == 422
    gm.press(refused, "Бросить за защитника")
    assert [len(line["rolls"]) for line in table.log] == [3]


def test_a_refused_form_shows_what_changed_and_does_not_undo_it(gm, table):
    page = gm.open("/sheets/1")
    table.gm("анкета Ольха нюх=5 возраст=21")
    gm.press(gm.press(page, "Сохранить", нюх="7"), "Сохранить")
    assert table.store.sheets.get(1).facts == {"нюх": 7, "возраст": 21}


def scenes(table):
    return {(each.topic_id, each.key): each.fact for each in table.store.scenes.all()}


def alert(page):
    return page.all("[role=alert]")[0]


def test_the_weather_saves_only_what_was_altered(gm, table):
    long_ago = time.time() - 3 * DAY
    table.gm("погода=дождь и туман температура=-5", at=long_ago)
    page = gm.open("/weather")
    table.gm("погода=снег")
    assert gm.press(page, "Сохранить", сезон="зима").status == 200
    assert scenes(table) == {(0, "погода"): ["снег"], (0, "температура"): -5, (0, "сезон"): "зима"}
    assert min(each.at for each in table.store.scenes.all()) == long_ago
    assert "Сохранять нечего" in gm.press("/weather", "Сохранить").text
    gm.press("/weather", "Продлить")
    assert min(each.at for each in table.store.scenes.all()) > long_ago


def test_weather_that_has_changed_is_not_renewed(gm, table):
    table.gm("погода=дождь", at=time.time() - 3 * DAY)
    page = gm.open("/weather")
    table.gm("сброс погода")
    assert gm.press(page, "Продлить").status == 422 and scenes(table) == {}


def test_a_clash_names_the_change_and_its_order_and_keeps_the_typing(gm, table):
    table.gm("температура=-5")
    page = gm.open("/weather")
    table.gm("погода=снег температура=-20")
    refused = gm.press(page, "Сохранить", погода="туман", сезон="зима")
    assert "Погода: было пусто, стало снег" in alert(refused)
    assert "Сова, на форуме" in alert(refused)
    gm.press(refused, "Сохранить")
    assert list(scenes(table).values()) == [["туман"], "зима", -20]


def test_typing_follows_a_topic_that_another_gm_has_set_or_cleared(gm, table):
    page = gm.open("/weather")
    table.gm("тема=2 погода=снег температура=3")
    refused = gm.press(page, "Сохранить", nth=1, тема="2", погода="туман")
    page = gm.press(refused, "Сохранить", nth=1)
    assert scenes(table) == {(2, "погода"): ["туман"], (2, "температура"): 3}
    table.gm("тема=2 сброс")
    gm.press(gm.press(page, "Сохранить", nth=1, погода="дождь"), "Сохранить", nth=1)
    assert scenes(table) == {(2, "погода"): ["дождь"]}


@pytest.mark.parametrize(
    ("url", "meanwhile", "label", "typed"),
    [
        ("/rolls/1", "проверено 1", "Отменить бросок", WHY),
        ("/sheets/1", "анкета Ольха нюх=3", "Вылечить", {}),
        ("/sheets/1", "лечить Ольха", "Убрать в архив", {}),
        ("/sheets/1", "анкета Ольха нюх=3", "Сохранить", {"нюх": "3", "сила": "1"}),
        ("/sheets", "анкета Ива урон=0", "Вылечить всех", {}),
        ("/tallies", "расход Грозовое мох=1", "Записать расход", {"item": "хвощ"}),
        ("/tallies", "приход Грозовое хвощ=1", "Записать расход", {"item": "хвощ"}),
        ("/tallies", RENAMING, "Записать расход", {}),
        ("/weather", "тема=2 погода=снег", "Сохранить", {"погода": "туман"}),
    ],
)
def test_a_change_to_something_else_is_not_in_the_way(gm, table, url, meanwhile, label, typed):
    table.post("Ольха", "[проверка бонус=1]")
    table.gm("приход Грозовое мох=2, хвощ=2")
    page = gm.open(url)
    assert "не выполнено" not in table.gm(meanwhile)
    before = state(table)
    assert gm.press(page, label, **typed).status == 200 and state(table) != before


def test_recomputes_of_different_values_add_up_and_of_one_value_clash(gm, table):
    table.post("Ольха", "[охота]")
    page = gm.open("/rolls/1")
    table.gm("пересчёт 1 нюх=4 причина=так")
    assert "Нюх: было 10, стало 4" in alert(gm.press(page, "Пересчитать бросок", нюх="5", **WHY))
    assert "Сохранять нечего" in gm.press(page, "Пересчитать бросок", нюх="4", **WHY).text
    gm.press(page, "Пересчитать бросок", охота="6", **WHY)
    values = table.log[-1]["sides"][0]["values"]
    assert (len(table.log), values["нюх"]["value"], values["охота"]["value"]) == (3, 4, 6)


def test_a_void_that_met_a_recompute_is_offered_again_on_the_new_roll(gm, table):
    table.post("Ольха", "[охота]")
    page = gm.open("/rolls/1")
    table.gm("пересчёт 1 нюх=4 причина=анкета устарела")
    refused = gm.press(page, "Отменить бросок", **WHY)
    assert refused.all("h1") == ["Бросок № 2"] and "анкета устарела" in alert(refused)
    gm.press(refused, "Отменить бросок")
    assert (table.log[1]["status"], table.log[1]["reason"]) == ("void", "долго писала")
    assert len(gm.open("/rolls/1").all(".acts li")) == 2


def test_typing_is_shown_when_its_form_has_gone(gm, table):
    table.post("Ольха", HELD)
    page = gm.open("/")
    table.gm("одобрить 1")
    refused = gm.press(page, "Отклонить заявку", **WHY)
    assert "причина: долго писала" in alert(refused)
    assert refused.links("[role=alert] a") == ["/rolls/1"]


@pytest.mark.parametrize("url", ["/rolls/1", "/fights/1"])
def test_calling_off_an_attack_does_not_void_the_fight_that_followed(gm, table, url):
    table.post("Ольха", ATTACK)
    page = gm.open(url)
    table.post("Кремень", "[защита]")
    assert "стало № 2" in alert(gm.press(page, "Отменить атаку"))
    assert table.log[-1]["status"] == "resolved"


def test_replies_queued_since_are_not_given_up(gm, table):
    table.game.raise_trouble("undeliverable", 1, topic="Поляна")
    page = gm.open("/")
    table.post("Ольха", "[проверка]")
    gm.press("/rolls/1", "Отменить бросок", **WHY)
    assert gm.press(page, "Да, не отправлять").status == 422
    assert table.store.outbox.count_waiting() == 1


def test_removing_an_animal_twice_does_not_archive_its_namesake(gm, table):
    table.gm("зверь енот")
    page = gm.open("/orders")
    table.gm("архив енот")
    table.gm("анкета Енот игрок=нет")
    assert gm.press(page, "Убрать: енот").status == 422 and len(table.store.sheets.all()) == 2


def test_only_flags_that_were_shown_are_dismissed_as_alike(gm, table):
    table.post("Кремень", "[проверка бонус=1]" * 3)
    page, other = gm.open("/"), gm.open("/")
    table.post("Ива", "[проверка бонус=1]")
    table.post("Кремень", "[проверка бонус=1]")
    assert gm.press(page, "Проверено, и похожие тоже").status == 422 and len(table.flags) == 5
    table.gm("проверено 5")
    assert gm.press(other, "Проверено, и похожие тоже").status == 200 and len(table.flags) == 1


def test_a_sheet_is_not_given_by_a_flag_that_another_gm_has_settled(gm, table):
    table.gm("анкета Ива игрок=Ивушка")
    table.accounts["Ивушка"] = table.accounts["Кремень"]
    table.post("Ивушка", "Меня теперь зовут так")
    page = gm.open("/")
    table.gm("анкета Ива игрок=77")
    assert gm.press(page, "Привязать").status == 422
    assert table.store.sheets.get(2).owner_id == 77


def test_an_archived_sheet_comes_back_only_by_its_button_and_as_it_now_is(gm, table):
    page = gm.open("/sheets/1")
    table.gm("архив Ольха")
    page = gm.press(page, "Сохранить", нюх="3")
    assert "лежит в архиве" in page.all("[role=status]")[0] and table.store.sheets.all() == []
    gm.press("/sheets/1", "Сохранить", имя="Ольхогрива")
    assert "снова в игре" in gm.press(page, "Вернуть в игру").text
    assert [(s.name, s.facts["нюх"]) for s in table.store.sheets.all()] == [("Ольхогрива", 3)]


def test_a_value_that_the_rules_no_longer_offer_survives_a_save(gm, table):
    sheet = table.store.sheets.get(1)
    sheet.facts["размер"] = "исполинский"
    table.store.sheets.save(sheet)
    gm.press("/sheets/1", "Сохранить", нюх="3")
    assert table.store.sheets.get(1).facts["размер"] == "исполинский"


def test_a_field_that_has_left_the_rules_is_not_dropped_in_silence(gm, table):
    page = gm.open("/sheets/1")
    form = gm.fill(page, "Сохранить", {"нюх": "3"})
    form.update({"was.окрас": "бурый", "set.окрас": "бурый"})
    assert gm.send(page, form).status == 200
    form["set.окрас"] = "рыжий"
    assert "Окрас: этого больше нет в правилах" in alert(gm.send(page, form))


def test_a_page_from_before_an_upgrade_is_shown_again(gm, table):
    assert gm.press("/sheets", "Прибавить всем по луне", seen="0123456789abcdef").status == 422


@pytest.mark.parametrize("rules", ["classic-en"])
def test_a_clash_is_told_in_english(gm, table):
    table.post("Alder", "[hunt]")
    page = gm.open("/rolls/1")
    table.post("Сова", "[gm recompute 1 scent=4 reason=old sheet]")
    said = alert(gm.press(page, "Recompute the roll", scent="5", reason="typo"))
    assert "Scent: was empty, now 4" in said and "reason=old sheet" in said


def test_an_import_does_what_its_preview_showed_or_shows_a_new_one(gm, table):
    cats = upload("имя;нюх;возраст\nОльха;3;20")
    preview = gm.press("/sheets/import", "Показать изменения", file=cats)
    table.gm("луна")
    again = gm.press(preview, "Применить")
    assert "анкеты изменились" in again.text and "возраст: 21 → 20" in again.text
    assert table.store.sheets.get(1).facts == {"нюх": 10, "возраст": 21}
    gm.press(again, "Применить")
    assert table.store.sheets.get(1).facts == {"нюх": 3, "возраст": 20}
