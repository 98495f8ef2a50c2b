"""Times the desk's pages over a short log and a long one, and prints a Markdown table.

Exits with 1 if any page takes twice as long.
"""

import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import requests

from benchmarks.measured import memory
from benchmarks.remote import PASSWORD, Forest, forest
from resolver.check.loader import load_rulebook
from resolver.config import load_config
from resolver.game.game import Game
from resolver.game.orders import Sender, give_written
from resolver.game.referee import Referee
from resolver.model.messages import Message
from resolver.store.audit import GivenOrder
from resolver.store.posts import DAY, SeenPost
from resolver.store.search import Filter
from resolver.store.store import Store

SHORT, PLAYED = 5000, 1000  # rolls
# A stretch of play is followed by a lull, or a topic's fights would all be one.
STRETCH, LULL = 4 * DAY, 4 * DAY
CATS, TOPICS, VISITS, MOST = 40, 50, 15, 2
ORDER_EVERY = 10  # rolls
TAGS = {"[охота]": 50, "[травы мох, паутина]": 25, "[защита от=лиса]": 12, "[проверка нюх]": 10,
        "[охота нюх=9]": 3}  # fmt: skip
START = datetime(2020, 1, 1, tzinfo=UTC).timestamp()
POSTS = -(10**9)  # where their ids begin, clear of the board's and a trial's
GM = Sender("gm", "cli")

PAGES = {
    "The first page": "/",
    "The log": "/log",
    "One cat's failed hunts": "/log?cat=sheet:7&action=hunt&outcome=failure",
    "One topic's fights": "/log?topic=7&action=fight",
    "A week at the log's start": "/log?since=2020-01-02&until=2020-01-08",
    "Flagged": "/log?flagged=1",
    "Voided": "/log?outcome=void",
    "A search": "/log?q=паутину",
    "A search in one cat's rolls": "/log?cat=sheet:7&q=паутину",
    "A cat and a result that nothing meets": "/log?cat=sheet:7&action=herbs&outcome=waiting",
    "Two common filters that nothing meets": "/log?action=hunt&q=паутину",
    "A roll": "/rolls/{fight}",
    "The fights": "/fights",
    "The earliest fights": "/fights?before=1000",
    "A fight": "/fights/{fight}",
    "The sheets": "/sheets",
    "A sheet": "/sheets/7",
    "A new sheet": "/sheets/new",
    "The import": "/sheets/import",
    "The sheets as CSV": "/sheets.csv",
    "The weather": "/weather",
    "The tallies": "/tallies",
    "The chart, everyone": "/dice",
    "The chart, one player": "/dice?player=107",
    "The rules": "/rules",
    "A tried tag": '/rules?tag=защита от=лиса кто="Кот 7"',
    "Changing the rules": "/rules/amend",
    "The orders": "/orders",
    "The earliest orders": "/orders?before=30",
    "The GMs": "/gms",
    "The health check": "/healthz",
}
EMPTY = [path for name, path in PAGES.items() if "nothing meets" in name]


class Running(NamedTuple):
    board: Forest
    pid: int
    url: str
    gm: requests.Session
    fight: int  # the roll number of an early one

    def seconds(self, path: str) -> float:
        url, started = self.url + path.format(fight=self.fight), time.perf_counter()
        page = self.gm.get(url, allow_redirects=False, timeout=600)
        if page.status_code != 200 or ("card empty" in page.text and path not in EMPTY):
            raise click.ClickException(f"{path} shows nothing (status {page.status_code})")
        return time.perf_counter() - started

    def answer_time(self) -> float:
        """From a tagged post to its reply."""
        answered, started = self.board.replies()[2], time.perf_counter()
        self.board.write(1, tagged_every=1)
        while self.board.replies()[2] == answered:
            if time.perf_counter() - started > 120:
                raise click.ClickException("the daemon stopped answering")
            time.sleep(0.005)
        return time.perf_counter() - started


def fill(game: Game, rolls: int, played: int = PLAYED) -> int:
    """The real referee makes the first rolls and the last. Returns the first fight's number."""
    for cat in range(1, CATS + 1):
        give_written(game, f"анкета «Кот {cat}» игрок={100 + cat} племя=Грозовое нюх=1", GM)
    _play(game, played, 0)
    stretches = rolls // played
    repeat(game.store, played, range(1, stretches - 1))
    _play(game, played, stretches - 1)
    return game.store.log.after(0, Filter(action="fight"), 1)[0].id


def _play(game: Game, rolls: int, stretch: int) -> None:
    """One in a hundred is voided, and no flag is settled."""
    chance, first = random.Random(1), stretch * rolls
    for number in range(first + 1, first + rolls + 1):
        cat, topic = chance.randint(1, CATS), chance.randint(1, TOPICS)
        at = START + stretch * LULL + number * STRETCH / rolls
        post = SeenPost(POSTS + number, topic, 100 + cat, f"Игрок {cat}", at)
        Referee(game).judge(post, *chance.choices(list(TAGS), list(TAGS.values())))
        if number % 100 == 0:
            give_written(game, f"отмена {number} причина=ошибка", GM)
    game.store.db.run("UPDATE outbox SET state = 'sent'")


def repeat(store: Store, rolls: int, stretches: range) -> None:
    """Copy the first rolls, with their requests and replies, onto later numbers and days.

    The triggers index them as any others. The trail of orders grows along with them.
    """
    moments = store.ledger.next_moment()
    # An entry comes after its cats and flags, so that it is indexed once.
    tables = ("entry_cats", "effects", "flags", "requests", "outbox")
    for table, number in (dict.fromkeys(tables, "entry_id") | {"entries": "id"}).items():
        columns = [row["name"] for row in store.db.run(f"PRAGMA table_info({table})")]
        steps = dict.fromkeys((number, "post_id", "home"), rolls)
        steps |= {"at": STRETCH + LULL, "moment": moments}
        moved = {"id": "NULL", "reference": "reference || '/' || ?1"}
        moved |= {name: f"{name} + ?1 * {step}" for name, step in steps.items()}
        copied = ", ".join(moved.get(column, column) for column in columns)
        sql = f"INSERT INTO {table} SELECT {copied} FROM {table} WHERE {number} <= {rolls}"
        for stretch in stretches:
            store.db.run(sql, stretch)
    for number in range(stretches.start * rolls, stretches.stop * rolls, ORDER_EVERY):
        voided = Message("cancelled_resolved", number=number)
        store.audit.add(GivenOrder(START, GM.name, GM.via, None, None, "void", "…", True, voided))
    store.state.set("moment", moments * stretches.stop)


@contextmanager
def _running(rolls: int) -> Iterator[Running]:
    """`resolver run` with its desk, polling a practice board, over a log of this length."""
    with forest(TOPICS) as board, TemporaryDirectory() as folder, requests.Session() as gm:
        desk = {"listen": "127.0.0.1:0", "password_file": "password"}
        path = board.configure(Path(folder), desk=desk, poll={"interval": 0.25})
        config, log = load_config(path), Path(folder, "log")
        with Store.open(config.data_dir) as store, store.transaction():
            fight = fill(Game(store, load_rulebook("classic"), config.forum.zone), rolls)
        command = [sys.executable, "-m", "resolver", "run", "--config", str(path)]
        with log.open("w") as lines, subprocess.Popen(command, stderr=lines) as process:
            try:
                while not (found := re.search(r"The desk is at (\S+)\s", log.read_text())):
                    if process.poll() is not None:
                        raise click.ClickException(log.read_text())
                    time.sleep(0.1)
                gm.trust_env = False
                gm.post(f"{found[1]}/login", {"password": PASSWORD}, timeout=60)
                yield Running(board, process.pid, found[1], gm, fight)
            finally:
                process.terminate()


def _export(desk: Running) -> None:
    """Download the whole log, while a player's tags keep being answered."""
    idle = median(desk.answer_time() for _ in range(VISITS))
    before, started = memory("VmRSS", desk.pid), time.perf_counter()
    with desk.gm.get(f"{desk.url}/log.csv", stream=True, timeout=600) as answer:
        chunks = answer.iter_content(2**16)
        size, first = len(next(chunks)), time.perf_counter() - started
        with ThreadPoolExecutor(1) as reader:
            rest = reader.submit(lambda: sum(map(len, chunks)))
            busy, sizes = [], []
            while not busy or not rest.done():
                busy.append(desk.answer_time())
                sizes.append(memory("VmRSS", desk.pid))
    click.echo(
        f"\nExport: {(size + rest.result()) / 2**20:.0f} MiB in "
        f"{time.perf_counter() - started:.0f} s, the first bytes after {first * 1000:.0f} ms. "
        f"Resident memory: {before:.1f} MiB before it, at most {max(sizes):.1f} during it.\n"
        f"From a post to its reply: {idle * 1000:.0f} ms with the desk idle, "
        f"{median(busy) * 1000:.0f} ms during the export."
    )


@click.command(help=__doc__)
@click.option("--rolls", type=click.IntRange(SHORT), default=500_000, help="In the long log.")
def main(rolls: int) -> None:
    met = True
    with ExitStack() as stack:
        desks = [stack.enter_context(_running(length)) for length in (SHORT, rolls)]
        click.echo(
            f"| Page | {SHORT:,} rolls, ms | {rolls:,} rolls, ms | Ratio |\n|---|---|---|---|"
        )
        for name, path in PAGES.items():
            # In turns, so that the machine's other work weighs on both alike.
            visits = [[desk.seconds(path) for desk in desks] for _ in range(VISITS)]
            short, long = (1000 * median(times) for times in zip(*visits, strict=True))
            met &= long < MOST * short
            click.echo(f"| {name} | {short:.0f} | {long:.0f} | {long / short:.1f} |")
        _export(desks[1])
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
