"""Checks an entry against its key and its round. It needs no network and no rulebook."""

from collections.abc import Collection, Iterator

from resolver.dice.faces import KeyedDice
from resolver.dice.nodes import Comparison
from resolver.dice.notation import Notation
from resolver.dice.throw import throw
from resolver.engine.exchange import damage_by
from resolver.model.beacon import Round
from resolver.model.requests import Side
from resolver.model.rolls import DieAddress, Result, Roll
from resolver.model.signatures import is_genuine
from resolver.store.keys import Keys
from resolver.store.log import Entry
from resolver.store.store import Store


def check(store: Store, number: int, chains: Collection[str] = ()) -> tuple[bool, list[str]]:
    """Whether an entry has dice to check, and all that is wrong with it.

    `chains` are the public keys of the beacons to trust. With none, each round's own is taken.
    """
    try:
        if (entry := store.log.get(number)) is None:
            return False, ["it is gone from the log"]
        wrong = [*_round(entry, store, chains), *mismatches(entry, store.keys)]
        return bool(entry.result.rolls), wrong
    except (ValueError, LookupError, ZeroDivisionError):
        return False, ["it can't be read"]


def mismatches(entry: Entry, keys: Keys) -> Iterator[str]:
    result = entry.result
    if not result.rolls:
        if result.success or result.damage:
            yield "it has an outcome but no dice"
        return
    if entry.key_number is None:
        yield "it has dice but names no key"
        return
    if not 1 <= entry.key_number <= keys.current().number:
        yield f"it names key {entry.key_number}, which has never been in use"
    dice = KeyedDice.of(keys.get(entry.key_number).secret, Round.of(entry.beacon))
    if not any(side.identity.startswith(f"{entry.post_id}/") for side in result.sides):
        yield f"its dice are not those of post {entry.post_id}"
    for roll in result.rolls:
        yield from _roll(roll, result.sides[roll.side], dice)
    yield from _outcome(result)


def _round(entry: Entry, store: Store, chains: Collection[str]) -> Iterator[str]:
    if (used := Round.of(entry.beacon)) is None:
        return
    kept, name = store.rounds.get(used.mark), f"beacon round {used.number}"
    if not kept.signature:
        yield f"{name} is known only from its reply, until the daemon has fetched its signature"
    elif chains and kept.public_key not in chains:
        yield f"{name} is of another chain than the configured one: {kept.public_key}"
    elif not is_genuine(kept.public_key, used.number, kept.signature):
        yield f"{name} has a forged signature"
    elif (true := Round.signed(used.number, kept.signature)) != used:
        yield f"{name} begins {true.seed}, and the roll was made with {used.seed}"


def _roll(roll: Roll, side: Side, dice: KeyedDice) -> Iterator[str]:
    # A table with a single item is a die of one side, which Notation would refuse.
    notation = Notation.die(1) if roll.notation == "1d1" else Notation.parse(roll.notation)
    if roll.address != DieAddress(side.identity, roll.label, side.dice_side):
        yield f"{roll.label}: its dice are not those that its reply names"
        return
    thrown = throw(notation, dice, roll.address, roll.spare)
    faces, total = thrown.faces, thrown.total + sum(bonus.value for bonus in roll.modifiers)
    if faces != roll.dice:
        yield f"{roll.label}: the log has {roll.dice}, and the key gives {faces}"
    elif total != roll.total:
        yield f"{roll.label}: the log has a total of {roll.total}, and the sum is {total}"
    elif roll.need is not None and roll.success not in (None, total >= roll.need):
        yield f"{roll.label}: the outcome doesn't follow from {total} against {roll.need}"
    elif roll.target and roll.success != (target := Comparison(*roll.target)).holds(total):
        yield f"{roll.label}: the outcome doesn't follow from {total}{target}"


def _outcome(result: Result) -> Iterator[str]:
    if result.damage is not None:
        *attacks, defence = (roll.total for roll in result.rolls)
        if result.damage != damage_by(result.damage_rules, attacks, defence):
            yield f"the log has {result.damage} damage, which the totals don't give"
    if result.success != _success(result):
        yield "its outcome doesn't follow from its rolls"


def _success(result: Result) -> bool | None:
    """The last roll that is won or lost decides. In a list, it does so for its own item."""
    if result.damage is not None:
        return result.damage > 0
    verdicts = {roll.item: roll.success for roll in result.rolls if roll.success is not None}
    return any(verdicts.values()) if verdicts else None
