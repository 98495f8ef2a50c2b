"""Finding, changing and describing a character sheet."""

import re
from collections.abc import Collection
from copy import deepcopy

from resolver.engine.values import show
from resolver.game.cats import Cats, stranger
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fits, same
from resolver.model.facts import Fact, Facts, listed
from resolver.store.sheets import Sheet

OWN_FIELDS = ("name", "former", "owner", "clan", "damage")  # roles; the rest is the rulebook's


def sheet_keys(game: Game) -> list[str]:
    """Every key of a sheet, in the order in which it is shown."""
    book = game.book
    *first, last = (book.key_for(role) for role in OWN_FIELDS)  # type: ignore[arg-type]
    return [*first, *(name for name, key in book.keys.items() if key.on_sheet), last]


def find_sheet(
    game: Game, typed: str, among: list[Sheet] | None = None, owner: Fact | None = None
) -> Sheet | None:
    """By its number, its name or a former one. Never declined: «Лис» and «Лиса» may both exist.

    Kits' names are given again, so a name that its cat has left means a new cat if `owner` is
    another player.
    """
    sheets = game.store.sheets.all(archived=True) if among is None else among
    number = typed.lstrip("№# ") if typed[:1] in "№#" else None
    wanted = _owner(game, str(owner)) if owner else None
    found = (
        [s for s in sheets if str(s.id) == number]
        or [s for s in sheets if same(s.name, typed) and not s.archived]
        or [
            s
            for s in sheets
            if any(same(name, typed) for name in (s.name, *s.former))
            and wanted in (None, (s.owner_id, s.owner_name))
        ]
    )
    if len(found) > 1:
        ways = "; ".join(game.book.say("by_number", cat=s.name, number=s.id) for s in found)
        raise game.book.refusal("unclear_name", name=shorten(typed), cats=ways)
    return found[0] if found else None


def similar_sheet(game: Game, typed: str) -> Sheet | None:
    """The one sheet that a declined name, or an account's, could mean."""
    found = [cat.sheet_id for cat in Cats(game).fitting(typed) if cat.sheet_id]
    return game.store.sheets.get(found[0]) if len(found) == 1 else None


def archive(game: Game, sheet: Sheet) -> None:
    """Its player starts afresh, as an account or with the next sheet."""
    sheet.archived = True
    game.store.sheets.save(sheet)
    for old in _forerunners(sheet):
        if game.store.state.get(f"adopted {old}") == sheet.id:
            game.store.state.set(f"adopted {old}", None)


def fields(game: Game, sheet: Sheet) -> dict[str, str]:
    """A sheet as text, by key."""
    key = game.book.key_for
    own = {
        key("name"): sheet.name,
        key("former"): ", ".join(sheet.former),
        key("owner"): str(sheet.owner_id or sheet.owner_name),
        key("clan"): sheet.clan,
        key("damage"): str(game.damage(sheet.cat)),
    }
    shown = own | {name: show(fact) for name, fact in sheet.facts.items()}
    return {name: shown.get(name, "") for name in sheet_keys(game)}


def edit(game: Game, old: Sheet, values: Facts, cleared: Collection[str] = ()) -> Sheet:
    """Save a sheet, new if it has no id, with some of its keys set and some cleared."""
    book, sheet = game.book, deepcopy(old)
    if foreign := [name for name in (*values, *cleared) if name not in sheet_keys(game)]:
        raise book.refusal("not_on_sheet", key=foreign[0], keys=", ".join(sheet_keys(game)))
    changes = dict.fromkeys(cleared, None) | dict(values)
    for name, fact in sorted(changes.items(), key=lambda pair: book.keys[pair[0]].role == "name"):
        role, text = book.keys[name].role, "".join(listed(fact))
        if role == "name" and text:
            if sheet.id and not same(text, sheet.name):
                sheet.former = [n for n in (*sheet.former, sheet.name) if not same(n, text)]
            sheet.name = text
        elif role == "former":
            sheet.former = listed(fact)
        elif role == "owner":
            sheet.owner_id, sheet.owner_name = _owner(game, text)
        elif role == "clan":
            sheet.clan = known_clan(game, text) or text
        elif role not in OWN_FIELDS:
            sheet.facts = {k: v for k, v in (sheet.facts | {name: fact}).items() if v is not None}
    sheet.former = list(dict.fromkeys(sheet.former))
    game.store.sheets.save(sheet)
    _adopt(game, sheet)
    if (damage := book.key_for("damage")) in changes:
        amount = changes[damage] or 0
        if isinstance(amount, int) and amount != game.damage(sheet.cat):
            game.store.harm.add(sheet.cat.id, "set", amount)
    return sheet


def known_clan(game: Game, typed: str) -> str | None:
    clans = game.store.sheets.clans()
    key = game.book.key_for("clan")

    def bare(name: str) -> str:  # «Грозовое племя» is «Грозовое»
        return " ".join(word for word in name.split() if not fits(word, key)) or name

    return next((c for test in (same, fits) for c in clans if test(bare(typed), bare(c))), None)


def _owner(game: Game, typed: str) -> tuple[int | None, str]:
    typed = typed.removeprefix("@")
    if number := re.fullmatch(r"(?:id|№|#)? ?([0-9]{1,15})", typed, re.IGNORECASE):
        return int(number[1]), ""
    accounts = game.store.posts.accounts().items()
    # Two accounts may differ by a look-alike letter alone, so only the exact name will do.
    found = [user_id for user_id, name in accounts if _same_account(name, typed)]
    return (found[0], "") if len(found) == 1 else (None, typed)


def _same_account(name: str, typed: str) -> bool:
    return name.lower().replace("ё", "е") == typed.lower().replace("ё", "е")


def bind_owner(game: Game, user_id: int, name: str) -> None:
    """Give an account the sheets that were made out to its name before it was seen."""
    for sheet in game.store.sheets.unbound():
        if _same_account(name, sheet.owner_name):
            sheet.owner_id, sheet.owner_name = user_id, ""
            game.store.sheets.save(sheet)
            _adopt(game, sheet)


def _adopt(game: Game, sheet: Sheet) -> None:
    """An account's first sheet takes over the record that the account had built up."""
    for old in [] if sheet.archived else _forerunners(sheet):
        if game.store.state.get(f"adopted {old}") in (None, sheet.id):
            game.store.state.set(f"adopted {old}", sheet.id)
            game.store.sheets.adopt(old, sheet)


def _forerunners(sheet: Sheet) -> list[str]:
    return [stranger(sheet.name), *([f"account:{sheet.owner_id}"] if sheet.owner_id else [])]


def describe_fields(game: Game, sheet: Sheet) -> str:
    book, shown = game.book, fields(game, sheet)
    del shown[book.key_for("name")]
    owner = game.store.posts.account_name(sheet.owner_id)
    if owner:
        shown[book.key_for("owner")] = f"{owner} (id {sheet.owner_id})"
    listed_fields = ", ".join(f"{name} {text}" for name, text in shown.items() if text)
    return book.say("sheet", cat=sheet.name, number=sheet.id, fields=listed_fields)


def describe(game: Game, sheet: Sheet) -> str:
    """A sheet, with what would keep its player from using it."""
    book, text = game.book, describe_fields(game, sheet)
    if sheet.owner_name:
        return f"{text} {book.say('owner_unseen', name=sheet.owner_name)}"
    if len(Cats(game).fitting(sheet.name)) > 1:
        return f"{text} {book.say('name_shared', number=sheet.id)}"
    return text
