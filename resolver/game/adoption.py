"""A first sheet takes over what its account or its name did without one, and can give it back."""

from resolver.game import stores
from resolver.game.cats import account_cat
from resolver.game.game import Game
from resolver.game.logged import book_again
from resolver.language.phrasing import shorten
from resolver.model.cats import Cat, Sheet, stranger
from resolver.model.messages import Message, Text
from resolver.store.log import Entry
from resolver.store.posts import DAY

# One who rolled as a sheet for longer was its real player, and is handing the character on.
LONGEST_MISTAKE = 7 * DAY


def adopt(game: Game, sheet: Sheet) -> None:
    for cat in _forerunners(game, sheet):
        game.store.sheets.adopt(cat.id, sheet)
    if sheet.clan_id and not sheet.archived:
        game.store.sheets.bring_to_clan(sheet)


def unadopted(game: Game, sheet: Sheet) -> list[Cat]:
    """Those whose records it would take over if it were saved."""
    return [cat for cat in _forerunners(game, sheet) if not game.store.sheets.adopter(cat.id)]


def _forerunners(game: Game, sheet: Sheet) -> list[Cat]:
    cats = [stranger(sheet.name), *([account_cat(sheet.owner_id, "")] if sheet.owner_id else [])]
    free = (cat for cat in cats if game.store.sheets.adopter(cat.id) in (None, sheet.id))
    return [] if sheet.archived else list(free)


def give_back(game: Game, sheet: Sheet) -> list[Text]:
    """Return what a sheet took over from the player who has just lost it, and say so.

    `sheet` is as it was. Rolls made as the sheet stay: they had its values and its name.
    """
    store, user_id = game.store, sheet.owner_id or 0
    account, player = account_cat(user_id, ""), game.player(user_id)
    taken = _taken_from(game, account, sheet)
    took_any = bool(taken or store.sheets.adopted_orders(account.id, sheet))
    own = {n: at for n, at in store.sheets.rolled_as(sheet, user_id).items() if n not in taken}
    if own and max(own.values()) - min(own.values()) > LONGEST_MISTAKE:
        return [Message("record_handed_over", player=player)] if took_any else []
    store.sheets.return_orders(account.id, sheet)
    for entry, side, clan_id in taken.values():
        store.sheets.refile(entry.id, side, account.id, clan_id)
        book_again(game, entry)
    for other in store.sheets.owned_by(user_id):
        adopt(game, other)
    said: list[Text] = []
    if took_any:
        said.append(Message("record_returned", player=player))
        short = (pile for pile in stores.piles(game, sheet.clan_id) if pile.short)
        said += [stores.describe(sheet.clan, pile) for pile in short]
    if own:
        numbers = shorten(", ".join(map(game.book.spoken.numbered, own)), 200)
        said.append(Message("record_left", player=player, numbers=numbers))
    return said


def _taken_from(game: Game, account: Cat, sheet: Sheet) -> dict[int, tuple[Entry, int, int]]:
    """By number: each of the account's entries that is filed under the sheet, with its side there
    and the clan that it rolled for. A recompute names the sheet, but the roll is the same one.
    """
    log, found = game.store.log, {}
    for first in filter(None, map(log.get, game.store.sheets.adopted_entries(account.id, sheet))):
        for side, cat in enumerate(filter(None, [*first.result.cats, first.result.target])):
            entry = first if cat.id == account.id else None
            while entry:
                found[entry.id] = entry, side, cat.clan_id
                entry = log.get(entry.replaced_by)
    return found
