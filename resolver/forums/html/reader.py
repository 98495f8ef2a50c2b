"""Walking the pages of sections and topics. It follows links, and never counts pages."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from resolver.forums.html.feed import FeedTimes
from resolver.forums.html.member import Member
from resolver.forums.html.view import View
from resolver.forums.protocol import (
    Challenged,
    ForumError,
    Known,
    LoginRefused,
    Missing,
    Post,
    Recall,
    SectionUnavailable,
    SlowDown,
    Topic,
)

_UNSORTED = "not strictly by last post. If it is sorted another way, later pages go unread"


class Reader:
    def __init__(self, member: Member, variants: dict[str, str]) -> None:
        self._member, self._urls, self._variants = member, member.profile.urls, variants
        self._last_read: dict[int, str] = {}  # the address of the topic last opened
        self._landings: dict[int, str] = {}  # where each section led, to spare a redirect a poll
        self._listed: dict[int, Topic] = {}  # those whose last post had to be looked up
        feed = member.profile.feed
        self._times = FeedTimes(member, feed, variants) if feed else None

    def topics(self, section: int, known: Known, recall: Recall) -> Iterator[Topic]:
        url: str | None = self._landings.get(section) or self._urls.section.format(section=section)
        seen: set[int] = set()
        above = 0  # the last post of the ordinary topic listed just before
        while url:
            view = self._member.open(url)
            if view.refusal:
                raise SectionUnavailable(section, view.refusal)
            rows = [row for row in view.rows(section) if row.topic.id not in seen]
            if not seen and "?" not in view.page.url:  # a query may hold a session id
                self._landings[section] = view.page.url
            if not self._member.profile.section.last_post:
                for place, row in enumerate(rows):
                    topic = self._with_last_post(row.topic, recall, above)
                    rows[place] = replace(row, topic=topic)
                    above = 0 if row.pinned else topic.last_post_id
            # Pinned topics stand first whatever their age, so they say nothing of the next page.
            ordinary = [row.topic for row in rows if not row.pinned]
            if ordinary != sorted(ordinary, key=lambda topic: -topic.last_post_id):
                self._variants[f"order of section {section}"] = _UNSORTED
            done = known(ordinary[-1]) if ordinary else bool(seen) and not rows
            url = None if done else view.link("section.next")
            seen.update(row.topic.id for row in rows)
            yield from (row.topic for row in rows)

    def _with_last_post(self, topic: Topic, recall: Recall, above: int) -> Topic:
        """The list gives no post ids, so a topic whose row has changed is opened at its end."""
        recalled = recall(topic.id)
        for before in (self._listed.get(topic.id, recalled), recalled):
            same = (before.byline, before.replies) == (topic.byline, topic.replies)
            if same and before.last_post_id:
                return replace(topic, last_post_id=before.last_post_id)
        try:
            pages = self._from_the_end(topic.id)
            shown = ([e.post.id for e in view.entries if not e.hidden] for view in pages)
            topic = replace(topic, last_post_id=max(next(filter(None, shown), [0])))
        except (LoginRefused, SlowDown, Challenged):
            raise
        except ForumError as error:
            # None of its posts is newer than the last of the topic above. With a stand-in for
            # its id it holds up no other, and fails again when it is read.
            if stand_in := recalled.last_post_id or above:
                return replace(topic, last_post_id=stand_in, byline="")
            # With no id, nothing would tell this topic's history from its news.
            raise SectionUnavailable(topic.section_id, str(error)) from error
        self._listed[topic.id] = topic
        return topic

    def last_own(self, topic_id: int) -> Post | None:
        """Our account's last post, if it is near the topic's end."""
        for view in islice(self._from_the_end(topic_id), 2):
            if own := list(filter(self._member.wrote, self._unseen(view, set()))):
                return max(own, key=lambda post: post.id)
        return None

    def _from_the_end(self, topic_id: int) -> Iterator[View]:
        (last,) = deque(self._pages(self._open(topic_id, self._urls.last_page), "topic.next"), 1)
        return self._pages(last, "topic.previous")

    def _pages(self, view: View | None, key: str) -> Iterator[View]:
        seen: set[int] = set()
        while view:
            yield view
            seen.update(entry.post.id for entry in view.entries)
            view = self._turn(view, key, seen)

    def posts(self, topic: Topic, after: int) -> Iterator[Post]:
        return self._dated(topic, self._walk(topic, after), after)

    def _dated(self, topic: Topic, posts: Iterator[Post], after: float) -> Iterator[Post]:
        for post in self._times.dated(topic, posts, after) if self._times else posts:
            # A post's time is that of its first part, and mustn't pass for the time of the others.
            yield replace(post, posted=None) if post.merged else post

    def _walk(self, topic: Topic, after: int) -> Iterator[Post]:
        """Land near the topic's end, walk on to the end, then back to what is old."""
        seen: set[int] = set()
        start = self.page_of(topic.id, topic.last_post_id) or self._open(
            topic.id, self._urls.last_page
        )
        yield from self._unseen(start, seen)
        view = start
        while onward := self._turn(view, "topic.next", seen):
            view = onward
            yield from self._unseen(view, seen)
        view = start
        # A page's first post proves nothing: many boards repeat the opening post on each.
        while all(entry.post.id > after for entry in view.entries[1:]):
            if not (back := self._turn(view, "topic.previous", seen)):
                self._check_start(topic, view, seen)
                return
            view = back
            if not view.link("topic.next"):
                raise view.mismatch("topic.next")
            yield from self._unseen(view, seen)

    def reread(self, topic: Topic, ids: Sequence[int]) -> Iterator[Post | Missing]:
        shown: set[int] = set()
        for post in self._dated(topic, self._around(topic, ids), math.inf):
            if post.id not in shown:
                shown.add(post.id)
                yield post
        yield from (Missing(post_id) for post_id in sorted(set(ids) - shown))

    def _around(self, topic: Topic, ids: Sequence[int]) -> Iterator[Post]:
        seen: set[int] = set()
        for post_id in sorted(ids):
            if post_id in seen:
                continue
            if view := self._page_with(topic.id, post_id):  # a moderator may have moved it
                yield from self._unseen(view, seen)
            else:  # only a walk can prove that it is gone, and that covers the later ones too
                yield from self._walk(Topic(topic.id), post_id - 1)
                return

    def page_of(self, topic_id: int, post_id: int) -> View | None:
        """The page of a topic that shows a post."""
        view = self._page_with(topic_id, post_id) if post_id else None
        return view if view and view.topic_id == topic_id else None

    def _page_with(self, topic_id: int, post_id: int) -> View | None:
        """A post's link may lead to a page without it, or to another topic."""
        url = self._urls.post_page or self._urls.post
        view = self._member.open(url.format(topic=topic_id, post=post_id))
        if view.refusal:
            return None
        self._remember(view)
        return view if any(entry.post.id == post_id for entry in view.entries) else None

    def address(self, topic_id: int) -> str:
        """The board's own link to a topic. One read serves one reply, since topics get moved."""
        if topic_id not in self._last_read:
            self._open(topic_id)
        return self._last_read.pop(topic_id)

    def _open(self, topic_id: int, template: str | None = None) -> View:
        url = template or self._urls.first_page or self._urls.topic
        view = self._member.open(url.format(topic=topic_id))
        if view.refusal:
            raise self._member.unavailable(topic_id, view)
        if view.topic_id != topic_id:
            raise view.mismatch("topic.link", f"names topic {view.topic_id}, not {topic_id}")
        self._remember(view)
        return view

    def _remember(self, view: View) -> None:
        self._last_read = {view.topic_id: view.link("topic.link") or view.page.url}

    def _turn(self, view: View, key: str, seen: set[int]) -> View | None:
        """The neighbouring page, unless there is none or the links go round in a circle."""
        if not (url := view.link(key)):
            return None
        turned = self._member.open(url)
        if turned.refusal or turned.topic_id != view.topic_id:
            raise ForumError(f"topic {view.topic_id} changed while it was being read")
        return None if all(entry.post.id in seen for entry in turned.entries) else turned

    def _check_start(self, topic: Topic, view: View, seen: set[int]) -> None:
        """A page with no link back must be the first, or earlier posts would be lost unnoticed."""
        if topic.last_post_id and len(seen) > topic.replies:
            return
        first = {entry.post.id for entry in self._open(topic.id).entries}
        if any(post_id < max(seen) for post_id in first - seen):
            raise view.mismatch("topic.previous")

    def _unseen(self, view: View, seen: set[int]) -> Iterator[Post]:
        view.check_authors(self._member.username)
        for entry in view.entries:
            if entry.post.id not in seen:
                seen.add(entry.post.id)
                # Our own reply counts while it awaits approval, lest it be sent again.
                if not entry.hidden or self._member.wrote(entry.post):
                    yield replace(entry.post, awaits_approval=True) if entry.hidden else entry.post
