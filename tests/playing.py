"""A game to play in tests: on a store alone, or with the real daemon on the practice board."""

import time
from itertools import count
from zoneinfo import ZoneInfo

import yaml

from resolver.check.loader import load_rulebook
from resolver.config import load_config
from resolver.daemon.daemon import Daemon
from resolver.forums import connect
from resolver.game import export
from resolver.game.game import Game
from resolver.game.referee import Referee
from resolver.replies.markup import render
from resolver.store.database import Database
from resolver.store.posts import MISSES_TO_DELETE, SeenPost
from resolver.store.store import Store
from tests.boards import GM, PASSWORD

MOSCOW = ZoneInfo("Europe/Moscow")


def log_of(game):
    """The lines of `resolver log --json`."""
    return [export.as_json(game, entry) for entry in game.store.log.stream()]


class Table:
    """The referee with no forum. Accounts are made as they post; «Сова» (id 2) is the GM."""

    def __init__(self, rules="classic"):
        self.store = Store(Database())
        self.game = Game(self.store, load_rulebook(rules), MOSCOW, [2])
        self.accounts = {"Сова": 2}
        self._post_ids = count(101)

    def copy(self):
        """The game so far, to be played on apart."""
        other = Table()
        self.store.db.connection.backup(other.store.db.connection)
        other.game.book, other.accounts = self.game.book, dict(self.accounts)
        other._post_ids = count(self.last.id + 1)
        return other

    def post(self, author, text, topic=1, at=None):
        """Referee a new post, and return the reply as plain text."""
        user_id = self.accounts.setdefault(author, len(self.accounts) + 2)
        self.last = SeenPost(next(self._post_ids), topic, user_id, author, at or time.time())
        self.store.posts.save(self.last)
        return self._judge(self.last, text)

    def gm(self, order, **where):
        return self.post("Сова", f"[мастер {order}]", **where)

    def edit(self, post, text):
        post.edited = time.time()
        self.store.posts.save(post)
        return self._judge(post, text)

    def _judge(self, post, text):
        referee = Referee(self.game)
        referee.judge(post, text)
        for paused in referee.paused_posts():
            referee.resume(paused)
        return self.replies()

    def delete(self, post):
        post.misses = MISSES_TO_DELETE
        self.store.posts.save(post)
        return self._judge(post, "")

    def replies(self):
        outbox = self.store.outbox
        answers = [n for topic in outbox.topics_waiting() for n in outbox.waiting_in(topic)]
        for answer in answers:
            answer.state = "sent"
            outbox.save(answer)
        return render(answer.block for answer in answers)

    @property
    def log(self):
        return log_of(self.game)

    @property
    def flags(self):
        return [flag.kind for flag in self.store.flags.open()]


def write_config(folder, board, forum=None, poll=None, **rest):
    """A config.yaml for the practice board, with short times and its password file."""
    (folder / "password").write_text(PASSWORD, encoding="utf-8")
    connection = {"engine": "mybbru", "url": board.url, "username": GM, "sections": [1]}
    manners = {"request_gap": 0, "timeout": 5, "password_file": "password"}
    config = {
        "forum": connection | manners | (forum or {}),
        "poll": {"interval": 0.1, "recheck": 0.1, "settle": 0.3} | (poll or {}),
    } | rest
    path = folder / "config.yaml"
    path.write_text(yaml.safe_dump(config, allow_unicode=True), encoding="utf-8")
    return path


class Service:
    """The real daemon over HTTP, turned by hand. It has made its first poll."""

    def __init__(self, board, folder, **settings):
        self.board = board
        self.config_path = write_config(folder, board, **settings)
        self.config = load_config(self.config_path)
        self.start()
        self.turn()

    def start(self):
        self.store = Store.open(self.config.data_dir)
        self.daemon = Daemon(self.config, self.store, connect(self.config.forum, PASSWORD))
        self.game = self.daemon.game

    def stop(self):
        self.daemon.line.rest()
        self.daemon.forum.close()
        self.store.db.close()

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()

    def turn(self):
        return self.daemon.turn()

    def recheck(self):
        """A turn at which the recheck is due."""
        self.store.state.set("rechecked", 0)
        return self.turn()

    def say(self, topic, author, text):
        """Post, poll, and return the BBCode of the replies that followed in that topic."""
        post = self.board.post(topic, author, text)
        self.turn()
        return "\n".join(p.text for p in self.board.posts(topic, by=GM) if p.id > post.id)

    @property
    def log(self):
        return log_of(self.game)
