"""Every place in a rulebook where a name may stand, with what has a value by then."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from resolver.check.references import SIDES
from resolver.files import KeyPath
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import Conditional
from resolver.rulebook.formulas import ATTACK, DEFENCE, NATURAL, NEED, TOTAL, Value, in_formulas
from resolver.rulebook.schema import Action, Stage

RESERVED = (TOTAL, NATURAL, NEED, ATTACK, DEFENCE)


@dataclass(frozen=True)
class Spot:
    stages: Mapping[str, Stage] = field(default_factory=dict)  # those that are rolled by then
    reserved: tuple[str, ...] = ()
    action: str = ""
    label: str = ""  # of the stage that is being rolled
    aims: bool = True  # whether there can be a target
    fight: bool = False  # the target has a tag of its own
    sheet_only: bool = False  # there is no roll, and so no tag and no scene

    @property
    def numbers(self) -> list[str]:
        """The names of what the dice give."""
        return [*self.reserved, *map(in_formulas, self.stages)]


SHEET = Spot(aims=False, sheet_only=True)

Site = tuple[KeyPath, Value, Spot]


def all_stages(book: Rulebook) -> Iterator[tuple[KeyPath, Stage]]:
    for name, action in book.actions.items():
        for label, stage in action.stages.items():
            yield ("actions", name, "stages", label), stage


def _anywhere(book: Rulebook) -> Spot:
    """A named formula may hold any name. Where it is used, that name must have a value."""
    return Spot({str(path[-1]): stage for path, stage in all_stages(book)}, RESERVED, fight=True)


def _asking(name: str, action: Action) -> Spot:
    """Of a tag that has only been read. A defence has yet to meet its attack."""
    return Spot(action=name, aims=action.kind != "defence")


def _before(name: str, action: Action) -> Iterator[tuple[Stage, Spot]]:
    earlier: dict[str, Stage] = {}
    for label, stage in action.stages.items():
        yield stage, Spot(earlier, (), name, label, fight=action.kind in SIDES)
        earlier = earlier | {label: stage}


def _with_need(stage: Stage, spot: Spot) -> Spot:
    return spot if stage.need is None else replace(spot, reserved=(NEED,))


def values(book: Rulebook) -> Iterator[Site]:
    """Each number, formula or choice."""
    anywhere = _anywhere(book)
    yield from ((("formulas", name), value, anywhere) for name, value in book.formulas.items())
    for name, key in book.keys.items():
        spot = SHEET if key.on_sheet else Spot(aims=False)
        yield from ((("keys", name, *at), value, spot) for at, value in key.formulas)
    added = {name for _, stage in all_stages(book) for name in stage.modifiers}
    for name, modifier in book.modifiers.items():
        if name not in added:
            yield from ((("modifiers", name, *at), v, anywhere) for at, v in modifier.formulas)
    for name, action in book.actions.items():
        last = Spot(action.stages, action=name, fight=action.kind in SIDES)
        for at, value in action.formulas:
            yield ("actions", name, *at), value, last if at[0] == "add" else _asking(name, action)
        for stage, spot in _before(name, action):
            yield from _of_stage(book, stage, spot)
    if book.fights.damage is not None:
        sides = (action for action in book.actions.values() if action.kind in SIDES)
        stages = {label: stage for action in sides for label, stage in action.stages.items()}
        yield ("fights", "damage"), book.fights.damage, Spot(stages, (ATTACK, DEFENCE), fight=True)
    for name, promotion in book.promotions.items():
        for setting, entries in (("cost", promotion.cost), ("add", promotion.add)):
            yield from ((("promotions", name, setting, at), v, SHEET) for at, v in entries.items())


def _of_stage(book: Rulebook, stage: Stage, before: Spot) -> Iterator[Site]:
    path, ready = ("actions", before.action, "stages", before.label), _with_need(stage, before)
    after = replace(
        ready,
        stages={**ready.stages, ready.label: stage},
        reserved=(*ready.reserved, TOTAL, NATURAL),
    )
    for at, value in stage.formulas:
        spot = before if at in (("need",), ("dice",), ("bands",), ("draw",)) else ready
        yield (*path, *at), value, after if at[-1] == "amount" or "add" in at[-2:-1] else spot
    for name in stage.modifiers:
        if modifier := book.modifiers.get(name):
            yield from ((("modifiers", name, *at), v, ready) for at, v in modifier.formulas)
        elif name in book.formulas:
            yield (*path, "modifiers"), name, ready


def is_change(path: KeyPath) -> bool:
    """Whether a value's path ends with what it changes."""
    return len(path) > 3 and path[-2] in ("cost", "add") and path[2:-1] != ("stages", "add")


def conditions(book: Rulebook) -> Iterator[tuple[KeyPath, Conditional, Spot]]:
    for name, key in book.keys.items():
        for option, details in key.options.items():
            yield ("keys", name, "options", option), details, Spot(aims=False)
    # A modifier may ask about whatever is known before any of the stages that add it.
    adding: dict[str, Spot] = {}
    for name, action in book.actions.items():
        for place, ban in enumerate(action.forbid):
            yield ("actions", name, "forbid", place), ban, _asking(name, action)
        for stage, spot in _before(name, action):
            yield ("actions", name, "stages", spot.label), stage, spot
            for added in stage.modifiers:
                one, other = _with_need(stage, spot), adding.get(added, Spot())
                adding[added] = Spot(
                    {**other.stages, **one.stages},
                    one.reserved or other.reserved,
                    fight=one.fight or other.fight,
                )
    for name, modifier in book.modifiers.items():
        yield ("modifiers", name), modifier, adding.get(name, Spot())
    for name, promotion in book.promotions.items():
        yield ("promotions", name), promotion, SHEET
