"""Bounds far above any game's. The other checks compare each part with many others."""

from collections.abc import Iterator

from resolver.check.faults import Fault, fault
from resolver.files import KeyPath
from resolver.rulebook.layers import Data

MOST_IN_ALL = 20_000
MOST_ENTRIES = 1000
MOST_STAGES = 50
MOST_IN_SECTION: dict[KeyPath, int] = {("formulas",): 200, ("examples",): 100}


def faults(data: Data) -> Iterator[Fault]:
    in_all = 0
    for path, size in _sizes(data, ()):
        of_stages = path[::2] == ("actions", "stages") and len(path) == 3
        limit = MOST_STAGES if of_stages else MOST_IN_SECTION.get(path, MOST_ENTRIES)
        in_all += size
        if size > limit:
            yield fault(path, "too_many", limit=limit)
            return
        if in_all > MOST_IN_ALL:
            yield fault(path[:1], "too_many_in_all", limit=MOST_IN_ALL)
            return


def _sizes(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, int]]:
    """Commas count, since a text or a key with them may be read as a list."""
    if isinstance(value, str):
        yield path, value.count(",")
    elif isinstance(value, dict):
        yield path, sum(key.count(",") + 1 for key in value)
        for key, inner in value.items():
            yield from _sizes(inner, (*path, key))
    elif isinstance(value, list):
        yield path, len(value)
        for place, inner in enumerate(value):
            yield from _sizes(inner, (*path, place))
