"""Finds what is new on the forum, in as few requests as it can."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from itertools import islice
from typing import TypeVar

from resolver.config import Config
from resolver.daemon.inbox import Inbox
from resolver.forums.protocol import (
    Forum,
    ForumError,
    LoginRefused,
    Missing,
    SlowDown,
    ThemeMismatch,
    Topic,
    TopicUnavailable,
)
from resolver.game.game import Game
from resolver.game.referee import Referee
from resolver.store.topics import Watched

log = logging.getLogger(__name__)
T = TypeVar("T")

LOGIN_CHECK = 300  # seconds between checks of the session while nothing moves
ATTENTIVE = 900  # how long after a post the staff topic is read at every poll, if no list shows it
BATCH = 100
PATIENCE = 3  # failed reads of one topic before the others stop waiting for it
DOUBTS_EVERY_POLL, DOUBTS_AT_MOST = 5, 40  # reads spent on a post that a list promised


class Poller:
    def __init__(
        self, game: Game, forum: Forum, config: Config, pulse: Callable[[str], None]
    ) -> None:
        self.game, self.store, self.forum, self.config = game, game.store, forum, config
        self.inbox = Inbox(game)
        self._pulse = pulse
        self._login_checked = float("-inf")
        self._listed: dict[int, Topic] = {}
        # The newest post and the board's time when the last list was asked for. What an unknown
        # topic holds from before then was written out of our sight.
        self._mark: tuple[int, float] | None = None
        self._mark_logins = 0
        self._staff_read = False

    def poll(self) -> None:
        started = time.time()
        self._just_checked = False
        if time.monotonic() - self._login_checked > LOGIN_CHECK:
            self._check_login()
        self._begin_watching()
        self._list()
        rechecking = started - self.store.state.get("rechecked", 0) >= self.config.poll.recheck
        suspects = self.store.posts.missed_once()
        short = self._read_changed(rechecking)
        self._read_staff_topics(rechecking)
        if rechecking or short:
            due = self.store.posts.to_recheck(started, seen_before=started)
            for topic_id, post_ids in due.items():
                if rechecking or topic_id in short:
                    suspects[topic_id] = list({*suspects.get(topic_id, ()), *post_ids})
        self._reread(suspects)
        if rechecking:
            self.store.state.set("rechecked", started)

    def _check_login(self) -> None:
        if not self._just_checked:
            account = self.forum.login()
            self._login_checked, self._just_checked = time.monotonic(), True
            self.inbox.own_id = account.id
            self.game.game_masters = {*self.config.forum.game_masters, account.id}
            Referee(self.game).meet(account.id, account.name)
            if self._mark and self.forum.logins == self._mark_logins:
                self.store.state.set("mark", self._mark)

    def _begin_watching(self) -> None:
        """Take all that a newly watched section holds as history."""
        topics, sections = self.store.topics, self.config.forum.sections
        floors = topics.floors()
        topics.unwatch(floors.keys() - sections)
        for section in [section for section in sections if section not in floors]:
            listed = list(self.forum.topics([section], lambda topic: False))
            with self.store.transaction():
                topics.watch(section, max((topic.last_post_id for topic in listed), default=0))
                for topic in listed:
                    last = topic.last_post_id
                    uncounted = topic.replies + 1 - self.store.posts.count(topic.id, last)
                    topics.save(
                        Watched(**asdict(topic), floor=last, cursor=last, uncounted=uncounted)
                    )
            log.info("Watching section %d; its %d topics are history", section, len(listed))

    def _list(self) -> None:
        topics = self.store.topics

        def known(topic: Topic) -> bool:
            watched = topics.get(topic.id)
            return watched is not None and not watched.lags(topic)

        def ask() -> list[Topic]:
            return list(self.forum.topics(self.config.forum.sections, known))

        asked = time.monotonic()
        listed = ask()
        changed = [t for t in listed if self._listed.get(t.id) != t and topics.topic(t.id) != t]
        if changed or self._listed.keys() - {topic.id for topic in listed}:
            logins = self.forum.logins
            self._check_login()
            if self.forum.logins != logins:  # that was a guest's list
                changed = listed = ask()
        trusted = self._mark if self.forum.logins == self._mark_logins else None
        old_id, old_time = trusted or self.store.state.get("mark", (0, 0))
        if changed:
            with self.store.transaction():
                for topic in changed:
                    self._note(topic, old_id, old_time)
        self._listed = {topic.id: topic for topic in listed}
        # Only the first section's list was asked for before every other.
        first = [t.last_post_id for t in listed if t.section_id == listed[0].section_id]
        board_time = (self.forum.board_time or 0) - (time.monotonic() - asked) - 1
        self._mark, self._mark_logins = (max([old_id, *first]), board_time), self.forum.logins
        if self._just_checked:
            self.store.state.set("mark", self._mark)

    def _note(self, topic: Topic, old_id: int, old_time: float) -> None:
        store = self.store
        watched = store.topics.get(topic.id)
        if watched is None:
            floor = store.topics.floors().get(topic.section_id, 0)
            watched = Watched(topic.id, floor=floor, cursor=floor, old_id=old_id, old_time=old_time)
        if watched.closed and not topic.closed:
            store.outbox.wake(topic.id)
        watched.unread = watched.unread or watched.lags(topic)
        store.topics.save(replace(watched, **asdict(topic)))

    def _read_changed(self, rechecking: bool) -> set[int]:
        """Read the topics that moved. Returns those that have lost a post."""
        short = set()
        for watched in self.store.topics.to_read():
            if not (watched.unread or rechecking or watched.doubts <= DOUBTS_EVERY_POLL):
                continue
            if watched.failures >= PATIENCE and not rechecking and watched.failures % PATIENCE:
                watched.failures += 1  # a topic that keeps failing is tried at every third poll
                self.store.topics.save(watched)
                continue
            try:
                if self._read(watched):
                    short.add(watched.id)
                self.game.clear_trouble("unreadable", watched.id)
            except (LoginRefused, SlowDown):
                raise
            except ForumError as error:
                self._failed(watched, error)
        return short

    def _failed(self, watched: Watched, error: ForumError) -> None:
        """At first the poll fails whole, so that an order in this topic keeps its place."""
        watched.failures += 1
        self.store.topics.save(watched)
        gone = isinstance(error, TopicUnavailable)
        if gone and watched.id not in self._listed:
            watched.last_post_id, watched.unread, watched.doubts = (
                0,
                False,
                0,
            )  # read it if it returns
            self.store.topics.save(watched)
            return
        if watched.failures < PATIENCE and not gone:
            raise error
        if self.game.raise_trouble("unreadable", watched.id, str(error), topic=watched.title):
            level = logging.ERROR if isinstance(error, ThemeMismatch) else logging.WARNING
            log.log(level, "Topic %d can't be read: %s", watched.id, error)

    def _read(self, watched: Watched) -> bool:
        posts = self.store.posts

        def uncounted() -> int:
            return watched.replies + 1 - posts.count(watched.id, watched.last_post_id)

        before = watched.uncounted
        self._read_after(watched, watched.cursor, max(1, uncounted() - (before or 0)))
        if before is not None and uncounted() > before:  # an older post has appeared
            self._read_after(watched, watched.floor, 0)
        lacking = watched.cursor < watched.last_post_id or (
            before is not None and uncounted() > before
        )
        watched.doubts = watched.doubts + 1 if lacking and watched.doubts < DOUBTS_AT_MOST else 0
        watched.uncounted = before if watched.doubts else uncounted()
        watched.unread, watched.failures = False, 0
        self.store.topics.save(watched)
        return before is not None and uncounted() < before

    def _read_after(self, watched: Watched, after: int, expected: int) -> int:
        newest, count = watched.cursor, 0
        for batch in _batches(self.forum.posts(watched.topic, after, expected)):
            with self.store.transaction():
                self._trust_clock(max(post.posted or 0 for post in batch), watched)
                count += sum(self.inbox.take(post, watched) for post in batch)
            newest = max(newest, *(post.id for post in batch))
            self._pulse(f"Reading topic {watched.id}: {count} new posts")
        watched.cursor = newest
        return count

    def _trust_clock(self, posted: float, watched: Watched) -> None:
        """A post's time can show it to be history only on a board whose clocks agree."""
        if not self.store.state.get("clocks_agree"):
            if abs((self.forum.board_time or 0) - posted) < 600:
                self.store.state.set("clocks_agree", True)
            else:
                watched.old_time = 0

    def _read_staff_topics(self, rechecking: bool) -> None:
        """No list shows these if they lie outside the watched sections."""
        forum, topics = self.config.forum, self.store.topics
        for topic_id in filter(None, dict.fromkeys([forum.staff_topic, forum.keys_topic])):
            watched = topics.get(topic_id)
            if watched and watched.section_id in forum.sections:
                continue
            newest = self.store.posts.newest(topic_id)
            lively = newest is not None and time.time() - newest.seen < ATTENTIVE
            if self._staff_read and not (topic_id == forum.staff_topic and (rechecking or lively)):
                continue
            try:
                self._read_unlisted(watched or Watched(topic_id), first=watched is None)
                self.game.clear_trouble("unreadable", topic_id)
            except TopicUnavailable as error:
                if self.game.raise_trouble(
                    "unreadable", topic_id, str(error), topic=topics.title(topic_id)
                ):
                    log.warning("Topic %d can't be read: %s", topic_id, error)
        self._staff_read = True

    def _read_unlisted(self, watched: Watched, first: bool) -> None:
        if first:
            newest = max((post.id for post in self.forum.posts(watched.topic, 0)), default=0)
            watched.floor = watched.cursor = newest
        else:
            self._read_after(watched, watched.cursor, 1)
        self.store.topics.save(watched)

    def _reread(self, due: dict[int, list[int]]) -> None:
        topics = {
            topic_id: self.store.topics.get(topic_id) or Watched(topic_id) for topic_id in due
        }
        wanted = {topics[id].topic: sorted(ids) for id, ids in due.items() if not topics[id].unread}
        if not wanted:
            return
        self._check_login()  # a guest is shown other text
        unanswered = {post_id for post_ids in wanted.values() for post_id in post_ids}
        for batch in _batches(self.forum.reread(wanted)):
            with self.store.transaction():
                for post in batch:
                    unanswered.discard(post.id)
                    if isinstance(post, Missing):
                        self.inbox.miss(post)
                    elif watched := topics.get(post.topic_id) or self.store.topics.get(
                        post.topic_id
                    ):
                        self.inbox.take(post, watched)
            self._pulse("Looking for edits")
        self.store.posts.forget_misses(unanswered)

    def look_for_replies(self, topic: Topic, after: int) -> None:
        """Read a topic for replies of unknown fate, and leave the rest to the next poll."""
        self.forum.login()
        for batch in _batches(self.forum.posts(topic, after, 1)):
            with self.store.transaction():
                for post in batch:
                    self.inbox.note_reply(post)
            self._pulse(f"Looking for a reply in topic {topic.id}")


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    """No transaction stays open while the forum is being waited for."""
    stream = iter(items)
    while batch := list(islice(stream, BATCH)):
        yield batch
