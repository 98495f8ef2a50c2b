"""Whether one may do what a tag asks, and has the means: a target, bans, health and costs."""

from collections import Counter, defaultdict
from dataclasses import replace

from resolver.dice.errors import NotationError
from resolver.engine.changes import changes_of, items_at, summed
from resolver.engine.needs import require_values
from resolver.engine.situation import Roster, Situation
from resolver.engine.stages import Course, items_of
from resolver.engine.values import record_of
from resolver.language.phrasing import shorten
from resolver.language.words import same
from resolver.model.cats import Cat, stranger
from resolver.model.effects import Change, Effect
from resolver.model.facts import listed
from resolver.model.messages import Joined, Message, Refusal
from resolver.model.requests import Aim, Side
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import every
from resolver.rulebook.formulas import Lack, Scope, in_formulas
from resolver.rulebook.places import Place

HIGH_ROLL = 1000  # tried in a formula, to tell a blow from a cure


def aimed(book: Rulebook, side: Side, situation: Situation) -> Side:
    """With its target, if the rules read or change anything of that."""
    request, key, cats = side.request, book.key_for("target"), situation.cats
    if not book.aims(request.action):
        return side
    if side.aim:  # a held roll keeps its target, whoever has that name by now
        return _at(book, side, cats.current(side.aim.cat), situation)
    if not isinstance(typed := request.stated.get(key), str):
        itself = _at(book, side, side.cat, situation)
        strikes = any(p.of_target for p in _only_lowered(book, itself, book.scope_of(itself)))
        helps = not strikes and any(place.of_target for place in book.places_of[request.action])
        raise Refusal("target_or_oneself" if helps else "target_needed", key=key)
    oneself = any(same(typed, word) for word in book.language.oneself)
    cat = side.cat if oneself else cats.find(typed, key in request.inflected)
    # A player's account often has the name of their cat.
    if not (oneself or (cat and (cat.sheet_id or cat.animal))):
        cat = cats.archived(typed) or cat
    if cat is None and not situation.offline:
        unknown, meant = Message("unknown_cat", name=shorten(typed)), cats.near(typed)
        raise Refusal(Joined([unknown, Message("perhaps", meant=meant) if meant else ""]))
    return _at(book, side, cat or stranger(typed), situation)


def _at(book: Rulebook, side: Side, cat: Cat, situation: Situation) -> Side:
    if situation.cats.is_archived(cat):
        raise Refusal("in_archive", cat=cat.name)
    return replace(side, aim=Aim(cat, record_of(book, cat, situation)))


def require_means(book: Rulebook, side: Side, situation: Situation, sparring: bool) -> None:
    """Raises Refusal. In sparring and practice nothing is spent, so nothing can be lacking."""
    cats = situation.cats
    require_allowed(book, side)
    if not book.places_of[side.request.action]:
        return
    require_values(book, side)
    if cats.is_archived(side.cat):
        raise Refusal("in_archive", cat=side.cat.name)
    if not (situation.practice or sparring):
        require_cost(book, side, cats, Counter())
        for scope in _scopes(book, side):
            for place in _only_lowered(book, side, scope):
                _require_something(book, side, cats, place, scope)


def _scopes(book: Rulebook, side: Side) -> list[Scope]:
    return [Course(item).scope(book, side) for item in items_of(book, side)[0]]


def require_allowed(book: Rulebook, side: Side) -> None:
    for ban in book.actions[side.request.action].forbid:
        if any(map(ban.applies, _scopes(book, side) or [book.scope_of(side)])):
            raise Refusal(Joined([ban.text]))


def require_standing(cats: Roster, *fighters: Cat | None) -> None:
    for cat in filter(None, fighters):
        if cats.is_out(cat):
            raise Refusal("animal_out" if cat.animal else "out_of_fight", cat=cat.name)


def require_cost(book: Rulebook, side: Side, cats: Roster, promised: Counter[Effect]) -> None:
    """`promised` is what others will take first. This cost is added to it."""
    cost = book.actions[side.request.action].cost
    scopes = _scopes(book, side) if cost else []
    due = summed(c for scope in scopes for c in changes_of(book, cost, scope, taken=True))
    taken = Counter[Effect]()
    for what, amount in due.items():
        cat = side.aim.cat if what.of_target and side.aim else side.cat
        have = max(0, cats.has(cat, what) - promised[what.effect(cat)])
        if have < -amount:
            why = "store_lacks" if what.kind == "stock" else "cost_unmet"
            raise Refusal(why, what=what.item or what.field, cost=-amount, have=have)
        taken[what.effect(cat)] -= amount
    promised.update(taken)


def _only_lowered(book: Rulebook, side: Side, scope: Scope) -> list[Place]:
    """What the action can only take from. More damage is less health."""
    action = book.actions[side.request.action]
    high = dict.fromkeys(["total", "natural", *map(in_formulas, action.stages)], HIGH_ROLL)
    scope, signs = scope.having(**high, need=1), defaultdict[Place, set[bool]](set)
    for path, value in action.changes:
        if path[0] != "cost" and (place := book.place_of(str(path[-1]))):
            for case in every(value):
                try:
                    amount = (scope.number(case) or 0) * (-1 if place.kind == "damage" else 1)
                except (Lack, NotationError):  # in a stage that is passed by, or at no real total
                    continue
                signs[place].update([amount < 0] if amount else [])
    raised = {(p.field, p.of_target) for p, lowers in signs.items() if False in lowers}
    return [p for p, lowers in signs.items() if lowers and (p.field, p.of_target) not in raised]


def _require_something(
    book: Rulebook, side: Side, cats: Roster, place: Place, scope: Scope
) -> None:
    """Refuse to take from what isn't there, and to strike one who is down."""
    cat = side.aim.cat if place.of_target and side.aim else side.cat
    unknown = place.kind == "number" and place.field not in cats.kept(cat)
    if unknown and not book.keys[place.field].zero_if_unknown:
        raise scope.lack(book.names.target * place.of_target + place.field)
    if place.of_target and (place.kind == "damage" or place.field == book.key_for("health")):
        if cat.id == side.cat.id:
            raise Refusal("own_target")
        require_standing(cats, side.cat, cat)
    if place.kind == "stock":
        # A stage names its item only once it is rolled.
        for item in items_at(book, place, scope) or listed(""):
            if not cats.has(cat, Change("stock", place.field, 0, item)):
                raise Refusal("store_empty", what=item or place.field)
