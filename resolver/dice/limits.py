"""What an expression can come to, and whether it may be rolled. No die is cast to find out."""

from fractions import Fraction

from resolver.dice.errors import NotationError
from resolver.dice.nodes import (
    OPERATIONS,
    Arithmetic,
    Between,
    Brackets,
    Group,
    Negative,
    Node,
    Number,
    groups,
)
from resolver.dice.notation import Notation

MOST_REPEATS = 20
LARGEST = 10**9  # of a result, and of each step towards it


def check(notation: Notation, dice: int, sides: int) -> None:
    """Raises NotationError unless every way that the dice can fall gives a result."""
    if not 1 <= notation.repeat <= MOST_REPEATS:
        raise NotationError("dice_repeats", limit=MOST_REPEATS)
    if not (found := groups(notation.root)):
        raise NotationError("dice_none", typed=str(notation))
    if any(group.sides > sides or group.count == Number(0) for group in found):
        raise NotationError("bad_dice")
    if any(isinstance(g.count, Number) and g.count.value > dice for g in found):
        raise NotationError("bad_dice")
    counts = [(group, bounds(group.count, dice)[1]) for group in found]
    if notation.repeat * sum(count for _, count in counts) > dice:
        raise NotationError("dice_too_many")
    if notation.repeat * sum(count * _throws(group) for group, count in counts) > dice:
        raise NotationError("dice_too_many_extra")
    bounds(notation.root, dice)
    if notation.target and abs(notation.target.number) > LARGEST:
        raise NotationError("dice_too_large", limit=LARGEST)


def spare_dice(notation: Notation, dice: int) -> int:
    """How many rerolls and explosions fit within a limit of `dice`, beside all the first dice."""
    found = groups(notation.root)
    if not any(group.reroll or group.explode for group in found):
        return 0
    return max(0, dice - sum(bounds(group.count, dice)[1] for group in found))


def bounds(node: Node, dice: int) -> tuple[int, int]:
    """The least and the most that it can come to with at most `dice` dice, or a little beyond."""
    match node:
        case Number(value):
            ends = [value]
        case Between(low, high):
            ends = [low, high]
        case Brackets(inner):
            return bounds(inner, dice)
        case Negative(inner):
            ends = [-end for end in bounds(inner, dice)]
        case Arithmetic(left, sign, right):
            first, second = bounds(left, dice), bounds(right, dice)
            if sign == "/" and second[0] <= 0 <= second[1]:
                raise NotationError("dice_zero", divisor=str(right))
            ends = [OPERATIONS[sign](one, other) for one in first for other in second]
        case Group():
            ends = _group_ends(node, dice)
        case _:
            raise NotationError("dice_name", name=str(node))
    if max(map(abs, ends)) > LARGEST:
        raise NotationError("dice_too_large", limit=LARGEST)
    return min(ends), max(ends)


def _group_ends(group: Group, dice: int) -> list[int]:
    fewest, most = bounds(group.count, dice)
    if fewest < 0 or most < 1:
        raise NotationError("dice_bad_count", group=str(group))
    counts = group.kept(fewest), group.kept(max(most, dice) if group.explode else most)
    # Rerolls don't narrow this: at the limit, a die that should be rerolled stands.
    worths = (0, 1) if group.hits else (group.values[0], group.values[-1])
    return [count * worth for count in counts for worth in worths]


def rerolled_share(group: Group) -> Fraction:
    return Fraction(group.reroll.when.count_in(group.values) if group.reroll else 0, group.sides)


def _throws(group: Group) -> Fraction:
    """How many throws one of its dice takes on average, with all that it leads to."""
    share, top = rerolled_share(group), Fraction(group.explode, group.sides)
    stands = not (group.reroll and group.reroll.when.holds(group.values[-1]))
    if group.reroll and group.reroll.once:
        return (1 + share) / (1 - top * (share + stands))
    return 1 / (1 - share - top * stands)
