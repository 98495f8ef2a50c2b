"""The data's file: whether it is there, is yet to be made, or has been lost."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from resolver.store.database import (
    BUSY_SECONDS,
    FILE_NAME,
    Database,
    DataLost,
    StoreError,
    known_format,
    migrations,
    naming_damage,
)
from resolver.store.private import make_file, make_folder

# The names sort by age, and nothing else in the folder is ever taken for a backup.
BACKUPS = "resolver-????-??-??-??????.???.sqlite3"
_LEFT_BY_A_GAME = (f"{FILE_NAME}-wal", "resolver.before-*.sqlite3")


def exists(data_dir: Path, backup_dir: Path | None = None) -> bool:
    """False before the first start. Raises DataLost if a game was here, and its file is not."""
    path = data_dir / FILE_NAME
    if not path.exists():
        signs = [sign for pattern in _LEFT_BY_A_GAME for sign in data_dir.glob(pattern)]
        signs += (backup_dir or data_dir / "backups").glob(BACKUPS)
        if not signs:
            return False
        if not path.exists():  # the signs may be of a command that has just made it
            raise DataLost(f"{path} is missing, though {max(signs)} shows that there was a game")
    # Asked before SQLite sees the file: it would take it for new, and delete its write-ahead log.
    if path.stat().st_size == 0:
        raise DataLost(f"{path} is empty")
    return True


def create(data_dir: Path) -> None:
    """The file gets its name only once it is whole, so an empty one is never a first start."""
    path, staged = data_dir / FILE_NAME, data_dir / f"new-{secrets.token_hex(8)}.partial"
    make_folder(data_dir)
    make_file(staged)
    try:
        Database(staged, new=True).close()
        try:
            path.hardlink_to(staged)  # unlike a rename, it can't replace a rival's file
        except OSError:
            if not path.exists():  # a file system without links
                staged.rename(path)
    finally:
        staged.unlink(missing_ok=True)


def is_current(data_dir: Path) -> bool:
    """Whether opening the data would leave its format as it is."""
    path = data_dir / FILE_NAME
    try:
        with naming_damage(path), closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as data:
            return known_format(data) == len(migrations())
    except sqlite3.Error as error:
        raise StoreError(f"{path}: {error}") from None
