"""Which clan a name means. Its stores stay with it however it comes to be spelt."""

from collections.abc import Collection, Iterable

from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import declines, fits, nearest, same, split
from resolver.model.cats import NO_CLAN, Sheet
from resolver.model.effects import clan_owner
from resolver.model.messages import Message, Refusal, Text


def among(game: Game, typed: str, names: Iterable[str]) -> str | None:
    cores, typed = {name: game.book.bare_clan(name) for name in names}, game.book.bare_clan(typed)
    exact = (name for name in cores if same(typed, cores[name]))
    # “Winds” is another clan than “Wind”.
    declined = (name for name in cores if declines(cores[name]) and fits(typed, cores[name]))
    return next(exact, None) or next(declined, None)


def find(game: Game, typed: str) -> int | None:
    ids = {name: clan_id for clan_id, name in game.store.clans.names().items()}
    return ids.get(typed) or ids.get(among(game, typed, ids) or "")


def require(game: Game, typed: str) -> int:
    if clan_id := find(game, typed):
        return clan_id
    raise Refusal("unknown_clan", name=shorten(typed))


def spelling(game: Game, typed: str, own: str, names: Collection[str]) -> str:
    """How a sheet in the clan `own` spells the one that the GM typed.

    Its own clan's name in other capitals is a correction, unless it is all lower or upper case.
    """
    if own and same(typed, own) and not (typed.islower() or typed.isupper()):
        return typed
    return typed if typed in names else among(game, typed, names) or typed


def join(game: Game, sheet: Sheet, old: Sheet) -> list[Text]:
    """Give a sheet, before it is saved, the id of the clan that it names."""
    clans = game.store.clans
    if sheet.clan == old.clan:
        return []
    found = find(game, sheet.clan) if sheet.clan else NO_CLAN
    sheet.clan_id = clans.create(sheet.clan, old.clan_id) if found is None else found
    if sheet.clan_id == old.clan_id and clans.names()[old.clan_id] != sheet.clan:
        return rename(game, sheet.clan_id, sheet.clan)
    return []


def left_empty(game: Game, sheet: Sheet, old: Sheet) -> list[Text]:
    """The last cat has left a clan. Its stores follow only if the GM has been mending a typo:
    the new clan was founded by its cats, under almost the same name. Otherwise the GM is told.
    """
    clans, gone = game.store.clans, old.clan_id
    if gone in (NO_CLAN, sheet.clan_id) or gone not in clans.names() or clans.has_members(gone):
        return []
    if clans.founded_from(sheet.clan_id) == gone and _is_slip(game, old.clan, sheet.clan):
        return rename(game, gone, sheet.clan, text="clan_renamed")
    stocked = any(s.gained > s.spent for s in game.store.ledger.stocks(clan_owner(gone)))
    return [Message("clan_empty", clan=old.clan)] if stocked else []


def _is_slip(game: Game, one: str, other: str) -> bool:
    """One letter in four may be wrong. «Отряд А» and «Отряд Б» are two names."""
    words, others = split(game.book.bare_clan(one)), split(game.book.bare_clan(other))
    return len(words) == len(others) and all(
        a == b or (a.isalpha() and nearest(a, [b], len(a) // 4))
        for a, b in zip(words, others, strict=True)
    )


def rename(game: Game, clan_id: int, name: str, text: str = "clan_merged") -> list[Text]:
    """Given the name of another clan, it becomes part of that one, and `text` says so."""
    clans = game.store.clans
    names = clans.names()
    was = names.pop(clan_id)
    if other := next(
        (n for n in names if same(game.book.bare_clan(names[n]), game.book.bare_clan(name))), None
    ):
        clans.merge(clan_id, other)
        return [Message(text, was=was, clan=names[other])]
    clans.rename(clan_id, name)
    return [Message("clan_renamed", was=was, clan=name)]
