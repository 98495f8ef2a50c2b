"""Resolves a request, or an exchange of a fight, from settled values and dice."""

from collections.abc import Iterator, Sequence

from resolver.rules.book import FIGHT, Rulebook
from resolver.rules.dice import Dice, Notation
from resolver.rules.phrasing import fill
from resolver.rules.results import Bonus, Gain, Resolution, Roll, Side
from resolver.rules.schema import Facts, Natural, Outcome, listed
from resolver.rules.stages import Terms, as_fact, claim, comparison, terms_of
from resolver.rules.values import overruled, show


def resolve(book: Rulebook, sides: Sequence[Side], dice: Dice) -> Resolution:
    """Resolve one side's request, or the attackers' and then their defender's."""
    if len(sides) > 1:
        return _exchange(book, sides, dice)
    (side,) = sides
    resolution = Resolution(side.request.action, "resolved", [side], notes=_notes(book, side))
    if book.actions[side.request.action].kind == "dice":
        resolution.rolls.append(_roll(dice, side, *plain_terms(book, side))[0])
        return resolution
    require_choices(book, side)
    rolled, absent = items_of(book, side)
    resolution.notes += absent
    verdicts = [_check(book, resolution, item, dice) for item in rolled]
    resolution.success = None if set(verdicts) == {None} else any(verdicts)
    return resolution


def require_choices(book: Rulebook, side: Side) -> None:
    """Refuse before any die is cast if a stage depends on a key that nobody stated."""
    for by in book.choices_of(book.actions[side.request.action]):
        if by.by in book.keys and by.pick(side.facts) is None:
            raise book.refusal("choice_needed", key=by.by, options=", ".join(by.cases))


def plain_terms(book: Rulebook, side: Side) -> tuple[str, Terms]:
    request = side.request
    bonus = [Bonus(book.say("plain_bonus"), request.bonus)] if request.bonus else []
    return request.dice, Terms(Notation.parse(request.dice), bonus, [])


def items_of(book: Rulebook, side: Side) -> tuple[list[str], list[str]]:
    """The items to roll for, and why others can't be found. With no list, one nameless item."""
    each, facts = book.actions[side.request.action].each, side.facts
    if each is None:
        return [""], []
    rolled, absent = [], []
    for item in listed(facts.get(each)):
        option = book.keys[each].options.get(item)
        if option is None or option.applies(facts):
            rolled.append(item)
        else:
            reasons = (f"{name} — {show(facts[name])}" for name in option.tested if name in facts)
            absent.append(book.say("item_absent", item=item, reason=", ".join(reasons)))
    return rolled, absent


def _check(book: Rulebook, resolution: Resolution, item: str, dice: Dice) -> bool | None:
    """Roll an action's stages for one item. The last that is won or lost decides."""
    (side,) = resolution.sides
    action, facts = book.actions[side.request.action], side.facts
    decisive, found = None, item
    for name, stage in action.stages.items():
        if (terms := terms_of(book, stage, facts)) is None:
            continue
        label = (item if len(action.stages) == 1 else f"{item} · {name}") if item else name
        roll, outcome = _roll(dice, side, label, terms, found)
        resolution.rolls.append(roll)
        facts[name] = as_fact(outcome) if outcome else []
        found = roll.drawn or found
        decisive = decisive if roll.success is None else roll
    if decisive and decisive.amount and action.tally:
        resolution.gains.append(Gain(action.tally, found or action.tally, decisive.amount))
    return decisive.success if decisive else None


def _roll(
    dice: Dice, side: Side, label: str, terms: Terms, item: str = "", index: int = 0
) -> tuple[Roll, Outcome | None]:
    notation = terms.notation
    faces = [dice.face(side.identity, label, n + 1, notation.sides) for n in range(notation.count)]
    natural = sum(notation.kept(faces))
    roll = Roll(label, index, str(notation), faces, terms.modifiers, terms.total(natural))
    if outcome := terms.outcome(natural):
        roll.success, roll.amount = outcome.success, outcome.amount
        roll.need = None if isinstance(outcome, Natural) else terms.need
        roll.text = fill(outcome.text, {"amount": outcome.amount, "item": item})
        roll.drawn = (outcome.name or "") if terms.draw else ""
    return roll, outcome


def fight_terms(book: Rulebook, sides: Sequence[Side]) -> Iterator[tuple[str, Terms]]:
    """The label and the terms of each fighter's one roll."""
    for side in sides:
        require_choices(book, side)
        ((label, stage),) = book.actions[side.request.action].stages.items()
        terms = terms_of(book, stage, side.facts, _opponents(side, sides))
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
    sparring = book.key_for("sparring")
    resolution = Resolution(FIGHT, "resolved", list(sides), rolls, damage > 0, damage)
    resolution.sparring = all(sparring in side.values for side in sides[:-1])
    for side in sides:
        notes = _notes(book, side, _opponents(side, sides))
        if sparring in side.values and not resolution.sparring:
            notes.append(book.say("not_sparring"))
        resolution.notes += [f"{side.cat.name}. {note}" for note in notes]
    return resolution


def _opponents(side: Side, sides: Sequence[Side]) -> list[Facts]:
    return [other.facts for other in (sides[:-1] if side is sides[-1] else sides[-1:])]


def _notes(book: Rulebook, side: Side, opponents: Sequence[Facts] = ()) -> list[str]:
    """Whatever the tag said that didn't count: nothing is dropped in silence."""
    request, facts = side.request, side.facts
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
