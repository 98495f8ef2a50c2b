"""Making, pruning and restoring copies of the data."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from resolver.store.database import FILE_NAME, StoreError, copy, known_format
from resolver.store.private import make_folder

# The names sort by age, and nothing else in the folder is ever taken for a backup.
_PATTERN = "resolver-????-??-??-??????.???.sqlite3"


def listed(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(_PATTERN))


def make(data_dir: Path, folder: Path, keep: int) -> Path:
    """Older backups go only once the new one has proved sound."""
    source = data_dir / FILE_NAME
    if not source.exists():
        raise StoreError(f"{data_dir} holds no data to back up. Has the daemon run?")
    make_folder(folder)
    target = folder / f"resolver-{_stamp()}.sqlite3"
    copy(source, target)
    older = [path for path in reversed(listed(folder)) if path != target]
    for path in older[keep - 1 :]:
        path.unlink()
    return target


@contextmanager
def rehearsal_copy(data_dir: Path) -> Iterator[Path]:
    """A folder with a copy of the data, if there is any. It is deleted afterwards."""
    with TemporaryDirectory() as folder:
        if (data_dir / FILE_NAME).exists():
            copy(data_dir / FILE_NAME, Path(folder, FILE_NAME))
        yield Path(folder)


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
