"""An old entry as a correction has to see it: by its own rules, and under today's names."""

from collections.abc import Collection
from copy import deepcopy
from dataclasses import replace

from resolver.engine.stages import label_of
from resolver.game.game import Game
from resolver.game.renaming import Renaming
from resolver.model.cats import Cat
from resolver.model.messages import Refusal, is_message
from resolver.model.requests import Side
from resolver.model.rolls import Result
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import every
from resolver.store.log import Entry


def rules_with_its_dice(game: Game, entry: Entry) -> Rulebook:
    """Today's rules, unless they would give the roll other dice; then those that it was made by."""
    sides = entry.result.sides
    actions = [side.request.action for side in sides]

    def dice(book: Rulebook) -> list[object]:
        stages = [book.actions[name].stages if name in book.actions else None for name in actions]
        thrown = [
            each and [(label, s.dice, s.draw) for label, s in each.items()] for each in stages
        ]
        return [thrown, [name in book.keys for side in sides for name in side.values]]

    if stored := game.store.log.revision(entry.rules):
        then = Rulebook.model_validate_json(stored)
        return game.book if dice(then) == dice(game.book) else then
    if any(name not in game.book.actions for name in actions):
        raise Refusal("action_gone")
    if stage := _changed_stage(game.book, entry.result):
        raise Refusal("stage_changed", number=entry.id, stage=stage)
    return game.book


def _changed_stage(book: Rulebook, result: Result) -> str | None:
    """For an entry whose rulebook wasn't kept: a stage that today's rules would throw otherwise."""
    for roll in result.rolls:
        action = book.actions[result.sides[roll.side].request.action]
        stages = {label_of(action, name, roll.item): s for name, s in action.stages.items()}
        if stages and roll.label not in stages:
            return roll.label
        own = stages.get(roll.label)
        if own and not (own.draw if roll.drawn else roll.notation in every(own.dice)):
            return roll.label
        thrown = [each.label for each in result.rolls]
        for label, stage in stages.items():
            if not (stage.tested or stage.choices or label in thrown):  # added since
                return label
    return None


def sides_now(game: Game, entry: Entry) -> list[Side]:
    """With each cat as it is now called, and in the clan that it rolled for."""
    sides, filed = deepcopy(entry.result.sides), game.store.log.cats_of(entry.id)
    now = {
        cat.id: _as_filed(game, cat, *filed[place])
        for place, cat in enumerate(entry.result.cats)
        if place in filed and not cat.animal
    }
    for side in sides:
        side.cat = now.get(side.cat.id, side.cat)
        if side.aim:
            side.aim.cat = now.get(side.aim.cat.id, side.aim.cat)
    return sides


def as_now(game: Game, entry: Entry) -> Result:
    """Its result, with the cats and all that it changed as they are now called."""
    return Renaming(game, game.book).effects(replace(entry.result, sides=sides_now(game, entry)))


def book_again(game: Game, entry: Entry) -> None:
    """Write its effects anew, for its cats as they are now filed, at its own moment."""
    if entry.counts:
        game.store.ledger.undo(entry.id)
        game.store.ledger.add(as_now(game, entry).effects(), entry.id, entry.moment, entry.at)


def _as_filed(game: Game, cat: Cat, cat_id: str, clan_id: int) -> Cat:
    cat = replace(cat, id=cat_id)
    sheet = game.store.sheets.get(cat.sheet_id)
    clan = game.store.clans.names().get(clan_id, "")
    return replace(sheet.cat if sheet else cat, clan=clan, clan_id=clan_id)


def require_used(book: Rulebook, side: Side, keys: Collection[str]) -> None:
    used = [key for key in book.keys_of[side.request.action] if book.keys[key].type != "name"]
    if unused := [key for key in keys if key not in used]:
        raise Refusal("not_in_roll", key=unused[0], keys=", ".join(used))


def confirm_finds(result: Result) -> None:
    """Count what it found outside the catalogue."""
    result.gains, result.unconfirmed = result.gains + result.unconfirmed, []
    result.notes = [note for note in result.notes if not is_message(note, "uncatalogued")]
