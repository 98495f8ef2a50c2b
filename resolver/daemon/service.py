"""The daemon as a process: its schedule, signals, desk, and reports to systemd."""

import logging
import signal
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass, field
from datetime import datetime
from queue import Empty, SimpleQueue

from resolver.config import Config
from resolver.config.passwords import password
from resolver.daemon import health
from resolver.daemon.daemon import Daemon
from resolver.daemon.heartbeat import Heartbeat
from resolver.daemon.logs import use_zone
from resolver.daemon.notify import Notifier
from resolver.files import FileFaults
from resolver.forums import connect
from resolver.forums.protocol import Forum
from resolver.rulebook.book import Rulebook
from resolver.store.database import DatabaseError
from resolver.store.store import Store

log = logging.getLogger(__name__)

# How many requests may time out in a row before the watchdog hears of progress: one on a stale
# connection, its repeat, and one to spare.
REQUESTS_IN_A_STEP = 3
ONCE_LINGERS = 15  # seconds for which a single turn waits for the beacon

# Serves the desk, given its password and the rules in force, and yields its address.
OpenDesk = Callable[[Config, str, Callable[[], Rulebook]], AbstractContextManager[str]]


@dataclass(frozen=True)
class Settings:
    config: Config
    forum_password: str = field(repr=False)
    desk_password: str = field(repr=False)

    @classmethod
    def of(cls, config: Config) -> "Settings":
        forum = password("forum", config.forum.password_file)
        desk = password("desk", config.desk.password_file) if config.desk else ""
        return cls(config, forum, desk)


class Service:
    """Turns run in the scheduler's thread. The main thread takes signals."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        open_desk: OpenDesk,
        turn: Callable[[Daemon], bool] = Daemon.tick,
    ) -> None:
        self.settings, self.store, self._open_desk, self._turn = settings, store, open_desk, turn
        self.notifier, self.heartbeat = Notifier(), Heartbeat()
        self.daemon = self._daemon(settings, self._connect(settings))
        self._signals: SimpleQueue[int] = SimpleQueue()
        self._schedule, self._desk = ExitStack(), ExitStack()
        self._desk_settings: Settings | None = None
        self._has_logged_in = False
        self._resting_until = 0.0

    def once(self) -> int:
        """One turn. Returns the exit status."""
        self._catch(signal.SIGTERM, signal.SIGINT)
        try:
            good = self._beat()
            if good and self.daemon.linger(ONCE_LINGERS):
                good = self._beat()
            return 0 if good else 1
        finally:
            self.heartbeat.wait()
            self.daemon.forum.close()

    def run(self, read_settings: Callable[[], Settings]) -> int:
        """Turns until a signal. Returns the exit status."""
        self._catch(signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
        try:
            self.notifier.status("Reading the forum")
            self._start()
            while self._next_signal() == signal.SIGHUP:
                self._reload(read_settings)
        finally:
            self.notifier.send("STOPPING=1")
            self._halt()
            self._desk.close()
            self.daemon.forum.close()
        return 2 if self._never_let_in else 0

    @property
    def _never_let_in(self) -> bool:
        return self.daemon.refusal is not None and not self._has_logged_in

    def _catch(self, *numbers: int) -> None:
        def note(number: int, frame: object) -> None:
            if number != signal.SIGHUP:
                self.daemon.stopping.set()
            self._signals.put(number)

        for number in numbers:
            signal.signal(number, note)

    def _next_signal(self) -> int:
        """Between turns the watchdog is fed from here; in a turn, only by the turn's progress."""
        while True:
            with suppress(Empty):
                return self._signals.get(timeout=self.notifier.feed_every)
            if time.monotonic() < self._resting_until:
                self.notifier.feed()

    def _connect(self, settings: Settings) -> Forum:
        forum, secret = settings.config.forum, settings.forum_password
        return connect(forum, secret, on_response=lambda page: self.notifier.feed())

    def _daemon(self, settings: Settings, forum: Forum) -> Daemon:
        daemon = Daemon(settings.config, self.store, forum, self._progress)
        self.store.board.record(settings.config.forum.url)
        return daemon

    def _progress(self, doing: str) -> None:
        self.notifier.feed()
        self.notifier.status(doing)

    def _start(self) -> None:
        config = self.settings.config
        self.notifier.allow(REQUESTS_IN_A_STEP * (config.forum.timeout + config.forum.request_gap))
        self._schedule.enter_context(self.daemon.running(self._beat))
        self._serve_desk()
        # Not after the first poll: a forum that is down at boot is no failure to start.
        self.notifier.send("READY=1")

    def _halt(self) -> None:
        self.daemon.stopping.set()
        self._schedule.close()

    def _beat(self) -> bool:
        daemon, poll = self.daemon, self.settings.config.poll
        self._resting_until = 0
        good = self._turn(daemon)
        self._has_logged_in |= daemon.forum.logins > 0
        if good and not daemon.stopping.is_set():
            self.heartbeat.send(poll.heartbeat_url)
        self.notifier.feed()
        self.notifier.status(self._status_line())
        if self._never_let_in:
            self._signals.put(signal.SIGTERM)
        self._resting_until = time.monotonic() + 2 * poll.interval
        return good

    def _status_line(self) -> str:
        config = self.settings.config
        try:
            if problems := health.problems(self.store, config.poll):
                return f"Trouble: {'; '.join(problems)}"
            polled = datetime.fromtimestamp(self.store.state.get("polled"), config.forum.zone)
            waiting = self.store.outbox.count_waiting()
        except DatabaseError as error:
            return f"Trouble: the data can't be read: {error}"
        return f"Last poll {polled:%H:%M:%S %Z}; answers to post: {waiting}"

    def _reload(self, read_settings: Callable[[], Settings]) -> None:
        self.notifier.send("RELOADING=1", f"MONOTONIC_USEC={time.monotonic_ns() // 1000}")
        self._halt()
        try:
            self._take_up(read_settings())
            log.info("Reloaded the configuration and the rules")
        except (FileFaults, DatabaseError, OSError) as error:
            log.error("Not reloaded, so the old settings stay in force:\n%s", error)
            self.daemon.stopping.clear()
        self._start()

    def _take_up(self, new: Settings) -> None:
        old, forum = self.settings, self.daemon.forum
        if new.config.data_dir != old.config.data_dir:
            raise FileFaults(["data_dir: a change needs a restart"])
        # The session is kept where it can be, since boards count logins.
        same = (new.config.forum, new.forum_password) == (old.config.forum, old.forum_password)
        keep = same and self.daemon.refusal is None
        self.daemon, self.settings = self._daemon(new, forum if keep else self._connect(new)), new
        use_zone(new.config.forum.zone)
        if not keep:
            forum.close()

    def _serve_desk(self) -> None:
        settings = self.settings
        if settings == self._desk_settings:
            return
        try:
            self._desk_settings = None
            self._desk.close()
            if settings.config.desk:
                desk = self._open_desk(
                    settings.config, settings.desk_password, lambda: self.daemon.game.book
                )
                log.info("The desk is at %s", self._desk.enter_context(desk))
            self._desk_settings = settings
        except Exception as error:
            log.error("The desk is off until a reload, and the dice go on: %s", error)
