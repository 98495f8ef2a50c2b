"""One stage of an action: what is added to its dice, and what each sum then means."""

from collections.abc import Sequence
from dataclasses import dataclass

from resolver.dice.notation import Notation
from resolver.model.facts import Fact, Facts, listed
from resolver.model.rolls import Bonus
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Key, Modifier, Natural, Outcome, Range, Stage, choose


@dataclass(frozen=True)
class Terms:
    """A stage with everything decided but the dice. Rolls and odds both start here."""

    notation: Notation
    modifiers: list[Bonus]
    bands: list[tuple[Range, Outcome]]
    naturals: Sequence[Natural] = ()
    draw: bool = False

    def total(self, natural: int) -> int:
        return natural + sum(modifier.value for modifier in self.modifiers)

    def outcome(self, natural: int) -> Outcome | None:
        """What it means when the kept dice add up to `natural`."""
        total = self.total(natural)
        special = next((special for special in self.naturals if special.roll == natural), None)
        return special or next((band for span, band in self.bands if span.holds(total)), None)

    @property
    def need(self) -> int | None:
        """The total from which it succeeds, where the bands have such a point."""
        need = min((span.low or 0 for span, band in self.bands if band.success), default=0)
        clean = all(
            (span.low is not None and span.low >= need) == bool(band.success)
            for span, band in self.bands
        )
        return need if clean and any(band.success for _, band in self.bands) else None


def terms_of(
    book: Rulebook, stage: Stage, facts: Facts, opponents: Sequence[Facts] = ()
) -> Terms | None:
    """A stage's terms, or None if it isn't rolled in these circumstances."""
    if not stage.rolled(facts):
        return None
    if table := choose(stage.draw, facts):
        return _draw(table)
    bonuses = [
        bonus
        for name, modifier in book.modifiers_of(stage)
        if modifier.applies(facts)
        for bonus in _bonuses(book, name, modifier, facts, opponents)
    ]
    if stage.cap:
        added = sum(bonus.value for bonus in bonuses)
        bonuses.append(Bonus(book.say("cap"), clamp(added, stage.cap.low, stage.cap.high) - added))
    need = choose(stage.need, facts)
    return Terms(
        Notation.parse(choose(stage.dice, facts) or ""),
        [bonus for bonus in bonuses if bonus.value],
        [(band.span(need), band) for band in choose(stage.bands, facts) or ()],
        stage.naturals,
    )


def as_fact(outcome: Outcome) -> list[str]:
    """The names by which later stages know an outcome."""
    verdict = {True: ["success"], False: ["failure"], None: []}[outcome.success]
    return [*listed(outcome.name), *verdict]


def _draw(table: dict[str, int]) -> Terms:
    """A weighted table is one die, with as many faces for each item as its weight."""
    bands: list[tuple[Range, Outcome]] = []
    faces = 0
    scale = 2 if sum(table.values()) == 1 else 1  # no die has one face
    for item, weight in table.items():
        span = Range.model_construct(low=faces + 1, high=faces + weight * scale)
        bands.append((span, Outcome(name=item, success=None)))
        faces += weight * scale
    return Terms(Notation(1, faces, 1), [], bands, draw=True)


def _bonuses(
    book: Rulebook, name: str, modifier: Modifier, facts: Facts, opponents: Sequence[Facts]
) -> list[Bonus]:
    if modifier.key is None:
        amounts = [(name, modifier.value)]
    elif modifier.compare:
        compared = comparison(book, modifier, facts, opponents)
        amounts = [(name, claim(book, modifier, facts) if compared is None else compared)]
    elif isinstance(fact := facts.get(modifier.key), int):
        amounts = [(name, _stepped(modifier, fact))]
    else:
        amounts = _options(book.keys[modifier.key], modifier, listed(fact))
    return [
        Bonus(label, clamp(amount * modifier.times, modifier.min, modifier.max))
        for label, amount in amounts
    ]


def _options(key: Key, modifier: Modifier, named: list[str]) -> list[tuple[str, int]]:
    table = modifier.table or {name: option.value for name, option in key.options.items()}
    amounts = [(name, table.get(name, 0)) for name in named]
    if modifier.pick == "each":
        return amounts
    # Worst and best are for the roll, so after a `times` that may turn the sign.
    order = modifier.times * (-1 if modifier.pick == "best" else 1)
    return sorted(amounts, key=lambda pair: pair[1] * order)[:1]


def comparison(
    book: Rulebook, modifier: Modifier, facts: Facts, opponents: Sequence[Facts]
) -> int | None:
    """What comparing with the opponents gives, or None where too little is known."""
    name = modifier.key or ""
    own = _measure(book.keys[name], facts.get(name))
    theirs = [_measure(book.keys[name], opponent.get(name)) for opponent in opponents]
    known = [measure for measure in theirs if measure is not None]
    if own is None or not known or (len(known) < len(theirs) and modifier.claim in facts):
        return None
    return _stepped(modifier, own - max(known))


def claim(book: Rulebook, modifier: Modifier, facts: Facts) -> int:
    if modifier.claim is None:
        return 0
    return _measure(book.keys[modifier.claim], facts.get(modifier.claim)) or 0


def _measure(key: Key, fact: Fact | None) -> int | None:
    if isinstance(fact, int):
        return fact
    return max((key.options[n].value for n in listed(fact) if n in key.options), default=None)


def _stepped(modifier: Modifier, amount: int) -> int:
    if modifier.ranges is None:
        return amount
    return next((step.value for step in modifier.ranges if step.holds(amount)), 0)


def clamp(amount: int, low: int | None, high: int | None) -> int:
    amount = amount if low is None else max(amount, low)
    return amount if high is None else min(amount, high)
