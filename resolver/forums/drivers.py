"""What the registry asks of an engine and of its driver."""

from abc import ABC, abstractmethod
from typing import Protocol

from resolver.forums.http import OnResponse, Session
from resolver.forums.page import Page
from resolver.forums.protocol import Forum, Topic


class Driver(Forum, Protocol):
    """A forum, with what `resolver doctor` and `resolver init` ask of it besides."""

    variants: dict[str, str]  # where boards differ, what this one has been seen to do

    def sections(self) -> dict[int, str]:
        """The titles of the sections that the board lists for the account, by their ids."""

    def check_reply_form(self, topic: Topic) -> None:
        """Raise what `reply` would raise before sending, and post nothing."""


class Engine(ABC):
    """An engine as one board's configuration has it."""

    title: str
    home: str  # the list of sections, relative to the board's address

    @abstractmethod
    def made(self, home: Page) -> bool:
        """Whether a board's home page is this engine's."""

    @abstractmethod
    def guest_sections(self, session: Session) -> dict[int, str]:
        """The titles of the sections that a guest sees, by their ids."""

    @abstractmethod
    def connect(self, password: str, on_response: OnResponse | None) -> Driver: ...
