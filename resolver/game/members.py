"""A sheet made out to a member's name finds its account when that member is first seen."""

from resolver.game import adoption
from resolver.game.game import Game
from resolver.model.cats import Sheet
from resolver.model.messages import Message
from resolver.store.flags import Flag


def same_account(name: str, typed: str) -> bool:
    return name.lower().replace("ё", "е") == typed.lower().replace("ё", "е")


def meet(game: Game, user_id: int, name: str) -> None:
    """Note a member's name. A sheet made out to that name goes to an account not seen before.

    Anyone can take a name, so the GM is told of that, and an account renamed to match gets nothing.
    """
    store = game.store
    if not (user_id and name) or (was := store.accounts.name(user_id)) == name:
        return
    store.accounts.save(user_id, name)
    for sheet in store.sheets.filed_with(name):
        if sheet.owner_id or not same_account(name, sheet.owner_name):
            continue
        if was:
            text = Message("flag_renamed", cat=sheet.name, name=name, id=user_id, was=was)
            text.blanks["sheet"] = sheet.id or 0
            order = game.book.order(
                "sheet",
                game.book.spoken.numbered(sheet.id),
                f"{game.book.key_for('owner')}={user_id}",
            )
            store.flags.save(Flag("renamed", text, after=order))
        else:
            sheet.owner_id, sheet.owner_name = user_id, ""
            store.sheets.save(sheet)
            adoption.adopt(game, sheet)
            text = Message("flag_bound", cat=sheet.name, name=name, id=user_id)
            store.flags.save(Flag("bound", text))


def settle_renamed(game: Game, sheet: Sheet) -> None:
    """The GM has said whose the sheet is."""
    for flag in game.store.flags.open_of(["renamed"]):
        if isinstance(flag.text, Message) and flag.text.blanks["sheet"] == sheet.id:
            game.store.flags.settle(flag)
