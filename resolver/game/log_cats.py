"""Whose the log's entries are: one cat may be filed under several ids, and have had many names."""

from collections import Counter
from dataclasses import dataclass

from resolver.game.cats import Cats, account_cat
from resolver.game.game import Game
from resolver.model.cats import Cat, Sheet, stranger


@dataclass
class Listed:
    """A cat as the log's filter offers it."""

    cat: Cat
    former: list[str]
    has_namesake: bool = False


def ids_of(game: Game, cat: Cat) -> tuple[str, ...]:
    """Its own, those of the bare names under which a GM rolled for it, and its player's."""
    if cat.animal:
        return (f"animal:{cat.species}",)
    sheet = game.store.sheets.get(cat.sheet_id)
    names = [cat.name, *(sheet.former if sheet else ())]
    player = _player(game, sheet) if sheet else []
    return tuple(dict.fromkeys([cat.id, *(stranger(name).id for name in names), *player]))


def _player(game: Game, sheet: Sheet) -> list[str]:
    """A tag that couldn't be read names no cat, and is filed under its author's account."""
    store, owner = game.store, sheet.owner_id or 0
    account = account_cat(owner, "").id
    played_on = sheet.archived and (store.sheets.owned_by(owner) or store.ledger.records(account))
    return [account] if owner and not played_on else []


def ids_like(game: Game, cat_id: str) -> tuple[str, ...]:
    """Of the cat that has, or has had, this id."""
    cat = next((cat for cat in game.store.log.cats() if cat.id == cat_id), Cat(cat_id, ""))
    return ids_of(game, Cats(game).current(cat))


def ids_named(game: Game, typed: str) -> tuple[str, ...]:
    """Of the renamed cats that have, or have had, this name."""
    sheets = (game.store.sheets.get(cat.sheet_id) for cat in Cats(game, True).fitting(typed))
    return tuple(each for s in sheets if s and s.former for each in ids_of(game, s.cat))


def listed(game: Game) -> list[Listed]:
    """Everyone in the log, once and by name. Animals come last."""
    filed = {cat.id: cat for cat in game.store.log.cats()}
    sheets = [Listed(sheet.cat, sheet.former) for sheet in game.store.sheets.all(archived=True)]
    # In the order of their ids, so an account comes before the bare name that it takes in.
    others = [Listed(cat, []) for cat in filed.values() if not cat.sheet_id]
    found, taken = [], set[str]()
    for each in sheets + others:
        ids = ids_of(game, each.cat)
        if each.cat.id not in taken and not filed.keys().isdisjoint(ids):
            found.append(each)
        taken.update(ids)
    times = Counter(each.cat.name for each in found)
    for each in found:
        each.has_namesake = times[each.cat.name] > 1
    return sorted(found, key=lambda each: (each.cat.animal, each.cat.name))
