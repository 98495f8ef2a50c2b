"""The stages of a roll: which dice, what is added to them, and what each sum then means.

The cast and the odds both walk these, so they can't disagree.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from resolver.dice import formula
from resolver.dice.limits import spare_dice
from resolver.dice.nodes import Brackets
from resolver.dice.notation import Notation
from resolver.engine.changes import changes_of
from resolver.engine.modifiers import bonuses_of, clamp
from resolver.language.phrasing import fill, show
from resolver.model.effects import Change
from resolver.model.facts import Facts, listed
from resolver.model.messages import Joined, Message, Text
from resolver.model.requests import Side
from resolver.model.rolls import Bonus
from resolver.rulebook.basics import Ends, Range
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import choose
from resolver.rulebook.formulas import Scope, in_formulas
from resolver.rulebook.schema import Action, Band, Natural, Outcome, Stage


@dataclass(frozen=True)
class Verdict:
    """What one throw of a stage means, with its formulas worked out."""

    total: int
    names: tuple[str, ...] | None = None  # of its outcome, if it has one
    success: bool | None = None
    text: str = ""
    amount: int = 0
    drawn: str = ""
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True)
class Terms:
    """Dice with all that is added to them."""

    label: str
    notation: Notation
    modifiers: list[Bonus]
    spare: int  # dice for rerolls and explosions

    def total(self, natural: int) -> int:
        return natural + sum(modifier.value for modifier in self.modifiers)


@dataclass(frozen=True)
class StageTerms(Terms):
    """A stage with everything decided but the dice."""

    book: Rulebook
    name: str
    stage: Stage
    scope: Scope
    bands: list[tuple[Range, Outcome]]

    @property
    def draw(self) -> bool:
        return self.stage.draw is not None

    @property
    def given(self) -> list[Bonus]:
        """The values that said which dice to throw."""
        dice = Notation.with_names(choose(self.stage.dice, self.scope) or "").named_terms()[0]
        names = () if self.draw else formula.names_in(str(dice))
        return [Bonus(self.book.in_words(name), self.scope.number_of(name)) for name in names]

    def outcome(self, natural: int) -> Outcome | None:
        """What it means when the dice alone come to `natural`."""
        total = self.total(natural)
        special = next((each for each in self.stage.naturals if natural in each.roll), None)
        return special or next((band for span, band in self.bands if span.holds(total)), None)

    def verdict(self, natural: int, found: str) -> Verdict:
        """`found` is what is being looked for, or was drawn earlier."""
        total, outcome = self.total(natural), self.outcome(natural)
        scope = self.scope.having(
            {self.name: outcome.names} if outcome else {},
            **{in_formulas(self.name): total, "total": total, "natural": natural},
        )
        changes = changes_of(self.book, self.stage.add, scope)
        if outcome is None:
            return Verdict(total, changes=changes)
        amount = max(0, scope.number(outcome.amount) or 0)
        said = {"amount": amount, "item": found, "total": total}
        return Verdict(
            total,
            tuple(outcome.names),
            outcome.success,
            fill(outcome.text, said, self.book.locale),
            amount,
            (outcome.name or "") if self.draw else "",
            changes + changes_of(self.book, outcome.add, scope),
        )

    @cached_property
    def reads_total(self) -> bool:
        """Whether two totals with one outcome may mean different things."""
        names = {"total", "natural", in_formulas(self.name)}
        told = any("{total" in outcome.text for _, outcome in self.stage.outcomes)
        return told or not names.isdisjoint(self.book.asked_by(self.stage))

    def need(self, natural: int) -> int | None:
        """The total from which it succeeds, where the bands have such a point and they decided."""
        need = min((span.low or 0 for span, band in self.bands if band.success), default=0)
        clean = all(
            (span.low is not None and span.low >= need) == bool(band.success)
            for span, band in self.bands
        )
        decided = any(band.success for _, band in self.bands) and self.outcome(natural)
        return need if clean and decided and not isinstance(decided, Natural) else None

    def ceiling(self, natural: int) -> int | None:
        """The same for a roll that has to stay under its `need`."""
        top = max((span.high or 0 for span, band in self.bands if band.success), default=0)
        clean = all(
            (span.high is not None and span.high <= top) == bool(band.success)
            for span, band in self.bands
        )
        by_band = isinstance(self.outcome(natural), Band)
        return top if self.stage.rolls_under and clean and by_band else None


@dataclass(frozen=True)
class Course:
    """How far an action's stages have come, for one item of its list."""

    item: str = ""
    found: str = ""  # the item, or what was last drawn
    outcomes: tuple[tuple[str, tuple[str, ...]], ...] = ()  # by stage
    totals: tuple[tuple[str, int], ...] = ()  # by stage, as formulas name it
    success: bool | None = None
    amount: int = 0
    changes: tuple[Change, ...] = ()

    def after(self, stage: str, verdict: Verdict) -> "Course":
        """The last roll that is won or lost decides. One that is neither may still set how much."""
        totals = (*self.totals, (in_formulas(stage), verdict.total))
        course = replace(self, totals=totals, changes=self.changes + verdict.changes)
        if verdict.names is None:
            return course
        course = replace(course, outcomes=(*self.outcomes, (stage, verdict.names)))
        if verdict.drawn:
            return replace(course, found=verdict.drawn)
        if verdict.success is None:
            return replace(course, amount=verdict.amount or self.amount)
        return replace(course, success=verdict.success, amount=verdict.amount)

    def scope(self, book: Rulebook, side: Side) -> Scope:
        action = book.actions[side.request.action]
        # A stage that was passed by has no outcome, and its total is 0.
        facts = {stage: list[str]() for stage in action.stages}
        facts |= {stage: list(names) for stage, names in self.outcomes}
        facts |= {action.each: [self.item]} if action.each else {}
        return book.scope_of(side).having(facts, **dict(self.totals))

    def ended(self, book: Rulebook, side: Side) -> "Course":
        """With what the action itself takes and adds. One who wrote no tag pays nothing."""
        action = book.actions[side.request.action]
        if not (action.cost or action.add):
            return self
        scope = self.scope(book, side)
        cost = changes_of(book, action.cost, scope, taken=True) if side.request.tag else ()
        return replace(self, changes=cost + self.changes + changes_of(book, action.add, scope))


def items_of(book: Rulebook, side: Side) -> tuple[list[str], list[Text]]:
    """The items to roll for, and why others can't be found. With no list, one nameless item."""
    action, facts = book.actions[side.request.action], book.scope_of(side)
    if (each := action.each) is None:
        return [""], []
    rolled, absent = [], list[Text]()
    for item in listed(facts.get(each)):
        option = book.keys[each].options.get(item)
        if option is None or action.spends_items or option.applies(facts):
            rolled.append(item)
        else:
            reasons: list[Text] = [
                Message("labelled", name=name, value=show(facts[name]))
                if name in facts
                else Message("unstated", key=name)
                for name in option.tested
            ]
            absent.append(Message("item_absent", item=item, reason=Joined(reasons, ", ")))
    return rolled, absent


def label_of(action: Action, stage: str, item: str) -> str:
    if not action.each:
        return stage
    return item if len(action.stages) == 1 else f"{item} · {stage}"


def stage_terms(
    book: Rulebook, side: Side, name: str, course: Course, opponents: Sequence[Facts] = ()
) -> StageTerms | None:
    """None if the course so far passes the stage by."""
    action, scope = book.actions[side.request.action], course.scope(book, side)
    stage, label = action.stages[name], label_of(action, name, course.item)
    if not stage.rolled(scope):
        return None
    if table := choose(stage.draw, scope):
        rows = list(_draw(table))
        die = Notation.die(rows[-1][0].high or 0)
        return StageTerms(label, die, [], 0, book, name, stage, scope, rows)
    if (need := scope.number(stage.need)) is not None:
        scope = scope.having(need=need)
    notation, own = _dice(book, choose(stage.dice, scope) or "", scope)
    bonuses = [bonus for bonus in (*own, *_modifiers(book, stage, scope, opponents)) if bonus.value]
    bands: list[tuple[Range, Outcome]] = [
        (_span(band, scope), band) for band in choose(stage.bands, scope) or ()
    ]
    spare = spare_dice(notation, book.limits.dice)
    return StageTerms(label, notation, bonuses, spare, book, name, stage, scope, bands)


def plain_terms(book: Rulebook, side: Side) -> Terms:
    """The label leaves out the bonus and the target, so neither moves the dice."""
    notation, bonus = Notation.parse(side.request.dice), side.request.bonus
    bonuses = [Bonus(book.say("plain_bonus"), bonus)] if bonus else []
    return Terms(str(notation.root), notation, bonuses, spare_dice(notation, book.limits.dice))


def _dice(book: Rulebook, text: str, scope: Scope) -> tuple[Notation, list[Bonus]]:
    """`2d6 + сила` is 2d6, and a bonus that the reply calls «сила»."""
    notation, terms = Notation.with_names(text).named_terms()
    named = [
        Bonus(
            book.in_words(str(term.inner if isinstance(term, Brackets) else term)),
            formula.work_out(term, scope.number_of) * (-1 if sign == "-" else 1),
        )
        for sign, term in terms
    ]
    if formula.names_in(str(notation)):
        root = formula.bound(notation.root, lambda name: (n := scope.number_of(name), n))
        notation = Notation.parse(str(root))  # as it will be read back from the log
    notation, own = notation.split()
    return notation, [Bonus(book.say("plain_bonus"), own), *named]


def _modifiers(
    book: Rulebook, stage: Stage, scope: Scope, opponents: Sequence[Facts]
) -> list[Bonus]:
    bonuses = [
        bonus
        for name, modifier in book.modifiers_of(stage)
        if modifier.applies(scope)
        for bonus in bonuses_of(book, name, modifier, scope, opponents)
    ]
    if stage.cap:
        added, cap = sum(bonus.value for bonus in bonuses), _span(stage.cap, scope)
        bonuses.append(Bonus(book.say("cap"), clamp(added, cap.low, cap.high) - added))
    return bonuses


def _span(ends: Ends, scope: Scope) -> Range:
    return Range.model_construct(low=scope.number(ends.low), high=scope.number(ends.high))


def _draw(table: dict[str, int]) -> Iterator[tuple[Range, Outcome]]:
    """A weighted table is one die, with as many faces for each item as its weight."""
    faces, scale = 0, 2 if sum(table.values()) == 1 else 1  # no die has one face
    for item, weight in table.items():
        span = Range.model_construct(low=faces + 1, high=faces + weight * scale)
        yield span, Outcome(name=item, success=None)
        faces += weight * scale
