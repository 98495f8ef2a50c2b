"""Forums as the daemon sees them: the Forum protocol and a driver for each engine."""

from typing import Protocol

from resolver.config import ForumConfig
from resolver.files import FileFaults
from resolver.forums.html.driver import HtmlForum
from resolver.forums.html.profile import load_profile
from resolver.forums.http import OnResponse
from resolver.forums.mybbru.driver import MybbRu
from resolver.forums.protocol import Forum, Topic


class Driver(Forum, Protocol):
    """A forum, with what `resolver doctor` and `resolver init` ask of it besides."""

    variants: dict[str, str]  # where boards differ, what this one has been seen to do

    def sections(self) -> dict[int, str]:
        """The titles of the sections that the board lists for the account, by their ids."""

    def check_reply_form(self, topic: Topic) -> None:
        """Raise what `reply` would raise before sending, and post nothing."""


def connect(config: ForumConfig, password: str, *, on_response: OnResponse | None = None) -> Driver:
    """Make the engine's driver, with no request yet. `on_response` sees every response."""
    driver = MybbRu if config.engine == "mybbru" else HtmlForum
    return driver(config, password, on_response)


def check_profile(config: ForumConfig) -> None:
    """Raise FileFaults with all that is wrong with the profile and its overrides. Offline."""
    if config.engine != "mybbru":
        load_profile(config)
    elif config.profile:
        raise FileFaults(["forum.profile: MyBB.ru is read by its API, and has no profile"])
