"""What a form for the rules is made of. Each field stands for one setting."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from werkzeug.datastructures import MultiDict

from resolver.desk import shown
from resolver.model.differences import Setting

STEP = "›"  # between the steps of a setting, in a field's name
NEW = ""  # in a setting, the place of a name that the GM is yet to give

Kind = Literal["number", "formula", "words", "options", "removal", "names"]
Sent = MultiDict[str, str]  # each field as `set.NAME`, and as `was.NAME` what the page showed


def typed_in(sent: Sent, name: str) -> str:
    return shown.tidy(", ".join(filter(None, sent.getlist(f"set.{name}"))))


def is_altered(sent: Sent, name: str) -> bool:
    return f"was.{name}" in sent and not shown.alike(typed_in(sent, name), sent[f"was.{name}"])


@dataclass(frozen=True)
class Field:
    setting: Setting
    label: str
    kind: Kind
    value: object = None
    options: tuple[str, ...] = ()
    takes_along: tuple[Setting, ...] = ()  # what a removal leaves meaningless

    @property
    def name(self) -> str:
        return STEP.join([self.kind, *self.setting])

    @property
    def text(self) -> str:
        if isinstance(self.value, tuple):
            return ", ".join(self.value)
        return "" if self.value is None else str(self.value)

    def typed(self, sent: Sent) -> str:
        return typed_in(sent, self.name)

    def is_altered(self, sent: Sent) -> bool:
        return is_altered(sent, self.name)


@dataclass(frozen=True)
class Group:
    """One card. With a field of `names`, it adds entries, and each name `brings` settings."""

    title: str
    fields: list[Field]
    about: str = ""
    brings: Callable[[str], dict[Setting, object]] = lambda name: {}
    folded: bool = False
    filed_as: Callable[[str], str] = str  # a new entry's name in the text


@dataclass(frozen=True)
class Form:
    title: str
    about: str
    groups: list[Group]
    of_key: bool = False
