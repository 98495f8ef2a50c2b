"""A player's words stay words, in every dialect."""

import re
from dataclasses import replace

import markdown2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from resolver.check.loader import load_rulebook
from resolver.forums.mybbru.api import own_text
from resolver.forums.text import OwnText
from resolver.model.blocks import Block, Line, Source
from resolver.practice import bbcode
from resolver.replies.footers import footers
from resolver.replies.markup import render
from resolver.tags.scan import scan

NASTY = [
    "[/quote]", "[url=http://127.0.0.1/]", "[/code]", "[code]", "[охота]", "[dice=1-2]", "[", "]",
    "&#91;охота&#93;", "&#167;9/hunt/1", "§9/hunt/1", "\n", "**", "_", "`", "<b>", "(x)", "> ",
    "\\", "# ", "1. ", "- ", ":)", ":D", ":rain:", "8-)", "слово", " ",
]  # fmt: skip
words = st.lists(st.sampled_from(NASTY), min_size=1, max_size=6).map("".join)


def block_with(text):
    lines = [Line(f"{text} и", text), Line(f"[проверка {text}]", code=True), Line("конец")]
    source = Source(f"а {text}", "http://127.0.0.1/viewtopic.php?pid=5#p5")
    return Block(f"Бросок № 7 · {text} и", lines, "5/other/1", [source], stamp="#7.abcd")


def elements(html):
    return set(re.findall(r"<(\w+)", html))


@pytest.mark.parametrize(
    ("markup", "to_html"),
    [("bbcode", lambda text: bbcode.render(bbcode.stored(text))), ("markdown", markdown2.markdown)],
)
@given(words)
def test_words_add_no_markup_tag_or_reference(markup, to_html, text):
    html = to_html(render([block_with(text)], markup))
    assert elements(html) <= elements(to_html(render([block_with("слово")], markup)))
    assert html.count("<a ") == html.count("<pre") == 1
    read_back = own_text(html) if markup == "bbcode" else OwnText(["pre", "code"])(html)
    assert scan(load_rulebook("classic"), read_back) == []
    assert [(f.reference, f.number) for f in footers(read_back)] == [("5/other/1", 7)]


@pytest.mark.parametrize("tags", [(), ("color=gray",), ("size=10", "color=gray")])
def test_a_footer_in_small_print_is_accepted_and_found(tags):
    text = render([replace(block_with("слово"), key="ключ 3-630d")], "bbcode", tags)
    assert text.splitlines()[-1].startswith("".join(f"[{tag}]" for tag in tags) + "[url=")
    # A board with BBCode turned off shows the tags as they are.
    for shown in (own_text(bbcode.render(text, strict=True)), text):
        (found,) = footers(shown)
        assert (found.reference, found.checksum, found.key) == ("5/other/1", "abcd", "3-630d")
    assert "gray" not in render([block_with("слово")], "markdown", tags)


def test_ordinary_text_is_left_alone():
    text = "След: 3 + 5, нюх +2 = 10 (нужно 8). Время: 12:30 (№ 18)"
    assert render([Block("", [Line(text)])], "bbcode") == text
