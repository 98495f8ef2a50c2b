"""Tables with gaps or overlaps, stages that are never reached, and rolls with one result."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product
from math import inf

from resolver.check.faults import Fault, fault
from resolver.check.references import Faults, outcome_names
from resolver.dice import limits
from resolver.dice.errors import NotationError
from resolver.dice.notation import Notation
from resolver.engine.modifiers import clamp
from resolver.files import KeyPath
from resolver.language.phrasing import number
from resolver.model.facts import Fact, Facts
from resolver.rulebook.basics import Range
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import OTHERWISE, By, choose, every, placed
from resolver.rulebook.formulas import Scope
from resolver.rulebook.schema import Action, Band, Modifier, Outcome, Placed, Stage

MOST_CASES = 3000  # past this many combinations, the rest are taken on trust
HEAVIEST_DRAW = 10**6
DICE_FAULTS = ("dice_none", "dice_zero", "dice_bad_count", "dice_too_large")

Span = tuple[float, float]
State = frozenset[tuple[str, int | tuple[str, ...]]]  # an empty tuple is a key left unstated


def faults(book: Rulebook, faulty: Collection[KeyPath]) -> Faults:
    """`faulty` are the places where something is already known to be wrong."""
    for name, modifier in book.modifiers.items():
        yield from _tiling(("modifiers", name, "ranges"), modifier.ranges or (), None)
    if (points := book.fights.hit_points) and points.wounds:
        yield from _tiling(("fights", "hit_points", "wounds"), points.wounds, (1, points.max))
    unusable = [each for path, stage in _stages(book) for each in _dice(book, path, stage)]
    yield from unusable
    if unusable:  # what follows needs to know what the dice can come to
        return
    for path, stage in _stages(book):
        yield from _sizes(book, path, stage)
        found: dict[object, Fault] = {}  # a table that serves four seasons has its gap once
        for facts in _cases(stage):
            for each in _bands(book, path, stage, facts):
                found.setdefault((each.path, each.kind), each)
        yield from found.values()
    for name, action in book.actions.items():
        if not all(_is_plain(book, stage) for stage in action.stages.values()):
            continue
        if not any(path[:2] == ("actions", name) and len(path) == 4 for path in faulty):
            yield from _unreachable(book, ("actions", name, "stages"), action, faulty)


def warnings(book: Rulebook) -> Faults:
    for path, stage in _stages(book):
        parts = [modifier for _, modifier in book.modifiers_of(stage)]
        fixed = sum(_reach(book, m)[0] for m in parts if m.key is None and not m.tested)
        sure: dict[str, list[str]] = {"cannot_fail": [], "cannot_succeed": []}
        for facts in _cases(stage):
            bare = {
                o.success for o in _possible(book, stage, facts, _capped(stage, (fixed, fixed)))
            }
            helped = {o.success for o in _possible(book, stage, facts, _bonus(book, stage))}
            bands = choose(stage.bands, facts) or ()
            if bare == {True}:
                sure["cannot_fail"].append(_case(facts))
            elif any(band.success for band in bands) and True not in helped:
                sure["cannot_succeed"].append(_case(facts))
            if any(b.success is False and b.low == "need" for b in bands):
                sure["unmarked_success"] = [""]
        for kind, cases in sure.items():
            if cases:
                yield fault((*path, "need") if stage.need else path, kind, case="".join(cases))


def _stages(book: Rulebook) -> Iterator[tuple[KeyPath, Stage]]:
    for name, action in book.actions.items():
        for label, stage in action.stages.items():
            if _is_plain(book, stage):
                yield ("actions", name, "stages", label), stage


def _is_plain(book: Rulebook, stage: Stage) -> bool:
    """Tables are examined only where no formula moves them."""
    nested = any(isinstance(c, By) for by in stage.choices.values() for c in by.cases.values())
    aimed = any(name not in book.keys and "." in name for name in _asked(stage))
    parts = [modifier for _, modifier in book.modifiers_of(stage)]
    chosen = any(isinstance(part.value, By) for part in parts)
    named = {*book.added_by(stage)} - {"need"} or {*book.asked_by(stage)} & {*book.formulas}
    return not (nested or aimed or chosen or named)


def _plain(value: object) -> int | None:
    return value if isinstance(value, int) else None


def _span(book: Rulebook, band: Band, need: int | str | None) -> Range:
    scope = Scope(book.names, {}, {"need": _plain(need) or 0})
    return Range.model_construct(low=scope.number(band.low), high=scope.number(band.high))


def _cases(stage: Stage) -> Iterator[Facts]:
    """Facts for each way that a stage's dice, threshold and bands can be chosen."""
    names: dict[str, dict[str, Fact]] = {}
    for by in stage.choices.values():
        names.setdefault(by.by, {}).update({case: case for case in by.cases})
    for values in islice(product(*names.values()), MOST_CASES):
        facts = dict(zip(names, values, strict=True))
        if all(by.pick(facts) is not None for by in stage.choices.values()):
            yield facts


def _case(facts: Facts) -> str:
    return f" ({', '.join(f'{name}: {value}' for name, value in facts.items())})" if facts else ""


def _sizes(book: Rulebook, path: KeyPath, stage: Stage) -> Faults:
    for here, table in placed((*path, "draw"), stage.draw):
        if not table:
            yield fault(here, "too_short")
        elif sum(table.values()) > HEAVIEST_DRAW:
            yield fault(here, "heavy_draw", limit=HEAVIEST_DRAW)
    spans = [_natural(book, text)[:2] for text in every(stage.dice)]
    rolls = [(place, roll) for place, natural in enumerate(stage.naturals) for roll in natural.roll]
    for done, (place, roll) in enumerate(rolls):
        twice = roll in [earlier for _, earlier in rolls[:done]]
        if twice or not any(low <= roll <= high for low, high in spans):
            yield fault((*path, "naturals", place), "bad_natural", (*path, "dice"), roll=roll)


def _dice(book: Rulebook, path: KeyPath, stage: Stage) -> Faults:
    dice, sides = book.limits.dice, book.limits.sides
    for here, text in placed((*path, "dice"), stage.dice):
        notation = Notation.parse(text)
        if notation.repeat != 1:
            yield fault(here, "stage_repeats")
        if notation.target:
            yield fault(here, "stage_target", target=notation.target)
        try:
            limits.check(Notation(notation.root), dice, sides)
        except NotationError as error:
            if (kind := error.message.id) in DICE_FAULTS:
                yield Fault(here, kind, error.message.blanks)
            elif not stage.draw:
                yield fault(here, "too_many_dice", ("limits",), dice=dice, sides=sides)


def _natural(book: Rulebook, dice: str) -> tuple[int, int, int]:
    """The least and the most that the dice alone come to, and the number written beside them."""
    notation, own = Notation.parse(dice).split()
    return *limits.bounds(notation.root, book.limits.dice), own


def _bands(book: Rulebook, path: KeyPath, stage: Stage, facts: Facts) -> Faults:
    here: KeyPath = (*path, "bands")
    bands, need = choose(stage.bands, facts) or (), choose(stage.need, facts)
    if isinstance(stage.bands, By):
        tables: Placed = placed(here, stage.bands)
        here = next(at for at, table in tables if table is bands)
    if not bands:
        if need is not None or isinstance(stage.bands, By):
            yield fault(here, "missing")
        return
    if need is None and any(isinstance(end, str) for b in bands for end in (b.low, b.high)):
        yield fault(here, "needs", (*path, "need"), other="need")
        return
    low, high, own = _natural(book, choose(stage.dice, facts) or "")
    specials = {roll for natural in stage.naturals for roll in natural.roll}
    while low in specials:
        low += 1
    while high in specials:
        high -= 1
    less, more = _bonus(book, stage)
    spans = [_span(book, band, need) for band in bands]
    yield from _tiling(here, spans, (low + own + less, high + own + more), _case(facts))


def _ends(span: Range) -> Span:
    return -inf if span.low is None else span.low, inf if span.high is None else span.high


def _shown(low: float, high: float) -> str:
    first, last = ("…" if abs(end) == inf else number(int(end)) for end in (low, high))
    return first if low == high else f"{first}–{last}"


def _tiling(path: KeyPath, spans: Sequence[Range], whole: Span | None, case: str = "") -> Faults:
    """Ranges never overlap. Where they must cover a `whole`, they leave no gap either."""
    rows = sorted((*_ends(span), place) for place, span in enumerate(spans))
    for low, high, place in rows:
        if low > high:
            yield fault((*path, place), "backwards", low=low, high=high, case=case)
    if not (rows := [row for row in rows if row[0] <= row[1]]):
        return
    first, reached, last = rows[0]
    if whole and whole[0] < first:
        yield fault((*path, last), "open_end", total=int(whole[0]), end="from", case=case)
    for low, high, place in rows[1:]:
        if low <= reached:
            yield fault((*path, place), "overlap", span=_shown(low, min(high, reached)), case=case)
        elif whole and low > reached + 1:
            yield fault((*path, place), "gap", span=_shown(reached + 1, low - 1), case=case)
        if high > reached:
            reached, last = high, place
    if whole and whole[1] > reached:
        yield fault((*path, last), "open_end", total=int(whole[1]), end="to", case=case)


def _bonus(book: Rulebook, stage: Stage) -> tuple[int, int]:
    """The least and the most that a stage's modifiers can add, or a little beyond."""
    by_name: dict[bool, list[tuple[int, int]]] = {True: [], False: []}
    for _, modifier in book.modifiers_of(stage):
        by_name[modifier.any_skill].append(_reach(book, modifier))
    spans = by_name[False]
    if skills := by_name[True]:
        spans.append((min(low for low, _ in skills), max(high for _, high in skills)))
    return _capped(stage, (sum(low for low, _ in spans), sum(high for _, high in spans)))


def _capped(stage: Stage, span: tuple[int, int]) -> tuple[int, int]:
    low, high = (_plain(stage.cap.low), _plain(stage.cap.high)) if stage.cap else (None, None)
    return clamp(span[0], low, high), clamp(span[1], low, high)


def _reach(book: Rulebook, modifier: Modifier) -> tuple[int, int]:
    key = book.keys.get(modifier.key or "")
    if key is None:
        amounts = [_plain(modifier.value) or 0]
    elif modifier.ranges is not None:
        amounts = [0, *(step.value for step in modifier.ranges)]
    else:
        values = modifier.table or {name: option.value for name, option in key.options.items()}
        amounts = [key.min, book.highest(key)] if key.numeric else [0, *values.values()]
        if modifier.compare:
            amounts = [max(amounts) - min(amounts), min(amounts) - max(amounts)]
    if modifier.claim in book.keys:
        amounts += [option.value for option in book.keys[modifier.claim].options.values()]
    low, high = _plain(modifier.min), _plain(modifier.max)
    amounts = [clamp(amount * modifier.times, low, high) for amount in amounts]
    if modifier.pick == "each" and key and key.many:
        return sum(min(amount, 0) for amount in amounts), sum(max(amount, 0) for amount in amounts)
    amounts += [0] if key or modifier.tested else []
    return min(amounts), max(amounts)


def _possible(book: Rulebook, stage: Stage, facts: Facts, bonus: Span) -> list[Outcome]:
    if stage.draw is not None:
        return [Outcome(name=item, success=None) for item in choose(stage.draw, facts) or ()]
    low, high, own = _natural(book, choose(stage.dice, facts) or "")
    need = choose(stage.need, facts)
    spans = ((band, *_ends(_span(book, band, need))) for band in choose(stage.bands, facts) or ())
    return [
        *(
            band
            for band, first, last in spans
            if first <= high + own + bonus[1] and last >= low + own + bonus[0]
        ),
        *(each for each in stage.naturals if any(low <= roll <= high for roll in each.roll)),
    ]


def _unreachable(
    book: Rulebook, path: KeyPath, action: Action, faulty: Collection[KeyPath]
) -> Iterator[Fault]:
    """Walks the stages with every telling value of the keys that they ask about."""
    states: set[State] = {frozenset()}
    stages, tried = list(action.stages.items()), set()
    for done, (label, stage) in enumerate(stages, 1):
        for name in _asked(stage):
            if name in book.keys and name not in tried:
                tried.add(name)
                values = _telling(book, action, name)
                if len(states) * len(values) > MOST_CASES:
                    return
                states = {state | {(name, value)} for state in states for value in values}
        # A stage with a fault of its own may do anything, lest one slip condemn all that follow.
        broken = any(place[:4] == (*path, label) and "bands" not in place for place in faulty)
        anything = [(), *((name,) for name in outcome_names(stage))]
        later = {name for _, following in stages[done:] for name in _asked(following)}
        bonus, reached, after = _bonus(book, stage), broken, set()
        for state in states:
            facts = {name: v if isinstance(v, int) else list(v) for name, v in state}
            results = anything if broken else [()]
            if not broken and stage.rolled(facts):
                reached = True
                results = [tuple(o.names) for o in _possible(book, stage, facts, bonus)] or results
            for result in results:
                after.add(frozenset(p for p in (*state, (label, result)) if p[0] in later))
        if not reached:
            yield fault((*path, label), "unreachable", (*path, label, "when"))
        if len(states := after) > MOST_CASES:
            return


def _asked(stage: Stage) -> list[str]:
    return [*stage.tested, *(by.by for by in stage.choices.values())]


def _telling(book: Rulebook, action: Action, name: str) -> set[int | tuple[str, ...]]:
    """Values of a key, enough to pass and to fail each of an action's tests of it."""
    key, stages = book.keys[name], action.stages.values()
    tests = [t[name] for stage in stages for t in (stage.when, stage.unless) if name in t]
    named = [word for test in tests if not isinstance(test, Range) for word in test]
    named += [c for s in stages for by in s.choices.values() if by.by == name for c in by.cases]
    values: set[int | tuple[str, ...]] = set() if key.default or key.type == "skill" else {()}
    if key.numeric:
        marks = [end for test in tests if isinstance(test, Range) for end in (test.low, test.high)]
        marks += [key.min, *(int(word) for word in named if word.removeprefix("-").isdecimal())]
        near = {mark + step for mark in marks if mark is not None for step in (-1, 0, 1)}
        return values | {value for value in near if key.min <= value <= book.highest(key)}
    options = list(key.options) if key.type == "choice" else [*named, OTHERWISE]
    if key.many or key.type == "list":
        # More pairs than that end the walk in any case.
        pairs = islice(product(dict.fromkeys(named), repeat=2), MOST_CASES + 1)
        values |= {*pairs, tuple(options)}
    return values | {(option,) for option in options}
