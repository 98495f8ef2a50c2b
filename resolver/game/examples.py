"""Plays a rulebook's own examples, and says where they don't come out as written."""

from collections.abc import Iterator
from dataclasses import dataclass

from resolver.dice.faces import DiceError
from resolver.game.sandbox import play
from resolver.replies.markup import render
from resolver.rulebook.book import Rulebook
from resolver.rulebook.sections import Example

AT = 1_752_573_600  # a noon in July, so that no example depends on the day it is checked


@dataclass(frozen=True)
class Miss:
    setting: str  # of the example
    found: object
    answer: str = ""


def misses(book: Rulebook, example: Example) -> Iterator[Miss]:
    """It is judged by the answer to its last tag."""
    faces = iter(example.dice)
    try:
        played = play(book, example.tag, faces, at=AT)
    except DiceError as error:
        yield Miss("dice", error)
        return
    if not played:
        yield Miss("tag", None)
        return
    last, block = played[-1]
    answer = " ".join(render([block]).split())
    found = {
        "refused": bool(last and last.status == "refused"),
        "success": last and last.success,
        "totals": tuple(roll.total for roll in last.rolls) if last else (),
        "damage": last and last.damage,
        "amount": sum(gain.amount for gain in last.gains) if last else 0,
    }
    for setting, value in found.items():
        wanted = getattr(example, setting)
        if wanted is not None and wanted != value:
            yield Miss(setting, value, answer)
    if spare := list(faces):
        yield Miss("spare", ", ".join(map(str, spare)), answer)
    for words in [example.says] if isinstance(example.says, str) else example.says:
        if " ".join(words.split()) not in answer:
            yield Miss("says", words, answer)
