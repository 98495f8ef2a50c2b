"""The ways in which one group of dice reaches each total."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, islice
from math import comb

from resolver.dice.effort import Effort
from resolver.dice.nodes import Group

NEGLIGIBLE = 1e-12  # the chance of all the chains that are too long to be counted

Ways = dict[int, int]
Faces = Sequence[tuple[int, int]]  # what each face is worth, and in how many ways it comes up


def pool(group: Group, count: int, effort: Effort) -> Ways:
    """Each chain of explosions ends in one die below the top face. So a group is `count` such
    dice and some number of top faces, and the two are counted apart."""
    effort.spend(group.sides * 3)
    faces = _faces(group)
    top_worth, top_ways = faces.pop() if group.explode else (0, 0)
    whole = top_ways + sum(ways for _, ways in faces)
    highest = group.keep is None or group.keep.highest
    faces = [face for face in (faces if highest else reversed(faces)) if face[1]]
    most = _most_explosions(count, top_ways / whole, effort)
    totals: Counter[int] = Counter()
    lower: dict[int, Ways] = {}
    for tops in range(most + 1):
        kept = group.kept(count + tops)
        others = max(0, kept - tops) if highest else min(kept, count)
        if others not in lower:
            lower[others] = _best(faces, count, others, effort)
        effort.spend(len(lower[others]))
        orders = comb(count + tops - 1, tops) if count else 1
        weight = orders * top_ways**tops * whole ** (most - tops)
        for total, ways in lower[others].items():
            totals[total + (kept - others) * top_worth] += ways * weight
    return +totals


def _faces(group: Group) -> list[tuple[int, int]]:
    """One die, once its rerolls are over."""
    if (reroll := group.reroll) is None:
        return [(group.worth(value), 1) for value in group.values]
    second = reroll.when.count_in(group.values) if reroll.once else 0
    first = group.sides if reroll.once else 1
    return [(group.worth(v), second + first * (not reroll.when.holds(v))) for v in group.values]


def _most_explosions(count: int, chance: float, effort: Effort) -> int:
    """More than this many are too rare to count."""
    tops, exactly = 0, (1 - chance) ** count
    left = 1 - exactly
    while left > NEGLIGIBLE:
        effort.spend(100)
        exactly *= chance * (count + tops) / (tops + 1)
        tops, left = tops + 1, left - exactly
    return tops


def _best(faces: Faces, count: int, keep: int, effort: Effort) -> Ways:
    """The worth of the `keep` best of `count` dice. `faces` go from the worst to the best."""
    width = len({worth for worth, _ in faces})
    if keep == 0:
        return {0: sum(ways for _, ways in faces) ** count}
    if keep == count:
        effort.spend(count * count * width)
        return dict(enumerate(*next(islice(_sums(faces), count, None))))
    effort.spend(keep * len(faces) * (count * 5 + (keep - 1) * len(faces) // 2))
    totals: Counter[int] = Counter()
    worse = 0
    # Counts by the worst kept face, and by how many dice show a better one.
    for place, (worth, same) in enumerate(faces, 1):
        better = _sums(faces[place : len(faces) if keep > 1 else 0])
        for above, (sums, least) in enumerate(islice(better, keep)):
            rest = count - above
            others = comb(count, above) * sum(
                comb(rest, low) * worse**low * same ** (rest - low)
                for low in range(count - keep + 1)
            )
            for total, ways in enumerate(sums, least + (keep - above) * worth):
                totals[total] += ways * others
        worse += same
    return totals


def _sums(faces: Faces) -> Iterator[tuple[list[int], int]]:
    """For no dice, then one, then two: the ways to each sum, and the least sum."""
    ways, least = [1], 0
    yield ways, least
    die: Counter[int] = Counter()
    for worth, times in faces:
        die[worth] += times
    if not die:
        return
    worths = range(min(die), max(die) + 1)
    runs = [(times, len(list(run))) for times, run in groupby(die[worth] for worth in worths)]
    while True:
        grown, start = [0] * (len(ways) + len(worths) - 1), 0
        for times, length in runs:  # equally likely faces are added at once, as a sliding sum
            sums = [0] * length + list(accumulate(ways + [0] * (length - 1)))
            for at, (low, high) in enumerate(zip(sums, sums[length:], strict=False), start):
                grown[at] += (high - low) * times
            start += length
        ways, least = grown, least + worths.start
        yield ways, least
