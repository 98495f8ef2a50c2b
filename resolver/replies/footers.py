"""The last line of a block: what the daemon reads back from its own replies.

    пост §1042/hunt/1 · #214.7c1e · ключ 3-630d · drand 1000/fe290beca10872ef

All but the words «пост» and «ключ» has a fixed shape, so no wording can hide it.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from resolver.model.beacon import MISSED, SEED_DIGITS
from resolver.model.rolls import Result

# Only the daemon writes this sign in a reply: it is taken out of everyone else's words.
MARK = "§"
BEACON = "drand"  # before the round, in every language

# Its shape is strict, since a person on the daemon's account may cite §3 of the forum's rules.
_REFERENCE = re.compile(MARK + r"((?:\d{1,15}/[\w-]+|[a-z]+)/[\da-f][\w.-]*(?<=\w))")
_STAMP = re.compile(r" · #(\d{1,9})(?:\.([0-9a-f]{4}))?\b")
_KEY = re.compile(r"\b\d{1,5}-[0-9a-f]{4}\b")
_ROUND = re.compile(rf"\b\d{{1,15}}/[0-9a-f]{{{SEED_DIGITS}}}\b|(?<={BEACON} ){MISSED}")


@dataclass(frozen=True)
class Footer:
    references: list[str]  # of a fight, one for each tag
    number: int | None
    checksum: str
    key: str
    text: str  # the whole block, as it reads on the forum
    end: int
    beacon: str = ""

    @property
    def reference(self) -> str:
        return self.references[-1]


def _digest(facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:4]


def variant(identity: str, *about: object) -> str:
    """The reference of something said about a request other than its roll."""
    return f"{identity}.{_digest(about)}"


def identity_of(reference: str) -> str:
    return reference.partition(".")[0]


def checksum(result: Result) -> str:
    """Tells whether two results have the same dice, totals and outcome."""
    rolls = [(roll.dice, roll.total, roll.success, roll.amount) for roll in result.rolls]
    return _digest((rolls, result.damage, result.sparring))


def stamp(number: int, result: Result | None = None) -> str:
    return f"#{number}.{checksum(result)}" if result and result.rolls else f"#{number}"


def footers(text: str) -> Iterator[Footer]:
    if MARK not in text:
        return
    start = end = 0
    for line in text.splitlines(keepends=True):
        end += len(line)
        if found := list(_REFERENCE.finditer(line)):
            tail = line[found[-1].start() :]  # a cat's name may stand before it
            stamped, key, beacon = (each.search(tail) for each in (_STAMP, _KEY, _ROUND))
            yield Footer(
                [reference[1] for reference in found],
                int(stamped[1]) if stamped else None,
                stamped[2] or "" if stamped else "",
                key[0] if key else "",
                text[start:end],
                end,
                beacon[0] if beacon else "",
            )
            start = end
