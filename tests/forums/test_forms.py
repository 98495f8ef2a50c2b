import pytest

from resolver.forums.forms import read_form, sent_post
from resolver.forums.page import Page
from resolver.forums.protocol import Sent

URL = "http://forum.test/board/post.php?tid=1"


def page(html, charset="cp1251", status=200, **headers):
    return Page(URL, status, headers, html.encode(charset))


def test_a_form_holds_what_a_browser_would_send():
    html = """<form><input name=search></form><form action="post.php?a=1&amp;b=2">
        <input type=hidden name=t value=1><input type=hidden name=t value=2>
        <input type=checkbox name=off><input type=checkbox name=on checked>
        <input type=file name=f><input name=dead disabled><textarea></textarea>
        <select name=s><option>x<option value=y selected></select>
        <textarea name=m>привет</textarea><input type=submit name=preview value=Вид></form>"""
    form = read_form(page(html), "m")
    assert form.action == "http://forum.test/board/post.php?a=1&b=2"
    assert form.fields == [("t", "1"), ("t", "2"), ("on", "on"), ("s", "y"), ("m", "привет")]
    assert form.buttons == {"preview": "Вид"}


@pytest.mark.parametrize(
    ("charset", "body"),
    [("cp1251", b"m=%FF%26%238594%3B%0D%0A"), ("utf-8", b"m=%D1%8F%E2%86%92%0D%0A")],
)
def test_a_form_is_encoded_in_its_pages_charset(charset, body):
    form = read_form(page("<form>Ответ<textarea name=m></textarea></form>", charset), "m")
    assert form.body({"m": "я→\n"}) == body


def test_the_headers_charset_beats_the_meta_tag_unless_it_is_unknown():
    html = '<meta charset="koi8-r">ёж'
    assert page(html, **{"Content-Type": "text/html; charset=cp1251"}).text == html
    assert page(html, "koi8-r", **{"Content-Type": "text/html; charset=hex"}).text == html


def test_a_captcha_is_known_by_markup_and_not_by_a_players_words():
    form = "<form><textarea name=m>captcha</textarea>{}</form>"
    assert not read_form(page(form.format("")), "m").has_captcha
    assert read_form(page(form.format("<div class=g-recaptcha></div>")), "m").has_captcha


@pytest.mark.parametrize(
    "answer",
    [
        page("", status=302, Location="t.php?pid=7#p7"),
        page('<head><meta http-equiv="Refresh" content="1;URL=t.php?pid=7#p7"></head>'),
    ],
)
def test_a_redirect_names_the_new_post(answer):
    assert sent_post(answer, r"pid=(\d+)") == Sent(7, "http://forum.test/board/t.php?pid=7#p7")


@pytest.mark.parametrize("html", ["", " ", "<a href='t.php?pid=7'>earlier post</a>"])
def test_status_200_proves_nothing(html):
    assert sent_post(page(html), r"pid=(\d+)") is None
