"""One answer, in no markup yet. A reply is all the blocks that are due in a topic."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

# Only the daemon writes this sign in a reply: it is taken out of everyone else's words.
MARK = "§"

# Its shape is strict, since a person on the daemon's account may cite §3 of the forum's rules.
_REFERENCE = re.compile(MARK + r"((?:\d{1,15}/[\w-]+|[a-z]+)/[\da-f][\w.-]*(?<=\w))")
_NUMBER = re.compile(r"\s*[^\d\n№]{0,40}№\s*(\d{1,9})\b")
_KEY = re.compile(r"\b(\d{1,5}-[0-9a-f]{4})\s*$")


@dataclass(frozen=True)
class Line:
    """Plain text throughout, so that a player's words can't be taken for markup."""

    text: str
    verdict: str = ""  # follows the text in bold
    code: bool = False  # a tag to copy, which must not be rolled
    url: str = ""

    @property
    def plain(self) -> str:
        return f"{self.text} {self.verdict}".strip()


@dataclass(frozen=True)
class Source:
    """A request that a block answers."""

    label: str
    url: str
    identity: str = ""


@dataclass
class Block:
    title: str
    lines: list[Line] = field(default_factory=list)
    reference: str = ""
    sources: list[Source] = field(default_factory=list)
    key: str = ""

    def halves(self) -> "tuple[Block, Block] | None":
        """Two blocks in place of one that is too long for the board."""
        lines = self.lines
        if len(lines) == 1 and not lines[0].code and (cut := len(lines[0].text) // 2) > 20:
            lines = [Line(lines[0].text[:cut]), replace(lines[0], text=lines[0].text[cut:])]
        if len(lines) < 2:
            return None
        first, second = lines[: len(lines) // 2], lines[len(lines) // 2 :]
        following = variant(self.reference, "part", len(lines), second[0].text)
        return replace(self, lines=first), replace(self, lines=second, reference=following)


def variant(identity: str, *about: object) -> str:
    """The reference of something said about a request other than its roll."""
    return f"{identity}.{hashlib.sha256(repr(about).encode()).hexdigest()[:4]}"


@dataclass(frozen=True)
class Footer:
    """A block as it reads in a post on the forum."""

    reference: str
    number: int | None
    key: str
    text: str
    end: int


def footers(text: str) -> Iterator[Footer]:
    if MARK not in text:
        return
    start = end = 0
    for line in text.splitlines(keepends=True):
        end += len(line)
        if references := _REFERENCE.findall(line):
            number, key = _NUMBER.match(text, start), _KEY.search(line)
            yield Footer(
                references[-1],
                int(number[1]) if number else None,
                key[1] if key else "",
                text[start:end],
                end,
            )
            start = end
