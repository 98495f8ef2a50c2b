"""The desk, the replies and the button under a rulebook with no cats and every mechanism."""

import json
import re
from pathlib import Path

import pytest

from resolver.button import form
from resolver.check.loader import load_rulebook
from resolver.desk.odds_tables import tables
from resolver.game import sheets
from resolver.game.odds import odds_of

WOLVES = str(Path(__file__).with_name("wolves.yaml"))
CATS = re.compile(
    r"\b(кот(?!ор)|кош|плем[яеё]|лун|грозов|ольх|лис[аыуе]\b|паутин|дич|охот|звер|енот|погод)\w*",
    re.IGNORECASE,
)
PAGES = (
    "/", "/log", "/sheets", "/sheets/1", "/sheets/new", "/sheets/import", "/weather", "/fights",
    "/tallies", "/dice", "/rules", "/orders", "/log.csv", "/sheets.csv",
)  # fmt: skip


@pytest.fixture
def rules():
    return WOLVES


@pytest.fixture
def pack(table):
    table.gm("анкета Серый игрок=Серый стая=Север сила=1 годы=3 шерсть=2 окрас=серый")
    table.gm("анкета Вьюга игрок=Вьюга стая=Юг годы=5 шерсть=0")
    table.post("Вьюга", "Пришла.")
    return table


def facts(table, number):
    return sheets.facts_of(table.game, table.store.sheets.get(number))


@pytest.mark.parametrize("rules", [WOLVES, "dice"])
def test_an_evening_shows_no_cats(gm, table):
    book, said = table.game.book, []
    orders = ["анкета Серый игрок=Серый племя=Север", "анкета Серого урон=1", "луна"]
    orders += ["анкета Вьюга игрок=Вьюга годы=2", "зверь рысь", "архив рысь", "зверь Серый"]
    orders += ["переименовать племя Север имя=Восток", "сводка Нигде", "лечить Серый", "здесь"]
    said += [table.gm(order) for order in orders]
    said += [table.post("Сова", verb.example) for verb in book.orders.values()]
    said += [table.gm(order) for order in ("продолжить", "игровая")]
    tags = ["[помощь]", "[помощь мастер]", "[анкета]", "[запасы]", "[защита]", "[атака на медведя]"]
    for action in book.actions.values():
        tags += [f"[{action.words[0]}]", f"[помощь {action.words[0]}]", *action.examples]
    said += [table.post("Серый", tag) for tag in [*tags, "[наскок на кота Вьюгу]"]]
    rolls = [f"/rolls/{line['id']}" for line in table.log]
    for address in (*PAGES, *rolls):
        answer = gm.client.get(address, follow_redirects=True)
        assert answer.status_code == 200, address
        said.append(re.sub(r"<code>\[(мастер|наскок) .*?</code>", "", answer.text))  # as typed
    said += [verb.example for verb in book.orders.values()]
    said += [json.dumps(form(book), ensure_ascii=False), *book.texts.values()]
    shown = "\n".join(said).replace("[наскок на кота Вьюгу]", "")
    assert not {shown[found.start() - 40 : found.end() + 20] for found in CATS.finditer(shown)}
    assert table.store.sheets.get(1).clan == "Восток"


def test_pages_offer_only_what_the_game_has(gm, table):
    table.game.book = load_rulebook("dice")
    table.gm("анкета Мира игрок=7")
    shown = " ".join(gm.open(address).text for address in ("/sheets", "/sheets/1", "/orders"))
    assert not re.search("Лечить|Урон|ротивник|возраст|Без группы|навык", shown)


def test_sheets_show_what_play_has_changed_and_saving_keeps_it(gm, pack):
    pack.gm("анкета Вьюга дух=-3")
    page = gm.open("/sheets/2")
    pack.post("Серый", "[наскок на Вьюгу]")
    pack.post("Вьюга", "[впасть в ярость] [атака на медведя]")
    played = facts(pack, 2)
    assert played["жизнь"] < 30 and played["дух"] == -4
    assert gm.press(page, "Сохранить", прыть="2").status == 200
    assert facts(pack, 2) == played | {"прыть": 2}
    state = f"жизнь {played['жизнь']} из 30 ярость (ещё 1 пост)"
    assert f"Вьюга {state} Играет: Вьюга · 5 лет" in gm.open("/sheets").text
    assert f"Сейчас {state} «Ярость» — отдых" in gm.open("/sheets/2").text
    assert "Вьюга" in gm.press("/sheets", "Вылечить всех").all(".notice.good")[0]
    assert facts(pack, 2)["жизнь"] == 30


def test_a_roll_shows_its_changes_and_its_target_can_be_corrected(gm, pack):
    pack.post("Серый", "[наскок на Вьюгу]")
    change = f"Вьюга: жизнь 30 → {facts(pack, 2)['жизнь']}."
    page = gm.open("/rolls/1")
    assert change in page.all(".changed") and "Шерсть при броске0" in page.text
    assert change in gm.open("/log").all(".changed")[0]
    gm.press(page, "Пересчитать с этой целью", шерсть="4", причина="зимняя шерсть")
    assert (facts(pack, 2)["жизнь"], facts(pack, 2)["шерсть"]) == (30, 0)


def test_a_promotion_is_confirmed_at_one_tap_and_a_secret_roll_is_shown(gm, pack):
    pack.post("Серый", "[наскок на Вьюгу]")
    pack.post("Сова", "[голод стая=Юг]")
    home = gm.open("/")
    assert "Тайный бросок" in home.text and home.all(".matter .sums")
    assert "тайный" in home.all(".row")[0] and "Бросок тайный" in gm.open("/rolls/2").text
    assert "Положено повышение «сильнее»" in gm.open("/sheets/1").text
    gm.press(home, "Повысить")
    assert facts(pack, 1)["сила"] == 2 and "promotion" not in pack.flags


def test_an_empty_store_is_stocked_and_a_fight_shows_the_animals_health(gm, pack):
    page = gm.press("/tallies", "Записать приход", item="мясо", amount="3")
    assert page.all(".stock .figure") == ["3"]
    pack.post("Серый", "[атака на медведя]")
    health = f"жизнь {90 - pack.log[0]['damage']} из 90"
    assert health in gm.open("/fights").text and health in gm.open("/fights/1").text
    assert gm.open("/log").all("[name=cat] option") == ["любой", "Серый", "медведь"]


def test_a_table_of_odds_says_what_it_assumes(gm, table):
    book = table.game.book
    chase, leap = tables(book)["chase"], tables(book)["leap"]
    tag = "[погоня буря белый сила=1 прыть=1]"
    assert chase.rows[1][chase.columns.index("буря")] == odds_of(book, tag).success
    assert leap.rows[2] == [odds_of(book, "[наскок на медведя сила=2]").success]
    shown = gm.open("/rules").text
    assert "цель.шерсть — 1" in shown and "окрас — белый. Не указано: годы." in shown
    assert "кубики в них каждый раз разные" in gm.open("/dice").text


def test_the_try_box_reads_the_game_and_leaves_it_alone(gm, pack):
    pack.gm("здесь ветер=буря", topic=2)
    pack.post("Вьюга", "[атака на Серого]", topic=2)
    before = pack.store.db.value("PRAGMA data_version")
    assert "Вьюга: жизнь 30 → " in gm.open("/rules?tag=наскок кто=Серый на Вьюгу").text
    assert "Бег: догнал17%" in gm.open("/rules?tag=погоня кто=Серый&topic=2").text
    assert "нет атаки" in gm.open("/rules?tag=защита кто=Серый&topic=2").text
    assert "Анкеты «Бурый» нет" in gm.open("/rules?tag=погоня кто=Бурый годы=2").text
    for order in ("ключ", "отмена 1", "защита 1"):
        assert "здесь не действуют" in gm.open(f"/rules?tag=мастер {order}").text
    assert pack.store.db.value("PRAGMA data_version") == before


def test_the_button_asks_for_what_only_the_player_can_say():
    actions = {action["title"]: action for action in form(load_rulebook(WOLVES))["actions"]}
    assert "Голод" not in actions and {"Анкета", "Запасы"} <= actions.keys()
    assert actions["Наскок"]["keys"] == ["цель", "сила", "кто"]
    assert (actions["Наскок"]["required"], actions["Ярость"]["keys"]) == (["цель"], ["кто"])
    assert "состояние" not in actions["Погоня"]["keys"]
