"""A rulebook's sections beside its keys and actions: fights, promotions, limits and words."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from resolver.rulebook.basics import (
    Amount,
    Count,
    Duration,
    Number,
    Part,
    Positive,
    SomeWords,
    Step,
    Words,
    bare_entries,
)
from resolver.rulebook.choice import Chosen, Conditional
from resolver.rulebook.schema import Changes

NotationWord = Annotated[
    str, Field(pattern=r"^([-+*/]|[*/]\d+|d\d+|[kd][hl]\d+|!|ro?\d+|(dis)?advantage)$")
]


class Animal(Part):
    words: Words = ()
    bonus: Number | None = None
    """In place of `animal_bonus`."""
    health: Positive | None = None
    """The damage that beats it."""
    sheet: dict[str, Number | str | list[str]] = {}
    """Its own values, by the keys of a sheet."""


class HitPoints(Part):
    max: Positive
    wounds: tuple[Step, ...] = ()
    """The wound level for the points that are left."""


class Fights(Part):
    acknowledge: bool = True
    """Whether a waiting attack gets a reply."""
    stale_hours: Duration = 48
    animal_bonus: Number = 0
    animals: Annotated[
        dict[str, Animal],
        BeforeValidator(bare_entries, json_schema_input_type=dict[str, Animal] | list[str]),
    ] = {}
    forget_days: Duration = 7
    """After so long with no blow, an animal of the same name in the topic is a new one."""
    hit_points: HitPoints | None = None
    damage: Chosen[Amount] | None = None
    """From `attack` and `defence`, the totals. If left out, it is their difference."""
    apart: bool = False
    """Whether each attacker's damage is reckoned by itself, even if the totals alone decide it."""


class Promotion(Conditional):
    """It is due when its conditions hold and its cost can be paid, and waits for the GM."""

    cost: dict[str, Chosen[Amount]] = {}
    add: Changes = {}
    set: dict[str, str] = {}
    """Options to write on the sheet: `{ранг: воитель}`."""


class Example(Part):
    """One of a rulebook's own examples, which `resolver check` plays."""

    tag: str
    """As a GM's post: orders may come first, to set a sheet or the scene."""
    dice: tuple[int, ...] = ()
    success: bool | None = None
    totals: tuple[int, ...] | None = None
    damage: int | None = None
    amount: int | None = None
    refused: bool = False
    says: str | tuple[str, ...] = ()
    """Words that the answer to the last tag holds."""


class Limits(Part):
    skill: Positive = 10
    tag_length: Annotated[int, Field(ge=50, le=2000)] = 500
    tags_per_post: Annotated[int, Field(ge=1, le=50)] = 10
    requests_per_hour: Positive = 120
    """Of one account, by the posts' own times. GMs are exempt."""
    dice: Annotated[int, Field(ge=1, le=1000)] = 100
    sides: Annotated[int, Field(ge=2, le=10**6)] = 1000


class Verb(Part):
    """One of the GM's orders."""

    words: Words = ()
    help: str
    example: str


class Language(Part):
    fillers: Words
    """Small words that mean nothing in a tag."""
    conjunctions: Words
    here: SomeWords
    nothing: SomeWords
    """A value that clears a record."""
    cat: SomeWords
    animal: SomeWords
    asides: Words
    """Words after which an option is only mentioned: «без дождя»."""
    signs: Words
    """Words that show a number to be a modifier."""
    totals: Words
    """What a spreadsheet's row of sums begins with."""
    id_headings: SomeWords
    """Names for the column of a sheet's number."""
    not_ours: Words
    """Ordinary words that are one letter away from an action. With `everyday`, also phrases that
    begin like a tag and are none: “check this”."""
    everyday: bool = False
    """Whether prose begins with the actions' own words, so that these alone don't make a tag."""
    chatter: Words = ()
    """With `everyday`, words that show a bracket to be talk between players: “tomorrow”."""
    direct_objects: bool = False
    """Whether what is sought needs no preposition: “hunt a mouse”."""
    equals: Words = ()
    """Words between a key and its number or option: “weather to rain”."""
    with_whom: Words = ()
    """Prepositions before an ally: “attack the badger with Flint”."""
    day_first: bool = True
    """Whether 1.12 is surely in December. If not, dates are written as 2026-12-01."""
    negations: Words = ()
    """Words that deny the option before them: «дождя нет»."""
    polite: Words = ()
    """Words that are skipped wherever they stand: «пожалуйста»."""
    openers: Words = ()
    """Words that may come before the action: «иду на охоту»."""
    sequels: Words = ()
    """Words that lead on to another action, beside the conjunctions: «потом»."""
    pronouns: Words = ()
    """Words that belong to a sentence, and never to the name of a thing."""
    weather_in: Words = ()
    """Prepositions that make an option the setting even in a sentence: «бегу под дождём»."""
    for_whom: Words = ()
    """Prepositions before a cat for whom a roll is made: «за Ольху»."""
    at: Words = ()
    """Prepositions before a target, in an action that names none: «на лису»."""
    before_names: Words = ()
    """Words that the button doesn't take for the start of a name: «с Кремнем»."""
    oneself: Words = ()
    """Words for the actor as its own target: «себя»."""
    everyone: Words = ()
    """Words for all the characters in an order: «всех»."""
    ordinals: dict[str, Positive] = {}
    """Words that tell animals of one name apart: «вторая лиса»."""
    periods: dict[str, Positive] = {}
    """Stretches of time for a summary, in days: «за неделю»."""
    during: Words = ()
    since: Words = ()
    until: Words = ()
    """With `during` and `since`, the prepositions of a period: «за неделю», «с 1.12 по 15.12»."""
    numbers: dict[str, Count] = {}
    """Numbers in words."""
    times: dict[str, Count | None] = {}
    """Words that ask for a roll several times. One with no number follows its number: «раза»."""
    notation: dict[str, NotationWord] = {}
    """Dice notation in words: a sign, a die, a mark of its group, a division or `advantage`."""
