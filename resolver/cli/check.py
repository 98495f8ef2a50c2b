"""`resolver check`"""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from resolver.check.faults import RulebookFaults
from resolver.check.loader import check_rulebook
from resolver.cli.common import config_option, required_config, rules_option
from resolver.cli.data import pointing_to_backups, require_same_board
from resolver.cli.output import echo
from resolver.config import Config
from resolver.config.passwords import password
from resolver.files import FileFaults, load_yaml
from resolver.forums import check_profile
from resolver.game.game import Game
from resolver.game.renaming import carry_over
from resolver.game.upkeep import unkeyed_values
from resolver.locales import is_name, locales
from resolver.rulebook.bundled import bundled
from resolver.store import datafile
from resolver.store.backups import rehearsal_copy
from resolver.store.database import DatabaseError, DataLost, StoreError
from resolver.store.store import Store


@click.command()
@rules_option
@click.option(
    "--locale",
    type=click.Choice(locales()),
    help="Word the rulebook's faults and warnings for a GM, in this language.",
)
@click.option("--ru", "locale", flag_value="ru", help="The same as --locale ru.")
@config_option
def check(rules: str | None, locale: str | None, config_path: Path | None) -> None:
    """Validate the configuration and the rulebook, offline.

    With --rules alone, only that rulebook. Exits with 2 if the configuration has a fault,
    and with 1 if only the rulebook has.
    """
    with ExitStack() as stack:
        sys.exit(_check(rules, locale, config_path, stack))


def _check(
    rules: str | None, locale: str | None, config_path: Path | None, stack: ExitStack
) -> int:
    status, config, store, amendments = 0, None, None, ""
    if config_path or not rules:
        try:
            config = required_config(config_path)
            rules = rules or config.rules
            check_profile(config.forum)
            if store := _copy_of_data(config, stack):
                require_same_board(store, config)
                amendments = store.amendments.text()
            _report(config)
        except FileFaults as faults:
            echo(str(faults), err=True)
            status, rules = 2, rules or _rules_named_in(config_path or Path("config.yaml"))
    try:
        if rules:
            _check_rules(rules, amendments, locale, config, store)
    except RulebookFaults as faults:
        echo("\n".join(_lines(faults, locale)), err=True)
        status = status or (1 if Path(rules or "").is_file() or rules in bundled() else 2)
    return status


def _lines(faults: RulebookFaults, locale: str | None) -> list[str]:
    return faults.said_in(locale).told if locale else faults.faults


def _rules_named_in(path: Path) -> str | None:
    """A faulty configuration still names its rulebook, whose faults belong in the same list."""
    with suppress(FileFaults):
        if isinstance(rules := load_yaml(path).data.get("rules"), str):
            return rules if is_name(rules) else str(path.parent / rules)
    return None


def _report(config: Config) -> None:
    forum = config.forum
    sections = ", ".join(map(str, forum.sections))
    echo(f"Configuration: fine. {forum.username} on {forum.url}, sections {sections}.")
    try:
        password("forum", forum.password_file)
        if config.desk:
            password("desk", config.desk.password_file)
    except FileFaults as unset:
        echo(f"Note: {unset}.")


def _check_rules(
    rules: str, amendments: str, locale: str | None, config: Config | None, store: Store | None
) -> None:
    checked = check_rulebook(rules, amendments)
    book = checked.book
    echo(f"Rules: fine. {book.title}, version {book.version}.")
    if amendments:
        echo("Note: the GMs' amendments are laid over it. `resolver amendments` prints them.")
    if book.examples:
        echo(f"Examples: {len(book.examples)} of {len(book.examples)} passed.")
    for warning in _lines(checked.noted, locale):
        echo(f"Warning: {warning}")
    if config and store:
        game = Game(store, book, config.forum.zone)
        carry_over(game)  # on the copy, as the daemon would
        for key, values in unkeyed_values(game).items():
            echo(f"Warning: the rules don't read these recorded values of {key}: {values}")
    if book.stand_ins:
        own = f"a file that begins `extends: {rules}`, and name it under `rules`"
        where = own if rules in bundled() else rules
        echo(f"Note: these values are stand-ins, not the forum's own. Set them in {where}:")
        echo("".join(f"  {key}\n" for key in book.stand_ins), nl=False)


def _copy_of_data(config: Config, stack: ExitStack) -> Store | None:
    """A copy, since opening the data itself would migrate it under an older daemon."""
    try:
        with pointing_to_backups(config):
            if datafile.exists(config.data_dir, config.backup_dir):
                folder = stack.enter_context(rehearsal_copy(config.data_dir))
                return stack.enter_context(Store.open(folder))
    except DataLost as error:
        echo(f"Warning: {error}")
    except (StoreError, DatabaseError, OSError) as error:
        echo(f"Note: the data wasn't compared with the configuration and the rules: {error}")
    return None
