"""Making, pruning and restoring copies of the data."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from resolver.store import datafile
from resolver.store.database import (
    BUSY_SECONDS,
    FILE_NAME,
    StoreError,
    copy,
    known_format,
    naming_damage,
    require_game,
)
from resolver.store.private import make_folder


def listed(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(datafile.BACKUPS))


def make(data_dir: Path, folder: Path, keep: int) -> Path:
    """Older backups go only once the new one has proved sound."""
    if not datafile.exists(data_dir, folder):
        raise StoreError(f"{data_dir} holds no data to back up. Has the daemon run?")
    make_folder(folder)
    target = folder / f"resolver-{_stamp()}.sqlite3"
    _copy_game(data_dir / FILE_NAME, target)
    older = [path for path in reversed(listed(folder)) if path != target]
    for path in older[keep - 1 :]:
        path.unlink()
    return target


@contextmanager
def rehearsal_copy(data_dir: Path, backup_dir: Path | None = None) -> Iterator[Path]:
    """A folder with a copy of the data, if there is any. It is deleted afterwards."""
    with TemporaryDirectory() as folder:
        if datafile.exists(data_dir, backup_dir):
            _copy_game(data_dir / FILE_NAME, Path(folder, FILE_NAME))
        yield Path(folder)


def _copy_game(source: Path, target: Path) -> None:
    """A database with nothing in it is sound to SQLite, and would push out a good backup."""
    with naming_damage(source), closing(sqlite3.connect(source, timeout=BUSY_SECONDS)) as db:
        require_game(db, source)
    copy(source, target)


def restore(backup: Path, data_dir: Path) -> Path | None:
    """Put a backup in place, with no daemon running. Returns where the old data now is."""
    current, staged = data_dir / FILE_NAME, data_dir / "restoring.sqlite3"
    copy(backup, staged)
    try:
        _check(staged)
        kept = _set_aside(current)
        staged.replace(current)
    except StoreError as error:
        raise StoreError(f"{backup}: {error}") from None
    finally:
        staged.unlink(missing_ok=True)
    return kept


def _check(path: Path) -> None:
    with closing(sqlite3.connect(path)) as db:
        ours = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'dice_keys'").fetchone()
        if not (known_format(db) and ours):
            raise StoreError("not a backup of forum-resolver")


def _set_aside(current: Path) -> Path | None:
    """The files are kept as they are, since data that needs restoring may be unreadable."""
    kept = current.with_suffix(f".before-restore-{_stamp()}.sqlite3")
    # A link, so that at no moment would a daemon find no data and start afresh.
    with suppress(FileNotFoundError):
        kept.hardlink_to(current)
    # Left in place, the old write-ahead log would be played over the backup.
    with suppress(FileNotFoundError):
        Path(f"{current}-wal").rename(f"{kept}-wal")
    Path(f"{current}-shm").unlink(missing_ok=True)
    return kept if kept.exists() else None


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S.%f}"[:-3]
