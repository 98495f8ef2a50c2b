"""Judges from the outbox alone whether players get their answers, whatever the cause may be."""

import logging

from resolver.game.game import Game
from resolver.model.messages import Message

log = logging.getLogger(__name__)

STUCK_AFTER = 900  # seconds; three times the longest wait that a board's flood control is given
MODERATED = (
    "the account's replies wait for a moderator, and no player sees them. Approve them, and "
    "take the account out of premoderation (on phpBB, out of Newly registered users)"
)


def look_over_outbox(game: Game, now: float) -> None:
    """Raise the troubles that hold, and clear those that have passed."""
    store, explained = game.store, set[int]()
    for trouble in store.flags.troubles():
        if trouble.kind in ("undeliverable", "refused"):
            topic_id = int(trouble.subject or 0)
            if store.outbox.any_waiting(topic_id, refused=trouble.kind == "refused"):
                explained.add(topic_id)
            else:
                store.flags.settle(trouble)

    if not store.outbox.count_waiting():  # the last may have been found on the board, not sent
        game.clear_trouble("blocked")

    if not (queued := store.outbox.moderated()):
        game.clear_trouble("moderated")
    elif game.raise_trouble(
        "moderated",
        detail=MODERATED,
        which=Message("flag_moderated", topic=store.topics.title(queued[0].topic_id)),
    ):
        log.error("Replies are held up: %s", MODERATED)

    waiting = [d.since for d in store.outbox.due(float("inf")) if d.topic_id not in explained]
    idle_since = max(min(waiting, default=now), store.state.get("replied", 0))
    if now - idle_since < STUCK_AFTER or store.flags.trouble("blocked"):
        game.clear_trouble("stuck")
    elif game.raise_trouble(
        "stuck",
        detail=f"answers are waiting, and none has been posted for over {STUCK_AFTER // 60} "
        "minutes. `resolver doctor --post-to TOPIC` shows why",
    ):
        log.error("Answers are waiting, and none has been posted for %d minutes", STUCK_AFTER // 60)
