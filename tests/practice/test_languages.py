"""The practice board in each language, and the MyBB.ru driver on an English one."""

import re
from contextlib import closing

import pytest
import requests
from click.testing import CliRunner

from resolver.cli import main
from resolver.forums import connect
from resolver.forums.languages import setup_words
from resolver.forums.mybbru.message import own_text
from resolver.forums.protocol import TooLong, TooSoon, Topic, TopicUnavailable
from resolver.locales import DEFAULT, locales
from resolver.practice.board import Board
from resolver.practice.wording import board_words
from tests.boards import GM, PASSWORD, forum_config
from tests.playing import write_config

BOXES = "[quote=Flint]a[/quote] [code]b[/code] [spoiler]c[/spoiler] [hide]d[/hide]"


@pytest.fixture
def english():
    with Board("en") as board:
        board.add_account(GM, PASSWORD)
        author = board.add_account("Alder", "meow", signature="[code]e[/code]")
        board.add_topic(board.add_section("The Valley"), "The Orchard", author, BOXES)
        yield board


@pytest.mark.parametrize("words", [board_words, setup_words])
@pytest.mark.parametrize("language", locales())
def test_a_locale_has_every_text_with_the_same_blanks(words, language):
    def blanks(name):
        return {key: sorted(re.findall(r"{\w*}", text)) for key, text in words(name).items()}

    assert blanks(language) == blanks(DEFAULT)


def test_no_page_of_the_english_board_is_in_russian(english):
    english.edit(english.all_posts[1], BOXES)
    paths = "/", "/login.php", "/viewtopic.php?id=1", "/post.php?tid=1", "/edit.php?id=1"
    with requests.Session() as browser:
        browser.trust_env = False
        pages = [browser.get(english.url + path).text for path in paths]
        login = {"form_sent": 1, "req_username": "Alder", "req_password": "meow"}
        pages += [browser.post(f"{english.url}/login.php?action=in", login).text]
        pages += [browser.get(english.url + p).text for p in (*paths, "/delete.php?id=1", "/none")]
    shown = "".join(pages).replace(GM, "").replace(f">{GM[0]}<", "")
    assert "Log out" in shown and "Reply to “<a " in shown
    assert re.findall(".{0,30}[\u0400-\u04ff].{0,30}", shown) == []


def test_the_driver_understands_an_english_board(english):
    html = english.all_posts[1].html
    for markup in (html, html.replace(" hide-box", "")):
        assert own_text(markup).split() == ["Spoiler", "c", "d"]
    with closing(connect(forum_config(english.url), PASSWORD)) as forum:

        def reply(text="Hello"):
            return forum.reply(Topic(1), text, lambda: None)

        english.fail("reply", "queue")
        assert reply().post_id is None
        english.fail("reply", "flood")
        with pytest.raises(TooSoon):
            reply()
        english.quirks.max_post_bytes = 3
        with pytest.raises(TooLong):
            reply()
        english.close_topic(english.topics[1])
        with pytest.raises(TopicUnavailable):
            reply()


@pytest.mark.parametrize(
    ("rules", "words"),
    [("classic", "Проверка связи"), ("classic-en", "Just a test"), ("gone.yaml", "Проверка связи")],
)
def test_the_doctors_reply_is_in_the_rulebooks_language(english, tmp_path, rules, words):
    path = write_config(tmp_path, english, rules=rules)
    result = CliRunner().invoke(main, ["doctor", "--config", str(path), "--post-to", "1"])
    assert result.exit_code == 0, result.output
    assert english.posts(by=GM)[0].text.startswith(words)
    assert ("resolver check" in result.output) == (rules == "gone.yaml")
