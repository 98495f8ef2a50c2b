"""`resolver run`"""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import click

from resolver.cli.common import config_option, require_linux, required_config
from resolver.cli.data import pointing_to_backups, require_same_board
from resolver.cli.output import echo
from resolver.config import Config
from resolver.daemon.daemon import Daemon
from resolver.daemon.logs import start_logging, use_zone
from resolver.daemon.service import Service, Settings
from resolver.files import FileFaults
from resolver.replies.markup import render
from resolver.rulebook.book import Rulebook
from resolver.store.backups import rehearsal_copy
from resolver.store.database import StoreError
from resolver.store.lock import only_daemon
from resolver.store.store import Store

log = logging.getLogger(__name__)


@click.command()
@click.option("--once", is_flag=True, help="One poll; exit with 1 if the forum can't be read.")
@click.option("--dry-run", is_flag=True, help="Print the replies. Post and record nothing.")
@click.option("-v", "--verbose", is_flag=True, help="Also log each wait and each repeated fault.")
@config_option
def run(once: bool, dry_run: bool, verbose: bool, config_path: Path | None) -> None:
    """Watch the forum and answer its tags.

    The first run takes what is already on the forum as history, and answers none of it.
    SIGHUP reloads the configuration, the rules and the password files.
    """
    require_linux()

    def read_settings() -> Settings:
        config = required_config(config_path)
        if dry_run:
            config = config.model_copy(
                update={"poll": config.poll.model_copy(update={"heartbeat_url": None})}
            )
        return Settings.of(config.model_copy(update={"desk": None}) if once or dry_run else config)

    def read_again() -> Settings:
        new = read_settings()
        if new.config.data_dir == settings.config.data_dir:  # the service refuses any other
            require_same_board(store, new.config)
        return new

    start_logging(logging.DEBUG if verbose else logging.INFO)
    try:
        settings = read_settings()
        use_zone(settings.config.forum.zone)
        with _data(settings.config, dry_run) as store:
            service = Service(settings, store, _desk, _rehearse if dry_run else Daemon.tick)
            sys.exit(service.once() if once else service.run(read_again))
    except (FileFaults, StoreError) as error:
        log.error("%s", error)  # so that the journal gives it an error's priority
        sys.exit(2 if isinstance(error, FileFaults) else 1)


def _desk(
    config: Config, password: str, book: Callable[[], Rulebook]
) -> AbstractContextManager[str]:
    from resolver.desk.server import serving  # a daemon with no desk does without Flask

    return serving(config, password, book)


@contextmanager
def _data(config: Config, dry_run: bool) -> Iterator[Store]:
    folders = config.data_dir, config.backup_dir
    data = rehearsal_copy(*folders) if dry_run else nullcontext(config.data_dir)
    with (
        pointing_to_backups(config),
        data as folder,
        only_daemon(folder),
        Store.open(folder, config.backup_dir) as store,
    ):
        store.examine()
        require_same_board(store, config)
        yield store


def _rehearse(daemon: Daemon) -> bool:
    good, outbox = daemon.tick(deliver=False), daemon.store.outbox
    for topic_id in outbox.topics_waiting():
        answers = outbox.waiting_in(topic_id)
        echo(f"Would reply in topic {topic_id}:\n{render(n.block for n in answers)}\n")
        for answer in answers:
            answer.state = "dropped"
            outbox.save(answer)
    return good
