"""Brings the referee all that is due: stored posts, paused requests and pending rolls."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace

from resolver.daemon.events import what_happened
from resolver.daemon.line import Line
from resolver.game.game import Game
from resolver.game.pending import Arrival
from resolver.game.recovery import Recovery
from resolver.model.messages import Message
from resolver.store.database import Unavailable
from resolver.store.flags import Flag
from resolver.store.posts import SeenPost

log = logging.getLogger(__name__)

POSTS_PER_TRANSACTION = 50


class Judging:
    def __init__(self, game: Game, line: Line) -> None:
        self.game, self.store, self.line = game, game.store, line
        self.referee = Recovery(game)  # the plain referee, unless the data was restored

    def run(self, pulse: Callable[[str], None]) -> None:
        referee, store, done = self.referee, self.store, 0
        _tell(self._resume())
        self.line.advance(self._take_turn)
        while posts := store.posts.unjudged(POSTS_PER_TRANSACTION, time.time()):
            lines = []
            with store.transaction():
                for post in posts:
                    lines.append(self._guarded(post, lambda p: referee.judge(p, p.unjudged or "")))
                    store.posts.judged(post.id)
                    lines += self._resume()
                    done += 1
                    if store.pending.count():  # its round may be out, and then it goes first
                        break
            _tell(lines)  # not before the commit, which may fail
            self.line.advance(self._take_turn)
            pulse(f"Refereeing: {done} posts done")

    def _take_turn(self, identity: str, arrival: Arrival | None) -> bool:
        """False if the roll still waits. One that breaks the referee leaves the line."""
        request = self.store.requests.get(identity)
        post = request and self.store.posts.get(request.home)
        assert request and post
        waits = False

        def work(post: SeenPost) -> None:
            nonlocal waits
            waits = not self.referee.take_turn(post, request, arrival)
            if not waits:  # now, so that the log's line tells of its end
                self.store.pending.remove(identity)

        with self.store.transaction():
            line = self._guarded(post, work)
            if not waits:  # again, since a failure has rolled `work` back
                self.store.pending.remove(identity)
        _tell([line])
        return not waits

    def _resume(self) -> list[str | None]:
        lines = []
        for post in self.referee.paused_posts():
            with self.store.transaction():
                lines.append(self._guarded(post, self.referee.resume))
                self.store.requests.drop_paused(post.id)
        return lines

    def _guarded(self, post: SeenPost, work: Callable[[SeenPost], None]) -> str | None:
        """Returns the log's line. A post that breaks the referee is set aside; others go on."""
        try:
            with self.store.transaction():
                before = self.store.requests.of_post(post.id)
                work(post)
                return what_happened(self.store, post, before)
        except Unavailable:
            raise
        except Exception:
            log.exception("Post %d: set aside, since the referee failed on it", post.id)
            detail = "the referee failed on this post; see the log. The GM dismisses this flag"
            trouble = Flag("broken", Message("flag_broken"), subject=str(post.id), detail=detail)
            self.game.clear_trouble("broken", post.id)
            self.store.flags.save(replace(trouble, url=post.url))
            return None


def _tell(lines: list[str | None]) -> None:
    for line in filter(None, lines):
        log.info("%s", line)
