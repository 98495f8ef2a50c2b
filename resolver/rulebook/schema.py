"""The parts of a rulebook, as a GM writes them."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, TypeAlias, TypeVar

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

from resolver.dice.notation import Notation
from resolver.model.facts import Fact, Facts, listed

T = TypeVar("T")

OTHERWISE = "else"


def _words(value: object) -> object:
    if type(value) in (str, int):
        return [word.strip() for word in str(value).split(",")]
    return value


def _bound(value: object) -> object:
    if type(value) in (str, int):
        text = re.sub("[−–—]", "-", str(value).replace(" ", ""))
        if re.fullmatch(r"[-+]?\d{1,9}", text):
            return int(text)
        if re.fullmatch(r"need([-+]\d{1,9})?", text):
            return text
    if value is None:
        return value
    raise PydanticCustomError("not_bound", "should be a whole number, or need, need+3, need-1")


def _dice(text: str) -> str:
    try:
        return str(Notation.parse(text))
    except ValueError:
        raise PydanticCustomError("not_dice", "should be dice, such as 2d6") from None


def _minus(value: object) -> object:
    """Numbers copied from a forum's page come with its typographic minus."""
    return re.sub("^[−–—]", "-", value) if isinstance(value, str) else value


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
Bound = Annotated[int | str | None, BeforeValidator(_bound)]
# Small enough that no sum or product of them overflows the store's integers.
Number = Annotated[int, Field(ge=-(10**6), le=10**6), BeforeValidator(_minus)]
Count = Annotated[int, Field(ge=0, le=10**6)]
Positive = Annotated[int, Field(ge=1, le=10**6)]
Duration = Annotated[float, Field(gt=0, le=10**6)]


# To measure a text pydantic must encode it, which also refuses a lone "\ud800".
_STRICTLY = ConfigDict(frozen=True, coerce_numbers_to_str=True, str_max_length=4000)


class Part(BaseModel):
    model_config = _STRICTLY | ConfigDict(extra="forbid", use_attribute_docstrings=True)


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


class By(BaseModel, Generic[T]):
    """A value chosen by a key or an earlier stage: `{by: сезон, лето: 5, else: 7}`."""

    model_config = _STRICTLY | ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, T] = Field(init=False)

    by: str

    @property
    def cases(self) -> dict[str, T]:
        """Each case by its option. One line may serve several: `весна, осень: 7`."""
        written = self.__pydantic_extra__.items()
        return {name.strip(): case for names, case in written for name in names.split(",")}

    def pick(self, facts: Facts) -> T | None:
        cases = self.cases
        names = (*listed(facts.get(self.by)), OTHERWISE)
        return next((cases[name] for name in names if name in cases), None)


def _shape(value: object) -> str:
    return "<by>" if isinstance(value, By) or (isinstance(value, dict) and "by" in value) else "<>"


if TYPE_CHECKING:
    Chosen: TypeAlias = T | By[T]
else:

    class Chosen:
        """A plain alias would leave By's cases unchecked: `typing` can't fill in a model's T."""

        def __class_getitem__(cls, kind):
            # Names in angle brackets are left out of a fault's key.
            arms = Annotated[kind, Tag("<>")] | Annotated[By[kind], Tag("<by>")]
            return Annotated[arms, Discriminator(_shape)]


Test = Annotated[
    Annotated[Words, Tag("<words>")] | Annotated[Range, Tag("<range>")],
    Discriminator(lambda value: "<range>" if isinstance(value, dict | Range) else "<words>"),
]


def choose(value: "T | By[T] | None", facts: Facts) -> T | None:
    return value.pick(facts) if isinstance(value, By) else value


def every(value: "T | By[T] | None") -> list[T]:
    """All that `choose` could give."""
    if isinstance(value, By):
        return list(value.cases.values())
    return [] if value is None else [value]


class Conditional(Part):
    when: dict[str, Test] = {}
    """Applies only if each of these keys or earlier stages has one of the values named."""
    unless: dict[str, Test] = {}
    """Doesn't apply if each of these has one of the values named."""

    def wanted(self, facts: Facts) -> bool:
        return _passes(self.when, facts)

    def applies(self, facts: Facts) -> bool:
        return self.wanted(facts) and not (self.unless and _passes(self.unless, facts))

    @property
    def tested(self) -> list[str]:
        return [*self.when, *self.unless]


def _passes(tests: Mapping[str, tuple[str, ...] | Range], facts: Facts) -> bool:
    def passes(test: tuple[str, ...] | Range, fact: Fact | None) -> bool:
        if isinstance(test, Range):
            return isinstance(fact, int) and test.holds(fact)
        return any(name in test for name in listed(fact))

    return all(passes(test, facts.get(name)) for name, test in tests.items())


class Option(Conditional):
    """One value of a choice, or one item of a catalogue."""

    words: Words = ()
    synonyms: Words = ()
    """More words for it, which give way to any key or option that is spelt the same."""
    """Other ways to write it."""
    value: Number = 0
    """What it adds to a roll, or its place on a scale."""
    months: tuple[Annotated[int, Field(ge=1, le=12)], ...] = ()
    """The months in which it is the default."""


Role = Literal[
    "actor", "target", "attacker", "allies", "sparring", "reason", "wounds", "age",
    "owner", "name", "former", "clan", "damage", "topic", "flag",
]  # fmt: skip


class Key(Part):
    """Something that a tag, a sheet or the GM can state."""

    type: Literal["skill", "number", "choice", "list", "name", "text"]
    words: Words = ()
    """Other names for the key."""
    headings: Words = ()
    """Yet other names for its column in a table of sheets."""
    role: Role | None = None
    """What it means to the referee, beyond its modifiers."""
    record: Literal["sheet", "scene"] | None = None
    """Where the GM records it. The record overrules the tag. A skill is always on the sheet."""
    lapse_days: Duration | None = None
    """How long a scene's record holds."""
    default: str | None = None
    """The option of a choice that nobody stated."""
    shown: str | None = None
    """How a reply's heading shows it: `{value}`, or `{signed}` for a number with its sign."""
    min: Number = 0
    max: Number | None = None
    """The highest number, or the most items in one tag."""
    units: Words = ()
    """Words that may follow the number."""
    ignore_minus: bool = False
    hint: str = ""
    """Said when a value is refused."""
    flag_above: Number | None = None
    hold_above: Number | None = None
    options: Annotated[
        dict[str, Option],
        BeforeValidator(bare_entries, json_schema_input_type=dict[str, Option] | list[str]),
    ] = {}
    many: bool = False
    """Whether several options may be named at once."""
    bare: bool = True
    """Whether an option is understood without the key's name."""
    inflect: bool = True
    """Whether options are understood in any grammatical case."""
    unclear: dict[str, Words] = {}
    """Words that fit several items, each with the items to ask about."""
    parts: Words = ()
    """Words that may stand before an item and change nothing."""

    @property
    def numeric(self) -> bool:
        return self.type in ("skill", "number")

    @property
    def by_calendar(self) -> bool:
        return any(option.months for option in self.options.values())

    @property
    def on_sheet(self) -> bool:
        return self.type == "skill" or self.record == "sheet"

    def takes(self, fact: Fact) -> bool:
        if self.type == "choice":
            return all(option in self.options for option in listed(fact))
        return isinstance(fact, int) == self.numeric


class Modifier(Conditional):
    """What is added to a roll. A stage may also name a key, which then adds its own value."""

    key: str | None = None
    value: Number = 0
    """A fixed amount, for a modifier with no key."""
    any_skill: bool = False
    """The one skill that the tag names."""
    times: Number = 1
    table: dict[str, Number] | None = None
    """Amounts by option, in place of the options' own."""
    pick: Literal["worst", "best", "each"] = "worst"
    """Which of several options counts."""
    ranges: tuple[Step, ...] | None = None
    """Amounts by the key's number."""
    compare: bool = False
    """Take the difference from the opponent's value; of several opponents, the highest."""
    claim: str | None = None
    """A choice that stands in where a comparison lacks either side's value."""
    min: Number | None = None
    max: Number | None = None


class Outcome(Part):
    name: str | None = None
    """What later stages call it, beside `success` and `failure`."""
    success: bool | None = False
    text: str = ""
    """May hold `{amount}` and `{item}`."""
    amount: Count = 0
    """What is added to the action's tally."""


class Band(Outcome):
    """The outcome of a range of totals. An end that is left out is open."""

    low: Bound = Field(None, alias="from")
    high: Bound = Field(None, alias="to")

    def span(self, need: int | None) -> Range:
        low, high = (
            (need or 0) + int(end.removeprefix("need") or 0) if isinstance(end, str) else end
            for end in (self.low, self.high)
        )
        return Range.model_construct(low=low, high=high)


class Natural(Outcome):
    """The outcome of what the kept dice alone add up to, whatever the modifiers."""

    roll: Number


class Stage(Conditional):
    """One roll, or one draw from a table. Its name is its label in a reply."""

    dice: Chosen[DiceText] = "2d6"
    modifiers: Words = ()
    cap: Range | None = None
    """Limits on the sum of the modifiers."""
    need: Chosen[Number] | None = None
    """The threshold that bands may be measured from."""
    bands: Chosen[tuple[Band, ...]] = ()
    naturals: tuple[Natural, ...] = ()
    draw: Chosen[dict[str, Positive]] | None = None
    """Items and their weights."""

    @property
    def choices(self) -> dict[str, By[Any]]:
        fields = {"dice": self.dice, "need": self.need, "bands": self.bands, "draw": self.draw}
        return {name: field for name, field in fields.items() if isinstance(field, By)}

    def rolled(self, facts: Facts) -> bool:
        """Whether its conditions hold, and each of its choices has a case."""
        chosen = (by.pick(facts) is not None for by in self.choices.values())
        return self.applies(facts) and all(chosen)


class Action(Part):
    kind: Literal["check", "attack", "defence", "dice", "help", "order"] = "check"
    title: str
    words: SomeWords
    """What its tag begins with."""
    synonyms: Words = ()
    """Other beginnings that mean it, unless the rest of the tag reads as an aside."""
    hinted: Words = ()
    """Beginnings that may mean it. They get a hint."""
    help: str = ""
    examples: tuple[str, ...] = ()
    keys: Words = ()
    """Keys that it takes beside those its stages use."""
    prepositions: dict[str, str] = {}
    """Words that introduce a key's value: `на: цель`."""
    describe: bool = False
    """Whether words it doesn't know describe the attempt."""
    named_only: bool = False
    """Whether a modifier counts only when the tag names its key."""
    each: str | None = None
    """A list key: the stages are rolled once for each of its items."""
    stages: dict[str, Stage] = {}
    tally: str | None = None
    """The store that its amounts go to."""
    flag_repeats: bool = False
    per_post: Chosen[Count] | None = None
    per_day: Chosen[Count] | None = None

    @property
    def is_rolled(self) -> bool:
        return self.kind not in ("order", "help")
