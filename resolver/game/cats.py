"""The roster as the store has it: who is meant by a name, and what is recorded of them."""

import re
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from resolver.engine.situation import Roster
from resolver.game import animals, clans
from resolver.game.conditions import run_out
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.language.words import bare, fits, nearest, same
from resolver.model.cats import Cat
from resolver.model.effects import Change
from resolver.model.facts import Facts
from resolver.model.messages import Message, Text
from resolver.rulebook.basics import Spell

NEIGHBOURS = 100  # the names each way in the index among which a slip is looked for
_BY_NUMBER = re.compile(r"[№#] ?(\d{1,9})")


class Cats(Roster):
    """The cats as they are now. Animals are those of one topic, and `now` is the request's time."""

    def __init__(
        self, game: Game, archived: bool = False, topic_id: int = 0, now: float | None = None
    ) -> None:
        self.game, self.store, self.book, self._archived = game, game.store, game.book, archived
        self.topic_id, self.now = topic_id, time.time() if now is None else now

    def _candidates(self, typed: str) -> Iterator[tuple[str, Cat]]:
        """Each name that `typed` might be a form of, with its cat."""
        store = self.store
        accounts = store.accounts.filed_with(typed)
        for sheet in store.sheets.filed_with(typed):
            if self._archived or not sheet.archived:
                names = (
                    sheet.name,
                    *sheet.former,
                    accounts.get(sheet.owner_id or 0, sheet.owner_name),
                )
                yield from ((name, sheet.cat) for name in names if name)
        for user_id, name in accounts.items():
            if not store.sheets.owned_by(user_id):
                yield name, account_cat(user_id, name)
        yield from (
            (word, Cat(f"animal:{name}", name)) for word, name in animals.species(self.game)
        )

    def _animal(self, cat: Cat, place: int = 1) -> Cat:
        return animals.animal(self.game, cat.species, place, self.topic_id, self.now)

    def fitting(self, typed: str, inflected: bool = False) -> list[Cat]:
        if numbered := _BY_NUMBER.fullmatch(typed):
            sheet = self.store.sheets.get(int(numbered[1]))
            return [sheet.cat] if sheet and (self._archived or not sheet.archived) else []
        candidates = list(self._candidates(typed))
        tests: list[Callable[[str, str], bool]] = [fits] if inflected else [same, fits]
        for test in tests:
            if found := [cat for name, cat in candidates if test(typed, name)]:
                cats = self._without_namesakes(typed, list(dict.fromkeys(found)), test)
                return [self._animal(cat) if cat.animal else cat for cat in cats]
        if (plain := bare(typed, self.book.grammar)) != typed:
            return self.fitting(plain, inflected)
        if counted := animals.counted(self.game, typed):
            named = self.fitting(counted[0], inflected)
            return [self._animal(cat, counted[1]) for cat in named if cat.animal]
        kind, _, rest = typed.partition(" ")
        for words, animal in ((self.book.language.cat, False), (self.book.language.animal, True)):
            if rest and any(fits(kind, word) for word in words):
                return [cat for cat in self.fitting(rest, inflected) if cat.animal == animal]
        return []

    def _without_namesakes(
        self, typed: str, found: list[Cat], test: Callable[[str, str], bool]
    ) -> list[Cat]:
        """An account named after one of its own cats means that cat, not its others."""
        owners = {cat.user_id for cat in found if cat.sheet_id and test(typed, cat.name)} - {0}
        return [cat for cat in found if cat.user_id not in owners or test(typed, cat.name)]

    def near(self, typed: str) -> str | None:
        names = [
            *self.store.accounts.names_around(typed, NEIGHBOURS),
            *dict(animals.species(self.game)),
        ]
        return nearest(typed, names, 2 if len(typed) > 5 else 1)

    def current(self, cat: Cat) -> Cat:
        if cat.animal:  # it may have been named before the rules gave animals a state
            return cat if "/" in cat.id else self._animal(cat)
        sheet = self.store.sheets.get(cat.sheet_id or self.store.sheets.adopter(cat.id))
        return sheet.cat if sheet else cat

    def archived(self, typed: str) -> Cat | None:
        found = Cats(self.game, archived=True).fitting(typed, inflected=True)
        return next(filter(self.is_archived, found), None)

    def is_archived(self, cat: Cat) -> bool:
        if cat.id.startswith("account:"):  # or its player would go on with a fresh start
            return self.store.sheets.all_archived(cat.user_id)
        sheet = self.store.sheets.get(cat.sheet_id)
        return bool(sheet and sheet.archived)

    def in_clan(self, cat: Cat, typed: str) -> Cat:
        clan_id = clans.require(self.game, typed)
        return replace(cat, clan=self.store.clans.names()[clan_id], clan_id=clan_id)

    def holdings(self, cat: Cat) -> Holdings:
        return Holdings(self.game, cat, self.now)

    def sheet(self, cat: Cat) -> Facts | None:
        return self.holdings(cat).sheet

    def kept(self, cat: Cat) -> Facts:
        return self.holdings(cat).kept

    def has(self, cat: Cat, what: Change) -> int:
        own = self.holdings(cat)
        return own.level(what) - own.gauge(what).low

    def damage(self, cat: Cat) -> int:
        return self.game.damage(cat)

    def is_out(self, cat: Cat) -> bool:
        return self.holdings(cat).is_out

    def rolls_in(self, span: tuple[float, float], cat: Cat, action: str) -> int:
        return len(self.store.ledger.tried("count", cat.id, action, span))

    def items_in(self, span: tuple[float, float], cat: Cat, action: str) -> list[str]:
        return self.store.ledger.tried("item", cat.id, action, span)

    def rest_left(self, cat: Cat, action: str, rest: Spell) -> Text | None:
        last = self.store.ledger.last_roll(cat.id, action)
        left = run_out(self.game, cat, rest, last, self.now) if last else None
        return left if isinstance(left, Message) else None


def account_cat(user_id: int, name: str) -> Cat:
    # Guests all share the id 0, and differ by name alone.
    return Cat(f"account:{user_id or f'0:{name}'}", name, user_id)
