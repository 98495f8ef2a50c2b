"""Exact odds: the engine's own steps, taken for every way that the dice can fall."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import prod
from typing import Any

from resolver.dice.effort import Effort, afford
from resolver.dice.spread import Spread, places, spread_of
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
    places: int | None = None  # the decimal places that are right, where the odds aren't exact
    repeat: int = 1  # `totals` are those of one roll, and `success` that of any

    def as_dict(self) -> dict[str, Any]:
        outcomes = [
            {"label": row.label, "text": row.text, "success": row.success}
            | {"chance": float(row.chance), "exact": self.exact(row.chance)}
            for row in self.outcomes
        ]
        spreads = {"amounts": self.amounts, "damage": self.damage, "totals": self.totals}
        return {
            "action": self.action,
            "success": None if self.success is None else float(self.success),
            "exact": self.exact(self.success),
            **({"places": self.places} if self.places else {}),
            **({"repeat": self.repeat} if self.repeat > 1 else {}),
            "outcomes": outcomes,
            **{
                name: {str(value): float(chance) for value, chance in spread.items()}
                for name, spread in spreads.items()
                if spread
            },
            "setting": self.setting,
            "notes": self.notes,
        }

    def exact(self, chance: Fraction | None) -> str | None:
        return None if chance is None or self.places else str(chance)


def mean(chances: Mapping[int, Fraction]) -> Fraction:
    return sum((value * chance for value, chance in chances.items()), Fraction())


def odds(book: Rulebook, plan: Plan) -> Odds:
    """The odds of what `cast` would make of a ready plan. May raise TooBig."""
    sides = plan.sides
    if len(sides) > 1:
        *attacks, defence = (_totals(book, terms) for terms in fight_terms(book, sides))
        margins = sum(attacks, -defence)
        damage = _summed((damage_of(margin, 0), p) for margin, p in margins.chances().items())
        success = 1 - damage.get(0, Fraction())
        return Odds(FIGHT, success, damage=damage, places=places(margins.doubt))
    (side,) = sides
    if book.actions[side.request.action].kind == "dice":
        return _plain(book, side)
    return _Check(book, side).odds()


def _plain(book: Rulebook, side: Side) -> Odds:
    terms, repeat = plain_terms(book, side), side.request.repeat
    spread = _totals(book, terms)
    result = Odds(side.request.action, totals=spread.chances(), repeat=repeat)
    result.places = places(spread.doubt * repeat)
    if target := terms.notation.target:
        met = sum(ways for total, ways in spread.ways.items() if target.holds(total))
        once = Fraction(met, sum(spread.ways.values()))
        afford(repeat * once.denominator.bit_length() * 10)
        result.success = 1 - (1 - once) ** repeat
        if repeat > 1:
            result.outcomes = [Chance(terms.label, book.say("target_met"), True, once)]
    return result


def _totals(book: Rulebook, terms: Terms) -> Spread:
    return spread_of(terms.notation, book.limits.dice).mapped(terms.total)


def _summed(pairs: Iterable[tuple[int, Fraction]]) -> Chances:
    chances: Chances = defaultdict(Fraction)
    for value, chance in pairs:
        chances[value] += chance
    return dict(sorted(chances.items()))


def _drawn(terms: Terms) -> Iterator[tuple[Outcome | None, int]]:
    """Counted by its bands, since its die may have millions of faces."""
    return ((item, (span.high or 0) - (span.low or 0) + 1) for span, item in terms.bands)


class _Check:
    def __init__(self, book: Rulebook, side: Side) -> None:
        self.book, self.side, self.action = book, side, book.actions[side.request.action]
        self.rows: dict[tuple[str, str, bool | None], Fraction] = defaultdict(Fraction)
        self.effort, self.doubt = Effort(), 0.0

    def odds(self) -> Odds:
        items = [self._ends(item) for item in items_of(self.book, self.side)[0]]
        result = Odds(self.side.request.action, places=places(self.doubt))
        result.outcomes = [Chance(*row, chance) for row, chance in self.rows.items()]
        if {course.success for ends in items for course in ends} != {None}:
            missed = (sum(p for course, p in ends.items() if not course.success) for ends in items)
            result.success = Fraction(1) - prod(missed)
        if self.action.tally:
            result.amounts = {0: Fraction(1)}
            for ends in items:
                self.effort.spend(len(result.amounts) * len(ends) * STEPS_PER_BRANCH // 10)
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
        for outcome, share in self._outcomes(terms, chance):
            self.effort.spend(STEPS_PER_BRANCH)
            if outcome:
                text = course.text(outcome) or outcome.name or ""
                self.rows[terms.label, text, outcome.success] += chance * share
            yield course.after(stage, terms, outcome), chance * share

    def _outcomes(self, terms: Terms, reached: Fraction) -> list[tuple[Outcome | None, Fraction]]:
        if terms.draw:
            counts = list(_drawn(terms))
        else:
            spread = spread_of(terms.notation, self.book.limits.dice)
            afford(len(spread.ways) * 50)
            self.effort.spend(len(spread.ways) * 5)
            self.doubt += spread.doubt * reached
            summed: dict[Outcome | None, int] = defaultdict(int)
            for natural, ways in sorted(spread.ways.items()):
                summed[terms.outcome(natural)] += ways
            counts = list(summed.items())
        whole = sum(ways for _, ways in counts)
        return [(outcome, Fraction(ways, whole)) for outcome, ways in counts]
