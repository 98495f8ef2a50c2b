"""Casts the dice of a plan."""

from collections.abc import Iterator
from dataclasses import replace

from resolver.dice.faces import Dice
from resolver.dice.throw import throw
from resolver.engine.course import Course, items_of
from resolver.engine.exchange import blow, blows_count_apart, fight_terms
from resolver.engine.stages import StageTerms, Terms, plain_terms, stage_terms
from resolver.engine.values import uncatalogued
from resolver.model.effects import Change
from resolver.model.requests import Plan, Side
from resolver.model.rolls import DieAddress, Gain, Result, Roll
from resolver.rulebook.book import Rulebook


def cast(book: Rulebook, plan: Plan, dice: Dice) -> Result:
    """A plan that isn't ready uses no dice. The changes are as the rules ask, and not yet made."""
    result, sides = Result(**vars(plan)), plan.sides
    if plan.status != "ready":
        return result
    result.status, action = "resolved", book.actions[sides[0].request.action]
    if len(sides) > 1:
        _exchange(book, result, dice)
    elif action.kind == "dice":
        result.rolls = list(_plain(book, sides[0], dice))
        result.changes += Course().ended(book, sides[0]).changes
        if result.rolls[0].target:
            result.success = any(roll.success for roll in result.rolls)
    else:
        items, absent = items_of(book, sides[0])
        result.items = [] if action.counting == "tags" else items
        successes = {_check(book, result, item, dice) for item in items}
        if absent and not items:  # all that was looked for is out of season
            successes.add(False)
        result.success = any(successes) if successes - {None} else None
    if result.sparring:
        result.changes = []
    return result


def _exchange(book: Rulebook, result: Result, dice: Dice) -> None:
    sides, courses = result.sides, []
    for place, terms in enumerate(fight_terms(book, sides)):
        roll, course = _stage(dice, sides[place], terms, Course())
        courses.append(course)
        result.rolls.append(replace(roll, side=place))
        result.changes += [replace(c, side=place) for c in course.ended(book, sides[place]).changes]
    *attacks, _ = (roll.total for roll in result.rolls)
    blows = [
        blow(book, sides[place], courses[place], courses[-1], total)
        for place, total in enumerate(attacks if blows_count_apart(book) else [sum(attacks)])
    ]
    result.damage = damage = sum(damage for damage, _ in blows)
    result.success = damage > 0
    if book.fights.damage is not None or book.fights.apart:
        result.damage_rules = [rule for _, rule in blows]
    animal, health = book.fights.animals.get(sides[-1].cat.species), book.key_for("health")
    if damage and (health or (animal and animal.health)):
        result.damage_in_changes = True
        hurt = Change("number", health, -damage) if health else Change("damage", "", damage)
        result.changes.append(replace(hurt, side=len(attacks)))


def _plain(book: Rulebook, side: Side, dice: Dice) -> Iterator[Roll]:
    """Repeats are like the items of a list. Each has its own label, and so its own dice."""
    terms, repeat = plain_terms(book, side), side.request.repeat
    for item in [book.spoken.numbered(n + 1) for n in range(repeat)] if repeat > 1 else [""]:
        roll, _ = _roll(dice, side, replace(terms, label=f"{terms.label} {item}".strip()), item)
        if target := terms.notation.target:
            roll.target, roll.success = (target.sign, target.number), target.holds(roll.total)
            roll.text = book.say("target_met" if roll.success else "target_missed")
        elif terms.notation.hits:
            roll.text = book.say("hits", count=roll.total)
        yield roll


def _check(book: Rulebook, result: Result, item: str, dice: Dice) -> bool | None:
    """Roll an action's stages for one item."""
    (side,) = result.sides
    action, course = book.actions[side.request.action], Course(item, item)
    for name in action.stages:
        if terms := stage_terms(book, side, name, course):
            roll, course = _stage(dice, side, terms, course)
            result.rolls.append(roll)
    result.changes += course.ended(book, side).changes
    if course.amount and action.tally:
        gains = result.unconfirmed if item in uncatalogued(book, side) else result.gains
        gains.append(Gain(action.tally, course.found or action.tally, course.amount))
    return course.success


def _stage(dice: Dice, side: Side, terms: StageTerms, course: Course) -> tuple[Roll, Course]:
    roll, natural = _roll(dice, side, terms, course.item)
    verdict = terms.verdict(natural, course.found)
    roll.success, roll.amount, roll.need = verdict.success, verdict.amount, terms.need(natural)
    roll.text, roll.drawn, roll.given = verdict.text, verdict.drawn, terms.given
    if roll.need is None and (ceiling := terms.ceiling(natural)) is not None:
        roll.target = "<=", ceiling
    return roll, course.after(terms.name, verdict)


def _roll(dice: Dice, side: Side, terms: Terms, item: str) -> tuple[Roll, int]:
    """The roll, and what its dice alone came to."""
    address = DieAddress(side.identity, terms.label, side.dice_side)
    thrown = throw(terms.notation, dice, address, terms.spare)
    notation, total = str(terms.notation.root), terms.total(thrown.total)
    roll = Roll(terms.label, 0, notation, thrown.faces, terms.modifiers, total)
    roll.item, roll.address, roll.spare = item, address, terms.spare
    return roll, thrown.total
