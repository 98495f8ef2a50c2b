"""Where English words have two meanings, and where a game has changed its language."""

import pytest

from tests.playing import Table
from tests.test_english import switch


@pytest.fixture
def table():
    table = Table("classic-en")
    table.post("Сова", "[gm sheet Alder player=3 clan=Wind] [gm sheet Storm player=4]")
    return table


@pytest.mark.parametrize("told", ["[GM: Snow falls]", "[GM: Rain falls.]"])
def test_narration_does_not_change_the_season(table, told):
    table.post("Сова", told)
    assert table.store.scenes.all() == []


@pytest.mark.parametrize(
    "words",
    ["for Thunder", "with Storm", "with Snow", "by the falls", "by the spring", "by Sunningrocks"],
)
def test_a_name_or_a_place_is_no_weather(table, words):
    reply = table.post("Ольха", f"[hunt {words}]")
    assert f"“{words}”" in reply and "  [hunt]\n" in reply
    assert table.log[-1]["rolls"] == []


@pytest.mark.parametrize(
    ("tag", "setting"),
    [("[Hunt In The Rain]", "rain"), ("[hunt with rain]", "rain"), ("[hunt in spring]", "spring")],
)
def test_the_setting_is_still_read(table, tag, setting):
    assert setting in table.post("Ольха", tag).splitlines()[0] and table.log[-1]["rolls"]


@pytest.mark.parametrize(
    "order", ["it's leaf-bare", "it is winter now", "show Alder's sheet", "give Alder a wound"]
)
def test_an_order_in_other_words_is_not_taken_for_narration(table, order):
    assert table.post("Сова", f"[gm {order}]").startswith("Order")


def test_a_count_follows_keep_highest(table):
    assert "4d6kh3" in table.post("Ольха", "[roll 4d6 keep highest 3]")
    assert "не принят" in Table().post("Ольха", "[кубик 4d6 без худшего 3]")


def test_a_clan_in_the_plural_is_another_clan(table):
    table.post("Сова", "[gm sheet Ann player=20 clan=Winds]")
    assert sorted(table.store.clans.names().values()) == ["Wind", "Winds"]


def test_a_russian_game_takes_latin_names_as_they_stand():
    table = Table()
    table.gm("анкета Jack игрок=4 племя=River")
    table.gm("анкета Jack's игрок=20 племя=Rivers")
    table.gm("анкета Wolf игрок=5")
    sheets = {(s.name, s.owner_id, s.clan) for s in table.store.sheets.all()}
    assert sheets == {("Jack", 4, "River"), ("Jack's", 20, "Rivers"), ("Wolf", 5, "")}
    assert "Цель: Wolf" not in table.post("Ольха", "[атака на The Wolf]")


def test_an_edit_takes_back_only_a_tag_that_is_gone():
    table = Table()
    table.post("Кремень", "Hello")
    table.post("Ольха", "[охота] [атака на Кремня сила=2]")
    post = table.last
    switch(table, "classic-en")
    table.edit(post, "Typo fixed. [охота]  [атака на Кремня сила=2]")
    assert table.flags == [] and len(table.store.log.waiting()) == 1
    table.edit(post, "Nothing happened.")
    assert table.flags == ["removed"] and table.store.log.waiting() == []


def test_a_fight_with_an_animal_goes_on_in_the_new_language():
    table = Table("extended")
    table.post("Ольха", "[атака на лису]")
    switch(table, "extended-en")
    assert ", fox." in table.post("Сова", "[gm fights]")
    table.post("Сова", "[gm recompute 1 who=fox agility=1 reason=a slip]")
    assert [entry["status"] for entry in table.log] == ["void", "resolved"]


@pytest.mark.parametrize("herb", ["lamb's ear", "lamb’s ear", "lambs ear"])
def test_an_apostrophe_in_a_name_may_be_left_out(table, herb):
    reply = table.post("Ольха", f"[herbs {herb} in summer]")
    assert "lamb's ear" in reply.lower() and table.log[-1]["rolls"]


def test_english_has_no_dash_between_a_name_and_its_value(table):
    assert "summer: 5" in table.post("Ольха", "[help hunt]")
    assert "(season: winter)" in table.post("Ольха", "[herbs poppy in winter]")


def test_a_die_is_no_idiom(table):
    assert "1d6" in table.post("Ольха", "[rolls a die]")
    assert table.post("Ольха", "[rolls a mossball]") == ""
