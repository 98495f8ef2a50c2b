"""After a restore: rolls that the forum shows, and that refereeing the posts again didn't reach."""

import re

from resolver.game import journal
from resolver.game.game import Game
from resolver.rules.results import Resolution

_IDENTITY = re.compile(r"(\d+)/([^/]+)/(\d+)")


def log_unclaimed(game: Game) -> None:
    """Such as a held roll that the GM approved at the desk after the backup was made."""
    store = game.store
    for shown in store.outbox.unclaimed():
        identity = _IDENTITY.fullmatch(shown.reference)
        requests = store.requests.of_post(int(identity[1])) if identity else []
        for request in requests:
            entry = store.log.get(request.entry_id)
            if request.identity != shown.reference or request.state != "open" or entry is None:
                continue
            with store.transaction():
                store.flags.settle_entry(entry.id)
                for letter in store.outbox.of_entry(entry.id):
                    letter.state = "dropped" if letter.state == "pending" else letter.state
                    store.outbox.save(letter)
                entry.resolution = Resolution(
                    entry.resolution.action, "resolved", entry.resolution.sides
                )
                journal.write(game, entry, shown.reference)
