"""Decides one request: refused, held, waiting or rolled."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from resolver.engine import values
from resolver.game import fights, journal
from resolver.game.cats import Cats, account_cat
from resolver.game.fights import Exchange, Fights
from resolver.game.game import Game
from resolver.language.words import same
from resolver.model.facts import Fact, listed
from resolver.model.rolls import Cat, Concern, Request, Resolution, Side, Value
from resolver.rulebook.book import Refusal
from resolver.rulebook.schema import choose
from resolver.store.log import Entry
from resolver.store.posts import SeenPost, SeenRequest
from resolver.tags.reader import read
from resolver.tags.scan import Tag


def decide(
    game: Game, post: SeenPost, seen: SeenRequest, approved: Mapping[str, Fact] | None = None
) -> Entry:
    """Log a request and queue its reply. `approved` is a GM's leave, with any corrected values."""
    return _Decision(game, post, seen, approved).make()


def acting_cat(game: Game, post: SeenPost, seen: SeenRequest) -> Cat | None:
    cats = Cats(game)
    try:
        return cats.actor(post, read(game.book, Tag(seen.tag, seen.action, seen.fault), cats.known))
    except Refusal:
        return None


class _Decision:
    def __init__(
        self, game: Game, post: SeenPost, seen: SeenRequest, approved: Mapping[str, Fact] | None
    ) -> None:
        self.game, self.book, self.store = game, game.book, game.store
        self.post, self.seen, self.approved = post, seen, approved
        self.cats = Cats(game)
        self.earlier = self.store.log.get(seen.entry_id) if seen.entry_id else None
        author = account_cat(post.user_id, post.username)
        self.side = Side(author, seen.identity, Request(seen.action, seen.tag), url=post.url)
        self.notes: list[str] = []
        self.concerns: list[Concern] = []
        self.exchange: Exchange | None = None
        self.key_number: int | None = None

    def make(self) -> Entry:
        game, seen = self.game, self.seen
        try:
            with self.store.transaction():
                resolution = self._resolve()
        except Refusal as refusal:
            if self.approved is not None:
                raise
            self.exchange, resolution = None, self._refused(refusal)
        reference = journal.reference_of(resolution, seen.identity, seen.tag)
        if self.earlier and self.earlier.status == resolution.status == "held":
            # A new number, lest the GM approve from an old digest what now reads otherwise.
            journal.void(game, self.earlier, self.book.say("void_edited"))
            seen.entry_id = None
        seen.entry_id = seen.entry_id or journal.new_number(game, reference)
        seen.state = "open"
        self.store.requests.save(seen)
        if self.earlier:
            self.store.flags.settle_entry(self.earlier.id)
        entry = journal.new_entry(game, self.post, seen.entry_id, resolution)
        entry.key_number = self.key_number
        journal.write(game, entry, reference)
        if self.exchange:
            fights.close(game, self.exchange, entry)
        return entry

    def _refused(self, refusal: Refusal) -> Resolution:
        unnamed = (
            self.seen.fault in ("misspelt", "many") or self.seen.action not in self.book.actions
        )
        action = None if unnamed else self.book.logged_as(self.seen.action)
        side = replace(self.side, values={})
        return Resolution(action, "refused", [side], message=refusal.message, fix=refusal.fix)

    def _resolve(self) -> Resolution:
        book, post, side = self.book, self.post, self.side
        if self.seen.action not in book.actions:
            raise book.refusal("action_gone")
        side.request = read(
            book, Tag(self.seen.tag, self.seen.action, self.seen.fault), self.cats.known
        )
        if self.earlier and self.approved is not None:  # its player may have other sheets by now
            side.cat = self.cats.refresh(self.earlier.resolution.sides[0].cat)
        else:
            side.cat = self.cats.actor(post, side.request)
        repeats = self._repeats()
        self._guard_spares(repeats)
        self._merge_items(repeats)
        records = self.game.records(side.cat, post.topic_id, post.at)
        side.values = values.settle(book, side.request, records)
        side.values |= {name: Value(fact, "gm") for name, fact in (self.approved or {}).items()}
        self._keep_limits(repeats)
        if reason := self._reason_to_hold():
            held = Resolution(book.logged_as(self.seen.action), "held", [side])
            held.message, held.concerns = book.say("held", reason=reason), [Concern("held", reason)]
            return held
        resolution = self._play()
        resolution.notes += self.notes
        resolution.concerns = self.concerns + [
            concern
            for concern in values.concerns(book, side, records.month)
            if self.approved is None or concern.kind != "bonus"
        ]
        return resolution

    def _play(self) -> Resolution:
        kind, sides = self.book.actions[self.seen.action].kind, [self.side]
        if kind in ("attack", "defence"):
            post = self.post
            topic = Fights(self.game, self.cats, post.topic_id, post.at, self.seen.entry_id)
            played = topic.attack(self.side) if kind == "attack" else topic.defence(self.side)
            if isinstance(played, Resolution):
                return played
            self.exchange, sides = played, played.sides
        resolution, self.key_number = journal.roll(self.game, sides, self.seen.identity)
        if not resolution.rolls and not resolution.notes:
            resolution.success = None  # all its items were rolled by an earlier tag
        return resolution

    def _guard_spares(self, repeats: list[Entry]) -> None:
        """A tag that wasn't rolled is no spare, to be mended once another has gone badly."""
        if self.approved is not None:
            return
        unrolled = [
            request.entry_id
            for request in self.store.requests.of_post(self.post.id)
            if request.action == self.seen.action and request.entry_id and request.state != "done"
        ]
        asked = min(unrolled, default=None)
        later = self.store.requests.rolled_elsewhere(self.seen, self.post, since=asked)
        if later and asked:
            raise self.book.refusal("rolled_since", number=later)
        action = self.book.actions[self.seen.action]
        if self.earlier and repeats and not (action.each or action.flag_repeats):
            later = repeats[0].id
        if later:
            text = self.book.say("flag_afterthought", number=later)
            self.concerns.append(Concern("afterthought", text))

    def _repeats(self) -> list[Entry]:
        """What the same cat has already rolled of this action in this post."""
        return [
            entry
            for entry in self.store.log.of_post(self.post.id)
            if entry.status == "resolved"
            for side in entry.resolution.sides
            if side.request.action == self.seen.action
            and self.cats.refresh(side.cat).id == self.side.cat.id
        ]

    def _merge_items(self, repeats: list[Entry]) -> None:
        each, stated = self.book.actions[self.seen.action].each, self.side.request.stated
        if each is None:
            return
        done = [item for e in repeats for item in listed(e.resolution.sides[0].facts.get(each))]
        again = [item for item in listed(stated[each]) if any(same(item, d) for d in done)]
        if again:
            stated[each] = [item for item in listed(stated[each]) if item not in again]
            self.notes.append(self.book.say("items_merged", items=", ".join(again)))

    def _keep_limits(self, repeats: list[Entry]) -> None:
        book, side, action = self.book, self.side, self.book.actions[self.seen.action]
        if repeats and action.flag_repeats:
            text = book.say("flag_repeat", cat=side.cat.name, action=action.title)
            self.concerns.append(Concern("repeat", text))
        if self.approved is not None or self.game.is_practice(self.post.topic_id):
            return
        per_post, per_day = (choose(n, side.facts) for n in (action.per_post, action.per_day))
        if per_post is not None and len(repeats) >= per_post:
            raise book.refusal("limit_per_post", action=action.title, limit=per_post)
        if per_day is not None:
            day = self.game.local(self.post.at).replace(hour=0, minute=0, second=0, microsecond=0)
            span = day.timestamp(), (day + timedelta(days=1)).timestamp()
            if self.store.log.count_between(side.cat.id, self.seen.action, *span) >= per_day:
                raise book.refusal("limit_per_day", action=action.title, limit=per_day)

    def _reason_to_hold(self) -> str | None:
        trusted = self.post.user_id in self.game.game_masters and not self.game.offline
        if self.approved is not None:
            return None
        if self.seen.late:
            return self.book.say("held_late")
        return None if trusted else values.reason_to_hold(self.book, self.side)
