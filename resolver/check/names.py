"""Names that mean nothing, or have no value where they stand."""

from dataclasses import replace

from resolver.check import sites
from resolver.check.faults import Fault, Faults, fault
from resolver.check.references import OPTIONS, meant
from resolver.check.sites import RESERVED, Spot
from resolver.dice import formula
from resolver.files import KeyPath
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import choices, placed
from resolver.rulebook.formulas import ATTACK, DEFENCE, NEED, in_formulas
from resolver.rulebook.schema import Placed


def faults(book: Rulebook) -> Faults:
    for path, value, spot in sites.values(book):
        for here, by in choices(path, value):
            yield from asked(book, (*here, "by"), by.by, spot)
        cases: Placed = placed(path, value)
        for here, text in cases:
            for name in formula.names_in(text) if isinstance(text, str) else ():
                yield from _counted(book, here, name, spot)
    for path, part, spot in sites.conditions(book):
        for setting, tests in (("when", part.when), ("unless", part.unless)):
            # Inherited or not, a stage that waits in vain is never rolled.
            waits = bool(spot.label) and setting == "when"
            harmless = not waits and (bool(spot.label) or path[0] in ("keys", "modifiers"))
            for name in tests:
                for found in asked(book, (*path, setting, name), name, spot):
                    kind = "later_stage" if waits and found.kind == "not_rolled" else found.kind
                    yield replace(found, kind=kind, harmless=harmless)


def asked(book: Rulebook, path: KeyPath, name: str, spot: Spot) -> Faults:
    """A name that a choice or a condition asks about."""
    if name not in spot.stages:
        unknown = "no_key_or_stage" if spot.label or spot.stages else "no_key"
        yield from _valued(book, path, name, spot, unknown)


def _counted(book: Rulebook, path: KeyPath, name: str, spot: Spot) -> Faults:
    """A name in a formula."""
    key = None if name in spot.numbers else book.names.key(name)
    cause = ("keys", book.names.split(name)[1], "type")
    if key and not (key.numeric or key.type in OPTIONS):
        yield fault(path, "not_a_number", cause, name=name)
    elif key and not (key.numeric or any(option.value for option in key.options.values())):
        yield fault(path, "no_values", cause, name=name)
    else:
        yield from _valued(book, path, name, spot, "no_name")


def _valued(book: Rulebook, path: KeyPath, name: str, spot: Spot, unknown: str) -> Faults:
    whose, bare = book.names.split(name)
    if name in spot.numbers:
        return
    if found := _misplaced(book, path, name, spot):
        yield found
    elif bare in book.formulas:
        if whose and any(book.names.split(n)[0] for n in book.names.behind([bare])):
            yield fault(path, "targets_target", name=bare)
        # A name that is unknown everywhere is the formula's own fault.
        inner = (n for n in book.names.behind([name]) if n not in (*spot.numbers, *spot.stages))
        if found := next(filter(None, (_misplaced(book, path, n, spot) for n in inner)), None):
            yield replace(found, said={**found.said, "through": bare})
    elif bare not in book.keys:
        yield _unknown(book, path, name, spot, unknown)


def _misplaced(book: Rulebook, path: KeyPath, name: str, spot: Spot) -> Fault | None:
    """For a name that the rulebook knows, and that has no value here."""
    whose, bare = book.names.split(name)
    key, cause = book.keys.get(bare), ("keys", bare, "record")
    if whose and not spot.aims:
        return fault(path, "no_target_here", name=name)
    if key:
        own = key.on_sheet or key.role == "clan"
        stated = spot.fight and key.record != "scene"
        if whose and not (own or stated or key.role == "damage"):
            return fault(path, "not_the_targets", cause, name=bare)
        return (
            fault(path, "not_on_sheet", cause, name=name) if spot.sheet_only and not own else None
        )
    labels = [str(at[-1]) for at, _ in sites.all_stages(book)]
    if bare in book.formulas or bare not in (*RESERVED, *labels, *map(in_formulas, labels)):
        return None
    if whose:
        return fault(path, "not_the_targets", name=bare)
    if name == NEED and spot.label and book.actions[spot.action].stages[spot.label].need is None:
        # Once for a table, however many of its bands say so.
        return fault(path[:5], "needs", (*path[:4], NEED), other=NEED)
    kinds = {NEED: "need_unknown", ATTACK: "only_in_damage", DEFENCE: "only_in_damage"}
    kind = kinds.get(name, "no_total_here" if name in RESERVED else "not_rolled")
    return fault(path, kind, ("actions", spot.action, "stages", name), name=name)


def _unknown(book: Rulebook, path: KeyPath, name: str, spot: Spot, kind: str) -> Fault:
    own, bare = [*book.keys, *book.formulas], name.rpartition(".")[2]
    if bare != name and not book.key_for("target"):
        return fault(path, "no_target_key", ("keys", name.partition(".")[0]), name=name)
    if bare != name:
        guess = meant(bare, own) and book.names.target + meant(bare, own)
    else:
        guess = meant(name, [*own, *spot.numbers, *(() if kind == "no_name" else spot.stages)])
    cause = ("actions", spot.action, "stages", name) if path[-2] == "when" else ("keys", bare)
    return fault(path, kind, cause if spot.label else ("keys", bare), name=name, meant=guess)
