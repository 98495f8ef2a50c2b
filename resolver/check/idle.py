"""Settings that would be accepted and then do nothing.

Those that older files may hold are warnings, since such a file has to go on loading.
"""

from collections.abc import Iterable

from resolver.check import sites
from resolver.check.faults import Faults, fault, warning
from resolver.check.references import OPTIONS, SIDES, given
from resolver.files import KeyPath
from resolver.language.phrasing import blanks
from resolver.rulebook.book import Rulebook
from resolver.rulebook.formulas import NEED, names_in
from resolver.rulebook.places import Place
from resolver.rulebook.schema import Action, Modifier, Stage


def faults(book: Rulebook) -> Faults:
    """They need a rulebook with no other faults, or a misspelt name would leave its owner idle."""
    values = list(sites.values(book))
    written = (str(path[-1]) for path, _, _ in values if sites.is_change(path))
    places = list(filter(None, map(book.place_of, written)))
    names = [n for path, value, _ in values if path[0] != "formulas" for n in names_in(value)]
    names += [name for _, part, _ in sites.conditions(book) for name in part.tested]
    read = {book.names.split(name)[1] for name in book.names.behind(names)}
    for name in book.formulas.keys() - read:
        yield fault(("formulas", name), "unused_formula", harmless=True)
    stocked = {place.field for place in places if place.kind == "stock"}
    for name in book.stores:
        if name not in stocked and all(action.tally != name for action in book.actions.values()):
            yield fault(("stores",), "unused_store", harmless=True, name=name)
    yield from _keys(book, read, places)
    yield from _fights(book, places)
    for name, modifier in book.modifiers.items():
        yield from _modifier(book, name, modifier)
    for name, action in book.actions.items():
        yield from _action(book, ("actions", name), action)


def _keys(book: Rulebook, read: set[str], places: list[Place]) -> Faults:
    actions, changed = book.actions.values(), {place.field for place in places}
    used = read.union(*book.keys_of.values())
    for name, key in book.keys.items():
        path: KeyPath = ("keys", name)
        if not (name in used or key.role or key.on_sheet or key.record):
            yield warning(path, "unused_key")
        if key.headings and not (key.on_sheet or key.role):
            yield warning((*path, "headings"), "needs", other="record: sheet")
        if key.type == "skill" and key.record == "scene":
            yield warning((*path, "record"), "out_of_place", other="type: skill")
        if key.role == "health" and not (book.action_of("attack") or name in changed):
            yield fault((*path, "role"), "never_hurt", harmless=True)
        if key.role == "season" and all(action.per_season is None for action in actions):
            yield fault((*path, "role"), "needs", harmless=True, other="per_season")
        if key.formerly and not key.role:
            yield fault((*path, "formerly"), "needs", harmless=True, other="role")
        if name in used and all(action.each != name for action in actions):
            for option, details in key.options.items():
                for test in given(details, ("when", "unless")):
                    yield warning((*path, "options", option, test), "no_each", name=name)


def _fights(book: Rulebook, places: list[Place]) -> Faults:
    fights, health = book.fights, book.key_for("health")
    hurts = [p for p in places if p.kind == "damage" or (p.kind == "number" and p.field == health)]
    if fights.forget_days != type(fights)().forget_days and not (
        book.kept_keys or places or any(animal.health for animal in fights.animals.values())
    ):
        yield fault(("fights", "forget_days"), "nothing_to_forget", harmless=True)
    if book.action_of("attack"):
        return
    if fights.damage is not None:
        yield fault(("fights", "damage"), "no_fights", harmless=True)
    for setting in given(fights, ("acknowledge", "stale_hours", "animal_bonus")):
        yield warning(("fights", setting), "no_fights")
    if fights.hit_points and not hurts:
        yield warning(("fights", "hit_points"), "never_hurt")
    for name, animal in fights.animals.items():
        path = ("fights", "animals", name)
        if animal.bonus is not None:
            yield warning((*path, "bonus"), "no_fights")
        if animal.health and not any(place.of_target for place in hurts):
            yield fault((*path, "health"), "never_hurt", harmless=True)
        if animal.sheet and not any(map(book.aims, book.actions)):
            yield fault((*path, "sheet"), "never_aimed_at", harmless=True)


def _modifier(book: Rulebook, name: str, modifier: Modifier) -> Faults:
    path, key = ("modifiers", name), book.keys.get(modifier.key or "")
    adding = [a for a in book.actions.values() for s in a.stages.values() if name in s.modifiers]
    if not adding:
        yield warning(path, "unused_modifier")
    elif modifier.compare and not (modifier.claim or any(a.kind in SIDES for a in adding)):
        yield warning((*path, "compare"), "no_opponent")
    if given(modifier, ["pick"]) and not (key and key.type in OPTIONS and not modifier.compare):
        yield warning((*path, "pick"), "nothing_to_pick")
    if not (modifier.table or modifier.compare or modifier.min or modifier.max):
        yield from _worthless(book, (*path, "key"), [modifier.key or ""])


def _worthless(book: Rulebook, path: KeyPath, names: Iterable[str]) -> Faults:
    """Keys that are added to a roll, and whose options are all worth 0."""
    for name in names:
        key = book.keys.get(name)
        if key and key.type in OPTIONS and not any(each.value for each in key.options.values()):
            yield warning(path, "no_values", name=name)


def _action(book: Rulebook, path: KeyPath, action: Action) -> Faults:
    if not action.is_rolled:
        for setting in given(action, ("prepositions", "describe", "named_only", "flag_repeats")):
            yield warning((*path, setting), "out_of_place", other=f"kind: {action.kind}")
    stages = action.stages.values()
    gives = any(outcome.amount for stage in stages for _, outcome in stage.outcomes)
    own = {place.field for place in book.places_of[str(path[-1])] if place.kind == "stock"}
    if action.tally and not (gives or action.tally in own):
        yield warning((*path, "tally"), "no_amount")
    finds = bool(action.each)
    for label, stage in action.stages.items():
        here = (*path, "stages", label)
        yield from _stage(book, here, stage)
        for at, outcome in stage.outcomes:
            if outcome.amount and not (action.tally or "amount" in blanks(outcome.text)):
                kind = "amount_in_fight" if action.kind in SIDES else "no_tally"
                yield warning((*here, *at, "amount"), kind)
            if "item" in blanks(outcome.text) and not finds:
                yield warning((*here, *at, "text"), "no_item_yet")
        if action.kind in SIDES:
            yield from _side(book, here, stage, action)
        finds = finds or stage.draw is not None


def _stage(book: Rulebook, path: KeyPath, stage: Stage) -> Faults:
    if stage.cap and not stage.modifiers:
        yield warning((*path, "cap"), "needs", other="modifiers")
    if stage.need is not None and NEED not in book.asked_by(stage):
        yield warning((*path, "need"), "unused_need")
    plain = (name for name in stage.modifiers if name not in book.modifiers)
    yield from _worthless(book, (*path, "modifiers"), plain)


def _side(book: Rulebook, path: KeyPath, stage: Stage, action: Action) -> Faults:
    """Its bands may say that a blow hit or missed, while the damage takes no notice."""
    values = [book.fights.damage, *(v for _, v in (*action.formulas, *stage.formulas))]
    if path[-1] in book.names.behind(name for value in values for name in names_in(value)):
        return
    if not any(outcome.add for _, outcome in stage.outcomes):
        for at, outcome in stage.outcomes:
            if outcome.success:
                yield warning((*path, *at, "success"), "damage_takes_no_notice", name=path[-1])
                return
