"""Runs a daemon's turns on a schedule, and keeps a second daemon away from its data."""

import fcntl
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from resolver.store.database import StoreError

LOCK_NAME = "daemon.lock"


@contextmanager
def every(seconds: float, turn: Callable[[], None]) -> Iterator[None]:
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


@contextmanager
def only_daemon(data_dir: Path) -> Iterator[None]:
    """The kernel drops the lock with the process, so a hard kill leaves none behind."""
    try:
        data_dir.mkdir(0o700, parents=True, exist_ok=True)
        lock = (data_dir / LOCK_NAME).open("a")
    except OSError as error:
        raise StoreError(f"data_dir: cannot use {data_dir}: {error.strerror}") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StoreError(f"another daemon is already running on {data_dir}") from None
        yield
