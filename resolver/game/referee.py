"""Takes a post's text, new or edited, and answers what is new in it.

A request is known by (post, action, ordinal) from first sight, and is rolled at most once.
"""

from collections.abc import Sequence

from resolver.game import journal, restored
from resolver.game.decide import acting_cat
from resolver.game.game import Game
from resolver.game.orders import Giver, audited, give_written
from resolver.game.sheets import bind_owner
from resolver.model.rolls import Concern
from resolver.replies.block import Block, Line, Source, footers, variant
from resolver.replies.help import help_block
from resolver.rulebook.book import Refusal
from resolver.store.flags import Flag
from resolver.store.log import Entry
from resolver.store.outbox import Letter
from resolver.store.posts import DAY, SeenPost, SeenRequest
from resolver.tags.reader import body_of, refuse_malformed
from resolver.tags.scan import Tag, normal, scan

MOST_PASTED = 50


class Referee:
    def __init__(self, game: Game) -> None:
        self.game, self.store = game, game.store

    def judge(self, post: SeenPost, text: str) -> None:
        """A deleted post is judged as one with no text."""
        if post.digest is None and self.store.outbox.is_reply(post.id):
            restored.take_reply(self.game, text)
            return
        self.meet(post.user_id, post.username)
        tags = scan(self.game.book, self._without_pasted_replies(text))
        known = self.store.requests.of_post(post.id)
        live = [request for request in known if request.state != "dropped"]
        dice_known = any(self._rolled(request) for request in live)
        matched = _match(live, tags)
        self._flag_reordering(matched)
        for request in live:
            if request not in matched and request.tag:
                self._removed(post, request)
        due = []
        for place, (tag, found) in enumerate(zip(tags, matched, strict=True)):
            if found is None:
                ordinal = 1 + sum(other.action == tag.action for other in known)
                found = SeenRequest(post.id, tag.action, ordinal, place, "")
                found.late = dice_known or restored.was_added(self.game, found)
                known.append(found)
            if self._update(post, found, tag, place):
                due.append(found)
        for request in self._in_order(post, due):
            self.answer(post, request)

    def meet(self, user_id: int, name: str) -> None:
        if name and self.store.posts.account_name(user_id) != name:
            self.store.posts.meet(user_id, name)
            bind_owner(self.game, user_id, name)

    def _without_pasted_replies(self, text: str) -> str:
        """Pasted as plain text, the examples in one of our replies have lost their code blocks."""
        for footer in reversed(list(footers(text))[:MOST_PASTED]):
            letter = self.store.outbox.get(footer.reference)
            if letter and (start := footer.text.rfind(letter.block.title)) >= 0:
                pasted = footer.text[start:]
                for line in letter.block.lines:
                    pasted = pasted.replace(line.text, "", 1) if line.code else pasted
                text = text[: footer.end - len(footer.text) + start] + pasted + text[footer.end :]
        return text

    def _rolled(self, request: SeenRequest) -> Entry | None:
        entry = self.store.log.get(request.entry_id) if request.state == "done" else None
        return entry if entry and (entry.status == "resolved" or entry.resolution.rolls) else None

    def _update(self, post: SeenPost, request: SeenRequest, tag: Tag, place: int) -> bool:
        """Note how a request now reads. True if it is to be decided."""
        before = request.tag
        changed = normal(before) != tag.normal
        mended = request.fault != tag.fault
        request.tag, request.fault, request.place = tag.text, tag.fault, place
        self.store.requests.save(request)
        if request.state != "done":
            return changed or mended
        if entry := self._rolled(request) if changed else None:
            text = self.game.book.say("flag_edited" if before else "flag_returned")
            journal.flag(self.game, entry, Concern("edited", text, before, tag.text))
        elif changed and before:
            self._reply(post, request, Block("", [Line(self.game.book.say("already_settled"))]))
        return False

    def _flag_reordering(self, matched: Sequence[SeenRequest | None]) -> None:
        now = [request for request in matched if request and request.tag and self._rolled(request)]
        was = sorted(now, key=lambda request: request.place)
        before, after = ("\n".join(request.tag for request in order) for order in (was, now))
        for old, new in zip(was, now, strict=True):
            if old is not new and (entry := self._rolled(new)):
                text = self.game.book.say("flag_reordered")
                journal.flag(self.game, entry, Concern("reordered", text, before, after))

    def _removed(self, post: SeenPost, request: SeenRequest) -> None:
        game, before = self.game, request.tag
        entry = self.store.log.get(request.entry_id)
        if entry and self._rolled(request):
            kind = "deleted" if post.deleted else "removed"
            journal.flag(game, entry, Concern(kind, game.book.say(f"flag_{kind}"), before))
            journal.flag_repost(game, entry, self.store.log.neighbour(entry, True, DAY))
        elif request.state != "done":
            request.state = "dropped"
            if entry and entry.status in ("waiting", "held"):
                journal.void(game, entry, game.book.say("void_withdrawn"))
        request.tag = ""
        self.store.requests.save(request)

    def _in_order(self, post: SeenPost, requests: list[SeenRequest]) -> list[SeenRequest]:
        """As written, but that a cat's defence is settled before its counter-attack."""
        ordered: list[SeenRequest] = []
        for request in requests:
            own_attacks = (
                place
                for place, other in enumerate(ordered)
                if (self._kind(other), self._kind(request)) == ("attack", "defence")
                and not self.game.offline
                and acting_cat(self.game, post, other) == acting_cat(self.game, post, request)
            )
            ordered.insert(next(own_attacks, len(ordered)), request)
        return ordered

    def _kind(self, request: SeenRequest) -> str:
        action = self.game.book.actions.get(request.action)
        return action.kind if action and request.fault != "many" else "check"

    def answer(self, post: SeenPost, request: SeenRequest) -> None:
        kind = self._kind(request)
        if kind == "order":
            self._order(post, request)
        elif kind == "help":
            self._help(post, request)
        elif self.game.paused and not self.game.offline:
            request.state = "paused"
            self.store.requests.save(request)
        else:
            restored.decide_as_shown(self.game, post, request)

    def paused_posts(self) -> list[SeenPost]:
        """The posts whose requests came during a pause that is now over."""
        paused = [] if self.game.paused else self.store.requests.paused()
        post_ids = dict.fromkeys(request.post_id for request in paused)
        return [post for post in map(self.store.posts.get, post_ids) if post]

    def resume(self, post: SeenPost) -> None:
        requests = self.store.requests.of_post(post.id)
        for request in self._in_order(post, [r for r in requests if r.state == "paused"]):
            self.answer(post, request)

    def _help(self, post: SeenPost, request: SeenRequest) -> None:
        tag = Tag(request.tag, request.action, request.fault)
        try:
            refuse_malformed(self.game.book, tag)
            block = help_block(self.game.book, body_of(tag).replace(":", " ").partition(" ")[2])
        except Refusal as refusal:
            block = _hint(self.game.book.say("status_refused"), refusal)
        self._reply(post, request, block)

    def _order(self, post: SeenPost, request: SeenRequest) -> None:
        book, giver = self.game.book, Giver(post.username, "forum", post)
        try:
            with audited(self.game, request.tag, giver):
                refuse_malformed(book, Tag(request.tag, request.action, request.fault))
                if post.user_id not in self.game.game_masters:
                    text = book.say("flag_not_gm", name=post.username)
                    self.store.flags.save(Flag("not_gm", text, after=request.tag, url=post.url))
                    raise book.refusal("not_gm")
                restored.refuse_as_shown(self.game, request)
            block = Block(book.say("order_done"), give_written(self.game, request.tag, giver))
            done = True
        except Refusal as refusal:
            block = _hint(book.say("order_refused"), refusal)
            done = restored.order_was_done(self.game, request)
        if done:
            request.state = "done"
            self.store.requests.save(request)
        self._reply(post, request, block)

    def _reply(self, post: SeenPost, request: SeenRequest, block: Block) -> None:
        block.title = block.title or self.game.book.say("status_refused")
        block.reference = variant(request.identity, request.state, request.tag)
        block.sources = [Source(self.game.book.say("post"), post.url)]
        self.store.outbox.queue(Letter(post.topic_id, block))


def _hint(title: str, refusal: Refusal) -> Block:
    fix = [Line(refusal.fix, code=True)] if refusal.fix else []
    return Block(title, [Line(refusal.message), *fix])


def _match(requests: list[SeenRequest], tags: list[Tag]) -> list[SeenRequest | None]:
    """Each tag's request: by its text first, then by its place among those of its action."""
    matched: list[SeenRequest | None] = [None] * len(tags)
    free = sorted(requests, key=lambda request: (not request.tag, request.place))
    for by_text in (True, False):
        for place, tag in enumerate(tags):
            fitting = (
                request
                for request in free
                if request.action == tag.action
                and (not by_text or normal(request.tag) == tag.normal)
            )
            if matched[place] is None and (request := next(fitting, None)):
                matched[place] = request
                free.remove(request)
    return matched
