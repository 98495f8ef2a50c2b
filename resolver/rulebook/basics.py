"""The values that a rulebook's parts are made of: words, numbers, formulas and ranges."""

import re
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
)
from pydantic_core import PydanticCustomError

from resolver.dice import formula
from resolver.dice.notation import Notation


def _words(value: object) -> object:
    if type(value) in (str, int):
        return [word.strip() for word in str(value).split(",")]
    return value


def _formula(text: str) -> str:
    try:
        return str(formula.parse(text))
    except ValueError:
        raise PydanticCustomError("not_formula", "should be a number or a formula") from None


def _dice(text: str) -> str:
    try:
        return str(Notation.with_names(text))
    except ValueError:
        raise PydanticCustomError("not_dice", "should be dice, such as 2d6") from None


def _minus(value: object) -> object:
    """Numbers copied from a forum's page come with its typographic minus."""
    return re.sub("^[−–—] ?", "-", value) if isinstance(value, str) else value


def _number_or_formula(value: object) -> str:
    is_formula = isinstance(value, str) and not re.fullmatch(r"([-+]|[−–—] ?)?\d+", value.strip())
    return "<formula>" if is_formula else "<>"


def bare_entries(entries: object) -> object:
    """`мох:` with nothing after it is an entry with nothing to say, and so is a list's word."""
    if isinstance(entries, list) and all(isinstance(name, str) for name in entries):
        return {name: {} for name in entries}
    if isinstance(entries, dict):
        return {name: {} if entry is None else entry for name, entry in entries.items()}
    return entries


Words = Annotated[
    tuple[str, ...],
    BeforeValidator(_words, json_schema_input_type=str | int | tuple[str | int, ...]),
]
SomeWords = Annotated[Words, Field(min_length=1)]
DiceText = Annotated[str, AfterValidator(_dice)]
# Small enough that no sum or product of them overflows the store's integers.
Number = Annotated[int, Field(ge=-(10**6), le=10**6), BeforeValidator(_minus)]
Count = Annotated[int, Field(ge=0, le=10**6)]
Positive = Annotated[int, Field(ge=1, le=10**6)]
Duration = Annotated[float, Field(gt=0, le=10**6)]

# Names in angle brackets are left out of a fault's key.
_Text = Annotated[str, AfterValidator(_formula), Tag("<formula>")]
_Wide = Annotated[int, Field(gt=-(10**9), lt=10**9), BeforeValidator(_minus)]
Formula = Annotated[Annotated[Number, Tag("<>")] | _Text, Discriminator(_number_or_formula)]
Amount = Annotated[Annotated[Count, Tag("<>")] | _Text, Discriminator(_number_or_formula)]
Bound = Annotated[Annotated[_Wide, Tag("<>")] | _Text, Discriminator(_number_or_formula)]

# To measure a text pydantic must encode it, which also refuses a lone "\ud800".
STRICTLY = ConfigDict(frozen=True, coerce_numbers_to_str=True, str_max_length=4000)


class Part(BaseModel):
    model_config = STRICTLY | ConfigDict(
        extra="forbid", use_attribute_docstrings=True, defer_build=True
    )


class Range(Part):
    """Both ends count. An end that is left out is open."""

    low: Number | None = Field(None, alias="from")
    high: Number | None = Field(None, alias="to")

    def holds(self, number: int) -> bool:
        return (self.low is None or number >= self.low) and (
            self.high is None or number <= self.high
        )


class Step(Range):
    value: Number


class Ends(Part):
    """A range whose ends may be formulas."""

    low: Bound | None = Field(None, alias="from")
    high: Bound | None = Field(None, alias="to")


class Spell(Part):
    """A stretch of play, in one of three measures."""

    rolls: Positive | None = None
    """The character's own, of any action that has stages."""
    posts: Positive | None = None
    """Its player's, in any game topic."""
    days: Duration | None = None
