"""`resolver status`"""

import sys
import time
from dataclasses import asdict
from datetime import datetime, tzinfo
from pathlib import Path

import click

from resolver.cli.common import config_option, required_config
from resolver.cli.data import opened_store, require_same_board
from resolver.cli.output import echo, echo_json
from resolver.config import Config
from resolver.daemon import health
from resolver.files import FileFaults
from resolver.store import backups
from resolver.store.database import DataLost
from resolver.store.store import Store


@click.command()
@click.option("--json", "as_json", is_flag=True, help="One JSON object; times are Unix seconds.")
@config_option
def status(as_json: bool, config_path: Path | None) -> None:
    """Show the last good poll, what is waiting and what is wrong.

    Exits with 1 if anything is wrong. What waits for a player or the GM is not.
    """
    config = required_config(config_path)
    polled, paused, backlog, people, pending = None, False, None, {}, 0
    try:
        with opened_store(config, reading=True) as store:
            store.examine()
            polled, paused = store.state.get("polled"), bool(store.state.get("paused"))
            backlog, people = health.Backlog.of(store), health.awaiting_people(store)
            pending = store.pending.count()
            problems = _other_board(store, config) + health.problems(store, config.poll)
    except DataLost as error:
        backlog, problems = None, [str(error)]
    backed_up = max(
        (path.stat().st_mtime for path in backups.listed(config.backup_dir)), default=None
    )
    if as_json:
        times = {"last_poll": polled, "last_backup": backed_up}
        waiting = {"paused": paused, "waiting": asdict(backlog) | people if backlog else None}
        echo_json({"ok": not problems, "problems": problems} | times | waiting)
    else:
        zone = config.forum.zone
        rows = [
            ("Forum", f"{config.forum.url} as {config.forum.username}"),
            ("Last good poll", _when(polled, zone) if backlog else "unknown"),
            ("Last backup", _when(backed_up, zone)),
        ]
        if backlog:
            rows += [
                ("Waiting", str(backlog)),
                ("For players", f"unanswered attacks: {people['attacks']}"),
                ("For the GM", f"held rolls: {people['held']}, open flags: {people['flags']}"),
                *([("For the beacon", f"rolls: {pending}")] if pending else []),
                *([("Paused", "by the GM; requests are kept")] if paused else []),
            ]
        rows += [("Wrong", problem) for problem in problems or ["nothing"]]
        for label, text in rows:
            echo(f"{label:<16}{text}".replace("\n", f"\n{'':16}"))
    sys.exit(1 if problems else 0)


def _other_board(store: Store, config: Config) -> list[str]:
    try:
        require_same_board(store, config)
    except FileFaults as error:
        return [str(error)]
    return []


def _when(at: float | None, zone: tzinfo) -> str:
    if at is None:
        return "never"
    age = max(time.time() - at, 0)
    units = (("days", 86400), ("h", 3600), ("min", 60))
    unit, size = next(((unit, size) for unit, size in units if age >= 2 * size), ("s", 1))
    return f"{datetime.fromtimestamp(at, zone):%Y-%m-%d %H:%M:%S %Z}, {age // size:.0f} {unit} ago"
