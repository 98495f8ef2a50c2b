"""Files and folders in the data. They hold the dice keys, so only their owner may read them.

What root makes goes to the owner of the folder it is in, so that an admin's command leaves
nothing that the service can't use. SQLite does the same for its own -wal and -shm files.
"""

import os
from contextlib import suppress
from pathlib import Path


def make_folder(path: Path) -> None:
    with suppress(FileExistsError):
        path.mkdir(0o700, parents=True)
        _hand_over(path)


def make_file(path: Path) -> None:
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
        _hand_over(path)


def _hand_over(path: Path) -> None:
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        folder = path.parent.stat()
        os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)
