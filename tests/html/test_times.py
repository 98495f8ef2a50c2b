"""A post's times are exact, or absent."""

import pytest

from resolver.forums.html.view import exact_time
from resolver.forums.protocol import Topic

smf = pytest.mark.parametrize("site", ["smf"], indirect=True)


def times(forum, post_id):
    (post,) = (post for post in forum.reread({Topic(1): [post_id]}) if post.id == post_id)
    return post.posted, post.edited


@pytest.mark.parametrize(
    "written", ["2025-03-01T12:00+03:00", "2025-03-01T12:00:00", "2025-03-01", "вчера", "", None]
)
def test_a_time_without_seconds_or_a_zone_is_none(written):
    assert exact_time(written) is None


@smf
def test_the_feed_is_asked_once_for_each_text_and_dates_an_edit(site):
    post_id, forum = site.write(1, posted=1000), site.forum()
    (entry,) = site.threads[1].posts
    assert times(forum, post_id) == times(forum, post_id) == (1000, None)
    entry.body, entry.edited = "[охота]", 2000
    assert times(forum, post_id) == times(forum, post_id) == (1000, 2000)
    assert sum(".xml" in request.url for request in site.requests) == 2
    entry.body = "[травы]"  # and the feed still tells of the edit before
    assert times(forum, post_id) == times(forum, post_id) == (1000, None)


@pytest.mark.parametrize("site", ["punbb"], indirect=True)
def test_a_feed_that_tells_of_no_edits_is_not_asked_at_a_recheck(site):
    times(site.forum(), site.write(1))
    assert not any("extern" in request.url for request in site.requests)


@smf
@pytest.mark.parametrize(
    "answer", [(200, {}, ""), (403, {}, "<html>Нет"), (500, {}, ""), (200, {}, "-")]
)
def test_a_post_is_read_though_the_feed_fails(site, answer):
    site.write(1, "[охота]")
    site.before = lambda request: answer if ".xml" in request.url else None
    forum = site.forum()
    assert [(p.text, p.posted) for p in forum.posts(Topic(1), 0)] == [("[охота]", None)]
    assert forum.variants["post times"].startswith("unknown")


@pytest.mark.parametrize("site", ["phpbb"], indirect=True)
def test_a_post_with_merged_parts_has_no_time_to_lend_them(site):
    site.write(1, "раз")
    site.write(1, "раз<i>Добавлено спустя 5 минут:</i>[охота]")
    forum = site.forum(profile={"merging": {"window": 3600, "seam": "<i>Добавлено[^<]*</i>"}})
    found = [(post.parts, post.posted) for post in forum.posts(Topic(1), 0)]
    assert found == [(("раз",), 1740819600), (("раз", "[охота]"), None)]
