"""Runs a daemon's turns on a schedule."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler


@contextmanager
def every(seconds: float, turn: Callable[[], object]) -> Iterator[None]:
    """Call `turn` now and then at each interval. Leaving waits for the turn in progress."""
    # A turn that outlasts the interval is normal, and APScheduler would warn of each.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    scheduler = BackgroundScheduler(timezone=UTC, executors={"default": ThreadPoolExecutor(1)})
    scheduler.add_job(
        turn,
        "interval",
        seconds=seconds,
        next_run_time=datetime.now(UTC),
        misfire_grace_time=None,  # or a turn more than a second late would be dropped
        coalesce=True,
    )
    scheduler.start()
    try:
        yield
    finally:
        scheduler.shutdown()
