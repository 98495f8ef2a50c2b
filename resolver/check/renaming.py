"""A file's `locale` and `translate`, which are checked before they are applied."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from resolver.check.faults import Fault, Faults, dotted, fault, some, warning
from resolver.check.references import meant
from resolver.check.sites import RESERVED
from resolver.files import Document, KeyPath
from resolver.language.phrasing import shorten
from resolver.locales import locales
from resolver.rulebook.book import Rulebook
from resolver.rulebook.bundled import bundled_in, new_language
from resolver.rulebook.choice import OTHERWISE
from resolver.rulebook.layers import Data, has
from resolver.rulebook.translation import (
    name_groups,
    names_of,
    new_names,
    phrases_of,
    present_names,
)

TAKEN = ("by", OTHERWISE, "success", "failure")  # they would change what a choice means


def faults(original: Data, own: Data, most: int) -> list[Fault]:
    """`original` is what the file extends."""
    found = list(islice(_malformed(own), most))
    if found or not (own.get("translate") or new_language(original, own)):
        return found
    book = Rulebook.model_validate(original)
    if not own.get("translate"):
        said = {"name": own["extends"], "theirs": book.locale, "own": own["locale"]}
        return [fault(("locale",), "no_edition", names=some(bundled_in(own["locale"])), **said)]
    return list(islice(_misnamed(book, own, new_language(original, own)), most))


def _malformed(own: Data) -> Faults:
    if "locale" in own and own["locale"] not in locales():
        guess = meant(str(own["locale"])[:2].lower(), locales())  # English, en-GB
        yield fault(("locale",), "not_one_of", names=some(locales()), meant=guess)
    if not isinstance(written := own.get("translate", {}), dict):
        yield fault(("translate",), "not_mapping")
        return
    if written and own.get("extends") is None:
        yield fault(("translate",), "needs", other="extends")
    for old, new in written.items():
        if not isinstance(new, str):
            yield fault(("translate", old), "empty" if new is None else "not_text")
        elif not new.strip():
            yield fault(("translate", old), "too_short")


def _misnamed(book: Rulebook, own: Data, common: Data | None) -> Faults:
    written, names = own["translate"], names_of(book)
    known = [*names, *phrases_of(book)]
    lines: dict[str, KeyPath] = {}
    for old, name in present_names(book, written).items():
        path, new = ("translate", old), written[old]
        if name not in known:
            yield fault(path, "nothing_to_translate", name=old, meant=meant(old, known))
        elif lines.setdefault(name, path) != path:
            yield fault(path, "case_twice", name=name)
        elif name in names and name != new and (new in TAKEN or re.search("[,.]", new)):
            yield fault(path, "bad_new_name", word=new, names=some(TAKEN))
        elif name in {*book.keys, *book.formulas} and name != new and new in RESERVED:
            yield fault(path, "reserved_name", name=new)
        elif name in book.keys and not new.isalpha():
            yield fault(path, "bad_key_word", word=new)
        elif name in book.formulas and not all(map(str.isalpha, new.split("_"))):
            yield fault(path, "bad_formula_name", name=new)
    renamed = new_names(book, written, common)
    for group in name_groups(book):
        first: dict[str, str] = {}
        for name in group:
            if (other := first.setdefault(word := renamed.get(name, name), name)) != name:
                place = lines.get(name) or lines.get(other) or ("locale",)
                yield fault(place, "translated_alike", name=other, other=name, word=word)
    if common and (wordless := list(_wordless(book, own, common))):
        yield fault(("locale",), "needs_words", names=some(wordless))


def _wordless(book: Rulebook, own: Data, common: Data) -> Iterator[str]:
    for name in book.actions:
        removed = has(own, ("actions", name)) and own["actions"][name] is None
        if not (name in common["actions"] or removed or has(own, ("actions", name, "words"))):
            yield name


def warnings(original: Data, chain: Sequence[Document], place: int, book: Rulebook) -> Faults:
    """What is left in the old language, or lost, where the chain's file at `place` changes it."""
    own = chain[place].data
    if not (common := new_language(original, own)):
        return
    was = Rulebook.model_validate(original)
    renamed, still = new_names(was, own["translate"], common), {*names_of(book), *phrases_of(book)}
    left = [
        book.spoken.quoted(shorten(each, 30))
        for each in (*names_of(was), *phrases_of(was))
        if each in still and each not in renamed and _has_words(each)
    ]
    if left:
        yield warning(("translate",), "untranslated", names=some(left))
    further = [("texts", n) for n in was.texts] + [("orders", n) for n in was.orders]
    own_words = [
        path
        for path in further
        if any(has(file.data, path) for file in chain[place + 1 :])
        and not any(has(file.data, path) for file in chain[: place + 1])
    ]
    if lost := [*_unexplained(was, book), *map(dotted, own_words)]:
        yield warning(("locale",), "left_behind", names=some(lost))


def _has_words(phrase: str) -> bool:
    return any(map(str.isalpha, re.sub(r"\{\w+\}", "", phrase)))


def _unexplained(was: Rulebook, book: Rulebook) -> Iterator[str]:
    for name, action in was.actions.items():
        if action.help and name in book.actions and not book.actions[name].help:
            yield f"actions.{name}.help"
    for old, key in was.keys.items():
        name = book.translate.get(old, old)
        if key.hint and name in book.keys and not book.keys[name].hint:
            yield f"keys.{name}.hint"
