"""Loads a rulebook: the GM's file over the one it extends, over the words that all share."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from resolver.files import Document, FileFaults, KeyPath, load_yaml, parse_yaml
from resolver.rules import lint, lint_stages, lint_words
from resolver.rules.book import Rulebook
from resolver.rules.faults import Fault, RulebookFaults, fault, some, worded
from resolver.rules.layers import Data, has, laid_over
from resolver.rules.shape import shape

COMMON = "common"


@dataclass(frozen=True)
class Checked:
    book: Rulebook
    warnings: list[str]


def bundled() -> list[str]:
    books = files("resolver.rules").joinpath("books").iterdir()
    return sorted({book.name.removesuffix(".yaml") for book in books} - {COMMON})


def load_rulebook(name: str) -> Rulebook:
    """Load a bundled rulebook or a file, or raise RulebookFaults with all that is wrong with it."""
    return _bundled_rulebook(name) if name in bundled() else check_rulebook(name).book


def check_rulebook(name: str) -> Checked:
    """As `load_rulebook`, with warnings, and a bundled rulebook is checked like any other."""
    if name in bundled():
        return check_document(_bundled_document(name))
    if name.isalnum():
        choices = some(bundled())
        raise RulebookFaults([f"rules: no rulebook is called {name}. Use {choices}, or a path"])
    try:
        document = load_yaml(Path(name))
    except FileFaults as error:
        raise RulebookFaults(error.faults) from None
    return check_document(document)


def check_document(own: Document) -> Checked:
    common, base = common_data(), _base(own)
    shaped = shape(laid_over(base, own.data), common)
    # YAML takes a heading with nothing under it for null, which would quietly remove a section.
    blank = [path for path in sorted(own.blank, key=str) if has(base, path)]
    shaped.set_aside += blank
    faults, book = [fault(path, "blank") for path in blank], shaped.book
    faults += _repeated_cases(own)
    faults += [found for found in shaped.faults if found.path not in blank]
    if book is None:
        raise worded(faults, own)

    def counts(found: Fault) -> bool:
        return (not found.harmless or found.path in own.places) and not shaped.explains(found)

    references = list(lint.faults(book, common))
    faults += filter(counts, references)
    readable = not faults  # the reader trusts a rulebook's references
    faulty = [f.path for f in (*faults, *filter(shaped.explains, references))] + shaped.set_aside
    faults += filter(counts, lint_stages.faults(book, faulty))
    faults += filter(counts, lint_words.faults(book))
    stale = list(lint_words.misread(book)) if readable else []
    if faults := faults + list(filter(counts, stale)):
        raise worded(faults, own)
    warnings = worded(lint_stages.warnings(book), own).faults
    return Checked(_without_examples(book, stale), warnings)


def _repeated_cases(own: Document) -> Iterator[Fault]:
    """`"весна, осень": 8` beside `весна: 3`. Over an inherited line, that is an override."""
    seen: set[tuple[KeyPath, str]] = set()
    for path in own.places:
        if {"need", "dice", "bands", "draw", "per_post", "per_day"} & set(path[-2:-1]):
            for name in map(str.strip, str(path[-1]).split(",")):
                if (path[:-1], name) in seen:
                    yield fault(path, "case_twice", name=name)
                seen.add((path[:-1], name))


def _without_examples(book: Rulebook, stale: list[Fault]) -> Rulebook:
    """Players aren't shown an inherited example that the GM's changes have made wrong."""
    paths = {found.path for found in stale}
    actions = {}
    for name, action in book.actions.items():
        numbered = enumerate(action.examples)
        good = tuple(text for n, text in numbered if ("actions", name, "examples", n) not in paths)
        actions[name] = action.model_copy(update={"examples": good})
    return book.model_copy(update={"actions": actions}) if paths else book


def common_data() -> Data:
    return _bundled_document(COMMON).data


@cache
def _bundled_rulebook(name: str) -> Rulebook:
    """Checked by the tests, so not again at every start."""
    return Rulebook.model_validate(_whole(_bundled_document(name)))


@cache
def _bundled_document(name: str) -> Document:
    file = files("resolver.rules").joinpath("books", f"{name}.yaml")
    return parse_yaml(file.read_text(encoding="utf-8"), f"{name}.yaml")


def _whole(own: Document) -> Data:
    return laid_over(_base(own), own.data)


def _base(own: Document) -> Data:
    extends = own.data.get("extends")
    if extends is None:
        return common_data()
    if extends not in bundled():
        raise worded([fault(("extends",), "not_one_of", names=some(bundled()))], own)
    return _whole(_bundled_document(extends))
