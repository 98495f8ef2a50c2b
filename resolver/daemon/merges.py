"""Watches topics' last posts on a board that merges, since its list shows no merged reply."""

import time
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import replace

from resolver.config import PollConfig
from resolver.forums.protocol import Forum, Post, Topic, TopicUnavailable
from resolver.store.store import Store

EACH_POLL = 5  # topics, taken in turn
AT_THE_START = 20  # topics of a newly watched section


class Merges:
    def __init__(self, store: Store, forum: Forum, poll: PollConfig) -> None:
        self.store, self.forum, self.poll = store, forum, poll
        self._woken: dict[int, float] | None = None  # when, by topic

    def may_grow(self, post: Post) -> bool:
        now = self.forum.board_time or time.time()
        return post.takes_merges and now - (post.posted or now) < self.forum.merge_window

    def open_ends(self, topics: Iterable[Topic]) -> Iterator[Post]:
        """Of topics that are history, the last posts that a new reply may yet be merged into."""
        liveliest = sorted(topics, key=lambda topic: -topic.last_post_id)
        for topic in liveliest[: AT_THE_START if self.forum.merge_window else 0]:
            with suppress(TopicUnavailable):
                for post in self.forum.posts(topic, topic.last_post_id - 1, 1):
                    if post.id == topic.last_post_id:
                        if not self.may_grow(post):
                            return
                        yield post

    def wake(self, in_sight: Set[int], rechecking: bool) -> None:
        """Have the topics read whose last post may have grown since the last poll.

        Our own reply grows only if a person writes from our account, so it waits for a recheck.
        At a start all are read: the data may come from a backup, and lack replies merged since.
        """
        if not self.forum.merge_window:
            return
        store, now = self.store, time.time()
        since = min(now, store.state.get("polled", now)) - self.forum.merge_window
        ends = store.posts.last_in_topics(since - self.poll.recheck)
        ends = [post for post in ends if post.topic_id in in_sight]
        woken = {post.topic_id: (self._woken or {}).get(post.topic_id, 0) for post in ends}
        due = list(woken)
        if self._woken is not None:
            players = [post.topic_id for post in ends if post.digest is not None]
            due = sorted(players, key=lambda topic_id: woken[topic_id])[:EACH_POLL]
            due += [post.topic_id for post in ends if post.digest is None and rechecking]
        for topic_id in due:
            woken[topic_id] = time.monotonic()
            if (watched := store.topics.get(topic_id)) and not watched.unread:
                store.topics.save(replace(watched, unread=True))
        self._woken = woken
