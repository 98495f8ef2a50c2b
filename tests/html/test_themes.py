"""phpBB's other versions, and Forumotion's two themes."""

import pytest

from resolver.forums.protocol import (
    GUEST,
    LoginRefused,
    ThemeMismatch,
    TooSoon,
    Topic,
    TopicUnavailable,
)
from resolver.forums.survey import recognise, sections
from tests.html.forumotion_board import THEMES
from tests.html.mock_board import ACCOUNT, EMPTY_SECTION, SECTION, USERNAME
from tests.html.phpbb_boards import VERSIONS


def on(*boards):
    return pytest.mark.parametrize("site", boards, indirect=True)


every = on(*VERSIONS, *THEMES)
forumotion = on("prosilver")


@every
def test_the_board_is_recognised_and_tells_its_sections_and_our_account(site):
    assert recognise(site.config(engine="punbb")).engine == site.engine
    assert sections(site.config(), None) == {SECTION: "Лес", EMPTY_SECTION: "Луг: #2"}
    assert site.forum().login().id == ACCOUNT


@every
def test_topics_are_listed_across_pages_with_their_state(site):
    last = {topic: site.fill(topic, topic)[-1] for topic in range(1, 6)}
    site.threads[2].mark = "closed"
    found = site.forum().topics([SECTION, EMPTY_SECTION], lambda topic: False)
    assert [(t.id, t.last_post_id, t.replies, t.closed) for t in found] == [
        (topic, last[topic], topic - 1, topic == 2) for topic in (5, 4, 3, 2, 1)
    ]


@every
def test_a_quiet_poll_is_one_request_a_section(site):
    site.write(1)
    forum = site.forum()
    first = list(forum.topics([SECTION], bool))
    site.requests.clear()
    assert list(forum.topics([SECTION], bool)) == first
    assert len(site.requests) == 1


@on(*VERSIONS)
def test_a_moved_topics_stub_is_not_listed(site):
    site.write(1), site.write(2)
    site.threads[1].mark = "moved"
    assert [topic.id for topic in site.forum().topics([SECTION], bool)] == [2]


@every
def test_posts_are_read_across_pages_as_their_authors_own_words(site):
    ids = site.fill(1, 5)
    ids.append(site.write(1, user_id=0, name="Прохожий"))
    ids.append(site.write(1, f"{site.skin.quote}[охота]{site.skin.code}".format("[а]", "[б]")))
    forum = site.forum()
    for topic in (Topic(1), Topic(1, last_post_id=ids[-1], replies=6)):
        *_, guest, last = posts = sorted(forum.posts(topic, 0), key=lambda post: post.id)
        assert [post.id for post in posts] == ids
        assert (guest.user_id, guest.username) == (GUEST, "Прохожий")
        assert (last.user_id, last.username, last.text) == (9, "Ольха", "[охота]")


@every
def test_a_reply_is_stored_once_and_named_even_after_a_lost_login(site):
    site.write(1)
    forum = site.forum()
    forum.login()
    site.logged_in = False
    sent = forum.reply(Topic(1), "Бросок", list)
    (_, stored) = site.threads[1].posts
    assert (sent.post_id, stored.name, stored.body) == (stored.id, USERNAME, "Бросок")
    site.threads[1].mark = "closed"
    with pytest.raises(TopicUnavailable):
        forum.reply(Topic(1), "Бросок", pytest.fail)


@on("phpbb-3.0")
def test_a_page_that_does_not_tell_the_account_is_named_each_time(site):
    site.write(1)
    site.theme = lambda page: page.replace("author_id", "author")
    forum = site.forum()
    for _ in range(2):
        with pytest.raises(ThemeMismatch, match=r"ucp\.php: account\.id"):
            list(forum.posts(Topic(1), 0))


@on("phpbb-3.0")
def test_a_post_that_a_moderator_is_shown_for_approval_is_not_read(site):
    shown = site.write(1)
    site.write(1, note='<p class="rules"><a href="mcp.php?i=queue&mode=approve_details">?</a></p>')
    assert [post.id for post in site.forum().posts(Topic(1), 0)] == [shown]


@forumotion
@pytest.mark.parametrize(
    ("body", "text"),
    [
        ('[атака <a class="mentiontag" href="/u3">Лис</a>]', "[атака Лис]"),
        (
            '<dl class="codebox spoiler"><dt class="spoiler_title">Спойлер:</dt>'
            "<dd>[охота]</dd></dl>",
            "[охота]",
        ),
        ("<div>[охота]", "[охота]"),
        ('<script>_userdata["user_id"] = 9; ["tpl_used"] = "punbb"</script>ход', "ход"),
    ],
    ids=["mention", "spoiler", "div left open", "script"],
)
def test_forumotions_own_markup(site, body, text):
    site.write(1, body), site.write(1, "дальше")
    assert [post.text for post in site.forum().posts(Topic(1), 0)] == [text, "дальше"]


@forumotion
def test_an_old_pinned_list_does_not_end_the_listing(site):
    for topic in range(1, 5):
        site.write(topic)
    site.theme = lambda page: page.replace("</body>", '<div class="forumbg"></div></body>')
    assert len(list(site.forum().topics([SECTION], lambda topic: True))) == 4


@forumotion
def test_a_wrong_password_is_sent_once_though_its_notice_leads_on(site):
    forum = site.forum(password="не тот")
    for _ in range(2):
        with pytest.raises(LoginRefused, match="Не тот пароль"):
            forum.login()
    assert [request.method for request in site.requests].count("POST") == 1


@forumotion
def test_flood_control_is_waited_out(site):
    site.write(1)
    site.flood, site.last_reply = 10, site.now
    forum = site.forum()
    with pytest.raises(TooSoon) as refusal:
        forum.reply(Topic(1), "Бросок", list)
    site.sleep(refusal.value.retry_after)
    assert forum.reply(Topic(1), "Бросок", list).post_id == site.threads[1].posts[1].id


@forumotion
@pytest.mark.parametrize("theme", ["phpBB2", "PunBB", "Invision", "AwesomeBB"])
def test_another_theme_is_named_before_the_password_is_sent(site, theme):
    site.template = theme.lower().replace("phpbb2", "subsilver")
    assert recognise(site.config(engine="punbb")).engine == "forumotion"
    for attempt in (site.forum().login, lambda: sections(site.config(), None)):
        with pytest.raises(ThemeMismatch, match=f"the {theme} theme, which is not supported"):
            attempt()
    assert {request.method for request in site.requests} == {"GET"}
