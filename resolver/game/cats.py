"""The roster as the store has it: who is meant by a name, and what is recorded of them."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from resolver.engine.situation import Roster
from resolver.game.game import Game
from resolver.language.words import fits, nearest, same
from resolver.model.cats import Cat
from resolver.model.facts import Facts

NEIGHBOURS = 100  # the names each way in the index among which a slip is looked for
_BY_NUMBER = re.compile(r"[№#] ?(\d{1,9})")


class Cats(Roster):
    """The cats as they are now."""

    def __init__(self, game: Game, archived: bool = False) -> None:
        self.game, self.store, self.book, self._archived = game, game.store, game.book, archived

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
        yield from self._animals()

    def _animals(self) -> Iterator[tuple[str, Cat]]:
        animals = {name: animal.words for name, animal in self.book.fights.animals.items()}
        for name, words in (
            dict.fromkeys(self.store.state.get("animals", ()), ()) | animals
        ).items():
            yield from ((word, Cat(f"animal:{name}", name)) for word in (name, *words))

    def fitting(self, typed: str, inflected: bool = False) -> list[Cat]:
        if numbered := _BY_NUMBER.fullmatch(typed):
            sheet = self.store.sheets.get(int(numbered[1]))
            return [sheet.cat] if sheet and (self._archived or not sheet.archived) else []
        candidates = list(self._candidates(typed))
        tests: list[Callable[[str, str], bool]] = [fits] if inflected else [same, fits]
        for test in tests:
            if found := [cat for name, cat in candidates if test(typed, name)]:
                return self._without_namesakes(typed, list(dict.fromkeys(found)), test)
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
        names = [*self.store.accounts.names_around(typed, NEIGHBOURS), *dict(self._animals())]
        return nearest(typed, names, 2 if len(typed) > 5 else 1)

    def current(self, cat: Cat) -> Cat:
        sheet = self.store.sheets.get(cat.sheet_id or self.store.sheets.adopter(cat.id))
        return sheet.cat if sheet else cat

    def sheet(self, cat: Cat) -> Facts | None:
        sheet = self.store.sheets.get(cat.sheet_id)
        return sheet.facts if sheet else None

    def damage(self, cat: Cat) -> int:
        return self.game.damage(cat)

    def rolls_on(self, day: datetime, cat: Cat, action: str) -> int:
        start = day.replace(hour=0, minute=0, second=0, microsecond=0)
        end = start + timedelta(days=1)
        return self.store.ledger.count(cat.id, action, start.timestamp(), end.timestamp())


def account_cat(user_id: int, name: str) -> Cat:
    # Guests all share the id 0, and differ by name alone.
    return Cat(f"account:{user_id or f'0:{name}'}", name, user_id)
