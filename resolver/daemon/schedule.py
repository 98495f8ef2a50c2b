"""Runs a daemon's turns on a schedule."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

Job = Callable[[], object]


@contextmanager
def every(seconds: float, turn: Job) -> Iterator[Callable[[Job], None]]:
    """Call `turn` now and then at each interval. Leaving waits for the turn in progress.

    It yields a way to have another job done as soon as no turn is running.
    """
    # A turn that outlasts the interval is normal, and APScheduler would warn of each.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    scheduler = BackgroundScheduler(timezone=UTC, executors={"default": ThreadPoolExecutor(1)})
    job = scheduler.add_job(
        turn,
        "interval",
        seconds=seconds,
        next_run_time=datetime.now(UTC),
        misfire_grace_time=None,  # or a turn more than a second late would be dropped
        coalesce=True,
    )
    stopping, asked = threading.Event(), set[Job]()

    def soon(other: Job) -> None:
        def run() -> None:
            asked.discard(other)
            other()

        if other not in asked:
            asked.add(other)
            scheduler.add_job(run, misfire_grace_time=None)

    def keep_time() -> None:
        """APScheduler goes by the wall clock, and would wait out all that it is set back by."""
        while not stopping.wait(seconds):
            now, due = datetime.now(UTC), scheduler.get_job(job.id).next_run_time
            if (due - now).total_seconds() > 2 * seconds:
                job.modify(next_run_time=now)

    keeper = threading.Thread(target=keep_time, name="clock", daemon=True)
    scheduler.start()
    keeper.start()
    try:
        yield soon
    finally:
        stopping.set()
        keeper.join()
        scheduler.shutdown()
