"""Loads a rulebook: the GM's file over those it extends, over the words that all share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from resolver.check import examples, renaming, sizes
from resolver.check.chain import chain_of, read
from resolver.check.examine import Findings, examine
from resolver.check.faults import (
    Fault,
    Faults,
    RulebookFaults,
    fault,
    unreadable,
    warning,
    worded,
    written_in,
)
from resolver.check.shape import shape
from resolver.files import Document, FileFaults, KeyPath, parse_yaml
from resolver.locales import is_name
from resolver.rulebook.book import Rulebook
from resolver.rulebook.bundled import (
    bundled,
    bundled_document,
    bundled_rulebook,
    common_data,
    inherited,
    original_data,
)
from resolver.rulebook.layers import Data, has, laid_over

AMENDMENTS = "amendments"  # in a fault, where a file's name would stand
MOST_FAULTS = 100  # a guess at each is slow, and nobody reads so many

Chain = Sequence[Document]  # a file, and then those beside it that it extends


@dataclass(frozen=True)
class Checked:
    book: Rulebook
    noted: RulebookFaults  # what doesn't keep it from loading

    @property
    def warnings(self) -> list[str]:
        return self.noted.faults


def load_rulebook(name: str, amendments: str = "") -> Rulebook:
    """Load a bundled rulebook or a file, or raise RulebookFaults with all that is wrong with it."""
    if name in bundled() and not amendments:
        return bundled_rulebook(name)
    return check_rulebook(name, amendments).book


def check_rulebook(name: str, amendments: str = "") -> Checked:
    """As `load_rulebook`, with warnings, and a bundled rulebook is checked like any other."""
    if amendments:
        return _check(*_amended_chain(name, amendments))
    return check_document(_document(name))


def check_document(own: Document) -> Checked:
    return _check(chain_of(own))


def read_amendments(text: str) -> Document:
    try:
        return parse_yaml(text, AMENDMENTS)
    except FileFaults as error:
        raise unreadable(error.faults, "") from None


def beneath_amendments(name: str, amendments: str) -> Data:
    """What they are laid over, under any new names that they give it."""
    chain, _ = _amended_chain(name, amendments)
    return _inherited(chain, _originals(chain, chain[0])[0], chain[0])


def _document(name: str) -> Document:
    if name in bundled():
        return bundled_document(name)
    if is_name(name):
        choices = ", ".join(bundled())
        raise RulebookFaults([f"rules: no rulebook is called {name}. Use {choices}, or a path"])
    return read(Path(name))


def _amended_chain(name: str, amendments: str) -> tuple[Chain, list[Fault]]:
    """They extend the configured rulebook, whatever an example copied from the guide says."""
    own, short = read_amendments(amendments), Path(name).name
    written = own.data.pop("extends", short)
    noted = [] if written == short else [warning(("extends",), "amendments_extend", name=short)]
    if name in bundled():
        own.data["extends"] = name
        return [own], noted
    return [own, *chain_of(_document(name))], noted


def _check(chain: Chain, noted: Sequence[Fault] = ()) -> Checked:
    own = chain[0]
    originals = _originals(chain, own)
    base, left_out = _inherited(chain, originals[0], own), list[Fault]()
    while True:
        found = _shaped(chain, base, own)
        if book := found.shaped.book:
            examine(book, common_data(book.locale), found)
        if not (unfit := dict(_unfit(chain, base, found.faults))):
            break
        base = base | {"actions": {n: a for n, a in base["actions"].items() if n not in unfit}}
        left_out += unfit.values()
    if book is None or found.faults:
        raise worded(found.faults, chain, own)
    book = _without_examples(book, found.stale)
    if missed := list(examples.faults(book)):
        raise worded(missed, chain, own)
    left = [f for n, was in enumerate(originals) for f in renaming.warnings(was, chain, n, book)]
    return Checked(book, worded([*noted, *left_out, *left, *found.warnings], chain, own))


def _originals(chain: Chain, own: Document) -> list[Data]:
    """What each file of the chain extends, before that file renames any of it."""
    if len(chain) == 1:
        return [original_data(chain[0].data)]
    further = _originals(chain[1:], own)
    found = _shaped(chain[1:], _inherited(chain[1:], further[0], own), own)
    if found.shaped.book is None or found.faults:
        raise worded(found.faults, chain[1:], own)
    # In one spelling, so that a list with commas can be changed like any other.
    return [found.shaped.book.model_dump(mode="json", by_alias=True, exclude_unset=True), *further]


def _inherited(chain: Chain, original: Data, own: Document) -> Data:
    """What the chain's first file is laid over. Any fault here would bring a host of others."""
    top = chain[0]
    found = list(sizes.faults(top.data)) or renaming.faults(original, top.data, MOST_FAULTS)
    if found:
        raise worded(found, [top], own)
    return inherited(original, top.data)


def _shaped(chain: Chain, base: Data, own: Document) -> Findings:
    top = chain[0]
    whole = laid_over(base, top.data)
    shaped = shape(whole, common_data(base["locale"]))
    # YAML takes a heading with nothing under it for null, which would quietly remove a section.
    blank = [path for path in sorted(top.blank, key=str) if has(base, path)]
    shaped.set_aside += blank
    faults = [*(fault(path, "blank") for path in blank), *_repeated_cases(top, whole)]
    faults += [found for found in shaped.faults if found.path not in blank]
    return Findings(shaped, partial(_weighed, chain), MOST_FAULTS, faults)


def _weighed(chain: Chain, found: Fault) -> Fault | None:
    """What is harmless counts only where a GM wrote it.

    In a file that is extended it is a fault only if it would be one without the first file.
    """
    if not found.harmless or found.path in chain[0].places:
        return found
    if not any(written_in(chain, found.path)):
        return None
    its_own = found.cause and found.cause not in chain[0].places
    return found if its_own else replace(found, warning=True)


def _unfit(chain: Chain, base: Data, faults: Sequence[Fault]) -> Iterator[tuple[str, Fault]]:
    """The inherited optional actions that have or cause a fault, each with its warning."""
    for name, action in base.get("actions", {}).items():
        path = ("actions", name)
        if not action.get("optional") or has(chain[0].data, path):
            continue
        if any(has(d.data, path) and not has(d.data, (*path, "optional")) for d in chain):
            continue
        for found in faults:
            if path in (found.path[:2], found.cause[:2]):
                clash = found.cause if found.path[:2] == path else found.path
                said = {"title": action["title"], "name": name, "why": found}
                yield name, Fault(path, "left_out", said, clash, warning=True)
                break


def _repeated_cases(own: Document, whole: Data) -> Faults:
    """`"весна, осень": 8` beside `весна: 3`. Over an inherited line, that is an override."""
    seen: set[tuple[KeyPath, str]] = set()
    for path in own.places:
        if (by := (*path[:-1], "by")) in own.places or has(whole, by):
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
