"""Calls the admin's monitoring after a good poll."""

import logging
import threading
import time

from resolver.forums.deadline import deadline, deadline_session
from resolver.forums.http import USER_AGENT

log = logging.getLogger(__name__)

TIMEOUT = 10


class Heartbeat:
    """Each call has its own thread, so that slow monitoring delays no poll."""

    def __init__(self) -> None:
        self._calling: threading.Thread | None = None
        self._failing = False

    def send(self, url: str | None) -> None:
        if url and not (self._calling and self._calling.is_alive()):
            self._calling = threading.Thread(target=self._call, args=[url], daemon=True)
            self._calling.start()

    def wait(self) -> None:
        if self._calling:
            self._calling.join(TIMEOUT)

    def _call(self, url: str) -> None:
        problem = _problem_calling(url)
        if problem and not self._failing:
            log.warning("poll.heartbeat_url can't be called: %s", problem)
        elif self._failing and not problem:
            log.info("The heartbeat works again")
        self._failing = bool(problem)


def _problem_calling(url: str) -> str | None:
    """It never quotes the address, which is the check's secret."""
    deadline.set(time.monotonic() + TIMEOUT)
    try:
        with deadline_session() as session:
            headers = {"User-Agent": USER_AGENT}
            with session.get(url, headers=headers, timeout=TIMEOUT, stream=True) as response:
                return None if response.ok else f"status {response.status_code}"
    except (OSError, ValueError) as error:
        return type(error).__name__
