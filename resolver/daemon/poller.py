"""Finds what is new on the forum, in as few requests as it can."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace

from resolver.config import Config
from resolver.daemon.failures import unreadable_text
from resolver.daemon.inbox import Inbox, batches
from resolver.daemon.login import Login
from resolver.daemon.merges import Merges
from resolver.daemon.recheck import Recheck
from resolver.daemon.topic_list import TopicList
from resolver.forums.protocol import (
    Forum,
    ForumError,
    LoginRefused,
    Post,
    SlowDown,
    ThemeMismatch,
    Topic,
    TopicUnavailable,
    board_time,
)
from resolver.game.game import Game
from resolver.store.topics import WatchedTopic

log = logging.getLogger(__name__)

ATTENTIVE = 900  # how long after a post the staff topic is read at every poll, if no list shows it
PATIENCE = 3  # failed reads of one topic before the others stop waiting for it
# A topic's pages may lack a post that its list promised. It is read again at each of so many
# polls, and then at each recheck up to the second number.
SHORT_READS_EVERY_POLL, SHORT_READS_AT_MOST = 5, 40
LIST_LAG = 10  # seconds, beyond two polls, that a new topic may take to reach the list


class Poller:
    def __init__(
        self, game: Game, forum: Forum, config: Config, pulse: Callable[[str], None]
    ) -> None:
        self.game, self.store, self.forum, self.config = game, game.store, forum, config
        self.login = Login(game, forum, config.forum)
        self.inbox = Inbox(game, self.login)
        self._recheck = Recheck(self.inbox, forum, self.login, pulse)
        self._merges = Merges(self.store, forum, config.poll)
        self._list = TopicList(self.inbox, forum, self._merges, config.forum.sections)
        self._pulse = pulse
        self._staff_read = False  # since the daemon started
        self._lag = 2 * config.poll.interval + LIST_LAG

    def poll(self) -> None:
        """Ask for the list, read the topics that moved, and then look for edits."""
        started = time.time()
        since_recheck = started - self.store.state.get("rechecked", 0)
        rechecking = not 0 <= since_recheck < self.config.poll.recheck
        self.login.begin_poll()
        self._list.refresh(rechecking)
        listed = self._list.listed.keys()
        self._wake_staff_topics(rechecking)
        self._merges.wake(listed | self._staff_topics(), rechecking)
        shrunk = self._read_changed(rechecking)
        self._recheck.run(started, rechecking, shrunk, listed - shrunk)

    def _staff_topics(self) -> set[int]:
        return set(filter(None, [self.config.forum.staff_topic, self.config.forum.keys_topic]))

    def _wake_staff_topics(self, rechecking: bool) -> None:
        """No list shows these if they lie outside the watched sections."""
        for topic_id in self._staff_topics() - self._list.listed.keys():
            watched = self.store.topics.get(topic_id) or WatchedTopic(topic_id)
            newest = self.store.posts.newest(topic_id)
            lively = newest is not None and time.time() - newest.seen < ATTENTIVE
            takes_orders = topic_id == self.config.forum.staff_topic and (rechecking or lively)
            awaited = rechecking and self.store.outbox.moderated(topic_id)
            if (takes_orders or awaited or not self._staff_read) and not watched.unread:
                self.store.topics.save(replace(watched, unread=True))
        self._staff_read = True

    def _read_changed(self, rechecking: bool) -> set[int]:
        """Read the topics that moved. Returns those that have lost a post."""
        shrunk = set()
        for watched in self.store.topics.to_read():
            if not (watched.unread or rechecking or watched.short_reads <= SHORT_READS_EVERY_POLL):
                continue
            if watched.failures >= PATIENCE and not rechecking and watched.failures % PATIENCE:
                watched.failures += 1  # a topic that keeps failing is tried at every third poll
                self.store.topics.save(watched)
                continue
            self._pulse(f"Reading topic {watched.id}")  # even a read that times out is progress
            try:
                if self._read(replace(watched)):
                    shrunk.add(watched.id)
                self.game.clear_trouble("unreadable", watched.id)
            except (LoginRefused, SlowDown):
                raise
            except ForumError as error:
                self._failed(watched, error)
        return shrunk

    def _failed(self, watched: WatchedTopic, error: ForumError) -> None:
        """At first the poll fails whole, so that an order in this topic keeps its place."""
        gone = isinstance(error, TopicUnavailable)
        if gone and watched.id not in {*self._list.listed, *self._staff_topics()}:
            # With no last post, it will be read if a list ever shows it again.
            self.store.topics.save(replace(watched, last_post_id=0, unread=False, short_reads=0))
            self.game.clear_trouble("unreadable", watched.id)
            return
        watched.failures += 1
        self.store.topics.save(watched)
        if watched.failures < PATIENCE and not gone:
            raise error
        title, text = self.store.topics.title(watched.id), unreadable_text(error)
        if self.game.raise_trouble("unreadable", watched.id, str(error), text, topic=title):
            level = logging.ERROR if isinstance(error, ThemeMismatch) else logging.WARNING
            log.log(level, "Topic %d can't be read: %s", watched.id, error)

    def _read(self, watched: WatchedTopic) -> bool:
        """Store its new posts, and compare our count with the list's. True if a post has gone."""

        def uncounted() -> int:
            return watched.replies + 1 - self.store.posts.count(watched.id, watched.last_post_id)

        def surplus() -> int:
            """How many posts have come unseen since the last read. Below 0, some have gone."""
            return 0 if watched.uncounted is None else uncounted() - watched.uncounted

        if not (watched.section_id or watched.floor):
            self._pass_over(watched)
        else:
            expected = max(1, uncounted() - (watched.uncounted or 0))
            self._read_after(watched, watched.cursor, expected)
        if surplus() > 0:  # an older post has appeared
            self._read_after(watched, watched.floor, 0)
        shrunk = surplus() < 0
        # The list may be ahead of the pages. Looking for an older post costs the whole topic.
        lacks_last = (
            watched.cursor < watched.last_post_id and watched.short_reads < SHORT_READS_AT_MOST
        )
        if lacks_last or (surplus() > 0 and watched.short_reads < SHORT_READS_EVERY_POLL):
            watched.short_reads += 1
        else:
            watched.short_reads, watched.uncounted = 0, uncounted()
        watched.unread, watched.failures = False, 0
        self.store.topics.save(watched)
        return shrunk

    def _pass_over(self, watched: WatchedTopic) -> None:
        """The first read of a topic that no list has shown. All that it holds is history."""
        last = None
        for batch in batches(self.forum.posts(watched.topic, 0)):
            self.inbox.note_replies(batch)
            last = max([last, *batch] if last else batch, key=lambda post: post.id)
            watched.floor = watched.cursor = last.id
            self._pulse(f"Reading topic {watched.id}")
        if last and self._merges.may_grow(last):
            with self.store.transaction():
                self.inbox.pass_over(last)

    def _read_after(self, watched: WatchedTopic, after: int, expected: int) -> None:
        newest, count = watched.cursor, 0
        for batch in batches(self.forum.posts(watched.topic, after, expected)):
            with self.store.transaction():
                self._weigh_clock(batch, watched)
                count += sum(self.inbox.take(post, watched) for post in batch)
            newest = max(newest, *(post.id for post in batch))
            self._pulse(f"Reading topic {watched.id}: {count} new posts")
        watched.cursor = newest

    def _weigh_clock(self, posts: list[Post], watched: WatchedTopic) -> None:
        """Stop going by posts' times if a post that is certainly new carries an old one."""
        state = self.store.state
        fresh = [post.posted for post in posts if post.id > watched.cursor and post.posted]
        if fresh and watched.uncounted is not None:
            state.set("clocks_apart", abs(board_time(self.forum) - max(fresh)) > self._lag)
        if watched.old_time and (state.get("clocks_apart") or self._just_begun(posts, watched)):
            watched.old_time = 0

    def _just_begun(self, posts: list[Post], watched: WatchedTopic) -> bool:
        """Whether all of a topic is so recent that it may be new, and only listed late.

        It may also have been moved in just now. Answering that is better than losing a new one.
        """
        since = max(watched.old_time - self._lag, self.store.state.get("watching_since", 0))
        return len(posts) > watched.replies and all((post.posted or 0) >= since for post in posts)

    def look_for_replies(self, topic: Topic, after: int) -> None:
        """Read a topic for replies of unknown fate, and leave the rest to the next poll."""
        logins = self.forum.logins
        for batch in batches(self.forum.posts(topic, after, 1)):
            self.inbox.note_replies(batch)
            self._pulse(f"Looking for a reply in topic {topic.id}")
        self.login.confirm(logins)
