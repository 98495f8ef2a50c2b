"""Faults that may pass by themselves: they are waited out, and told of only once they repeat."""

from resolver.forums.protocol import Challenged, ForumError
from resolver.store.state import State

BEFORE_TELLING = 3
LONGEST_BACKOFF = 20  # poll intervals


class Failures:
    """Counts in the store, so that `run --once` comes to tell of them too."""

    def __init__(self, state: State, of: str) -> None:
        self._state, self._name = state, f"failures of {of}"

    def note(self) -> int:
        """How many there have now been."""
        self._state.set(self._name, count := int(self._state.get(self._name, 0)) + 1)
        return count

    def forget(self) -> None:
        if self._state.get(self._name, 0):
            self._state.set(self._name, 0)


def backoff(failures: int) -> int:
    """The poll intervals to wait after so many failures in a row."""
    return min(1 << min(failures - 1, 10), LONGEST_BACKOFF)


def unreadable_text(error: ForumError) -> str:
    """The id of what the GM is told of a topic that can't be read."""
    return "trouble_challenge" if isinstance(error, Challenged) else "trouble_unreadable"
