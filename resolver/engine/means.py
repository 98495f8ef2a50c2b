"""Whether one may do what a tag asks, and has the means: bans, health and costs."""

from collections import Counter

from resolver.engine.changes import changes_of, items_at, only_lowered, summed
from resolver.engine.course import Course, items_of
from resolver.engine.needs import require_values
from resolver.engine.situation import Roster, Situation
from resolver.model.cats import Cat
from resolver.model.effects import Change, Effect
from resolver.model.facts import listed
from resolver.model.messages import Joined, Refusal
from resolver.model.requests import Side
from resolver.rulebook.book import Rulebook
from resolver.rulebook.formulas import Scope
from resolver.rulebook.places import Place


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
            for place in only_lowered(book, side.request.action, scope):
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
