"""Sets up the daemon's log, with a priority on each line for systemd's journal."""

import logging
import os
import sys
from datetime import UTC, datetime, tzinfo

from resolver.files import visible

_PRIORITIES = {logging.CRITICAL: 2, logging.ERROR: 3, logging.WARNING: 4, logging.INFO: 6}


class _Plain(logging.Formatter):
    zone: tzinfo = UTC  # until the configuration has been read

    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, self.zone)
        # Indented, so that a name with a newline in it can't pass for a record.
        text = visible(super().format(record)).replace("\n", "\n  ")
        return f"{at:%Y-%m-%d %H:%M:%S},{record.msecs:03.0f} {at:%Z} {record.levelname} {text}"


class _ForJournal(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        priority = _PRIORITIES.get(record.levelno, 7)
        lines = visible(super().format(record)).splitlines()
        return "\n".join(f"<{priority}>{line}" for line in lines)


def use_zone(zone: tzinfo) -> None:
    """The log keeps the forum's time, as `resolver status` does."""
    _Plain.zone = zone


def start_logging(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_ForJournal() if _writes_to_journal() else _Plain())
    # The libraries' own debugging would show addresses, which may hold a session id.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("resolver").setLevel(level)


def _writes_to_journal() -> bool:
    """The variable alone isn't enough: a terminal that systemd started inherits it."""
    try:
        stream = os.fstat(sys.stderr.fileno())
    except OSError:
        return False
    return os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"
