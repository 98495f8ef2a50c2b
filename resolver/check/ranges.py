"""Ranges that overlap, or leave a gap between them."""

from collections.abc import Sequence
from math import inf

from resolver.check.faults import Faults, fault
from resolver.dice.formula import Span
from resolver.dice.limits import LARGEST
from resolver.files import KeyPath
from resolver.language.phrasing import number
from resolver.rulebook.basics import Range


def is_empty(span: Range) -> bool:
    return span.low is not None and span.high is not None and span.low > span.high


def tiling(
    spans: Sequence[tuple[KeyPath, Range]],
    whole: Span | None,
    case: str = "",
    clipped: bool = False,
) -> Faults:
    """Ranges never overlap. Where they must cover a `whole`, they leave no gap either.

    If `clipped`, what lies outside the whole doesn't matter.
    """
    least, most = whole if whole and clipped else (-inf, inf)
    rows = [(*_ends(span), path) for path, span in spans if not is_empty(span)]
    if not (rows := sorted(rows, key=lambda row: row[:2])):
        return
    first, reached, last = rows[0]
    if whole and whole[0] < first:
        span = _shown(whole[0], min(first - 1, most))
        yield fault(last, "open_end", total=whole[0], end="from", span=span, case=case)
    for low, high, path in rows[1:]:
        kind, start, end = "gap", reached + 1, low - 1
        if low <= reached:
            kind, start, end = "overlap", low, min(high, reached)
        start, end = max(start, least), min(end, most)
        if start <= end and (whole or kind == "overlap"):
            yield fault(path, kind, span=_shown(start, end), case=case)
        if high > reached:
            reached, last = high, path
    if whole and whole[1] > reached:
        span = _shown(max(reached + 1, least), whole[1])
        yield fault(last, "open_end", total=whole[1], end="to", span=span, case=case)


def _ends(span: Range) -> tuple[float, float]:
    return -inf if span.low is None else span.low, inf if span.high is None else span.high


def _shown(low: float, high: float) -> str:
    first, last = ("…" if abs(end) >= LARGEST else number(int(end)) for end in (low, high))
    return first if low == high else f"{first}–{last}"
