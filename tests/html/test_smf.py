"""What SMF asks of the driver."""

import pytest

from resolver.forums import survey
from resolver.forums.doctor import Doctor
from resolver.forums.protocol import (
    ForumError,
    LoginRefused,
    NotPosted,
    PostingBlocked,
    Sent,
    TooSoon,
    Topic,
)
from tests.html.mock_board import ACCOUNT, EMPTY_SECTION, SECTION, USERNAME

pytestmark = pytest.mark.parametrize("site", ["smf"], indirect=True)


def test_it_is_recognised(site):
    config = survey.recognise(site.config(engine="mybbru"))
    assert (config.engine, list(survey.sections(config, None))) == ("smf", [4, 5])


def test_rows_are_read_whether_or_not_their_link_names_a_post(site):
    last, alone = site.fill(1, 5)[-1], site.write(2)
    site.threads[1].mark = "closed"
    topics = site.forum().topics([SECTION, EMPTY_SECTION], bool)
    found = [(t.id, t.last_post_id, t.replies, t.closed) for t in topics]
    assert found == [(2, alone, 0, False), (1, last, 4, True)]


def test_a_mention_is_read_as_its_name(site):
    site.write(1, '[атака <a class="mention" href="?action=profile;u=3">@Лис</a>]')
    (post,) = site.forum().posts(Topic(1), 0)
    assert (post.user_id, post.text) == (9, "[атака @Лис]")


def test_a_reply_is_looked_up_though_others_have_posted_after_it(site):
    def crowd(request):
        if site.threads[1].posts[-1].user_id == ACCOUNT:
            site.fill(1, 2)

    site.fill(1, 2)
    site.before = crowd
    sent = site.forum().reply(Topic(1), "Бросок", list)
    assert sent == Sent(103, "http://forum.test/index.php?msg=103")


def test_a_reply_that_awaits_approval_has_no_id(site):
    site.write(1)
    site.queued = True
    assert site.forum().reply(Topic(1), "Бросок", list) == Sent(None)


@pytest.mark.parametrize("mishap", ["lost", "unreadable"])
def test_a_reply_that_was_taken_and_is_not_found_is_of_unknown_fate(site, mishap):
    site.write(1, "Бросок 1", user_id=ACCOUNT, name=USERNAME)
    site.loses_replies = mishap == "lost"
    if mishap == "unreadable":
        site.before = lambda request: (429, {}, "") if "9999" in request.url else None
    with pytest.raises(ForumError, match="the reply was taken") as raised:
        site.forum().reply(Topic(1), "Бросок 2", list)
    assert not isinstance(raised.value, NotPosted)


def test_flood_control_is_a_wait_however_often_it_comes(site):
    site.write(1)
    site.flood, forum = 5, site.forum()
    for _ in range(3):  # someone else posts from the same address
        site.sleep(100)
        site.last_reply = site.now
        with pytest.raises(TooSoon, match="Не так быстро") as raised:
            forum.reply(Topic(1), "Бросок", list)
    site.sleep(raised.value.retry_after)
    assert forum.reply(Topic(1), "Бросок", list).post_id


def test_its_captcha_is_named(site):
    site.write(1)
    forum = site.forum()
    forum.login()
    site.form_extra = '<input name="post_vv[code]">'
    with pytest.raises(PostingBlocked, match="captcha"):
        forum.check_reply_form(Topic(1))


def test_doctor_run_twice_waits_for_the_second_login(site):
    site.write(1)
    for _ in range(2):
        findings = Doctor(site.forum(), site.config(), "ru").examine(post_to=None)
        assert [finding for finding in findings if finding.verdict == "fault"] == []


def test_logins_that_stay_limited_are_no_wrong_password_but_a_wrong_one_is(site):
    site.before = lambda request: setattr(site, "last_login", site.now)
    forum = site.forum()
    with pytest.raises(TooSoon, match="too many logins"):
        forum.login()
    site.before = lambda request: None
    assert forum.login().id == ACCOUNT
    with pytest.raises(LoginRefused, match="Не тот пароль"):
        site.forum("не тот").login()
