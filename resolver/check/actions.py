"""Modifiers, actions and stages whose settings lead nowhere, or don't go together."""

import re

from resolver.check.faults import Faults, fault
from resolver.check.references import (
    NUMBERS,
    OPTIONS,
    SIDES,
    backwards,
    bad_blanks,
    given,
    meant,
    one_measure,
    options,
    typed,
)
from resolver.files import KeyPath
from resolver.rulebook.book import FIGHT, Rulebook
from resolver.rulebook.schema import PERIODS, Action, Modifier, Stage

_OF_ROLLS = ("stages", *PERIODS, "counting", "cooldown", "forbid", "cost", "add", "gm_only")
# The settings that an action of each kind can't use.
UNUSED = {
    "check": ("shows",),
    "dice": ("shows", "each", "tally", "stages"),
    **dict.fromkeys(SIDES, ("shows", "each", "tally", "secret")),
    "help": ("each", "tally", "secret", *_OF_ROLLS),
    "order": ("shows", "each", "tally", "secret", *_OF_ROLLS),
}


def faults(book: Rulebook) -> Faults:
    for name, modifier in book.modifiers.items():
        yield from _modifier(book, ("modifiers", name), modifier)
    for name, action in book.actions.items():
        path: KeyPath = ("actions", name)
        if not re.fullmatch(r"\w{1,40}", name) or name == FIGHT:
            yield fault(path, "bad_action_name", name=FIGHT)
        yield from _keys(book, path, action)
        yield from _kind(book, path, action)
        if action.is_rolled:
            yield from _limits(book, path, action)
        for label, stage in action.stages.items():
            yield from _stage(book, (*path, "stages", label), stage, action)


def _modifier(book: Rulebook, path: KeyPath, modifier: Modifier) -> Faults:
    yield from backwards((*path, "max"), modifier.min, modifier.max)
    sources = given(modifier, ("key", "any_skill", "value"))
    if len(sources) > 1:
        yield fault((*path, sources[1]), "out_of_place", other=sources[0])
    if modifier.key is None:
        keyed = ("table", "compare", "claim", *(() if modifier.any_skill else ("ranges",)))
        yield from (fault((*path, s), "needs", other="key") for s in given(modifier, keyed))
        if not sources and "value" not in modifier.model_fields_set:
            yield fault(path, "needs", other="key")
    types = NUMBERS if modifier.ranges and not modifier.compare else (*NUMBERS, *OPTIONS)
    yield from typed(book, (*path, "key"), modifier.key, OPTIONS if modifier.table else types)
    yield from typed(book, (*path, "claim"), modifier.claim, ("choice",))
    if modifier.claim and not modifier.compare:
        yield fault((*path, "claim"), "needs", harmless=True, other="compare: true")
    if modifier.table and modifier.compare:
        yield fault((*path, "table"), "out_of_place", other="compare")
    if modifier.key in book.keys:
        for option in modifier.table or ():
            yield from options(book, (*path, "table", option), modifier.key, [option])


def _keys(book: Rulebook, path: KeyPath, action: Action) -> Faults:
    for key in action.keys:
        yield from typed(book, (*path, "keys"), key)
    for word, key in action.prepositions.items():
        yield from typed(book, (*path, "prepositions", word), key)
    yield from typed(book, (*path, "each"), action.each, ("list",))


def _kind(book: Rulebook, path: KeyPath, action: Action) -> Faults:
    for setting in given(action, UNUSED[action.kind]):
        yield fault((*path, setting), "out_of_place", other=f"kind: {action.kind}")
    if action.kind == "check":
        if action.each and action.describe:
            yield fault((*path, "describe"), "out_of_place", other="each")
        if not (action.stages or action.cost or action.add):
            yield fault((*path, "stages"), "missing", (*path, "stages"))
    elif action.kind in SIDES:
        other = "defence" if action.kind == "attack" else "attack"
        if not book.action_of(other):
            yield fault(path, "half_a_fight", ("actions",), kind=other)
        if len(action.stages) != 1 or any(s.tested or s.draw for s in action.stages.values()):
            yield fault((*path, "stages"), "one_stage", (*path, "stages"))


def _limits(book: Rulebook, path: KeyPath, action: Action) -> Faults:
    yield from one_measure((*path, "cooldown"), action.cooldown)
    if action.per_season is not None and not book.season_key:
        yield fault((*path, "per_season"), "no_season")
    if action.counting != "tags" and not action.each:
        yield fault((*path, "counting"), "needs", (*path, "each"), other="each")
    elif action.counting != "tags" and not given(action, PERIODS):
        yield fault((*path, "counting"), "no_limit", harmless=True)
    for place, ban in enumerate(action.forbid):
        if not ban.tested:
            yield fault((*path, "forbid", place), "always_forbidden")


def _stage(book: Rulebook, path: KeyPath, stage: Stage, action: Action) -> Faults:
    if stage.draw is not None:
        for setting in given(stage, ("dice", "modifiers", "cap", "need", "bands", "naturals")):
            yield fault((*path, setting), "out_of_place", (*path, "draw"), other="draw")
    if stage.cap:
        yield from backwards((*path, "cap"), stage.cap.low, stage.cap.high)
    here = (*path, "modifiers")
    for name in stage.modifiers:
        if name in book.modifiers:
            if book.modifiers[name].any_skill and not action.named_only:
                yield fault(here, "needs", (*path[:2], "named_only"), other="named_only: true")
        elif name in book.keys:
            yield from typed(book, here, name, (*NUMBERS, *OPTIONS))
        elif name not in book.formulas:
            guess = meant(name, [*book.modifiers, *book.keys, *book.formulas])
            yield fault(here, "no_modifier", ("keys", name), name=name, meant=guess)
    for at, outcome in stage.outcomes:
        yield from bad_blanks(book, (*path, *at, "text"), outcome.text, ("amount", "item", "total"))
