"""A first look at a board: its engine, its sections, its language, and a configuration for it."""

import json
from collections.abc import Mapping
from contextlib import closing
from importlib.resources import files
from string import Template

from resolver.config import ENGINES, ForumConfig
from resolver.forums import connect
from resolver.forums.engines import engine_of
from resolver.forums.http import Session
from resolver.forums.languages import Choice, choose
from resolver.forums.protocol import ForumError


def recognise(draft: ForumConfig) -> ForumConfig:
    """The draft with the engine that the board's home page shows, and https if it insists."""
    with closing(Session(draft)) as session:
        home = session.get("")
        for engine in ENGINES:
            config = draft.model_copy(update={"engine": engine, "url": session.url})
            if engine_of(config).made(home):
                return config
    raise ForumError(
        f"{draft.url} (status {home.status}) is not the home page of an engine that we know: "
        f"{', '.join(ENGINES)}. Check the address, or name the engine or a profile with --engine"
    )


def sections(config: ForumConfig, password: str | None) -> dict[int, str]:
    """The sections that the account sees, or without a password those that a guest does."""
    if password:
        with closing(connect(config, password)) as forum:
            return forum.sections()
    with closing(Session(config)) as session:
        return engine_of(config).guest_sections(session)


def language(config: ForumConfig, titles: Mapping[int, str]) -> Choice:
    with closing(Session(config)) as session:
        return choose(session.get(engine_of(config).home), titles.values())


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
