"""The terms of a stage: which dice, what is added to them, and what each total then means.

The cast and the odds both go by these, so they can't disagree. `natural` is what the dice alone
come to, and `total` is that with all that is added.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from resolver.dice import formula
from resolver.dice.limits import spare_dice
from resolver.dice.nodes import Brackets
from resolver.dice.notation import Notation
from resolver.engine.changes import changes_of
from resolver.engine.course import Course, Verdict
from resolver.engine.modifiers import bonuses_of, clamp
from resolver.language.phrasing import fill
from resolver.model.facts import Facts
from resolver.model.requests import Side
from resolver.model.rolls import Bonus
from resolver.rulebook.basics import Ends, Range
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import choose
from resolver.rulebook.formulas import Scope, in_formulas
from resolver.rulebook.schema import Action, Band, Natural, Outcome, Stage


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
        """A rule for this very roll of the dice goes before the band that its total is in."""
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
        """The 7 of "needs 7". None unless all from there up succeed, and a band has decided."""
        need = min((span.low or 0 for span, band in self.bands if band.success), default=0)
        one_threshold = all(
            (span.low is not None and span.low >= need) == bool(band.success)
            for span, band in self.bands
        )
        decided = any(band.success for _, band in self.bands) and self.outcome(natural)
        by_band = decided and not isinstance(decided, Natural)
        return need if one_threshold and by_band else None

    def ceiling(self, natural: int) -> int | None:
        """The same for a roll that has to stay low: the highest total that succeeds."""
        top = max((span.high or 0 for span, band in self.bands if band.success), default=0)
        one_threshold = all(
            (span.high is not None and span.high <= top) == bool(band.success)
            for span, band in self.bands
        )
        by_band = isinstance(self.outcome(natural), Band)
        return top if self.stage.rolls_under and one_threshold and by_band else None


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
