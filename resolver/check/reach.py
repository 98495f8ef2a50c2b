"""The least and the most that a formula or a stage can come to, or a little beyond."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from resolver.dice import formula, limits
from resolver.dice.formula import Span
from resolver.dice.notation import Notation
from resolver.engine.modifiers import clamp
from resolver.model.facts import Facts
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import OTHERWISE, By, choices, every
from resolver.rulebook.formulas import ANY, NATURAL, NEED, TOTAL, Value
from resolver.rulebook.schema import Modifier, Outcome, Stage


def widest(spans: Iterable[Span]) -> Span:
    lows, highs = zip(*(list(spans) or [(0, 0)]), strict=True)
    return min(lows), max(highs)


def added(*spans: Span) -> Span:
    return sum(low for low, _ in spans), sum(high for _, high in spans)


def narrowed(value: Value, facts: Facts) -> list[Any]:
    """The cases that may be chosen, when only some of what chooses is known."""
    if not isinstance(value, By):
        return [] if value is None else [value]
    cases = [value.pick(facts)] if value.by in facts else value.cases.values()
    return [each for case in cases for each in narrowed(case, facts)]


class Reach:
    """Its methods raise NotationError where a divisor may be zero, or dice can't be rolled."""

    def __init__(self, book: Rulebook, known: Mapping[str, Span] | None = None) -> None:
        self.book, self.known = book, known or {}
        self._named: dict[str, Span] = {}

    def having(self, known: Mapping[str, Span]) -> "Reach":
        return Reach(self.book, {**self.known, **known})

    def span(self, name: str) -> Span:
        whose, bare = self.book.names.split(name)
        if name in self.known:
            return self.known[name]
        if bare in self.book.formulas:
            if name not in self._named:
                reach = Reach(self.book) if whose else self
                self._named[name] = reach.of(self.book.formulas[bare])
            return self._named[name]
        key, span = self.book.keys.get(bare), self.book.names.span(bare)
        passes_for_0 = key and (key.type == "skill" or key.role == "wounds")
        return widest([span, (0, 0)]) if passes_for_0 else span

    def of(self, value: Value) -> Span:
        spans = [
            (case, case) if isinstance(case, int) else formula.reach(formula.parse(case), self.span)
            for case in every(value)
        ]
        return widest(spans + [(0, 0) for _, by in choices((), value) if self._may_miss(by)])

    def _may_miss(self, by: By[Any]) -> bool:
        """Whether a choice may have no case, and so give 0."""
        key, cases = self.book.names.key(by.by), by.cases
        if OTHERWISE in cases or self.book.names.split(by.by)[1] in self.book.formulas:
            return False
        return not key or not (key.numeric or (not key.many and key.options.keys() <= cases.keys()))

    def bound(self, dice: str) -> tuple[Notation, Span]:
        """Dice with ranges for their names, and apart from them all that is added."""
        notation, terms = Notation.with_names(dice).named_terms()
        spans = [(sign, formula.reach(term, self.span)) for sign, term in terms]
        root = notation.root
        if formula.names_in(str(notation)):
            root = formula.bound(root, self.span)
        notation, own = Notation(root).split()
        signed = ((-high, -low) if sign == "-" else (low, high) for sign, (low, high) in spans)
        return notation, added((own, own), *signed)

    def dice(self, dice: str) -> tuple[Span, Span]:
        """What the dice alone come to, and what is written beside them."""
        notation, beside = self.bound(dice)
        return limits.bounds(notation.root, self.book.limits.dice), beside

    def before(self, stage: Stage, facts: Facts) -> "Reach":
        """With the stage's `need`."""
        needs = narrowed(stage.need, facts)
        return self.having({NEED: widest(map(self.of, needs))}) if needs else self

    def after(self, stage: Stage) -> "Reach":
        """With its `need`, `natural` and `total`."""
        reach = self.before(stage, {})
        if stage.draw is not None:
            die = 1, max((2, *(sum(table.values()) for table in every(stage.draw))))
            return reach.having({NATURAL: die, TOTAL: die})
        dice = [reach.dice(text) for text in every(stage.dice)]
        total = added(widest(added(*each) for each in dice), reach.bonus(stage))
        return reach.having({NATURAL: widest(natural for natural, _ in dice), TOTAL: total})

    def bonus(self, stage: Stage, bare: bool = False) -> Span:
        """What a stage's modifiers add. If `bare`, only those that every roll has."""
        modifiers = [modifier for _, modifier in self.book.modifiers_of(stage)]
        modifiers = [m for m in modifiers if not (bare and (m.key or m.tested))]
        skill = widest(self._modifier(m) for m in modifiers if m.any_skill)
        span = added(skill, *(self._modifier(m) for m in modifiers if not m.any_skill))
        return self._within(span, stage.cap.low, stage.cap.high) if stage.cap else span

    def _within(self, span: Span, low: Value, high: Value) -> Span:
        lows, highs = ((None, None) if end is None else self.of(end) for end in (low, high))
        return clamp(span[0], lows[0], highs[0]), clamp(span[1], lows[1], highs[1])

    def _modifier(self, modifier: Modifier) -> Span:
        name = modifier.key or ""
        if (key := self.book.keys.get(name)) is None:
            amounts = list(self.of(modifier.value))
        elif modifier.ranges is not None:
            amounts = [0, *(step.value for step in modifier.ranges)]
        else:
            values = modifier.table or {n: option.value for n, option in key.options.items()}
            span = self.book.names.span(name) if modifier.compare else self.span(name)
            amounts = list(span) if key.numeric else [0, *values.values()]
            if modifier.compare:
                amounts = [max(amounts) - min(amounts), min(amounts) - max(amounts)]
        if modifier.claim in self.book.keys:
            amounts += [option.value for option in self.book.keys[modifier.claim].options.values()]
        scaled = (amount * modifier.times for amount in amounts)
        spans = [self._within((amount, amount), modifier.min, modifier.max) for amount in scaled]
        if modifier.pick == "each" and key and key.many:
            return added(*(widest([span, (0, 0)]) for span in spans))
        may_lack = modifier.tested or (key and name not in self.known)
        return widest([*spans, (0, 0)] if may_lack else spans)

    def outcomes(
        self, stage: Stage, facts: Facts, bare: bool = False
    ) -> Iterator[tuple[Outcome, Span]]:
        """Each outcome that may come, with the totals that bring it."""
        if stage.draw is not None:
            total = self.after(stage).span(TOTAL)
            items = (item for table in narrowed(stage.draw, facts) for item in table)
            yield from ((Outcome(name=item, success=None), total) for item in items)
            return
        reach = self.before(stage, facts)
        for text in narrowed(stage.dice, facts):
            natural, beside = reach.dice(text)
            beside = added(beside, reach.bonus(stage, bare))
            for band in (band for table in narrowed(stage.bands, facts) for band in table):
                low, high = added(natural, beside)
                low = max(low, (ANY if band.low is None else reach.of(band.low))[0])
                high = min(high, (ANY if band.high is None else reach.of(band.high))[1])
                yield from [(band, (low, high))] if low <= high else ()
            for each in stage.naturals:
                if rolls := [(n, n) for n in each.roll if natural[0] <= n <= natural[1]]:
                    yield each, added(widest(rolls), beside)
