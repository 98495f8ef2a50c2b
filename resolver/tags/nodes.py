"""What a tag is made of. Every term belongs to one lexeme, and every lexeme to one node."""

from dataclasses import dataclass
from typing import NamedTuple

from resolver.tags.terms import END, Term


class Lexeme(NamedTuple):
    """Some terms that mean one thing. Its kind is a terminal of tag.lark."""

    kind: str
    start: int
    end: int
    key: str = ""  # the rulebook's key that it names or gives a value to
    value: str = ""
    number: Term = END  # in digits, however it was written


@dataclass(frozen=True)
class Node:
    start: int
    end: int


@dataclass(frozen=True)
class Pair(Node):
    key: str
    values: list[Lexeme]


@dataclass(frozen=True)
class Option(Node):
    key: str
    option: str


@dataclass(frozen=True)
class Object(Node):
    key: str
    words: Lexeme


@dataclass(frozen=True)
class Named(Node):
    """A key with no value asks for the recorded one."""

    key: str


@dataclass(frozen=True)
class Entry(Node):
    item: str


@dataclass(frozen=True)
class Notation(Node):
    text: str


@dataclass(frozen=True)
class Sequel(Node):
    """A second action, and all that follows it."""

    text: str


@dataclass(frozen=True)
class Count(Node):
    number: Term


class Comment(Node): ...


class Part(Node):
    """What is said of the one named, and doesn't count: “Flint's paw”, “the big badger”."""


class Word(Node): ...


class Small(Node): ...


@dataclass(frozen=True)
class Verb(Node):
    verb: str
    subject: str
    spent: list[tuple[str, int]]


@dataclass(frozen=True)
class Clearing(Node):
    key: str


class Here(Node): ...


Loose = Count | Word | Small
RequestItem = Pair | Option | Object | Part | Named | Entry | Notation | Comment | Sequel | Loose
OrderItem = Verb | Pair | Option | Clearing | Here | Loose
