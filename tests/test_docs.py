"""Every example tag in the docs and the bundled rulebooks works as written."""

import re
from pathlib import Path

import pytest

from resolver.check.loader import load_rulebook
from resolver.tags.scan import scan
from tests.boards import GM
from tests.playing import Service, Table

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), ROOT / "docs/players.ru.txt"]
BOOK = load_rulebook("classic")
HAS_ITS_OWN_RULES = "rulebook.ru.md"  # tests/rulebooks follows that page


def examples():
    texts = [example for action in BOOK.actions.values() for example in action.examples]
    texts += [verb.example for verb in BOOK.orders.values()]
    for page in PAGES:
        if page.name != HAS_ITS_OWN_RULES:
            text = re.sub(r"\[/?code\]|\[[^\]]*\]\([^)]*\)", "", page.read_text(encoding="utf-8"))
            texts += text.splitlines()
    return sorted({tag.text for text in texts for tag in scan(BOOK, text)})


def set_the_scene(table, tag):
    """The cats, stores and roll number 214 that the examples speak of."""
    table.post("Кремень", "Привет")
    table.gm("анкета Ольха игрок=7 племя=Грозовое нюх=10 охота=10 целительство=10")
    table.gm("анкета Ольха имя=Ольхогрива")
    for _ in range(3):
        table.post("Сова", "[охота кто=Ольха] [травы кто=Ольха паутина]")
    table.store.state.set("highest_shown", 213)
    if "отметка" in tag:
        table.post("Кремень", "[мастер луна]" * 10)
        table.post("Кремень", "[мастер луна]" * 2)
    elif re.search("одобрить|отклонить", tag):
        table.post("Кремень", "[проверка бонус=3]")
    elif re.search("защита|уворот", tag):
        table.post("Кремень", "[атака на Сову]" if "кто=" not in tag else "[атака]")
        table.post("Сова", "[атака кто=Ольха]")
    else:
        table.post("Кремень", "[охота]")


@pytest.mark.parametrize("tag", examples())
def test_an_example_is_accepted(tag):
    table = Table()
    set_the_scene(table, tag)
    reply = table.post("Сова", tag)
    assert reply
    assert not re.search("не принят|не выполнено|в правилах нет", reply), reply


def test_the_players_guide_can_be_pasted_without_being_rolled(board, tmp_path):
    guide = (ROOT / "docs/players.ru.txt").read_text(encoding="utf-8")
    admin = board.add_account("Сова")
    with Service(board, tmp_path, forum={"game_masters": [admin.id]}) as service:
        assert service.say(board.topics[1], admin, guide) == ""
        assert service.say(board.topics[1], GM, guide) == ""
        assert "Охота" in service.say(board.topics[1], admin, guide.replace("[code]", "", 1))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_text_that_the_code_asks_for_is_in_the_rulebook():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("resolver/**/*.py"))
    asked = set(re.findall(r'(?:\.say|\._wrong|Refusal|Message)\(\s*"(\w+)"', source))
    assert len(asked) > 100
    assert asked - BOOK.texts.keys() == set()
