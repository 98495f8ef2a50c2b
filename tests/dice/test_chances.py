"""Odds, against the icepool library's."""

from fractions import Fraction

import pytest
from icepool import Die, d

from resolver.dice.effort import TooBig
from resolver.engine.odds import odds
from tests.dice.rolling import BOOK, planned

FUDGE = Die([-1, 0, 1])
EXACT = {
    "2d6+1d4-1": 2 @ d(6) + d(4) - 1,
    "(2d6+1)*2": (2 @ d(6) + 1) * 2,
    "60/1d6-1d4*1d4": 60 // d(6) - d(4) * d(4),
    "-1d8/3": -d(8) // 3,
    "(1d4-1)d6": (d(4) - 1) @ d(6),
    "(1d3)d6kh2": d(3).map(lambda count: d(6).highest(count, 2)),
    "4d6kh3": d(6).highest(4, 3),
    "5d8dh2": d(8).lowest(5, 3),
    "2d6r<=4": 2 @ d(6).reroll([1, 2, 3, 4], depth="inf"),
    "4d6r=3kl2": d(6).reroll([3], depth="inf").lowest(4, 2),
    "4d6ro<3dl1": d(6).reroll([1, 2], depth=1).highest(4, 3),
    "4dF": 4 @ FUDGE,
    "4dFkh2": FUDGE.highest(4, 2),
    "d%": d(100),
    "6d10>=8": 6 @ d(10).map(lambda face: int(face >= 8)),
    "4d6kh2=3": d(6).pool(4).highest(2).keep_outcomes([3]).size(),
}


def exploded(count, sides, summary):
    """Every die of every chain is one of the pool."""
    chain = d(sides).map(lambda face: (face,))
    for _ in range(24):
        longer = chain.map(lambda faces: (sides, *faces))
        chain = Die([*((face,) for face in range(1, sides)), longer])
    return (
        Die([()])
        .map(lambda a, b: tuple(sorted(a + b)), chain, repeat=count, star=False)
        .map(summary, star=False)
    )


ENDLESS = {
    "3d6!": lambda: 3 @ d(6).explode(depth=20),
    "2d6r1!+1d4!": lambda: (
        2 @ d(6).reroll([1], depth="inf").explode(depth=20) + d(4).explode(depth=24)
    ),
    "2d6ro1!": lambda: 2 @ d(6).reroll([1], depth=1).explode(depth=20),
    "5d10!>=8": lambda: 5 @ d(10).explode(depth=14).map(lambda n: n // 10 + (n % 10 >= 8)),
    "2d4!kh2": lambda: exploded(2, 4, lambda faces: sum(faces[-2:])),
    "2d4!dh1": lambda: exploded(2, 4, lambda faces: sum(faces[:-1])),
    "2d4!dl1": lambda: exploded(2, 4, lambda faces: sum(faces[1:])),
}


def chances(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


@pytest.mark.parametrize("text", EXACT)
def test_odds_are_exact(text):
    found = odds(BOOK, planned(text))
    assert (found.totals, found.places) == (chances(EXACT[text]), None)


@pytest.mark.parametrize("text", ENDLESS)
def test_exploding_dice_are_right_to_the_places_stated(text):
    found, expected = odds(BOOK, planned(text)), chances(ENDLESS[text]())
    assert found.as_dict()["places"] == 9
    off = sum(abs(found.totals.get(n, 0) - expected.get(n, 0)) for n in {*expected, *found.totals})
    assert off < 1e-9


def test_a_target_gives_the_chance_of_success():
    assert odds(BOOK, planned("1d20+5>=15")).as_dict()["exact"] == "11/20"
    assert odds(BOOK, planned("x2 1d20+5>=15")).success == 1 - Fraction(9, 20) ** 2
    endless = odds(BOOK, planned("1d6!>=7")).as_dict()
    assert (endless["success"], endless["exact"]) == (pytest.approx(1 / 6, abs=1e-9), None)


def test_rerolls_that_may_reach_the_limit_are_not_called_exact():
    assert odds(BOOK, planned("1d10r<10")).places == 4  # 0.9 ** 100 of them are cut short


@pytest.mark.parametrize("text", ["100d1000", "9d1000*9d1000", "50d2!", "(1d99)d1000", "30d1000!"])
def test_what_would_take_long_or_come_out_vague_is_refused(text):
    with pytest.raises(TooBig):
        odds(BOOK, planned(text))
