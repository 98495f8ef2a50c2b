"""Faults that only show when a rulebook's parts are read together."""

from collections.abc import Iterator, Mapping
from typing import Any

from resolver.files import KeyPath
from resolver.rules.book import Rulebook
from resolver.rules.phrasing import blanks

Fault = tuple[KeyPath, str]


def faults(book: Rulebook, common: Mapping[str, Any]) -> Iterator[Fault]:
    for name, text in book.texts.items():
        if name not in common["texts"]:
            yield ("texts", name), "unknown key"
        elif unknown := blanks(text) - blanks(common["texts"][name]):
            yield ("texts", name), f"has no blank called {min(unknown)}"
