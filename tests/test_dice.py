"""The faces are fair, and a player can check them with the script in the docs."""

import hashlib
import hmac
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from resolver.dice.faces import KeyedDice
from resolver.forums.text import OwnText
from resolver.model.rolls import DieAddress
from resolver.replies.markup import render
from resolver.replies.rolls import describe
from tests.boards import GM, PLAYERS
from tests.dice.rolling import BOOK, IDENTITY, rolled
from tests.playing import Service

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "dice.md").read_text(encoding="utf-8")
(SCRIPT,) = re.findall(r"```python\n(.*?)```", PAGE, re.S)
KEY = bytes(range(32))
# The 0.1% and 99.9% points of chi-square, with one degree of freedom fewer than the sides.
BOUNDS = {6: (0.210, 20.515), 20: (5.407, 43.820), 100: (61.137, 148.230)}


def script(*arguments):
    """Run the page's script as a file would run, and return what it prints."""
    printed = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["check.py", *map(str, arguments)])
        exec(SCRIPT, {"print": lambda *words: printed.append(words)})
    (_, digest), *faces = printed
    return digest, [face for (face,) in faces]


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("sides", BOUNDS)
def test_100_000_faces_pass_chi_square(sides):
    dice = KeyedDice(KEY)
    seen = Counter(
        dice.face(DieAddress(f"{post}/hunt/1", stage, index=index), sides)
        for post in range(25_000)
        for stage in ("След", "Прыжок")
        for index in (1, 2)
    )
    expected = 100_000 / sides
    assert sorted(seen) == list(range(1, sides + 1))
    low, high = BOUNDS[sides]
    assert low < sum((times - expected) ** 2 / expected for times in seen.values()) < high


def test_the_script_is_ten_lines_and_prints_what_the_pages_say(tmp_path):
    assert len(SCRIPT.splitlines()) <= 10
    (tmp_path / "check.py").write_text(SCRIPT, encoding="utf-8")
    example = re.compile(r"\$ python3 (check\.py .*)\n([^`]*)```")
    (words, output), *_ = found = example.findall(PAGE)
    assert example.findall((DOCS / "dice.ru.md").read_text(encoding="utf-8")) == found
    run = [sys.executable, "-I", "-S", *words.split()]
    assert subprocess.check_output(run, cwd=tmp_path, text=True) == output


def test_the_vector_is_the_daemons():
    rows = re.findall(r"^\| `(\S+)` \| `(\w{8})` \| (\d+) \| (\d+) \| (\S+) \|$", PAGE, re.M)
    assert len(rows) == 4
    for message, first_bytes, number, sides, face in rows:
        message = message.replace("\\|", "|")
        assert hmac.digest(KEY, message.encode(), "sha256")[:4].hex() == first_bytes
        assert int(first_bytes, 16) == int(number)
        request, stage, index, _ = message.split("|")
        if face == "rejected":
            assert int(number) >= 2**32 - 2**32 % int(sides)
        else:
            assert KeyedDice(KEY).face(
                DieAddress(request, stage, index=int(index)), int(sides)
            ) == int(face)
            assert script(KEY.hex(), request, stage, index, sides)[1][-1] == int(face)


@pytest.mark.parametrize("markup", ["bbcode", "plain"])
@pytest.mark.parametrize("text", ["x2 9d4!r1dl2+(1d3)d8*4dF-1", "9d10!>=8", "x3 2d20kh1+1>=9"])
def test_a_player_checks_an_expression_from_its_reply(text, markup):
    result = rolled(text, KeyedDice(KEY))
    lines = render([describe(BOOK, result, 1)], markup).splitlines()[1:]
    for line, roll in zip(lines, result.rolls, strict=True):
        stage, _, rest = line.partition(": ")
        groups, faces = [], []
        for group in re.search(r"выпало ([^)]*)", rest)[1].split("; "):
            die, _, listed = group.rpartition(": ")
            shown = [int(face.split()[0]) for face in listed.split(", ")]
            groups += [len(shown), re.search(r"d(\d+|F)", die or stage)[1].replace("F", "3")]
            faces += shown
        assert script(KEY.hex(), IDENTITY, stage, *groups)[1] == faces == roll.dice


def test_a_player_checks_every_kind_of_roll_from_what_the_board_shows(board, tmp_path):
    fire, sand, grey = PLAYERS
    topic, keys_topic = board.topics.values()
    with Service(board, tmp_path, forum={"keys_topic": keys_topic.id}) as service:
        for author, text in (
            (fire, "[охота нюх=10] [травы паутину, хвою, «Калина красная»] [кубик 3к20+1]"),
            (fire, f"[атака цель={grey}]"),
            (sand, f"[атака цель={grey}] [проверка слежка]"),
            (grey, "[защита] [атака цель=лиса]"),
            (sand, "[защита от=барсук] [кубик 2d100kh1]"),
            (GM, "[мастер ключ] [мастер пересчёт 1 нюх=9 причина=анкета]"),
        ):
            service.say(topic, author, text)
    replies, keys = (
        "\n".join(OwnText([])(post.html) for post in board.posts(where, by=GM))
        for where in (topic, keys_topic)
    )
    promised, *_, key = re.findall(r"[0-9a-f]{64}", keys)
    assert hashlib.sha256(bytes.fromhex(key)).hexdigest() == promised
    checked = []
    for lines, footer in re.findall(r"^Бросок №.*\n([^§]*)\n(.*§.*)", replies, re.M):
        assert footer.endswith(f"ключ 1-{promised[:4]}")
        for stage, cat, shown in re.findall(r"^([^:(.\n]+?)(?: \((.+)\))?: (\d.*)", lines, re.M):
            faces = re.search(r"выпало ([\d, ]+)", shown) or re.match(r"(\d+(?: \+ \d+)*)", shown)
            faces = [int(face) for face in re.findall(r"\d+", faces[1])]
            reference = (re.search(rf"{cat} §(\S+)", footer) or re.search(r"§(\S+)", footer))[1]
            sides = re.search(r"\dd(\d+)|$", stage)[1] or 6
            assert script(key, f"§{reference}", stage, len(faces), sides) == (promised, faces)
            checked.append(stage)
    assert Counter(checked) == Counter(
        ["След", "Прыжок"] * 2
        + ["паутина", "еловые иголки", "калина красная", "3d20", "2d100kh1", "Проверка"]
        + ["Атака"] * 4
        + ["Защита"] * 3
    )
