"""Slows down the guessing of passwords."""

import threading
from typing import NamedTuple

WINDOW = 15 * 60
TRIES_PER_ADDRESS, TRIES_IN_ALL = 5, 50


class _Try(NamedTuple):
    at: float
    address: str
    gm_id: int | None


class Throttle:
    """The wrong passwords of the last quarter of an hour."""

    def __init__(self) -> None:
        self._tries: list[_Try] = []
        self._lock = threading.Lock()

    def admit(self, address: str, now: float, gm_id: int | None = None) -> float:
        """Count a try and return 0, or return the seconds until one may be made."""
        with self._lock:
            self._tries = [tried for tried in self._tries if tried.at > now - WINDOW]
            own = [tried for tried in self._tries if tried.address == address]
            if len(own) >= TRIES_PER_ADDRESS:
                return own[0].at + WINDOW - now
            if len(self._tries) >= TRIES_IN_ALL:
                return self._tries[0].at + WINDOW - now
            self._tries.append(_Try(now, address, gm_id))
            return 0

    def forgive(self, address: str, gm_id: int | None) -> None:
        """Only the tries at that password, or a GM could go on guessing at another's."""
        with self._lock:
            self._tries = [t for t in self._tries if (t.address, t.gm_id) != (address, gm_id)]
