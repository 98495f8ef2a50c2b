"""Moves the line of pending rolls on, as their rounds come or their time runs out."""

import logging
import time
from collections.abc import Callable

from resolver.config.beacon import BeaconConfig
from resolver.daemon.rounds import Rounds, Search
from resolver.game import pending
from resolver.game.game import Game
from resolver.game.pending import Arrival
from resolver.model.beacon import Round
from resolver.store.pending import Place
from resolver.store.rounds import KeptRound

log = logging.getLogger(__name__)

AHEAD = 200  # rolls whose rounds are looked for at a time


class Line:
    def __init__(self, game: Game, beacon: BeaconConfig | None) -> None:
        self.game, self.store = game, game.store
        # Called from another thread, whenever the line may be able to move.
        self.on_news: Callable[[], None] = lambda: None
        self._rounds = Rounds(beacon, lambda: self.on_news()) if beacon else None
        self._searches: dict[int, Search] = {}
        if game.has_beacon != bool(beacon):  # for the desk and the command line, which give orders
            self.store.state.set("beacon", bool(beacon))

    def advance(self, take_turn: Callable[[str, Arrival | None], bool]) -> None:
        """Offer the first in line its turn, with what has arrived for it, until one has to wait."""
        while line := self._look_ahead():
            first = line[0]
            arrival = pending.shown(self.game, first.identity) or self._arrival(first)
            if not take_turn(first.identity, arrival):
                return

    @property
    def busy(self) -> bool:
        untried = (not search.tried.is_set() for search in self._searches.values())
        return bool(self.store.pending.count() or any(untried))

    def rest(self) -> None:
        """Leave the mirrors alone until the next advance."""
        if self._rounds:
            self._rounds.want([])

    def _look_ahead(self) -> list[Place]:
        line = self.store.pending.line(AHEAD)
        if self._rounds:
            numbers = [self._rounds.beacon.round_after(place.asked) for place in line]
            self._searches = self._rounds.want([*numbers, *self._still_unsigned()])
        return line

    def _still_unsigned(self) -> list[int]:
        """A reply shows no signature, so that of a restored roll is fetched afterwards."""
        numbers = []
        for shown in filter(None, map(Round.of, self.store.rounds.unsigned())):
            search = self._searches.get(shown.number)
            if search and (found := search.found):
                self.store.rounds.save(
                    KeptRound(shown.mark, found.signature, found.public_key, found.url)
                )
            else:
                numbers.append(shown.number)
        return numbers

    def _arrival(self, place: Place) -> Arrival | None:
        """None while there is still hope of the round."""
        if self._rounds is None:  # the beacon was taken out of the configuration meanwhile
            return Arrival()
        beacon = self._rounds.beacon
        search = self._searches[beacon.round_after(place.asked)]
        self._rounds.allow_a_moment(search)
        if found := search.found:
            self.store.rounds.save(found)
            return Arrival(found.mark)
        waited = time.time() - max(beacon.due(search.number), place.joined)
        if waited < beacon.wait or not search.tried.is_set():
            return None
        why = "".join(f"; {url}: {problem}" for url, problem in search.problems.items())
        log.warning("No beacon round %d for request %s%s", search.number, place.identity, why)
        return Arrival(forged=search.forged)
