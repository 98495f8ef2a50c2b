"""Cases and tests that name a value which never comes, and choices that leave some value out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from resolver.check import sites
from resolver.check.faults import Fault, Faults, fault, some, warning
from resolver.check.ranges import is_empty, tiling
from resolver.check.reach import Reach
from resolver.check.references import NUMBERS, among, backwards, options, outcome_names
from resolver.check.samples import range_of, telling, tests_in
from resolver.check.sites import Spot
from resolver.check.totals import Totals
from resolver.files import KeyPath
from resolver.rulebook.basics import Range
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import OTHERWISE, By, Conditional, choices, span_of


def faults(book: Rulebook) -> Faults:
    for path, value, spot in sites.values(book):
        for here, by in choices(path, value):
            for written in by.model_extra or ():
                words = (w for w in map(str.strip, written.split(",")) if w != OTHERWISE)
                yield from _values(book, (*here, written), by.by, words, spot)
            if not by.cases:
                yield fault(here, "too_short")
            elif OTHERWISE not in by.cases:
                yield from _lacking(book, here, by, _is_whole(path))
    for path, part, spot in sites.conditions(book):
        for setting, tests in (("when", part.when), ("unless", part.unless)):
            for name, test in tests.items():
                here = (*path, setting, name)
                if isinstance(test, Range):
                    yield from _range(book, here, name, test, spot)
                else:
                    yield from _values(book, here, name, test, spot)


def tables_by(book: Rulebook, key: str) -> Iterator[tuple[KeyPath, By[Any], bool]]:
    """Each choice by a key, and whether a new option would need a case in it."""
    for path, value, _ in sites.values(book):
        for here, by in choices(path, value):
            if book.names.split(by.by)[1] == key:
                yield here, by, _is_whole(path) and OTHERWISE not in by.cases


def _is_whole(path: KeyPath) -> bool:
    """Whether every option needs its case. A limit, a bonus or a change may spare some."""
    of_stage = len(path) == 5 and path[2] == "stages"
    return of_stage or path[0] in ("formulas", "keys", "fights")


def _is_number(book: Rulebook, name: str, spot: Spot) -> bool:
    """To a condition, a stage's name means its outcome."""
    if key := book.names.key(name):
        return key.numeric
    return name not in spot.stages and book.names.split(name)[1] in (*book.formulas, *spot.numbers)


def _values(book: Rulebook, path: KeyPath, name: str, words: Iterable[str], spot: Spot) -> Faults:
    bare = book.names.split(name)[1]
    for word in words:
        if _is_number(book, name, spot):
            if span := range_of(word):
                yield from backwards(path, span.low, span.high)
            else:
                kind = "needs_case" if path[-1] != name else "needs_range"
                yield fault(path, kind, name=name, range="{from: 3}")
        elif bare == book.key_for("clan") and book.bare_clan(word) != word:
            yield warning(path, "bare_clan", name=book.bare_clan(word))
        elif bare in book.keys:
            yield from options(book, path, bare, [word])
        elif name in spot.stages and word not in (known := outcome_names(spot.stages[name])):
            if span_of(word):
                yield fault(path, "outcome_not_total", name=name, names=some(known))
            else:
                cause = ("actions", spot.action, "stages", name, "bands")
                yield from among(path, name, word, known, cause, harmless=True)


def _range(book: Rulebook, path: KeyPath, name: str, test: Range, spot: Spot) -> Faults:
    if _is_number(book, name, spot):
        yield from backwards(path, test.low, test.high)
    elif book.names.key(name):
        cause = ("keys", book.names.split(name)[1], "type")
        yield fault(path, "wrong_type", cause, name=name, names=some(NUMBERS))
    elif name in spot.stages:
        known = some(outcome_names(spot.stages[name]))
        yield fault(path, "outcome_not_total", name=name, names=known)


def _lacking(book: Rulebook, path: KeyPath, by: By[Any], whole: bool) -> Faults:
    if (key := book.names.key(by.by)) is None or key.numeric:
        return
    if key.type != "choice":
        yield fault(path, "no_else", name=by.by)
    elif whole and (lacking := [name for name in key.options if name not in by.cases]):
        cause = ("keys", book.names.split(by.by)[1], "options", lacking[0])
        yield fault(path, "no_case", cause, names=some(lacking))


def numbers(book: Rulebook, totals: Totals) -> Faults:
    """What takes knowing how low and how high each name can go."""
    for path, value, spot in sites.values(book):
        for here, by in choices(path, value):
            if _is_number(book, by.by, spot) and (reach := totals.at(spot)):
                yield from _covered(reach, here, by)
    for path, part, spot in sites.conditions(book):
        if part.tested and (reach := totals.at(spot)):
            yield from _never(reach, path, part, spot)


def _covered(reach: Reach, path: KeyPath, by: By[Any]) -> Faults:
    low, high = reach.span(by.by)
    written = {w.strip(): line for line in by.model_extra or () for w in line.split(",")}
    rows = [((*path, line), range_of(word)) for word, line in written.items() if word != OTHERWISE]
    spans = [(at, span) for at, span in rows if span and not is_empty(span)]
    if len(spans) < len(rows):
        return
    gaps = []
    for found in tiling(spans, (low, high), clipped=True):
        if found.kind == "overlap":
            yield fault(found.path, "cases_overlap", span=found.said["span"])
        else:
            gaps.append(str(found.said["span"]))
    if gaps and OTHERWISE not in by.cases:
        yield fault(path, "cases_gap", name=by.by, span=some(gaps))
    for at, span in spans:
        if not (span.holds(low) or span.holds(high) or low <= (span.low or span.high or 0) <= high):
            found = fault(at, "never_so", harmless=True, name=by.by, low=low, high=high)
            yield _mild(found, by.by in reach.book.keys and span.low == span.high)


def _mild(found: Fault, released: bool) -> Fault:
    """What older files could say without a fault is only warned of."""
    return replace(found, warning=released)


def _never(reach: Reach, path: KeyPath, part: Conditional, spot: Spot) -> Faults:
    """A test that no value passes, or a `when` that its `unless` takes back whole."""
    book, tests, overruled = reach.book, tests_in([part]), bool(part.unless)
    released = path[0] in ("keys", "modifiers") or bool(spot.label)
    for name in tests:
        values = telling(reach, name, tests[name], several=True)
        if name in spot.stages:
            values = [[], *(outcome.names for _, outcome in spot.stages[name].outcomes)]
            values += [[item] for item in outcome_names(spot.stages[name])]
        passing = {}
        for setting, own in (("when", part.when), ("unless", part.unless)):
            test = Conditional.model_construct(when={name: own[name]} if name in own else {})
            passing[setting] = [value for value in values if test.wanted({name: value})]
            # A stage that waits in vain is told of as unreachable.
            told = spot.label and setting == "when"
            if not (passing[setting] or told) and _is_number(book, name, spot):
                (low, high), here = reach.span(name), (*path, setting, name)
                found = fault(here, "never_so", harmless=True, name=name, low=low, high=high)
                yield _mild(found, released and name in book.keys)
        overruled &= bool(passing["when"]) and all(v in passing["unless"] for v in passing["when"])
    if overruled and not spot.label:
        yield _mild(fault((*path, "unless"), "never_applies", harmless=True), released)
