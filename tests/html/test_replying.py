from urllib.parse import parse_qs, quote

import pytest

from resolver.forums.protocol import (
    ForumError,
    LoginRefused,
    NotPosted,
    PostingBlocked,
    Sent,
    ThemeMismatch,
    TooLong,
    TooSoon,
    Topic,
    TopicUnavailable,
)
from tests.html.mock_board import ACCOUNT, SECTION

phpbb = pytest.mark.parametrize("site", ["phpbb"], indirect=True)


@pytest.fixture(autouse=True)
def opening_post(site):
    site.write(1)


def reply(forum, text="Бросок", sending=list):
    return forum.reply(Topic(1), text, sending)


def forms_sent(site):
    return [request for request in site.requests if request.method == "POST"]


def read_back(forum, sent):
    return next(post for post in forum.posts(Topic(1), 0) if post.id == sent.post_id)


def test_a_reply_is_stored_with_smilies_off_and_linked_without_a_session_id(site):
    forum = site.forum()
    sent = reply(forum, "След\nПрыжок")
    assert {"disable_smilies", "hide_smilies"} & set(parse_qs(forms_sent(site)[-1].body.decode()))
    post = read_back(forum, sent)
    assert (post.user_id, post.text, post.url) == (ACCOUNT, "След\nПрыжок", sent.url)
    assert "sid" not in sent.url


@phpbb
def test_a_post_written_meanwhile_does_not_bring_up_the_review_page(site):
    assert reply(site.forum(), sending=lambda: site.write(1)).post_id == 103


@phpbb
def test_a_reply_in_the_moderation_queue_is_sent_and_has_no_id(site):
    site.queued = True
    assert reply(site.forum()) == Sent(None)


def test_flood_control_is_waited_out(site):
    forum, site.flood = site.forum(), 15
    reply(forum)
    with pytest.raises(TooSoon, match="Не так быстро") as raised:
        reply(forum)
    site.sleep(raised.value.retry_after)
    assert reply(forum).post_id == 103


def test_an_error_that_outlasts_flood_control_no_longer_holds_up_the_account(site):
    forum, site.complaint = site.forum(), "Запретное слово"
    with pytest.raises(TooSoon) as raised:
        reply(forum)
    site.sleep(raised.value.retry_after)
    with pytest.raises(NotPosted, match="Запретное слово") as raised:
        reply(forum)
    assert not isinstance(raised.value, TooSoon)


@phpbb
def test_an_error_shown_in_a_players_post_is_not_the_boards(site):
    site.write(1, site.skin.error.format("Не так быстро"))
    with pytest.raises(ForumError, match="names no post") as raised:
        reply(site.forum(profile={"reply": {"fields": {"post": None}}}))
    assert not isinstance(raised.value, NotPosted)


@pytest.mark.parametrize(
    ("site", "complaint"),
    [
        (
            "phpbb",
            "Your message contains 9 characters.<br>The maximum number of allowed characters is 8.",
        ),
        (
            "phpbb",
            "Сообщение содержит 9 символов. Максимальное разрешённое количество символов: 8.",
        ),
        ("punbb", "Your post length is 9 bytes. This exceeds the 8 bytes limit."),
        ("punbb", "Длина вашего сообщения 9 байт. Это превышает лимит форума в 8 байт."),
        ("fluxbb", "Posts cannot be longer than 8 bytes."),
        ("fluxbb", "Сообщение не может быть длиннее 8 символов."),
    ],
    indirect=["site"],
)
def test_a_refusal_for_length_is_not_taken_for_flood_control(site, complaint):
    site.complaint = complaint
    with pytest.raises(TooLong, match="8"):
        reply(site.forum())


def test_a_web_server_that_refuses_the_size_is_a_refusal_for_length(site):
    forum = site.forum()
    forum.login()
    site.before = lambda request: (413, {}, "") if request.method == "POST" else None
    with pytest.raises(TooLong, match="413"):
        reply(forum)


def test_a_locked_topic_is_not_taken_for_a_lost_login(site):
    forum, site.threads[1].mark = site.forum(), "closed"
    with pytest.raises(TopicUnavailable):
        reply(forum, sending=pytest.fail)
    assert forum.logins == 1


def test_a_lost_login_is_not_taken_for_a_locked_topic(site):
    forum = site.forum()
    forum.login()
    site.logged_in = False
    assert (reply(forum).post_id, forum.logins) == (102, 2)


def test_a_wrong_password_is_tried_once(site):
    forum = site.forum("не тот")
    for _ in range(3):
        with pytest.raises(LoginRefused, match="Не тот пароль"):
            list(forum.topics([SECTION], bool))
    assert len(forms_sent(site)) == 1


def test_a_login_form_that_leads_nowhere_is_not_taken_for_a_wrong_password(site):
    forum = site.forum()
    site.before = lambda request: (404, {}, "") if request.method == "POST" else None
    with pytest.raises(ForumError, match="404"):
        forum.login()
    site.before = lambda request: None
    assert forum.login().id == ACCOUNT


def test_logins_that_leave_us_a_guest_are_not_repeated_for_ever(site):
    forum = site.forum(profile={"page": {"account": ".restyled"}})
    for fault in (ThemeMismatch, ThemeMismatch, LoginRefused, LoginRefused):
        with pytest.raises(fault, match=r"page\.account"):
            forum.login()
    assert len(forms_sent(site)) == 3


def test_a_captcha_stops_a_login_or_a_reply_before_anything_is_sent(site):
    forum = site.forum()
    forum.login()
    site.form_extra = '<input name="confirm_code">'
    with pytest.raises(PostingBlocked):
        reply(forum)
    with pytest.raises(LoginRefused, match="captcha"):
        site.forum().login()
    assert len(forms_sent(site)) == 1


def test_a_renamed_field_is_named(site):
    with pytest.raises(ThemeMismatch, match=r"reply\.message \(`story`\)"):
        reply(site.forum(profile={"reply": {"message": "story"}}))


def test_a_board_under_a_sub_path(site):
    site.url += "/games/forum2"
    forum = site.forum()
    assert [topic.id for topic in forum.topics([SECTION], bool)] == [1]
    assert read_back(forum, reply(forum)).url.startswith(site.url + "/viewtopic.php")
    assert all(request.url.startswith(site.url) for request in site.requests)


@pytest.mark.parametrize("base", ["", "http://лес.рф/игра/"], ids=["relative links", "absolute"])
def test_a_board_whose_address_is_not_ascii(site, base):
    site.url = f"http://{'лес.рф'.encode('idna').decode()}/{quote('игра')}"
    site.theme = lambda page: page.replace('href="', f'href="{base}').replace(
        "<form ", f'<form action="{base}{site.requests[-1].url.rpartition("/")[2]}" '
    )
    site.fill(1, 4)
    forum = site.forum(url="http://лес.рф/игра/")
    (topic,) = forum.topics([SECTION], bool)
    sent = reply(forum)
    assert len(list(forum.posts(topic, 0))) == 6
    referers = [request.headers["Referer"] for request in forms_sent(site)]
    assert all(url.startswith(site.url) for url in (topic.url, sent.url, *referers))


def test_a_board_that_redirects_to_https_gets_no_form_in_the_clear(site):
    site.https_only = True
    assert reply(site.forum()).url.startswith("https://forum.test/")
    assert [request.url[:6] for request in forms_sent(site)] == ["https:", "https:"]


def test_a_board_in_windows_1251(site):
    site.charset = "windows-1251"
    forum = site.forum()
    sent = reply(forum, "Ёж − 2")
    assert b"%A8%E6+%26%238722%3B+2" in forms_sent(site)[-1].body
    assert read_back(forum, sent).text == "Ёж − 2"


def test_the_length_limit_is_in_the_engines_own_unit(site):
    forum = site.forum(profile={"limits": {"length": 1000}})
    assert forum.fits("я" * 500) and not forum.fits("я" * 1001)
    assert forum.fits("я" * 1000) == (site.engine == "phpbb")
