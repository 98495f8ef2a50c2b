"""Loads a rulebook: the GM's file over the one it extends, over the words that all share."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from resolver.check import references, sizes, stages, words
from resolver.check.faults import Fault, RulebookFaults, fault, some, worded
from resolver.check.shape import shape
from resolver.files import Document, FileFaults, KeyPath, load_yaml
from resolver.rulebook.book import Rulebook
from resolver.rulebook.bundled import (
    bundled,
    bundled_data,
    bundled_document,
    bundled_rulebook,
    common_data,
)
from resolver.rulebook.layers import Data, has, laid_over

MOST_FAULTS = 100  # a guess at each is slow, and nobody reads so many


@dataclass(frozen=True)
class Checked:
    book: Rulebook
    warnings: list[str]


def load_rulebook(name: str) -> Rulebook:
    """Load a bundled rulebook or a file, or raise RulebookFaults with all that is wrong with it."""
    return bundled_rulebook(name) if name in bundled() else check_rulebook(name).book


def check_rulebook(name: str) -> Checked:
    """As `load_rulebook`, with warnings, and a bundled rulebook is checked like any other."""
    if name in bundled():
        return check_document(bundled_document(name))
    if name.isalnum():
        choices = some(bundled())
        raise RulebookFaults([f"rules: no rulebook is called {name}. Use {choices}, or a path"])
    try:
        document = load_yaml(Path(name))
    except FileFaults as error:
        raise RulebookFaults(error.faults) from None
    return check_document(document)


def check_document(own: Document) -> Checked:
    if too_large := list(sizes.faults(own.data)):
        raise worded(too_large, own)
    common, base = common_data(), _base(own)
    shaped = shape(laid_over(base, own.data), common)
    # YAML takes a heading with nothing under it for null, which would quietly remove a section.
    blank = [path for path in sorted(own.blank, key=str) if has(base, path)]
    shaped.set_aside += blank
    faults, book = [fault(path, "blank") for path in blank], shaped.book
    faults += _repeated_cases(own)
    faults += [found for found in shaped.faults if found.path not in blank]
    if book is None or len(faults) >= MOST_FAULTS:
        raise worded(faults, own)

    def counts(found: Fault) -> bool:
        return (not found.harmless or found.path in own.places) and not shaped.explains(found)

    dangling = []
    for found in references.faults(book, common):
        dangling.append(found)
        faults += [found] if counts(found) else []
        if len(faults) >= MOST_FAULTS:
            raise worded(faults, own)
    readable = not faults  # the reader trusts a rulebook's references
    faulty = [f.path for f in (*faults, *filter(shaped.explains, dangling))] + shaped.set_aside
    faults += filter(counts, stages.faults(book, faulty))
    faults += filter(counts, words.faults(book))
    stale = list(words.misread(book)) if readable else []
    if faults := faults + list(filter(counts, stale)):
        raise worded(faults, own)
    warnings = worded(stages.warnings(book), own).faults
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


def _base(own: Document) -> Data:
    extends = own.data.get("extends")
    if extends is None:
        return common_data()
    if (extends := str(extends).lower()) not in bundled():
        raise worded([fault(("extends",), "not_one_of", names=some(bundled()))], own)
    return bundled_data(extends)
