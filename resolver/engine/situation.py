"""What the game knows when a request is made. The engine reads it and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from resolver.language.phrasing import shorten
from resolver.language.words import fits
from resolver.model.cats import Cat
from resolver.model.effects import Change
from resolver.model.facts import Facts
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.model.requests import Plan, Value
from resolver.rulebook.basics import Spell
from resolver.rulebook.book import Rulebook

MOST_NAMESAKES = 10  # in a hint


class Roster(ABC):
    """All who play. They are looked up and not listed, since there may be thousands."""

    book: Rulebook

    @abstractmethod
    def fitting(self, typed: str, inflected: bool = False) -> list[Cat]:
        """All whom a name could mean. Unless it is known to be declined, as written goes first."""

    @abstractmethod
    def near(self, typed: str) -> str | None:
        """The name that `typed` may be a slip for."""

    @abstractmethod
    def current(self, cat: Cat) -> Cat:
        """A cat from an earlier entry, which may since have been renamed or given a sheet."""

    @abstractmethod
    def archived(self, typed: str) -> Cat | None:
        """One who had this name and has left the game."""

    @abstractmethod
    def is_archived(self, cat: Cat) -> bool: ...

    @abstractmethod
    def in_clan(self, cat: Cat, typed: str) -> Cat:
        """The same cat, acting for the clan of this name. Raises Refusal if there is none."""

    @abstractmethod
    def sheet(self, cat: Cat) -> Facts | None:
        """As the GM wrote it."""

    @abstractmethod
    def kept(self, cat: Cat) -> Facts:
        """The values that play changes, as they are now. One with no sheet has these too."""

    @abstractmethod
    def has(self, cat: Cat, what: Change) -> int:
        """How much could be taken of a number, a condition or its clan's store."""

    @abstractmethod
    def damage(self, cat: Cat) -> int: ...

    @abstractmethod
    def is_out(self, cat: Cat) -> bool:
        """Whether it has no health left."""

    @abstractmethod
    def rolls_in(self, span: tuple[float, float], cat: Cat, action: str) -> int: ...

    @abstractmethod
    def items_in(self, span: tuple[float, float], cat: Cat, action: str) -> list[str]: ...

    @abstractmethod
    def rest_left(self, cat: Cat, action: str, rest: Spell) -> Text | None:
        """What is left of the rest that follows its last roll of an action."""

    def known(self, typed: str) -> bool:
        return bool(self.fitting(typed, inflected=True))

    def answers_to(self, cat: Cat, typed: str) -> bool:
        return fits(typed, cat.name) or cat.id in [
            each.id for each in self.fitting(typed, inflected=True)
        ]

    def find(self, typed: str, inflected: bool = False) -> Cat | None:
        return self.only(typed, self.fitting(typed, inflected))

    def only(self, typed: str, found: Sequence[Cat]) -> Cat | None:
        if len(found) > 1:
            ways = Joined([self._unmistakable(cat) for cat in found[:MOST_NAMESAKES]], "; ")
            raise Refusal("unclear_name", name=shorten(typed), cats=ways)
        return found[0] if found else None

    def _unmistakable(self, cat: Cat) -> Text:
        if cat.sheet_id:
            return Message("by_number", cat=cat.name, number=cat.sheet_id)
        language = self.book.language
        return f"{(language.animal if cat.animal else language.cat)[0]} {cat.name}"


@dataclass(frozen=True)
class Situation:
    cats: Roster
    time: datetime  # of the request, in the forum's time zone
    identity: str  # the request's
    url: str

    author: Cat  # the account, as a cat with no sheet
    sheets: Sequence[Cat] = ()  # the author's own
    acts_for_anyone: bool = False
    needs_no_approval: bool = False

    scene: Mapping[str, Value] = field(default_factory=dict)
    scene_since: Mapping[str, float] = field(default_factory=dict)  # when each was set
    practice: bool = False
    offline: bool = False  # nobody is known, so any name will do for a target
    waiting: Mapping[int, Plan] = field(default_factory=dict)  # the topic's attacks, by number
    unannounced: Collection[int] = ()  # those edited since the topic last told of them
    in_post: Mapping[int, Plan] = field(default_factory=dict)  # its rolls so far, by number

    earlier: Plan | None = None  # what this request came to before its tag was edited
    edited: bool = False  # its post isn't as it was first seen
    late: bool = False  # the tag was added when its post already had dice
    rolled_since: int | None = None  # the author's roll of this action since the tag got no dice
    rolled_below: int | None = None  # the author's roll of this action in a later post
