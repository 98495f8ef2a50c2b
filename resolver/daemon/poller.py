"""Finds what is new on the forum, in as few requests as it can."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from resolver.config import Config
from resolver.daemon.failures import unreadable_text
from resolver.daemon.inbox import Inbox, batches
from resolver.daemon.login import Login
from resolver.daemon.merges import Merges
from resolver.daemon.recheck import Recheck
from resolver.forums.protocol import (
    Forum,
    ForumError,
    ListCutShort,
    LoginRefused,
    Post,
    SectionUnavailable,
    SlowDown,
    ThemeMismatch,
    Topic,
    TopicUnavailable,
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
        self._pulse = pulse
        self._listed: dict[int, Topic] = {}
        # The newest post and the board's time when the last list was asked for. What an unknown
        # topic holds from before then was written out of our sight.
        self._mark: tuple[int, float] | None = None
        self._mark_logins = 0
        self._staff_read = False
        self._shut: set[int] = set()  # sections that the board refuses, until the next recheck
        self._lag = 2 * config.poll.interval + LIST_LAG

    def poll(self) -> None:
        started = time.time()
        since_recheck = started - self.store.state.get("rechecked", 0)
        rechecking = not 0 <= since_recheck < self.config.poll.recheck
        self.login.begin_poll()
        if rechecking or self._shut.issuperset(self.config.forum.sections):
            self._shut.clear()
        self._begin_watching()
        self._list(rechecking)
        self._wake_staff_topics(rechecking)
        self._merges.wake(self._listed.keys() | self._staff_topics(), rechecking)
        short = self._read_changed(rechecking)
        self._recheck.run(started, rechecking, short, self._listed.keys() - short)

    def _begin_watching(self) -> None:
        """Take all that a newly watched section holds as history."""
        topics, sections = self.store.topics, self.config.forum.sections
        floors = topics.floors()
        topics.unwatch(floors.keys() - sections)
        for trouble in self.store.flags.troubles():
            if trouble.kind == "section" and int(trouble.subject or 0) not in sections:
                self.store.flags.settle(trouble)
        for section in [section for section in sections if section not in floors]:
            logins = self.forum.logins
            listed = self._topics([section], lambda topic: False, history=True)
            if section in self._shut:
                continue
            open_ends = list(self._merges.open_ends(listed))
            self.login.confirm(logins)
            with self.store.transaction():
                for post in open_ends:
                    self.inbox.pass_over(post)
                floor = max((topic.last_post_id for topic in listed), default=0)
                topics.watch(section, floor)
                self.store.state.set("watching_since", self._board_time() - 1)
                for topic in listed:
                    last = topic.last_post_id
                    uncounted = topic.replies + 1 - self.store.posts.count(topic.id, last)
                    # `old_id` keeps an old post history if a moderator merges it into this topic.
                    watched = WatchedTopic(**asdict(topic), floor=last, cursor=last, old_id=floor)
                    topics.save(replace(watched, uncounted=uncounted))
            log.info("Watching section %d; its %d topics are history", section, len(listed))

    def _list(self, rechecking: bool) -> None:
        topics = self.store.topics

        def known(topic: Topic) -> bool:
            watched = topics.get(topic.id)
            return watched is not None and not watched.lags(topic)

        def ask() -> list[Topic]:
            return self._topics(self.config.forum.sections, known)

        asked, logins = time.monotonic(), self.forum.logins
        listed = ask()
        changed = [t for t in listed if self._listed.get(t.id) != t and topics.topic(t.id) != t]
        vanished = self._listed.keys() - {topic.id for topic in listed}
        unsure = self._mark is None or self.login.overdue or (rechecking and not listed)
        checking = changed or vanished or unsure
        if checking and not self.login.held_since(logins):  # that may have been a guest's list
            logins = self.forum.logins
            changed = listed = ask()
            self.login.confirm(logins)
        trusted = self._mark if self.forum.logins == self._mark_logins else None
        old_id, old_time = trusted or self.store.state.get("mark", (0, 0))
        # Only the first section's list was asked for before every other.
        # An id that had to be looked up may be newer than the list, so the one before it stands.
        first = [
            (topics.topic(t.id) if t.byline else t).last_post_id
            for t in listed
            if t.section_id == listed[0].section_id
        ]
        board_time = self._board_time() - (time.monotonic() - asked) - 1
        # What is written in a section that is shut to us will still be new when it opens.
        mark = (old_id, old_time) if self._shut else (max([old_id, *first]), board_time)
        if checking:
            with self.store.transaction():
                for topic in changed:
                    self._note(topic, old_id, old_time)
                self.store.state.set("mark", mark)
        self._listed = {topic.id: topic for topic in listed}
        self._mark, self._mark_logins = mark, self.forum.logins

    def _topics(
        self, sections: Sequence[int], known: Callable[[Topic], bool], history: bool = False
    ) -> list[Topic]:
        """A section that the board refuses holds up no other."""
        while asked := [section for section in sections if section not in self._shut]:
            listed: list[Topic] = []
            try:
                listed.extend(self.forum.topics(asked, known, self.store.topics.topic))
            except ListCutShort as error:
                if not history and self.game.raise_trouble("cut_short", detail=str(error)):
                    log.error("Some changed topics are out of reach: %s", error)
                return listed
            except SectionUnavailable as error:
                self._shut.add(error.section)
                if self._shut.issuperset(self.config.forum.sections):
                    raise
                if self.game.raise_trouble("section", error.section, str(error), id=error.section):
                    log.warning("The other sections go on, but %s", error)
            else:
                for section in asked:
                    self.game.clear_trouble("section", section)
                return listed
        return []

    def _board_time(self) -> float:
        return self.forum.board_time or time.time()

    def _note(self, topic: Topic, old_id: int, old_time: float) -> None:
        store = self.store
        watched = store.topics.get(topic.id)
        if watched is None:
            floor = store.topics.floors().get(topic.section_id, 0)
            watched = WatchedTopic(
                topic.id, floor=floor, cursor=floor, old_id=old_id, old_time=old_time
            )
        if watched.closed and not topic.closed:
            store.outbox.wake(topic.id)
        watched.unread = watched.unread or watched.lags(topic)
        store.topics.save(replace(watched, **asdict(topic)))

    def _staff_topics(self) -> set[int]:
        return set(filter(None, [self.config.forum.staff_topic, self.config.forum.keys_topic]))

    def _wake_staff_topics(self, rechecking: bool) -> None:
        """No list shows these if they lie outside the watched sections."""
        for topic_id in self._staff_topics() - self._listed.keys():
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
        short = set()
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
                    short.add(watched.id)
                self.game.clear_trouble("unreadable", watched.id)
            except (LoginRefused, SlowDown):
                raise
            except ForumError as error:
                self._failed(watched, error)
        return short

    def _failed(self, watched: WatchedTopic, error: ForumError) -> None:
        """At first the poll fails whole, so that an order in this topic keeps its place."""
        gone = isinstance(error, TopicUnavailable)
        if gone and watched.id not in {*self._listed, *self._staff_topics()}:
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
        def uncounted() -> int:
            return watched.replies + 1 - self.store.posts.count(watched.id, watched.last_post_id)

        def surplus() -> int:
            return 0 if watched.uncounted is None else uncounted() - watched.uncounted

        if not (watched.section_id or watched.floor):
            self._pass_over(watched)
        else:
            self._read_after(
                watched, watched.cursor, max(1, uncounted() - (watched.uncounted or 0))
            )
        if surplus() > 0:  # an older post has appeared
            self._read_after(watched, watched.floor, 0)
        short = surplus() < 0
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
        return short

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
            state.set("clocks_apart", abs(self._board_time() - max(fresh)) > self._lag)
        if watched.old_time and (state.get("clocks_apart") or self._just_begun(posts, watched)):
            watched.old_time = 0

    def _just_begun(self, posts: list[Post], watched: WatchedTopic) -> bool:
        """Better to answer a topic that was moved in at once than to lose one that listed late."""
        since = max(watched.old_time - self._lag, self.store.state.get("watching_since", 0))
        return len(posts) > watched.replies and all((post.posted or 0) >= since for post in posts)

    def look_for_replies(self, topic: Topic, after: int) -> None:
        """Read a topic for replies of unknown fate, and leave the rest to the next poll."""
        logins = self.forum.logins
        for batch in batches(self.forum.posts(topic, after, 1)):
            self.inbox.note_replies(batch)
            self._pulse(f"Looking for a reply in topic {topic.id}")
        self.login.confirm(logins)
