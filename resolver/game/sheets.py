"""Finding, changing and describing a character sheet."""

import re
import time
from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass

from resolver.game import adoption, clans, members
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.language.phrasing import shorten, show
from resolver.language.words import same
from resolver.model.cats import Sheet
from resolver.model.effects import Effect
from resolver.model.facts import Fact, Facts, listed
from resolver.model.messages import Joined, Message, Refusal, Text

OWN_FIELDS = ("name", "former", "owner", "clan", "damage")  # roles; the rest is the rulebook's
_ACCOUNT_ID = re.compile(r"(?:id|№|#)? ?([0-9]{1,15})", re.IGNORECASE)


def sheet_keys(game: Game) -> list[str]:
    """Every key of a sheet, in the order in which it is shown."""
    book = game.book
    *first, last = (book.key_for(role) for role in OWN_FIELDS)  # type: ignore[arg-type]
    own = [name for name, key in book.keys.items() if key.on_sheet]
    return [*first, *own, *([] if book.key_for("health") else [last])]


def facts_of(game: Game, sheet: Sheet) -> dict[str, Fact]:
    """A saved sheet's values, with all that play has changed."""
    return Holdings(game, sheet.cat, time.time()).facts


def find_sheet(game: Game, typed: str, owner: Fact | None = None) -> Sheet | None:
    """By its number, its name or a former one. Never declined: «Лис» and «Лиса» may both exist.

    Kits' names are given again, so a name that its cat has left means a new cat if `owner` is
    another player.
    """
    number = re.fullmatch(r"[№#][№# ]*([0-9]{1,15})", typed)
    if number and (numbered := game.store.sheets.get(int(number[1]))):
        return numbered
    sheets = game.store.sheets.filed_with(typed)
    wanted = _owner(game, str(owner)) if owner else None
    found = [s for s in sheets if same(s.name, typed) and not s.archived] or [
        s
        for s in sheets
        if any(same(name, typed) for name in (s.name, *s.former))
        and wanted in (None, (s.owner_id, s.owner_name))
    ]
    if len(found) > 1:
        ways = Joined([Message("by_number", cat=s.name, number=s.id or 0) for s in found], "; ")
        raise Refusal("unclear_name", name=shorten(typed), cats=ways)
    return found[0] if found else None


def similar_sheet(game: Game, typed: str) -> Sheet | None:
    """The one sheet that a declined name, or an account's, could mean."""
    found = [cat.sheet_id for cat in Cats(game).fitting(typed) if cat.sheet_id]
    return game.store.sheets.get(found[0]) if len(found) == 1 else None


def fields(game: Game, sheet: Sheet, change: "Edit | None" = None) -> dict[str, str]:
    """A sheet as text, by key. With a `change` not yet saved, it is as that would leave it."""
    key, damage = game.book.key_for, change.damage if change else None
    if damage is None:
        damage = game.damage(sheet.cat, *adoption.unadopted(game, sheet))
    kept = Holdings(game, sheet.cat, time.time()).kept if sheet.id else {}
    facts = sheet.facts | kept | (change.kept if change else {})
    own = {
        key("name"): sheet.name,
        key("former"): ", ".join(sheet.former),
        key("owner"): str(sheet.owner_id or as_nick(game, sheet.owner_name)),
        key("clan"): sheet.clan,
        key("damage"): str(damage),
    }
    shown = own | {name: show(fact) for name, fact in facts.items()}
    return {name: shown.get(name, "") for name in sheet_keys(game)}


@dataclass
class Edit:
    """A change to a sheet, worked out and not yet saved. A new sheet has no id."""

    old: Sheet
    new: Sheet
    damage: int | None  # if it is to be set
    kept: dict[str, Fact]  # the new values of keys that play changes


def edit(
    game: Game,
    old: Sheet,
    values: Facts,
    cleared: Collection[str] = (),
    clan_names: Collection[str] | None = None,
) -> Edit:
    """Set some of a sheet's keys and clear some. It writes nothing."""
    book, sheet = game.book, deepcopy(old)
    keys = sheet_keys(game)
    if foreign := [name for name in (*values, *cleared) if name not in keys]:
        raise Refusal("not_on_sheet", key=foreign[0], keys=", ".join(keys))
    changes = dict.fromkeys(cleared, None) | dict(values)
    own, kept = Holdings(game, old.cat, time.time()), dict[str, Fact]()
    starts = {name: key.start for name, key in book.keys.items() if isinstance(key.start, int)}
    if not old.id:
        sheet.facts |= {name: start for name, start in starts.items() if book.keys[name].on_sheet}
    # The name goes last, since a new one adds to the former names.
    for name, fact in sorted(changes.items(), key=lambda pair: book.keys[pair[0]].role == "name"):
        if (role := book.keys[name].role) in OWN_FIELDS:
            _set_own_field(game, sheet, old, role, fact, clan_names)
        elif book.keys[name].holds_conditions and name in own.kept:
            kept[name] = listed(fact)
        elif old.id and name in own.changed and name in own.kept:
            # The sheet keeps the value that the ledger's changes began from.
            kept[name] = own.start(name) if fact is None else fact
        else:
            kept |= {name: fact} if name in book.kept_keys and fact is not None else {}
            sheet.facts = {k: v for k, v in (sheet.facts | {name: fact}).items() if v is not None}
    sheet.former = list(dict.fromkeys(sheet.former))
    kept = {name: fact for name, fact in kept.items() if not old.id or fact != own.kept.get(name)}
    damage = values.get(book.key_for("damage"), 0 if book.key_for("damage") in cleared else None)
    return Edit(old, sheet, damage if isinstance(damage, int) else None, kept)


def _set_own_field(
    game: Game,
    sheet: Sheet,
    old: Sheet,
    role: str | None,
    fact: Fact | None,
    clan_names: Collection[str] | None,
) -> None:
    """Damage is not among them here: it goes to the ledger."""
    text = "".join(listed(fact))
    if role == "name" and text:
        if sheet.id and not same(text, sheet.name):
            sheet.former = [n for n in (*sheet.former, sheet.name) if not same(n, text)]
        sheet.name = text
    elif role == "former":
        sheet.former = listed(fact)
    elif role == "owner":
        sheet.owner_id, sheet.owner_name = _owner(game, text)
    elif role == "clan":
        known = game.store.clans.names().values() if clan_names is None else clan_names
        sheet.clan = text and clans.spelling(game, text, old.clan, known)


def save(game: Game, change: Edit, at: float | None = None) -> list[Text]:
    """Returns what else came of it, for the GM to be told."""
    store, sheet = game.store, change.new
    said = clans.join(game, sheet, change.old)
    store.sheets.save(sheet)
    if change.old.owner_id not in (None, sheet.owner_id):
        said += adoption.give_back(game, change.old)
    adoption.adopt(game, sheet)
    if change.old.owner_name and not sheet.owner_name:
        members.settle_renamed(game, sheet)
    if change.damage not in (None, game.damage(sheet.cat)):
        store.ledger.add([Effect("damage", sheet.cat.id, change.damage or 0, sets=True)])
    own = Holdings(game, sheet.cat, at or time.time())
    # A new sheet's numbers are its start, unless it has taken over an account's changes.
    kept = {
        n: f
        for n, f in change.kept.items()
        if change.old.id or n in own.changed or isinstance(f, list)
    }
    if effects := [effect for name, fact in kept.items() for effect in setting(own, name, fact)]:
        store.ledger.add(effects, at=own.now)
    return said + clans.left_empty(game, sheet, change.old)


def setting(own: Holdings, name: str, fact: Fact) -> list[Effect]:
    """The effects that give a kept key the value that the GM says."""
    now, whose = own.kept.get(name), own.cat.id
    if isinstance(fact, int):
        return [Effect("number", whose, fact, name, sets=True)]
    differ = sorted({*listed(fact)} ^ {*listed(now)})
    return [Effect("condition", whose, 1 if n in listed(fact) else -1, name, n) for n in differ]


def as_nick(game: Game, name: str) -> str:
    """An account's name, in quotes if it would pass for a number."""
    return game.book.spoken.quoted(name) if _ACCOUNT_ID.fullmatch(name) else name


def _owner(game: Game, typed: str) -> tuple[int | None, str]:
    """An account's id and "", or None and the name of one that hasn't been seen yet."""
    typed = typed.removeprefix("@")
    if typed[:1] in ("«", "“", '"') and _ACCOUNT_ID.fullmatch(typed[1:-1]):
        typed = typed[1:-1]
    elif number := _ACCOUNT_ID.fullmatch(typed):
        if not int(number[1]):
            raise Refusal("bad_value", key=game.book.key_for("owner"), typed=typed)
        return int(number[1]), ""
    accounts = game.store.accounts.filed_with(typed).items()
    # Two accounts may differ by a look-alike letter alone, so only the exact name will do.
    found = [user_id for user_id, name in accounts if members.same_account(name, typed)]
    return (found[0], "") if len(found) == 1 else (None, typed)


def in_words(game: Game, sheet: Sheet) -> dict[str, str]:
    """Its fields as a GM reads them, with the player by name."""
    owner = {game.book.key_for("owner"): game.player(sheet.owner_id)} if sheet.owner_id else {}
    return fields(game, sheet) | owner


def describe_fields(game: Game, sheet: Sheet) -> Message:
    shown = in_words(game, sheet)
    del shown[game.book.key_for("name")]
    listed_fields = ", ".join(f"{name} {text}" for name, text in shown.items() if text)
    return Message("sheet", cat=sheet.name, number=sheet.id or 0, fields=listed_fields)
