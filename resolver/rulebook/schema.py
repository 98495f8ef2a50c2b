"""A rulebook's keys, modifiers and actions, as a GM writes them."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from resolver.files import KeyPath
from resolver.model.facts import Fact, Facts, listed
from resolver.rulebook.basics import (
    Amount,
    DiceText,
    Duration,
    Ends,
    Formula,
    Number,
    Part,
    Positive,
    SomeWords,
    Spell,
    Step,
    Words,
    bare_entries,
)
from resolver.rulebook.choice import By, Chosen, Conditional, choose, every, placed

# By what is changed: `жизнь`, `цель.жизнь`, `дичь`, `травы.паутина` or `состояние.ярость`.
Changes = dict[str, Chosen[Formula]]
Placed = Iterator[tuple[KeyPath, Any]]  # settings, each with its path from the part that has it

PERIODS = ("per_post", "per_day", "per_week", "per_season")


def _several(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _set(part: Part, *settings: str) -> Placed:
    for setting in settings:
        if (value := getattr(part, setting)) is None:
            continue
        written = part.__pydantic_fields__[setting].alias or setting
        if isinstance(value, dict):
            yield from (((written, name), inner) for name, inner in value.items())
        else:
            yield (written,), value


class Option(Conditional):
    """One value of a choice, or one item of a catalogue."""

    words: Words = ()
    """Other ways to write it."""
    synonyms: Words = ()
    """More words for it, which give way to any key or option that is spelt the same."""
    value: Number = 0
    """What it adds to a roll, or its place on a scale."""
    months: tuple[Annotated[int, Field(ge=1, le=12)], ...] = ()
    """The months in which it is the default."""
    lasts: Spell | None = None
    """How long it stays on a sheet, as a condition."""
    then: str | None = None
    """The option that takes its place when it runs out."""


Role = Literal[
    "actor", "target", "attacker", "allies", "sparring", "reason", "wounds", "age",
    "owner", "name", "former", "clan", "damage", "topic", "flag", "health", "season",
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
    max: Chosen[Formula] | None = None
    """The highest number, or the most items in one tag."""
    start: Chosen[Formula] | None = None
    """The number on a new sheet, and of one who has none."""
    heals: bool = False
    """Whether the GM's healing puts it back to its start."""
    formerly: str | None = None
    """The name that a service key keeps in a file that uses it, or has taken the present one."""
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

    @property
    def zero_if_unknown(self) -> bool:
        return self.many or self.type == "skill" or self.role == "wounds"

    @property
    def holds_conditions(self) -> bool:
        return self.type == "choice" and self.many and self.on_sheet

    @property
    def formulas(self) -> Placed:
        return _set(self, "start", "max")

    def takes(self, fact: Fact) -> bool:
        if self.type == "choice":
            return all(option in self.options for option in listed(fact))
        return isinstance(fact, int) == self.numeric


class Modifier(Conditional):
    """What is added to a roll. A stage may also name a key, which then adds its own value."""

    key: str | None = None
    value: Chosen[Formula] = 0
    """The amount, for a modifier with no key."""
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
    min: Formula | None = None
    max: Formula | None = None

    @property
    def formulas(self) -> Placed:
        return _set(self, "value", "min", "max")


class Outcome(Part):
    name: str | None = None
    """What later stages call it, beside `success` and `failure`."""
    success: bool | None = False
    text: str = ""
    """May hold `{amount}`, `{item}` and `{total}`."""
    amount: Chosen[Amount] = 0
    """What is added to the action's tally."""
    add: Changes = {}
    """What it changes on sheets and in stores."""

    @property
    def names(self) -> list[str]:
        """By which later stages know it."""
        verdict = {True: ["success"], False: ["failure"], None: []}[self.success]
        return [*listed(self.name), *verdict]


class Band(Outcome, Ends):
    """The outcome of a range of totals. An end that is left out is open."""


class Natural(Outcome):
    """The outcome of what the kept dice alone add up to, whatever the modifiers."""

    roll: Annotated[
        tuple[Number, ...],
        Field(min_length=1),
        BeforeValidator(_several, json_schema_input_type=int | list[int]),
    ]


class Stage(Conditional):
    """One roll, or one draw from a table. Its name is its label in a reply."""

    dice: Chosen[DiceText] = "2d6"
    modifiers: Words = ()
    cap: Ends | None = None
    """Limits on the sum of the modifiers."""
    need: Chosen[Formula] | None = None
    """The threshold that bands may be measured from."""
    bands: Chosen[tuple[Band, ...]] = ()
    naturals: tuple[Natural, ...] = ()
    draw: Chosen[dict[str, Positive]] | None = None
    """Items and their weights."""
    add: Changes = {}
    """What it changes, whatever its outcome."""

    @property
    def choices(self) -> dict[str, By[Any]]:
        fields = {"dice": self.dice, "need": self.need, "bands": self.bands, "draw": self.draw}
        return {name: field for name, field in fields.items() if isinstance(field, By)}

    def rolled(self, facts: Facts) -> bool:
        """Whether its conditions hold, and each of its choices has a case."""
        chosen = (choose(by, facts) is not None for by in self.choices.values())
        return self.applies(facts) and all(chosen)

    @property
    def drawn(self) -> list[str]:
        """The items of all its tables."""
        tables: list[dict[str, int]] = every(self.draw)
        return [item for table in tables for item in table]

    @property
    def rolls_under(self) -> bool:
        """Whether it succeeds up to its `need`, and not from it."""
        bands = (each for _, each in self.outcomes if isinstance(each, Band) and each.success)
        return any(band.high == "need" and band.low != "need" for band in bands)

    @property
    def outcomes(self) -> Iterator[tuple[KeyPath, Outcome]]:
        tables: Placed = placed(("bands",), self.bands)
        for path, table in (*tables, (("naturals",), self.naturals)):
            yield from (((*path, place), outcome) for place, outcome in enumerate(table))

    @property
    def formulas(self) -> Placed:
        """All that may hold names, its choices included."""
        yield from _set(self, "dice", "need", "add")
        yield from (((n,), by) for n, by in self.choices.items() if n in ("bands", "draw"))
        if self.cap:
            yield from ((("cap", *at), end) for at, end in _set(self.cap, "low", "high"))
        for path, outcome in self.outcomes:
            ends = ("low", "high") if isinstance(outcome, Band) else ()
            yield from (((*path, *at), v) for at, v in _set(outcome, *ends, "amount", "add"))


class Ban(Conditional):
    text: Annotated[str, Field(min_length=1)]
    """What the player is told."""


class Action(Part):
    kind: Literal["check", "attack", "defence", "dice", "help", "order"] = "check"
    shows: Literal["rules", "sheet", "stores"] = "rules"
    """What a tag of the kind `help` answers with."""
    optional: bool = False
    """Whether it is left out of a rulebook that extends this one and has no room for it."""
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
    per_post: Chosen[Amount] | None = None
    per_day: Chosen[Amount] | None = None
    per_week: Chosen[Amount] | None = None
    per_season: Chosen[Amount] | None = None
    counting: Literal["tags", "items", "each_item"] = "tags"
    """What those limits count: tags, the items of `each`, or each item apart."""
    cooldown: Spell | None = None
    """How long after it the same character can't do it again."""
    forbid: tuple[Ban, ...] = ()
    cost: dict[str, Chosen[Amount]] = {}
    """Taken when it is rolled, for each item of its list. One who has less is refused."""
    add: Changes = {}
    """What it changes, whatever the dice say. With this or a cost it needs no stages."""
    secret: bool = False
    """Whether only the GM is shown the dice."""
    gm_only: bool = False

    @property
    def is_rolled(self) -> bool:
        return self.kind not in ("order", "help")

    @property
    def spends_items(self) -> bool:
        """Whether its list names what is taken from a store, and not what is looked for."""
        return any(written.endswith(f".{self.each}") for written in self.cost)

    @property
    def formulas(self) -> Placed:
        """Its own, without those of its stages."""
        return _set(self, *PERIODS, "cost", "add")

    @property
    def changes(self) -> Placed:
        """Each entry of its `cost` and of every `add`. A path ends with what is changed."""
        yield from _set(self, "cost", "add")
        for label, stage in self.stages.items():
            for path, part in (((), stage), *stage.outcomes):
                yield from ((("stages", label, *path, *at), v) for at, v in _set(part, "add"))
