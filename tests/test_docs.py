"""Every example tag in the docs and the bundled rulebooks works as written."""

import re
from functools import cache
from pathlib import Path

import pytest

from resolver.check.loader import load_rulebook
from resolver.game.sandbox import play
from resolver.replies.markup import render
from resolver.store.topics import WatchedTopic
from resolver.tags.scan import scan
from tests.boards import GM
from tests.playing import Service, Table

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("docs/players*.txt")]
BOOK = load_rulebook("classic")
HAVE_THEIR_OWN_RULES = ("rulebook.ru.md", "rulebook.md")  # tests/rulebooks follows those pages
ENGLISH_GUIDES = ("gm.md", "players.txt")


def examples(book, pages):
    texts = [example for action in book.actions.values() for example in action.examples]
    texts += [verb.example for verb in book.orders.values()]
    for page in pages:
        text = re.sub(r"\[/?code\]|\[[^\]]*\]\([^)]*\)", "", page.read_text(encoding="utf-8"))
        texts += text.splitlines()
    return sorted({tag.text for text in texts for tag in scan(book, text)})


def is_the_readmes_english(tag):
    """It has tags in both languages, and a Russian rulebook answers an English one with a hint."""
    return tag.isascii() and tag in (ROOT / "README.md").read_text(encoding="utf-8")


RUSSIAN = examples(BOOK, [p for p in PAGES if p.name not in HAVE_THEIR_OWN_RULES + ENGLISH_GUIDES])
ENGLISH = examples(
    load_rulebook("classic-en"), [p for p in PAGES if p.name in ("README.md", *ENGLISH_GUIDES)]
)


@cache
def russian_game():
    """The cats, stores and roll number 214 that the examples speak of."""
    table = Table()
    table.post("Кремень", "Привет")
    table.gm("анкета Ольха игрок=7 племя=Грозовое нюх=10 охота=10 целительство=10")
    table.gm("анкета Ольха имя=Ольхогрива")
    for _ in range(3):
        table.post("Сова", "[охота кто=Ольха] [травы кто=Ольха паутина]")
    table.store.state.set("highest_shown", 213)
    return table


def set_the_scene(table, tag):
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


@pytest.mark.parametrize("tag", [t for t in RUSSIAN if not is_the_readmes_english(t)])
def test_an_example_is_accepted(tag):
    table = russian_game().copy()
    set_the_scene(table, tag)
    reply = table.post("Сова", tag)
    assert reply
    assert not re.search("не принят|не выполнено|в правилах нет", reply), reply


@cache
def english_game():
    """The same, where «Сова» is still the GM's account."""
    table = Table("classic-en")
    table.store.topics.save(WatchedTopic(1))
    table.post("Flint", "Hello")
    table.post("Сова", "[gm sheet Alder player=7 clan=Thunder scent=10 hunting=10 healing=10]")
    table.post("Сова", "[gm sheet Alder name=Alderheart]")
    for _ in range(3):
        table.post("Сова", "[hunt who=Alder] [herbs who=Alder cobweb]")
    table.store.state.set("highest_shown", 213)
    return table


def set_the_english_scene(table, tag):
    if "flag" in tag:
        table.post("Flint", "[gm moon]" * 10)
        table.post("Flint", "[gm moon]" * 2)
    elif re.search("approve|decline", tag):
        table.post("Flint", "[check bonus=3]")
    elif re.search("defend|force", tag):
        table.post("Flint", "[attack target=Сова]")
    else:
        table.post("Flint", "[hunt]")


@pytest.mark.parametrize("tag", ENGLISH)
def test_an_english_example_is_accepted(tag):
    table = english_game().copy()
    set_the_english_scene(table, tag)
    reply = table.post("Сова", tag)
    assert reply
    assert not re.search("not accepted|not carried out|rules have no", reply), reply


@pytest.mark.parametrize("name", ENGLISH_GUIDES)
def test_no_tag_in_an_english_guide_is_passed_over(name):
    text = (ROOT / "docs" / name).read_text(encoding="utf-8")
    written = set(re.findall(r"\[(?!/|b\]|code\])[^\]]*\](?!\()", text))
    assert written - set(ENGLISH) == set()


@pytest.mark.parametrize(
    ("rules", "tag", "name"),
    [
        ("classic", "[охота нюх=2 погода=дождь сезон=осень]", "README.md"),
        ("classic", "[охота нюх=2 погода=дождь сезон=осень]", "README.ru.md"),
        ("classic-en", "[hunt scent=2 weather=rain season=autumn]", "README.md"),
    ],
)
def test_the_readme_shows_real_replies(rules, tag, name):
    ((_, block),) = play(load_rulebook(rules), tag, [3, 4, 2, 2], None)
    _, track, pounce = render([block]).splitlines()[:3]
    shown = (ROOT / name).read_text(encoding="utf-8").replace("**", "")
    assert track in shown and pounce in shown


@pytest.mark.parametrize(
    ("name", "rules", "hunt"),
    [("players.ru.txt", "classic", "Охота"), ("players.txt", "classic-en", "Hunt")],
)
def test_the_players_guide_can_be_pasted_without_being_rolled(board, tmp_path, name, rules, hunt):
    guide = (ROOT / "docs" / name).read_text(encoding="utf-8")
    admin = board.add_account("Сова")
    with Service(board, tmp_path, forum={"game_masters": [admin.id]}, rules=rules) as service:
        assert service.say(board.topics[1], admin, guide) == ""
        assert service.say(board.topics[1], GM, guide) == ""
        assert hunt in service.say(board.topics[1], admin, guide.replace("[code]", "", 1))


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
