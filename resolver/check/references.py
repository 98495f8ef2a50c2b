"""What the checks of a rulebook's parts have in common."""

import re
from collections.abc import Collection, Iterable

from resolver.check.faults import Fault, Faults, fault, say, some
from resolver.files import KeyPath
from resolver.language.phrasing import blanks
from resolver.language.words import nearest
from resolver.rulebook.basics import Part, Spell
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Stage

NUMBERS = ("skill", "number")
OPTIONS = ("choice", "list")
SIDES = ("attack", "defence")
_WITH_NOUN = re.compile(r"\{\w+:([^{}]+)\}")


def meant(name: str, known: Iterable[str]) -> str:
    return nearest(name, known, 1 + (len(name) > 5)) or ""


def given(part: Part, names: Iterable[str]) -> list[str]:
    """Those of a part's settings that aren't as they would be if left out."""
    return [name for name in names if getattr(part, name) != type(part).model_fields[name].default]


def outcome_names(stage: Stage) -> list[str]:
    names = [name for _, outcome in stage.outcomes for name in outcome.names]
    return stage.drawn or names


def bad_blanks(book: Rulebook, path: KeyPath, text: str, known: Collection[str]) -> Faults:
    count = len(book.spoken.plurals)
    for blank in _WITH_NOUN.finditer(text):
        if blank[1].count("|") + 1 != count:
            example = "{" + say("noun_forms", book.locale) + "}"
            yield fault(path, "bad_forms", name=blank[0], count=count, example=example, text=text)
    for name in sorted(blanks(_WITH_NOUN.sub(_without_noun, text)) - set(known)):
        yield fault(path, "bad_blank", name=name, names=some(sorted(known)), text=text)


def _without_noun(blank: re.Match[str]) -> str:
    return blank[0].partition(":")[0] + "}"


def backwards(path: KeyPath, low: object, high: object) -> Faults:
    if isinstance(low, int) and isinstance(high, int) and low > high:
        yield fault(path, "backwards", low=low, high=high, case="")


def typed(book: Rulebook, path: KeyPath, name: str | None, types: Collection[str] = ()) -> Faults:
    """A reference to a key, of one of these types if any are given."""
    if name is not None and name not in book.keys:
        yield fault(path, "no_key", ("keys", name), name=name, meant=meant(name, book.keys))
    elif name is not None and types and book.keys[name].type not in types:
        yield fault(path, "wrong_type", ("keys", name, "type"), name=name, names=some(types))


def among(
    path: KeyPath, owner: str, name: str, known: Collection[str], cause: KeyPath, harmless: bool
) -> Faults:
    if name not in known:
        said = {"owner": owner, "name": name, "names": some(known), "meant": meant(name, known)}
        yield Fault(path, "no_option", said, cause, harmless)


def options(
    book: Rulebook, path: KeyPath, key: str, names: Iterable[str], harmless: bool = True
) -> Faults:
    """Options that are said of a key."""
    if book.keys[key].type in OPTIONS:
        for name in names:
            cause = ("keys", key, "options", name)
            yield from among(path, key, name, book.keys[key].options, cause, harmless)


def one_measure(path: KeyPath, spell: Spell | None) -> Faults:
    if spell and len(given(spell, Spell.model_fields)) != 1:
        yield fault(path, "one_measure")
