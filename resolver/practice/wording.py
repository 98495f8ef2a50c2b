"""What the practice board and its story say, from the locale's folder."""

from typing import Any

from resolver.files import locale_data


def board_words(language: str) -> dict[str, str]:
    return locale_data(language, "board.yaml")


def story(language: str) -> dict[str, Any]:
    return locale_data(language, "demo.yaml")
