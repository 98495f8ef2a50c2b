"""Finds the waiting attacks that can no longer be made."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from resolver.engine.means import require_allowed, require_cost, require_standing
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.model.effects import Effect
from resolver.model.messages import Refusal, Text
from resolver.model.requests import Value
from resolver.store.log import Entry


def unable(game: Game, attacks: Iterable[Entry], now: float) -> Iterator[tuple[Entry, Text]]:
    """Each with why: its attacker is down, gone, banned or can't pay, or its animal is beaten."""
    book, cats, promised = game.book, Cats(game, now=now), Counter[Effect]()
    for attack in (each for each in attacks if not each.practice):
        side, target = attack.result.sides[0], attack.result.target
        side = replace(side, cat=cats.current(side.cat))
        try:
            require_standing(cats, side.cat, target if target and target.animal else None)
            if side.request.action in book.actions and book.actions[side.request.action].forbid:
                kept = {name: Value(fact, "sheet") for name, fact in cats.kept(side.cat).items()}
                require_allowed(book, replace(side, values=side.values | kept))
            if book.places_of.get(side.request.action) and not attack.result.sparring:
                if cats.is_archived(side.cat):
                    raise Refusal("in_archive", cat=side.cat.name)
                require_cost(book, side, cats, promised)
        except Refusal as refusal:
            yield attack, refusal.message


def touched_by(game: Game, entry: Entry) -> list[Entry]:
    """The waiting attacks, in any topic, by or on those who took part in a roll."""
    roster, ids = Cats(game, now=entry.at), {cat.id for cat in entry.result.cats}
    if not (entry.result.changes or game.book.fights.hit_points):
        return []
    return [
        attack
        for attack in game.store.log.waiting()
        if roster.current(attack.result.sides[0].cat).id in ids
        or (attack.result.target and attack.result.target.id in ids)
    ]
