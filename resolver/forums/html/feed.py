"""Posts' exact times from a board's Atom feed, where its pages only word them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from lxml import etree

from resolver.forums.html.member import Member
from resolver.forums.html.profile import Feed
from resolver.forums.html.view import exact_time, number
from resolver.forums.protocol import Challenged, ForumError, Post, SlowDown, Topic

REMEMBERED = 2000  # posts
_ATOM = "{http://www.w3.org/2005/Atom}"


class Times(NamedTuple):
    posted: float | None = None
    edited: float | None = None


class FeedTimes:
    """The feed is asked once for each new text, however often a post is read."""

    def __init__(self, member: Member, feed: Feed, variants: dict[str, str]) -> None:
        self._member, self._feed, self._variants = member, feed, variants
        self._known: dict[int, tuple[int, Times]] = {}  # with the hash of the text they are for

    def dated(self, topic: Topic, posts: Iterable[Post], after: float) -> Iterator[Post]:
        """Those up to `after` were dated before, so only an edit's time can be news of them."""
        feed = cache(lambda: self._listed(topic))
        for post in posts:
            text, times = self._known.get(post.id, (None, Times()))
            if text != hash(post.message):
                earlier, times = times, Times(times.posted)
                if (post.id > after or self._feed.edited) and (listed := feed()) is not None:
                    times = listed.get(post.id, times)
                    if times.edited == earlier.edited:  # the feed is behind the page
                        times = Times(times.posted)
                    self._remember(post, times)
            yield replace(post, posted=post.posted or times.posted, edited=times.edited)

    def _remember(self, post: Post, times: Times) -> None:
        self._known[post.id] = hash(post.message), times
        if len(self._known) > REMEMBERED:
            del self._known[next(iter(self._known))]

    def _listed(self, topic: Topic) -> dict[int, Times] | None:
        """None if the feed fails. A post with no time is still answered."""
        try:
            listed = self._read(topic)
        except (SlowDown, Challenged):
            raise
        except ForumError as error:
            self._variants["post times"] = f"unknown, so first sight stands for them ({error})"
            return None
        self._variants["post times"] = "from the board's feed"
        return listed

    def _read(self, topic: Topic) -> dict[int, Times]:
        feed, post_id = self._feed, self._member.profile.ids.post
        page = self._member.session.get(feed.url.format(topic=topic.id, section=topic.section_id))
        parser = etree.XMLParser(recover=True, resolve_entities=False)
        root = etree.fromstring(page.body.strip() or b"<none/>", parser)
        if root is None or root.tag != f"{_ATOM}feed":
            raise ForumError(f"feed.url gives no Atom feed, with status {page.status}")
        listed = {}
        for entry in root.iterfind(f"{_ATOM}entry"):
            links = (link.get("href", "") for link in entry.iterfind(f"{_ATOM}link"))
            if found := next(filter(None, (number(post_id, link) for link in links)), None):
                posted = exact_time(entry.findtext(_ATOM + feed.posted))
                edited = exact_time(entry.findtext(_ATOM + feed.edited)) if feed.edited else None
                listed[found] = Times(posted, None if edited == posted else edited)
        return listed
