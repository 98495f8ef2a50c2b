"""Resolves a request, or an exchange of a fight, from settled values and dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from resolver.dice.faces import Dice
from resolver.dice.notation import Notation
from resolver.engine.stages import Terms, as_fact, claim, comparison, terms_of
from resolver.engine.values import overruled, show
from resolver.language.phrasing import fill
from resolver.model.facts import Facts, listed
from resolver.model.rolls import Bonus, Gain, Resolution, Roll, Side
from resolver.rulebook.book import FIGHT, Rulebook
from resolver.rulebook.schema import Natural, Outcome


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


def resolve(book: Rulebook, sides: Sequence[Side], dice: Dice) -> Resolution:
    """Resolve one side's request, or the attackers' and then their defender's."""
    if len(sides) > 1:
        return _exchange(book, sides, dice)
    (side,) = sides
    resolution = Resolution(side.request.action, "resolved", [side], notes=notes_on(book, sides))
    if book.actions[side.request.action].kind == "dice":
        resolution.rolls.append(_roll(dice, side, *plain_terms(book, side))[0])
        return resolution
    require_choices(book, side)
    verdicts = [_check(book, resolution, item, dice) for item in items_of(book, side)[0]]
    resolution.success = None if set(verdicts) == {None} else any(verdicts)
    return resolution


def require_choices(book: Rulebook, side: Side) -> None:
    """Refuse before any die is cast if a stage depends on a key that nobody stated."""
    for name in book.needed_keys(book.actions[side.request.action]):
        if name not in side.values:
            options = ", ".join(book.keys[name].options)
            raise book.refusal("choice_needed", key=name, options=options)


def plain_terms(book: Rulebook, side: Side) -> tuple[str, Terms]:
    request = side.request
    bonus = [Bonus(book.say("plain_bonus"), request.bonus)] if request.bonus else []
    return request.dice, Terms(Notation.parse(request.dice), bonus, [])


def items_of(book: Rulebook, side: Side) -> tuple[list[str], list[str]]:
    """The items to roll for, and why others can't be found. With no list, one nameless item."""
    each, facts = book.actions[side.request.action].each, book.facts_of(side)
    if each is None:
        return [""], []
    rolled, absent = [], []
    for item in listed(facts.get(each)):
        option = book.keys[each].options.get(item)
        if option is None or option.applies(facts):
            rolled.append(item)
        else:
            reasons = (f"{name} — {show(facts.get(name, '?'))}" for name in option.tested)
            absent.append(book.say("item_absent", item=item, reason=", ".join(reasons)))
    return rolled, absent


def stage_terms(book: Rulebook, side: Side, name: str, course: Course) -> tuple[str, Terms] | None:
    """A stage's label and terms, or None if the course so far passes it by."""
    action = book.actions[side.request.action]
    facts = book.facts_of(side) | {stage: list(names) for stage, names in course.outcomes}
    if action.each:
        facts[action.each] = [course.item]
        label = course.item if len(action.stages) == 1 else f"{course.item} · {name}"
    else:
        label = name
    terms = terms_of(book, action.stages[name], facts)
    return (label, terms) if terms else None


def _check(book: Rulebook, resolution: Resolution, item: str, dice: Dice) -> bool | None:
    """Roll an action's stages for one item."""
    (side,) = resolution.sides
    action, course = book.actions[side.request.action], Course(item, item)
    for name in action.stages:
        if planned := stage_terms(book, side, name, course):
            roll, outcome = _roll(dice, side, *planned, course)
            resolution.rolls.append(roll)
            course = course.after(name, planned[1], outcome)
    if course.amount and action.tally:
        resolution.gains.append(Gain(action.tally, course.found or action.tally, course.amount))
    return course.success


def _roll(
    dice: Dice, side: Side, label: str, terms: Terms, course: Course | None = None, index: int = 0
) -> tuple[Roll, Outcome | None]:
    notation = terms.notation
    faces = [dice.face(side.identity, label, n + 1, notation.sides) for n in range(notation.count)]
    natural = sum(notation.kept(faces))
    roll = Roll(label, index, str(notation), faces, terms.modifiers, terms.total(natural))
    if outcome := terms.outcome(natural):
        roll.success, roll.amount = outcome.success, outcome.amount
        roll.need = None if isinstance(outcome, Natural) else terms.need
        roll.text = (course or Course()).text(outcome)
        roll.drawn = (outcome.name or "") if terms.draw else ""
    return roll, outcome


def fight_terms(book: Rulebook, sides: Sequence[Side]) -> Iterator[tuple[str, Terms]]:
    """The label and the terms of each fighter's one roll."""
    for side in sides:
        require_choices(book, side)
        ((label, stage),) = book.actions[side.request.action].stages.items()
        terms = terms_of(book, stage, book.facts_of(side), _opponents(book, side, sides))
        assert terms, "a fight's stage has no conditions"
        if side.cat.animal:
            animal = book.fights.animals.get(side.cat.name)
            own = animal.bonus if animal else None
            if bonus := book.fights.animal_bonus if own is None else own:
                terms.modifiers.append(Bonus(book.say("animal_bonus"), bonus))
        yield label, terms


def damage_of(attack: int, defence: int) -> int:
    return max(0, attack - defence)


def _exchange(book: Rulebook, sides: Sequence[Side], dice: Dice) -> Resolution:
    planned = list(fight_terms(book, sides))
    rolls = [_roll(dice, sides[n], *planned[n], index=n)[0] for n in range(len(sides))]
    damage = damage_of(sum(roll.total for roll in rolls[:-1]), rolls[-1].total)
    resolution = Resolution(FIGHT, "resolved", list(sides), rolls, damage > 0, damage)
    resolution.sparring, resolution.notes = _sparring(book, sides), notes_on(book, sides)
    return resolution


def _sparring(book: Rulebook, sides: Sequence[Side]) -> bool:
    return all(book.key_for("sparring") in side.values for side in sides[:-1])


def notes_on(book: Rulebook, sides: Sequence[Side]) -> list[str]:
    """What there is to say whatever the dice show."""
    if len(sides) == 1:
        return _notes(book, sides[0]) + items_of(book, sides[0])[1]
    found = []
    for side in sides:
        notes = _notes(book, side, _opponents(book, side, sides))
        if book.key_for("sparring") in side.values and not _sparring(book, sides):
            notes.append(book.say("not_sparring"))
        found += [f"{side.cat.name}. {note}" for note in notes]
    return found


def _opponents(book: Rulebook, side: Side, sides: Sequence[Side]) -> list[Facts]:
    return [book.facts_of(other) for other in (sides[:-1] if side is sides[-1] else sides[-1:])]


def _notes(book: Rulebook, side: Side, opponents: Sequence[Facts] = ()) -> list[str]:
    """Whatever the tag said that didn't count: nothing is dropped in silence."""
    request, facts = side.request, book.facts_of(side)
    notes = overruled(book, side)
    used = book.keys_of[request.action]
    idle = [name for name in (*request.stated, *request.named) if name not in used]
    for stage in book.actions[request.action].stages.values():
        for name, modifier in book.modifiers_of(stage):
            by_keys_alone = all(tested in book.keys for tested in modifier.when)
            if modifier.key in request.stated and by_keys_alone and not modifier.wanted(facts):
                idle.append(modifier.key)
            if modifier.claim in request.stated:
                compared = comparison(book, modifier, facts, opponents)
                if compared not in (None, claim(book, modifier, facts)):
                    claimed = show(request.stated[modifier.claim])
                    notes.append(book.say("claim_compared", key=name, claimed=claimed))
    if idle:
        named = (_as_typed(book, name, request.stated) for name in dict.fromkeys(idle))
        notes.append(book.say("unused", keys=", ".join(named)))
    return notes


def _as_typed(book: Rulebook, name: str, stated: Facts) -> str:
    key = book.keys.get(name)
    if key and key.type == "choice" and name in stated:
        return f"{name} ({show(stated[name])})" if key.record else show(stated[name])
    return name
