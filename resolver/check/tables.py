"""Tables with gaps or overlaps. Where formulas move the bands, telling values are tried."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from resolver.check.faults import Fault, Faults, fault
from resolver.check.ranges import is_empty, tiling
from resolver.check.reach import Reach, added
from resolver.check.references import backwards
from resolver.check.samples import case_of, combinations, spread, telling, tests_in
from resolver.check.totals import Totals
from resolver.dice.errors import NotationError
from resolver.dice.formula import Span
from resolver.files import KeyPath
from resolver.model.facts import Facts
from resolver.rulebook.basics import Range
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import By, choose, every, placed
from resolver.rulebook.formulas import ANY, NEED, TOTAL, Lack, Scope, in_formulas, names_in
from resolver.rulebook.schema import Placed, Stage

MOST_WORK = 50_000  # names worked out for all the tables, since the daemon waits meanwhile

Sample = tuple[Facts, dict[str, int]]  # with the totals of earlier stages


def faults(book: Rulebook, totals: Totals) -> Faults:
    for name, modifier in book.modifiers.items():
        yield from _steps(("modifiers", name, "ranges"), modifier.ranges or (), None)
    if points := book.fights.hit_points:
        yield from _steps(("fights", "hit_points", "wounds"), points.wounds, (1, points.max))
    tables = [
        _Table(book, totals, path, stage, reach)
        for path, stage, reach in totals.sound()
        if stage.bands or stage.need is not None
    ]
    for table in tables:
        yield from table.faults(MOST_WORK // len(tables))


def _steps(path: KeyPath, steps: Collection[Range], whole: Span | None) -> Faults:
    rows = [((*path, place), step) for place, step in enumerate(steps)]
    for here, step in rows:
        yield from backwards(here, step.low, step.high)
    yield from tiling(rows, whole)


class _Table:
    def __init__(
        self, book: Rulebook, totals: Totals, path: KeyPath, stage: Stage, reach: Reach
    ) -> None:
        self.book, self.totals, self.path, self.stage, self.reach = book, totals, path, stage, reach
        self.action = book.actions[str(path[1])]
        ends = [end for table in every(stage.bands) for b in table for end in (b.low, b.high)]
        texts = [text for text in (*every(stage.need), *ends) if isinstance(text, str)]
        # What moves the bands, and what only chooses among them.
        self.moving = {*book.names.behind(n for text in texts for n in names_in(text))} - {NEED}
        self.choosers = list(tests_in((), stage.choices.values()))
        self.names = book.names.behind([*self.choosers, *sorted(self.moving)])

    def faults(self, work: int) -> Faults:
        found: dict[object, Fault] = {}  # a table that serves four seasons has its gap once
        holding: set[KeyPath] = set()
        for facts, totals in islice(self._samples(), 1 + work // (1 + len(self.names))):
            scope = Scope(self.book.names, facts, totals)
            case = case_of({**facts, **totals})
            with suppress(Lack, NotationError):  # refused, or no dice at all
                for each in self._bands(scope, case, holding) if self._is_rolled(scope) else ():
                    found.setdefault((each.path, each.kind), each)
        # A band may be squeezed out for some sheets, so long as it holds something for others.
        return (f for f in found.values() if f.kind != "backwards" or f.path not in holding)

    def _samples(self) -> Iterator[Sample]:
        book, stage = self.book, self.stage
        named = [book.formulas.get(book.names.split(name)[1]) for name in self.names]
        tests = tests_in([stage, *self.action.forbid], [*stage.choices.values(), *named])
        counted = {n for v in named for t in every(v) if isinstance(t, str) for n in names_in(t)}
        values: list[list[Sample]] = []
        for name in self.names:
            if key := book.names.key(name):
                asked = [*tests.get(name, ()), *tests.get(book.names.split(name)[1], ())]
                facts = telling(self.reach, name, asked)
                if key.numeric and {name, book.names.split(name)[1]} & (self.moving | counted):
                    facts += [n for n in spread(self.reach.span(name)) if n not in facts]
                values.append([({name: fact}, {}) for fact in facts])
        for label in self.action.stages:
            if label in self.names or in_formulas(label) in self.names:
                values.append(list(self._results(label)))
        for each in combinations(values):
            stated = {name: fact for facts, _ in each for name, fact in facts.items()}
            yield (
                {n: fact for n, fact in stated.items() if fact != [] or n in self.action.stages},
                {name: total for _, totals in each for name, total in totals.items()},
            )

    def _results(self, label: str) -> Iterator[Sample]:
        """How an earlier stage may have gone."""
        stage, name = self.action.stages[label], in_formulas(label)
        if (reach := self.totals.before((*self.path[:3], label))) is None:
            return
        results = [(outcome.names, span) for outcome, span in reach.outcomes(stage, {})]
        for names, span in results or [([], reach.after(stage).span(TOTAL))]:
            for total in spread(span) if name in self.book.added_by(self.stage) else span[:1]:
                yield {label: names}, {name: total}
        if stage.tested or stage.choices:
            yield {label: []}, {name: 0}

    def _is_rolled(self, scope: Scope) -> bool:
        """So far as the names that are tried can tell."""
        tried = {*self.names, *scope.facts}

        def known(name: str) -> bool:
            leaves = self.book.names.behind([name])
            return all(n in tried or self.book.names.split(n)[1] in formulas for n in leaves)

        stage, formulas = self.stage, self.book.formulas
        if any(all(map(known, ban.tested)) and ban.applies(scope) for ban in self.action.forbid):
            return False
        chosen = all(choose(by, scope) is not None for by in stage.choices.values())
        return chosen and stage.may_apply(scope, known)

    def _bands(self, scope: Scope, case: str, holding: set[KeyPath]) -> Faults:
        stage = self.stage
        bands, need = choose(stage.bands, scope) or (), scope.number(stage.need)
        tables: Placed = placed((*self.path, "bands"), stage.bands)
        here = next(at for at, table in tables if table is bands)
        if not bands:
            if isinstance(stage.bands, By) or NEED not in self.book.added_by(stage):
                yield fault(here, "missing")
            return
        scope = scope if need is None else scope.having(need=need)
        rows = [
            ((*here, place), Range.model_construct(low=low, high=high))
            for place, band in enumerate(bands)
            for low, high in [(scope.number(band.low), scope.number(band.high))]
        ]
        for at, span in rows:
            holding.update([] if is_empty(span) else [at])
            for found in backwards(at, span.low, span.high):
                yield replace(found, said={**found.said, "case": case})
        if any(tiling(rows, ANY)):  # most tables hold every total, whatever the dice
            yield from tiling(rows, self._whole(scope), case, clipped=bool(self.moving))

    def _whole(self, scope: Scope) -> Span:
        """The totals that the bands have to hold."""
        exact = {name: scope.number_of(name) for name in self.moving if self._counts(name, scope)}
        known = {name: (n, n) for name, n in {**exact, **scope.totals}.items()}
        reach = self.reach.having(known)
        (low, high), beside = reach.dice(choose(self.stage.dice, scope) or "")
        specials = {roll for natural in self.stage.naturals for roll in natural.roll}
        while low in specials:
            low += 1
        while high in specials:
            high -= 1
        return added((low, high), beside, reach.bonus(self.stage))

    def _counts(self, name: str, scope: Scope) -> bool:
        return name in scope.facts and name not in self.action.stages
