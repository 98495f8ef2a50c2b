"""A daemon that referees dice on play-by-post forums."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from resolver.replies.resolution import Resolution


def resolve(
    text: str, dice: Iterable[int] | None = None, *, rules: str = "classic"
) -> "list[Resolution]":
    """Resolve the tags in `text`, in order, with no forum and no record.

    `dice` are the faces to use, in the order of the rolls; too few raise ValueError.
    `rules` is a bundled rulebook's name, or a path.
    """
    # Imported here so that importing any part of the package doesn't load the rest.
    from resolver.check.loader import load_rulebook
    from resolver.game.sandbox import play

    return [resolution for resolution, _ in play(load_rulebook(rules), text, dice) if resolution]
