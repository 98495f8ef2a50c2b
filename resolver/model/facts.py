"""The value of a key: a number, an option or a name, or a list of them."""

from collections.abc import Mapping
from typing import TypeAlias

Fact: TypeAlias = int | str | list[str]
Facts: TypeAlias = Mapping[str, Fact]  # by key, and by stage once it has an outcome


def listed(fact: Fact | None) -> list[str]:
    if fact is None:
        return []
    return fact if isinstance(fact, list) else [str(fact)]
