"""Seeded formulas, against Python's own reading of the same text."""

import ast
import random
from contextlib import suppress

import pytest

import resolver
from resolver.dice import formula
from resolver.dice.errors import NotationError

MOST = 10**9
# Several begin as a die, a mark on dice or a multiplication sign does.
NAMES = ["сила", "цель.шкура", "Поиск_следа", "defence", "хитрость", "кости", "дух", "rank", "xp"]
JUNK = [*"+-*/(),.!<>=%_ ½²٣\0\n'", "d", "d6", "к", "x3 ", "min", "max(", "abs(", "**", "0", "7"]


def written(chance, depth=3):
    match chance.randrange(8 if depth else 2):
        case 0:
            return str(chance.choice([0, 1, 2, 3, 7, 40, 99_999]))
        case 1:
            return chance.choice(NAMES)
        case 2:
            return chance.choice(["({})", "-{}"]).format(written(chance, depth - 1))
        case 3:
            parts = (written(chance, depth - 1) for _ in range(chance.randint(2, 3)))
            return f"{chance.choice(['min', 'max'])}({', '.join(parts)})"
    sign = chance.choice(["{}", " {} "]).format(chance.choice("+-*/"))
    return written(chance, depth - 1) + sign + written(chance, depth - 1)


def by_python(text, values):
    """Python supplies the precedence and the rounding. Each step stops at the limit."""

    def value(node):
        match node:
            case ast.BinOp(left, sign, right):
                a, b = value(left), value(right)
                plain = {ast.Add: a + b, ast.Sub: a - b, ast.Mult: a * b}
                return sorted((-MOST, plain[type(sign)] if type(sign) in plain else a // b, MOST))[
                    1
                ]
            case ast.UnaryOp(_, inner):
                return -value(inner)
            case ast.Call(function, arguments):
                return {"min": min, "max": max}[function.id](map(value, arguments))
            case ast.Constant(number):
                return number
        return values[ast.unparse(node)]

    return value(ast.parse(text, mode="eval").body)


def formulas(seed, count):
    chance = random.Random(seed)
    texts = (written(chance) for _ in range(count))
    return [(chance, text) for text in texts if len(text) < 150]


def test_a_formula_comes_to_what_python_makes_of_it():
    stopped = 0
    for chance, text in formulas(1, 400):
        values = {name: chance.choice([-MOST, -7, -1, 0, 1, 2, 5, 30, MOST]) for name in NAMES}
        root = formula.parse(text)
        assert set(formula.names_in(text)) == {name for name in NAMES if name in text}
        # The log keeps a formula with some of its names filled in, and reads it again.
        logged = formula.parse(str(formula.filled(root, (values | {"defence": None}).get)))
        try:
            due = by_python(text, values)
        except ZeroDivisionError:
            with pytest.raises(NotationError):
                formula.work_out(root, values.get)
            continue
        assert [formula.work_out(each, values.get) for each in (root, logged)] == [due, due], text
        stopped += abs(due) == MOST
    assert stopped > 10


def test_a_formula_never_leaves_its_reach():
    tried = 0
    for chance, text in formulas(2, 300):
        ends = [-MOST, -9, -2, -1, 0, 1, 2, 3, 10, MOST]
        spans = {name: tuple(sorted(chance.choices(ends, k=2))) for name in NAMES}
        try:
            low, high = formula.reach(formula.parse(text), spans.get)
        except NotationError:  # it may divide by zero
            assert "/" in text
            continue
        for _ in range(6):
            values = {n: chance.choice([*span, chance.randint(*span)]) for n, span in spans.items()}
            assert low <= by_python(text, values) <= high, (text, values)
        tried += 1
    assert tried > 200


def test_a_mangled_formula_is_refused_or_has_a_value():
    for chance, text in formulas(3, 600):
        at = chance.randint(0, len(text))
        mangled = text[:at] + chance.choice(JUNK) + text[at + chance.randint(0, 2) :]
        with suppress(NotationError):
            assert abs(formula.work_out(formula.parse(mangled), lambda name: 3)) <= MOST


@pytest.mark.parametrize(
    "text",
    [
        *("", "сила +", "(сила", "сила ловкость", "2сила", "1.5", "цель.", "2**3", "сила >= 3"),
        *("min()", "min(1)", "abs(1, 2)", "2d6", "max(1d6, 2)", "x2 сила", "__import__('os')"),
        pytest.param("(" * 11 + "1" + ")" * 11, id="deep"),
        pytest.param("1+" * 100 + "1", id="long"),
    ],
)
def test_what_is_no_formula_is_refused(text):
    with pytest.raises(NotationError):
        formula.parse(text)


@pytest.mark.parametrize(
    "dice", ["1d6+сила", "(сила)d6", "min(1,2)d6", "1d6+max(1,2)", "1d6*цель.сила"]
)
def test_a_players_dice_take_no_names_or_functions(dice):
    (resolution,) = resolver.resolve(f"[кубик {dice}]")
    assert resolution.status == "refused"
