"""The GM's healing: of damage, wounds, health and whatever else the rulebook says `heals`."""

from resolver.game import changes, pending, sheets
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.language.phrasing import shorten
from resolver.model.cats import Cat
from resolver.model.effects import Change, Effect
from resolver.model.facts import Fact, listed
from resolver.model.messages import Message, Text
from resolver.replies.changes import told


def heal(game: Game, cat: Cat, amount: int | None, at: float) -> list[Text]:
    """With an amount, only so much health comes back."""
    ledger, health = game.store.ledger, game.book.key_for("health")
    # A roll that waits for the beacon lands before this, so what looks whole now may not be.
    blow_to_come = cat.id in pending.cats_in_line(game)
    if amount is not None and not health:
        ledger.add([Effect("damage", cat.id, -amount)], at=at)
        return [game.health_of(cat)]
    if amount is not None:
        asked = [(cat, Change("number", health, amount))]
        made = changes.settled(game, asked, at)
        ledger.add([change.effect(cat) for _, change in (asked if blow_to_come else made)], at=at)
        return told(game.book, made)
    own = Holdings(game, cat, at)
    whole = _to_heal(own)
    ledger.add([Effect("damage", cat.id, 0, sets=True)], at=at)
    # Set, so that voiding an earlier blow gives nothing back a second time.
    reset = _healed(own) if blow_to_come else whole
    ledger.add([e for n in reset if n in own.kept for e in sheets.setting(own, n, reset[n])], at=at)
    written = {name: fact for name, fact in whole.items() if name not in own.kept}
    if written and (sheet := game.store.sheets.get(cat.sheet_id)):
        sheets.save(game, sheets.edit(game, sheet, written), at)
    return [Message("healed", cat=cat.name), *told(game.book, _mended(own, whole))]


def hurts(game: Game, cat: Cat, at: float) -> dict[str, Fact]:
    """The present values of all that healing would change."""
    own, damage = Holdings(game, cat, at), game.damage(cat)
    taken: dict[str, Fact] = {game.book.key_for("damage"): damage} if damage else {}
    return taken | {name: own.facts[name] for name in _to_heal(own)}


def _healed(own: Holdings) -> dict[str, Fact]:
    """The values that healing sees to, as it leaves them."""
    whole: dict[str, Fact] = {}
    for name, key in own.book.keys.items():
        if name in own.facts and (key.heals or key.role in ("health", "wounds")):
            whole[name] = [] if key.holds_conditions else own.full(name)
    return whole


def _to_heal(own: Holdings) -> dict[str, Fact]:
    """The same, less those that are whole already."""
    return {name: fact for name, fact in _healed(own).items() if fact != own.facts[name]}


def _mended(own: Holdings, whole: dict[str, Fact]) -> list[changes.Owned]:
    """The healing as changes to tell of. Wounds are left out: the answer has named them."""
    found = []
    for name, fact in whole.items():
        was = own.facts[name]
        if not (isinstance(was, int) and isinstance(fact, int)):
            found += [
                Change("condition", name, -1, item, before=1, after=0) for item in listed(was)
            ]
        elif own.book.keys[name].role != "wounds":
            found.append(Change("number", name, fact - was, before=was, after=fact))
    return [(own.cat, change) for change in found]


def patients(game: Game, clan_id: int | None) -> list[Cat]:
    """All who are in the game, or in one clan. Animals aren't among them."""
    cats = [sheet.cat for sheet in game.store.sheets.all() if clan_id in (None, sheet.clan_id)]
    logged = game.store.log.cats() if clan_id is None else []
    return cats + [cat for cat in logged if not (cat.animal or cat.sheet_id)]


def heal_all(game: Game, clan_id: int | None, amount: int | None, at: float) -> list[Text]:
    in_line = pending.cats_in_line(game)
    hurt = [cat for cat in patients(game, clan_id) if cat.id in in_line or hurts(game, cat, at)]
    answers = [heal(game, cat, amount, at) for cat in hurt]
    if amount is not None and hurt:
        return [line for answer in answers for line in answer]
    names = shorten(", ".join(cat.name for cat in hurt), 1000)
    return [Message("healed_all", cats=names) if hurt else Message("healed_nobody")]
