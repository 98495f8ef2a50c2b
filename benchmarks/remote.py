"""The practice board in a process of its own, so that its work and memory aren't the daemon's."""

import random
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from multiprocessing import get_context
from multiprocessing.managers import BaseManager
from pathlib import Path

import yaml

from benchmarks import posts
from resolver.practice import bbcode
from resolver.practice.board import Board

GM, PASSWORD = "Мастер Игры", "practice"
PLAYERS, SECTIONS = 40, 3

_html = cache(bbcode.render)


class Forest:
    def __init__(self, topics: int) -> None:
        self._board = board = Board().start()
        board.add_account(GM, PASSWORD)
        self._players = [board.add_account(f"Кот {n}") for n in range(PLAYERS)]
        sections = [board.add_section(f"Лес {n}", members_only=True) for n in range(SECTIONS)]
        self._topics = [
            board.add_topic(sections[n % SECTIONS], f"Поляна {n}", self._players[0])
            for n in range(topics)
        ]
        self._chance = random.Random(1)
        self._written = 0

    def configure(self, folder: Path, **more: object) -> Path:
        (folder / "password").write_text(PASSWORD, encoding="utf-8")
        forum = {
            "engine": "mybbru",
            "url": self._board.url,
            "username": GM,
            "sections": list(self._board.sections),
            "request_gap": 0,
            "password_file": "password",
        }
        # These players write a month's posts in a minute.
        (folder / "rules.yaml").write_text("{extends: classic, limits: {requests_per_hour: 9999}}")
        config = {"forum": forum, "rules": "rules.yaml"} | more
        (folder / "config.yaml").write_text(yaml.safe_dump(config))
        return folder / "config.yaml"

    def write(self, count: int, tagged_every: int) -> None:
        """Spread posts evenly over the topics, and tag some in each."""
        tagged = set(self._chance.sample(range(count), count // tagged_every))
        for n in range(count):
            self._written += 1
            text = posts.post(self._written, n in tagged)
            topic = self._topics[self._written % len(self._topics)]
            author = self._chance.choice(self._players)
            self._board.post(topic, author, text, html=_html(text))

    def polls(self) -> int:
        return self._board.counts["topic.get"]

    def last_reply(self) -> str:
        return self._board.posts(by=GM)[-1].text

    def replies(self) -> tuple[int, int, int]:
        """The daemon's posts, the topics that have one, and the rolls in them."""
        replies = self._board.posts(by=GM)
        rolls = {number for post in replies for number in re.findall(r"Бросок № (\d+)", post.text)}
        return len(replies), len({post.topic.id for post in replies}), len(rolls)


class _Manager(BaseManager):
    pass


_Manager.register("Forest", Forest)


@contextmanager
def forest(topics: int) -> Iterator[Forest]:
    with _Manager(ctx=get_context("spawn")) as manager:
        yield manager.Forest(topics)  # type: ignore[attr-defined]
