"""Keeps the game on the latest sound rules, as the admin's files and the GMs' amendments change."""

import logging
from datetime import tzinfo

from resolver.check.chain import Stamps
from resolver.check.faults import RulebookFaults
from resolver.check.in_force import Unfit, amended_rules, last_amended_rules, remember
from resolver.game import upkeep
from resolver.game.game import Game
from resolver.game.renaming import carry_over
from resolver.store.store import Store

log = logging.getLogger(__name__)

TAKEN_UP = "amendments_taken_up"  # the last revision that the daemon has read


class RulesWatch:
    def __init__(self, rules: str, store: Store, zone: tzinfo) -> None:
        """Raises RulebookFaults if the configured rulebook itself has any."""
        self._rules, self._store = rules, store
        self._stamps, self._revision = Stamps(rules), store.amendments.last()
        self._are_new = True
        try:
            self.game = Game(store, amended_rules(rules, store), zone)
            self.game.clear_trouble("rules")
        except Unfit as error:  # the GM needs the desk to mend them, so the daemon starts
            self.game = Game(store, last_amended_rules(rules, store), zone)
            self._tell(error)

    def take_up(self) -> None:
        """Load the rules if they have changed, and bring what is recorded into line with them."""
        revision = self._store.amendments.last()
        if self._stamps.changed or revision != self._revision:
            stamps = Stamps(self._rules)
            self._reload()
            self._stamps, self._revision = stamps, revision
        if revision != self._store.state.get(TAKEN_UP, 0):
            self._store.state.set(TAKEN_UP, revision)
        if self._are_new:
            carry_over(self.game)
            remember(self.game.book, self._store)
            for key, values in upkeep.flag_unkeyed(self.game).items():
                log.warning("The rules no longer read these values of %s: %s", key, values)
            self._are_new = False

    def _reload(self) -> None:
        try:
            self.game.book = amended_rules(self._rules, self._store)
        except RulebookFaults as error:
            self._tell(error)
        else:
            log.info("The rules were reloaded: version %s", self.game.book.version)
            self._are_new = True
            self.game.clear_trouble("rules")

    def _tell(self, error: RulebookFaults) -> None:
        log.error("The old rules stay in force, since the new ones have faults:\n%s", error)
        text = "trouble_amendments" if isinstance(error, Unfit) else ""
        told = error.said_in(self.game.book.locale).for_gm
        self.game.clear_trouble("rules")
        self.game.raise_trouble("rules", detail=str(error), text=text, faults=told)
