"""`resolver run`"""

import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from resolver.cli.common import config_option, required_config
from resolver.config import Config, password
from resolver.daemon.daemon import Daemon
from resolver.daemon.schedule import every, only_daemon
from resolver.forums import connect
from resolver.replies.markup import render
from resolver.store.database import FILE_NAME, copy
from resolver.store.store import Store


@click.command()
@click.option("--once", is_flag=True, help="One poll; exit with 1 if the forum can't be read.")
@click.option("--dry-run", is_flag=True, help="Print the replies. Post and record nothing.")
@config_option
def run(once: bool, dry_run: bool, config_path: Path | None) -> None:
    """Watch the forum and answer its tags.

    The first run takes what is already on the forum as history, and answers none of it.
    """
    config = required_config(config_path)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    secret = password("forum", config.forum.password_file)
    with closing(connect(config.forum, secret)) as forum, _data(config, dry_run) as store:
        daemon = Daemon(config, store, forum)
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: daemon.stopping.set())
        if once:
            sys.exit(0 if (_rehearse(daemon) if dry_run else daemon.turn()) else 1)

        def beat() -> None:
            _rehearse(daemon) if dry_run else daemon.tick()
            if daemon.refusal and not forum.logins:
                daemon.stopping.set()

        with every(config.poll.interval, beat):
            daemon.stopping.wait()
        sys.exit(2 if daemon.refusal else 0)


@contextmanager
def _data(config: Config, dry_run: bool) -> Iterator[Store]:
    with ExitStack() as stack:
        folder = config.data_dir
        if dry_run:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            if (config.data_dir / FILE_NAME).exists():
                copy(config.data_dir / FILE_NAME, folder / FILE_NAME)
        stack.enter_context(only_daemon(folder))
        yield stack.enter_context(Store.open(folder))


def _rehearse(daemon: Daemon) -> bool:
    good, outbox = daemon.turn(deliver=False), daemon.store.outbox
    for topic_id in outbox.topics_due(float("inf")):
        letters = outbox.waiting_in(topic_id)
        click.echo(f"Would reply in topic {topic_id}:\n{render(n.block for n in letters)}\n")
        for letter in letters:
            letter.state = "dropped"
            outbox.save(letter)
    return good
