"""What one cat has at one time: its sheet, with all that play has changed."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from resolver.game import stores
from resolver.game.conditions import conditions_of
from resolver.game.game import Game
from resolver.model.cats import Cat
from resolver.model.effects import Change
from resolver.model.facts import Fact, Facts, listed
from resolver.model.messages import Message
from resolver.rulebook.formulas import Lack, Scope, Value
from resolver.store.ledger import END, Gauge


@dataclass
class _Kept:
    values: dict[str, Fact] = field(default_factory=dict)
    gauges: dict[str, Gauge] = field(default_factory=dict)
    left: dict[tuple[str, str], Message | None] = field(default_factory=dict)


class Holdings:
    """It reads once, so make a new one after a change. `before` is a moment of the ledger."""

    def __init__(self, game: Game, cat: Cat, now: float, before: int = END) -> None:
        self.game, self.book, self.cat, self.now, self.before = game, game.book, cat, now, before

    @cached_property
    def sheet(self) -> Facts | None:
        """As the GM wrote it. An animal's is in the rulebook."""
        if animal := self.book.fights.animals.get(self.cat.species):
            health = self.book.key_for("health")
            own = animal.sheet | ({health: animal.health} if health and animal.health else {})
            return {n: listed(f) if self.book.keys[n].many else f for n, f in own.items()} or None
        sheet = self.game.store.sheets.get(self.cat.sheet_id)
        return sheet.facts if sheet else None

    @cached_property
    def changed(self) -> dict[str, list[str]]:
        return self.game.store.ledger.changed(self.cat.id)

    @cached_property
    def _read(self) -> _Kept:
        book, found = self.book, _Kept()
        for name in book.keys_in_turn:
            key = book.keys[name]
            if not key.on_sheet or (name not in book.kept_keys and name not in self.changed):
                continue
            if key.holds_conditions:
                self._conditions(name, found)
            elif key.numeric:
                self._number(name, found)
        return found

    @property
    def kept(self) -> dict[str, Fact]:
        """The values that play changes. A number that nobody has given yet is left out."""
        return self._read.values

    @property
    def gauges(self) -> dict[str, Gauge]:
        return self._read.gauges

    @property
    def left(self) -> dict[tuple[str, str], Message | None]:
        """Of each key's conditions."""
        return self._read.left

    @property
    def facts(self) -> dict[str, Fact]:
        return {n: fact for n, fact in {**(self.sheet or {}), **self.kept}.items() if fact != []}

    def scope(self, kept: Facts) -> Scope:
        book = self.book
        usual: dict[str, Fact] = {n: k.default for n, k in book.keys.items() if k.default}
        usual |= dict.fromkeys(book.skills, 0)
        usual |= {book.key_for("clan"): book.bare_clan(self.cat.clan)} if self.cat.clan else {}
        return Scope(book.names, {**usual, **(self.sheet or {}), **kept})

    def start(self, name: str) -> int:
        """What the rules begin a number at."""
        return _if_known(self.scope(self.kept), self.book.keys[name].start) or 0

    def full(self, name: str) -> int:
        """Where healing leaves a number: at its start, but health at its highest.

        An animal goes back to its own values, and so does health that has no highest.
        """
        key, written = self.book.keys[name], (self.sheet or {}).get(name)
        if key.role == "health" and key.max is not None and not self.cat.animal:
            return self.gauge(Change("number", name, 0)).high
        its_own = key.role == "health" or self.cat.animal
        return written if its_own and isinstance(written, int) else self.start(name)

    def _conditions(self, name: str, found: _Kept) -> None:
        written, changed = listed((self.sheet or {}).get(name)), self.changed.get(name, [])
        held = conditions_of(self.game, self.cat, name, written, changed, self.now, self.before)
        found.left |= {(name, option): left for option, left in held.items()}
        found.values[name] = list(held)

    def _number(self, name: str, found: _Kept) -> None:
        key, scope = self.book.keys[name], self.scope(found.values)
        written, animal = (
            (self.sheet or {}).get(name),
            self.book.fights.animals.get(self.cat.species),
        )
        start = written if isinstance(written, int) else _if_known(scope, key.start)
        high = _if_known(scope, key.max)
        if animal and isinstance(written, int):  # a bear may be sturdier than any cat
            high = written if key.role == "health" else max(written, high or self.book.highest(key))
        high = self.book.highest(key) if high is None else max(key.min, high)
        found.gauges[name] = gauge = Gauge(start or 0, key.min, high)
        if name in self.changed:
            ledger = self.game.store.ledger
            found.values[name] = ledger.number([self.cat.id], name, gauge, self.before)
        elif start is not None:
            found.values[name] = gauge.within(start)

    def gauge(self, what: Change) -> Gauge:
        if what.kind == "damage":
            return Gauge(0, 0, self.game.hit_points(self.cat) or END)
        if what.kind == "number":
            return self.gauges.get(what.field) or Gauge(0, -END, END)
        return Gauge(0, 0, 1 if what.kind == "condition" else END)

    def level(self, what: Change) -> int:
        """Of a number, of damage, of a condition as 1 or 0, or of its clan's store."""
        if what.kind == "damage":
            most = self.game.hit_points(self.cat)
            return self.game.store.ledger.damage([self.cat.id], most, self.before)
        if what.kind == "stock":
            pile = stores.pile_of(self.game, self.cat.clan_id, what.field)
            return pile.left if what.item in ("", what.field) else pile.items.get(what.item, 0)
        fact = self.kept.get(what.field)
        if what.kind == "condition":
            return int(what.item in listed(fact))
        return fact if isinstance(fact, int) else self.gauge(what).within(0)

    @property
    def is_out(self) -> bool:
        health = self.book.key_for("health")
        if health and self.kept.get(health) == self.book.keys[health].min:
            return True
        most = self.game.hit_points(self.cat)
        return most is not None and self.level(Change("damage", "", 0)) >= most


def _if_known(scope: Scope, value: Value) -> int | None:
    with suppress(Lack):
        return scope.number(value)
    return None
