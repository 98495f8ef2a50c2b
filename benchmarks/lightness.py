"""Measures the daemon's requests, time and memory, and prints them as a Markdown table."""

import os
import platform
import re
import subprocess
import sys
import time
import timeit
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
import requests

import resolver
from benchmarks.beacon import beacon
from benchmarks.growth import growth
from benchmarks.ledger import ledger
from benchmarks.measured import memory
from benchmarks.remote import PASSWORD, Forest, forest
from benchmarks.report import Row, on_disk
from resolver.config import Config, load_config
from resolver.daemon.daemon import Daemon
from resolver.dice.notation import Notation
from resolver.forums import connect
from resolver.forums.forms import read_form
from resolver.forums.mybbru.formkey import script_fields
from resolver.forums.page import Page
from resolver.store.store import Store
from resolver.tags.terms import terms_in
from tests.contract import machina_site

QUIET_POLLS, SINGLE_POSTS, BACKLOG, TOPICS, POLLS = 20, 200, 5000, 50, 10_000
RUNS = 3
D20 = "build/d20"  # `make bench` installs it apart, since it needs a Lark that collides with ours
NO_RECHECK = {"recheck": 3600}
DESK_PAGES = ("", "log", "log.csv", "fights", "dice", "sheets", "weather", "tallies", "rules")
FLAT = 2  # MiB; caches that have a limit are still filling
SLOWEST = (
    "100d1000kh50",
    "1d100r<100",
    "50d2!dl1>=2",
    "x20 1d5r<5>=3",
    "x20 " + "(" * 10 + "1d6!+2d6kh1+1dF" + ")" * 10 + "*1" * 78,
    "x2 " + "+".join(["1d6"] * 49),
    "(" * 10 + "1d2" + ")d2kh1" * 10,
    "-" * 190 + "99d6",
)
WORDIEST = (
    "[атакую" + " d6" * 160 + "]",
    "[кубик" + " d6," * 120 + "]",
    "[кубик" + " (" * 240 + "]",
    "[охота" + " нюз=1" * 80 + "]",
    "[травы" + " абв," * 95 + "]",
    "[проверка" + " бегу я" * 68 + "]",
)


@contextmanager
def _daemon(config: Config, password: str, pages: list[Page]) -> Iterator[Daemon]:
    """It has made its first poll. Later responses gather in `pages`."""
    with (
        Store.open(config.data_dir) as store,
        closing(connect(config.forum, password, on_response=pages.append)) as forum,
    ):
        daemon = Daemon(config, store, forum)
        _turn(daemon)
        pages.clear()
        yield daemon


def _turn(daemon: Daemon) -> None:
    if not daemon.turn():
        raise click.ClickException("a poll failed")


def _requests_a_poll(config: Config, password: str) -> float:
    pages: list[Page] = []
    with _daemon(config, password, pages) as daemon:
        for _ in range(QUIET_POLLS):
            _turn(daemon)
    return len(pages) / QUIET_POLLS


def quiet() -> Iterator[Row]:
    counts = []
    for topics in (10, 3000):
        with forest(topics) as board, on_disk() as folder:
            config = load_config(board.configure(folder, poll=NO_RECHECK))
            counts.append(_requests_a_poll(config, PASSWORD))
    yield Row(
        "A quiet MyBB.ru board of 10 topics, and of 3,000: requests a poll",
        "{:g} and {:g}".format(*counts),
        "1",
        max(counts) <= 1,
    )
    site = machina_site
    sections = [site.SECTION, site.MODERATED_SECTION, site.EMPTY_SECTION]
    with on_disk() as folder, site.running(folder) as url:
        forum = {"engine": "machina", "url": url, "username": site.USERNAME, "request_gap": 0}
        config = Config(forum=forum | {"sections": sections}, poll=NO_RECHECK, data_dir=folder)
        count = _requests_a_poll(config, site.PASSWORD)
    what = "A quiet HTML board (django-machina) of 3 sections: requests a poll"
    yield Row(what, f"{count:g}", "1 a section", count <= len(sections))


def one_post() -> Iterator[Row]:
    pages: list[Page] = []
    counts, turns, bare = [], [], []
    with forest(TOPICS) as board, on_disk() as folder, requests.Session() as session:
        config = load_config(board.configure(folder, poll=NO_RECHECK))
        with _daemon(config, PASSWORD, pages) as daemon:
            session.trust_env, session.cookies = False, daemon.forum._session.cookies
            for _ in range(SINGLE_POSTS):
                board.write(1, tagged_every=1)
                pages.clear()
                started = time.perf_counter()
                _turn(daemon)
                turns.append(time.perf_counter() - started)
                counts.append(len(pages) - 1)
                bare.append(_send_bare(session, pages, board.last_reply()))
                _turn(daemon)  # it reads the copy here, and not in the next timed turn
        _expect(board.replies()[::2], (2 * SINGLE_POSTS, SINGLE_POSTS), "replies and rolls")
    yield Row(
        "One tagged post: requests beyond the poll", f"{max(counts)}", "at most 5", max(counts) <= 5
    )
    ratio = median(turns) / median(bare)
    yield Row(
        "One tagged post: from poll to reply stored, against the same requests sent bare",
        f"{median(turns) * 1000:.1f} ms against {median(bare) * 1000:.1f}: {ratio:.1f} times",
        "under 5 times",
        ratio < 5,
    )


def _send_bare(session: requests.Session, pages: list[Page], reply: str) -> float:
    """Only the requests are timed, and not the making of the form that the board will take."""
    seconds, last = 0.0, pages[0]
    for page in pages:
        body, headers = None, {}
        if page.method == "POST" and (form := read_form(last, "req_message")):
            body = form.body({**script_fields(last.text), "req_message": reply})
            headers = {"Content-Type": "application/x-www-form-urlencoded", "Referer": last.url}
        started = time.perf_counter()
        got = session.request(page.method, page.url, data=body, headers=headers, timeout=30)
        seconds += time.perf_counter() - started
        last = Page(page.url, got.status_code, got.headers, got.content)
    return seconds


def _expect(found: object, due: object, what: str) -> None:
    """A figure means nothing unless the work was done."""
    if found != due:
        raise click.ClickException(f"{what}: {found}, where {due} were due")


def _measured(mode: str, config: Path) -> list[str]:
    return [sys.executable, "-m", "benchmarks.measured", mode, str(config)]


class Caught(NamedTuple):
    seconds: float
    peak: float
    replies: int
    topics: int


def _catch_up(count: int) -> Caught:
    with forest(TOPICS) as board, on_disk() as folder:
        command = _measured("once", board.configure(folder))
        subprocess.run(command, capture_output=True, check=True)
        board.write(count, 10)
        seconds, peak = map(float, subprocess.check_output(command, stderr=subprocess.PIPE).split())
        replies, topics, rolls = board.replies()
    _expect(rolls, count // 10, "rolls")
    return Caught(seconds, peak, replies, topics)


def backlog() -> Iterator[Row]:
    # The sizes take turns, so that a busy minute of the machine's falls on them all.
    runs = [(_catch_up(BACKLOG), _catch_up(10 * BACKLOG)) for _ in range(RUNS)]
    small, large = (
        Caught(*map(median, zip(*kind, strict=True))) for kind in zip(*runs, strict=True)
    )
    yield Row(
        "Catching up on 5,000 posts: the replies to their 500 tags",
        f"{small.replies} in {small.topics} topics",
        "one a topic",
        small.replies == small.topics,
    )
    slower, larger = large.seconds / small.seconds, large.peak / small.peak
    yield Row(
        "50,000 posts against 5,000: time",
        f"{large.seconds:.1f} s against {small.seconds:.1f}: {slower:.1f} times",
        "at most 12 times",
        slower <= 12,
    )
    yield Row(
        "50,000 posts against 5,000: peak memory",
        f"{large.peak:.1f} MiB against {small.peak:.1f}: {larger:.2f} times",
        "at most 1.5 times",
        larger <= 1.5,
    )


def resident() -> Iterator[Row]:
    desk = {"listen": "127.0.0.1:0", "password_file": "password"}
    with forest(TOPICS) as board, on_disk() as folder, (folder / "log").open("w") as log:
        config = board.configure(folder, desk=desk, poll={"recheck": 1})
        with subprocess.Popen(_measured("hurried", config), stderr=log) as process:
            try:
                sizes = list(_live(board, process, folder / "log"))
            finally:
                process.terminate()
    early, late = sizes[len(sizes) // 10], sizes[-1]
    yield Row(
        "Resident memory with the desk in use, at most",
        f"{max(sizes):.1f} MiB",
        "under 90",
        max(sizes) < 90,
    )
    yield Row(
        "Its growth from poll 1,000 to poll 10,000",
        f"{late - early:+.1f} MiB",
        f"flat: under {FLAT}",
        late - early < FLAT,
    )


def _live(board: Forest, process: subprocess.Popen[bytes], log: Path) -> Iterator[float]:
    """Each 100 polls bring two posts, one of them tagged, and a visit to the desk's pages."""

    def wait_for(polls: int) -> None:
        deadline = time.monotonic() + 120
        while board.polls() < polls or "The desk is at" not in log.read_text():
            if process.poll() is not None or time.monotonic() > deadline:
                raise click.ClickException(f"the daemon stopped polling:\n{log.read_text()}")
            time.sleep(0.02)

    wait_for(10)
    url = re.findall(r"The desk is at (\S+)", log.read_text())[0]
    with requests.Session() as gm:
        gm.trust_env = False
        gm.post(f"{url}/login", {"password": PASSWORD}, timeout=30)
        for polls in range(100, POLLS + 1, 100):
            board.write(2, tagged_every=2)
            for page in DESK_PAGES:
                got = gm.get(f"{url}/{page}", allow_redirects=False, timeout=30)
                _expect(got.status_code, 200, f"the status of /{page}")
            wait_for(max(polls, board.polls() + 2))
            yield memory("VmRSS", process.pid)
    _expect(board.replies()[2], POLLS // 100, "rolls")


def _microseconds(setup: str, call: str, path: str = "") -> float:
    command = [sys.executable, "-m", "timeit", "-u", "usec", "-s", f"{setup}; {call}", call]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}, text=True)
    return float(re.findall(r"(\S+) usec per loop", said)[0])


def one_roll() -> Iterator[Row]:
    ours = _microseconds(
        "import resolver; from resolver.dice.notation import Notation; "
        "from resolver.tags.terms import terms_in",
        "Notation.parse.cache_clear(); Notation.with_names.cache_clear(); terms_in.cache_clear(); "
        "resolver.resolve('[кубик 1d20+3]')",
    )
    # Allowing comments turns its cache of parsed expressions off, so ours is emptied too.
    theirs = _microseconds("import d20", "str(d20.roll('1d20+3', allow_comments=True))", D20)
    yield Row(
        "`resolver.resolve` of 1d20+3, against the d20 library reading, rolling and wording it",
        f"{ours / 1000:.2f} ms against {theirs / 1000:.3f}: {ours / theirs:.0f} times",
        "under 10 times",
        ours < 10 * theirs,
    )


def _forget_tags() -> None:
    Notation.parse.cache_clear()
    Notation.with_names.cache_clear()
    terms_in.cache_clear()


def slowest_tags() -> Iterator[Row]:
    times = []
    for dice in SLOWEST:
        tag = f"[кубик {dice}]"
        (resolution,) = resolver.resolve(tag)
        _expect(resolution.status, "resolved", tag)
        runs = timeit.repeat(partial(resolver.resolve, tag), _forget_tags, number=1)
        times.append(median(runs) * 1000)
    for tag in WORDIEST:
        times.append(
            median(timeit.repeat(partial(resolver.resolve, tag), _forget_tags, number=1)) * 1000
        )
    yield Row(
        f"`resolver.resolve` of the slowest of {len(times)} tags at the limits",
        f"{max(times):.1f} ms",
        "under 50",
        max(times) < 50,
    )


def _hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cpu = model[1] if model else platform.machine()
    return f"{cpu}, {os.cpu_count()} cores, Linux, Python {platform.python_version()}."


PARTS = {
    part.__name__: part
    for part in (one_roll, slowest_tags, quiet, one_post, beacon, backlog, growth, ledger, resident)
}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: tuple[str, ...]) -> None:
    click.echo(f"{_hardware()}\n\n| What | Measured | Target | Met |\n|---|---|---|---|")
    for part in parts or PARTS:
        for row in PARTS[part]():
            click.echo(f"| {' | '.join(row[:3])} | {'yes' if row.met else 'no'} |")


if __name__ == "__main__":
    main()
