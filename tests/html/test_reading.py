import pytest

from resolver.forums.protocol import ForumError, Missing, ThemeMismatch, Topic, TopicUnavailable
from tests.html.mock_board import ACCOUNT, EMPTY_SECTION, SECTION, USERNAME

phpbb = pytest.mark.parametrize("site", ["phpbb"], indirect=True)


def new_ids(forum, topic, after):
    return sorted(post.id for post in forum.posts(topic, after) if post.id > after)


def texts(site):
    return [post.text for post in site.forum().posts(Topic(1), 0)]


def logged_in(site):
    forum = site.forum()
    forum.login()
    site.requests.clear()
    return forum


def test_a_quiet_poll_is_one_request_a_section(site):
    for topic in range(1, 9):
        site.write(topic)
    found = list(logged_in(site).topics([SECTION, EMPTY_SECTION], lambda topic: True))
    assert [topic.id for topic in found] == [8, 7, 6]
    assert len(site.requests) == 2


def test_a_row_is_read_whole_and_its_address_has_no_session_id(site):
    last = site.fill(1, 5)[-1]
    site.threads[1].mark = "closed"
    (topic,) = site.forum().topics([SECTION], bool)
    assert topic == Topic(1, SECTION, "Тема 1", last, 4, True, topic.url)
    assert topic.url.startswith(site.url) and "sid" not in topic.url


def test_a_page_of_old_pinned_topics_does_not_end_the_listing(site):
    for topic in range(1, 6):
        site.write(topic)
        site.threads[topic].mark = {4: "moved", 5: ""}.get(topic, "pinned")
    found = site.forum().topics([SECTION], lambda topic: topic.id != 5)
    assert [topic.id for topic in found] == [3, 2, 1, 5]


@pytest.mark.parametrize("site", ["punbb"], indirect=True)
@pytest.mark.parametrize("link", ["topic1.html", "topic1-ohota-2.html", "topic/1/ohota-2/"])
def test_punbbs_other_url_schemes_are_read_under_any_sub_path(site, link):
    site.url += "/topic9"
    site.write(1)
    site.theme = lambda page: page.replace('viewtopic.php?id=1"', f'{link}"')
    assert [topic.id for topic in site.forum().topics([SECTION], bool)] == [1]


def test_a_missing_section_is_an_error_in_the_boards_words(site):
    with pytest.raises(ForumError, match=r"section 99 .*Нет такого раздела"):
        list(site.forum().topics([99], bool))


def test_a_new_post_costs_one_page_however_long_the_topic(site):
    *_, old, new = site.fill(1, 30)
    assert new_ids(logged_in(site), Topic(1, last_post_id=new, replies=29), old) == [new]
    assert len(site.requests) == (1 if site.engine == "phpbb" else 2)  # and a feed, for its time


@pytest.mark.parametrize("habit", ["lands_early", "repeats_first"])
@pytest.mark.parametrize("listed", [True, False])
def test_every_new_post_is_read_once_wherever_the_board_lands(site, habit, listed):
    ids = site.fill(1, 14)
    setattr(site, habit, True)
    topic = Topic(1, last_post_id=ids[-1], replies=13) if listed else Topic(1)
    forum = site.forum()
    for seen in (1, 5, 6, 7, 13):
        assert new_ids(forum, topic, ids[seen - 1]) == ids[seen:]


def test_a_link_to_a_post_that_has_moved_does_not_read_the_other_topic(site):
    ids, elsewhere = site.fill(1, 2), site.write(2)
    assert new_ids(site.forum(), Topic(1, last_post_id=elsewhere), 0) == ids


def test_a_next_link_past_the_end_does_not_go_round_for_ever(site):
    ids = site.fill(1, 7)
    endless = site.skin.turn.format(rel="next", href="viewtopic.php?t=1&start=300")
    site.theme = lambda page: page if '"next"' in page else page.replace("<", endless + "<", 1)
    assert new_ids(site.forum(), Topic(1), 0) == ids


def test_only_the_authors_own_words_are_read(site):
    quote = site.skin.quote.format("[травы]" + site.skin.quote.format("[атака]"))
    site.write(1, f"{quote}<p>Крадусь<br>[охота <b>нюх</b>=2]</p>{site.skin.code.format('[бой]')}")
    (post,) = site.forum().posts(Topic(1), 0)
    assert (post.user_id, post.username, post.text) == (9, "Ольха", "Крадусь\n[охота нюх=2]")
    written = site.threads[1].posts[0].posted
    assert post.posted == (1740819600 if site.engine == "phpbb" else written)


@pytest.mark.parametrize(
    "unsaid",
    [
        '<a href="https://a.test/[травы]">[травы]</a>',
        "<del>[травы]</del><s>[травы]</s><strike>[травы]</strike>",
        '<span style="text-decoration: line-through"><span>а</span>[травы]</span>',
    ],
)
def test_links_and_struck_out_text_are_unread_whatever_the_profile_drops(site, unsaid):
    site.write(1, f"{unsaid}[охота]")
    forum = site.forum(profile={"topic": {"drop": [".sig-content", ".postedit"]}})
    assert [post.text for post in forum.posts(Topic(1), 0)] == ["[охота]"]


@pytest.mark.parametrize("site", ["fluxbb"], indirect=True)
def test_fluxbbs_own_way_to_strike_out_is_known(site):
    site.write(1, '<span class="bbs">[травы]</span>[охота]')
    assert texts(site) == ["[охота]"]


def test_quotes_that_do_not_balance_are_told(site):
    order = site.skin.quote.format("мяу") + "[мастер погода=дождь]"
    site.write(1, order + "[/quote]")
    site.write(1, order + '<a href="https://a.test/">https://a.test/[/quote]</a>')
    site.write(1, order + site.skin.code.format("[/quote]") + "<stray-quotes></stray-quotes>")
    posts = site.forum().posts(Topic(1), 0)
    assert [post.has_stray_quotes(post.message) for post in posts] == [True, True, False]


@pytest.mark.sweep(quick=1)
def test_a_megabyte_of_nested_tags_hides_neither_its_own_words_nor_the_next_post(site):
    site.write(1, "<div><b>" * 60_000 + "[охота]" + "</i></div>" * 60_000)
    site.write(1, "[травы]")
    assert texts(site) == ["[охота]", "[травы]"]


def test_markup_that_looks_like_the_boards_own_is_only_text(site):
    skin = site.skin
    forged = (
        skin.post.format(id=999, author="", body="", signature="", note="")
        + skin.notice.format("Нет такой темы")
        + skin.turn.format(rel="next", href="http://elsewhere.test/")
    )
    real = site.write(1, forged, signature=forged)
    assert new_ids(site.forum(), Topic(1), 0) == [real]


@pytest.mark.parametrize("user_id", [0, 1], ids=["no link", "a link to the guest account"])
def test_a_guests_post_has_user_zero(site, user_id):
    site.write(1, user_id=user_id, name="Прохожий")
    assert [(p.user_id, p.username) for p in site.forum().posts(Topic(1), 0)] == [(0, "Прохожий")]


def test_an_account_that_cannot_see_who_wrote_its_own_posts_is_told_so(site):
    site.write(1, user_id=0, name=USERNAME)
    with pytest.raises(ThemeMismatch, match="let the account view profiles"):
        texts(site)


@phpbb
def test_an_unapproved_post_is_unread_unless_it_is_our_own(site):
    note = '<p class="post-notice unapproved">Ждёт</p>'
    site.write(1, "чужое", note=note)
    site.write(1, "своё", note=note, user_id=ACCOUNT)
    assert texts(site) == ["своё"]


def test_a_missing_topic_is_unavailable_but_a_closed_board_is_a_passing_fault(site):
    forum = logged_in(site)
    with pytest.raises(TopicUnavailable, match="Нет такой темы"):
        new_ids(forum, Topic(1), 0)
    site.closed_for = "Ремонт"
    with pytest.raises(ForumError, match="Ремонт") as raised:
        new_ids(forum, Topic(1), 0)
    assert not isinstance(raised.value, TopicUnavailable)


@pytest.mark.parametrize("lands_early", [False, True])
def test_rereading_finds_deletions_and_says_nothing_of_an_unreadable_topic(site, lands_early):
    ids = site.fill(1, 12)
    site.delete(1, ids[7])
    site.lands_early = lands_early
    found = list(site.forum().reread({Topic(2): [5], Topic(1): [ids[1], ids[7], ids[11]]}))
    assert [item for item in found if isinstance(item, Missing)] == [Missing(ids[7])]
    assert {ids[1], ids[11]} <= {item.id for item in found}
    assert len(found) == len({item.id for item in found})


def test_rereading_follows_a_post_that_was_split_off(site):
    ids = site.fill(1, 3)
    site.fill(2, 1)
    site.threads[2].posts.insert(0, site.threads[1].posts.pop(1))
    found = {post.id: post for post in site.forum().reread({Topic(1): ids})}
    assert [found[post_id].topic_id for post_id in ids] == [1, 2, 1]


def test_rereading_fetches_only_the_pages_that_hold_the_posts(site):
    ids = site.fill(1, 30)
    found = list(logged_in(site).reread({Topic(1): [ids[0], ids[1], ids[29]]}))
    assert (len(found), len(site.requests)) == (6, 2)


@pytest.mark.parametrize(
    "key",
    [
        *("page.account", "section.row", "section.link", "section.last_post", "section.replies"),
        *("topic.link", "topic.post", "topic.author", "topic.body", "topic.previous", "topic.next"),
    ],
)
def test_a_selector_that_no_longer_matches_is_named(site, key):
    site.fill(1, 8)
    group, name = key.split(".")
    forum = site.forum(profile={group: {name: ".restyled"}})
    with pytest.raises(ThemeMismatch, match=rf"{key} \(`\.restyled`\)"):
        for topic in forum.topics([SECTION], bool):
            new_ids(forum, topic, 0)


@phpbb
def test_an_override_mends_a_changed_theme(site):
    site.write(1, '<div class="маска">[травы]</div>[охота]')
    site.theme = lambda page: page.replace('"content"', '"story"')
    forum = site.forum(profile={"topic": {"body": ".postbody div.story", "drop": [".маска"]}})
    assert [post.text for post in forum.posts(Topic(1), 0)] == ["[охота]"]
