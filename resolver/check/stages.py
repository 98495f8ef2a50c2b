"""Stages that are never reached, rolls with one result, and tags for which nothing is rolled."""

from collections.abc import Collection

from resolver.check.faults import Fault, Faults, fault, warning
from resolver.check.reach import Reach, narrowed
from resolver.check.references import outcome_names
from resolver.check.samples import MOST_CASES, case_of, combinations, telling, tests_in
from resolver.check.totals import Totals
from resolver.files import KeyPath
from resolver.model.facts import Fact, Facts
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import every
from resolver.rulebook.formulas import NEED
from resolver.rulebook.schema import Action, Stage

State = frozenset[tuple[str, int | tuple[str, ...]]]  # an empty tuple is a key left unstated


def faults(book: Rulebook, totals: Totals, set_aside: Collection[KeyPath]) -> Faults:
    for name, action in book.actions.items():
        path = ("actions", name, "stages")
        if not any(aside[:3] == path for aside in set_aside):
            yield from _unreachable(book, totals, path, action)


def warnings(book: Rulebook, totals: Totals) -> Faults:
    for path, stage, reach in totals.sound():
        yield from _one_result(path, stage, reach)
    for name, action in book.actions.items():
        yield from _nothing_rolled(book, ("actions", name, "stages"), action)


def _asked(stage: Stage) -> list[str]:
    return list(tests_in([stage], stage.choices.values()))


def _frozen(fact: Fact) -> int | tuple[str, ...]:
    return fact if isinstance(fact, int) else tuple(fact)


def _unreachable(book: Rulebook, totals: Totals, path: KeyPath, action: Action) -> Faults:
    """Walks the stages with every telling value of the names that they ask about.

    A named formula is tried apart from its keys, so no stage is called unreachable in error.
    """
    states: set[State] = {frozenset()}
    stages, tried = list(action.stages.items()), set(action.stages)
    values = [by for _, stage in stages for by in stage.choices.values()]
    tests = tests_in(action.stages.values(), values)
    for done, (label, stage) in enumerate(stages, 1):
        reach = totals.before((*path, label))
        for name in (name for name in _asked(stage) if name not in tried):
            tried.add(name)
            facts_of = telling(Reach(book), name, tests[name], several=True)
            if len(states) * len(facts_of) > MOST_CASES:
                return
            states = {state | {(name, _frozen(fact))} for state in states for fact in facts_of}
        # A stage with a fault of its own may do anything, lest one slip condemn all that follow.
        anything = {(), *((name,) for name in outcome_names(stage))}
        later = {name for _, following in stages[done:] for name in _asked(following)}
        reached, after = reach is None, set()
        choosers, possible = tests_in((), stage.choices.values()), {}
        for state in states:
            facts = {name: v if isinstance(v, int) else list(v) for name, v in state}
            results = {()} if reach else anything
            if reach and stage.rolled(facts):
                reached, case = True, frozenset(pair for pair in state if pair[0] in choosers)
                if label in later and case not in possible:
                    possible[case] = {tuple(o.names) for o, _ in reach.outcomes(stage, facts)}
                results = possible.get(case) or results
            for result in results:
                after.add(frozenset(p for p in (*state, (label, result)) if p[0] in later))
        if not reached:
            yield fault((*path, label), "unreachable", (*path, label, "when"))
        if len(states := after) > MOST_CASES:
            return


def _cases(stage: Stage, reach: Reach) -> list[Facts]:
    """Each way that a stage's dice, threshold and bands can be chosen by the keys."""
    tests = tests_in((), stage.choices.values())
    names = [name for name in tests if reach.book.names.key(name)]
    found: dict[object, Facts] = {}
    for values in combinations([telling(reach, name, tests[name]) for name in names]):
        facts = dict(zip(names, values, strict=True))
        chosen = [narrowed(by, facts) for by in stage.choices.values()]
        if all(chosen):
            found.setdefault(repr(chosen), facts)
    return list(found.values())


def _one_result(path: KeyPath, stage: Stage, reach: Reach) -> Faults:
    sure: dict[str, list[str]] = {"cannot_fail": [], "cannot_succeed": []}
    for facts in _cases(stage, reach) if stage.draw is None else ():
        bands = [band for table in narrowed(stage.bands, facts) for band in table]
        if {outcome.success for outcome, _ in reach.outcomes(stage, facts, bare=True)} == {True}:
            sure["cannot_fail"].append(case_of(facts))
        elif any(band.success for band in bands) and not any(
            outcome.success for outcome, _ in reach.outcomes(stage, facts)
        ):
            sure["cannot_succeed"].append(case_of(facts))
    for table in every(stage.bands):
        rolls_under = any(band.success and band.low is None for band in table)
        if any(band.success is False and band.low == NEED for band in table) and not rolls_under:
            sure["unmarked_success"] = [""]
    for kind, cases in sure.items():
        if cases:
            here = (*path, "need") if stage.need else path
            yield Fault(here, kind, {"case": "".join(cases)}, warning=True)


def _nothing_rolled(book: Rulebook, path: KeyPath, action: Action) -> Faults:
    """A tag that states all it could, and is neither forbidden nor rolled."""
    stages = action.stages.values()
    if not (stages and all(stage.tested for stage in stages)):
        return
    tests, reach = tests_in([*stages, *action.forbid]), Reach(book)
    names = [name for name in tests if name not in action.stages]
    values = [[v for v in telling(reach, name, tests[name]) if v != []] for name in names]
    # Named formulas may depend on each other, so not every combination of them can come.
    if len(names) > 1 and not all(map(book.names.key, names)):
        return
    for each in combinations(values):
        facts = dict(zip(names, each, strict=True))
        if not any(part.applies(facts) for part in (*stages, *action.forbid)):
            yield warning(path, "nothing_rolled", case=case_of(facts))
            return
