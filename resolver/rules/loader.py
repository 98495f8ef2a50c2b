"""Loads a rulebook: the GM's file over the one it extends, over the words that all share."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from resolver.files import Document, FileFaults, load_yaml, parse_yaml
from resolver.rules.book import Rulebook
from resolver.rules.lint import faults

COMMON = "common"


def bundled() -> list[str]:
    books = files("resolver.rules").joinpath("books").iterdir()
    return sorted({book.name.removesuffix(".yaml") for book in books} - {COMMON})


def load_rulebook(name: str) -> Rulebook:
    """Load a bundled rulebook or a file, or raise FileFaults with all that is wrong with it."""
    if name in bundled():
        return _bundled_rulebook(name)
    if name.isalnum():
        raise FileFaults([f"rules: no rulebook is called {name}. Use {_choices()}, or a path"])
    return _checked(load_yaml(Path(name)))


def _choices() -> str:
    return ", ".join(bundled())


@cache
def _bundled_rulebook(name: str) -> Rulebook:
    return _checked(_bundled_document(name))


def _bundled_document(name: str) -> Document:
    file = files("resolver.rules").joinpath("books", f"{name}.yaml")
    return parse_yaml(file.read_text(encoding="utf-8"), f"{name}.yaml")


def _whole(document: Document, common: Document) -> Document:
    extends = document.data.get("extends")
    if extends is None:
        return document.over(common)
    if extends not in bundled():
        raise FileFaults([document.fault(("extends",), f"should be one of {_choices()}")])
    base = _whole(_bundled_document(extends), common)
    whole = document.over(base)
    if "stand_ins" not in document.data:
        left = base.data.get("stand_ins", ())
        whole.data["stand_ins"] = [k for k in left if tuple(k.split(".")) not in document.places]
    return whole


def _checked(document: Document) -> Rulebook:
    common = _bundled_document(COMMON)
    whole = _whole(document, common)
    book = whole.validate(Rulebook)
    if found := [whole.fault(*fault) for fault in faults(book, common.data)]:
        raise FileFaults(found)
    return book
