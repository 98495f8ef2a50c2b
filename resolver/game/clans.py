"""Which clan a name means. Its stores stay with it however it comes to be spelt."""

from collections.abc import Collection, Iterable

from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fits, nearest, same, split
from resolver.model.cats import NO_CLAN, Sheet
from resolver.model.messages import Message, Refusal, Text

SHORTEST_SLIP = 5  # in a shorter word, one letter makes another name: «Отряд А», «Отряд Б»


def _bare(game: Game, name: str) -> str:
    """«Грозовое племя» is «Грозовое»."""
    return " ".join(w for w in name.split() if not fits(w, game.book.key_for("clan"))) or name


def among(game: Game, typed: str, names: Iterable[str]) -> str | None:
    bare, typed = {name: _bare(game, name) for name in names}, _bare(game, typed)
    return next((name for test in (same, fits) for name in bare if test(typed, bare[name])), None)


def find(game: Game, typed: str) -> int | None:
    ids = {name: clan_id for clan_id, name in game.store.clans.names().items()}
    return ids.get(typed) or ids.get(among(game, typed, ids) or "")


def require(game: Game, typed: str) -> int:
    if clan_id := find(game, typed):
        return clan_id
    raise Refusal("unknown_clan", name=shorten(typed))


def spelling(game: Game, typed: str, own: str, names: Collection[str]) -> str:
    """How a sheet in the clan `own` spells the one that the GM typed.

    Other capitals on a member's sheet correct the name, unless they are all alike: that is haste.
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
    sheet.clan_id = clans.save(sheet.clan) if found is None else found
    if sheet.clan_id == old.clan_id:
        return rename(game, sheet.clan_id, sheet.clan)
    return []


def follow_last_member(game: Game, sheet: Sheet, old: Sheet) -> list[Text]:
    """When the last cat leaves for a name one slip away, the GM has been mending a typo."""
    before, after = (split(_bare(game, s.clan)) for s in (old, sheet))
    if sheet.clan_id == old.clan_id or not before or len(before) != len(after):
        return []
    slips = [(a, b) for a, b in zip(before, after, strict=True) if a != b]
    typo = all(a.isalpha() and len(a) >= SHORTEST_SLIP and nearest(a, [b], 1) for a, b in slips)
    if not typo or game.store.clans.has_members(old.clan_id):
        return []
    return rename(game, old.clan_id, sheet.clan)


def rename(game: Game, clan_id: int, name: str) -> list[Text]:
    """Given the name of another clan, it becomes part of that one."""
    clans = game.store.clans
    names = clans.names()
    was = names.pop(clan_id)
    other = next((id for id in names if same(_bare(game, names[id]), _bare(game, name))), None)
    if other:
        clans.merge(clan_id, other)
    else:
        clans.save(name, clan_id)
    return [Message("clan_renamed", was=was, clan=names[other] if other else name)]
