"""Sends requests through forum faults and hard kills of the real daemon, on the practice board.

The count is made from the board's side alone: its posts, the forms that reached it, and the dice
keys that the daemon published there. The seed fixes the requests, the faults and the kinds of
kill; where each lands also depends on timing.
"""

import os
import random
import re
import subprocess
import sys
import time
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import yaml

from resolver.dice.faces import KeyedDice
from resolver.model.rolls import DieAddress
from resolver.practice import bbcode
from resolver.practice.board import Board
from resolver.practice.content import Post
from resolver.practice.site import Request
from resolver.practice.switches import Fault, Kind

GM, PASSWORD = "Мастер Игры", "practice"
PLAYERS = ("Огнегрив", "Крутобок", "Ольха", "Кремень", "Искра", "Туман")
TOPICS = 8
FLOODER, FLOOD_TOPICS, FLOOD_TAGS = "Буян", 25, 5
BURST = FLOOD_TOPICS * FLOOD_TAGS
LONGEST_POST = 2000  # bytes; the daemon isn't told
SETTLE, LATE = 2.0, 0.5  # seconds: the board hides a reply for less than the daemon looks for it
LONGEST_LIFE, LONGEST_DRAIN = 30, 300
TAGS = (
    ("hunt", "[охота нюх=2]"),
    ("hunt", "[охота нюх=4 ловкость=2 погода=дождь]"),
    ("herbs", "[травы мох, паутина нюх=2]"),
    ("other", "[проверка ловкость=2]"),
    ("dice", "[кубик 3d20]"),
    ("attack", "[атака цель=лиса сила=2]"),
)
_ANYWHERE: tuple[Fault, ...] = ("down", "429", "drop", "hang", "drip", "huge", "html", "expire")
_STORED: tuple[Fault, ...] = ("store_503", "store_drop", "store_hang", "late")
_REFUSED: tuple[Fault, ...] = ("empty_form", "flood", "captcha")
FAULTS: list[tuple[Kind, Fault]] = [
    *(("any", fault) for fault in _ANYWHERE),
    *(("reply", fault) for fault in (*_ANYWHERE, *_STORED, *_STORED, *_REFUSED)),
]
KILLS = ("as a reply is stored", "as a reply is prepared", "at any request", "between requests")

_ROLL = re.compile(r"^([^:\[\n]+?)(?: \(.+\))?: (\d+(?: \+ \d+)*)[ ,]", re.M)


@dataclass(frozen=True)
class Answer:
    """One block of a reply, read with nothing of the daemon's."""

    references: tuple[str, ...]
    number: str
    key: str
    rolls: tuple[tuple[str, str], ...]

    def follows_from(self, key: bytes) -> bool:
        for n, (label, shown) in enumerate(self.rolls):
            identity = self.references[min(n, len(self.references) - 1)]
            sides, faces = int(label.partition("d")[2] or 6), list(map(int, shown.split(" + ")))
            derived = [
                KeyedDice(key).face(DieAddress(identity, label, index=i + 1), sides)
                for i in range(len(faces))
            ]
            if faces != derived:
                return False
        return bool(self.rolls)


def answers(replies: Iterable[str]) -> list[Answer]:
    return [
        Answer(
            tuple(re.findall(r"§([^\s\[]+)", block)),
            "".join(re.findall(r"№ (\d+)", block)[:1]),
            "".join(re.findall(r" · ключ ([\w-]+)(?:\[/\w+\])*$", block)),
            tuple(_ROLL.findall(block)),
        )
        for reply in replies
        for block in reply.replace("\r", "").split("\n\n")
    ]


def count(asked: Collection[str], posted: list[str], submitted: list[str]) -> dict[str, set[str]]:
    """The references that were lost, doubled or changed. `submitted` has unstored forms too."""
    shown = answers(posted)
    times = Counter(reference for answer in shown for reference in answer.references)
    published = re.findall(r"Ключ (\S+) больше не.*\s+\[code\](\w{64})", "\n".join(posted))
    keys = {name: bytes.fromhex(secret) for name, secret in published}
    rolled = [answer for answer in shown if answer.key]
    versions, numbered = defaultdict(set), defaultdict(set)
    for answer in [*rolled, *(answer for answer in answers(submitted) if answer.key)]:
        versions[answer.references[-1]].add(answer)
        numbered[answer.number].add(answer.references[-1])
    unasked = {reference for answer in rolled for reference in answer.references} - set(asked)
    return {
        "lost": {identity for identity in asked if not times[identity]},
        "doubled": {reference for reference, n in times.items() if n > 1} | unasked,
        "changed": {reference for reference, seen in versions.items() if len(seen) > 1}
        | {reference for same in numbered.values() if len(same) > 1 for reference in same}
        | {a.references[-1] for a in rolled if not a.follows_from(keys.get(a.key, b""))},
    }


class Players:
    """They write requests, and meddle with those that have been answered."""

    def __init__(self, board: Board, seed: int) -> None:
        self.board, self.random = board, random.Random(seed)
        self.meddling = random.Random(seed + 1)  # apart, since what it can touch depends on timing
        section = board.add_section("Лес", members_only=True)
        for name in PLAYERS:
            board.add_account(name)
        self.topics = [board.add_topic(section, f"Тема {n}", PLAYERS[0]) for n in range(TOPICS)]
        self.asked: list[str] = []
        self.approved_late: set[str] = set()
        self.quota = 0
        self.done: Counter[str] = Counter()
        self._alone: dict[str, Post] = {}  # requests that no other depends on
        self._queued: list[Post] = []

    def write(self) -> None:
        left, board = self.quota - len(self.asked), self.board
        if left <= 0:
            return
        topic, (author, other) = self.random.choice(self.topics), self.random.sample(PLAYERS, 2)
        if left > 1 and self.random.random() < 0.1:
            attack = board.post(topic, author, f"Прыгает. [атака цель={other} сила=2]")
            defence = board.post(topic, other, "Уходит вбок. [защита ловкость=2]")
            self.asked += [f"{attack.id}/attack/1", f"{defence.id}/defence/1"]
            return
        action, tag = self.random.choice(TAGS)
        post = board.post(topic, author, f"Крадётся. {tag}", held=self.random.random() < 0.03)
        identity = f"{post.id}/{action}/1"
        self.asked.append(identity)
        self._alone[identity] = post
        if post.held:
            self._queued.append(post)
            self.approved_late.add(identity)
        elif self.random.random() < 0.03:
            board.post(topic, other, f"Бросок № 1\nпост §{identity}")
            self.done["forged references"] += 1

    def approve(self) -> None:
        self.done["posts approved late"] += len(self._queued)
        while self._queued:
            self.board.approve(self._queued.pop())

    def meddle(self) -> None:
        replies = [post for post in self.board.posts(by=GM) if not post.held][-20:]
        references = {r for a in answers(post.text for post in replies) for r in a.references}
        answered = sorted(references & self._alone.keys())
        if len(answered) < 2:
            return
        edited, deleted = map(self._alone.pop, self.meddling.sample(answered, 2))
        self.board.edit(edited, edited.text.replace("=2", "=5").replace("3d", "4d"))
        self.board.delete(deleted)
        quoted = self.meddling.choice(replies)
        self.board.post(self.topics[0], PLAYERS[0], f"[quote]{quoted.text}[/quote]Ого!")
        self.done.update(["edits", "deletions", "quotes"])


class Flooder:
    """One account that tags many topics at once, until it is well past its hourly limit."""

    def __init__(self, board: Board, limit: int) -> None:
        self.board, self.limit = board, limit
        board.add_account(FLOODER)
        section = board.sections[1]
        self.topics = [board.add_topic(section, f"Шум {n}", FLOODER) for n in range(FLOOD_TOPICS)]
        self.written: list[str] = []

    def write(self, up_to: int) -> None:
        while len(self.written) < up_to:
            topic = self.topics[len(self.written) // FLOOD_TAGS % FLOOD_TOPICS]
            post = self.board.post(topic, FLOODER, "[кубик 3d20] " * FLOOD_TAGS)
            self.written += [f"{post.id}/dice/{n}" for n in range(1, FLOOD_TAGS + 1)]

    @property
    def due(self) -> list[str]:
        return self.written[: self.limit]


def waits(asked: Collection[str], posts: list[Post]) -> list[tuple[int, int]]:
    """For each honest request: the replies that went before its own, and the flooder's share."""
    replies = [post for post in posts if post.author.name == GM]
    ids, found = [reply.id for reply in replies], {}
    for place, reply in enumerate(replies):
        for answer in answers([reply.text]):
            if (identity := answer.references[-1] if answer.references else "") in asked:
                before = replies[bisect(ids, int(identity.partition("/")[0])) : place]
                noise = sum(other.topic.shown[0].author.name == FLOODER for other in before)
                found[identity] = len(before), noise
    return list(found.values())


class Soak:
    def __init__(self, board: Board, folder: Path, seed: int, requests: int) -> None:
        self.board, self.folder, self.random = board, folder, random.Random(seed + 2)
        board.add_account(GM, PASSWORD)
        self.players = Players(board, seed)
        self.flooder = Flooder(board, limit=requests // 3 + 20)  # twice an honest player's share
        self.submitted: list[str] = []
        self.faults: Counter[str] = Counter()
        self.kills: Counter[str] = Counter()
        self.too_long = 0
        self._kill = ""
        self._requests_left = 0
        self._hidden_since: dict[Post, float] = {}
        office = board.add_section("Служебное", members_only=True)
        staff, keys = (board.add_topic(office, title, PLAYERS[0]).id for title in "AB")
        forum: dict[str, object] = {"engine": "mybbru", "url": board.url, "username": GM}
        forum |= {"sections": [1], "staff_topic": staff, "keys_topic": keys}
        forum |= {"request_gap": 0, "timeout": 1}
        poll = {"interval": 0.1, "recheck": 3, "settle": SETTLE, "digest": 10}
        config = {"forum": forum, "poll": poll, "keys": {"rotate": 5}, "rules": "rules.yaml"}
        rules = {"extends": "classic", "limits": {"requests_per_hour": self.flooder.limit}}
        (folder / "rules.yaml").write_text(yaml.safe_dump(rules), encoding="utf-8")
        (folder / "config.yaml").write_text(yaml.safe_dump(config), encoding="utf-8")
        board.quirks.late_polls, board.quirks.retry_after = 10**9, 0
        board.quirks.max_post_bytes = LONGEST_POST
        board.on_request = self._on_request

    def start(self, *options: str) -> None:
        command = [sys.executable, "-m", "resolver", "run", *options]
        environment = os.environ | {"RESOLVER_FORUM_PASSWORD": PASSWORD}
        with (self.folder / "daemon.log").open("a") as log, self.board.lock:
            self.process = subprocess.Popen(
                [*command, "--config", self.folder / "config.yaml"], env=environment, stderr=log
            )

    def take_history(self) -> None:
        for _ in range(5):  # on a busy machine, a request can outlast the short timeout
            self.start("--once")
            if self.process.wait(LONGEST_DRAIN) == 0:
                return
        raise click.ClickException(f"the first poll failed:\n{self.log()}")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def _on_request(self, request: Request) -> None:
        if request.fault:
            self.faults[request.fault] += 1
        if request.kind == "reply":
            self.submitted.append(text := request.form.get("req_message", ""))
            self.too_long += len(bbcode.stored(text.strip())) > LONGEST_POST
        self._show_late_replies()
        self._requests_left -= 1
        if self._requests_left % 2:
            self.players.write()
        moment = {"reply": KILLS[0], "reply_form": KILLS[1]}.get(request.kind)
        if self._requests_left < 0 and self._kill in (moment, KILLS[2]):
            self.process.kill()

    def _show_late_replies(self, after: float = LATE) -> None:
        for post in list(self.board.late):
            if time.time() - self._hidden_since.setdefault(post, time.time()) >= after:
                del self.board.late[post]
                self.board.approve(post)

    def live_and_die(self, quota: int) -> None:
        """One process, from its start to its kill."""
        with self.board.lock:
            self._show_late_replies(after=0)
            self.players.approve()
            self.players.meddle()
            self.players.quota = quota
            bursts = quota // (2 * BURST)  # one for each two bursts' worth of honest requests
            self.flooder.write(up_to=bursts * BURST)
            self.board.heal()
            for kind, fault in self.random.choices(FAULTS, k=3):
                self.board.fail(
                    kind, fault, after=self.random.randrange(30 if kind == "any" else 4)
                )
            self._kill, self._requests_left = (
                self.random.choice(KILLS),
                self.random.randrange(5, 90),
            )
        self.start()
        _wait(lambda: self._requests_left < 0 or self.process.poll() is not None, LONGEST_LIFE)
        delay = self.random.uniform(0, 0.1)
        _wait(lambda: self.process.poll() is not None, delay if self._kill == KILLS[3] else 2)
        self.kills[self._kill if self.process.poll() is not None else KILLS[3]] += 1
        self.stop()
        if self.process.returncode != -9:
            raise click.ClickException(f"the daemon ended by itself:\n{self.log()[-2000:]}")

    def drain(self, quota: int) -> dict[str, set[str]]:
        """Let a last process run in peace, until all is answered and its keys are published."""
        with self.board.lock:
            self._kill, self.players.quota = "", quota
            self._show_late_replies(after=0)
            self.board.heal()
            while len(self.players.asked) < quota:
                self.players.write()
            self.players.approve()
        self.start()

        def finished() -> bool:
            time.sleep(1)
            text = "\n".join(self._posted())
            keys = {answer.key for answer in answers(self._posted()) if answer.key}
            unpublished = [key for key in keys if f"{key} больше" not in text]
            return not (self._count()["lost"] or unpublished)

        _wait(finished, LONGEST_DRAIN)
        time.sleep(2 * SETTLE)  # a second copy would come by now
        return self._count()

    def _posted(self) -> list[str]:
        return [post.text for post in self.board.posts(by=GM)]

    def _count(self) -> dict[str, set[str]]:
        return count(self.players.asked + self.flooder.due, self._posted(), list(self.submitted))

    def log(self) -> str:
        return (self.folder / "daemon.log").read_text(encoding="utf-8")


def _wait(condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.005)


def _tally(counter: Counter[str]) -> str:
    return ", ".join(f"{n} {name}" for name, n in counter.most_common())


@click.command(help=__doc__)
@click.option("--requests", default=2000, type=click.IntRange(1, 20_000), show_default=True)
@click.option("--kills", default=100, type=click.IntRange(1, 1000), show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(requests: int, kills: int, seed: int) -> None:
    started = time.monotonic()
    with Board() as board, TemporaryDirectory() as folder:
        soak = Soak(board, Path(folder), seed, requests)
        try:
            soak.take_history()
            with click.progressbar(range(1, kills + 1), label="Kills", file=sys.stderr) as lives:
                for life in lives:
                    soak.live_and_die(requests * life // kills)
            result = soak.drain(requests)
        finally:
            soak.stop()
        _, crashed, trace = soak.log().partition("Traceback")
        waited = waits(set(soak.players.asked) - soak.players.approved_late, board.posts())
    click.echo(
        f"Seed {seed}: {len(soak.players.asked)} requests, {time.monotonic() - started:.0f} s"
    )
    click.echo(f"{soak.kills.total()} kills: {_tally(soak.kills)}")
    click.echo(f"{soak.faults.total()} faults: {_tally(soak.faults)}")
    click.echo(f"Players: {_tally(soak.players.done)}")
    click.echo(
        f"The flooder: {len(soak.flooder.written)} tags, {len(soak.flooder.due)} in its limit"
    )
    click.echo(f"Refused for length: {soak.too_long} replies over {LONGEST_POST} bytes")
    click.echo(
        f"Honest players' wait in replies: {max(n for n, _ in waited)} at worst, "
        f"{median(n for n, _ in waited):g} in the median; "
        f"behind at most {max(noise for _, noise in waited)} of the flooder's"
    )
    for name, references in result.items():
        click.echo(f"{len(references)} {name} {' '.join(sorted(references)[:10])}".rstrip())
    if crashed:
        click.echo(f"The daemon logged a fault of its own:\n{crashed}{trace[:2000]}")
    sys.exit(1 if crashed or any(result.values()) else 0)


if __name__ == "__main__":
    main()
