"""`resolver amendments`"""

import json
from datetime import datetime, tzinfo
from pathlib import Path

import click

from resolver.check.loader import load_rulebook
from resolver.cli.common import COMMAND_LINE, config_option, opened_game, required_config
from resolver.cli.data import opened_store
from resolver.cli.output import echo
from resolver.game.amendments import amend
from resolver.store.amendments import Amendments


@click.command()
@click.option("--revision", type=click.IntRange(1, 2**53), help="As they stood then.")
@click.option("--history", is_flag=True, help="List the revisions, and what each changed.")
@click.option("--clear", is_flag=True, help="Play by the configured rulebook alone from now on.")
@config_option
def amendments(revision: int | None, history: bool, clear: bool, config_path: Path | None) -> None:
    """Print the GMs' amendments to the rules, as YAML.

    They are made on the desk and laid over the configured rulebook. --clear is a revision like any
    other, so a GM can take it back.
    """
    if sum(map(bool, (revision, history, clear))) > 1:
        raise click.UsageError("Give only one of --revision, --history and --clear.")
    config = required_config(config_path)
    # Without the rules, since it is when they have faults that the text is most wanted.
    with opened_store(config, reading=True) as store:
        stored = store.amendments
        if (revision or 0) > stored.last():
            raise click.ClickException(f"there is no revision {revision}")
        if history:
            _list(stored, config.forum.zone)
        elif not (text := stored.text(revision)):
            echo("There are no amendments.", err=True)
        elif clear:
            last = stored.last()
            with opened_game(config_path) as game:
                amend(game, "", load_rulebook(config.rules), COMMAND_LINE)
            echo(f"Cleared. Revision {last} keeps what they were.")
        else:
            echo(text)


def _list(stored: Amendments, zone: tzinfo) -> None:
    for revision in reversed(stored.before(None, stored.last())):
        when = datetime.fromtimestamp(revision.at, zone)
        echo(f"{revision.id}  {when:%Y-%m-%d %H:%M}  {revision.who}")
        for change in revision.changes:
            was, now = (json.dumps(each, ensure_ascii=False) for each in (change.was, change.now))
            echo(f"    {'.'.join(change.setting)}: {was} -> {now}")
