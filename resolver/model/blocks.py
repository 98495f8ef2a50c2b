"""One answer as it is posted, worded but in no markup yet. It is stored as JSON."""

from dataclasses import dataclass, field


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
    stamp: str = ""  # its entry's number, in a form that no rulebook can reword
    beacon: str = ""  # the mark of its dice's round; see model/beacon.py
    beacon_url: str = ""
