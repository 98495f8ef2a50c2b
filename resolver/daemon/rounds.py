"""Fetches the rounds that rolls wait for, in a thread, so that a late one delays nothing."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field

from resolver.config.beacon import BeaconConfig
from resolver.daemon.mirrors import Forged, Mirrors, TooEarly, Unreachable, round_url
from resolver.model.beacon import Round
from resolver.store.rounds import KeptRound

log = logging.getLogger(__name__)

PATIENCE = 1.0  # seconds for which the referee waits for a round that is already out
GRACE = 1.5  # seconds that a round may take to reach a mirror, before the next is asked
STRIKES = 3  # failures after which a mirror is left alone for the rest of a pass
SHORTEST_PAUSE, LONGEST_PAUSE = 0.2, 300


@dataclass
class Search:
    """How the search for one round stands."""

    number: int
    found: KeptRound | None = None
    problems: dict[str, Exception] = field(default_factory=dict)  # by mirror
    tried: threading.Event = field(default_factory=threading.Event)  # at every mirror
    began: float | None = None  # on the monotonic clock, as is the next
    again: float = 0

    @property
    def forged(self) -> bool:
        return any(isinstance(problem, Forged) for problem in self.problems.values())


class Rounds:
    """The thread lives while a round is wanted. It never touches the store."""

    def __init__(self, beacon: BeaconConfig, news: Callable[[], None]) -> None:
        self.beacon, self._news = beacon, news
        self._searches: dict[int, Search] = {}
        self._changed, self._running = threading.Condition(), False
        self._urls = list(beacon.urls)  # the last that worked is first
        self._late = False

    def want(self, numbers: Iterable[int]) -> dict[int, Search]:
        """Look for these rounds, and no longer for any other."""
        with self._changed:
            self._searches = {n: self._searches.get(n) or Search(n) for n in sorted(numbers)}
            if self._open() and not self._running:
                self._running = True
                threading.Thread(target=self._run, name="beacon", daemon=True).start()
            self._changed.notify()
            return self._searches

    def allow_a_moment(self, search: Search) -> None:
        """For a round that is out, so that a catch-up keeps its order. A late beacon gets none."""
        if not self._late and self.beacon.due(search.number) <= time.time():
            self._late = not search.tried.wait(PATIENCE)

    def _open(self) -> list[Search]:
        return [search for search in self._searches.values() if not search.found]

    def _run(self) -> None:
        with closing(Mirrors(self.beacon)) as mirrors:
            while searches := self._next_pass():
                strikes = Counter[str]()
                for search in searches:
                    self._try(mirrors, search, strikes)
                    self._news()

    def _next_pass(self) -> list[Search]:
        """Waits until it is time to ask for some rounds. With none wanted, the thread ends."""
        with self._changed:
            while searches := self._open():
                left = [
                    max(self.beacon.due(s.number) - time.time(), s.again - time.monotonic())
                    for s in searches
                ]
                if min(left) <= 0:
                    return [s for s, seconds in zip(searches, left, strict=True) if seconds <= 0]
                self._changed.wait(min(*left, self.beacon.period))
            self._running = False
            return []

    def _try(self, mirrors: Mirrors, search: Search, strikes: Counter[str]) -> None:
        number, search.began = search.number, search.began or time.monotonic()
        for url in [url for url in self._urls if strikes[url] < STRIKES]:
            try:
                signature = mirrors.signature(url, number)
            except Exception as problem:  # even a fault of our own must let the roll's wait end
                fresh = time.time() < self.beacon.due(number) + GRACE
                if fresh and isinstance(problem, TooEarly):  # the next may cost a whole timeout
                    search.again = time.monotonic() + SHORTEST_PAUSE
                    return
                strikes[url] += STRIKES if isinstance(problem, Unreachable) else 1
                self._note(search, url, problem)
                continue
            mark, link = Round.signed(number, signature).mark, round_url(url, number)
            search.found = KeptRound(mark, signature, self.beacon.public_key, link)
            self._urls.insert(0, self._urls.pop(self._urls.index(url)))
            self._late = False
            break
        search.tried.set()
        # The longer a round has been missing, the less often it is asked for.
        pause = (time.monotonic() - search.began) / 8
        search.again = time.monotonic() + min(max(pause, SHORTEST_PAUSE), LONGEST_PAUSE)

    def _note(self, search: Search, url: str, problem: Exception) -> None:
        if not isinstance(search.problems.get(url), Forged):  # a forgery is never forgotten
            level = logging.WARNING if isinstance(problem, Forged) else logging.DEBUG
            log.log(level, "Beacon round %d from %s: %s", search.number, url, problem)
            search.problems = search.problems | {url: problem}
