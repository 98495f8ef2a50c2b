"""`resolver moved`"""

from pathlib import Path

import click

from resolver.cli.common import config_option, require_linux, required_config
from resolver.cli.data import opened_store
from resolver.cli.output import echo
from resolver.store.lock import only_daemon


@click.command()
@config_option
def moved(config_path: Path | None) -> None:
    """Say that forum.url is the same board at a new address.

    Stop the daemon first. Stored links to posts are pointed to the new address. The board must
    have kept its ids of posts, topics and accounts; any other needs data of its own.
    """
    require_linux()
    config = required_config(config_path)
    url = config.forum.url
    with opened_store(config, reading=True) as store:
        if old := store.board.other_than(url):
            with only_daemon(config.data_dir):
                store.board.move(url)
            echo(f"The board has moved from {old} to {url}. Stored links now lead there.")
        else:
            echo(f"Nothing to do: the data is of no other board than {url}.")
