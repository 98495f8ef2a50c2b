"""How facts decide: a value chosen `by` one of them, and `when` and `unless`."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from resolver.files import KeyPath
from resolver.language.words import fold
from resolver.model.facts import Fact, Facts, listed
from resolver.rulebook.basics import STRICTLY, Part, Range, Words

T = TypeVar("T")

OTHERWISE = "else"
DEEPEST_CHOICE = 3  # `by` within `by`

_SPAN = re.compile(r"(-?\d{1,9})? ?(?:\.\.|…) ?(-?\d{1,9})?")


class By(BaseModel, Generic[T]):
    """A value chosen by a key or an earlier stage: `{by: сезон, лето: 5, else: 7}`."""

    model_config = STRICTLY | ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, T] = Field(init=False)

    by: str

    @property
    def cases(self) -> dict[str, T]:
        """Each case by its option. One line may serve several: `весна, осень: 7`."""
        written = self.__pydantic_extra__.items()
        return {name.strip(): case for names, case in written for name in names.split(",")}

    def pick(self, facts: Facts) -> T | None:
        cases, fact = self.cases, facts.get(self.by)
        names = chain(listed(fact), (name for name in cases if _is(name, fact)), [OTHERWISE])
        return next((cases[name] for name in names if name in cases), None)


def span_of(case: str) -> Range | None:
    """The numbers of a case written `6..11`, `..5` or `12..`."""
    if not (found := _SPAN.fullmatch(case.replace("−", "-"))) or not any(found.groups()):
        return None
    low, high = (None if end is None else int(end) for end in found.groups())
    return Range.model_construct(low=low, high=high)


def _is(name: str, fact: Fact | None) -> bool:
    if isinstance(fact, int):
        span = span_of(name)
        return span.holds(fact) if span else name == str(fact)
    return any(fold(name) == fold(each) for each in listed(fact))


def _shape(value: object) -> str:
    return "<by>" if isinstance(value, By) or (isinstance(value, dict) and "by" in value) else "<>"


if TYPE_CHECKING:
    Chosen: TypeAlias = T | By[Any]
else:

    class Chosen:
        """A plain alias would leave By's cases unchecked: `typing` can't fill in a model's T."""

        def __class_getitem__(cls, kind):
            chosen = kind
            for _ in range(DEEPEST_CHOICE):
                arms = Annotated[kind, Tag("<>")] | Annotated[By[chosen], Tag("<by>")]
                chosen = Annotated[arms, Discriminator(_shape)]
            return chosen


def choose(value: "Chosen[T] | None", facts: Facts) -> T | None:
    return choose(value.pick(facts), facts) if isinstance(value, By) else value


def placed(path: KeyPath, value: "Chosen[T] | None") -> Iterator[tuple[KeyPath, T]]:
    """All that `choose` could give, each with where it is written."""
    if isinstance(value, By):
        for name, case in (value.model_extra or {}).items():
            yield from placed((*path, name), case)
    elif value is not None:
        yield path, value


def every(value: "Chosen[T] | None") -> list[T]:
    return [case for _, case in placed((), value)]


def choices(path: KeyPath, value: object) -> Iterator[tuple[KeyPath, By[Any]]]:
    """Each `by` in a value, the outer ones first."""
    if isinstance(value, By):
        yield path, value
        for name, case in (value.model_extra or {}).items():
            yield from choices((*path, name), case)


Test = Annotated[
    Annotated[Words, Tag("<words>")] | Annotated[Range, Tag("<range>")],
    Discriminator(lambda value: "<range>" if isinstance(value, dict | Range) else "<words>"),
]


class Conditional(Part):
    when: dict[str, Test] = {}
    """Applies only if each of these keys or earlier stages has one of the values named."""
    unless: dict[str, Test] = {}
    """Doesn't apply if each of these has one of the values named."""

    def wanted(self, facts: Facts) -> bool:
        return _passes(self.when, facts)

    def applies(self, facts: Facts) -> bool:
        return self.wanted(facts) and not (self.unless and _passes(self.unless, facts))

    def may_apply(self, facts: Facts, known: Callable[[str], bool]) -> bool:
        """Whether it applies for some values of the names that aren't `known`."""
        when = {name: test for name, test in self.when.items() if known(name)}
        barred = self.unless and all(map(known, self.unless)) and _passes(self.unless, facts)
        return _passes(when, facts) and not barred

    @property
    def tested(self) -> list[str]:
        return [*self.when, *self.unless]


def _passes(tests: Mapping[str, tuple[str, ...] | Range], facts: Facts) -> bool:
    def passes(test: tuple[str, ...] | Range, fact: Fact | None) -> bool:
        if isinstance(test, Range):
            return isinstance(fact, int) and test.holds(fact)
        return any(_is(name, fact) for name in test)

    return all(passes(test, facts.get(name)) for name, test in tests.items())
