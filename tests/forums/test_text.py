from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from resolver.forums.protocol import Post
from resolver.forums.text import OwnText

own_text = OwnText(["blockquote", "div.box:not(.open)", ".sig"])


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>раз<br />два</p><p>три</p>", "раз\nдва\nтри"),
        ("[охо<strong>та</strong>\n нюх=2]", "[охота нюх=2]"),
        ("a&#160; b\u00adc\u200bd &#91;&amp;lt;", "a bcd [&lt;"),
        ("до<BLOCKQUOTE>чужое<blockquote>ещё</blockquote>тоже</BLOCKQUOTE>после", "до\nпосле"),
        ("<div class='x box'>нет</div><div class='box open'>да</div>", "да"),
        ("<hr class=sig>да<span class=sig>нет</span>", "да"),
        ('<img src="/img/smilies/a.gif" alt=":)"><img src="a.png" alt="кот">', ":)"),
        ('<img src="smile.png" alt="&#91;охота&#93;">', ""),
        ('<abbr title="a > [охота]">да</abbr><!-- <b>нет</b> -->', "да"),
        ("<script>'<blockquote>'</script>да, 1 < 2", "да, 1 < 2"),
        pytest.param("&#" + "9" * 5000 + ";да", "\ufffdда", id="endless reference"),
    ],
)
def test_own_text(html, text):
    assert own_text(html) == text


def test_a_megabyte_of_nested_quotes_hides_only_what_is_inside():
    html = "<div class=box><p>" * 40_000 + "[внутри]" + "</p></div>" * 40_000 + "[после]"
    assert own_text(html) == "[после]"


def test_a_megabyte_of_stray_closing_tags_is_read_to_its_end():
    assert own_text("<b>" * 150_000 + "</i>" * 140_000 + "[после]") == "[после]"


SCRAPS = ["<", ">", "</", "<p", "<!--", "<script", "=", '"', "'", "&#", "blockquote", "\0", " "]


@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3)).map("".join))
def test_any_markup_gives_tidy_lines(html):
    text = own_text(html)
    assert "\0" not in text
    assert not text or all(line and line == line.strip() for line in text.split("\n"))


@given(st.lists(st.tuples(st.text("ая[]<>&=2"), st.sampled_from(["b", "em", "span", "a"]))))
def test_formatting_never_changes_the_words(runs):
    html = "".join(f"<{tag}>{escape(words)}</{tag}>" for words, tag in runs)
    assert own_text(f"<blockquote>{html}</blockquote>{html}") == "".join(run[0] for run in runs)


@pytest.mark.parametrize("bracket", ["[", "&#91;", "&#091", "&#X5b;", "&lsqb;", "&lbrack;"])
def test_a_tag_is_found_however_its_bracket_is_written(bracket):
    def post(html):
        return Post(1, 1, 1, "Ольха", None, html, extract=OwnText(["blockquote"]))

    assert post(f"<p>{bracket}<b>охота</b>]</p>").tagged_text == "[охота]"
    assert post(f"<blockquote>{bracket}охота]</blockquote>Проза").tagged_text == ""
