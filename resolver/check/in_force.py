"""The rules that a game is played by: the configured rulebook, with the GMs' amendments."""

from resolver.check.faults import RulebookFaults
from resolver.check.loader import load_rulebook
from resolver.rulebook.book import Rulebook
from resolver.store.store import Store


class Unfit(RulebookFaults):
    """The configured rulebook is sound, but has changed so that the amendments don't fit it."""


def amended_rules(rules: str, store: Store) -> Rulebook:
    """Raises RulebookFaults, or Unfit."""
    amendments = store.amendments.text()
    try:
        return load_rulebook(rules, amendments)
    except RulebookFaults as error:
        if not amendments:
            raise
        load_rulebook(rules)
        raise Unfit(error.faults, error.located) from None


def remember(book: Rulebook, store: Store) -> None:
    if store.amendments.last():
        store.state.set("amended_rules", book.as_json)


def last_amended_rules(rules: str, store: Store) -> Rulebook:
    """To play by until the amendments fit again: without them, every threshold could be wrong."""
    configured = load_rulebook(rules)
    if not (kept := store.state.get("amended_rules")):
        return configured
    last = Rulebook.model_validate_json(kept)
    # An upgrade since may have brought new texts and orders.
    words = {"texts": configured.texts | last.texts, "orders": configured.orders | last.orders}
    return last.model_copy(update=words)
