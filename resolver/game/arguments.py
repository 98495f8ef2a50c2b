"""What an order says beside its verb."""

from resolver.game.game import Game
from resolver.game.pending import is_in_line
from resolver.model.facts import Fact
from resolver.model.messages import Message, Refusal
from resolver.rulebook.schema import Role
from resolver.store.log import Entry
from resolver.store.posts import SeenPost
from resolver.store.scenes import WHOLE_FORUM
from resolver.tags.items import catalogued
from resolver.tags.orders import Order


class Arguments:
    """A verb takes each one that it uses, so that any left over is refused and not ignored."""

    def __init__(self, game: Game, order: Order, post: SeenPost | None) -> None:
        self.game, self.book, self.store = game, game.book, game.store
        self.order, self.post = order, post
        self.values, self.cleared = dict(order.values), list(order.cleared)
        self.number, self.here = order.number, order.here

    def require_all_taken(self) -> None:
        left = [*self.values, *self.cleared]
        left += [] if self.number is None else [str(self.number)]
        left += self.book.language.here[:1] if self.here else []
        if left:
            raise self.wrong("order_extra", word=left[0])

    def wrong(self, text: str, **said: str) -> Refusal:
        """A refusal that shows the verb's example."""
        return Refusal(text, self.book.orders[self.order.verb].example, **said)

    def subject(self) -> str:
        if not self.order.subject:
            raise self.wrong("order_incomplete")
        return self.order.subject

    def take(self, role: Role) -> Fact | None:
        return self.values.pop(self.book.key_for(role), None)

    def take_values(self) -> dict[str, Fact]:
        values, self.values = self.values, {}
        return {name: catalogued(self.book, name, fact) for name, fact in values.items()}

    def take_cleared(self) -> list[str]:
        cleared, self.cleared = self.cleared, []
        return cleared

    def take_corrections(self) -> dict[str, Fact | None]:
        """The values, with None for each key that is cleared."""
        return dict.fromkeys(self.take_cleared(), None) | self.take_values()

    def take_number(self) -> int | None:
        number, self.number = self.number, None
        return number

    def take_topic(self, here_by_default: bool = False) -> int:
        """The one named, or the order's own if it says "here", or else WHOLE_FORUM."""
        named, here, self.here = self.take("topic"), self.here or here_by_default, False
        if isinstance(named, int):
            if self.store.topics.get(named) is None:
                raise Refusal("unknown_topic", topic=named)
            return named
        if not here:
            return WHOLE_FORUM
        if self.post is None:
            raise Refusal("which_topic")
        return self.post.topic_id

    def take_entry(self, *statuses: str) -> Entry:
        """The roll with the order's number. If statuses are given, it must have one of them."""
        if (number := self.take_number()) is None:
            raise self.wrong("order_incomplete")
        if not (versions := self.store.log.onward(number)):
            raise Refusal("unknown_roll", number=number)
        entry = versions[-1]
        if entry.id != number:
            raise Refusal("roll_moved", number=number, successor=entry.id)
        if statuses and entry.status not in statuses:
            status = Message(f"status_{entry.status}").in_lower_case()
            raise Refusal("wrong_status", number=number, status=status)
        if is_in_line(self.game, entry):  # its dice may be known by now
            raise Refusal("being_rolled", number=number)
        return entry
