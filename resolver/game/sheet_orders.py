"""The GM's orders on sheets: to show one, write it or archive it, and to age them all."""

from dataclasses import replace

from resolver.game import promotions, sheets
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.model.cats import Sheet
from resolver.model.effects import Effect
from resolver.model.facts import Fact
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.tags.orders import Order


def require_sheet(game: Game, typed: str) -> Sheet:
    if sheet := sheets.find_sheet(game, typed) or sheets.similar_sheet(game, typed):
        return sheet
    raise Refusal("unknown_sheet", name=shorten(typed))


def shown(game: Game, sheet: Sheet) -> list[Text]:
    return [sheets.describe_fields(game, sheet), *_obstacles(game, sheet)]


def _obstacles(game: Game, sheet: Sheet) -> list[Text]:
    """What would keep a sheet's player from using it."""
    if sheet.archived:
        return [Message("sheet_in_archive")]
    if sheet.owner_name:
        return [Message("owner_unseen", name=sheet.owner_name)]
    shared = len(Cats(game).fitting(sheet.name)) > 1
    return [Message("name_shared", number=sheet.id or 0)] if shared else []


def write(
    game: Game, order: Order, values: dict[str, Fact], cleared: list[str], at: float
) -> tuple[Sheet, list[Text]]:
    """Change the sheet that an order names, or make it. Returns it with what the GM is told."""
    old = _to_change(game, order, values, cleared)
    before = sheets.in_words(game, old) if old else {}
    for key in order.signed:  # «возраст +1» may mean one more, or just one
        if before.get(key) not in (None, "", "0"):
            raise Refusal("signed_value", key=key, value=before[key])
    edit = sheets.edit(game, old or Sheet(order.subject), values, cleared)
    sheet = edit.new
    sheet.archived &= order.revive is False
    consequences = sheets.save(game, edit, at)
    promotions.review(game, sheet.cat, at)

    said: list[Text] = [] if old else [Message("sheet_created")]
    if old and old.archived and not sheet.archived:
        said.append(Message("sheet_revived"))
    said += shown(game, sheet)
    after = sheets.in_words(game, sheet)
    if was := [f"{key} {text}" for key, text in before.items() if text and text != after[key]]:
        said.append(Message("sheet_was", fields=", ".join(was)))
    return sheet, said + consequences


def _to_change(
    game: Game, order: Order, values: dict[str, Fact], cleared: list[str]
) -> Sheet | None:
    """None for a new one. A name much like a sheet's is a slip, unless it comes with an owner."""
    typed, owner = order.subject, game.book.key_for("owner")
    if found := sheets.find_sheet(game, typed, owner=values.get(owner)):
        return found
    if typed[0] in "№#":
        raise Refusal("unknown_sheet", name=shorten(typed))
    if owner not in (*values, *cleared) and (like := sheets.similar_sheet(game, typed)):
        fix = order.text.replace(typed, like.name, 1)
        raise Refusal("similar_sheet", fix, name=typed, cat=like.name)
    return None


def archive(game: Game, sheet: Sheet, at: float) -> Text:
    game.store.sheets.save(replace(sheet, archived=True))
    promotions.review(game, sheet.cat, at)
    return Message("archived", cat=sheet.name)


def add_a_moon(game: Game, at: float) -> Text:
    book, age, aged, oldest = game.book, game.book.key_for("age"), 0, []
    for sheet in game.store.sheets.all():
        if not isinstance(moons := sheets.facts_of(game, sheet).get(age), int):
            continue
        if moons >= book.highest(book.keys[age]):
            oldest.append(sheet.name)
            continue
        if age in book.kept_keys:  # added and not set, so that voiding an earlier roll still tells
            game.store.ledger.add([Effect("number", sheet.cat.id, 1, age)], at=at)
        else:
            sheets.save(game, sheets.edit(game, sheet, {age: moons + 1}), at)
        promotions.review(game, sheet.cat, at)
        aged += 1
    stopped = Message("moon_oldest", cats=shorten(", ".join(oldest), 300)) if oldest else ""
    return Joined([Message("moon", count=aged), stopped])
