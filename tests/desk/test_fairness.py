import random
from collections import Counter

import pytest

from resolver.desk.fairness import chi_squared_tail, judge

EXACT = {total: 10 * (6 - abs(total - 7)) for total in range(2, 13)}


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [(3.841, 1, 0.05), (5.991, 2, 0.05), (23.589, 9, 0.005), (18.307, 10, 0.05), (0, 4, 1)],
)
def test_the_tail_agrees_with_the_usual_critical_values(statistic, freedom, tail):
    assert chi_squared_tail(statistic, freedom) == pytest.approx(tail, rel=0.001)


@pytest.mark.parametrize(
    ("thrown", "verdict"),
    [
        (EXACT, "fair"),
        ({2: 29}, "early"),
        (EXACT | {3: 60}, "low"),
        (EXACT | {11: 60}, "high"),
        (dict.fromkeys(EXACT, 30), "uneven"),
    ],
)
def test_verdicts(thrown, verdict):
    assert judge("2d6", thrown).verdict == verdict


@pytest.mark.parametrize("throws", [30, 200])
def test_fair_dice_are_doubted_about_once_in_a_hundred(throws):
    chance = random.Random(throws)
    players = (Counter(chance.choices([*EXACT], EXACT.values(), k=throws)) for _ in range(2000))
    assert 8 <= sum(judge("2d6", thrown).verdict != "fair" for thrown in players) <= 32
