"""Opening a forum's data, and what the admin is told when it is lost or another board's."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager

import click

from resolver.cli.output import echo
from resolver.config import Config
from resolver.files import FileFaults
from resolver.store import backups, datafile
from resolver.store.database import FILE_NAME, Database, DataLost, naming_damage
from resolver.store.store import Store

MOST_BACKUPS = 7


@contextmanager
def opened_store(config: Config, *, reading: bool) -> Iterator[Store]:
    """A command that only reads makes no data where there is none: the path may be a typo."""
    with pointing_to_backups(config):
        if reading and not datafile.exists(config.data_dir, config.backup_dir):
            echo(f"Note: {config.data_dir} holds no data yet.", err=True)
            store = Store(Database())
        else:
            store = Store.open(config.data_dir, config.backup_dir)
        with store:
            yield store


@contextmanager
def pointing_to_backups(config: Config) -> Iterator[None]:
    try:
        with naming_damage(config.data_dir / FILE_NAME):
            yield
    except DataLost as error:
        raise DataLost(f"{error}.\n{_way_back(config)}") from None


def _way_back(config: Config) -> str:
    folder = config.backup_dir
    names = [path.name for path in reversed(backups.listed(folder))][:MOST_BACKUPS]
    advice = (
        [f"Backups in {folder}, newest first:", *(f"  {name}" for name in names)]
        if names
        else [f"There is no backup in {folder}. FILE below is a copy that you kept elsewhere."]
    )
    restore = _command("restore", names[0] if names else "FILE")
    apart = names and not folder.is_relative_to(config.data_dir)
    away = f"{config.data_dir} and {folder}" if apart else f"all that is in {config.data_dir}"
    return "\n".join(
        [
            *advice,
            f"Stop the daemon and run: {restore}",
            f"To start a new game instead, move away {away}.",
        ]
    )


def require_same_board(store: Store, config: Config) -> None:
    if known := store.board.other_than(config.forum.url):
        raise FileFaults(
            [
                f"forum.url: the data is of the board at {known}, not {config.forum.url}.",
                f"If it is the same board, moved, stop the daemon and run: {_command('moved')}",
                "Another board needs data of its own: another service, or another data_dir.",
            ]
        )


def _command(*words: str) -> str:
    """Ready to paste, with the configuration that this command was given."""
    path = click.get_current_context().params.get("config_path")
    return shlex.join(["resolver", *words, *(["--config", str(path)] if path else [])])
