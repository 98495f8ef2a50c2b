"""Answers a post: each request that intake finds new is planned, cast and committed."""

import time

from resolver.game import answers, commit, intake, pending
from resolver.game.allowance import admit
from resolver.game.game import Game
from resolver.game.lookups import look_up
from resolver.game.members import meet
from resolver.game.orders import Sender, audited, give_written
from resolver.game.planning import plan_of, require_own_words, situation_of, tag_of
from resolver.model.blocks import Block
from resolver.model.cats import Cat
from resolver.model.messages import Message, Refusal, Text
from resolver.model.requests import Plan
from resolver.replies.help import help_for
from resolver.replies.notices import hint, order_done
from resolver.store.flags import Flag
from resolver.store.outbox import DICE, HINT
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.tags.reader import refuse_malformed
from resolver.tags.scan import normal


class Referee:
    def __init__(self, game: Game) -> None:
        self.game, self.store = game, game.store

    def judge(self, post: SeenPost, text: str) -> None:
        """A post that is new, edited or, with no text, deleted."""
        meet(self.game, post.user_id, post.username)
        self._answer_all(post, intake.take(self.game, post, text))

    def answer(self, post: SeenPost, request: SeenRequest) -> None:
        """One request that is new or mended. A pause holds back only those that ask for dice."""
        rolls = self.asks_for_dice(request)
        request.state = "paused" if rolls and self.game.paused else "open"
        self.store.requests.save(request)
        if request.state == "paused":
            return
        if not admit(self.game, post, request):
            if self.kind(request) == "order" and post.stray_quotes:
                self._flag_order(post, request)  # or a flood would hide an order planted after it
            return
        if rolls:
            self._withdraw_unable(post, request)
            pending.roll(self.game, post, request, self.plan(post, request))
        else:
            self._answer_without_dice(post, request)

    def take_turn(
        self, post: SeenPost, request: SeenRequest, arrival: pending.Arrival | None
    ) -> bool:
        """The first in the beacon's line is planned anew. False if it still needs its round."""
        roll = self.store.pending.get(request.identity)
        if roll is None or request.state != "open":  # a roll ahead of it has ended it
            return True
        if not roll.by_gm:
            self._withdraw_unable(post, request)
            roll.plan = self.plan(post, request)
        if roll.plan.status == "ready" and arrival is None:
            return False
        pending.finish(self.game, post, request, roll, arrival or pending.Arrival())
        return True

    def _withdraw_unable(self, post: SeenPost, request: SeenRequest) -> None:
        """A fighter must not meet a waiting attack that can no longer be made."""
        if self.kind(request) in ("attack", "defence"):
            others = [e for e in self.store.log.waiting(post.topic_id) if e.id != request.entry_id]
            commit.withdraw_unable(self.game, others, request.at)

    def _answer_without_dice(self, post: SeenPost, request: SeenRequest) -> None:
        is_order = self.kind(request) == "order"
        try:
            block = self.in_words(post, request)
            if is_order:
                request.state = "done"
        except Refusal as refusal:
            block = hint(self.game.book, refusal, is_order)
            self.store.posts.note_hint(post.id, time.time())
        self.store.requests.save(request)
        answers.tell(self.game, post, request, block, DICE if request.state == "done" else HINT)

    def in_words(self, post: SeenPost, request: SeenRequest) -> Block:
        """The answer to an order, or to a tag that asks for help, a sheet or the stores.

        Raises Refusal.
        """
        game, tag = self.game, tag_of(request)
        if self.kind(request) == "order":
            return order_done(game.book, self.obey(post, request))
        if game.book.actions[tag.action].shows == "rules":
            return help_for(game.book, tag)
        return look_up(game, tag, situation_of(game, post, request))

    def plan(self, post: SeenPost, request: SeenRequest) -> Plan:
        return plan_of(self.game, post, request, situation_of(self.game, post, request))

    def obey(self, post: SeenPost, request: SeenRequest) -> list[Text]:
        """Carry out an order, or raise Refusal."""
        sender = Sender(post.username, "forum", post)
        with audited(self.game, request.tag, sender):
            refuse_malformed(self.game.book, tag_of(request))
            if post.user_id not in self.game.game_masters:
                self._flag_order(post, request)
                raise Refusal("not_gm")
            require_own_words(self.game, post)
            # A player may plant `[/quote][мастер …][quote]`. In a GM's quote of that post the tags
            # balance and the order looks like the GM's own, so only the flag on it gives it away.
            for flag in self.store.flags.open_of(["planted"]):
                if normal(flag.after) == normal(request.tag):
                    raise Refusal("planted", number=flag.id or 0)
        return give_written(self.game, request.tag, sender)

    def _flag_order(self, post: SeenPost, request: SeenRequest) -> None:
        kind = "planted" if post.stray_quotes else "not_gm"
        text = Message(f"flag_{kind}", name=post.username)
        self.store.flags.save(Flag(kind, text, after=request.tag, url=post.url))

    def asks_for_dice(self, request: SeenRequest) -> bool:
        return self.kind(request) not in ("order", "help")

    def kind(self, request: SeenRequest) -> str:
        """Of its action. A tag that can't be read is planned like a check, and refused there."""
        action = self.game.book.actions.get(request.action)
        return action.kind if action and request.fault != "many" else "check"

    def paused_posts(self) -> list[SeenPost]:
        """The posts whose requests came during a pause that is now over."""
        paused = [] if self.game.paused else self.store.requests.paused()
        post_ids = dict.fromkeys(request.home for request in paused)
        return [post for post in map(self.store.posts.get, post_ids) if post]

    def resume(self, post: SeenPost) -> None:
        requests = self.store.requests.of_post(post.id)
        self._answer_all(post, [request for request in requests if request.state == "paused"])

    def _answer_all(self, post: SeenPost, requests: list[SeenRequest]) -> None:
        """In the order written, except that a cat defends before it strikes back."""
        ordered: list[SeenRequest] = []
        for request in requests:
            own_attacks = (
                place
                for place, other in enumerate(ordered)
                if (self.kind(other), self.kind(request)) == ("attack", "defence")
                and self._actor(post, other) == self._actor(post, request)
            )
            ordered.insert(next(own_attacks, len(ordered)), request)
        for request in ordered:
            self.answer(post, request)

    def _actor(self, post: SeenPost, request: SeenRequest) -> Cat:
        """A stand-in for an animal has the request's identity too, but no tag."""
        sides = plan_of(self.game, post, request, situation_of(self.game, post, request)).sides
        return next(s.cat for s in sides if s.identity == request.identity and s.request.tag)
