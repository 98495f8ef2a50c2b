"""What the daemon asks of a forum, and the ways in which a forum can fail it."""

import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from resolver.model.topics import Topic as Topic  # drivers import it from here

GUEST = 0

Known = Callable[[Topic], bool]
Recall = Callable[[int], Topic]

_BRACKET_REFERENCE = re.compile("&(?:#0*91|#[xX]0*5[bB]|lsqb|lbrack)")


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    name: str


@dataclass(frozen=True)
class Post:
    id: int  # board-wide, and rising with the time of writing
    topic_id: int
    user_id: int  # GUEST on every engine, for whoever wasn't logged in
    username: str
    posted: float | None  # Unix time, where the engine shows one to the second and in a known zone
    message: str  # its text, or the HTML from which `extract` takes the text when it is wanted
    url: str = ""
    extract: Callable[[str], str] = str
    # Whether a message's quotes fail to balance, so that a quoted person's words may pass for
    # its author's.
    has_stray_quotes: Callable[[str], bool] = lambda message: False
    awaits_approval: bool = False  # one of our own, shown to nobody else yet
    # The time of its last edit, where the engine shows one as exactly. None doesn't mean unedited.
    edited: float | None = None
    # On a board that merges, the texts of the replies that make up this post, if there are several.
    merged: tuple[str, ...] = ()
    takes_merges: bool = False  # it may be young enough for its author's next reply to join it

    @cached_property
    def text(self) -> str:
        """The author's own words: no quotes, code, signature, mask or edit notice."""
        return self.extract(self.message)

    @property
    def parts(self) -> tuple[str, ...]:
        return self.merged or (self.text,)

    @property
    def tagged_text(self) -> str:
        """The text if it has a bracket. Most posts have none, and are never worth extracting."""
        may_have = "[" in self.message or _BRACKET_REFERENCE.search(self.message)
        return self.text if may_have and "[" in self.text else ""


@dataclass(frozen=True, slots=True)
class Missing:
    """A post that a logged-in read of its readable topic lacked."""

    id: int


@dataclass(frozen=True, slots=True)
class Sent:
    """A reply that the forum took. It has no id while it awaits moderation.

    A reply that was merged has the id of the post that it joined.
    """

    post_id: int | None
    url: str = ""


class ForumError(Exception):
    """A passing fault. Its message is for the admin, and never holds a password or a cookie.

    Raised by `reply` after `sending` was called, it leaves the reply's fate unknown,
    unless it is a `NotPosted`.
    """

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class ThemeMismatch(ForumError):
    """A page no longer matches the profile. The message names the selector."""


class SectionUnavailable(ForumError):
    """The board refuses to list one section. It may still list the others."""

    def __init__(self, section: int, why: str) -> None:
        super().__init__(f"section {section} can't be read: {why}")
        self.section = section


class ListCutShort(ForumError):
    """More topics have changed than the board will list. Raised after all that it does list."""


class Challenged(ForumError):
    """An anti-bot page stands in front of the board. The message names whose it is."""


class NotPosted(ForumError):
    """The forum certainly stored nothing."""


class TooSoon(NotPosted):
    """Flood control. It holds for the whole account."""


class SlowDown(TooSoon):
    """Status 429. It holds for reading too."""


class TooLong(NotPosted):
    """The board refuses a reply for its length, which `fits` had allowed."""


class TopicUnavailable(NotPosted):
    """The topic is closed, deleted or out of this account's reach, though it is logged in."""


class PostingBlocked(NotPosted):
    """The reply form has a captcha or a script that we can't read. Reading still works."""


class LoginRefused(NotPosted):
    """A wrong password or a captcha. Trying again would only lock the account."""


class Forum(Protocol):
    """One board, seen from the Game Master account. It is used from one thread at a time."""

    @property
    def markup(self) -> str:
        """The dialect of replies: `bbcode`, `markdown` or `plain`."""

    @property
    def footer_tags(self) -> tuple[str, ...]:
        """BBCode that makes a line small and quiet here, outermost first: `size=85`."""

    @property
    def logins(self) -> int:
        """How often it has logged in. A rise means that recent reads may have been a guest's."""

    @property
    def board_time(self) -> float | None:
        """The board's own clock at its latest response."""

    @property
    def merge_window(self) -> float:
        """For so many seconds a reply is merged into a topic's last post by the same author.

        The topic list shows nothing of that. It is 0 on a board that doesn't merge.
        """

    def fits(self, text: str) -> bool:
        """Whether a reply is within the board's length limit."""

    def login(self) -> Account:
        """Make sure of the session, logging in only if it is lost. At most one request if not."""

    def topics(
        self, sections: Sequence[int], known: Known, recall: Recall = Topic
    ) -> Iterator[Topic]:
        """List topics by last activity, paging on until a page ends in one that is `known`.

        Topics that aren't new may be yielded too. After a long gap, the order may be lost
        and the list may take hundreds of requests. `recall` gives a topic as it was last listed,
        which spares a request where the list gives no post ids.
        """

    def posts(self, topic: Topic, after: int, expected: int = 0) -> Iterator[Post]:
        """Yield once each, in any order, all the topic's posts whose id is above `after`.

        Older ones that came with them may be yielded too. `after` need not be a post's id.
        A board that merges always yields the newest of the older ones, which may have grown.
        `expected` guesses how many there are, so that a driver can ask for no more.
        Raises TopicUnavailable if the topic can't be read.
        """

    def reread(self, wanted: Mapping[Topic, Sequence[int]]) -> Iterator[Post | Missing]:
        """Read known posts again, and yield any others that came with them.

        Nothing is yielded for a post whose topic can't be read.
        """

    def reply(self, topic: Topic, text: str, sending: Callable[[], None]) -> Sent:
        """Post a reply, calling `sending` just before each request that could store it."""

    def close(self) -> None: ...


def board_time(forum: Forum) -> float:
    """By the board's clock, or by ours until it has answered."""
    return forum.board_time or time.time()
