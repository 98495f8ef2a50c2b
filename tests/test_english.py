"""A game in English, and one that changes its language on the way."""

import re
from pathlib import Path

import pytest

from resolver import resolve
from resolver.check.loader import load_rulebook
from resolver.game import sheets
from resolver.game.renaming import carry_over
from resolver.game.upkeep import unkeyed_values
from resolver.game.verify import mismatches
from tests.boards import GM, PLAYERS
from tests.playing import Service, Table

CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
FIRE = PLAYERS[0]


def switch(table, rules):
    table.game.book = load_rulebook(rules)
    carry_over(table.game)


def verified(game):
    return not any(list(mismatches(entry, game.store.keys)) for entry in game.store.log.stream())


@pytest.mark.parametrize(
    ("russian", "english"),
    [
        (
            "[охота нюх=2 охота=1 раны=1 ливень зима температура=-30]",
            "[hunt scent=2 hunting=1 wounds=1 heavy rain leaf-bare temperature=-30]",
        ),
        ("[травы мох, мак целительство=2 лето]", "[herbs moss, poppy healing=2 greenleaf]"),
        ("[атака на лису сила=3 крупнее]", "[attack the fox strength=3 bigger]"),
        ("[проверка красться ночь котёнок бонус=1]", "[check sneaking night kit bonus=1]"),
    ],
)
@pytest.mark.parametrize("faces", [[6, 6, 5, 4], [3, 4, 1, 2]])
def test_the_same_faces_give_the_same_totals(russian, english, faces):
    def sums(text, rules):
        (result,) = resolve(text, faces, rules=rules)
        assert result.status == "resolved"
        return result.success, result.damage, [(r.total, r.need) for r in result.rolls]

    assert sums(english, "classic-en") == sums(russian, "classic")


@pytest.fixture
def played():
    table = Table()
    table.gm("анкета Ольха игрок=3 племя=Грозовое нюх=10 охота=10 размер=мелкий")
    table.gm("сезон=лето погода=ливень")
    table.gm("приход Грозовое паутина=2")
    table.post("Ольха", "[охота] [проверка бонус=3 ночь красться]")
    table.post("Кремень", "[атака на Ольху сила=4]")
    return table


def test_a_change_of_locale_keeps_sheets_scene_stores_and_open_requests(played):
    switch(played, "classic-en")
    assert unkeyed_values(played.game) == {}
    assert "scent 10; hunting 10; size small" in played.post("Ольха", "[sheet]")
    stores = played.post("Ольха", "[stores]")
    assert "Prey: 1." in stores and "Herbs: 2 (cobweb 2)." in stores
    assert "summer, heavy rain" in played.post("Ольха", "[hunt]")
    assert "strength +4" in played.post("Ольха", "[defend]")
    assert "night +1, bonus +3" in played.post("Сова", "[gm approve 2]")
    assert played.log[0]["rolls"][0]["label"] == "След" and verified(played.game)


def test_an_old_roll_is_corrected_in_the_new_language(played):
    switch(played, "classic-en")
    played.post("Сова", "[gm sheet Ольха scent=9]")
    assert "нюх +9" in played.post("Сова", "[gm recompute 1 reason=the sheet]")
    assert "нюх +8" in played.post("Сова", "[gm recompute 4 scent=8 reason=a slip]")
    assert played.post("Ольха", "[stores]").count("Prey: 1.") == 1
    played.post("Сова", "[gm void 5 reason=wrong topic]")
    assert "Prey" not in played.post("Ольха", "[stores]") and verified(played.game)


def test_changing_back_restores_every_name(played):
    before = played.store.sheets.all(), played.store.scenes.all(), played.store.ledger.stocks()
    for rules in ("classic-en", "dice", "armour", "classic"):
        switch(played, rules)
    after = played.store.sheets.all(), played.store.scenes.all(), played.store.ledger.stocks()
    assert after == before
    assert "сила +4" in played.post("Ольха", "[защита]")


def test_numbers_conditions_and_animals_follow_a_renaming(rules):
    base = Path(__file__).with_name("game").joinpath("arena.yaml").read_text(encoding="utf-8")
    path = Path(rules("extends: base.yaml\n"))
    path.with_name("base.yaml").write_text(base, encoding="utf-8")
    table = Table(str(path))
    table.gm("анкета Ольха игрок=3 жизнь=20 состояние=ярость")
    table.gm("лечить Ольху 3")
    names = "{жизнь: здравие, ярость: гнев, лиса: куница}"
    path.write_text(f"extends: base.yaml\ntranslate: {names}\n", encoding="utf-8")
    switch(table, str(path))
    facts = sheets.facts_of(table.game, table.store.sheets.get(1))
    assert (facts["здравие"], facts["состояние"]) == (23, ["гнев"])


def test_the_daemon_carries_a_game_over_before_it_answers(board, tmp_path, rules):
    gm = board.add_account("Сова")
    settings = {"forum": {"game_masters": [gm.id]}, "rules": rules("extends: classic\n")}
    with Service(board, tmp_path, **settings) as service:
        topic = board.topics[1]
        service.say(topic, FIRE, "[охота]")
        service.say(topic, "Сова", f"[мастер анкета {FIRE} игрок={FIRE} нюх=3]")
        rules("extends: classic\nlocale: en\n")
        assert "scent +3" in service.say(topic, FIRE, "[hunt]")
        service.recheck()
        assert [line["flags"] for line in service.log] == [[], []] and verified(service.game)


EVENING = """
Owl [gm season=leaf-bare weather=snow] [help gm] [gm sheet Alder player=Alder clan=Thunder]
Owl [gm sheet Alder scent=9 hunting=9] [gm sheet Flint player=Flint clan=River strength=2]
Alder She crouched. [Hunt for a mouse in the rain] [hunt scent=3] [hnut] [hunt scnet=2]
Alder [herbs: poppy seeds and moss] [herbs mint] [herbs "glowcap"] [herbs mosss] [herbs]
Flint [attack the fox] [I attack Alder's paw] [roll d20 with disadvantage] [roll 2d]
Alder [defend] [attack Flint sparring] [check bonus=3] [check agility strength]
Flint [dodge] [gm pause] [roll x2 3d6!>=5] [hunt weather=purple] [help] [help hunt] [hunt
Owl [gm recompute 1 scent=1 reason=an old sheet] [gm void 2 reason=twice] [gm void 999]
Owl [gm stock Thunder prey=3] [gm spend Thunder prey=1] [gm moon] [gm heal everyone]
Owl [gm summary] [gm summary for the week] [gm fights] [gm animal raccoon] [gm frobnicate]
Alder [sheet] [stores] [ooc: brb] [hr] [sic]
"""


def test_an_evening_in_english_shows_no_cyrillic(board, tmp_path):
    gm = board.add_account("Owl")
    for name in ("Alder", "Flint"):
        board.add_account(name)
    board.topics[1].title = "Sunningrocks"
    forum = {"game_masters": [gm.id], "staff_topic": 2}
    with Service(board, tmp_path, forum=forum, poll={"digest": 0.1}, rules="classic-en") as service:
        for line in EVENING.strip().splitlines():
            assert service.say(board.topics[1], *line.split(" ", 1))
        service.store.state.set("digested", 0)
        service.turn()
        said = "\n".join(
            post.text for topic in board.topics.values() for post in board.posts(topic, by=GM)
        )
        assert "For the GM" in said and "not accepted" in said and verified(service.game)
    assert [line for line in said.splitlines() if CYRILLIC.search(line)] == []
    assert not set("«»№") & set(said)
