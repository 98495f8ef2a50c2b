"""References that lead nowhere, and settings that don't go together."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from resolver.check.faults import Fault, fault, some
from resolver.files import KeyPath
from resolver.language.phrasing import blanks
from resolver.language.words import nearest
from resolver.rulebook.basics import Part, Range
from resolver.rulebook.book import FIGHT, Rulebook
from resolver.rulebook.choice import OTHERWISE, By, Conditional, every, placed, span_of
from resolver.rulebook.formulas import in_formulas, names_in
from resolver.rulebook.layers import Data
from resolver.rulebook.schema import Action, Key, Modifier, Placed, Stage

Faults = Iterator[Fault]

NUMBERS = ("skill", "number")
OF_A_STAGE = ("total", "natural", "need")
OPTIONS = ("choice", "list")
FIGHT_ROLES = ("target", "attacker", "allies", "sparring")  # a rulebook can do without these
# The settings of a key that only some types have.
SETTINGS = {
    **dict.fromkeys(("min", "units", "ignore_minus", "flag_above", "hold_above"), NUMBERS),
    **dict.fromkeys(("options", "bare", "inflect"), OPTIONS),
    **dict.fromkeys(("unclear", "parts"), ("list",)),
    "max": (*NUMBERS, "list"),
    "default": ("choice",),
    "many": ("choice", "name"),
    "record": (*NUMBERS, "choice", "name", "text"),
}


def faults(book: Rulebook, common: Data) -> Faults:
    yield from _service(book, common)
    for name, key in book.keys.items():
        yield from _key(book, name, key, common)
    for name, modifier in book.modifiers.items():
        yield from _modifier(book, name, modifier)
    for name, action in book.actions.items():
        yield from _action(book, name, action)


def _meant(name: str, known: Iterable[str]) -> str:
    return nearest(name, known, 1 + (len(name) > 5)) or ""


def _set(part: Part, names: Iterable[str]) -> list[str]:
    """Those of a part's settings that aren't as they would be if left out."""
    return [name for name in names if getattr(part, name) != type(part).model_fields[name].default]


def _service(book: Rulebook, common: Data) -> Faults:
    """What the referee's own code asks every rulebook for."""
    for section, own in (("texts", book.texts), ("orders", book.orders)):
        yield from (fault((section, n), "service") for n in common[section] if n not in own)
        for name in own.keys() - common[section].keys():
            yield fault((section, name), "unknown_field", meant=_meant(name, common[section]))
    for name in book.texts.keys() & common["texts"].keys():
        yield from _blanks(("texts", name), book.texts[name], blanks(common["texts"][name]))
    for name, verb in book.orders.items():
        if not verb.words and common["orders"].get(name, {}).get("words"):
            yield fault(("orders", name, "words"), "too_short")
    for name, key in common["keys"].items():
        if key["role"] not in FIGHT_ROLES and not book.key_for(key["role"]):
            yield fault(("keys", name), "service")
    for name, action in common["actions"].items():
        if action["kind"] == "order" and not book.action_of("order"):
            yield fault(("actions", name), "service")


def _blanks(path: KeyPath, text: str, known: Collection[str]) -> Faults:
    for name in sorted(blanks(text) - set(known)):
        yield fault(path, "bad_blank", name=name, names=some(sorted(known)))


def _backwards(path: KeyPath, low: int | None, high: int | None) -> Faults:
    if low is not None and high is not None and low > high:
        yield fault(path, "backwards", low=low, high=high, case="")


def _typed(book: Rulebook, path: KeyPath, name: str | None, types: Collection[str] = ()) -> Faults:
    """A reference to a key, of one of these types if any are given."""
    if name is not None and name not in book.keys:
        yield fault(path, "no_key", ("keys", name), name=name, meant=_meant(name, book.keys))
    elif name is not None and types and book.keys[name].type not in types:
        yield fault(path, "wrong_type", ("keys", name, "type"), name=name, names=some(types))


def _key(book: Rulebook, name: str, key: Key, common: Data) -> Faults:
    path: KeyPath = ("keys", name)
    for setting in _set(key, SETTINGS):
        if key.type not in SETTINGS[setting]:
            yield fault((*path, setting), "out_of_place", other=f"type: {key.type}")
    if key.type == "choice" and not key.options:
        yield fault((*path, "options"), "too_short")
    if key.lapse_days and key.record != "scene":
        yield fault((*path, "lapse_days"), "needs", harmless=True, other="record: scene")
    yield from _backwards((*path, "max"), int(key.type == "list") or key.min, book.highest(key))
    yield from _blanks((*path, "shown"), key.shown or "", ("value", "signed"))
    yield from _role(book, name, key, common)
    if key.default is not None and key.type == "choice":
        yield from _options(book, (*path, "default"), name, [key.default], harmless=False)
    for word, items in key.unclear.items():
        yield from _options(book, (*path, "unclear", word), name, items)
    months: dict[int, str] = {}
    for option, details in key.options.items():
        here = (*path, "options", option)
        yield from _conditions(book, here, details, {})
        if key.type != "list":
            for test in _set(details, ("when", "unless")):
                yield fault((*here, test), "needs", other="type: list")
        for month in details.months:
            if key.type != "choice":
                yield fault((*here, "months"), "needs", other="type: choice")
            elif (other := months.setdefault(month, option)) != option:
                cause = (*path, "options", other, "months")
                yield fault((*here, "months"), "month_taken", cause, month=month, name=other)


def _role(book: Rulebook, name: str, key: Key, common: Data) -> Faults:
    if key.role is None:
        return
    path: KeyPath = ("keys", name)
    if (first := book.key_for(key.role)) != name:
        yield fault((*path, "role"), "role_taken", ("keys", first, "role"), name=first)
    usual = {"type": "number", "record": "sheet"}  # of wounds, age and health
    usual = {"type": "choice", "record": "scene"} if key.role == "season" else usual
    usual = next((k for k in common["keys"].values() if k["role"] == key.role), usual)
    for setting in ("type", "many", "record"):
        wanted = usual.get(setting, Key.model_fields[setting].default)
        if getattr(key, setting) != wanted:
            other = f"{setting}: {str(wanted).lower().replace('none', 'null')}"
            yield fault((*path, "role"), "needs", (*path, setting), other=other)


def _options(
    book: Rulebook, path: KeyPath, key: str, names: Iterable[str], harmless: bool = True
) -> Faults:
    """Values that are said of a key."""
    details = book.keys[key]
    for name in names:
        if details.numeric and not (re.fullmatch(r"0|-?[1-9]\d*", name) or span_of(name)):
            yield fault(path, "needs_range", name=key)
        elif details.type in OPTIONS:
            cause = ("keys", key, "options", name)
            yield from _among(path, key, name, details.options, cause, harmless)


def _among(
    path: KeyPath, owner: str, name: str, known: Collection[str], cause: KeyPath, harmless: bool
) -> Faults:
    if name not in known:
        said = {"owner": owner, "name": name, "names": some(known), "meant": _meant(name, known)}
        yield Fault(path, "no_option", said, cause, harmless)


def _values(
    book: Rulebook, path: KeyPath, name: str, values: Iterable[str], stages: dict[str, Stage]
) -> Faults:
    """Values that are said of a key or of a stage."""
    if (name := book.names.split(name)[1]) in book.keys:
        yield from _options(book, path, name, values)
    if name not in stages:
        return
    known = outcome_names(stages[name])
    for value in values:
        yield from _among(path, name, value, known, (), harmless=True)


def outcome_names(stage: Stage) -> list[str]:
    outcomes = [*(band for bands in every(stage.bands) for band in bands), *stage.naturals]
    names = [name for outcome in outcomes for name in outcome.names]
    return [item for table in every(stage.draw) for item in table] or names


def _known(book: Rulebook, name: str, stages: dict[str, Stage]) -> bool:
    return name in stages or book.names.split(name)[1] in (*book.keys, *book.formulas)


def _names(book: Rulebook, path: KeyPath, formulas: Placed, rolled: Iterable[str]) -> Faults:
    known = [*book.keys, *book.formulas, *map(in_formulas, rolled)]
    for at, value in formulas:
        texts: Placed = placed((*path, *at), value)
        for here, text in texts:
            for name in names_in(text) if isinstance(text, str) else ():
                if book.names.split(name)[1] not in known:
                    yield fault(
                        here, "no_name", ("keys", name), name=name, meant=_meant(name, known)
                    )


def _unknown(
    book: Rulebook, path: KeyPath, name: str, stages: dict[str, Stage], harmless: bool
) -> Fault:
    in_stage = path[2:3] == ("stages",)
    kind = "no_key_or_stage" if in_stage or stages else "no_key"
    meant = _meant(name, [*book.keys, *stages])
    return fault(path, kind, ("keys", name), harmless, name=name, meant=meant)


def _conditions(
    book: Rulebook, path: KeyPath, part: Conditional, stages: dict[str, Stage]
) -> Faults:
    for setting, tests in (("when", part.when), ("unless", part.unless)):
        for name, test in tests.items():
            here = (*path, setting, name)
            if not _known(book, name, stages):
                yield _unknown(book, here, name, stages, harmless=True)
            elif not isinstance(test, Range):
                yield from _values(book, here, name, test, stages)
            elif name in book.keys:
                yield from _typed(book, here, name, NUMBERS)
                yield from _backwards(here, test.low, test.high)
            elif name in stages:
                yield fault(here, "not_one_of", names=some(outcome_names(stages[name])))


def _choice(
    book: Rulebook, path: KeyPath, by: By[Any], stages: dict[str, Stage], whole: bool
) -> Faults:
    """A value chosen `by` something. If `whole`, every value of a key needs its case."""
    if not _known(book, by.by, stages):
        yield _unknown(book, (*path, "by"), by.by, stages, harmless=False)
        return
    for written in by.model_extra or ():
        names = [name for name in map(str.strip, written.split(",")) if name != OTHERWISE]
        yield from _values(book, (*path, written), by.by, names, stages)
    if not (cases := by.cases):
        yield fault(path, "too_short")
    elif by.by in book.keys and OTHERWISE not in cases:
        key = book.keys[by.by]
        if key.type != "choice":
            yield fault(path, "no_else", name=by.by)
        elif whole and (lacking := [name for name in key.options if name not in cases]):
            yield fault(
                path, "no_case", ("keys", by.by, "options", lacking[0]), names=some(lacking)
            )


def _modifier(book: Rulebook, name: str, modifier: Modifier) -> Faults:
    path: KeyPath = ("modifiers", name)
    stages: dict[str, Stage] = {}  # those rolled before any stage that adds it
    for action in book.actions.values():
        order = list(action.stages.items())
        for place, (_, stage) in enumerate(order):
            if name in stage.modifiers:
                stages |= order[:place]
    yield from _conditions(book, path, modifier, stages)
    if isinstance(modifier.min, int) and isinstance(modifier.max, int):
        yield from _backwards((*path, "max"), modifier.min, modifier.max)
    sources = _set(modifier, ("key", "any_skill", "value"))
    if len(sources) > 1:
        yield fault((*path, sources[1]), "out_of_place", other=sources[0])
    if modifier.key is None:
        keyed = ("table", "compare", "claim", *(() if modifier.any_skill else ("ranges",)))
        yield from (fault((*path, s), "needs", other="key") for s in _set(modifier, keyed))
        if not sources and "value" not in modifier.model_fields_set:
            yield fault(path, "needs", other="key")
    types = NUMBERS if modifier.ranges and not modifier.compare else (*NUMBERS, *OPTIONS)
    yield from _typed(book, (*path, "key"), modifier.key, OPTIONS if modifier.table else types)
    yield from _typed(book, (*path, "claim"), modifier.claim, ("choice",))
    if modifier.claim and not modifier.compare:
        yield fault((*path, "claim"), "needs", harmless=True, other="compare: true")
    if modifier.table and modifier.compare:
        yield fault((*path, "table"), "out_of_place", other="compare")
    if modifier.key in book.keys and not book.keys[modifier.key].numeric:
        for option in modifier.table or ():
            yield from _options(book, (*path, "table", option), modifier.key, [option])


def _action(book: Rulebook, name: str, action: Action) -> Faults:
    path: KeyPath = ("actions", name)
    if not re.fullmatch(r"\w{1,40}", name) or name == FIGHT:
        yield fault(path, "bad_action_name", name=FIGHT)
    for key in action.keys:
        yield from _typed(book, (*path, "keys"), key)
    for word, key in action.prepositions.items():
        yield from _typed(book, (*path, "prepositions", word), key)
    yield from _typed(book, (*path, "each"), action.each, ("list",))
    for setting in ("per_post", "per_day"):
        if isinstance(limit := getattr(action, setting), By):
            yield from _choice(book, (*path, setting), limit, {}, whole=False)
    yield from _kind(book, path, action)
    yield from _names(book, path, action.formulas, action.stages)
    earlier: dict[str, Stage] = {}
    for label, stage in action.stages.items():
        yield from _stage(book, (*path, "stages", label), stage, action, earlier)
        earlier[label] = stage


def _kind(book: Rulebook, path: KeyPath, action: Action) -> Faults:
    """What an action of each kind must have, and can't use."""
    idle = ["each", "tally"]
    if action.kind == "check":
        idle = ["describe"] if action.each else []
        if not (action.stages or action.cost or action.add):
            yield fault((*path, "stages"), "missing", (*path, "stages"))
    elif action.kind in ("attack", "defence"):
        other = "defence" if action.kind == "attack" else "attack"
        if not book.action_of(other):
            yield fault(path, "half_a_fight", ("actions",), kind=other)
        if len(action.stages) != 1 or any(s.tested or s.draw for s in action.stages.values()):
            yield fault((*path, "stages"), "one_stage", (*path, "stages"))
    else:
        idle += ["stages"] if action.kind == "dice" else ["stages", "per_post", "per_day"]
    other = "each" if action.kind == "check" else f"kind: {action.kind}"
    yield from (fault((*path, s), "out_of_place", other=other) for s in _set(action, idle))


def _stage(
    book: Rulebook, path: KeyPath, stage: Stage, action: Action, earlier: dict[str, Stage]
) -> Faults:
    for found in _conditions(book, path, stage, earlier):
        name = str(found.path[-1])
        if found.kind == "no_key_or_stage" and found.path[-2] == "when":
            # Inherited or not, this stage would never be rolled.
            kind = "later_stage" if name in action.stages else found.kind
            removed = (*path[:-1], name) if name not in action.stages else ()
            found = fault(found.path, kind, removed, name=name, meant=found.said["meant"])
        yield found
    yield from _names(book, path, stage.formulas, [*earlier, str(path[-1]), *OF_A_STAGE])
    for setting, by in stage.choices.items():
        yield from _choice(book, (*path, setting), by, earlier, whole=True)
    if stage.draw is not None:
        for setting in _set(stage, ("dice", "modifiers", "cap", "need", "bands", "naturals")):
            yield fault((*path, setting), "out_of_place", (*path, "draw"), other="draw")
    if stage.cap and isinstance(stage.cap.low, int) and isinstance(stage.cap.high, int):
        yield from _backwards((*path, "cap"), stage.cap.low, stage.cap.high)
    here = (*path, "modifiers")
    for name in stage.modifiers:
        if name in book.modifiers:
            if book.modifiers[name].any_skill and not action.named_only:
                yield fault(here, "needs", (*path[:2], "named_only"), other="named_only: true")
        elif name in book.keys:
            yield from _typed(book, here, name, (*NUMBERS, *OPTIONS))
        elif name not in book.formulas:
            meant = _meant(name, [*book.modifiers, *book.keys])
            yield fault(here, "no_modifier", ("keys", name), name=name, meant=meant)
    for at, outcome in stage.outcomes:
        yield from _blanks((*path, *at, "text"), outcome.text, ("amount", "item", "total"))
