"""What one modifier adds to a roll."""

from collections.abc import Sequence

from resolver.model.facts import Fact, Facts, listed
from resolver.model.rolls import Bonus
from resolver.rulebook.book import Rulebook
from resolver.rulebook.formulas import Scope
from resolver.rulebook.schema import Key, Modifier


def bonuses_of(
    book: Rulebook, name: str, modifier: Modifier, facts: Scope, opponents: Sequence[Facts]
) -> list[Bonus]:
    if modifier.key is None:
        amounts = [(name, facts.number(modifier.value) or 0)]
    elif modifier.compare:
        compared = comparison(book, modifier, facts, opponents)
        amounts = [(name, claim(book, modifier, facts) if compared is None else compared)]
    elif isinstance(fact := facts.get(modifier.key), int):
        amounts = [(name, _stepped(modifier, fact))]
    else:
        amounts = _options(book.keys[modifier.key], modifier, listed(fact))
    low, high = facts.number(modifier.min), facts.number(modifier.max)
    return [Bonus(label, clamp(amount * modifier.times, low, high)) for label, amount in amounts]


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
