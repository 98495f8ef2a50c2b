import json
import time
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from click.testing import CliRunner

from resolver.check.loader import load_rulebook
from resolver.cli import main
from resolver.dice.faces import ScriptedDice
from resolver.dice.notation import Notation
from resolver.dice.spread import spread_of
from resolver.dice.throw import throw
from resolver.engine.cast import cast
from resolver.engine.ready import ready
from resolver.game.odds import odds_of
from resolver.game.sandbox import play
from resolver.model.messages import Refusal
from resolver.model.rolls import DieAddress
from resolver.store.store import Store
from resolver.store.topics import WatchedTopic
from tests.playing import Table, write_config

CLASSIC = load_rulebook("classic")
WOLVES = str(Path(__file__).parents[1] / "desk" / "wolves.yaml")


class Odometer:
    """Dice that go through every sequence of faces that the engine can ask for."""

    def __init__(self):
        self.faces, self.sides = [], []

    def face(self, address, sides):
        self.sides.append(sides)
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]

    def turn(self):
        while self.faces and self.faces[-1] == self.sides[len(self.faces) - 1]:
            self.faces.pop()
        self.sides = []
        if self.faces:
            self.faces[-1] += 1
        return bool(self.faces)


def enumerated(book, text):
    sides = play(book, text)[-1][0].sides
    dice, found = Odometer(), defaultdict(lambda: defaultdict(Fraction))
    plan = ready(book, sides)
    while True:
        resolution = cast(book, plan, dice)
        chance = Fraction(1)
        for faces in dice.sides:
            chance /= faces
        found["success"][resolution.success] += chance
        found["damage"][resolution.damage] += chance
        found["amounts"][sum(gain.amount for gain in resolution.gains)] += chance
        added = Counter()
        for change in resolution.changes:
            if not (resolution.damage_in_changes and change.field == "жизнь"):
                whose = f"{sides[change.side].cat.name}: " if len(sides) > 1 else ""
                added[f"{whose}{'цель.' * change.of_target}{change.field}"] += change.amount
        for name, amount in added.items():
            found["changes"][name, amount] += chance
        for roll in resolution.rolls:
            if roll.text or roll.drawn:
                found["outcomes"][roll.label, roll.text or roll.drawn, roll.success] += chance
        if not dice.turn():
            return found


HOUSE_RULES = """
    extends: classic
    actions:
      attack: {stages: {Атака: {dice: 1d4}}}
      defence: {stages: {Защита: {dice: 2d4kl1}}}
      herbs:
        stages:
          Поиск: {dice: 1d4, need: {by: травы, мак: 4, else: 3}}
          Часть: {when: {Поиск: success}, draw: {корень: 1, лист: 2}}
          Сколько:
            dice: {by: Часть, корень: 1d2, лист: 1d3}
            bands: [{to: 1, success: null}, {from: 2, success: null, amount: 4, text: "{item}!"}]
"""


@pytest.mark.sweep(quick=4)
@pytest.mark.parametrize(
    ("book", "text"),
    [
        ("classic", "[охота нюх=1 охота=2 раны=1 дождь зима]"),
        ("classic", "[травы мох, мак, паутина нюх=2 зима]"),
        ("classic", "[проверка слежка ночь котёнок]"),
        ("classic", "[атака кто=А цель=Б сила=2 возраст=30] [защита кто=Б возраст=60]"),
        ("classic", "[защита от=лиса ловкость=3]"),
        ("extended", "[травы мох, паутина нюх=2 лето]"),
        ("extended", "[охота река раны=4 зима]"),
        ("d20", "[охота нюх=1 сила=2 зима]"),
        ("d20", "[охота помеха буран t=-30 ловкость=9 зима]"),
        ("d20", "[травы мох, мак весна]"),
        (WOLVES, "[погоня сила=3 прыть=1 годы=4]"),
        (WOLVES, "[погоня буря белый годы=1]"),
        (WOLVES, "[наскок на медведя сила=2]"),
        (WOLVES, "[атака кто=А цель=В сила=1] [атака кто=Б цель=В] [защита кто=В прыть=2]"),
        ("house", "[травы мох, мак лето]"),
        (
            "house",
            "[атака кто=Ёж цель=Уж] [атака кто=Чиж цель=Уж мельче] [защита кто=Уж ловкость=2]",
        ),
    ],
)
def test_odds_equal_a_full_enumeration_through_the_engine(book, text, rules):
    book = load_rulebook(rules(HOUSE_RULES) if book == "house" else book)
    odds, counted = odds_of(book, text), enumerated(book, text)
    assert 0 < odds.success == counted["success"][True] < 1
    rows = {(row.label, row.text, row.success): row.chance for row in odds.outcomes if row.text}
    assert rows == counted["outcomes"]
    assert (odds.damage or {None: 1}) == counted["damage"]
    assert (odds.amounts or {0: 1}) == counted["amounts"]
    added = {
        (n, amount): p for n, each in odds.changes.items() for amount, p in each.items() if amount
    }
    assert added == counted["changes"]


@pytest.mark.parametrize("dice", ["1d2", "3d6", "4d6kh3", "4d5kl2", "5d3kh1", "3d7kl1", "6d2kh5"])
def test_kept_dice_are_counted_as_they_are_rolled(dice):
    notation = Notation.parse(dice)
    group = notation.root
    throws = product(group.values, repeat=group.count.value)
    counted = Counter(throw(notation, ScriptedDice(f), DieAddress("", "")).total for f in throws)
    assert spread_of(notation, 100).ways == counted


def test_ten_attackers_meet_one_defence():
    damage = odds_of(CLASSIC, "[атака сила=1]" * 10 + "[защита ловкость=2]").damage
    assert (min(damage), max(damage), sum(damage.values())) == (16, 126, 1)
    assert damage[126] == Fraction(1, 6**22)


@pytest.mark.parametrize(
    "text", ["[атака сила=2]", "атака на Серую Звезду сила=2", "[атака сила=3] [защита ловкость=1]"]
)
def test_a_lone_attack_meets_a_plain_defence(text):
    odds = odds_of(CLASSIC, text)
    assert (odds.success, odds.notes) == (Fraction(287, 432), [])


def test_an_animal_keeps_its_bonus_while_allies_are_awaited():
    alone = odds_of(CLASSIC, "[атака на лису]")
    assert odds_of(CLASSIC, "[атака на лису вместе=Кремень]").damage == alone.damage
    assert max(alone.damage) == 5


def test_orders_set_the_scene():
    ordered = odds_of(CLASSIC, "[мастер зима метель] [охота лето]")
    assert ordered.success == odds_of(CLASSIC, "[охота зима метель]").success


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[кубик 100d1000]", "слишком много"),
        ("[кубик 100d1000kh50]", "слишком много"),
        ("[охота] [травы мох]", "несколько"),
        ("[помощь]", "нет тега"),
        ("[охота нюх=99]", "от 0 до 10"),
        ("[атака сила=99]", "от 0 до 10"),
    ],
)
def test_what_has_no_odds_is_refused_with_the_reason(text, why):
    with pytest.raises(Refusal) as refused:
        odds_of(CLASSIC, text)
    assert why in CLASSIC.word(refused.value.message)


def odds_command(*words):
    return CliRunner().invoke(main, ["odds", "--rules", "classic", *words])


def test_the_command_prints_json_and_a_chart():
    assert json.loads(odds_command("--json", "[охота нюх=2 осень]").output)["success"] == 35 / 72
    assert json.loads(odds_command("--json", "[кубик 1d4]").output)["success"] is None
    chart = odds_command("[атака сила=2]").output
    assert "Success: 66.4% (287/432)" in chart
    assert "0   33.6%  " + "█" * 24 in chart
    assert len(odds_command("[кубик 20d100]").output.splitlines()) < 50
    assert odds_command("[ахота]").exit_code == 1


def test_the_command_reads_the_games_data_and_changes_none_of_it(tmp_path, board):
    config = write_config(tmp_path, board, rules=WOLVES, data_dir=str(tmp_path / "data"))

    def ask(*words):
        return CliRunner().invoke(main, ["odds", "--config", str(config), *words])

    def chance(*words):
        return json.loads(ask("--json", *words).stdout)["exact"]

    assert "no data yet" in ask("[погоня годы=2]").stderr and not (tmp_path / "data").exists()
    table = Table(WOLVES)
    with Store.open(tmp_path / "data") as store:
        table.store = table.game.store = store
        store.topics.save(WatchedTopic(2))
        table.gm("анкета Серый игрок=Серый сила=2 прыть=1 годы=3 окрас=белый")
        table.gm("здесь ветер=буря", topic=2)
        table.post("Серый", "[впасть в ярость]", at=time.time() - 20)
        table.post("Серый", "Последний пост в ярости.", at=time.time() - 10)
        before = store.db.value("PRAGMA data_version")  # any other connection's commit moves it
        # The post to come is the first in which he is tired, and that undoes his speed.
        alike = "[погоня сила=2 годы=3 белый {}]"
        for topic, wind in (([], "тихо"), (["--topic", "2"], "буря")):
            expected = odds_of(table.game.book, alike.format(wind)).success
            assert chance(*topic, "[погоня кто=Серый]") == str(expected)
        assert "Added to цель.жизнь, -" in ask("[наскок кто=Серый на медведя]").stdout
        assert "Анкеты «Бурый» нет" in ask("[погоня кто=Бурый годы=2]").stdout
        assert ask("--topic", "9", "[погоня]").exit_code == 2
        assert store.db.value("PRAGMA data_version") == before
        store.db.run("PRAGMA user_version = 4")
        assert "older release" in ask("[погоня годы=2]").stderr
        assert store.db.value("PRAGMA user_version") == 4
