"""Rolls an expression, and keeps what became of every die."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from resolver.dice.faces import Dice, ScriptedDice
from resolver.dice.nodes import OPERATIONS, Arithmetic, Brackets, Group, Negative, Node, Number
from resolver.dice.notation import Notation
from resolver.model.rolls import DieAddress, Roll


@dataclass(slots=True)
class Die:
    face: int
    value: int  # differs from the face on a Fudge die
    added: bool = False  # by an explosion
    replacement: bool = False  # of a die that was rerolled
    rerolled: bool = False
    dropped: bool = False

    @property
    def counts(self) -> bool:
        return not (self.rerolled or self.dropped)


@dataclass
class Throw:
    total: int = 0
    groups: list[tuple[Group, list[Die]]] = field(default_factory=list)  # in the order thrown
    stopped: bool = False  # a reroll or an explosion was due when no spare die was left

    @property
    def faces(self) -> list[int]:
        return [die.face for _, dice in self.groups for die in dice]


def throw(notation: Notation, dice: Dice, first: DieAddress, spare: int = 0) -> Throw:
    """Dice are numbered through the whole expression, so no two share an address."""
    hand = _Hand(dice, first, spare)
    hand.thrown.total = hand.value(notation.root)
    return hand.thrown


def replay(roll: Roll) -> Throw:
    """What became of a stored roll's faces."""
    notation = Notation.parse(roll.notation)
    return throw(notation, ScriptedDice(roll.dice), DieAddress("", roll.label), roll.spare)


class _Hand:
    def __init__(self, dice: Dice, first: DieAddress, spare: int) -> None:
        self.dice, self.first, self.spare = dice, first, spare
        self.thrown, self.index = Throw(), 0

    def value(self, node: Node) -> int:
        match node:
            case Number(value):
                return value
            case Brackets(inner):
                return self.value(inner)
            case Negative(inner):
                return -self.value(inner)
            case Arithmetic(left, sign, right):
                return OPERATIONS[sign](self.value(left), self.value(right))
            case Group():
                return self._group(node)
        raise AssertionError(f"the name {node} has no value")

    def _group(self, group: Group) -> int:
        dice = [self._die(group) for _ in range(self.value(group.count))]
        reroll = group.reroll
        for die in dice:  # the list grows, so extra dice get their turn too
            again = (
                reroll and reroll.when.holds(die.value) and not (reroll.once and die.replacement)
            )
            if not (again or (group.explode and die.face == group.sides)):
                continue
            if not self.spare:
                self.thrown.stopped = True
                break
            self.spare -= 1
            dice.append(extra := self._die(group))
            die.rerolled = extra.replacement = bool(again)
            extra.added = not again
        _drop(group, [die for die in dice if die.counts])
        self.thrown.groups.append((group, dice))
        return sum(group.worth(die.value) for die in dice if die.counts)

    def _die(self, group: Group) -> Die:
        self.index += 1
        face = self.dice.face(replace(self.first, index=self.index), group.sides)
        return Die(face, group.values[face - 1])


def _drop(group: Group, standing: Sequence[Die]) -> None:
    if group.keep:
        best_first = sorted(standing, key=lambda die: die.face, reverse=group.keep.highest)
        for die in best_first[group.kept(len(standing)) :]:
            die.dropped = True
