"""Asks for the watched sections' topic list, and marks the topics that have moved as unread."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

from resolver.daemon.inbox import Inbox
from resolver.daemon.merges import Merges
from resolver.forums.protocol import Forum, ListCutShort, SectionUnavailable, Topic, board_time
from resolver.store.topics import WatchedTopic

log = logging.getLogger(__name__)

# The newest post's id and the board's time, when a list was asked for. If the next list shows a
# topic that we don't know, what it holds from before the horizon is history.
Horizon = tuple[int, float]


class TopicList:
    def __init__(self, inbox: Inbox, forum: Forum, merges: Merges, sections: Sequence[int]) -> None:
        self.game, self.store, self.login = inbox.game, inbox.store, inbox.login
        self.inbox, self.forum, self.merges, self.sections = inbox, forum, merges, sections
        self.listed: dict[int, Topic] = {}  # by the last list
        self._horizon: Horizon | None = None
        self._horizon_logins = 0  # if there has been a login since, that list may be a guest's
        self._shut: set[int] = set()  # sections that the board refuses, until the next recheck

    def refresh(self, rechecking: bool) -> None:
        if rechecking or self._shut.issuperset(self.sections):
            self._shut.clear()
        self._follow_configuration()
        self._list(rechecking)

    def _follow_configuration(self) -> None:
        """The admin may have added sections or taken some out."""
        watched = self.store.topics.floors().keys()
        self.store.topics.unwatch(watched - self.sections)
        for trouble in self.store.flags.troubles():
            if trouble.kind == "section" and int(trouble.subject or 0) not in self.sections:
                self.store.flags.settle(trouble)
        for section in self.sections:
            if section not in watched:
                self._begin_watching(section)

    def _begin_watching(self, section: int) -> None:
        """Take all that it holds as history."""
        topics, logins = self.store.topics, self.forum.logins
        listed = self._ask([section], lambda topic: False, history=True)
        if section in self._shut:
            return
        open_ends = list(self.merges.open_ends(listed))
        self.login.confirm(logins)
        with self.store.transaction():
            for post in open_ends:
                self.inbox.pass_over(post)
            floor = max((topic.last_post_id for topic in listed), default=0)
            topics.watch(section, floor)
            self.store.state.set("watching_since", board_time(self.forum) - 1)
            for topic in listed:
                last = topic.last_post_id
                uncounted = topic.replies + 1 - self.store.posts.count(topic.id, last)
                # `old_id` keeps an old post history if a moderator merges it into this topic.
                watched = WatchedTopic(**asdict(topic), floor=last, cursor=last, old_id=floor)
                topics.save(replace(watched, uncounted=uncounted))
        log.info("Watching section %d; its %d topics are history", section, len(listed))

    def _list(self, rechecking: bool) -> None:
        """A list with no news in it costs no check of the login, and no write."""
        asked, logins = time.monotonic(), self.forum.logins
        listed = self._ask(self.sections, self._is_known)
        stored = self.store.topics.topic
        changed = [t for t in listed if self.listed.get(t.id) != t and stored(t.id) != t]
        vanished = self.listed.keys() - {topic.id for topic in listed}
        unsure = self._horizon is None or self.login.overdue or (rechecking and not listed)
        checking = changed or vanished or unsure
        if checking and not self.login.held_since(logins):  # that may have been a guest's list
            logins = self.forum.logins
            changed = listed = self._ask(self.sections, self._is_known)
            self.login.confirm(logins)
        trusted = self._horizon if self.forum.logins == self._horizon_logins else None
        old = trusted or self.store.state.get("mark", (0, 0))
        # What is written in a section that is shut to us will still be new when it opens.
        new = old if self._shut else self._moved_on(old, listed, asked)
        if checking:
            with self.store.transaction():
                for topic in changed:
                    self._note(topic, old)
                self.store.state.set("mark", new)
        self.listed = {topic.id: topic for topic in listed}
        self._horizon, self._horizon_logins = new, self.forum.logins

    def _is_known(self, topic: Topic) -> bool:
        watched = self.store.topics.get(topic.id)
        return watched is not None and not watched.lags(topic)

    def _moved_on(self, old: Horizon, listed: list[Topic], asked: float) -> Horizon:
        # Only the first section's list was asked for before every other.
        # An id that had to be looked up may be newer than the list, so the one before it stands.
        first = [
            (self.store.topics.topic(t.id) if t.byline else t).last_post_id
            for t in listed
            if t.section_id == listed[0].section_id
        ]
        return max([old[0], *first]), board_time(self.forum) - (time.monotonic() - asked) - 1

    def _ask(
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
                if self._shut.issuperset(self.sections):
                    raise
                if self.game.raise_trouble("section", error.section, str(error), id=error.section):
                    log.warning("The other sections go on, but %s", error)
            else:
                for section in asked:
                    self.game.clear_trouble("section", section)
                return listed
        return []

    def _note(self, topic: Topic, horizon: Horizon) -> None:
        store, (old_id, old_time) = self.store, horizon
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
