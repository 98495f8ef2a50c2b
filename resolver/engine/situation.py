"""What the game knows when a request is made. The engine reads it and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from resolver.language.phrasing import shorten
from resolver.language.words import fits
from resolver.model.cats import Cat
from resolver.model.facts import Facts
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.model.requests import Plan, Value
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
    def sheet(self, cat: Cat) -> Facts | None: ...

    @abstractmethod
    def damage(self, cat: Cat) -> int: ...

    @abstractmethod
    def rolls_on(self, day: datetime, cat: Cat, action: str) -> int: ...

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
    practice: bool = False
    waiting: Mapping[int, Plan] = field(default_factory=dict)  # the topic's attacks, by number
    unannounced: Collection[int] = ()  # those edited since the topic last told of them
    in_post: Mapping[int, Plan] = field(default_factory=dict)  # its rolls so far, by number

    earlier: Plan | None = None  # what this request came to before its tag was edited
    edited: bool = False  # its post isn't as it was first seen
    late: bool = False  # the tag was added when its post already had dice
    rolled_since: int | None = None  # the author's roll of this action since the tag got no dice
    rolled_below: int | None = None  # the author's roll of this action in a later post
