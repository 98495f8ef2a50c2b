"""Casts the dice of a plan."""

from collections.abc import Iterator
from dataclasses import replace

from resolver.dice.faces import Dice
from resolver.dice.throw import throw
from resolver.engine.stages import Course, Terms, fight_terms, items_of, plain_terms, stage_terms
from resolver.engine.values import uncatalogued
from resolver.model.requests import Plan, Side
from resolver.model.rolls import DieAddress, Gain, Result, Roll
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Natural, Outcome


def cast(book: Rulebook, plan: Plan, dice: Dice) -> Result:
    """A plan that isn't ready uses no dice."""
    result, sides = Result(**vars(plan)), plan.sides
    if plan.status != "ready":
        return result
    result.status = "resolved"
    if len(sides) > 1:
        for place, terms in enumerate(fight_terms(book, sides)):
            result.rolls.append(replace(_roll(dice, sides[place], terms)[0], side=place))
        *attacks, defence = (roll.total for roll in result.rolls)
        result.damage = damage_of(sum(attacks), defence)
        result.success = result.damage > 0
    elif book.actions[sides[0].request.action].kind == "dice":
        result.rolls = list(_plain(book, sides[0], dice))
        if result.rolls[0].target:
            result.success = any(roll.success for roll in result.rolls)
    else:
        items, out_of_season = items_of(book, sides[0])
        verdicts = {_check(book, result, item, dice) for item in items}
        verdicts |= {False} if out_of_season and not items else set()
        result.success = any(verdicts) if verdicts - {None} else None
    return result


def damage_of(attack: int, defence: int) -> int:
    return max(0, attack - defence)


def _plain(book: Rulebook, side: Side, dice: Dice) -> Iterator[Roll]:
    """Repeats are like the items of a list. Each has its own label, and so its own dice."""
    terms, repeat = plain_terms(book, side), side.request.repeat
    for item in [f"№{n + 1}" for n in range(repeat)] if repeat > 1 else [""]:
        labelled = replace(terms, label=f"{terms.label} {item}".strip())
        roll, _ = _roll(dice, side, labelled, Course(item))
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
            roll, outcome = _roll(dice, side, terms, course)
            result.rolls.append(roll)
            course = course.after(name, terms, outcome)
    if course.amount and action.tally:
        gains = result.unconfirmed if item in uncatalogued(book, side) else result.gains
        gains.append(Gain(action.tally, course.found or action.tally, course.amount))
    return course.success


def _roll(
    dice: Dice, side: Side, terms: Terms, course: Course | None = None
) -> tuple[Roll, Outcome | None]:
    notation, course = terms.notation, course or Course()
    address = DieAddress(side.identity, terms.label, side.dice_side)
    thrown = throw(notation, dice, address, terms.spare)
    natural, faces = thrown.total, thrown.faces
    roll = Roll(terms.label, 0, str(notation.root), faces, terms.modifiers, terms.total(natural))
    roll.item, roll.address, roll.spare = course.item, address, terms.spare
    if outcome := terms.outcome(natural):
        roll.success, roll.amount = outcome.success, outcome.amount
        roll.need = None if isinstance(outcome, Natural) else terms.need
        roll.text = course.text(outcome)
        roll.drawn = (outcome.name or "") if terms.draw else ""
    return roll, outcome
