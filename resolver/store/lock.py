"""Keeps a second daemon away from the data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from resolver.store.database import StoreError
from resolver.store.private import make_folder


@contextmanager
def only_daemon(data_dir: Path) -> Iterator[None]:
    """The kernel drops the lock with the process, so a hard kill leaves none behind."""
    import fcntl  # Windows has none, and must be able to import this module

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
