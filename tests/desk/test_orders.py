"""Each test sends the forms that the pages really hold."""

import time

from resolver.game.upkeep import flag_stalled
from resolver.store.posts import DAY
from tests.desk.visitor import upload


def dice(line):
    return [roll["dice"] for roll in line["rolls"]]


def test_every_order_has_a_form(gm, table):
    table.gm("анкета Ольха игрок=Ольха племя=Грозовое нюх=10 возраст=20")
    table.gm("здесь погода=ясно")
    table.gm("учебная", topic=2)
    table.post("Ольха", "[травы мох] [травы паутина нюх=9] [проверка бонус=4] [атака на Кремня]")
    table.post("Кремень", "[проверка бонус=1]" * 3)
    pages = [gm.open(a) for a in ("/", "/rolls/1", "/rolls/4", "/sheets", "/sheets/1")]
    pages += [gm.open(a) for a in ("/weather", "/tallies", "/orders")]
    pages.append(gm.press("/orders", "Поставить на паузу"))
    offered = {field["value"] for page in pages for field in page.soup.select("[name=verb]")}
    useful = set(filter(table.game.book.offers, table.game.book.orders))
    assert useful - offered == {"summary", "fights"}  # which are pages of their own


def test_held_rolls_come_first_and_are_approved_changed_or_declined(gm, table):
    for name in ("Ольха", "Кремень", "Вьюнок"):
        table.post(name, "[проверка бонус=4]")
    table.post("Рябинка", "[травы зверобой]")
    assert gm.open("/").links(".matter h2 a") == [f"/rolls/{n}" for n in (1, 2, 3, 4)]
    assert "Заявка № 1 одобрена" in gm.press("/", "Одобрить").text
    gm.press("/", "Отклонить заявку", причина="слишком много")
    gm.press("/rolls/3", "Одобрить и бросить", бонус="1")
    first, second, third, _ = table.log
    assert first["rolls"][0]["modifiers"] == [{"name": "бонус", "value": 4}]
    assert (second["status"], second["reason"]) == ("void", "слишком много")
    assert third["rolls"][0]["modifiers"] == [{"name": "бонус", "value": 1}]


def test_an_edit_shows_both_texts_and_can_be_dismissed(gm, table):
    table.post("Ольха", "[охота нюх=1]")
    table.edit(table.last, "[охота нюх=5]")
    assert gm.open("/").all(".matter dd") == ["[охота нюх=1]", "[охота нюх=5]"]
    assert "Решать нечего" in gm.press("/", "Проверено").text
    assert table.log[0]["status"] == "resolved"


def test_troubles_lead_and_undeliverable_replies_can_be_given_up(gm, table):
    table.post("Ольха", "[травы зверобой]")
    gm.press("/rolls/1", "Отменить бросок", причина="нет такой травы")
    table.game.raise_trouble("forum", detail="HTTP 503")
    table.game.raise_trouble("undeliverable", 1, topic="Поляна")
    page = gm.open("/")
    assert "Форум не отвечает" in page.all(".matter")[0] and "Бот не читает форум" in page.text
    assert page.all("aside dd")[1] == "1"
    gm.press(page, "Да, не отправлять")
    assert table.store.outbox.count_waiting() == 0 and table.flags == ["forum"]


def test_a_stalled_attack_is_forced(gm, table):
    table.gm("анкета Кремень ловкость=3")
    table.post("Ольха", "[атака на Кремня]", at=time.time() - 3 * DAY)
    flag_stalled(table.game, time.time())
    gm.press("/", "Бросить за защитника")
    assert table.log[0]["rolls"][1]["modifiers"] == [{"name": "ловкость", "value": 3}]
    assert table.flags == []


def test_a_recompute_changes_only_what_was_altered(gm, table):
    table.post("Ольха", "[травы мох, паутина нюх=1 погода=дождь и туман]")
    page = gm.press("/rolls/1", "Пересчитать бросок", нюх="3", причина="нюх=3, «честно»")
    old, new = table.log
    assert dice(new) == dice(old) and old["reason"] == "нюх=3, «честно»"
    sources = {key: value["source"] for key, value in new["sides"][0]["values"].items()}
    assert [key for key, source in sources.items() if source == "gm"] == ["нюх"]
    assert page.rolls == [1, 2] and "Вместо него действует № 2" in page.text


def test_one_side_of_a_fight_is_recomputed(gm, table):
    table.gm("анкета Кремень игрок=Кремень")
    table.post("Ольха", "[атака на Кремня]")
    table.post("Кремень", "[защита]")
    gm.press("/rolls/1", "Пересчитать бросок", nth=1, раны="2", причина="хромает")
    modifiers = [roll["modifiers"] for roll in table.log[-1]["rolls"]]
    assert modifiers == [[], [{"name": "раны", "value": -2}]]


def test_a_refusal_stands_in_its_form_and_keeps_the_typing(gm, table):
    table.post("Ольха", "[охота]")
    page = gm.press("/rolls/1", "Пересчитать бросок", нюх="99", причина="долго писала")
    assert page.status == 422 and len(table.log) == 1
    assert "от 0 до 10" in page.all("details[open] [role=alert]")[0]
    assert gm.fill(page, "Пересчитать бросок")["set.причина"] == "долго писала"
    assert [(act.via, act.accepted) for act in table.store.audit.stream()] == [("desk", False)]


def test_weather_is_set_and_cleared_for_the_forum_and_a_topic(gm, table):
    def scene(topic):
        return {key: value.value for key, value in table.game.scene(topic, time.time()).items()}

    gm.press("/weather", "Сохранить", сезон="зима", погода=["снег", "туман"], температура="-12")
    gm.press("/weather", "Сохранить", nth=1, тема="2", погода=["ясно"])
    assert scene(1) == {"сезон": "зима", "погода": ["снег", "туман"], "температура": -12}
    assert scene(2)["погода"] == ["ясно"]
    gm.press("/weather", "Вернуть общую")
    gm.press("/weather", "Сохранить", погода=[""])
    assert scene(2) == {"сезон": "зима", "температура": -12}


def test_a_sheet_through_its_life(gm, table):
    gm.press("/sheets/new", "Завести анкету", имя="Ольхолапка", нюх="2", сила="1", возраст="11")
    assert "уже есть" in gm.press("/sheets/new", "Завести анкету", имя="ольхолапка").text
    stale = gm.open("/sheets/1")
    gm.press("/sheets", "Прибавить всем по луне")
    gm.press(stale, "Сохранить", имя="Ольха", сила="", урон="5")
    gm.press("/sheets/1", "Вылечить", number="2")
    (sheet,) = table.store.sheets.all()
    assert (sheet.name, sheet.former) == ("Ольха", ["Ольхолапка"])
    assert sheet.facts == {"нюх": 2, "возраст": 12} and table.game.damage(sheet.cat) == 3
    archived = gm.press("/sheets/1", "Убрать в архив")
    assert table.store.sheets.all() == []
    assert "[мастер лечить №1 2]" in gm.press(archived, "Вернуть в игру").all(".acts code")
    assert table.store.sheets.all() == [sheet]


def test_a_double_tap_counts_once(gm, table):
    table.gm("анкета Ольха возраст=10")
    page = gm.open("/sheets")
    for shown in (page, page, "/sheets"):
        assert "Прошла луна" in gm.press(shown, "Прибавить всем по луне").all("[role=status]")[0]
    assert table.store.sheets.get(1).facts["возраст"] == 12


def test_an_import_is_previewed_then_applied(gm, table):
    table.gm("анкета Ольха нюх=1")
    cats = upload("Имя;Нюх;Окрас\nОльха;2;бурый\nКремень;1;серый", "cp1251")
    preview = gm.press("/sheets/import", "Показать изменения", file=cats)
    assert "нюх: 1 → 2" in preview.text and "пропущены: Окрас" in preview.text
    assert len(table.store.sheets.all()) == 1
    assert "в 2 анкеты" in gm.press(preview, "Применить").text
    assert [sheet.facts["нюх"] for sheet in table.store.sheets.all()] == [2, 1]
    assert "Кремень" in gm.client.get("/sheets.csv").text


def test_a_faulty_or_huge_table_changes_nothing(gm, table):
    page = gm.press("/sheets/import", "Показать изменения", file=upload("имя;нюх\nА;1\nБ;много"))
    assert "Строка 3, столбец «нюх»" in page.text and "Применить" not in page.text
    assert gm.press("/sheets/import", "Показать изменения", file=upload("x" * 2**21)).status == 413
    assert table.store.sheets.all() == []


def test_a_clan_spends_from_its_store(gm, table):
    table.gm("анкета Ольха игрок=Ольха племя=Грозовое нюх=10")
    table.post("Ольха", "[травы мох, паутина]")
    page = gm.press("/tallies", "Записать расход", item="мох", amount="1")
    assert page.all(".stock") == ["1 Травы добыто 2, потрачено 1 паутина 1"]
    assert "столько не списать" in gm.press(page, "Записать расход", amount="2").text
    assert "больше нуля" in gm.press(page, "Записать расход", amount="-1").text


def test_the_orders_for_the_whole_game(gm, table):
    gm.press("/orders", "Сделать учебной", тема="2")
    assert table.game.is_practice(2)
    gm.press("/orders", "Сделать игровой")
    gm.press("/orders", "Добавить", subject="Енот")
    gm.press("/orders", "Сменить ключ")
    gm.press("/orders", "Выполнить", written="пауза")
    assert table.game.paused and not table.game.is_practice(2)
    gm.press("/", "Снять паузу")
    reply = table.post("Ольха", "[защита от=енот]")
    assert "зверь +5" in reply and "ключ 2-" in reply


def test_a_recompute_takes_an_emptied_value_away_and_reads_herbs_by_the_catalogue(gm, table):
    table.post("Ольха", "[травы мох, паутина погода=дождь]")
    gm.press("/rolls/1", "Пересчитать бросок", погода="", травы="мох, Паутину, хвощ", причина="так")
    rolls = table.log[-1]["rolls"]
    assert [(roll["label"], roll["modifiers"]) for roll in rolls] == [
        ("мох", []), ("паутина", []), ("хвощ", []),
    ]  # fmt: skip


def test_the_form_for_a_new_sheet_makes_a_new_sheet(gm, table):
    table.gm("анкета Ольшинка игрок=7")
    table.gm("анкета Ольшинка имя=Лис")
    for name, owner in (("Ольшинка", "8"), ("Лиса", ""), ("Предок", "нет")):
        gm.press("/sheets/new", "Завести анкету", имя=name, игрок=owner)
    made = [(s.name, s.owner_id, s.owner_name) for s in table.store.sheets.all()]
    assert made == [("Лис", 7, ""), ("Ольшинка", 8, ""), ("Лиса", None, ""), ("Предок", None, "")]


def test_an_added_animal_can_be_removed_and_takes_no_cats_name(gm, table):
    assert "уже носит" in table.gm("зверь Сова")
    table.gm("зверь енот")
    gm.press("/orders", "Убрать: енот")
    assert "никому не известно" in table.post("Ольха", "[атака на енота]")


def test_a_long_answer_is_shown_whole(gm, table):
    for number in range(12):
        clan = f"Племя{'АБВГДЕЖЗИКЛМ'[number] * 9}"
        table.gm(f"анкета «Кот {number}» племя={clan}")
        table.gm(f"приход {clan} мох=1, дичь=2")
    page = gm.press("/orders", "Выполнить", written="[сводка]")
    for shown in (page.all("[role=status]")[0], page.all("#history details")[0]):
        assert len(shown) > 1000 and shown.count("в запасе") == 24


def test_a_pause_shows_its_queue(gm, table):
    gm.press("/orders", "Выполнить", written="[пауза]")
    table.post("Ольха", "[охота] [травы мох]")
    assert all("ждут 2 заявки" in gm.open(page).text for page in ("/", "/orders"))


def test_an_unticked_value_is_left_out_of_an_approved_roll(gm, table):
    table.post("Ольха", "[проверка красться ночь бонус=4]")
    gm.press("/rolls/1", "Одобрить и бросить", обстоятельства="")
    assert table.log[0]["rolls"][0]["modifiers"] == [{"name": "бонус", "value": 4}]
