"""The stages of a roll: which dice, what is added to them, and what each sum then means.

The cast and the odds both walk these, so they can't disagree.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from resolver.dice.limits import spare_dice
from resolver.dice.notation import Notation
from resolver.engine.modifiers import bonuses_of, clamp
from resolver.language.phrasing import fill, show
from resolver.model.facts import Facts, listed
from resolver.model.messages import Joined, Message, Text
from resolver.model.requests import Side
from resolver.model.rolls import Bonus
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Action, Natural, Outcome, Range, Stage, choose


@dataclass(frozen=True)
class Terms:
    """A stage with everything decided but the dice."""

    label: str
    notation: Notation
    modifiers: list[Bonus]
    bands: list[tuple[Range, Outcome]]
    naturals: Sequence[Natural] = ()
    draw: bool = False
    spare: int = 0  # dice for rerolls and explosions

    def total(self, natural: int) -> int:
        return natural + sum(modifier.value for modifier in self.modifiers)

    def outcome(self, natural: int) -> Outcome | None:
        """What it means when the dice alone come to `natural`."""
        total = self.total(natural)
        special = next((special for special in self.naturals if special.roll == natural), None)
        return special or next((band for span, band in self.bands if span.holds(total)), None)

    @property
    def need(self) -> int | None:
        """The total from which it succeeds, where the bands have such a point."""
        need = min((span.low or 0 for span, band in self.bands if band.success), default=0)
        clean = all(
            (span.low is not None and span.low >= need) == bool(band.success)
            for span, band in self.bands
        )
        return need if clean and any(band.success for _, band in self.bands) else None


@dataclass(frozen=True)
class Course:
    """How far an action's stages have come, for one item of its list."""

    item: str = ""
    found: str = ""  # the item, or what was last drawn
    outcomes: tuple[tuple[str, tuple[str, ...]], ...] = ()  # by stage
    success: bool | None = None
    amount: int = 0

    def text(self, outcome: Outcome) -> str:
        return fill(outcome.text, {"amount": outcome.amount, "item": self.found})

    def after(self, stage: str, terms: Terms, outcome: Outcome | None) -> "Course":
        """The last roll that is won or lost decides. One that is neither may still set how much."""
        if outcome is None:
            return self
        course = replace(self, outcomes=(*self.outcomes, (stage, tuple(as_fact(outcome)))))
        if terms.draw:
            return replace(course, found=outcome.name or "")
        if outcome.success is None:
            return replace(course, amount=outcome.amount or self.amount)
        return replace(course, success=outcome.success, amount=outcome.amount)


def items_of(book: Rulebook, side: Side) -> tuple[list[str], list[Text]]:
    """The items to roll for, and why others can't be found. With no list, one nameless item."""
    each, facts = book.actions[side.request.action].each, book.facts_of(side)
    if each is None:
        return [""], []
    rolled, absent = [], list[Text]()
    for item in listed(facts.get(each)):
        option = book.keys[each].options.get(item)
        if option is None or option.applies(facts):
            rolled.append(item)
        else:
            reasons: list[Text] = [
                f"{name} — {show(facts[name])}" if name in facts else Message("unstated", key=name)
                for name in option.tested
            ]
            absent.append(Message("item_absent", item=item, reason=Joined(reasons, ", ")))
    return rolled, absent


def label_of(action: Action, stage: str, item: str) -> str:
    if not action.each:
        return stage
    return item if len(action.stages) == 1 else f"{item} · {stage}"


def stage_terms(book: Rulebook, side: Side, name: str, course: Course) -> Terms | None:
    """None if the course so far passes the stage by."""
    action = book.actions[side.request.action]
    facts = book.facts_of(side) | {stage: list(names) for stage, names in course.outcomes}
    if action.each:
        facts[action.each] = [course.item]
    return _terms(book, label_of(action, name, course.item), action.stages[name], facts)


def plain_terms(book: Rulebook, side: Side) -> Terms:
    """The label leaves out the bonus and the target, so neither moves the dice."""
    notation = Notation.parse(side.request.dice)
    bonus = _plain_bonus(book, side.request.bonus)
    return Terms(str(notation.root), notation, bonus, [], spare=_spare(book, notation))


def _plain_bonus(book: Rulebook, value: int) -> list[Bonus]:
    return [Bonus(book.say("plain_bonus"), value)] if value else []


def _spare(book: Rulebook, notation: Notation) -> int:
    return spare_dice(notation, book.limits.dice)


def fight_terms(book: Rulebook, sides: Sequence[Side]) -> Iterator[Terms]:
    """Each fighter's one roll."""
    for side in sides:
        ((label, stage),) = book.actions[side.request.action].stages.items()
        terms = _terms(book, label, stage, book.facts_of(side), opponents_of(book, side, sides))
        assert terms, "a fight's stage has no conditions"
        if side.cat.animal:
            animal = book.fights.animals.get(side.cat.name)
            own = animal.bonus if animal else None
            if bonus := book.fights.animal_bonus if own is None else own:
                terms.modifiers.append(Bonus(book.say("animal_bonus"), bonus))
        yield terms


def opponents_of(book: Rulebook, side: Side, sides: Sequence[Side]) -> list[Facts]:
    return [book.facts_of(other) for other in (sides[:-1] if side is sides[-1] else sides[-1:])]


def _terms(
    book: Rulebook, label: str, stage: Stage, facts: Facts, opponents: Sequence[Facts] = ()
) -> Terms | None:
    if not stage.rolled(facts):
        return None
    if table := choose(stage.draw, facts):
        return _draw(label, table)
    bonuses = [
        bonus
        for name, modifier in book.modifiers_of(stage)
        if modifier.applies(facts)
        for bonus in bonuses_of(book, name, modifier, facts, opponents)
    ]
    if stage.cap:
        added = sum(bonus.value for bonus in bonuses)
        bonuses.append(Bonus(book.say("cap"), clamp(added, stage.cap.low, stage.cap.high) - added))
    need = choose(stage.need, facts)
    notation, own = Notation.parse(choose(stage.dice, facts) or "").split()
    return Terms(
        label,
        notation,
        _plain_bonus(book, own) + [bonus for bonus in bonuses if bonus.value],
        [(band.span(need), band) for band in choose(stage.bands, facts) or ()],
        stage.naturals,
        spare=_spare(book, notation),
    )


def as_fact(outcome: Outcome) -> list[str]:
    """The names by which later stages know an outcome."""
    verdict = {True: ["success"], False: ["failure"], None: []}[outcome.success]
    return [*listed(outcome.name), *verdict]


def _draw(label: str, table: dict[str, int]) -> Terms:
    """A weighted table is one die, with as many faces for each item as its weight."""
    bands: list[tuple[Range, Outcome]] = []
    faces = 0
    scale = 2 if sum(table.values()) == 1 else 1  # no die has one face
    for item, weight in table.items():
        span = Range.model_construct(low=faces + 1, high=faces + weight * scale)
        bands.append((span, Outcome(name=item, success=None)))
        faces += weight * scale
    return Terms(label, Notation.die(faces), [], bands, draw=True)
