"""Which of a topic's answers go into one reply, on a board whose length limit we may not know."""

import time
from dataclasses import replace

from resolver.forums.protocol import Forum
from resolver.replies.markup import halves, render
from resolver.store.outbox import SUSPECT, Answer
from resolver.store.posts import DAY
from resolver.store.store import Store

MOST_ANSWERS = 400  # more than any board's reply holds
LIMIT_LASTS = 7 * DAY  # then it is learnt afresh, since the board's admin may have raised it
LEAST_BODY = 40  # characters beside a part's title and footer
SURELY_SHORT = 1000  # a block refused with no reason given is cut only if it is longer


class Packer:
    def __init__(self, store: Store, forum: Forum) -> None:
        self.store, self.forum = store, forum

    def text(self, answers: list[Answer]) -> str:
        blocks = (answer.block for answer in answers)
        return render(blocks, self.forum.markup, self.forum.footer_tags)

    def pack(self, topic_id: int, user_id: int) -> list[Answer]:
        """All that fit, in their order. If not all do, those whose turn it is have the room."""
        line = self.store.outbox.line(topic_id, user_id, time.time(), MOST_ANSWERS)
        if line and line[0].refusals >= SUSPECT:
            # The board dislikes something in these. Halving them finds it, and frees the rest.
            line = [answer for answer in line if answer.refusals == line[0].refusals]
            line = line[: 1 if line[0].refused_alone else (len(line) + 1) // 2]
        else:
            line = [answer for answer in line if answer.refusals < SUSPECT]
        if line and self._too_long_alone(line[0]) and self._split(line[0]):
            return self.pack(topic_id, user_id)
        accepted, refused = self._lengths()
        room, text, chosen = max(accepted, refused * 2 / 3), "", list[Answer]()
        for answer in line:
            text = "\n\n".join(filter(None, [text, self.text([answer])]))
            if chosen and not (len(text) <= room and self.forum.fits(text)):
                break
            chosen.append(answer)
        return sorted(chosen, key=lambda answer: answer.id or 0)

    def note_accepted(self, length: int) -> None:
        accepted, refused = self._lengths()
        if length >= refused:
            self.store.state.set("too_long", None)
        if length > accepted:
            self.store.state.set("longest_reply", length)

    def note_too_long(self, length: int) -> bool:
        """True if that is news, so that the next reply will be shorter."""
        accepted, refused = self._lengths()
        if length <= accepted:  # the limit was lowered, or the board counts in its own way
            self.store.state.set("longest_reply", 0)
        if length < refused:
            self.store.state.set("too_long", [length, time.time()])
        return length < refused

    def _lengths(self) -> tuple[int, float]:
        """Of the longest reply that the board took, and of the shortest that it refused."""
        refused, at = self.store.state.get("too_long") or (0, 0)
        known = abs(time.time() - at) < LIMIT_LASTS
        return self.store.state.get("longest_reply", 0), refused if known else float("inf")

    def _too_long_alone(self, answer: Answer) -> bool:
        text, (accepted, refused) = self.text([answer]), self._lengths()
        perhaps = answer.refused_alone and len(text) > max(accepted, SURELY_SHORT)
        return bool(perhaps) or len(text) >= refused or not self.forum.fits(text)

    def _split(self, answer: Answer) -> bool:
        frame = self.text([replace(answer, block=replace(answer.block, lines=[]))])
        two = halves(answer.block) if len(frame) + LEAST_BODY < self._lengths()[1] else None
        if two:
            with self.store.transaction():
                self.store.outbox.split(replace(answer, refusals=0, refused_alone=False), *two)
        return two is not None
