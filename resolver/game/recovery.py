"""After a restore, the posts since the backup are refereed again. What the forum shows stands.

Most come out as they did, and their answers are found already posted. The rest differ because a
post has changed since, or because the GM acted at the desk, and are logged as the forum has them.
The referee knows nothing of this, and with no forgotten answers this is the plain referee.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from resolver.game import answers, commit
from resolver.game.orders import Sender, audited
from resolver.game.pending import Arrival
from resolver.game.planning import situation_of, unread_side
from resolver.game.referee import Referee
from resolver.language.words import split
from resolver.model.messages import Message, Refusal, Text
from resolver.model.requests import Concern, Plan, Status
from resolver.model.rolls import Result
from resolver.replies.footers import Footer, checksum, footers, identity_of, variant
from resolver.replies.rolls import roll_lines
from resolver.store.flags import Flag
from resolver.store.found import FoundAnswer
from resolver.store.log import Entry
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.store.store import Store

_UNROLLED: tuple[Status, ...] = ("refused", "held", "waiting")
# Replies posted under data format 2 have no stamp, and only their titles give a number.
_OLD_NUMBER = re.compile(r"\s*[^\d\n№]{0,40}№\s*(\d{1,9})\b")


def note_forgotten(store: Store, footer: Footer, post_id: int, url: str) -> None:
    """The forum shows an answer that the data never wrote. Its number and its key are used up."""
    titled = _OLD_NUMBER.match(footer.text)
    number = footer.number or (int(titled[1]) if titled else None)
    key = store.keys.number_of(footer.key) if footer.key else None
    store.found.add(
        FoundAnswer(footer.reference, post_id, url, number, key, footer.text, footer.checksum)
    )
    if number and number > store.state.get("highest_shown", 0):
        store.state.set("highest_shown", number)
    store.keys.advance_to(key or 0)


def _is_of_roll(reference: str) -> bool:
    """A roll goes under its request's identity, and all else under a variant."""
    return reference == identity_of(reference)


def _as_shown(request: SeenRequest, own: list[FoundAnswer]) -> tuple[int | None, Status | None]:
    """The number and the status in a request's first answer. Any hint came before its roll."""
    statuses = {variant(request.identity, status, request.tag): status for status in _UNROLLED}
    for found in own:
        if found.reference in statuses:
            return found.number, statuses[found.reference]
    for found in own:
        if _is_of_roll(found.reference):
            return found.number, "ready"
    return own[0].number if own else None, None  # they answer the tag as it was once worded


class Recovery(Referee):
    def judge(self, post: SeenPost, text: str) -> None:
        if post.digest is not None or not self.store.outbox.is_reply(post.id):
            super().judge(post, text)
            if not self.store.found.any_in(post.id):  # a reply may be merged with a GM's own words
                return
        # One of our own replies. Log what it shows, if the posts before it didn't come to that.
        with self._compared():
            for footer in footers(text):
                if _is_of_roll(footer.reference):
                    self._take_roll(footer)
                if (found := self._unclaimed(footer.reference)) and found.number:
                    self._take_rest(found)

    def answer(self, post: SeenPost, request: SeenRequest) -> None:
        with self._compared():
            super().answer(post, request)

    def take_turn(self, post: SeenPost, request: SeenRequest, arrival: Arrival | None) -> bool:
        with self._compared():
            return super().take_turn(post, request, arrival)

    def plan(self, post: SeenPost, request: SeenRequest) -> Plan:
        """Keep to the number and the status that the forum shows for a request."""
        to_post = self.store.found.about(request.post_id)
        own = [found for found in to_post if identity_of(found.reference) == request.identity]
        if not own and (
            any(_is_of_roll(found.reference) for found in to_post)  # the tag came after those dice
            or (request.entry_id is None and self._may_be_glued_in(post, request))
        ):
            request.late = True
        number, status = _as_shown(request, [f for f in own if self._unclaimed(f.reference)])
        if request.entry_id is None and not self.store.log.get(number):
            request.entry_id = number
        request.late = request.late or status == "held"  # only its GM can release it
        plan = super().plan(post, request)
        # An attack's end is settled later: by its defence, or by the reply that shows its fight.
        ends_later = status == "waiting" or (status == "ready" and plan.status == "waiting")
        if status is None or status == plan.status or ends_later:
            return plan
        return self._bare(post, request, "resolved" if status == "ready" else status)

    def obey(self, post: SeenPost, request: SeenRequest) -> list[Text]:
        if post.user_id in self.game.game_masters and self._unclaimed(
            variant(request.identity, "open", request.tag)
        ):
            with audited(self.game, request.tag, Sender(post.username, "forum", post)):
                raise Refusal("restored")  # it was refused then, so it isn't carried out now
        try:
            return super().obey(post, request)
        except Refusal:
            if found := self._unclaimed(variant(request.identity, "done", request.tag)):
                request.state = "done"
                self._flag(found, None, "flag_restored_bare")
            raise

    def _may_be_glued_in(self, post: SeenPost, request: SeenRequest) -> bool:
        """Further down the topic, the forum answers this action for a post that is now gone."""
        for found in self.store.found.below(post.topic_id, post.id, request.action):
            asked = self.store.posts.get(int(found.reference.partition("/")[0]))
            if asked is None and self._unclaimed(found.reference):
                return True
        return False

    def _unclaimed(self, reference: str) -> FoundAnswer | None:
        """An answer that the forum shows, and that refereeing again has not yet come to."""
        found = self.store.found.get(reference)
        return found if found and self.store.outbox.get(reference) is None else None

    def _bare(self, post: SeenPost, request: SeenRequest, status: Status) -> Plan:
        """An entry that only points to the forum."""
        book, side = self.game.book, unread_side(request, situation_of(self.game, post, request))
        action = book.logged_as(request.action) if request.action in book.actions else None
        concerns = [Concern("held", Message("restored"))] if status == "held" else []
        return Plan(action, status, [side], Message("restored"), concerns=concerns)

    @contextmanager
    def _compared(self) -> Iterator[None]:
        """Flag each entry made inside whose answer the forum already had. Drop sums that differ."""
        store, before = self.store, self.store.outbox.last_id()
        yield
        for answer in store.outbox.queued_after(before):
            found, entry = store.found.get(answer.block.reference), store.log.get(answer.entry_id)
            if not (found and entry) or entry.status == "void":
                continue
            agrees = entry.status != "resolved" or self._same_sums(entry.result, found)
            if not agrees:
                self._drop_sums(entry)
                answer.block = replace(
                    answers.block_of(self.game, entry), reference=found.reference
                )
                store.outbox.save(answer)
            self._flag(found, entry.id, "flag_restored" if agrees else "flag_restored_bare")

    def _same_sums(self, result: Result, found: FoundAnswer) -> bool:
        if result.secret or (result.changes and not result.rolls):  # its reply has no checksum
            return not found.checksum
        if found.checksum or not result.rolls:
            return found.checksum == checksum(result) and bool(result.rolls)
        # A reply posted under data format 2 has only its wording to go by.
        lines, text = roll_lines(self.game.book, result), " ".join(split(found.text))
        return all(" ".join(split(line.plain)) in text for line in lines)

    def _drop_sums(self, entry: Entry) -> None:
        entry.result = Result(
            entry.result.action, "resolved", entry.result.sides, Message("restored")
        )
        self.store.ledger.undo(entry.id)
        commit.record(self.game, entry)

    def _take_roll(self, footer: Footer) -> None:
        """End every request that a roll names. Of a fight, some posts may be gone."""
        store = self.store
        named = (store.requests.get(each) for each in footer.references if each[0].isdecimal())
        if not (requests := [request for request in named if request and request.entry_id]):
            return
        for request in requests:
            for status in _UNROLLED:
                store.outbox.drop(variant(request.identity, status, request.tag))
        *attacks, last = requests
        entry, post = store.log.get(last.entry_id), store.posts.get(last.home)
        if (found := self._unclaimed(footer.reference)) and post and last.state == "open":
            plan = self._bare(post, last, "resolved")
            entry = commit.cast_and_commit(self.game, post, last, plan, reference=found.reference)
        if entry:
            waiting = [request.entry_id or 0 for request in attacks if request.state == "open"]
            commit.end_attacks(self.game, waiting, entry)

    def _take_rest(self, found: FoundAnswer) -> None:
        """A roll whose tag is gone, or a correction made at the desk. Old hints don't matter."""
        identity = identity_of(found.reference)
        request = self.store.requests.get(identity) if identity[0].isdecimal() else None
        number = request.entry_id if request else None
        voided = found.reference == variant(identity, "void", found.number)
        if voided and (entry := self.store.log.get(found.number)):
            if entry.status != "void":
                commit.void(self.game, entry, Message("restored"))
            self._flag(found, entry.id, "flag_restored")
        elif found.reference in (identity, variant(identity, "recompute", number)):
            self._flag(found, number, "flag_restored_bare")

    def _flag(self, found: FoundAnswer, entry_id: int | None, text: str) -> None:
        self.store.flags.save(Flag("restored", Message(text), entry_id=entry_id, url=found.url))
