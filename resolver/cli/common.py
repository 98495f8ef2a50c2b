"""What the commands share: finding the configuration, the rulebook and the store."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import tzinfo
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import click

from resolver.check.in_force import Unfit, amended_rules, last_amended_rules
from resolver.check.loader import load_rulebook
from resolver.cli.data import opened_store, pointing_to_backups
from resolver.cli.instances import CONFIGURATIONS, enter_instance
from resolver.cli.output import echo
from resolver.config import Config, load_config
from resolver.files import FileFaults
from resolver.game.game import Game
from resolver.game.orders import Sender
from resolver.game.renaming import carry_over
from resolver.rulebook.book import Rulebook
from resolver.store import datafile
from resolver.store.database import StoreError
from resolver.store.store import Store

DEFAULT_CONFIG = Path("config.yaml")
GROUP_CONFIG = "resolver.config"  # where a group leaves its --config for its commands
COMMAND_LINE = Sender("admin", "cli")
MANY = 500  # fewer items are done before a bar could be read

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


def config_option(command: F) -> F:
    return click.option(
        "--config",
        "config_path",
        type=click.Path(path_type=Path),
        callback=_find_config,
        metavar="FILE",
        help="The configuration, or the NAME of the service resolver@NAME. "
        "Default: $RESOLVER_CONFIG, then config.yaml.",
    )(command)


def _find_config(ctx: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    named = os.environ.get("RESOLVER_CONFIG")
    path = path or ctx.meta.get(GROUP_CONFIG) or (Path(named) if named else None)
    found = enter_instance(path or DEFAULT_CONFIG)
    return found if path else None


def require_linux() -> None:
    """The daemon's lock, signals and units have no counterpart on Windows."""
    if not find_spec("fcntl"):
        name = click.get_current_context().info_name
        raise click.ClickException(
            f"`resolver {name}` needs Linux. "
            "Here you can use roll, odds, check, button, checker and schema."
        )


def required_config(config_path: Path | None) -> Config:
    if config_path is None and not DEFAULT_CONFIG.exists():
        raise FileFaults(
            ["No config.yaml here. Name one with --config, or write one with `resolver init URL`."]
        )
    if config_path and config_path == Path(config_path.stem) and not config_path.exists():
        service = CONFIGURATIONS / config_path
        raise FileFaults([f"{config_path}: no such file, and no service has a folder {service}"])
    return load_config(config_path or DEFAULT_CONFIG)


def optional_config(config_path: Path | None) -> Config | None:
    return required_config(config_path) if config_path or DEFAULT_CONFIG.exists() else None


def rules_option(command: F) -> F:
    return click.option(
        "--rules", metavar="NAME|FILE", help="A rulebook, in place of the configured one."
    )(command)


def offline_rules(config_path: Path | None, rules: str | None) -> tuple[Rulebook, tzinfo | None]:
    """The rules and the time zone for a command that needs no configuration."""
    config = optional_config(config_path)
    zone = config.forum.zone if config else None
    if rules or config is None:
        return load_rulebook(rules or "classic"), zone
    try:
        if datafile.exists(config.data_dir) and datafile.is_current(config.data_dir):
            with Store.open(config.data_dir) as store:
                return rules_in_force(config, store), zone
    except (StoreError, OSError) as error:
        echo(f"Note: any amendments made on the desk are left out: {error}", err=True)
    return load_rulebook(config.rules), zone


def rules_in_force(config: Config, store: Store) -> Rulebook:
    try:
        return amended_rules(config.rules, store)
    except Unfit as error:
        echo(f"Note: the earlier rules stay in force, because of these faults:\n{error}", err=True)
        return last_amended_rules(config.rules, store)


@contextmanager
def data_as_it_is(config_path: Path | None) -> Iterator[Store | None]:
    """For a command that can do without data: none is made, and none is upgraded."""
    if (config := optional_config(config_path)) is None:
        yield None
        return
    with pointing_to_backups(config):
        if not datafile.exists(config.data_dir, config.backup_dir):
            lack = "holds no data yet"
        elif not datafile.is_current(config.data_dir):
            lack = "is of an older release until the daemon is restarted"
        else:
            with Store.open(config.data_dir, config.backup_dir) as store:
                yield store
            return
    echo(f"Note: {config.data_dir} {lack}, so no sheets or scene are read.", err=True)
    yield None


@contextmanager
def opened_game(config_path: Path | None, *, reading: bool = False) -> Iterator[Game]:
    config = required_config(config_path)
    with opened_store(config, reading=reading) as store:
        book = rules_in_force(config, store)
        game = Game(store, book, config.forum.zone, config.forum.game_masters)
        if not reading:
            carry_over(game)
        yield game


def with_progress(items: Sequence[T]) -> Iterator[T]:
    """Long work shows a bar, on a terminal."""
    hidden = len(items) < MANY or not sys.stderr.isatty()
    with click.progressbar(items, file=sys.stderr, hidden=hidden) as bar:
        yield from bar
