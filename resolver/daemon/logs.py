"""Sets up the daemon's log, with a priority on each line for systemd's journal."""

import logging
import os
import sys

_PRIORITIES = {logging.CRITICAL: 2, logging.ERROR: 3, logging.WARNING: 4, logging.INFO: 6}


class _ForJournal(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        priority = _PRIORITIES.get(record.levelno, 7)
        return "\n".join(f"<{priority}>{line}" for line in super().format(record).splitlines())


def start_logging(verbose: bool = False) -> None:
    handler = logging.StreamHandler()
    plain = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(_ForJournal() if _writes_to_journal() else plain)
    # The libraries' own debugging would show addresses, which may hold a session id.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("resolver").setLevel(logging.DEBUG if verbose else logging.INFO)


def _writes_to_journal() -> bool:
    """The variable alone isn't enough: a terminal that systemd started inherits it."""
    try:
        stream = os.fstat(sys.stderr.fileno())
    except OSError:
        return False
    return os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"
