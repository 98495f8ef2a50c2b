"""Runs the checks in order. Each trusts only what those before it have found sound."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from resolver.check import (
    actions,
    bounds,
    cases,
    circles,
    effects,
    idle,
    keys,
    names,
    stages,
    tables,
    words,
)
from resolver.check.faults import Fault
from resolver.check.shape import Shaped
from resolver.check.totals import Totals
from resolver.files import KeyPath
from resolver.rulebook.book import Rulebook
from resolver.rulebook.layers import Data


@dataclass
class Findings:
    shaped: Shaped
    # A fault as it counts, given which file wrote it. None if it doesn't.
    weigh: Callable[[Fault], Fault | None]
    most: int  # faults
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    explained: list[KeyPath] = field(default_factory=list)  # by a fault of shape
    stale: list[Fault] = field(default_factory=list)  # examples of tags that would be refused

    def take(self, found: Iterable[Fault]) -> list[Fault]:
        """Returns those that count as faults, even if they are another's consequence."""
        taken: list[Fault] = []
        for each in filter(None, map(self.weigh, found)):
            if len(self.faults) >= self.most:
                return self.faults
            if each.warning:
                self.warnings.append(each)
                continue
            taken.append(each)
            if self.shaped.explains(each):
                self.explained.append(each.path)
            elif each not in self.faults:
                self.faults.append(each)
        return taken


def examine(book: Rulebook, common: Data, found: Findings) -> None:
    found.take(keys.faults(book, common))
    found.take(actions.faults(book))
    if not found.take(circles.faults(book)):
        for check in (names, cases, effects):
            found.take(check.faults(book))
        if not found.take(bounds.foundations(book)):
            _numbers(book, found)
    else:
        found.take(words.faults(book))


def _numbers(book: Rulebook, found: Findings) -> None:
    set_aside = found.shaped.set_aside
    readable = not found.faults  # the reader trusts a rulebook's references
    totals = Totals(book, [*(each.path for each in found.faults), *found.explained, *set_aside])
    found.take(totals.faults)
    totals.spoil(found.take(bounds.faults(book, totals)))
    totals.spoil(found.take(cases.numbers(book, totals)))
    found.take(tables.faults(book, totals))
    found.take(stages.faults(book, totals, set_aside))
    found.take(words.faults(book))
    if readable:
        found.take(idle.faults(book))
        found.stale = list(words.misread(book))
        found.take(found.stale)
    if not found.faults:
        found.take(stages.warnings(book, totals))
