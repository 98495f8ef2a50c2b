"""Delivers the outbox: all that is due in a topic as one reply, and each answer once."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace

from resolver.config import PollConfig
from resolver.daemon.failures import BEFORE_TELLING, LONGEST_BACKOFF, Failures, backoff
from resolver.daemon.packing import Packer
from resolver.daemon.turns import next_turn, note_served
from resolver.forums.protocol import (
    Challenged,
    Forum,
    ForumError,
    LoginRefused,
    NotPosted,
    PostingBlocked,
    Sent,
    SlowDown,
    TooLong,
    TooSoon,
    Topic,
    TopicUnavailable,
)
from resolver.game.game import Game
from resolver.store.outbox import HINT, SUSPECT, Answer
from resolver.store.posts import SeenPost

log = logging.getLogger(__name__)

LONGEST_FLOOD_GAP = 300
REPLIES_BETWEEN_POLLS = 2  # at least


class Poster:
    def __init__(
        self,
        game: Game,
        forum: Forum,
        poll: PollConfig,
        look: Callable[[Topic, int], None],
        pulse: Callable[[str], None],
    ) -> None:
        self.game, self.store, self.forum, self.poll = game, game.store, forum, poll
        self._look, self._pulse, self._packer = look, pulse, Packer(game.store, forum)
        self._flood_gap = 0.0  # learnt from the board's first complaint
        self._last_posted = 0.0
        # What waited before this run may come from a backup, and have been posted since.
        self._inherited = set(self.store.outbox.topics_waiting())

    def deliver(self) -> bool:
        """Post all that is due, or break off and return True to ask for a poll first.

        A poll now and then spares a newcomer the wait for a long backlog. On a board that merges
        replies, one after each of ours tells what was written before it from what is added after.
        """
        topic, started, tried = self.store.topics.topic, time.monotonic(), 0
        in_doubt = self.store.outbox.topics_in_doubt()
        skipped = {id for id in in_doubt if not self._clear_doubts(topic(id))}
        while self._may_post() and (turn := next_turn(self.store, time.time(), skipped)):
            if tried >= REPLIES_BETWEEN_POLLS and time.monotonic() - started > self.poll.interval:
                return True
            self._pulse(f"Replying in topic {turn.topic_id}")
            here = topic(turn.topic_id)
            if self._clear_doubts(here) and self._send(here, turn.user_id):
                tried += 1
                if self.forum.merge_window:  # look at once, before a player can act on the dice
                    return True
            else:
                skipped.add(turn.topic_id)
        return False

    def _may_post(self) -> bool:
        return bool(time.time() >= self.store.state.get("post_not_before", 0))

    def _hold_off(self, seconds: float) -> None:
        """Kept in the store, so that a restart doesn't hurry the board."""
        self.store.state.set("post_not_before", time.time() + seconds)

    def _clear_doubts(self, topic: Topic) -> bool:
        """Look for replies of unknown fate. False while later ones must wait behind them."""
        doubtful = self.store.outbox.in_doubt(topic.id)
        if not doubtful and topic.id not in self._inherited:
            return True
        looked, failures = time.time(), Failures(self.store.state, f"looking in {topic.id}")
        try:
            self._look(topic, min((n.after_post for n in doubtful), default=self._cursor(topic)))
        except (LoginRefused, SlowDown):
            raise
        except ForumError as error:  # what can't be looked for is never sent again
            self._out_of_reach(topic, error, failures.note())
            return False
        failures.forget()
        self._inherited.discard(topic.id)
        if not doubtful:
            return True
        if not (doubtful := self.store.outbox.in_doubt(topic.id)):
            log.info("Topic %d: the reply in doubt is there", topic.id)
        elif looked < max(answer.not_before for answer in doubtful):
            return False
        else:
            log.warning("Topic %d: the reply in doubt never appeared; sending it again", topic.id)
            self._refused(
                topic, doubtful, ForumError("the board loses a reply, and doesn't say why")
            )
        return True

    def _send(self, topic: Topic, user_id: int) -> bool:
        """Post one reply. False if the topic can take no other for now."""
        if not (answers := self._packer.pack(topic.id, user_id)):
            return False
        text = self._packer.text(answers)

        def sending() -> None:
            until = time.time() + self.poll.settle
            self._mark(answers, state="sending", not_before=until, after_post=self._cursor(topic))

        try:
            sent = self.forum.reply(topic, text, sending)
        except ForumError as error:
            if isinstance(error, TooLong) and self._packer.note_too_long(len(text)):
                log.info(
                    "The board takes no reply of %d characters; sending shorter ones", len(text)
                )
                self._mark(answers, state="pending", not_before=0)
                return True
            return self._failed(topic, answers, user_id, error)
        with self.store.transaction():
            self._packer.note_accepted(len(text))
            note_served(self.store, user_id)
            self._delivered(topic, answers, sent)
        references = " ".join(answer.block.reference for answer in answers[:10])
        where = f"post {sent.post_id}" if sent.post_id else "a post that awaits moderation"
        log.info("Topic %d: answered %d in %s (%s)", topic.id, len(answers), where, references)
        return True

    def _cursor(self, topic: Topic) -> int:
        watched = self.store.topics.get(topic.id)
        return watched.cursor if watched else 0

    def _mark(self, answers: list[Answer], **changes: object) -> None:
        with self.store.transaction():
            for answer in answers:
                vars(answer).update(changes)
                self.store.outbox.save(answer)

    def _delivered(self, topic: Topic, answers: list[Answer], sent: Sent) -> None:
        store, now = self.store, time.time()
        self._last_posted = now
        state = "sent" if sent.post_id else "moderated"
        self._mark(answers, state=state, post_id=sent.post_id, url=sent.url)
        store.outbox.wake(topic.id)
        store.state.set("replied", now)
        for answer in answers:
            if answer.rank == HINT:  # its author only sees it now
                store.posts.renew_hint(answer.block.reference, now)
        self.game.clear_trouble("blocked")
        if self._flood_gap:
            self._hold_off(self._flood_gap)
        if self.forum.merge_window:  # the topic must be read for what was merged just before
            return
        watched = store.topics.get(topic.id)
        if sent.post_id and watched and sent.post_id > watched.last_post_id:
            # If the next list shows just this, the topic needn't be read for it.
            store.posts.save(SeenPost(sent.post_id, topic.id, 0, "", now, sent.url, now, None))
            if watched.section_id:
                expected = replace(watched, last_post_id=sent.post_id, replies=watched.replies + 1)
                store.topics.save(expected)

    def _failed(self, topic: Topic, answers: list[Answer], user_id: int, error: ForumError) -> bool:
        """True if other answers in the topic may be tried at once."""
        if isinstance(error, TooSoon | PostingBlocked | LoginRefused):
            if error.retry_after and type(error) is not TooSoon:
                self._hold_off(error.retry_after)
            self._mark(answers, state="pending", not_before=0)
            self._hold_account(error)
            return False
        now, attempts, go_on = time.time(), answers[0].attempts + 1, False
        wait = self.poll.interval * backoff(attempts)
        submitted = answers[0].state == "sending" and not isinstance(error, TopicUnavailable)
        log.log(
            logging.WARNING if attempts == 1 else logging.DEBUG, "Topic %d: %s", topic.id, error
        )
        if submitted and not isinstance(error, NotPosted):  # it stays "sending", and is looked for
            log.warning("Topic %d: a reply's fate is unknown", topic.id)
            self._mark(answers, not_before=now + max(self.poll.settle, wait), attempts=attempts)
            if isinstance(error, Challenged):
                self._challenged(error)
            note_served(self.store, user_id)  # it may well have been posted
        elif submitted:  # the board saw the text, and turned it down
            go_on = len(answers) > 1 and answers[0].refusals > 0
            self._mark(answers, attempts=attempts)
            self._refused(topic, answers, error, not_before=0 if go_on else now + wait)
        else:  # the text never reached the board
            self._mark(answers, state="pending", not_before=now + wait, attempts=attempts)
            self._out_of_reach(topic, error, attempts)
        if error.retry_after:
            self._hold_off(error.retry_after)
            raise error  # the board asks to be left alone, so the polls wait too
        return go_on

    def _refused(
        self, topic: Topic, answers: list[Answer], error: ForumError, not_before: float = 0
    ) -> None:
        """The board has seen these together and not taken them. The fault may lie in any one."""
        refusals = max(answer.refusals for answer in answers) + 1
        alone = len(answers) == 1 and refusals >= SUSPECT
        self._mark(
            answers, state="pending", not_before=not_before, refusals=refusals, refused_alone=alone
        )
        if refusals >= BEFORE_TELLING:
            self._tell("refused", topic, error)

    def _hold_account(self, error: ForumError) -> None:
        """The board takes no reply from our account for now, in any topic."""
        if isinstance(error, LoginRefused | SlowDown):
            raise error
        if isinstance(error, PostingBlocked):
            self._hold_off(self.poll.interval * LONGEST_BACKOFF)
            if self.game.raise_trouble("blocked", detail=str(error)):
                log.error("Posting has stopped, and replies are kept: %s", error)
            return
        # Boards name their whole gap or what is left of it. Assume the first, then the second.
        named = error.retry_after or 0
        self._flood_gap = max(self._flood_gap, min(named, LONGEST_FLOOD_GAP))
        left = min(self._last_posted + named - time.time(), named)  # the clock may be set back
        self._hold_off((left if left > 0 else named) or self.poll.interval)
        log.debug("Waiting: %s", error)

    def _out_of_reach(self, topic: Topic, error: ForumError, times: int) -> None:
        if isinstance(error, Challenged):  # no fault of the topic's, so the GM can't mend it
            self._challenged(error)
        elif isinstance(error, TopicUnavailable) or times >= BEFORE_TELLING:
            self._tell("undeliverable", topic, error)

    def _challenged(self, error: Challenged) -> None:
        if self.game.raise_trouble("blocked", detail=str(error), text="trouble_challenge"):
            log.error("Posting has stopped, and replies are kept: %s", error)

    def _tell(self, kind: str, topic: Topic, error: ForumError) -> None:
        title = self.store.topics.title(topic.id)
        if self.game.raise_trouble(kind, topic.id, str(error), topic=title):
            log.warning("Topic %d: replies can't be delivered, and are kept: %s", topic.id, error)
