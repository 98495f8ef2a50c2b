"""Exact odds: the engine's own steps, taken for every way that the dice can fall."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import prod
from typing import Any

from resolver.dice.effort import Effort, afford
from resolver.dice.spread import Spread, places, spread_of
from resolver.engine.changes import summed
from resolver.engine.course import Course, items_of
from resolver.engine.exchange import blow, blows_count_apart, fight_terms
from resolver.engine.stages import StageTerms, Terms, plain_terms, stage_terms
from resolver.model.effects import Change
from resolver.model.requests import Plan, Side
from resolver.rulebook.book import FIGHT, Rulebook
from resolver.rulebook.formulas import in_formulas, names_in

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
    # What the rules ask to add to each thing, by its name in `add`. Its limits aren't counted in.
    changes: dict[str, Chances] = field(default_factory=dict)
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
        changes = {name: _floats(spread) for name, spread in self.changes.items()}
        spreads = {"amounts": self.amounts, "damage": self.damage, "totals": self.totals}
        return {
            "action": self.action,
            "success": None if self.success is None else float(self.success),
            "exact": self.exact(self.success),
            **({"places": self.places} if self.places else {}),
            **({"repeat": self.repeat} if self.repeat > 1 else {}),
            "outcomes": outcomes,
            **{name: _floats(spread) for name, spread in spreads.items() if spread},
            **({"changes": changes} if changes else {}),
            "setting": self.setting,
            "notes": self.notes,
        }

    def exact(self, chance: Fraction | None) -> str | None:
        return None if chance is None or self.places else str(chance)


def _floats(chances: Chances) -> dict[str, float]:
    return {str(value): float(chance) for value, chance in chances.items()}


def mean(chances: Mapping[int, Fraction]) -> Fraction:
    return sum((value * chance for value, chance in chances.items()), Fraction())


def odds(book: Rulebook, plan: Plan) -> Odds:
    """The odds of what `cast` would make of a ready plan. May raise TooBig."""
    count, sides = _Count(book), plan.sides
    if len(sides) > 1:
        return count.exchange(sides)
    if book.actions[sides[0].request.action].kind != "dice":
        return count.check(sides[0])
    found = _plain(book, sides[0])
    found.changes = count.changes([{Course().ended(book, sides[0]): Fraction(1)}])
    return found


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


Ends = dict[Course, Fraction]  # every way that a side's stages can end, for one item


class _Count:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.effort, self.doubt = book, Effort(), 0.0
        self.rows: dict[tuple[str, str, bool | None], Fraction] = defaultdict(Fraction)

    def _odds(self, action: str) -> Odds:
        outcomes = [Chance(*row, chance) for row, chance in self.rows.items()]
        return Odds(action, outcomes=outcomes, places=places(self.doubt))

    def check(self, side: Side) -> Odds:
        items = [self._ends(side, item) for item in items_of(self.book, side)[0]]
        result = self._odds(side.request.action)
        if {course.success for ends in items for course in ends} != {None}:
            missed = (sum(p for course, p in ends.items() if not course.success) for ends in items)
            result.success = Fraction(1) - prod(missed)
        if self.book.actions[side.request.action].tally:
            amounts = (_summed((c.amount, p) for c, p in ends.items()) for ends in items)
            result.amounts = self._added(amounts)
        result.changes = self.changes(items)
        return result

    def exchange(self, sides: list[Side]) -> Odds:
        book, terms = self.book, list(fight_terms(self.book, sides))
        if (
            book.fights.damage is None
            and not book.fights.apart
            and not any(t.bands or t.stage.add for t in terms)
        ):
            return self._difference(sides, terms)
        *attacks, defence = ends = [self._thrown(each) for each in terms]
        blows = [
            [(course, course.totals[0][1], p) for course, p in each.items()] for each in attacks
        ]
        if not blows_count_apart(book):
            totals = self._added(_summed((total, p) for _, total, p in each) for each in blows)
            blows = [[(Course(), total, p) for total, p in totals.items()]]
        self.effort.spend(len(defence) * sum(map(len, blows)) * STEPS_PER_BRANCH // 2)
        result = self._odds(FIGHT)
        result.damage = _summed(
            (damage, p * q)
            for met, p in defence.items()
            for damage, q in self._added(
                _summed((blow(book, side, own, met, total)[0], q) for own, total, q in each)
                for side, each in zip(sides, blows, strict=False)
            ).items()
        )
        return self._fought(result, sides, ends)

    def _difference(self, sides: list[Side], terms: list[StageTerms]) -> Odds:
        """Where only the margin matters, far larger dice can be counted."""
        *attacks, defence = (_totals(self.book, each) for each in terms)
        margins = sum(attacks, -defence)
        damage = _summed((max(0, margin), p) for margin, p in margins.chances().items())
        result = Odds(FIGHT, damage=damage, places=places(margins.doubt))
        return self._fought(result, sides, [{Course(): Fraction(1)}] * len(sides))

    def _fought(self, result: Odds, sides: list[Side], ends: list[Ends]) -> Odds:
        result.success = 1 - result.damage.get(0, Fraction())
        for side, courses in zip(sides, ends, strict=True):
            own = self.changes([self._ended(side, courses)])
            result.changes |= {f"{side.cat.name}: {name}": each for name, each in own.items()}
        return result

    def changes(self, items: list[Ends]) -> dict[str, Chances]:
        sums = [[(summed(c.changes), p) for c, p in ends.items()] for ends in items]
        changed = dict.fromkeys(what for ends in sums for amounts, _ in ends for what in amounts)
        self.effort.spend(len(changed) * sum(map(len, sums)) * 10)
        return {
            self._written(what): self._added(
                _summed((amounts.get(what, 0), p) for amounts, p in ends) for ends in sums
            )
            for what in changed
        }

    def _written(self, what: Change) -> str:
        parts = filter(None, [what.field or self.book.key_for("damage"), what.item])
        return self.book.names.target * what.of_target + ".".join(parts)

    def _added(self, spreads: Iterable[Chances]) -> Chances:
        """The sum of amounts that don't depend on each other."""
        whole = {0: Fraction(1)}
        for spread in spreads:
            self.effort.spend(len(whole) * len(spread) * STEPS_PER_BRANCH // 10)
            whole = _summed((a + b, p * q) for a, p in whole.items() for b, q in spread.items())
        return whole

    def _ends(self, side: Side, item: str) -> Ends:
        book, action = self.book, self.book.actions[side.request.action]
        courses, stages = {Course(item, item): Fraction(1)}, list(action.stages)
        added = [n for name, v in action.add.items() for n in (*name.split("."), *names_in(v))]
        at_the_end = book.names.behind(added)
        for done, name in enumerate(stages, 1):
            # Courses that differ only in what nothing later asks about go on as one.
            asked = {n for later in stages[done:] for n in book.asked_by(action.stages[later])}
            asked.update(at_the_end)
            summed_up = {n for later in stages[done:] for n in book.added_by(action.stages[later])}
            summed_up.update(at_the_end)
            following: Ends = defaultdict(Fraction)
            for course, chance in courses.items():
                terms = stage_terms(book, side, name, course)
                by_total = in_formulas(name) in summed_up
                branches = (
                    self._branches(terms, course, chance, by_total) if terms else [(course, chance)]
                )
                for after, share in branches:
                    outcomes = tuple(pair for pair in after.outcomes if pair[0] in asked)
                    totals = tuple(pair for pair in after.totals if pair[0] in summed_up)
                    following[replace(after, outcomes=outcomes, totals=totals)] += share
            courses = following
        return self._ended(side, courses)

    def _ended(self, side: Side, courses: Ends) -> Ends:
        ends: Ends = defaultdict(Fraction)
        for course, chance in courses.items():
            ends[course.ended(self.book, side)] += chance
        return ends

    def _thrown(self, terms: StageTerms) -> Ends:
        ends: Ends = defaultdict(Fraction)
        for course, chance in self._branches(terms, Course(), Fraction(1), by_total=True):
            ends[course] += chance
        return ends

    def _branches(
        self, terms: StageTerms, course: Course, reached: Fraction, by_total: bool
    ) -> Iterator[tuple[Course, Fraction]]:
        for natural, share in self._naturals(terms, reached, by_total or terms.reads_total):
            self.effort.spend(STEPS_PER_BRANCH)
            verdict = terms.verdict(natural, course.found)
            if verdict.names is not None:
                outcome = terms.outcome(natural)
                text = verdict.text or (outcome.name if outcome else "") or ""
                self.rows[terms.label, text, verdict.success] += reached * share
            yield course.after(terms.name, verdict), reached * share

    def _naturals(
        self, terms: StageTerms, reached: Fraction, apart: bool
    ) -> list[tuple[int, Fraction]]:
        """What the dice can come to. Unless they count `apart`, one stands for its outcome."""
        if terms.draw:  # counted by its bands, since its die may have millions of faces
            counts = [(s.low or 0, (s.high or 0) - (s.low or 0) + 1) for s, _ in terms.bands]
        else:
            spread = spread_of(terms.notation, self.book.limits.dice)
            afford(len(spread.ways) * 50)
            self.effort.spend(len(spread.ways) * 5)
            self.doubt += spread.doubt * reached
            first: dict[int, int] = {}
            alike: dict[int, int] = defaultdict(int)
            for natural, ways in sorted(spread.ways.items()):
                kind = natural if apart else id(terms.outcome(natural))
                alike[first.setdefault(kind, natural)] += ways
            counts = list(alike.items())
        whole = sum(ways for _, ways in counts)
        return [(natural, Fraction(ways, whole)) for natural, ways in counts]
