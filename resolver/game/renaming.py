"""Carries what is recorded over to the names that the rules now use, as when the locale changes.

Entries that have dice stay as they were rolled, so that they still verify.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from resolver.game.game import Game
from resolver.model.cats import Cat
from resolver.model.facts import Fact
from resolver.model.requests import Side
from resolver.model.rolls import Gain, Result
from resolver.rulebook.book import Rulebook
from resolver.store.search import Filter


class Renaming:
    """From each name that a thing has had in this game, to the one that a rulebook has for it."""

    def __init__(self, game: Game, book: Rulebook) -> None:
        self.book, self.names = book, dict[str, str]()
        # By a thing's name in the original rulebook, those that `translate` has given it since.
        had = _names_had(game, book)
        used = set(_names_in(book)) if had else set()
        for first, later in had.items():
            names = [book.translate.get(first, first), first, *later]
            if now := next((name for name in names if name in used), None):
                self.names |= {name: now for name in names if name not in used}

    def name(self, name: str) -> str:
        return self.names.get(name, name)

    def fact(self, key: str, fact: Fact) -> Fact:
        """Only options are the rulebook's. A cat or a reason that is spelt like one stays."""
        known = self.book.keys.get(self.name(key))
        if isinstance(fact, int) or not (known and known.options):
            return fact
        return self.name(fact) if isinstance(fact, str) else list(map(self.name, fact))

    def facts(self, facts: Mapping[str, Fact]) -> dict[str, Fact]:
        """A value under the present name goes before one under an earlier."""
        kept = (key for key in facts if self.name(key) == key or self.name(key) not in facts)
        return {self.name(key): self.fact(key, facts[key]) for key in kept}

    def owner(self, owner: str) -> str:
        species = Cat(owner, "").species
        return owner.replace(species, self.name(species), 1) if species else owner

    def cat(self, cat: Cat) -> Cat:
        if not cat.animal:
            return cat
        name = cat.name.replace(cat.species, self.name(cat.species), 1)
        return replace(cat, id=self.owner(cat.id), name=name)

    def effects(self, result: Result) -> Result:
        """A result with what it changes under the present names, and its rolls as they were."""
        if not self.names:
            return result
        sides = [
            replace(s, cat=self.cat(s.cat), aim=s.aim and replace(s.aim, cat=self.cat(s.aim.cat)))
            for s in result.sides
        ]
        changes = [
            replace(change, field=self.name(change.field), item=self.name(change.item))
            for change in result.changes
        ]
        gains, unconfirmed = (list(map(self._gain, g)) for g in (result.gains, result.unconfirmed))
        items = list(map(self.name, result.items))
        return replace(
            result, sides=sides, changes=changes, gains=gains, unconfirmed=unconfirmed, items=items
        )

    def _gain(self, gain: Gain) -> Gain:
        return Gain(self.name(gain.tally), self.name(gain.item), gain.amount)

    def side(self, side: Side) -> Side:
        request = replace(
            side.request,
            stated=self.facts(side.request.stated),
            named=list(map(self.name, side.request.named)),
            inflected=list(map(self.name, side.request.inflected)),
        )
        values = {
            self.name(key): replace(value, value=self.fact(key, value.value))
            for key, value in side.values.items()
        }
        aim = side.aim and replace(
            side.aim, cat=self.cat(side.aim.cat), facts=self.facts(side.aim.facts)
        )
        cat, struck = self.cat(side.cat), list(map(self.name, side.struck))
        return replace(side, cat=cat, request=request, values=values, aim=aim, struck=struck)


def _names_in(book: Rulebook) -> Iterator[str]:
    yield from (*book.keys, *book.all_stores, *book.fights.animals, *book.promotions)
    yield from (option for key in book.keys.values() for option in key.options)
    yield from (place.item for places in book.places_of.values() for place in places)
    for action in book.actions.values():
        yield from (item for stage in action.stages.values() for item in stage.drawn)


def _names_had(game: Game, book: Rulebook) -> dict[str, list[str]]:
    """By its first name, each later one that a thing has had, or gets in this rulebook."""
    had: dict[str, list[str]] = game.store.state.get("names", {})
    new = {a: b for a, b in book.translate.items() if b not in had.get(a, ())}
    used = set(_names_in(book)) if new else set()
    return had | {a: [*had.get(a, ()), b] for a, b in new.items() if b in used}


def carry_over(game: Game) -> None:
    """Rename the sheets, the scene, the ledger and the requests that have no dice yet."""
    store, book = game.store, game.book
    with store.transaction():
        if (had := _names_had(game, book)) != store.state.get("names", {}):
            store.state.set("names", had)
        if not (now := Renaming(game, book)).names:
            return
        for sheet in store.sheets.all(archived=True):
            if (facts := now.facts(sheet.facts)) != sheet.facts:
                store.sheets.save(replace(sheet, facts=facts))
        for scene in store.scenes.all():
            renamed = replace(scene, key=now.name(scene.key), fact=now.fact(scene.key, scene.fact))
            if renamed != scene:
                store.scenes.clear(scene.topic_id, scene.key)
                store.scenes.set(renamed)
        store.ledger.rename(now.owner, now.name)
        for entry in [*store.log.waiting(), *store.log.stream(Filter(status="held"))]:
            result = entry.result
            if (sides := list(map(now.side, result.sides))) != result.sides:
                result.sides, entry.rules = sides, book.version
                result.target = result.target and now.cat(result.target)
                store.log.keep_revision(book.version, book.as_json)
                store.log.save(entry)
