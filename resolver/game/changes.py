"""Works out what the changes that a roll asks for really come to, within each thing's limits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from resolver.game import stores
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.model.cats import Cat
from resolver.model.effects import Change, Effect
from resolver.model.rolls import Gain
from resolver.store.ledger import END

Owned = tuple[Cat, Change]


def settled(
    game: Game,
    asked: Iterable[Owned],
    at: float,
    moment: int = END,
    gains: Sequence[Gain] = (),
    paid: Sequence[Change] = (),
) -> list[Owned]:
    """One change for each thing, with its value before and after. It writes nothing.

    `gains` are the same roll's, and are in the stores by then. What a store `paid` for it before a
    recompute was there at the time, whatever has been voided since.
    """
    holdings: dict[str, Holdings] = {}
    piles: dict[tuple[int, str], stores.Pile] = {}
    made: dict[Effect, Owned] = {}
    for cat, change in asked:
        own = holdings.setdefault(cat.id, Holdings(game, cat, at, moment))
        if change.kind == "stock":
            if (whose := (cat.clan_id, change.field)) not in piles:
                own_gains = [] if change.of_target else gains
                piles[whose] = _as_then(stores.pile_of(game, *whose), own_gains, paid)
            steps = list(_in_store(piles[whose], change))
        else:
            so_far = made.get(_thing(cat, change))
            steps = [_on_sheet(own, change, so_far[1].after if so_far else None)]
        for step in steps:
            _, first = made.get(thing := _thing(cat, step), (cat, replace(step, amount=0)))
            amount = step.amount if step.kind == "condition" else first.amount + step.amount
            made[thing] = cat, replace(first, amount=amount, after=step.after)
    return [(cat, c) for cat, c in made.values() if c.kind != "condition" or c.before or c.after]


def _as_then(pile: stores.Pile, gains: Iterable[Gain], paid: Iterable[Change]) -> stores.Pile:
    balances = pile.balances
    for gain in (gain for gain in gains if gain.tally == pile.tally):
        balances[gain.item] = balances.get(gain.item, 0) + gain.amount
    for change in (c for c in paid if (c.kind, c.field) == ("stock", pile.tally) and c.amount < 0):
        balances[change.item] = max(balances.get(change.item, 0), -change.amount)
    return pile


def _thing(cat: Cat, change: Change) -> Effect:
    return replace(change, amount=0).effect(cat)


def _on_sheet(own: Holdings, change: Change, so_far: int | None) -> Change:
    before = own.level(change) if so_far is None else so_far
    after = own.gauge(change).within(before + change.amount)
    # A condition that is put on again begins anew.
    amount = (1 if after else -1) if change.kind == "condition" else after - before
    most = own.game.hit_points(own.cat) if change.kind == "damage" else None
    return replace(change, amount=amount, before=before, after=after, most=most)


def _in_store(pile: stores.Pile, change: Change) -> Iterator[Change]:
    """What names no item is counted with the whole store, and taken from whatever is in it."""
    item = change.item or pile.tally
    shares = {item: max(change.amount, -pile.items.get(item, 0))}
    if change.amount < 0 and not change.item:
        taken = pile.shares(-change.amount, list(pile.items))
        shares = {name: -share for name, share in taken.items()} or shares
    for name, amount in shares.items():
        before = pile.left if name == pile.tally else pile.items.get(name, 0)
        pile.balances[name] = pile.balances.get(name, 0) + amount
        after = pile.left if name == pile.tally else pile.items[name]
        yield replace(change, item=name, amount=amount, before=before, after=after)


def levels(game: Game, changes: Iterable[Owned], at: float) -> list[int]:
    """Where the things that were changed stand now."""
    return [Holdings(game, cat, at).level(change) for cat, change in changes]


def since(game: Game, changes: Sequence[Owned], were: Sequence[int], at: float) -> list[Owned]:
    """Those of the same things that no longer stand where they were."""
    steps = zip(changes, were, levels(game, changes, at), strict=True)
    moved = {
        _thing(cat, change): (cat, replace(change, amount=now - was, before=was, after=now))
        for (cat, change), was, now in steps
        if was != now
    }
    return list(moved.values())
