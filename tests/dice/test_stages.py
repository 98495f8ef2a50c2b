"""Expressions in a rulebook's stages: rolled, stored, verified and shown."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

import resolver
from resolver.check.loader import load_rulebook
from resolver.cli import main
from resolver.config import Config
from resolver.desk import fairness
from resolver.desk.app import create_app
from resolver.dice.faces import KeyedDice
from resolver.game.odds import odds_of
from resolver.game.verify import _roll, check
from resolver.store.store import Store
from tests.boards import forum_config
from tests.desk.visitor import PASSWORD, Visitor
from tests.dice.rolling import rolled
from tests.playing import Table

RULES = """
    extends: dice
    actions:
      trial:
        title: Испытание
        words: [испытание]
        stages:
          Пул:
            dice: 5d10!>=8
            bands: [{to: 1, text: Мимо.}, {from: 2, success: true, text: Есть.}]
          Судьба:
            dice: 4dF+1
            naturals: [{roll: -4, text: Беда.}]
            bands: [{from: -2, to: 0, text: Нет.}, {from: 1, to: 5, success: true, text: Да.}]
          Урон:
            dice: 2d6r1dl1+1d4
"""


def test_a_stage_counts_hits_and_takes_its_naturals_without_the_bonus(rules):
    faces = [10, 1, 2, 3, 4, 8, 1, 1, 1, 1, 1, 5, 2, 3]
    (result,) = resolver.resolve("[испытание]", rules=rules(RULES), dice=faces)
    assert [(r.total, r.text) for r in result.rolls] == [(2, "Есть."), (-3, "Беда."), (8, "")]


def test_its_odds_say_to_how_many_places(rules):
    assert float(odds_of(load_rulebook(rules(RULES)), "[испытание]").success) == float(
        Fraction(50, 81)
    )
    command = ["odds", "--rules", rules(RULES), "[испытание]"]
    assert "right to 9 decimal places" in CliRunner().invoke(main, command).output
    assert json.loads(CliRunner().invoke(main, [*command, "--json"]).output)["places"] == 9


def test_such_rolls_are_verified_counted_and_shown(rules, tmp_path):
    config = Config(forum=forum_config("http://127.0.0.1"), data_dir=tmp_path / "data")
    table = Table(rules(RULES))
    with Store.open(config.data_dir) as store:
        table.store = table.game.store = store
        table.post("Ольха", "[испытание] " * 10)
        assert [check(store, number) for number in range(1, 11)] == [(True, [])] * 10
        offered = fairness.dice_of(table.game.book)
        assert offered == ["5d10!>=8", "4dF", "2d6r=1dl1+1d4"]
        for dice in offered:
            assert (
                sum(bar.thrown for bar in fairness.judge(dice, store.log.throws(dice)).bars) == 10
            )
        gm = Visitor(create_app(config, PASSWORD, lambda: table.game.book))
        page = gm.open("/rolls/1")
        thrown = sum(len(roll["dice"]) for roll in table.log[0]["rolls"])
        assert len(page.soup.select(".sums .die")) == thrown and page.soup.select(
            ".sums .void .die"
        )
        assert "За 10 бросков 5d10!>=8" in gm.open("/dice").text
        assert "до 9-го знака" in gm.open("/rules?tag=[испытание]").text


def test_the_chart_counts_a_total_beyond_its_last_bar():
    luck = fairness.judge("1d6!", {3: 5, 200: 1})
    assert (luck.throws, luck.bars[-1].thrown) == (6, 1)
    assert sum(bar.expected for bar in luck.bars) == pytest.approx(6)


@pytest.mark.parametrize("field", ["dice", "total", "success"])
def test_verify_notices_a_changed_roll(field):
    dice = KeyedDice(bytes(32))
    result = rolled("x2 3d4!r1+1d6>=15", dice)
    roll, (side,) = result.rolls[1], result.sides
    assert not list(_roll(roll, side, dice))
    changed = {"dice": roll.dice[:-1], "total": roll.total + 1, "success": not roll.success}
    setattr(roll, field, changed[field])
    assert list(_roll(roll, side, dice))
