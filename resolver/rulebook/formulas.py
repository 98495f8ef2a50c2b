"""What the names in a formula stand for: their values in a roll, and their ranges in any."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from resolver.dice import formula
from resolver.dice.formula import Span
from resolver.dice.limits import LARGEST
from resolver.model.facts import Fact, Facts, listed
from resolver.model.messages import Refusal
from resolver.rulebook.choice import By, choices, choose, every
from resolver.rulebook.schema import Key

TOTAL, NATURAL, NEED = "total", "natural", "need"  # of the stage that is being rolled
ATTACK, DEFENCE = "attack", "defence"  # the totals of an exchange
ANY: Span = (-LARGEST, LARGEST)

Value = Any  # a number, a formula's text, or a choice among them


def names_in(value: Value) -> list[str]:
    """What chooses it, and what its formulas name."""
    if value is None or isinstance(value, int):
        return []
    texts = (text for text in every(value) if isinstance(text, str))
    choosers = [by.by for _, by in choices((), value)]
    return list(dict.fromkeys([*choosers, *(n for text in texts for n in formula.names_in(text))]))


def in_formulas(stage: str) -> str:
    """A stage's name, as a formula writes it."""
    return stage.replace(" ", "_")


class Names:
    """A rulebook's keys and named formulas. Either may be the target's: `цель.шкура`."""

    def __init__(
        self, keys: Mapping[str, Key], formulas: Mapping[str, Value], target: str, skill: int
    ) -> None:
        self.keys, self.formulas, self.skill = keys, formulas, skill
        self.target = f"{target}."
        self._spans: dict[str, Span] = {}

    def split(self, name: str) -> tuple[str, str]:
        """Whose it is, as `цель.` or nothing, and the name itself."""
        bare = name.removeprefix(self.target)
        return name[: len(name) - len(bare)], bare

    def key(self, name: str) -> Key | None:
        return self.keys.get(self.split(name)[1])

    def behind(self, names: Iterable[str]) -> list[str]:
        """These names, and all that the named formulas among them use."""
        found = list(dict.fromkeys(names))
        for name in found:  # the list grows
            whose, bare = self.split(name)
            used = (whose + self.split(n)[1] if whose else n for n in self._used_by(bare))
            found += [each for each in used if each not in found]
        return found

    def _used_by(self, name: str) -> list[str]:
        key = self.keys.get(name)  # the start of one that is on no sheet is worked out in the roll
        return names_in(key.start if key and not key.on_sheet else self.formulas.get(name))

    def highest(self, key: Key) -> int:
        """With any sheet."""
        if key.max is None:
            return self.skill if key.type == "skill" else LARGEST
        return key.max if isinstance(key.max, int) else self.reach(key.max)[1]

    def reach(self, value: Value) -> Span:
        """The least and the most that it can come to.

        Raises NotationError if it may divide by zero.
        """
        spans = [
            (case, case) if isinstance(case, int) else formula.reach(formula.parse(case), self.span)
            for case in every(value)
        ] or [(0, 0)]
        return min(low for low, _ in spans), max(high for _, high in spans)

    def span(self, name: str) -> Span:
        if (bare := self.split(name)[1]) not in self._spans:
            self._spans[bare] = ANY  # while it is worked out, since a faulty one may name itself
            try:
                self._spans[bare] = self._span(bare)
            except ValueError:
                del self._spans[bare]
                raise
        return self._spans[bare]

    def _span(self, name: str) -> Span:
        if (key := self.keys.get(name)) is None:
            return self.reach(self.formulas[name]) if name in self.formulas else ANY
        if key.numeric:
            return key.min, self.highest(key)
        values = [option.value for option in key.options.values()] or [0]
        if key.many or key.type == "list":
            return sum(min(v, 0) for v in values), sum(max(v, 0) for v in values)
        return min(values), max(values)


class Scope(Mapping[str, Fact]):
    """A roll's facts, with the named formulas worked out as they are asked for.

    To a condition a stage's name means its outcome, and to a formula its total.
    """

    def __init__(self, names: Names, facts: Facts, totals: Mapping[str, int] | None = None) -> None:
        self.names, self.facts, self.totals = names, facts, totals or {}
        self._worked: dict[str, int] = {}

    def having(self, facts: Facts | None = None, /, **totals: int) -> "Scope":
        return Scope(self.names, {**self.facts, **(facts or {})}, {**self.totals, **totals})

    def __getitem__(self, name: str) -> Fact:
        if name not in self.facts and name in self.totals:
            return self.totals[name]
        if name in self.facts or self.names.split(name)[1] not in self.names.formulas:
            return self.facts[name]
        try:
            return self.number_of(name)
        except Refusal:
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self.facts)

    def __len__(self) -> int:
        return len(self.facts)

    def number(self, value: Value) -> int | None:
        """None where a choice has no case. Raises Refusal if a name has no value."""
        chosen: int | str | None = choose(value, self)
        if isinstance(chosen, str):
            return formula.work_out(formula.parse(chosen), self.number_of)
        return chosen

    def number_of(self, name: str) -> int:
        if name in self.totals:
            return self.totals[name]
        whose, bare = self.names.split(name)
        if bare in self.names.formulas:
            if name not in self._worked:
                self._worked[name] = self._named(self.of_target() if whose else self, bare)
            return self._worked[name]
        key, fact = self.names.keys.get(bare), self.facts.get(name)
        if key is None:
            return 0  # a stage that was passed by
        if fact is None and not key.zero_if_unknown:
            raise self.lack(name)
        values = (key.options[option].value for option in listed(fact) if option in key.options)
        low, high = self.names.span(bare)  # a sheet may be older than the key's limits or options
        return max(low, min(fact if isinstance(fact, int) else sum(values), high))

    def _named(self, scope: "Scope", name: str) -> int:
        try:
            value = self.names.formulas[name]
            while isinstance(value, By):
                if (case := value.pick(scope)) is None and value.by not in scope.facts:
                    scope.number_of(value.by)  # says what is missing, unless it is a stage
                value = case
            return scope.number(value) or 0
        except Lack as lack:
            raise lack if scope is self else self.lack(self.names.target + lack.name) from None

    def of_target(self) -> "Scope":
        split = ((*self.names.split(name), fact) for name, fact in self.facts.items())
        return Scope(self.names, {name: fact for whose, name, fact in split if whose})

    def lack(self, name: str) -> "Lack":
        whose, bare = self.names.split(name)
        key = self.names.keys.get(bare)
        if whose:
            return Lack(name, "target_lacks", key=bare)
        if key and key.options:
            return Lack(name, "choice_needed", key=bare, options=", ".join(key.options))
        return Lack(name, "value_needed", key=bare)


class Lack(Refusal):
    """A formula names a key that has no value."""

    def __init__(self, name: str, why: str, /, **blanks: str) -> None:
        super().__init__(why, "", **blanks)
        self.name = name
