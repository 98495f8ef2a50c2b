"""Times work that could grow with the number of sheets, at one size and at ten times that."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from statistics import median
from zoneinfo import ZoneInfo

from benchmarks.report import Row, on_disk
from resolver.check.loader import load_rulebook
from resolver.game.game import Game
from resolver.game.orders import Sender
from resolver.game.referee import Referee
from resolver.game.sheet_table import apply_import, plan_import
from resolver.store.posts import SeenPost
from resolver.store.store import Store

GM, RUNS, POSTS = 2, 3, 100
_ROOTS = "Огне Серо Бело Черно Рыже Буро Остро Быстро Тихо Ясно Ветро Ледо Дымо Листо Травно"
_MIDDLES = "бор дуб клён луг мох пруд сад след снег шип дол лес пар жар рог зал куст плющ"
_ENDS = "лап хвост грив звёзд глаз шёрст клык зуб нос ус бок шаг взор крыл след цвет свет рык лоб"
NAMES = [f"{a}{b}о{c}" for c in _ENDS.split() for b in _MIDDLES.split() for a in _ROOTS.split()]


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _import(game: Game, cats: int, skill: int) -> None:
    rows = (f"{NAMES[n]};Игрок {n};Племя {n % 5};{skill}" for n in range(cats))
    with game.store.transaction():
        planned = plan_import(game, "\n".join(["имя;игрок;племя;нюх", *rows]).encode())
        assert len(planned.changes) == cats, planned.faults
        apply_import(game, planned, Sender("admin", "cli"))


@contextmanager
def _game(cats: int) -> Iterator[Game]:
    with on_disk() as data, Store.open(data) as store:
        with store.transaction():
            for n in range(cats):
                store.accounts.save(100 + n, f"Игрок {n}")
        game = Game(store, load_rulebook("classic"), ZoneInfo("UTC"), [GM])
        _import(game, cats, skill=0)
        yield game


def _import_again(cats: int) -> float:
    with _game(cats) as game:
        skills = count(1)
        return median(_seconds(lambda: _import(game, cats, next(skills))) for _ in range(RUNS))


def _post(cats: int) -> float:
    """A fight between two named cats, and an attack on a misspelt name."""
    with _game(cats) as game, game.store.transaction():

        def judge(n: int) -> None:
            one, other = NAMES[n], NAMES[n + 1]
            text = f"[атака кто={one} на {other}а] [защита кто={other}] [атака цель={one[:-1]}щ]"
            Referee(game).judge(SeenPost(n + 1, n, GM, "Сова", time.time()), text)

        times = [_seconds(lambda: judge(n)) for n in range(POSTS)]  # noqa: B023
        assert game.store.ledger.records(), "nothing was rolled"
        return median(times)


def growth() -> Iterator[Row]:
    small, large = _import_again(500), _import_again(5000)
    yield Row(
        "Importing 5,000 sheets again with every one changed, against 500",
        f"{large:.2f} s against {small:.2f}: {large / small:.1f} times",
        "at most 12 times",
        large <= 12 * small,
    )
    small, large = _post(200), _post(2000)
    yield Row(
        "A post that names cats, among 2,000 sheets against 200",
        f"{large * 1000:.1f} ms against {small * 1000:.1f}: {large / small:.1f} times",
        "under 1.5 times",
        large < 1.5 * small,
    )
