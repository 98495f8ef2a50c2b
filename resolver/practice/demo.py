"""The practice board with two clans living on it, and a configuration that points at it."""

import random
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from resolver.check.loader import load_rulebook
from resolver.config import Config
from resolver.daemon.keys import tend_keys
from resolver.game.game import Game
from resolver.game.members import meet
from resolver.game.referee import Referee
from resolver.locales import locale
from resolver.model.blocks import Block
from resolver.practice.board import Board
from resolver.practice.content import Post
from resolver.practice.wording import story
from resolver.replies.markup import render
from resolver.store.posts import DAY, MISSES_TO_DELETE, SeenPost
from resolver.store.store import Store
from resolver.store.topics import WatchedTopic

DESK_PASSWORD = "meow"
REPLY_DELAY = 12  # seconds
RETRY_DELAY = 60
MOST_TRIES = 50  # the story's dice fail so many times less often than once in 10¹⁰ runs

Event = dict[str, Any]  # a post of the story


@dataclass(frozen=True)
class Highlight:
    """A post of the past that the terminal shows, with its answer."""

    by: str
    topic: str
    tag: str
    answer: Block


def _topic_ids(board: Board) -> dict[str, int]:
    keys = [key for held in story(board.language)["sections"].values() for key in held]
    return {key: topic_id for topic_id, key in enumerate(keys, 1)}


def furnish(board: Board, data_dir: Path, desk_port: int = 0) -> Config:
    """Fill a started, empty board with the story's cats and topics."""
    told = story(board.language)
    bot = board.add_account(told["bot"], told["password"])
    gm = board.add_account(told["gm"], told["password"], moderator=True)
    for name in told["players"]:
        board.add_account(name, told["password"])
    opened = time.time() - (told["days"] + 1) * DAY
    for title, held in told["sections"].items():
        section = board.add_section(title)
        for topic in held.values():
            board.add_topic(section, topic["title"], gm, topic["text"], at=opened)
    forum = {
        "engine": "mybbru",
        "url": board.url,
        "username": bot.name,
        "sections": list(board.sections),
        "game_masters": [gm.id],
        "staff_topic": _topic_ids(board)["staff"],
        "keys_topic": _topic_ids(board)["keys"],
        "request_gap": 0,
    }
    poll = {"interval": 1, "recheck": 5, "settle": 5, "digest": 30}
    desk = {"listen": f"127.0.0.1:{desk_port}"}
    rules = str(locale(board.language).folder / "demo_rules.yaml")
    config = Config.model_validate(
        {"forum": forum, "poll": poll, "desk": desk, "rules": rules, "data_dir": data_dir}
    )
    board.zone = config.forum.zone
    return config


def play_past(board: Board, store: Store, config: Config) -> list[Highlight]:
    """Play the story's weeks through the real referee, before the daemon's first poll.

    Posts and replies are handed over directly: a poll for each would take a minute.
    """
    forum, started, told = config.forum, time.time(), story(board.language)
    game = Game(store, load_rulebook(config.rules), forum.zone, forum.game_masters)
    past = _Past(board, game, forum.username)
    events = sorted([*told["events"], *_routine(told)], key=lambda event: -event["ago"])
    with store.transaction():
        for topic in board.topics.values():
            store.topics.save(WatchedTopic(topic.id, title=topic.title))
        for account in board.accounts.values():
            meet(game, account.id, account.name)
        store.keys.advance_to(1, started - told["days"] * DAY)
        for event in events:
            at = started - event["ago"] * DAY
            tend_keys(game, config, at)
            past.deliver(at - REPLY_DELAY)
            play = past.persist if "until" in event else past.play
            play(event, at)
    return past.highlights


def _routine(told: dict[str, Any]) -> Iterator[Event]:
    """Everyday hunts and gathering: the same posts at each start, with new dice."""
    chance = random.Random(1)
    for day in range(1, told["days"] - 1):
        for chore in chance.sample(told["chores"], 5):
            text = f"{chance.choice(chore['prose'])}\n\n{chance.choice(chore['tags'])}"
            yield chore | {"ago": day - chance.uniform(0, 0.45), "text": text}


class _Past:
    def __init__(self, board: Board, game: Game, bot: str) -> None:
        self.board, self.game, self.bot = board, game, bot
        self.numbers: dict[str, int] = {}  # of the rolls that later posts speak of
        self.highlights: list[Highlight] = []

    def persist(self, event: Event, at: float) -> None:
        """The dice are real, so a cat tries again until the reply says what the story needs."""
        for attempt in range(MOST_TRIES):
            prose = event["prose"][attempt % len(event["prose"])]
            text = f"{prose}\n\n{event['tag']}"
            (answer,) = self.play(event | {"text": text}, at + attempt * RETRY_DELAY)
            if event["until"] in render([answer]):
                if event.get("shown"):
                    topic = self.board.topics[_topic_ids(self.board)[event["in"]]].title
                    self.highlights.append(Highlight(event["by"], topic, event["tag"], answer))
                return
        raise RuntimeError(f"no reply to {event['tag']} said «{event['until']}»")

    def play(self, event: Event, at: float) -> list[Block]:
        store, referee = self.game.store, Referee(self.game)
        text = event["text"].format_map(self.numbers)
        topic = self.board.topics[_topic_ids(self.board)[event["in"]]]
        post = self.board.post(topic, event["by"], text, at=at)
        seen = SeenPost(post.id, topic.id, post.author.id, post.author.name, post.posted)
        seen.url = self._url(post)
        store.posts.save(seen)
        referee.judge(seen, text)
        answers = self.deliver(at + REPLY_DELAY)
        if "name" in event:
            self.numbers[event["name"]] = store.log.highest()
        if "edited" in event:
            self.board.edit(post, text.replace(*event["edited"]))
            seen.edited = post.edited = int(at) + 600
            referee.judge(seen, post.text)
        if event.get("deleted"):
            self.board.delete(post)
            seen.misses = MISSES_TO_DELETE
            store.posts.save(seen)
            referee.judge(seen, "")
        return answers

    def deliver(self, at: float) -> list[Block]:
        outbox, sent = self.game.store.outbox, []
        for topic_id in outbox.topics_waiting():
            answers = outbox.waiting_in(topic_id)
            text = render((answer.block for answer in answers), "bbcode")
            reply = self.board.post(self.board.topics[topic_id], self.bot, text, at=at)
            for answer in answers:
                answer.state, answer.post_id, answer.url = "sent", reply.id, self._url(reply)
                outbox.save(answer)
                sent.append(answer.block)
        return sent

    def _url(self, post: Post) -> str:
        return f"{self.board.url}/viewtopic.php?pid={post.id}#p{post.id}"
