"""Times a roll over a short ledger and a long one, all of it the history of those who roll."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

from benchmarks.report import Row, on_disk
from resolver.check.loader import load_rulebook
from resolver.game.game import Game
from resolver.game.orders import Sender, give_written
from resolver.game.referee import Referee
from resolver.store.database import FILE_NAME, migrations
from resolver.store.posts import SeenPost
from resolver.store.store import Store

SHORT, LONG = 5000, 500_000  # effects
ROLLS = 200
APART = 600  # seconds between rolls, so a week holds a thousand however long the game has run
CATS = {3: "Ольха", 4: "Кремень"}  # by their players' ids
RULES = """
extends: classic
keys:
  выносливость: {type: number, record: sheet, start: 6, max: 6}
  опыт: {type: number, record: sheet, start: 0}
  состояние:
    type: choice
    many: true
    record: sheet
    options:
      испуг: {value: -1, lasts: {rolls: 2}}
actions:
  pounce:
    title: Наскок
    words: [наскок]
    keys: [цель]
    per_week: 1000
    cost: {выносливость: 1, дичь: 1}
    stages:
      Попадание:
        dice: 2d6 + выносливость
        modifiers: [состояние]
        need: min(цель.выносливость, цель.урон)
        bands: [{to: need-1, text: Мимо.}, {from: need, text: Попадание., success: true}]
        add: {опыт: 1, урон: 1, цель.выносливость: 1, цель.состояние.испуг: 1}
"""
_COLUMNS = "kind, owner, change, field, item, sets"


@dataclass
class _Duel:
    """Two cats of one clan, who pounce on each other in turn."""

    game: Game
    folder: Path
    posts: int = 0

    def roll(self) -> float:
        """The seconds that it took. The commit's wait for the disk isn't among them."""
        self.posts += 1
        (player, name), (_, other) = sorted(CATS.items(), reverse=self.posts % 2 == 0)
        post = SeenPost(self.posts, 1, player, name, self.posts * APART)
        with self.game.store.transaction():
            started = time.perf_counter()
            self.game.store.posts.save(post)
            Referee(self.game).judge(post, f"[наскок цель={other}]")
            seconds = time.perf_counter() - started
        (entry,) = self.game.store.log.of_post(post.id)
        assert len(entry.result.changes) == 6, entry.result
        return seconds

    def repeat(self, effects: int) -> None:
        """Lengthen the ledger with copies of what one round has written."""
        store = self.game.store
        rows = store.db.run(f"SELECT {_COLUMNS} FROM effects WHERE entry_id > 2").fetchall()
        each, rolls = len(rows) // 2, effects // len(rows) * 2
        first, posts = store.ledger.next_moment(), self.posts + 1
        copies = (
            (*row, -n - 1, first + n, (posts + n) * APART)
            for n in range(rolls)
            for row in rows[n % 2 * each :][:each]
        )
        with store.transaction():
            into = f"effects ({_COLUMNS}, entry_id, moment, at)"
            store.db.connection.executemany(f"INSERT INTO {into} VALUES (?{',?' * 8})", copies)
            store.state.set("moment", first + rolls)
        self.posts += rolls


@contextmanager
def _duel(effects: int) -> Iterator[_Duel]:
    with on_disk() as folder, Store.open(folder) as store:
        (rules := folder / "rules.yaml").write_text(RULES, encoding="utf-8")
        game = Game(store, load_rulebook(str(rules)), ZoneInfo("UTC"))
        sheets = (f"анкета {name} игрок={player} племя=Грозовое" for player, name in CATS.items())
        for order in (*sheets, f"приход Грозовое дичь={LONG}"):
            give_written(game, f"[мастер {order}]", Sender("admin", "cli"))
        duel = _Duel(game, folder)
        for _ in range(4):  # the first round meets full stamina, so the second is copied
            duel.roll()
        duel.repeat(effects)
        yield duel


def _migration(duel: _Duel) -> float:
    """Of the script that builds the sums and the indexes, on this ledger without them."""
    (script,) = (script for script in migrations() if "CREATE TABLE sums" in script)
    made = [line.split()[1:3] for line in script.splitlines() if line.startswith("CREATE")]
    with closing(sqlite3.connect(duel.folder / FILE_NAME)) as connection:
        connection.executescript("".join(f"DROP {kind} {name};" for kind, name in made))
        started = time.perf_counter()
        connection.executescript(f"BEGIN; {script} COMMIT;")
        return time.perf_counter() - started


def ledger() -> Iterator[Row]:
    with ExitStack() as stack:
        short, long = (stack.enter_context(_duel(effects)) for effects in (SHORT, LONG))
        # The sizes take turns, so that a busy moment of the machine's falls on both.
        times = [(short.roll(), long.roll()) for _ in range(ROLLS)]
        migration = _migration(long)
    small, large = (median(kind) * 1000 for kind in zip(*times, strict=True))
    yield Row(
        "A roll with 500,000 effects in the ledger, against 5,000",
        f"{large:.1f} ms against {small:.1f}: {large / small:.1f} times",
        "under 1.5 times",
        large < 1.5 * small,
    )
    first = times[0][1]
    yield Row(
        "The first of those rolls, which replays the whole history once",
        f"{first:.2f} s",
        "under 2",
        first < 2,
    )
    yield Row(
        "Upgrading data of 500,000 effects to keep sums",
        f"{migration:.1f} s",
        "under 10",
        migration < 10,
    )
