"""A first look at a board: its engine, its sections, its language, and a configuration for it."""

import json
from collections.abc import Mapping
from contextlib import closing
from importlib.resources import files
from string import Template

from resolver.config import ENGINES, ForumConfig
from resolver.forums import connect
from resolver.forums.html.profile import load_profile
from resolver.forums.html.view import View
from resolver.forums.http import Session
from resolver.forums.languages import Choice, choose
from resolver.forums.mybbru.api import Api
from resolver.forums.mybbru.pages import visitor
from resolver.forums.page import Page
from resolver.forums.protocol import ForumError


def recognise(draft: ForumConfig) -> ForumConfig:
    """The draft with the engine that the board's home page shows, and https if it insists."""
    with closing(Session(draft)) as session:
        home = session.get("")
        for engine in ENGINES:
            config = draft.model_copy(update={"engine": engine, "url": session.url})
            if _is_of(config, home):
                return config
    raise ForumError(
        f"{draft.url} (status {home.status}) is not the home page of an engine that we know: "
        f"{', '.join(ENGINES)}. Check the address, or name the engine or a profile with --engine"
    )


def _is_of(config: ForumConfig, home: Page) -> bool:
    if config.engine == "mybbru":
        return visitor(home) is not None
    return View(home, load_profile(config), config.url).shows("page.engine")


def sections(config: ForumConfig, password: str | None) -> dict[int, str]:
    """The sections that the account sees, or without a password those that a guest does."""
    if password:
        with closing(connect(config, password)) as forum:
            return forum.sections()
    with closing(Session(config)) as session:
        if config.engine == "mybbru":
            return Api(session, {}).sections()
        profile = load_profile(config)
        return View(session.get(profile.urls.home), profile, session.url).sections()


def language(config: ForumConfig, titles: Mapping[int, str]) -> Choice:
    home = "" if config.engine == "mybbru" else load_profile(config).urls.home
    with closing(Session(config)) as session:
        return choose(session.get(home), titles.values())


def configuration(config: ForumConfig, titles: Mapping[int, str], rules: str, order: str) -> str:
    """`order` shows how a GM's tag begins under those rules."""
    template = files("resolver.forums").joinpath("templates/config.yaml").read_text("utf-8")
    return Template(template).substitute(
        engine=config.engine if config.engine in ENGINES else _quoted(config.engine),
        url=_quoted(config.url),
        username=_quoted(config.username),
        sections=list(config.sections),
        rules=rules,
        order=order,
        titles="".join(f"\n  #   {number}: {printable(name)}" for number, name in titles.items()),
    )


def printable(text: str) -> str:
    """A board's words, without characters that would steer a terminal or end a YAML comment."""
    return "".join(character if character.isprintable() else " " for character in text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
