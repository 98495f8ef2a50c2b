"""Seeded expressions, against an evaluator that shares nothing with the daemon's.

The generator writes each expression twice: as a player might, and as Python.
"""

import random
from contextlib import suppress

import pytest

from resolver.model.messages import Refusal
from resolver.replies.rolls import roll_lines
from tests.dice.rolling import BOOK, rolled

SIGNS = {"+": "+", "-": "-−–—", "*": "*xXхХ×", "//": "/÷"}


class Recorded:
    def __init__(self, chance):
        self.chance, self.thrown, self.addresses = chance, [], set()

    def face(self, address, sides):
        self.addresses.add(str(address))
        self.thrown.append((sides, self.chance.randint(1, sides)))
        return self.thrown[-1][1]


def evaluate(python, thrown):
    """Python itself supplies the precedence, the order and the rounding."""

    def draw(die):
        sides, face = thrown.pop(0)
        assert sides == {"F": 3, "%": 100}.get(die, die)
        return face - 2 if die == "F" else face

    def dice(count, die, low=None, once=False, explode=False, keep=None, hit=None):
        waiting, standing = [(draw(die), False) for _ in range(count)], []
        while waiting:
            value, second = waiting.pop(0)
            if low is not None and value <= low and not (once and second):
                waiting.append((draw(die), True))
                continue
            standing.append(value)
            if explode and value == {"F": 1, "%": 100}.get(die, die):
                waiting.append((draw(die), False))
        standing.sort()
        ends = {"kh": standing[-1:], "kl": standing[:1], "dh": standing[:-1], "dl": standing[1:]}
        standing = ends.get(keep, standing)
        return sum(standing if hit is None else (value >= hit for value in standing))

    return eval(python, {"dice": dice})


class Writer:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def gap(self):
        return self.chance.choice(["", "", " "])

    def group(self, depth, hits=False):
        pick, maybe = self.chance.choice, lambda: self.chance.random() < 0.25
        typed = python = str(self.chance.randint(3, 5))
        if depth and maybe():
            typed, python = (f"({part})" for part in self.sum(0))
        die, given = pick([4, 6, 8, 10, 20, "F", "%"]), {}
        typed += f"{self.gap()}{pick('dDкКдД')}{self.gap()}{die}"
        if maybe():
            given |= {"low": -1 if die == "F" else pick([1, 2]), "once": maybe()}
            test = pick([f"<={given['low']}", f"<{given['low'] + 1}"])
            typed += f"{self.gap()}{pick('rR')}{'o' * given['once']}{test}"
        if maybe():
            given["explode"] = True
            typed += pick(["!", "!!"])
        if maybe():
            given["keep"] = pick(["dh", "dl"] if hits else ["kh", "kl", "dh", "dl"])
            typed += self.gap() + pick([str, str.upper])(given["keep"]) + pick(["", "1"])
        if hits:
            given["hit"] = 1 if die == "F" else 3
            typed += f"{self.gap()}>={given['hit']}"
        return typed, f"dice({python}, {die!r}, **{given})"

    def term(self, depth):
        kind = self.chance.random()
        if kind < 0.1:
            typed, python = self.term(depth)
            return self.chance.choice(SIGNS["-"]) + typed, f"-{python}"
        if kind < 0.25 and depth:
            return tuple(f"({part})" for part in self.sum(depth - 1))
        return (str(self.chance.randint(1, 9)),) * 2 if kind < 0.55 else self.group(depth)

    def sum(self, depth):
        typed, python = self.term(depth)
        for _ in range(self.chance.randint(0, depth + 1)):
            sign, (more, code) = self.chance.choice([*SIGNS, "+"]), self.term(depth)
            typed += self.gap() + self.chance.choice(SIGNS[sign]) + self.gap() + more
            python += f" {sign} {code}"
        return typed, python

    def notation(self):
        """As typed, as Python, its target and its repeats."""
        kind, target = self.chance.random(), None
        typed, python = self.group(1, hits=True) if kind < 0.15 else self.sum(2)
        if "dice" not in python:
            typed, python = f"{typed}+d6", f"{python} + dice(1, 6)"
        if kind > 0.8:
            target = self.chance.randint(-5, 30)
            typed = f"({typed}){self.gap()}<={target}"
        repeat = self.chance.choice([1, 1, 1, 2])
        return f"x{repeat} " * (repeat > 1) + typed, python, target, repeat


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("first", range(0, 4000, 1000))
def test_thousands_of_expressions_agree_with_an_independent_evaluator(first):
    agreed, stopped, refusals = 0, 0, set()
    for seed in range(first, first + 1000):
        writer = Writer(seed)
        typed, python, target, repeat = writer.notation()
        dice = Recorded(writer.chance)
        try:
            result = rolled(typed, dice)
        except Refusal as refusal:
            assert not dice.thrown
            refusals.add(refusal.message.id)
            continue
        assert len(dice.addresses) == len(dice.thrown), typed
        assert [face for roll in result.rolls for face in roll.dice] == [f for _, f in dice.thrown]
        if any("предела" in line.text for line in roll_lines(BOOK, result)):
            stopped += 1  # the evaluator knows no limit
            continue
        totals = [evaluate(python, dice.thrown) for _ in range(repeat)]
        expected = [(total, None if target is None else total <= target) for total in totals]
        assert [(roll.total, roll.success) for roll in result.rolls] == expected, typed
        assert not dice.thrown
        agreed += 1
    assert agreed > 500 and stopped < 3
    limits = {"zero", "bad_count", "too_many", "too_many_extra", "too_large", "too_long"}
    assert refusals <= {f"dice_{limit}" for limit in limits}


def test_a_jumble_of_signs_is_refused_or_rolled_and_never_raises():
    pieces = [*"dк%F!()+-*/x<>= 0126", "kh", "dl", "r", "ro", "2d6", "d4", "10", "сила", "İ", "K"]
    chance, rolls = random.Random(1), 0
    for _ in range(10_000):
        with suppress(Refusal):
            text = "".join(chance.choices(pieces, k=chance.randint(1, 6)))
            rolls += bool(roll_lines(BOOK, rolled(text, Recorded(chance))))
    assert rolls > 200
