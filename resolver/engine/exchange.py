"""One exchange of a fight: each side's roll, and the damage that follows from them."""

from collections.abc import Iterator, Sequence

from resolver.dice import formula
from resolver.engine.course import Course
from resolver.engine.stages import StageTerms, stage_terms
from resolver.model.facts import Facts
from resolver.model.requests import Side
from resolver.model.rolls import Bonus
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import choose
from resolver.rulebook.formulas import ATTACK, DEFENCE, Scope, in_formulas, names_in

DIFFERENCE = f"{ATTACK}-{DEFENCE}"  # the damage, where the rulebook doesn't say


def fight_terms(book: Rulebook, sides: Sequence[Side]) -> Iterator[StageTerms]:
    """Each fighter's one roll."""
    for side in sides:
        (name,) = book.actions[side.request.action].stages
        terms = stage_terms(book, side, name, Course(), opponents_of(book, side, sides))
        assert terms, "a fight's stage has no conditions"
        if side.cat.animal:
            animal = book.fights.animals.get(side.cat.species)
            own = animal.bonus if animal else None
            if bonus := book.fights.animal_bonus if own is None else own:
                terms.modifiers.append(Bonus(book.say("animal_bonus"), bonus))
        yield terms


def opponents_of(book: Rulebook, side: Side, sides: Sequence[Side]) -> list[Facts]:
    return [book.facts_of(other) for other in (sides[:-1] if side is sides[-1] else sides[-1:])]


def blows_count_apart(book: Rulebook) -> bool:
    """Attacks are added up, unless the damage depends on more of the attacker than its total."""
    attacks = [action for action in book.actions.values() if action.kind == "attack"]
    own = {n for action in attacks for s in action.stages for n in (s, in_formulas(s))}
    own.update(name for name, key in book.keys.items() if key.record != "scene")
    return book.fights.apart or not own.isdisjoint(book.names.behind(names_in(book.fights.damage)))


def blow(
    book: Rulebook, attacker: Side, own: Course, defence: Course, attack: int
) -> tuple[int, str]:
    """The damage of an attack with this total, and its formula with only the totals left in it."""
    totals = dict(defence.totals) | {ATTACK: attack, DEFENCE: defence.totals[0][1]}
    outcomes = {stage: list(names) for stage, names in defence.outcomes}
    scope: Scope = own.scope(book, attacker).having(outcomes, **totals)
    chosen = DIFFERENCE if book.fights.damage is None else choose(book.fights.damage, scope)
    root = formula.parse(str(chosen or 0))
    rule = formula.filled(root, lambda n: None if n in (ATTACK, DEFENCE) else scope.number_of(n))
    return max(0, formula.work_out(root, scope.number_of)), str(rule)


def damage_by(rules: Sequence[str], attacks: Sequence[int], defence: int) -> int:
    """What an entry's own formulas make of its totals. It needs no rulebook."""
    totals = attacks if len(rules) > 1 else [sum(attacks)]
    return sum(
        max(0, formula.work_out(formula.parse(rule), {ATTACK: total, DEFENCE: defence}.__getitem__))
        for rule, total in zip(rules or [DIFFERENCE], totals, strict=True)
    )
