"""What a roll, a cat or a clan is doesn't depend on what it is called."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resolver import resolve
from resolver.check.loader import load_rulebook
from resolver.game import stores, upkeep
from resolver.game.verify import check
from resolver.rulebook.book import Rulebook
from resolver.rulebook.bundled import bundled
from tests.operations.running import command
from tests.playing import Service, Table

SURE = "нюх=10 охота=10 целительство=10"


@pytest.fixture
def table():
    table = Table()
    table.post("Ольха", "Привет")
    table.gm(f"анкета Ольха игрок=3 племя=Грозовое {SURE}")
    table.gm("сезон=лето")
    return table


def dice(line):
    return [roll["dice"] for roll in line["rolls"]]


# ── Dice ──

RENAMED = "{other: {stages: {Проверка: null, Проба: {modifiers: [бонус]}}}}"
ADDED = "{other: {stages: {Ещё: {dice: 3d8}}}}"
OTHER_DICE = "{other: {stages: {Проверка: {dice: 2d20}}}}"


@pytest.mark.parametrize("actions", [RENAMED, ADDED, OTHER_DICE, "{other: null}"])
def test_a_recompute_keeps_its_faces_whatever_became_of_its_stages(table, rules, actions):
    table.post("Ольха", "[проверка]")
    table.game.book = load_rulebook(rules(f"{{extends: classic, actions: {actions}}}"))
    for number, bonus in ((1, 1), (2, -1)):
        assert "пересчитан по старым" in table.gm(f"пересчёт {number} бонус={bonus} причина=так")
    first, second, third = table.log
    assert dice(first) == dice(second) == dice(third)
    assert third["rolls"][0]["total"] == first["rolls"][0]["total"] - 1
    assert check(table.store, 3) == (True, [])


def test_a_recompute_takes_up_a_new_threshold_and_names_dice_never_thrown_before(table, rules):
    need = "{extends: classic, actions: {hunt: {stages: {След: {need: %d}}}}}"
    table.game.book = load_rulebook(rules(need % 15))
    table.post("Кремень", "[охота]")
    table.game.book = load_rulebook(rules(need % 2))
    reply = table.gm("пересчёт 1 причина=порог был неверен")
    assert "Дополнительно брошено (тем же ключом): Прыжок." in reply and "по старым" not in reply
    assert dice(table.log[1])[0] == dice(table.log[0])[0]


@pytest.mark.parametrize("name", bundled())
def test_a_stored_revision_reads_back_as_the_same_rulebook(name):
    book = load_rulebook(name)
    assert Rulebook.model_validate_json(book.as_json).version == book.version


@pytest.mark.parametrize("how", ["[атака на лису]", "[защита от=лиса]", "forced"])
def test_both_sides_have_their_own_dice_when_their_stages_share_a_name(rules, how):
    table = Table(
        rules("""
            extends: classic
            actions:
              attack: {stages: {Атака: null, Бой: {dice: 9d1000}}}
              defence: {stages: {Защита: null, Бой: {dice: 9d1000}}}
        """)
    )
    table.post("Ольха", "[атака на Сову]" if how == "forced" else how)
    table.gm("защита 1" if how == "forced" else "сводка")
    attack, defence = dice(table.log[0])
    assert attack != defence
    assert check(table.store, 1) == (True, [])


# ── Clans ──


def prey(table):
    names = table.store.clans.names()
    return {names[n]: pile.left for n in names for pile in stores.piles(table.game, n)}


def test_prey_stays_with_the_clan_that_it_was_caught_for(table):
    table.post("Ольха", "[охота]")
    table.gm("анкета Ольха племя=Речное")
    table.gm("пересчёт 1 нюх=9 причина=так")
    assert prey(table) == {"Грозовое": 1}


def test_prey_from_before_a_cat_had_a_clan_stays_with_its_first(table):
    table.post("Кремень", f"[охота {SURE}]")
    table.gm("анкета Гранит игрок=Кремень племя=Речное")
    table.gm("анкета Гранит племя=Грозовое")
    table.gm("пересчёт 1 нюх=9 причина=так")
    assert prey(table) == {"Речное": 1}


@pytest.mark.parametrize(
    ("wrong", "orders"),
    [
        ("речное", ["анкета Ива племя=Речное"]),
        ("РЕчное", ["анкета Ива племя=Речное"]),
        ("речное", ["анкета Ива племя=нет", "анкета Ива племя=речное", "анкета Ива племя=Речное"]),
        ("Речьное", ["анкета Ива племя=Речное", "анкета Лис племя=Речное"]),
        ("Ричное", ["анкета Ива племя=Речное", "анкета Лис племя=Речное"]),
        ("Озёрное", ["переименовать племя Озёрное имя=Речное"]),
        ("Озёрное", ["анкета Лис племя=Речное", "переименовать племя Озёрного имя=речное"]),
    ],
)
def test_a_clan_keeps_its_stores_when_its_spelling_is_corrected(table, wrong, orders):
    table.gm(f"анкета Ива игрок=нет племя={wrong} {SURE}")
    table.gm(f"анкета Лис игрок=нет племя={wrong}")
    table.post("Сова", "[охота кто=Ива]")
    assert "запас" in [table.gm(order) for order in orders][-1]
    assert prey(table) == {"Речное": 1}
    assert [sheet.clan for sheet in table.store.sheets.all()] == ["Грозовое", "Речное", "Речное"]


@pytest.mark.parametrize(("old", "new"), [("Отряд А", "Отряд Б"), ("«Стая 10001»", "«Стая 10002»")])
def test_the_last_cat_to_leave_for_another_clan_takes_nothing_along(table, old, new):
    table.gm(f"анкета Ольха племя={old}")
    table.post("Ольха", "[охота]")
    assert "никого не осталось" in table.gm(f"анкета Ольха племя={new}")
    assert prey(table) == {old.strip("«»"): 1}


def test_a_move_to_an_established_clan_of_almost_the_same_name_merges_nothing(table):
    table.gm("анкета Ива игрок=нет племя=Грозное")
    table.post("Ольха", "[охота]")
    table.gm("анкета Ольха племя=Грозное")
    assert prey(table) == {"Грозовое": 1}


def test_a_player_whose_sheet_is_given_away_rolls_as_an_account_again(table):
    table.gm("анкета Ольха игрок=нет имя=Ива")
    table.post("Ольха", f"[охота {SURE}]")
    assert "Ольха: охота — 1 из 1" in table.gm("сводка")


def test_a_name_typed_in_haste_respells_no_clan(table):
    table.gm("анкета Ольха племя=грозовое")
    assert list(table.store.clans.names().values()) == ["Грозовое"]


# ── Cats and keys ──


@pytest.mark.parametrize(
    ("name", "typed"), [("Alex", "Alexa"), ("Max", "Maxy"), ("Tom", "Toma"), ("Кот", "Kota")]
)
def test_russian_endings_are_for_russian_names(name, typed):
    table = Table()
    table.post(name, "Привет")
    assert "никому не известно" in table.post("Ольха", f"[атака цель={typed}]")
    assert "нет атаки" in table.post(name, "[защита]")


def test_latin_look_alikes_in_a_russian_name_still_decline(table):
    assert "Цель — Ольха" in table.post("Кремень", "[атака на Oльxу]")


def test_an_english_option_takes_no_russian_ending(rules):
    path = rules("{extends: classic, keys: {погода: {options: {heat: {value: -1}}}}}")
    assert resolve("[охота heat]", rules=path)[0].status == "resolved"
    assert resolve("[охота heata]", rules=path)[0].status == "refused"


def test_the_moon_stops_at_the_highest_age(table):
    table.gm("анкета Ольха возраст=999")
    table.gm("анкета Ива игрок=нет возраст=998")
    assert "в 1 анкете. Возраст уже предельный: Ольха." in table.gm("луна")
    assert [sheet.facts["возраст"] for sheet in table.store.sheets.all()] == [999, 999]


def test_check_and_the_reload_name_values_left_without_a_key(board, tmp_path, rules, caplog):
    with Service(board, tmp_path, rules=rules("extends: classic")) as service:
        orders = "[мастер анкета Ольха нюх=2 сила=1 размер=мелкий] [мастер погода=туман]"
        service.say(board.topics[1], "Мастер Игры", orders)
        rules("""
            extends: classic
            keys:
              нюх: null
              чутьё: {type: skill}
              размер: {options: {мелкий: null}}
              погода: {options: {туман: null}}
        """)
        checked = command("check", "--config", service.config_path).output
        service.turn()
        service.restart()
        service.turn()
        told = [service.game.book.word(flag.text) for flag in service.store.flags.open()]
        rules("extends: classic")
        assert "нюх +2" in service.say(board.topics[1], "Мастер Игры", "[охота кто=Ольха]")
        assert upkeep.unkeyed_values(service.game) == {}
    lost = {"нюх": "Ольха 2", "погода": "туман", "размер": "Ольха мелкий"}
    for (key, values), flag in zip(lost.items(), told, strict=True):
        assert f"of {key}: {values}\n" in checked and f"of {key}: {values}" in caplog.text
        assert f"«{key}», поэтому больше не учитываются: {values}." in flag


def test_stored_messages_follow_the_rulebooks_wording(table, rules):
    table.post("Ольха", "[охота нюх=1] [охота нюх=99]")
    texts = (
        "{flag_claim: 'claim {key}', overruled_by_sheet: 'sheet {key}', bad_number: 'bad {key}'}"
    )
    table.game.book = load_rulebook(rules(f"{{extends: classic, texts: {texts}}}"))
    rolled, refused = table.log
    assert (rolled["flags"][0]["text"], rolled["notes"]) == ("claim нюх", ["sheet нюх"])
    assert refused["message"] == "bad нюх"
    assert "По анкете нюх" in table.store.outbox.of_entry(1)[0].block.lines[-1].text  # as posted


# ── Effects ──


def test_spending_in_general_takes_from_the_items_and_says_which(table):
    table.post("Ольха", "[травы мох, паутина]")
    table.post("Ольха", "[травы паутина]")
    reply = table.gm("расход Грозовое травы=2, мох=1")
    assert "Списано: паутина 2." in reply
    assert "добыто 3, потрачено 3, в запасе 0 (мох 0, паутина 0)." in reply


@pytest.mark.parametrize("order", ["отмена 1", "пересчёт 1 нюх=0 погода=гроза t=-50 сезон=зима"])
def test_prey_that_was_eaten_and_then_taken_back_is_named_as_short(table, rules, order):
    hard = "{extends: classic, actions: {hunt: {stages: {След: {need: {зима: 20}}}}}}"
    table.game.book = load_rulebook(rules(hard))
    table.post("Ольха", "[охота]")
    table.gm("расход Грозовое дичь=1")
    for said in (table.gm(f"{order} причина=так"), table.gm("сводка")):
        assert "добыто 0, потрачено 1, в запасе 0. Недостача: дичь 1" in said
    assert "столько не списать" in table.gm("расход Грозовое дичь=1")


STEPS = st.sampled_from(
    ["[травы мох]", "[травы мох, хвощ]", "[травы паутина]", "[охота]"]
    + [f"[мастер расход Грозовое {what}]" for what in ("травы=2", "мох=1", "дичь=1", "мышь=1")]
    + [f"[мастер отмена {n} причина=так]" for n in (1, 2, 3)]
    + [f"[мастер пересчёт {n} нюх=0 причина=так]" for n in (1, 2, 3)]
)


@settings(max_examples=40)
@given(st.lists(STEPS, max_size=12))
def test_stores_always_add_up_to_what_the_log_and_the_orders_say(steps):
    table, spent = Table("extended"), 0
    table.gm(f"анкета Ольха игрок=Сова племя=Грозовое {SURE}")
    for step in steps:
        if "выполнено\n" in (reply := table.post("Сова", step)) and "не выполнено" not in reply:
            spent += int(step[-2]) if "расход" in step else 0
    piles = stores.piles(table.game, 1)
    gained = sum(line.get("amount", 0) for line in table.log if line["status"] == "resolved")
    assert (sum(p.gained for p in piles), sum(p.spent for p in piles)) == (gained, spent)
    for pile in piles:
        assert pile.gained - pile.spent == sum(pile.named.values()) - sum(pile.short.values())


def damage(table):
    return table.game.damage(table.store.sheets.get(1).cat)


@pytest.mark.parametrize("healed", ["before", "after"])
def test_a_bout_recomputed_into_a_real_fight_lands_at_its_own_time(table, healed):
    if healed == "before":
        table.gm("лечить Ольха")
    table.post("Сова", "[атака кто=лиса цель=Ольха сила=10 тренировка]")
    table.post("Ольха", "[защита]")
    if healed == "after":
        table.gm("лечить Ольха")
    table.gm("пересчёт 2 кто=лиса тренировка=нет причина=всерьёз")
    assert damage(table) == (0 if healed == "after" else table.log[-1]["damage"])
    table.gm("пересчёт 3 кто=лиса тренировка причина=всё же понарошку")
    assert damage(table) == 0


@pytest.mark.parametrize("who", ["№1", "Ольха", "Ольхогрива"])
def test_an_archived_cats_roll_is_recomputed(table, who):
    table.post("Сова", "[атака кто=лиса цель=Ольха сила=10]")
    table.post("Ольха", "[защита]")
    table.gm("анкета Ольха имя=Ольхогрива")
    table.gm("архив Ольхогрива")
    before = damage(table)
    assert "пересчитан" in table.gm(f"пересчёт 2 кто={who} раны=1 причина=так")
    assert damage(table) == before + 1


def test_a_tag_added_to_yesterdays_post_counts_today(rules):
    table = Table(rules("{extends: classic, actions: {hunt: {per_day: 1}}}"))
    table.post("Ольха", "Просто пост", at=time.time() - 2 * 86400)
    old = table.last
    table.post("Ольха", "[охота]", topic=2)
    assert "за день можно только 1 раз" in table.edit(old, "[охота]")
    table.post("Кремень", "Просто пост", at=time.time() - 2 * 86400)
    assert "Бросок" in table.edit(table.last, "[охота]")
    assert "за день можно только 1 раз" in table.post("Кремень", "[охота]")
