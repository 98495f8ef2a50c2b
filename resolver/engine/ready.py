"""A plan for sides whose values are known, with notes on whatever in their tags didn't count."""

from collections.abc import Sequence
from dataclasses import replace

from resolver.engine.course import items_of
from resolver.engine.exchange import opponents_of
from resolver.engine.modifiers import claim, comparison
from resolver.engine.needs import require_values
from resolver.engine.values import overruled, uncatalogued
from resolver.language.phrasing import show
from resolver.model.facts import Facts
from resolver.model.messages import Joined, Message, Text
from resolver.model.requests import Aim, Plan, Side
from resolver.rulebook.book import Rulebook


def ready(book: Rulebook, sides: Sequence[Side]) -> Plan:
    """One side's roll, or the attackers' and then their defender's. Raises Refusal."""
    if len(sides) > 1:
        sides = [_facing(book, side, sides[-2 if side is sides[-1] else -1]) for side in sides]
    for side in sides:
        require_values(book, side)
    planned = Plan(book.logged_as(sides[0].request.action), "ready", list(sides))
    if len(sides) == 1:
        planned.secret = book.actions[sides[0].request.action].secret
        planned.sparring = bool(sides[0].aim) and is_sparring(book, sides)
        planned.notes = _notes(book, sides[0]) + items_of(book, sides[0])[1]
        return planned
    planned.sparring = is_sparring(book, sides[:-1])
    for side in sides:
        notes = _notes(book, side, opponents_of(book, side, sides))
        if is_sparring(book, [side]) and not planned.sparring:
            notes.append(Message("not_sparring"))
        planned.notes += [Joined([side.cat.name, note], ". ") for note in notes]
    return planned


def _facing(book: Rulebook, side: Side, other: Side) -> Side:
    """In a fight the target is the other side. Of several attackers, it is the last."""
    aim = Aim(other.cat, other.facts) if book.aims(side.request.action) else None
    return replace(side, aim=aim)


def is_sparring(book: Rulebook, attackers: Sequence[Side]) -> bool:
    return all(book.key_for("sparring") in side.values for side in attackers)


def _notes(book: Rulebook, side: Side, opponents: Sequence[Facts] = ()) -> list[Text]:
    request, facts = side.request, book.scope_of(side)
    notes = overruled(side)
    used = book.keys_of[request.action]
    idle = [name for name in (*request.stated, *request.named) if name not in used]
    for stage in book.actions[request.action].stages.values():
        for name, modifier in book.modifiers_of(stage):
            by_keys_alone = all(book.names.key(tested) for tested in modifier.when)
            if modifier.key in request.stated and by_keys_alone and not modifier.wanted(facts):
                idle.append(modifier.key)
            if modifier.claim in request.stated:
                compared = comparison(book, modifier, facts, opponents)
                if compared not in (None, claim(book, modifier, facts)):
                    claimed = show(request.stated[modifier.claim])
                    notes.append(Message("claim_compared", key=name, claimed=claimed))
    if request.idle:
        notes.append(
            Message("only_description", words=", ".join(map(book.spoken.quoted, request.idle)))
        )
    if book.actions[request.action].tally and (unknown := uncatalogued(book, side)):
        notes.append(Message("uncatalogued", items=", ".join(unknown)))
    if idle:
        named = (_as_typed(book, name, request.stated) for name in dict.fromkeys(idle))
        notes.append(Message("unused", keys=", ".join(named)))
    return notes


def _as_typed(book: Rulebook, name: str, stated: Facts) -> str:
    key = book.keys.get(name)
    if key and key.type == "choice" and name in stated:
        return f"{name} ({show(stated[name])})" if key.record else show(stated[name])
    return name
