"""What the daemon has to say, as facts. It is worded only when it is shown.

Messages are stored: keep each id and its blanks in the rulebook's `texts` for good.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Self, TypeAlias


@dataclass
class Message:
    id: str  # of one of the rulebook's texts
    blanks: dict[str, int | Text] = field(default_factory=dict)
    lower_case: bool = False

    def __init__(self, id: str, /, **blanks: int | Text) -> None:
        self.id, self.blanks, self.lower_case = id, blanks, False

    def in_lower_case(self) -> Self:
        self.lower_case = True
        return self


@dataclass
class Joined:
    parts: list[Text]
    glue: str = " "


# A plain string is somebody's own words, or a sentence that data format 2 stored.
Text: TypeAlias = str | Message | Joined


def is_message(text: Text, *ids: str) -> bool:
    return isinstance(text, Message) and text.id in ids


class Refusal(Exception):
    """Why a tag or an order can't be taken, with the corrected tag if there is one."""

    def __init__(self, why: str | Message | Joined, /, fix: str = "", **blanks: int | Text):
        """`why` is a message's id, or the whole message."""
        self.message: Text = Message(why, **blanks) if isinstance(why, str) else why
        self.fix = fix
        super().__init__(self.message)
