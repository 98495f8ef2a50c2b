"""What the practice board and its story say, from the locale's folder."""

from functools import cache
from typing import Any

from resolver.files import parse_yaml
from resolver.locales import locale


def board_words(language: str) -> dict[str, str]:
    return _read(language, "board.yaml")


def story(language: str) -> dict[str, Any]:
    return _read(language, "demo.yaml")


@cache
def _read(language: str, name: str) -> dict[str, Any]:
    return parse_yaml(locale(language).folder.joinpath(name).read_text(encoding="utf-8"), name).data
