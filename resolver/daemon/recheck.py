"""Reads known posts again, to find edits and deletions."""

import logging
from collections.abc import Callable, Set
from dataclasses import replace

from resolver.daemon.failures import BEFORE_TELLING, Failures, unreadable_text
from resolver.daemon.inbox import Inbox, batches
from resolver.daemon.login import Login
from resolver.forums.protocol import Forum, ForumError, LoginRefused, Missing, Post, SlowDown
from resolver.game.upkeep import flag_lost_topic
from resolver.store.posts import DAY
from resolver.store.topics import WatchedTopic

log = logging.getLogger(__name__)

MOST_FAILURES = 3  # topics in one recheck; past that it is the forum that is down
SWEPT_POSTS = 50
# Whoever has just had a hint is likely mending the tag. Each such post may cost a request a poll.
AFTER_A_HINT, HINTED_EACH, HINTED_IN_ALL = 600, 2, 10


class Recheck:
    def __init__(
        self, inbox: Inbox, forum: Forum, login: Login, pulse: Callable[[str], None]
    ) -> None:
        self.inbox, self.store, self.forum, self.login = inbox, inbox.store, forum, login
        self._pulse = pulse
        self._steady: Set[int] = set()
        self._unanswered: set[int] = set()
        self._failures = Failures(self.store.state, "rechecks")

    def run(self, started: float, rechecking: bool, shrunk: Set[int], steady: Set[int]) -> None:
        """The list shows that `shrunk` topics have lost a post, and that `steady` ones haven't.

        Unless `rechecking`, it reads only the shrunk, and posts that drew a hint or were missed.
        """
        posts, state = self.store.posts, self.store.state
        due = posts.missed_once()
        hinted = posts.hinted_since(started - AFTER_A_HINT, HINTED_EACH, HINTED_IN_ALL)
        for topic_id, post_ids in hinted.items():
            due[topic_id] = sorted({*due.get(topic_id, ()), *post_ids})
        if rechecking or shrunk:
            # After a long stop, "the last day" reaches back from the last recheck.
            since = min(started, state.get("rechecked") or started)
            for topic_id, post_ids in posts.to_recheck(since, seen_before=started).items():
                if rechecking or topic_id in shrunk:
                    due[topic_id] = sorted({*due.get(topic_id, ()), *post_ids})
        self._steady = steady
        self._unanswered = {post_id for post_ids in due.values() for post_id in post_ids}
        due = {id: post_ids for id, post_ids in due.items() if not self._topic(id).unread}
        failed = {}
        if due and self._try_reading(due) is not None:
            failed = self._one_by_one(due)
        elif rechecking:
            self._note_lost_topics(due, listed=steady | shrunk)
        if failed:
            self._tell(failed)
        elif rechecking:
            self._failures.forget()
            self.inbox.game.clear_trouble("edits")
        posts.forget_misses(self._unanswered)
        if rechecking:
            self._sweep(started, steady)
            state.set("rechecked", started)

    def _note_lost_topics(self, due: dict[int, list[int]], listed: Set[int]) -> None:
        """With no error, the board said nothing of these topics' posts: deleted, or hidden."""
        for topic_id, post_ids in due.items():
            if topic_id not in listed and self._unanswered.issuperset(post_ids):
                with self.store.transaction():
                    flag_lost_topic(self.inbox.game, topic_id, post_ids)

    def _sweep(self, started: float, steady: Set[int]) -> None:
        """Read one lively topic's last posts afresh, each in its turn.

        A post approved late changes no count if one that we don't recheck is deleted with it.
        """
        lively = sorted(self.store.posts.topics_since(started - DAY, started) & steady)
        if not lively:
            return
        last = self.store.state.get("swept", 0)
        watched = self._topic(next((id for id in lively if id > last), lively[0]))
        self.store.state.set("swept", watched.id)
        after = max(watched.floor, self.store.posts.from_the_end(watched.id, SWEPT_POSTS))
        try:
            found = self.forum.posts(watched.topic, after, SWEPT_POSTS + 1)
            if any(post.id > after and self.inbox.is_unseen(post, watched) for post in found):
                self.store.topics.save(replace(watched, cursor=after, short_reads=1))
        except (LoginRefused, SlowDown):
            raise
        except ForumError as error:  # like a failed recheck, it holds up no answer
            log.debug("Topic %d: late posts can't be looked for: %s", watched.id, error)

    def _topic(self, topic_id: int) -> WatchedTopic:
        return self.store.topics.get(topic_id) or WatchedTopic(topic_id)

    def _one_by_one(self, due: dict[int, list[int]]) -> dict[int, ForumError]:
        """A topic that can't be read again must hold up neither the others nor the new posts."""
        failed: dict[int, ForumError] = {}
        for topic_id, post_ids in due.items():
            left = sorted(self._unanswered.intersection(post_ids))
            worth_trying = left and len(failed) < MOST_FAILURES
            if worth_trying and (error := self._try_reading({topic_id: left})):
                failed[topic_id] = error
        return failed

    def _tell(self, failed: dict[int, ForumError]) -> None:
        """While this lasts, a mended tag gets no answer and an edited one no flag."""
        times = self._failures.note()
        for topic_id, error in failed.items():
            level = logging.WARNING if times == 1 else logging.DEBUG
            log.log(level, "Topic %d: edits can't be looked for: %s", topic_id, error)
        if times >= BEFORE_TELLING:
            first = min(failed)
            detail = f"topic {first} can't be read again, so edits go unseen: {failed[first]}"
            text, title = unreadable_text(failed[first]), self.store.topics.title(first)
            self.inbox.game.raise_trouble("edits", detail=detail, text=text, topic=title)

    def _try_reading(self, due: dict[int, list[int]]) -> ForumError | None:
        """Returns the error, if it is one that other topics may not share."""
        try:
            self._reread(due)
        except (LoginRefused, SlowDown):
            raise
        except ForumError as error:
            return error
        return None

    def _reread(self, due: dict[int, list[int]]) -> None:
        self.login.check()
        logins = self.forum.logins
        wanted = {self._topic(topic_id).topic: ids for topic_id, ids in due.items()}
        for batch in batches(self.forum.reread(wanted)):
            changed = [p for p in batch if isinstance(p, Post) and self.inbox.has_changed(p)]
            if changed:  # a guest isn't shown hidden text, which would pass for an edit
                self.login.confirm(logins)
            with self.store.transaction():
                for post in changed:
                    self.inbox.take(post, self._topic(post.topic_id))
                for missing in batch:
                    if isinstance(missing, Missing):
                        self._miss(missing)
            self._unanswered.difference_update(post.id for post in batch)
            self._pulse("Looking for edits")

    def _miss(self, missing: Missing) -> None:
        post = self.inbox.miss(missing)
        if post and not post.deleted and post.topic_id in self._steady:
            # The count didn't fall, so another post may have come unseen in this one's place.
            watched = self._topic(post.topic_id)
            self.store.topics.save(replace(watched, cursor=watched.floor, short_reads=1))
