"""Runs a daemon's turns on a schedule, and keeps a second daemon away from its data."""

import fcntl
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from resolver.store.database import StoreError
from resolver.store.private import make_folder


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


@contextmanager
def only_daemon(data_dir: Path) -> Iterator[None]:
    """The kernel drops the lock with the process, so a hard kill leaves none behind."""
    try:
        make_folder(data_dir)
        folder = os.open(data_dir, os.O_RDONLY | os.O_DIRECTORY)
    except OSError as error:
        raise StoreError(f"data_dir: cannot use {data_dir}: {error.strerror}") from None
    try:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StoreError(
                f"another daemon is already running on {data_dir}. Stop it first"
            ) from None
        yield
    finally:
        os.close(folder)
