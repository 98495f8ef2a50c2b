"""How much longer a player waits for the dice when there is a beacon."""

import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

import click

from benchmarks.remote import PASSWORD, forest
from benchmarks.report import Row, on_disk
from resolver.config import load_config
from resolver.daemon.daemon import Daemon
from resolver.forums import connect
from resolver.practice.beacon import Beacon
from resolver.store.store import Store

PERIOD, POSTS = 3, 15  # quicknet's period


def _waits(own: Beacon | None) -> Iterator[float]:
    """From post to reply, with a poll right after the post, when the beacon adds the most."""
    with forest(1) as board, on_disk() as folder:
        config = load_config(board.configure(folder, beacon=own and own.settings()))
        with (
            Store.open(config.data_dir) as store,
            closing(connect(config.forum, PASSWORD)) as forum,
        ):
            daemon = Daemon(config, store, forum)
            daemon.turn()
            for count in range(POSTS):
                if own:  # the posts fall evenly over a period
                    time.sleep((own.genesis + count * PERIOD / POSTS - time.time()) % PERIOD)
                posted = time.monotonic()
                board.write(1, tagged_every=1)
                with daemon.running(daemon.tick):
                    while board.replies()[2] <= count:
                        if time.monotonic() > posted + config.poll.interval:
                            raise click.ClickException("a roll waited for the next poll")
                        time.sleep(0.01)
                    yield time.monotonic() - posted
                if own and "drand[/url]" not in board.last_reply():
                    raise click.ClickException("a roll was made without its round")


def beacon() -> Iterator[Row]:
    usual = median(_waits(None))
    with Beacon(PERIOD) as own:
        added = [wait - usual for wait in _waits(own)]
    yield Row(
        "The wait that a beacon with a period of 3 s adds to a reply: median and longest",
        f"{median(added):.1f} s and {max(added):.1f}",
        "at most two periods",
        max(added) <= 2 * PERIOD,
    )
