import pytest
from hypothesis import given
from hypothesis import strategies as st

from resolver.practice.bbcode import Unbalanced, render


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("а\nб\n\nв  г", "<p>а<br />б</p><p>в&#160; г</p>"),
        ("[b]а[/B] [охота нюх=2] [i]", "<p><strong>а</strong> [охота нюх=2] [i]</p>"),
        ("[quote]\nа\n[/quote]", '<div class="quote-box"><blockquote><p>а</p></blockquote></div>'),
        ("[size=18px]а[/size]", "<p>[size=18px]а[/size]</p>"),
        ("[url=javascript:x]а[/url]", "<p>[url=javascript:x]а[/url]</p>"),
        ("<i> &#91; &#x5b; &lt;", "<p>&lt;i&gt; &#91; &amp;#x5b; &amp;lt;</p>"),
        ("вид:D :D", '<p>вид:D <img src="/img/smilies/laugh.svg" alt=":D" /></p>'),
        ("[ul][*]а[*]б[/ul]", "<ul><li><p>а</p></li><li><p>б</p></li></ul>"),
        ("[table]\n[tr][td]а[/td][/tr]\n[/table]", "<table><tr><td><p>а</p></td></tr></table>"),
    ],
)
def test_rendering(source, html):
    assert render(source) == html


def test_code_is_left_as_typed():
    assert "<pre>[b]:)[/quote]</pre>" in render("[code][b]:)[/quote][/code]", strict=True)


def test_hidden_text_is_kept_from_guests():
    assert "тайна" in render("[hide=1]тайна[/hide]")
    assert "тайна" not in render("[hide=1]тайна[/hide]", guest=True)


@pytest.mark.parametrize("source", ["[quote]а", "а[/quote]", "[code]а", "[b][quote][/b]"])
def test_half_a_quote_or_code_block_is_refused(source):
    with pytest.raises(Unbalanced):
        render(source, strict=True)


SCRAPS = ["[quote=", "]", "[/quote]", "[b]", "[/b]", "[code]", "[/code]", "<script>", '"', "\n"]


@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=2)).map("".join))
def test_any_source_renders_with_balanced_boxes_and_no_script(source):
    html = render(source)
    assert html.count("<div") == html.count("</div>")
    assert "<script" not in html
