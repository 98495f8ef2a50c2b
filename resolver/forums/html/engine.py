"""An engine with ordinary pages, as its profile describes it."""

from resolver.config import ForumConfig
from resolver.forums.drivers import Driver, Engine
from resolver.forums.html.driver import HtmlForum
from resolver.forums.html.profile import load_profile
from resolver.forums.html.view import View
from resolver.forums.http import OnResponse, Session
from resolver.forums.page import Page


class Profiled(Engine):
    def __init__(self, config: ForumConfig) -> None:
        self._config, self._profile = config, load_profile(config)
        self.title, self.home = self._profile.title or config.engine, self._profile.urls.home

    def made(self, home: Page) -> bool:
        return View(home, self._profile, self._config.url).shows("page.engine")

    def guest_sections(self, session: Session) -> dict[int, str]:
        return View(session.get(self.home), self._profile, session.url).sections()

    def connect(self, password: str, on_response: OnResponse | None) -> Driver:
        return HtmlForum(self._config, self._profile, password, on_response)
