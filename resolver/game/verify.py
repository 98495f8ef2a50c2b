"""Checks an entry against its key. It needs no rulebook, since the rules may have changed."""

from collections.abc import Iterator

from resolver.rules.dice import KeyedDice, Notation
from resolver.rules.engine import damage_of
from resolver.rules.results import Resolution, Roll
from resolver.store.keys import Keys
from resolver.store.log import Entry


def mismatches(entry: Entry, keys: Keys) -> Iterator[str]:
    resolution = entry.resolution
    if not resolution.rolls:
        return
    if entry.key_number is None:
        yield "it has dice but names no key"
        return
    dice = KeyedDice(keys.get(entry.key_number).secret)
    if not any(side.identity.startswith(f"{entry.post_id}/") for side in resolution.sides):
        yield f"its dice are not those of post {entry.post_id}"
    for roll in resolution.rolls:
        yield from _roll(roll, resolution.sides[roll.side].identity, dice)
    yield from _outcome(resolution)


def _roll(roll: Roll, identity: str, dice: KeyedDice) -> Iterator[str]:
    # A table with a single item is a die of one side, which Notation would refuse.
    notation = Notation(1, 1, 1) if roll.notation == "1d1" else Notation.parse(roll.notation)
    faces = [dice.face(identity, roll.label, n + 1, notation.sides) for n in range(notation.count)]
    total = sum(notation.kept(roll.dice)) + sum(bonus.value for bonus in roll.modifiers)
    if faces != roll.dice:
        yield f"{roll.label}: the log has {roll.dice}, and the key gives {faces}"
    elif total != roll.total:
        yield f"{roll.label}: the log has a total of {roll.total}, and the sum is {total}"
    elif roll.need is not None and roll.success not in (None, total >= roll.need):
        yield f"{roll.label}: the outcome doesn't follow from {total} against {roll.need}"


def _outcome(resolution: Resolution) -> Iterator[str]:
    if resolution.damage is not None:
        *attacks, defence = (roll.total for roll in resolution.rolls)
        if resolution.damage != damage_of(sum(attacks), defence):
            yield f"the log has {resolution.damage} damage, which the totals don't give"
    elif resolution.success not in {roll.success for roll in resolution.rolls}:
        yield "its outcome is that of none of its rolls"
