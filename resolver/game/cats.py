"""Who is meant by a name, and who may act for whom."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fits, nearest, same, split
from resolver.model.rolls import Cat, Request
from resolver.store.posts import SeenPost

_BY_NUMBER = re.compile(r"[№#] ?(\d{1,9})")


class Cats:
    """The cats as they are now. Make a new one after changing a sheet."""

    def __init__(self, game: Game) -> None:
        self.game, self.store, self.book = game, game.store, game.book

    @cached_property
    def _named(self) -> list[tuple[str, Cat]]:
        return list(self._names())

    def _names(self) -> Iterator[tuple[str, Cat]]:
        sheets, accounts = self.store.sheets.all(), self.store.posts.accounts()
        for sheet in sheets:
            owner = accounts.get(sheet.owner_id or 0, sheet.owner_name)
            yield from ((name, sheet.cat) for name in (sheet.name, *sheet.former, owner) if name)
        owners = {sheet.owner_id for sheet in sheets}
        yield from ((n, account_cat(id, n)) for id, n in accounts.items() if id not in owners)
        animals = {name: animal.words for name, animal in self.book.fights.animals.items()}
        for name, words in (
            dict.fromkeys(self.store.state.get("animals", ()), ()) | animals
        ).items():
            yield from ((word, Cat(f"animal:{name}", name)) for word in (name, *words))

    def fitting(self, typed: str, inflected: bool = False) -> list[Cat]:
        """All whom a name could mean. Unless it is known to be declined, as written goes first."""
        if numbered := _BY_NUMBER.fullmatch(typed):
            sheet = self.store.sheets.get(int(numbered[1]))
            return [sheet.cat] if sheet and not sheet.archived else []
        tests: list[Callable[[str, str], bool]] = [fits] if inflected else [same, fits]
        for test in tests:
            if found := [cat for name, cat in self._named if test(typed, name)]:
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

    def known(self, typed: str) -> bool:
        return bool(self.fitting(typed, inflected=True))

    def find(self, typed: str, inflected: bool = False) -> Cat | None:
        return self._only(typed, self.fitting(typed, inflected))

    def _only(self, typed: str, found: list[Cat]) -> Cat | None:
        if len(found) > 1:
            ways = "; ".join(self._unmistakable(cat) for cat in found[:10])
            raise self.book.refusal("unclear_name", name=shorten(typed), cats=ways)
        return found[0] if found else None

    def _unmistakable(self, cat: Cat) -> str:
        if cat.sheet_id:
            return self.book.say("by_number", cat=cat.name, number=cat.sheet_id)
        language = self.book.language
        return f"{(language.animal if cat.animal else language.cat)[0]} {cat.name}"

    def near(self, typed: str) -> str | None:
        return nearest(typed, (name for name, _ in self._named), 2 if len(typed) > 5 else 1)

    def answers_to(self, cat: Cat, typed: str) -> bool:
        return fits(typed, cat.name) or cat in self.fitting(typed, inflected=True)

    def actor(self, post: SeenPost, request: Request) -> Cat:
        own = [sheet.cat for sheet in self.store.sheets.owned_by(post.user_id)]
        own = own or [account_cat(post.user_id, post.username)]
        typed = request.stated.get(self.book.key_for("actor"))
        if not isinstance(typed, str):
            if len(own) > 1:
                raise self._pick_one(request, own)
            return own[0]
        found = self.fitting(typed)
        if post.user_id in self.game.game_masters:
            return self._only(typed, found) or Cat(stranger(typed), typed)
        if cat := self._only(typed, [cat for cat in found if cat in own]):
            return cat
        names = ", ".join(cat.name for cat in own)
        raise self.book.refusal("not_your_cat", name=shorten(typed), cats=names)

    def _pick_one(self, request: Request, own: list[Cat]) -> Exception:
        key = self.book.key_for("actor")
        fix = f"{request.tag[:-1].rstrip()} {key}={own[0].name}]"
        return self.book.refusal("several_sheets", fix, cats=", ".join(cat.name for cat in own))

    def refresh(self, cat: Cat) -> Cat:
        """A cat from an earlier entry, which may since have been renamed or given a sheet."""
        sheet = self.store.sheets.get(cat.sheet_id or self.store.state.get(f"adopted {cat.id}"))
        return sheet.cat if sheet else cat


def account_cat(user_id: int, name: str) -> Cat:
    # Guests all share the id 0, and differ by name alone.
    return Cat(f"account:{user_id or f'0:{name}'}", name, user_id)


def stranger(name: str) -> str:
    """The id of a cat that a GM names and that has neither a sheet nor an account."""
    return f"name:{' '.join(split(name)) or name}"
