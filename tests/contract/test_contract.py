"""What the daemon relies on, whatever the engine. It leaves four replies in the board's topic."""

import secrets
import time
from contextlib import closing

import pytest

from resolver.forums import connect
from resolver.forums.http import Session
from resolver.forums.protocol import ForumError, Missing, Post, TooSoon, Topic, TopicUnavailable
from resolver.model.blocks import Block, Source
from resolver.replies.footers import footers
from resolver.replies.markup import render

TAG = "[охота нюх=2 погода=дождь]"
QUOTED = {
    "bbcode": "[quote][травы][/quote]Крадусь :)\n[b]{}[/b]\n[code][атака][/code]",
    "markdown": "> [травы]\n\nКрадусь :)  \n**{}**\n\n    [атака]",
}


def reply(forum, topic_id, text, sending=list):
    """Reply as the daemon does, waiting out flood control."""
    for _ in range(3):
        try:
            return forum.reply(Topic(topic_id), text, sending)
        except TooSoon as refusal:
            time.sleep(refusal.retry_after or 15)
    pytest.fail("flood control never let the reply through")


def listing(forum, target, known=lambda topic: False):
    return {topic.id: topic for topic in forum.topics(target.config.sections, known)}


def since(forum, topic, after):
    return sorted((p for p in forum.posts(topic, after) if p.id > after), key=lambda p: p.id)


def written(forum, topic, before):
    """What has been added to a topic since its last post was `before`, by a merge or not."""
    posts = since(forum, topic, before.id - 1)
    parts = [(post, part) for post in posts for part in post.parts]
    assert [part for _, part in parts[: len(before.parts)]] == list(before.parts)
    return parts[len(before.parts) :]


def last_post(forum, target):
    topic = listing(forum, target)[target.topic]
    return since(forum, topic, topic.last_post_id - 1)[-1]


def test_logging_in_happens_once(driver, target):
    account = driver.login()
    assert (account.name, account.id > 0) == (target.config.username, True)
    assert (driver.login(), driver.logins) == (account, 1)
    assert driver.board_time


def test_topics_are_discovered_across_pages(driver, target):
    first_page, every = listing(driver, target, lambda topic: True), listing(driver, target)
    assert first_page.keys() < every.keys()
    assert every[target.closed_topic].closed and not every[target.topic].closed
    assert all(topic.title and topic.last_post_id for topic in every.values())


def test_posts_are_discovered_across_pages(driver, target):
    topic = listing(driver, target)[target.topic]
    ids = [post.id for post in since(driver, Topic(topic.id), 0)]
    assert (len(ids), len(set(ids)), ids[-1]) == (topic.replies + 1, len(ids), topic.last_post_id)
    for seen in (1, len(ids) // 2, len(ids) - 1):
        assert [post.id for post in since(driver, topic, ids[seen - 1])] == ids[seen:]


def test_rereading_tells_a_post_from_one_that_is_gone(driver, target):
    topic = listing(driver, target)[target.topic]
    last, never = topic.last_post_id, topic.last_post_id + 10**6
    found = {item.id: type(item) for item in driver.reread({Topic(topic.id): [last, never]})}
    assert (found[last], found[never]) == (Post, Missing)


def test_a_reply_is_posted_once_and_listed(driver, target):
    before, last = listing(driver, target)[target.topic], last_post(driver, target)
    text = f"Ёж, «кот» & 2 < 3 {secrets.token_hex(4)}"
    sent = reply(driver, target.topic, text)
    after = listing(driver, target, lambda topic: True)[target.topic]
    merged = bool(driver.merge_window) and sent.post_id == last.id
    assert (after.last_post_id, after.replies) == (sent.post_id, before.replies + (not merged))
    ((post, part),) = written(driver, after, last)
    assert (post.id, post.user_id, part) == (sent.post_id, driver.login().id, text)
    assert post.posted is None or abs(post.posted - driver.board_time) < 60


def test_a_posts_own_text_keeps_our_footer_and_has_no_quote_code_or_signature(driver, target):
    source = Source("пост", f"{target.config.url}/?pid=1#p1")
    block = Block("", [], reference="1/hunt/1", sources=[source], stamp="#7.7c1e")
    text = QUOTED.get(driver.markup, "Крадусь\n{}").format(TAG)
    sent = reply(driver, target.topic, f"{text}\n\n{render([block], driver.markup)}")
    (post,) = since(driver, Topic(target.topic), sent.post_id - 1)
    prose, tag, _ = post.parts[-1].splitlines()
    assert (prose.split()[0], tag) == ("Крадусь", TAG)
    (footer,) = footers(post.parts[-1])
    assert (footer.reference, footer.number) == ("1/hunt/1", 7)
    assert not post.has_stray_quotes(post.message)


def test_a_reply_of_unknown_fate_is_found_by_its_reference(driver, target):
    topic, last = Topic(target.topic), last_post(driver, target)
    reference, attempts = secrets.token_hex(4), []

    def lose_the_answer(page):
        if page.method == "POST" and attempts and written(driver, topic, last):
            raise ForumError("the answer was lost")

    with (
        closing(connect(target.config, target.password, on_response=lose_the_answer)) as unlucky,
        pytest.raises(ForumError, match="the answer was lost"),
    ):
        reply(unlucky, target.topic, f"Бросок {reference}", lambda: attempts.append(1))
    # The daemon looks after the last post that it has read, which the reply may have joined.
    (post,) = (post for post in driver.posts(topic, last.id) if reference in post.text)
    assert (post.user_id, post.text.count(reference)) == (driver.login().id, 1)


def test_a_closed_or_missing_topic_is_unavailable(driver, target):
    for topic_id in (target.closed_topic, 10**7):
        with pytest.raises(TopicUnavailable):
            reply(driver, topic_id, "Бросок", pytest.fail)
    with pytest.raises(TopicUnavailable):
        since(driver, Topic(10**7), 0)
    assert driver.logins == 1


def test_an_expired_login_is_mended(driver, target, monkeypatch):
    def expire():
        def as_a_guest(session, *arguments):
            monkeypatch.undo()
            session.cookies.clear()
            return session.get(*arguments)

        monkeypatch.setattr(Session, "get", as_a_guest)

    topics = listing(driver, target)
    expire()
    assert listing(driver, target) == topics
    expire()
    driver.login()
    logins = driver.logins
    assert logins > 1
    expire()
    sent = reply(driver, target.topic, "После нового входа")
    (post,) = since(driver, Topic(target.topic), sent.post_id - 1)
    assert (post.user_id, driver.logins) == (driver.login().id, logins + 1)
