"""Making, pruning and restoring copies of the data."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from resolver.config import Config
from resolver.store.database import FILE_NAME, StoreError, copy, known_format
from resolver.store.private import make_folder

# The names sort by age, and nothing else in the folder is ever taken for a backup.
_PATTERN = "resolver-????-??-??-??????.???.sqlite3"


def folder_of(config: Config) -> Path:
    return config.backup.dir or config.data_dir / "backups"


def listed(config: Config) -> list[Path]:
    """Oldest first."""
    return sorted(folder_of(config).glob(_PATTERN))


def make(config: Config) -> Path:
    """Older backups go only once the new one has proved sound."""
    source = config.data_dir / FILE_NAME
    if not source.exists():
        raise StoreError(f"{config.data_dir} holds no data to back up. Has the daemon run?")
    make_folder(folder_of(config))
    target = folder_of(config) / f"resolver-{_stamp()}.sqlite3"
    copy(source, target)
    older = [path for path in reversed(listed(config)) if path != target]
    for path in older[config.backup.keep - 1 :]:
        path.unlink()
    return target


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
