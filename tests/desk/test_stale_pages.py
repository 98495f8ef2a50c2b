"""An order from a page acts on what that page showed, or is refused."""

import pytest

from tests.desk.visitor import upload

HELD, ATTACK = "[проверка бонус=2]", "[атака на Кремня тренировка]"


@pytest.fixture
def table(table):
    table.post("Кремень", "Привет")
    table.gm("анкета Ольха игрок=Ольха племя=Грозовое нюх=10 возраст=20 урон=2")
    return table


def state(table):
    sheets, stocks = table.store.sheets.all(), table.store.ledger.stocks("clan:1")
    damage, key = table.game.damage(sheets[0].cat), table.store.keys.current().number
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
        ("", "/weather", "погода=снег", "Сохранить", {"сезон": "зима"}),
        ("", "/sheets", "луна", "Прибавить всем по луне", {}),
        ("", "/sheets/1", "луна", "Сохранить", {"возраст": "25"}),
        ("", "/sheets/1", "анкета Ольха урон=7", "Вылечить", {}),
        ("[травы мох, хвощ]", "/tallies", "расход Грозовое мох=1", "Записать расход", {}),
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

    page = gm.open("/weather")
    table.gm("погода=снег")
    gm.press(gm.press(page, "Сохранить", сезон="зима"), "Сохранить", сезон="зима")
    assert [scene.fact for scene in table.store.scenes.all()] == [["снег"], "зима"]


def test_an_import_does_what_its_preview_showed_or_shows_a_new_one(gm, table):
    cats = upload("имя;нюх;возраст\nОльха;3;20")
    preview = gm.press("/sheets/import", "Показать изменения", file=cats)
    table.gm("луна")
    again = gm.press(preview, "Применить")
    assert "анкеты изменились" in again.text and "возраст: 21 → 20" in again.text
    assert table.store.sheets.get(1).facts == {"нюх": 10, "возраст": 21}
    gm.press(again, "Применить")
    assert table.store.sheets.get(1).facts == {"нюх": 3, "возраст": 20}
