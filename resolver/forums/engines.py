"""The registry: what each engine is called, how its boards are known, and which driver reads them.

An engine with ordinary pages is its profile, so adding the file adds the engine.
"""

from resolver.config import MYBBRU, ForumConfig
from resolver.files import FileFaults
from resolver.forums.drivers import Driver, Engine
from resolver.forums.http import OnResponse, Session
from resolver.forums.mybbru.api import Api
from resolver.forums.mybbru.driver import MybbRu
from resolver.forums.mybbru.pages import visitor
from resolver.forums.page import Page


class _MybbRu(Engine):
    title, home = "MyBB.ru hosting", ""

    def __init__(self, config: ForumConfig) -> None:
        if config.profile:
            raise FileFaults(["forum.profile: MyBB.ru is read by its API, and has no profile"])
        self._config = config

    def made(self, home: Page) -> bool:
        return visitor(home) is not None

    def guest_sections(self, session: Session) -> dict[int, str]:
        return Api(session, {}).sections()

    def connect(self, password: str, on_response: OnResponse | None) -> Driver:
        return MybbRu(self._config, password, on_response)


def engine_of(config: ForumConfig) -> Engine:
    """Offline. Raises FileFaults with all that is wrong with the profile and its overrides."""
    if config.engine == MYBBRU:
        return _MybbRu(config)
    from resolver.forums.html.engine import Profiled  # MyBB.ru does without Beautiful Soup

    return Profiled(config)
