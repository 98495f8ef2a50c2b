"""Goes through each action's stages: whether their dice can be rolled, and what they come to."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from resolver.check.faults import Fault, Faults, fault
from resolver.check.reach import Reach, widest
from resolver.check.references import SIDES
from resolver.check.sites import Spot
from resolver.dice import formula, limits, syntax
from resolver.dice.errors import NotationError
from resolver.dice.formula import Span
from resolver.dice.notation import Notation
from resolver.files import KeyPath
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import every, placed
from resolver.rulebook.formulas import ANY, TOTAL, in_formulas
from resolver.rulebook.schema import Stage

HEAVIEST_DRAW = 10**6
DICE_FAULTS = ("dice_none", "dice_zero", "dice_bad_count", "dice_too_large")


class Totals:
    """`faulty` are the places where something is already known to be wrong.

    A stage that depends on one of them is left alone, lest one slip be told of many times.
    """

    def __init__(self, book: Rulebook, faulty: Collection[KeyPath]) -> None:
        self.book, self.faults = book, list[Fault]()
        self._faulty = {path[:n] for path in faulty if path[-1] != "text" for n in (2, 4)}
        self._before: dict[KeyPath, Reach] = {}  # of each sound stage
        self._after: dict[KeyPath, Reach] = {}
        self._ended: dict[str, Reach] = {}
        for name in book.actions:
            self._walk(name)

    def _walk(self, name: str) -> None:
        action, reach, broken = self.book.actions[name], Reach(self.book), set[str]()
        for label, stage in action.stages.items():
            path = ("actions", name, "stages", label)
            total: Span | None = None
            if not self._is_faulty(path, stage, broken):
                total = self._stage(path, stage, reach, action.kind in SIDES)
            if total is None:
                broken.add(in_formulas(label))
            elif stage.tested or stage.choices:  # passed by, it counts as 0
                total = widest([total, (0, 0)])
            reach = reach.having({in_formulas(label): total or ANY})
        if not broken:
            self._ended[name] = reach

    def _is_faulty(self, path: KeyPath, stage: Stage, broken: set[str]) -> bool:
        names = [self.book.names.split(name)[1] for name in self.book.asked_by(stage)]
        places = [path, *(("formulas", n) for n in names), *(("keys", n) for n in names)]
        places += [("modifiers", name) for name in stage.modifiers]
        return bool(self._faulty.intersection(places) or broken & {*self.book.added_by(stage)})

    def _stage(self, path: KeyPath, stage: Stage, reach: Reach, fight: bool) -> Span | None:
        try:
            if unusable := list(_dice(reach.before(stage, {}), path, stage)):
                self.faults += unusable
                return None
            after = reach.after(stage)
        except NotationError:  # a divisor, which is told of where it is written
            self._after[path] = reach
            return None
        # An animal adds its own bonus, whatever the stage's cap.
        after = after.having({TOTAL: ANY}) if fight else after
        self._after[path] = after.having({in_formulas(str(path[-1])): after.span(TOTAL)})
        self._before[path] = reach
        self.faults += _tables(after, path, stage)
        return after.span(TOTAL)

    def spoil(self, faults: Collection[Fault]) -> None:
        """Leave alone the stages that these lie in."""
        for path in {found.path[:4] for found in faults}:
            self._before.pop(path, None)

    def sound(self) -> Iterator[tuple[KeyPath, Stage, Reach]]:
        for path, reach in self._before.items():
            yield path, self.book.actions[str(path[1])].stages[str(path[3])], reach

    def before(self, path: KeyPath) -> Reach | None:
        return self._before.get(path)

    def at(self, spot: Spot) -> Reach | None:
        """None where a fault hides what the dice give."""
        if spot.label:
            return self._after.get(("actions", spot.action, "stages", spot.label))
        return self._ended.get(spot.action) if spot.action and spot.stages else Reach(self.book)


def _dice(reach: Reach, path: KeyPath, stage: Stage) -> Faults:
    dice, sides = reach.book.limits.dice, reach.book.limits.sides
    for here, text in placed((*path, "dice"), stage.dice if stage.draw is None else None):
        notation, names = Notation.with_names(text), formula.names_in(text)
        if notation.repeat != 1:
            yield fault(here, "stage_repeats")
        if notation.target:
            yield fault(here, "stage_target", target=notation.target)
        try:
            bound = reach.bound(text)[0]
            syntax.refuse_long(str(bound))
            limits.check(bound, dice, sides)
        except NotationError as error:
            kind, blanks = error.message.id, error.message.blanks
            if kind in DICE_FAULTS:
                found = Fault(here, kind, {**blanks, "typed": text})
                yield (
                    replace(found, kind="zero_divisor") if names and kind == "dice_zero" else found
                )
            else:
                kind = "dice_may_be_many" if names else "too_many_dice"
                yield fault(here, kind, ("limits",), dice=dice, sides=sides, names=", ".join(names))


def _tables(after: Reach, path: KeyPath, stage: Stage) -> Faults:
    for here, table in placed((*path, "draw"), stage.draw):
        if not table:
            yield fault(here, "too_short")
        elif sum(table.values()) > HEAVIEST_DRAW:
            yield fault(here, "heavy_draw", limit=HEAVIEST_DRAW)
    if not stage.naturals:
        return
    spans = [after.dice(text)[0] for text in every(stage.dice)]
    seen: set[int] = set()
    for place, natural in enumerate(stage.naturals):
        for roll in natural.roll:
            if roll in seen or not any(low <= roll <= high for low, high in spans):
                yield fault((*path, "naturals", place), "bad_natural", (*path, "dice"), roll=roll)
            seen.add(roll)
