"""How two sets of nested settings differ."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

Setting = tuple[str, ...]  # its path


@dataclass(frozen=True)
class Difference:
    """None stands for a setting that isn't there."""

    setting: Setting
    was: Any
    now: Any


def differences(was: Any, now: Any, setting: Setting = ()) -> Iterator[Difference]:
    if isinstance(was, Mapping) and isinstance(now, Mapping):
        for name in {**was, **now}:
            yield from differences(was.get(name), now.get(name), (*setting, name))
    elif was != now:
        yield Difference(setting, was, now)


def value_at(settings: Any, setting: Setting) -> Any:
    for name in setting:
        settings = settings.get(name) if isinstance(settings, Mapping) else None
    return settings


def leaves(settings: Mapping[str, object], *above: str) -> dict[Setting, object]:
    """Each value by its whole path. A list is one value."""
    found: dict[Setting, object] = {}
    for name, value in settings.items():
        if isinstance(value, Mapping) and value:
            found |= leaves(value, *above, name)
        else:
            found[(*above, name)] = value
    return found
