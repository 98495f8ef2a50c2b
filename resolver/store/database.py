"""Opening the database, bringing it up to date, and transactions."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from resolver.model.messages import Text
from resolver.model.names import filed_under
from resolver.store.private import make_file

FILE_NAME = "resolver.sqlite3"
BUSY_SECONDS = 15

R = TypeVar("R")


class StoreError(Exception):
    """The data can't be used. The message says why."""


class DataLost(StoreError):
    """The data is damaged or gone, and only a backup can help."""


DatabaseError = sqlite3.Error
Unavailable = sqlite3.OperationalError  # locked, or the disk is full: it may work later

TEXT: TypeAdapter[Text] = TypeAdapter(Text)


@cache
def migrations() -> list[str]:
    """The scripts in order. Data at version N has had the first N."""
    scripts = files("resolver.store").joinpath("migrations").iterdir()
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda s: s.name)]


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path | None = None, *, new: bool = False) -> None:
        self.path = path
        self.connection = sqlite3.connect(
            path or ":memory:", timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self.connection.row_factory = sqlite3.Row
        try:
            with naming_damage(path):
                if path and not new:
                    require_game(self.connection, path)
                self._migrate()
        except (sqlite3.Error, StoreError) as error:
            self.close()
            if isinstance(error, DataLost):
                raise
            raise StoreError(f"{path}: {error}") from None

    def examine(self) -> None:
        """Raise DataLost if any page is damaged. It reads the whole file, which opening doesn't."""
        with naming_damage(self.path):
            _require_sound(self.value("PRAGMA integrity_check(1)"), self.path)

    def _migrate(self) -> None:
        scripts = migrations()
        version = known_format(self.connection)
        self.run("PRAGMA journal_mode = WAL")
        self.run("PRAGMA synchronous = FULL")  # "sending" must outlive a power cut
        if version == len(scripts):
            return
        self.connection.create_function("casefold", 1, str.casefold)
        self.connection.create_function("filed_under", 1, filed_under)
        with self.transaction():
            version = known_format(self.connection)  # another process may have been first
            if self.path and 0 < version < len(scripts):
                copy(self.path, self.path.with_suffix(f".before-format-{version + 1}.sqlite3"))
            for script in scripts[version:]:
                for statement in _statements(script):
                    self.run(statement)
            self.run(f"PRAGMA user_version = {len(scripts)}")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another can fail alone."""
        nested = self.connection.in_transaction
        self.run("SAVEPOINT inner" if nested else "BEGIN IMMEDIATE")
        try:
            yield
            self.run("RELEASE inner" if nested else "COMMIT")
        except BaseException:
            if self.connection.in_transaction:  # a full disk rolls back by itself
                self.run("ROLLBACK TO inner" if nested else "ROLLBACK")
                if nested:
                    self.run("RELEASE inner")
            raise

    @contextmanager
    def repeatable_work(self) -> Iterator[None]:
        """Commits don't wait for the disk. A power cut may undo the last few, but whole."""
        self.run("PRAGMA synchronous = NORMAL")
        try:
            yield
        finally:
            self.run("PRAGMA synchronous = FULL")

    @contextmanager
    def trial(self) -> Iterator[None]:
        """All that is written is undone at the end."""
        self.run("BEGIN")
        try:
            yield
        finally:
            self.connection.rollback()

    @contextmanager
    def brief_write(self, seconds: float) -> Iterator[None]:
        """Abort a write that keeps others from the database for longer."""
        deadlines: list[float] = []

        def overdue() -> bool:
            if not self.connection.in_transaction:
                return False
            if not deadlines:
                deadlines.append(time.monotonic() + seconds)
            if time.monotonic() < deadlines[0]:
                return False
            deadlines.clear()  # the rollback must go through
            return True

        self.connection.set_progress_handler(overdue, 100)
        try:
            yield
        finally:
            self.connection.set_progress_handler(None, 0)

    @property
    def writing(self) -> bool:
        return self.connection.in_transaction

    def run(self, sql: str, *parameters: object) -> sqlite3.Cursor:
        return self.connection.execute(sql, parameters)

    def one(self, sql: str, *parameters: object) -> sqlite3.Row | None:
        rows: list[sqlite3.Row] = self.run(sql, *parameters).fetchall()
        return rows[0] if rows else None

    def value(self, sql: str, *parameters: object) -> Any:
        row = self.one(sql, *parameters)
        return row[0] if row else None

    def put(self, table: str, row: Mapping[str, object]) -> int:
        """Insert a row, in place of any with its key."""
        sql = f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES ({marks(list(row))})"
        return self.run(sql, *row.values()).lastrowid or 0

    def close(self) -> None:
        self.connection.close()


def from_row(kind: type[R], row: sqlite3.Row, **decoded: object) -> R:
    """A dataclass from the columns of its fields' names."""
    return kind(**{name: row[name] for name in kind.__dataclass_fields__} | decoded)  # type: ignore[attr-defined]


def to_json(adapter: TypeAdapter[R], value: R) -> str:
    return adapter.dump_json(value, exclude_defaults=True).decode()


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def known_format(connection: sqlite3.Connection) -> int:
    """The data's format, unless it is too new for us."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > (newest := len(migrations())):
        raise StoreError(
            f"written by a newer forum-resolver (format {version}; this one reads up to "
            f"{newest}). Nothing was changed. Upgrade, or restore an older backup"
        )
    return version


def require_game(connection: sqlite3.Connection, path: Path) -> None:
    if not connection.execute("PRAGMA user_version").fetchone()[0]:
        raise DataLost(f"{path} holds no game")


@contextmanager
def naming_damage(path: Path | None) -> Iterator[None]:
    """Tell a broken file from one that is only locked, or on a full disk."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DataLost(f"{path} is damaged ({error})") from None
        raise


def _require_sound(verdict: str, path: Path | None) -> None:
    if verdict != "ok":
        raise DataLost(f"{path} is damaged ({verdict.splitlines()[-1]})")


def copy(source: Path, target: Path) -> None:
    """A consistent copy of a database in use, in one file that appears only once it is sound."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    make_file(partial)
    try:
        with (
            naming_damage(source),
            closing(sqlite3.connect(source, timeout=BUSY_SECONDS)) as old,
            closing(sqlite3.connect(partial)) as new,
        ):
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")
            (verdict,) = new.execute("PRAGMA integrity_check(1)").fetchone()
        _require_sound(verdict, source)
        partial.replace(target)
    except sqlite3.Error as error:
        raise StoreError(f"cannot copy {source}: {error}") from None
    finally:
        partial.unlink(missing_ok=True)


def _statements(script: str) -> Iterator[str]:
    # executescript would commit, and a migration must be one transaction.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
