"""Watches topics' last posts on a board that merges, since its list shows no merged reply."""

import time
from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import replace

from resolver.config import PollConfig
from resolver.forums.protocol import Forum, Post, Topic, TopicUnavailable, board_time
from resolver.store.store import Store

EACH_POLL = 5  # topics, taken in turn
AT_THE_START = 20  # topics of a newly watched section


class Merges:
    def __init__(self, store: Store, forum: Forum, poll: PollConfig) -> None:
        self.store, self.forum, self.poll = store, forum, poll
        self._started = False
        self._queue: list[int] = []  # topics that end in a player's post, the next to read first

    def may_grow(self, post: Post) -> bool:
        now = board_time(self.forum)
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
        players = [post.topic_id for post in ends if post.digest is not None]
        ours = [post.topic_id for post in ends if post.digest is None]
        due = self._next_in_turn(players) if self._started else players
        for topic_id in due + ours if rechecking or not self._started else due:
            if (watched := store.topics.get(topic_id)) and not watched.unread:
                store.topics.save(replace(watched, unread=True))
        self._started = True

    def _next_in_turn(self, topics: list[int]) -> list[int]:
        queue = [topic for topic in topics if topic not in self._queue]
        queue += [topic for topic in self._queue if topic in topics]
        self._queue = queue[EACH_POLL:] + queue[:EACH_POLL]
        return queue[:EACH_POLL]
