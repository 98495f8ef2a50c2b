"""Each form of docs/notation.md, its refusals, and how a reply shows it."""

import pytest

from resolver.dice.faces import ScriptedDice
from resolver.model.messages import Refusal
from resolver.replies.rolls import roll_lines
from tests.dice.rolling import BOOK, planned, rolled

# Spellings, faces, total, success.
FORMS = [
    ("2d6+1|2 d 6 + 1|2k6+1|2К6+1|2Д6 +1|1+2d6|+1 2d6|+1|2d6+3-2", [3, 4], 8, None),
    ("2d6-1|2д6 − 1|2d6–1|2d6 — 1|2d6+-1|-1", [3, 4], 6, None),
    ("d20|к20|20|1D20|(d20)", [17], 17, None),
    ("2d6+1d4-1", [3, 4, 2], 8, None),
    ("-1d8+4|4-1d8", [7], -3, None),
    ("1d20--6|1d20 - -6", [1], 7, None),
    ("(2d6+1)*2|(2d6+1)x2|(2d6+1) Х 2|2×(2d6+1)", [3, 4], 16, None),
    ("1+1d6*2", [3], 7, None),
    ("10-1d4-1d4", [1, 2], 7, None),
    ("(2+3)d6", [1, 2, 3, 4, 5], 15, None),
    ("(1d4)d6", [2, 6, 5], 11, None),
    ("60/1d8|60÷1d8", [7], 8, None),
    ("-1d6/2", [3], -2, None),
    ("3-1d6/2", [3], 2, None),
    ("4d6kh3|4d6k3|4d6dl1|4d6dl|4D6 KH 3|4к6k3|4k6k3", [1, 5, 3, 6], 14, None),
    ("4d6kl1|4d6kl|4d6dh3", [2, 5, 3, 6], 2, None),
    ("5d10kh|5d10k", [1, 9, 3, 4, 5], 9, None),
    ("3d6!|3d6!!|3d6 !", [6, 2, 6, 6, 1, 3], 24, None),
    ("2d6!+1d4", [6, 1, 2, 4], 13, None),
    ("2d6!kh2|2d6kh2!", [6, 1, 4], 10, None),
    ("2d6r<=4|2d6r<5|2d6 r ≤ 4", [1, 5, 4, 6], 11, None),
    ("2d6r=1|2d6r1|2d6r|2d6R", [1, 2, 1, 3], 5, None),
    ("1d20ro1|1d20ro", [1, 1], 1, None),
    ("2d6ro<3", [2, 1, 1, 6], 7, None),
    ("d%|1к%", [100], 100, None),
    ("4dF|4df|4кФ", [1, 2, 3, 3], 1, None),
    ("3d10>=8|3d10>7|3d10 ≥ 8|3d10 > = 8", [8, 7, 10], 2, None),
    ("2d10!>=8", [10, 3, 9], 2, None),
    ("2d6! =6|2d6!r1=6", [6, 5, 2], 1, None),
    ("2d6! =7|2d6!+0=7", [3, 4], 7, True),
    ("3d6=6", [6, 5, 6], 2, None),
    ("(1+1)d10<=3", [3, 4], 1, None),
    ("2d6>=7|2d6=7|2d6<8", [3, 4], 7, True),
    ("1d20+5>=15", [9], 14, False),
    ("1d100-10<=50", [60], 50, True),
    ("(2d10)>=8|2d10+0>=8|((2d10))>=8", [4, 4], 8, True),
    ("2d6+1>=5", [2, 2], 5, True),
    ("2d20kh1>=15", [15, 16], 16, True),
    ("4dF>=-2", [1, 1, 1, 2], -3, False),
]


@pytest.mark.parametrize(("spellings", "faces", "total", "success"), FORMS)
def test_each_form_uses_its_faces_and_gives_its_total(spellings, faces, total, success):
    for text in spellings.split("|"):
        result = rolled(text, ScriptedDice(faces))
        (roll,) = result.rolls
        assert (roll.dice, roll.total, roll.success) == (faces, total, success), text
        assert result.success == success


@pytest.mark.parametrize("text", ["x3 1d6+1>=7", "Х3 1d6+1>=7", "× 3 1d6+1>=7"])
def test_a_repeat_is_a_roll_of_its_own(text):
    result = rolled(text, ScriptedDice([1, 6, 2]))
    assert [(r.total, r.success) for r in result.rolls] == [(2, False), (7, True), (3, False)]
    assert result.success and len({roll.address for roll in result.rolls}) == 3


@pytest.mark.parametrize(
    ("text", "dice", "bonus"),
    [
        ("2d6+1", "2d6", 1),
        ("1d20 + 3 + 1", "1d20", 4),
        ("2к20kh", "2d20kh1", 0),
        ("2d6kh2", "2d6", 0),
    ],
)
def test_an_ordinary_roll_is_stored_as_dice_and_a_bonus(text, dice, bonus):
    request = planned(text).sides[0].request
    assert (request.dice, request.bonus, request.repeat) == (dice, bonus, 1)


@pytest.mark.parametrize(
    ("spellings", "says"),
    [
        ("2d6 1d4", "«1d4» после «2d6»"),
        ("4d6d1", "«d1» после «4d6»"),
        ("1d6.5|1d6^2|2d6)|3d6!5|2d6!=7|1d(2+4)|6d10>=8+1|2d6>=7>=1|2d6%|1 0d6", "непонятно «"),
        ("*|x3d6|>=5", "«"),
        ("2d|2d6+|2d6>=", "оборвалась"),
        ("(2d6", "не закрыта"),
        ("2d6+сила|(сила)d6", "слово «сила»"),
        ("1d20+цель.шкура", "слово «цель.шкура»"),
        ("2+2", "нет кубиков"),
        ("4d6kh3kl1|2d6!!!|2d6r1r2", "дважды"),
        ("2d6kh3|2d6kh0|2d6dl2", "оставить или убрать"),
        ("(1d4-2)d6|(0)d6", "бросать нечего"),
        ("1d1!|1d6r<=6|1d6r<6!|4dFr<2", "без конца"),
        (
            "0d6|2d0|1d1|101d6|1d1001|60d6+60d6|(1d100)d6|x11 10d6|100d1000*100d1000",
            "до 100 кубиков",
        ),
        ("100d6!|1d1000r<1000|x20 5d6r1", "с перебросами"),
        ("1d6/0|60/(1d6-1)|6/4dF", "На ноль"),
        ("50d1000*50d1000|1d6*9999999999|1d6>9999999999", "больше 1000000000"),
        ("1d6+1001", "больше 1000"),
        ("x21 1d6|x0 1d6", "до 20 раз"),
        ("(" * 10 + "2" + ")" * 10 + "d6+1>=3", "10 раз"),
        ("(" * 11 + "1d6" + ")" * 11, "10 раз"),
        ("1d6" + "*1" * 99 + "|" + "+".join(["d%"] * 60), "200 знаков"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_the_place_or_the_limit(spellings, says):
    for text in spellings.split("|"):
        with pytest.raises(Refusal) as refused:
            planned(text)
        assert says in BOOK.word(refused.value.message), text


def line(text, faces):
    (only,) = roll_lines(BOOK, rolled(text, ScriptedDice(faces)))
    return f"{only.text} {only.verdict}".strip()


@pytest.mark.parametrize(
    ("text", "faces", "shown"),
    [
        ("2d6+1", [3, 4], "2d6: 3 + 4, поправка +1 = 8."),
        ("2d20kh1", [3, 14], "2d20kh1: 14 (выпало 3, 14) = 14."),
        ("2d6*1d4", [3, 4, 2], "2d6*1d4: (3 + 4) × 2 (выпало на d6: 3, 4; на d4: 2) = 14."),
        ("2d6dl1", [1, 4], "2d6dl1: 4 (выпало на d6: 1 — отброшен, 4) = 4."),
        ("1d6r", [1, 4], "1d6r=1: 4 (выпало на d6: 1 — переброшен, 4 — взамен) = 4."),
        ("1d6!", [6, 4], "1d6!: 6 + 4 (выпало на d6: 6, 4 — добавочный) = 10."),
        ("2dF", [3, 1], "2dF: 1 − 1 (выпало на dF: 3 как +1, 1 как −1) = 0."),
        ("1d20+5>14", [9], "1d20: 9, поправка +5 = 14 (нужна сумма больше 14). Неудача."),
        (
            "2d10>=8",
            [8, 2],
            "2d10>=8: считаем кубики, на которых не меньше 8 (выпало на d10: 8, 2) = 1. "
            "Успехов: 1.",
        ),
    ],
)
def test_the_reply_shows_what_became_of_every_die(text, faces, shown):
    assert line(text, faces) == shown


@pytest.mark.parametrize(("text", "face", "total"), [("1d6!", 6, 600), ("1d6r1+1d6", 1, 2)])
def test_a_chain_stops_at_the_limit_and_says_so(text, face, total):
    (roll,) = rolled(text, ScriptedDice([face] * 200)).rolls
    assert (len(roll.dice), roll.total) == (100, total)
    assert "Дошло до предела" in line(text, [face] * 100)
    assert "предела" not in line(text, [face] * 98 + [2, 2])
