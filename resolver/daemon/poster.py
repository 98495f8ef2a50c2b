"""Delivers the outbox: all that is due in a topic as one reply, and each block once."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace

from resolver.config import PollConfig
from resolver.forums.protocol import (
    Forum,
    ForumError,
    LoginRefused,
    NotPosted,
    PostingBlocked,
    Sent,
    SlowDown,
    TooSoon,
    Topic,
    TopicUnavailable,
)
from resolver.game.game import Game
from resolver.model.messages import Message
from resolver.replies.markup import halves, render
from resolver.store.flags import Flag
from resolver.store.outbox import Answer
from resolver.store.posts import SeenPost

log = logging.getLogger(__name__)

MOST_ANSWERS = 400  # more than any board's reply holds
LONGEST_BACKOFF = 20  # poll intervals
LONGEST_FLOOD_GAP = 300
ATTEMPTS_BEFORE_TELLING = 3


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
        self._look, self._pulse = look, pulse
        self._flood_gap = 0.0  # learnt from the board's first complaint
        self._last_posted = 0.0
        # What waited before this run may come from a backup, and have been posted since.
        self._inherited = set(self.store.outbox.topics_due(float("inf")))

    def deliver(self) -> None:
        for topic_id in self.store.outbox.topics_due(time.time()):
            topic = self.store.topics.topic(topic_id)
            self._pulse(f"Replying in topic {topic_id}")
            if self._settle(topic) and topic_id not in self._inherited:
                while self._may_post() and self._send(topic):
                    self._pulse(f"Replying in topic {topic_id}")
        for trouble in self.store.flags.troubles():
            topic_id = int(trouble.subject or 0) if trouble.kind == "undeliverable" else 0
            if topic_id and not self.store.outbox.waiting_in(topic_id, 1):
                self.store.flags.settle(trouble)

    def _may_post(self) -> bool:
        return bool(time.time() >= self.store.state.get("post_not_before", 0))

    def _rest(self, seconds: float) -> None:
        """Kept in the store, so that a restart doesn't hurry the board."""
        self.store.state.set("post_not_before", time.time() + seconds)

    def _in_doubt(self, topic: Topic) -> list[Answer]:
        answers = self.store.outbox.waiting_in(topic.id, MOST_ANSWERS)
        return [answer for answer in answers if answer.state == "sending"]

    def _settle(self, topic: Topic) -> bool:
        """Look for replies of unknown fate. False while later ones must wait behind them."""
        doubtful = self._in_doubt(topic)
        if not doubtful and not (topic.id in self._inherited and self._may_post()):
            return True
        looked = time.time()
        try:
            self._look(topic, min((n.after_post for n in doubtful), default=self._cursor(topic)))
        except (LoginRefused, SlowDown):
            raise
        except ForumError as error:  # what can't be looked for is never sent again
            if isinstance(error, TopicUnavailable):
                self._tell(topic, error)
            return False
        self._inherited.discard(topic.id)
        if not doubtful:
            return True
        if not (doubtful := self._in_doubt(topic)):
            log.info("Topic %d: the reply in doubt is there", topic.id)
        elif looked < max(answer.not_before for answer in doubtful):
            return False
        else:
            log.warning("Topic %d: the reply in doubt never appeared; sending it again", topic.id)
            self._mark(doubtful, state="pending", not_before=0)
        return True

    def _send(self, topic: Topic) -> bool:
        """Post one reply. True if it went, and another may follow."""
        answers = self._fitting(self.store.outbox.waiting_in(topic.id, MOST_ANSWERS))
        if not answers:
            return False

        def sending() -> None:
            until = time.time() + self.poll.settle
            self._mark(answers, state="sending", not_before=until, after_post=self._cursor(topic))

        try:
            sent = self.forum.reply(topic, self._text(answers), sending)
        except ForumError as error:
            self._failed(topic, answers, error)
            return False
        self._delivered(topic, answers, sent)
        return True

    def _cursor(self, topic: Topic) -> int:
        watched = self.store.topics.get(topic.id)
        return watched.cursor if watched else 0

    def _text(self, answers: list[Answer]) -> str:
        return render((answer.block for answer in answers), self.forum.markup)

    def _fitting(self, answers: list[Answer]) -> list[Answer]:
        """As many answers as one post holds. One that is too long alone is split first."""
        if not answers or self.forum.fits(self._text(answers)):
            return answers
        texts = [self._text([answer]) for answer in answers]
        count = 0
        while self.forum.fits("\n\n".join(texts[: count + 1])):
            count += 1
        two = None if count else halves(answers[0].block)
        if two is None:
            return answers[: max(count, 1)]
        with self.store.transaction():
            self.store.outbox.split(answers[0], *two)
        return self._fitting(self.store.outbox.waiting_in(answers[0].topic_id, MOST_ANSWERS))

    def _mark(self, answers: list[Answer], **changes: object) -> None:
        with self.store.transaction():
            for answer in answers:
                vars(answer).update(changes)
                self.store.outbox.save(answer)

    def _delivered(self, topic: Topic, answers: list[Answer], sent: Sent) -> None:
        store, now = self.store, time.time()
        self._last_posted = now
        with store.transaction():
            state = "sent" if sent.post_id else "moderated"
            self._mark(answers, state=state, post_id=sent.post_id, url=sent.url)
            self.game.clear_trouble("blocked")
            if self._flood_gap:
                self._rest(self._flood_gap)
            watched = store.topics.get(topic.id)
            if not sent.post_id:
                text = Message("flag_moderated", topic=store.topics.title(topic.id))
                store.flags.save(Flag("moderated", text, url=topic.url))
            elif watched and sent.post_id > watched.last_post_id:
                # If the next list shows just this, the topic needn't be read for it.
                store.posts.save(SeenPost(sent.post_id, topic.id, 0, "", now, sent.url, now, None))
                if watched.section_id:
                    expected = replace(
                        watched, last_post_id=sent.post_id, replies=watched.replies + 1
                    )
                    store.topics.save(expected)
        references = " ".join(answer.block.reference for answer in answers[:10])
        where = f"post {sent.post_id}" if sent.post_id else "a post that awaits moderation"
        log.info("Topic %d: answered %d in %s (%s)", topic.id, len(answers), where, references)

    def _failed(self, topic: Topic, answers: list[Answer], error: ForumError) -> None:
        now, attempts = time.time(), answers[0].attempts + 1
        backoff = self.poll.interval * min(2 ** min(attempts - 1, 10), LONGEST_BACKOFF)
        if error.retry_after and type(error) is not TooSoon:
            self._rest(error.retry_after)
        if answers[0].state == "sending" and not isinstance(error, NotPosted):
            log.warning("Topic %d: a reply's fate is unknown: %s", topic.id, error)
            self._mark(answers, not_before=now + max(self.poll.settle, backoff), attempts=attempts)
        elif isinstance(error, TooSoon | PostingBlocked | LoginRefused):
            self._mark(answers, state="pending", not_before=0)
            return self._hold_account(error)
        else:
            log.log(
                logging.WARNING if attempts == 1 else logging.DEBUG, "Topic %d: %s", topic.id, error
            )
            self._mark(answers, state="pending", not_before=now + backoff, attempts=attempts)
        if isinstance(error, TopicUnavailable) or attempts >= ATTEMPTS_BEFORE_TELLING:
            self._tell(topic, error)
        if error.retry_after:
            raise error  # the board asks to be left alone, so the polls wait too
        return None

    def _hold_account(self, error: ForumError) -> None:
        if isinstance(error, LoginRefused | SlowDown):
            raise error
        if isinstance(error, PostingBlocked):
            self._rest(self.poll.interval * LONGEST_BACKOFF)
            if self.game.raise_trouble("blocked", detail=str(error)):
                log.error("Posting has stopped, and replies are kept: %s", error)
            return
        # Boards name their whole gap or what is left of it. Assume the first, then the second.
        named = error.retry_after or 0
        self._flood_gap = max(self._flood_gap, min(named, LONGEST_FLOOD_GAP))
        left = self._last_posted + named - time.time()
        self._rest((left if left > 0 else named) or self.poll.interval)
        log.debug("Waiting: %s", error)

    def _tell(self, topic: Topic, error: ForumError) -> None:
        title = self.store.topics.title(topic.id)
        if self.game.raise_trouble("undeliverable", topic.id, str(error), topic=title):
            log.warning("Topic %d: replies can't be delivered, and are kept: %s", topic.id, error)
