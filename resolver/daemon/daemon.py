"""One turn of the daemon: poll, referee, deliver."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple

from resolver.config import Config
from resolver.daemon.delivery_watch import look_over_outbox
from resolver.daemon.digest import queue_digest
from resolver.daemon.failures import BEFORE_TELLING, backoff
from resolver.daemon.health import CLOCK_SLACK, Backlog
from resolver.daemon.judging import Judging
from resolver.daemon.keys import tend_keys
from resolver.daemon.line import Line
from resolver.daemon.poller import Poller
from resolver.daemon.poster import Poster
from resolver.daemon.rules import RulesWatch
from resolver.daemon.schedule import every
from resolver.forums.protocol import Challenged, Forum, ForumError, LoginRefused
from resolver.game import upkeep
from resolver.store import clock
from resolver.store.database import DatabaseError, Unavailable
from resolver.store.store import Store

log = logging.getLogger(__name__)

REPORT_EVERY = 5  # seconds


class Stopping(Exception):
    """Raised at a point where nothing is half done."""


class Daemon:
    def __init__(
        self,
        config: Config,
        store: Store,
        forum: Forum,
        progress: Callable[[str], None] = lambda doing: None,
    ) -> None:
        self.config, self.store, self.forum = config, store, forum
        self._rules = RulesWatch(config.rules, store, config.forum.zone)
        self.game = self._rules.game
        self.poller = Poller(self.game, forum, config, self._pulse)
        self.poster = Poster(
            self.game, forum, config.poll, self.poller.look_for_replies, self._pulse
        )
        self.line = Line(self.game, config.beacon)
        self.stopping = threading.Event()
        self.refusal: LoginRefused | None = None  # once set, the forum is left alone
        self._progress = progress
        self._failures = 0
        self._not_before = 0.0
        self._storage_failing = False
        self._delivers = False  # as the last turn did
        self._report_at = float("inf")
        self._reported: Backlog | None = None
        store.state.set(
            "post_not_before", min(store.state.get("post_not_before", 0), time.time() + 300)
        )

    def _pulse(self, doing: str) -> None:
        """Long work calls this wherever it may be stopped, to show that it is getting on."""
        self._progress(doing)
        if time.monotonic() >= self._report_at:
            self._report_backlog()
        if self.stopping.is_set():
            raise Stopping

    def _report_backlog(self) -> None:
        """Log what is left to do during a long turn, if there is anything and it has changed."""
        self._report_at = time.monotonic() + REPORT_EVERY
        backlog = Backlog.of(self.store)
        if backlog != self._reported and any(astuple(backlog)):
            log.info("Catching up; %s", backlog)
        self._reported = backlog

    @contextmanager
    def running(self, beat: Callable[[], object]) -> Iterator[None]:
        """Call `beat` at each poll's interval, and see to each round of the beacon as it comes."""
        try:
            with every(self.config.poll.interval, beat) as soon:
                self.line.on_news = lambda: soon(self.between_turns)
                yield
        finally:
            self.line.rest()

    def tick(self, deliver: bool = True) -> bool:
        """A turn, unless the daemon is backing off. It raises nothing."""
        return self._may_work() and self.turn(deliver)

    def _may_work(self) -> bool:
        return self.refusal is None and time.monotonic() >= self._not_before

    def turn(self, deliver: bool = True) -> bool:
        """True if the forum was read and all that it held was stored."""
        self._delivers = deliver
        return self._safely(lambda: self._turn(deliver))

    def between_turns(self) -> None:
        """Make and post the rolls whose rounds have come, so that they wait for no poll."""
        if self._may_work() and not self.stopping.is_set():
            self._safely(self._answer_pending)

    def linger(self, seconds: float) -> bool:
        """For a caller with no schedule: see to the pending rolls. True if there were any."""
        until, any_pending = time.monotonic() + seconds, self.line.busy
        while self.line.busy and time.monotonic() < until and not self.stopping.wait(0.05):
            self.between_turns()
        return any_pending

    def _answer_pending(self) -> bool:
        before = self.store.outbox.last_id()
        Judging(self.game, self.line).run(self._pulse)
        try:
            answered = self.store.outbox.last_id() > before
            wants_a_poll = self._delivers and answered and self.poster.deliver()
        except ForumError as error:
            self._forum_failed(error)
            return False
        return not wants_a_poll or self._turn(deliver=True)

    def _safely(self, work: Callable[[], bool]) -> bool:
        self._report_at = time.monotonic() + REPORT_EVERY
        try:
            good = work()
        except Stopping:
            return True
        except Unavailable as error:  # a full disk; what wasn't stored is read again
            if not self._storage_failing:
                log.error("The data can't be written, so nothing is answered for now: %s", error)
            self._storage_failing = True
            self._back_off()
            return False
        except Exception as error:
            log.exception("The poll failed on a fault of the daemon's own")
            with suppress(DatabaseError):
                self.game.raise_trouble("daemon", detail=f"{type(error).__name__}; see the log")
            self._back_off()
            return False
        self._storage_failing = False
        return good

    def _turn(self, deliver: bool) -> bool:
        polled = False
        try:
            self._mind_the_clock()
            while True:
                self._rules.take_up()
                with self.store.repeatable_work():
                    self.poller.poll()
                    polled = True
                    self._polled()
                Judging(self.game, self.line).run(self._pulse)
                self._chores()
                wants_a_poll = deliver and self.poster.deliver()
                if not wants_a_poll:
                    break
        except ForumError as error:
            self._forum_failed(error)
        if polled and deliver:
            look_over_outbox(self.game, time.time())
        self.game.clear_trouble("daemon")
        return polled

    def _mind_the_clock(self) -> None:
        now = time.time()
        if (ahead := self.store.state.get("polled", 0) - now) > CLOCK_SLACK:
            log.warning("The clock was set back by about %.0f s; waits are counted afresh", ahead)
            clock.set_back(self.store, ahead, now)

    def _polled(self) -> None:
        self._mind_the_clock()  # it may have been set back during the poll
        with self.store.transaction():
            self.store.state.set("polled", time.time())
            self.game.clear_trouble("login")
            self.game.clear_trouble("forum")
        if self._failures:
            log.info("Polling works again")
        self._failures = 0

    def _back_off(self, at_least: float | None = None) -> None:
        self._failures += 1
        # Half an interval less, so that the scheduler's next beat after the wait is not missed.
        wait = max((backoff(self._failures) - 0.5) * self.config.poll.interval, at_least or 0)
        self._not_before = time.monotonic() + wait

    def _forum_failed(self, error: ForumError) -> None:
        self._back_off(error.retry_after)
        if isinstance(error, LoginRefused):
            self.refusal = error
            log.error("Stopped trying to log in: %s", error)
            self.game.raise_trouble("login", detail=str(error))
            return
        log.log(
            logging.WARNING if self._failures == 1 else logging.DEBUG, "The forum failed: %s", error
        )
        challenged = isinstance(error, Challenged)  # it won't pass by itself
        if not challenged and self._failures < BEFORE_TELLING:
            return
        text = "trouble_challenge" if challenged else ""
        if self.game.raise_trouble("forum", detail=str(error), text=text):
            log.error("The forum keeps failing; trying less often: %s", error)

    def _chores(self) -> None:
        forum = self.config.forum
        upkeep.flag_stalled(self.game, time.time())
        tend_keys(self.game, self.config, time.time())
        if forum.staff_topic:
            queue_digest(self.game, forum.staff_topic, self.config.poll.digest)
