"""Whether the totals thrown differ from fair dice by more than chance would have it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from resolver.dice.formula import names_in
from resolver.dice.notation import Notation
from resolver.dice.spread import TooBig, spread_of
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import every
from resolver.rulebook.sections import Limits

USUAL = ["2d6", "1d6", "1d10", "1d20", "1d100"]  # for rules that leave the dice to the players
FEWEST = 30  # throws, below which neither test can be trusted
LEAST_EXPECTED = 5  # in a cell of the chi-squared test
ALARM = 0.005  # for each of two tests, so fair dice fail one about once in a hundred
SIGMAS = 2.807  # a mean strays further, either way, with the chance ALARM
MOST_TOTALS = 100  # bars that a chart can hold
RAREST = 1e-4  # the chance of a total that gets a bar of its own, where dice explode


@dataclass(frozen=True)
class Bar:
    total: int
    thrown: int
    expected: float


@dataclass(frozen=True)
class Luck:
    bars: list[Bar]
    throws: int
    mean: float
    fair_mean: float
    leeway: float  # how far fair dice may stray from their mean in this many throws
    shape: float  # the chance that fair dice fit their distribution this badly or worse

    @property
    def verdict(self) -> str:
        if self.throws < FEWEST:
            return "early"
        if abs(self.mean - self.fair_mean) > self.leeway:
            return "low" if self.mean < self.fair_mean else "high"
        return "uneven" if self.shape < ALARM else "fair"


def dice_of(book: Rulebook) -> list[str]:
    """The dice that the rules throw and a chart can show, the commonest first."""
    used: Counter[str] = Counter()
    for notation in (each for each in _thrown(book) if not names_in(str(each))):
        with suppress(TooBig):
            if 1 < len(_chances(notation, book.limits.dice)) <= MOST_TOTALS:
                used[str(notation)] += 1
    return [notation for notation, _ in used.most_common()] or USUAL


def left_out(book: Rulebook) -> list[str]:
    """Dice with names in them differ from roll to roll, so no one distribution fits them."""
    return [text for text in dict.fromkeys(map(str, _thrown(book))) if names_in(text)]


def _thrown(book: Rulebook) -> Iterator[Notation]:
    """As the log counts them, with no bonus."""
    for stage in (stage for action in book.actions.values() for stage in action.stages.values()):
        for text in every(stage.dice) if stage.draw is None else ():
            yield Notation.with_names(text).named_terms()[0].split()[0]


def _chances(notation: Notation, dice: int) -> dict[int, float]:
    """Exploding dice have no highest total, so their rarest ones share the bar at each end."""
    spread = spread_of(notation, dice)
    chances = {total: float(chance) for total, chance in spread.chances().items()}
    rarest = RAREST if spread.doubt else 0
    shown = [total for total, chance in chances.items() if chance >= rarest] or [*chances]
    pooled: dict[int, float] = defaultdict(float)
    for total, chance in chances.items():
        pooled[min(max(total, shown[0]), shown[-1])] += chance
    return dict(pooled)


def judge(notation: str, totals: Mapping[int, int], dice: int = Limits().dice) -> Luck:
    chances = _chances(Notation.parse(notation), dice)
    thrown: Counter[int] = Counter()
    for total, times in totals.items():
        thrown[min(chances, key=lambda bar: abs(bar - total))] += times
    throws = sum(thrown.values())
    bars = [Bar(total, thrown.get(total, 0), throws * p) for total, p in chances.items()]
    fair_mean = sum(total * p for total, p in chances.items())
    variance = sum((total - fair_mean) ** 2 * p for total, p in chances.items())
    leeway = SIGMAS * math.sqrt(variance / max(throws, 1))
    mean = sum(bar.total * bar.thrown for bar in bars) / max(throws, 1)
    return Luck(bars, throws, mean, fair_mean, leeway, _fit(bars))


def _fit(bars: list[Bar]) -> float:
    """Pearson's test, with neighbouring totals pooled until enough are expected in each cell."""
    cells = [[0.0, 0.0]]
    to_come = sum(bar.expected for bar in bars)
    for bar in bars:
        if min(cells[-1][1], to_come) >= LEAST_EXPECTED:
            cells.append([0.0, 0.0])
        cells[-1][0] += bar.thrown
        cells[-1][1] += bar.expected
        to_come -= bar.expected
    if len(cells) < 2:
        return 1
    return chi_squared_tail(sum((seen - due) ** 2 / due for seen, due in cells), len(cells) - 1)


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """By the recurrence Q(a + 1, x) = Q(a, x) + x^a e^-x / Γ(a + 1), from a = 0 or ½."""
    x, start = statistic / 2, freedom % 2 / 2
    if x == 0:
        return 1
    steps = (start + n for n in range(freedom // 2))
    added = sum(math.exp(a * math.log(x) - x - math.lgamma(a + 1)) for a in steps)
    return min(1, added + (math.erfc(math.sqrt(x)) if start else 0))
