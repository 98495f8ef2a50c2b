"""Exact odds: the engine's own steps, taken for every way that the dice can fall."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import prod
from typing import Any

from resolver.dice.spread import Spread, afford, spread_of
from resolver.engine.cast import damage_of
from resolver.engine.stages import Course, Terms, fight_terms, items_of, plain_terms, stage_terms
from resolver.model.requests import Plan, Side
from resolver.rulebook.book import FIGHT, Rulebook
from resolver.rulebook.schema import Outcome

STEPS_PER_BRANCH = 100

Chances = dict[int, Fraction]


@dataclass(frozen=True)
class Chance:
    """The chance that a roll is made at all and comes out so."""

    label: str
    text: str
    success: bool | None
    chance: Fraction


@dataclass
class Odds:
    action: str  # as the log calls it
    success: Fraction | None = None  # None where nothing is won or lost
    outcomes: list[Chance] = field(default_factory=list)
    amounts: Chances = field(default_factory=dict)  # of what is added to the action's tally
    damage: Chances = field(default_factory=dict)  # of a fight
    totals: Chances = field(default_factory=dict)  # of plain dice
    setting: str = ""  # the season and whatever else a reply's heading would show
    notes: list[str] = field(default_factory=list)

    def as_dict(self) -> dict[str, Any]:
        outcomes = [
            {"label": row.label, "text": row.text, "success": row.success} | _number(row.chance)
            for row in self.outcomes
        ]
        spreads = {"amounts": self.amounts, "damage": self.damage, "totals": self.totals}
        return {
            "action": self.action,
            "success": None if self.success is None else float(self.success),
            "exact": None if self.success is None else str(self.success),
            "outcomes": outcomes,
            **{
                name: {str(value): float(chance) for value, chance in spread.items()}
                for name, spread in spreads.items()
                if spread
            },
            "setting": self.setting,
            "notes": self.notes,
        }


def _number(chance: Fraction) -> dict[str, object]:
    return {"chance": float(chance), "exact": str(chance)}


def mean(chances: Mapping[int, Fraction]) -> Fraction:
    return sum((value * chance for value, chance in chances.items()), Fraction())


def odds(book: Rulebook, plan: Plan) -> Odds:
    """The odds of what `cast` would make of a ready plan. May raise TooBig."""
    sides = plan.sides
    if len(sides) > 1:
        *attacks, defence = map(_totals, fight_terms(book, sides))
        margins = sum(attacks, -defence).chances()
        damage = _summed((damage_of(margin, 0), chance) for margin, chance in margins.items())
        return Odds(FIGHT, 1 - damage.get(0, Fraction()), damage=damage)
    (side,) = sides
    if book.actions[side.request.action].kind == "dice":
        return Odds(side.request.action, totals=_totals(plain_terms(book, side)).chances())
    return _Check(book, side).odds()


def _totals(terms: Terms) -> Spread:
    spread = spread_of(terms.notation)
    return Spread(terms.total(spread.least), spread.ways)


def _summed(pairs: Iterable[tuple[int, Fraction]]) -> Chances:
    chances: Chances = defaultdict(Fraction)
    for value, chance in pairs:
        chances[value] += chance
    return dict(sorted(chances.items()))


def _outcomes(terms: Terms) -> Iterator[tuple[Outcome | None, Fraction]]:
    if terms.draw:  # its die may have millions of faces
        for span, item in terms.bands:
            yield item, Fraction((span.high or 0) - (span.low or 0) + 1, terms.notation.sides)
        return
    spread = spread_of(terms.notation)
    afford(len(spread.ways) * 50)
    counts: dict[Outcome | None, int] = defaultdict(int)
    for natural, ways in enumerate(spread.ways, spread.least):
        counts[terms.outcome(natural)] += ways
    whole = sum(spread.ways)
    yield from ((outcome, Fraction(ways, whole)) for outcome, ways in counts.items())


class _Check:
    def __init__(self, book: Rulebook, side: Side) -> None:
        self.book, self.side, self.action = book, side, book.actions[side.request.action]
        self.rows: dict[tuple[str, str, bool | None], Fraction] = defaultdict(Fraction)
        self.steps = 0

    def odds(self) -> Odds:
        items = [self._ends(item) for item in items_of(self.book, self.side)[0]]
        result = Odds(self.side.request.action)
        result.outcomes = [Chance(*row, chance) for row, chance in self.rows.items()]
        if {course.success for ends in items for course in ends} != {None}:
            missed = (sum(p for course, p in ends.items() if not course.success) for ends in items)
            result.success = Fraction(1) - prod(missed)
        if self.action.tally:
            result.amounts = {0: Fraction(1)}
            for ends in items:
                self._spend(len(result.amounts) * len(ends) * STEPS_PER_BRANCH // 10)
                result.amounts = _summed(
                    (amount + course.amount, p * q)
                    for amount, p in result.amounts.items()
                    for course, q in ends.items()
                )
        return result

    def _ends(self, item: str) -> dict[Course, Fraction]:
        """Every way that one item's stages can end."""
        courses = {Course(item, item): Fraction(1)}
        stages = list(self.action.stages)
        for done, name in enumerate(stages, 1):
            # Courses that differ only in what no later stage asks about go on as one.
            asked = {n for s in stages[done:] for n in self.book.asked_by(self.action.stages[s])}
            following: dict[Course, Fraction] = defaultdict(Fraction)
            for course, chance in courses.items():
                for after, share in self._branches(name, course, chance):
                    kept = tuple(pair for pair in after.outcomes if pair[0] in asked)
                    following[replace(after, outcomes=kept)] += share
            courses = following
        return courses

    def _branches(
        self, stage: str, course: Course, chance: Fraction
    ) -> Iterator[tuple[Course, Fraction]]:
        if (terms := stage_terms(self.book, self.side, stage, course)) is None:
            yield course, chance
            return
        self._spend(0 if terms.draw else len(spread_of(terms.notation).ways) * 5)
        for outcome, share in _outcomes(terms):
            self._spend(STEPS_PER_BRANCH)
            if outcome:
                text = course.text(outcome) or outcome.name or ""
                self.rows[terms.label, text, outcome.success] += chance * share
            yield course.after(stage, terms, outcome), chance * share

    def _spend(self, steps: int) -> None:
        self.steps += steps
        afford(self.steps)
