"""Whose reply goes next. Flood control makes replies scarce, so accounts take turns."""

from collections import Counter
from collections.abc import Set

from resolver.store.outbox import STAFF_TURN, Due
from resolver.store.store import Store

STAFF_PATIENCE = 300  # seconds for which a digest or a key gives way to players


def next_turn(store: Store, now: float, skipped: Set[int]) -> Due | None:
    """An account and one of its topics. Each account has one turn in a round.

    In a round dice go before hints, and a short line before a long one. So whoever has just
    come waits for no more than the reply of each account that floods.
    """
    due = [each for each in store.outbox.due(now) if each.topic_id not in skipped]
    pressing = [d for d in due if d.user_id != STAFF_TURN or now - d.since >= STAFF_PATIENCE]
    served, due = store.state.get("served", []), pressing or due
    lines = Counter(each.user_id for each in due)
    in_round = [each for each in due if each.user_id not in served]
    return min(
        in_round or due, key=lambda d: (d.hints_only, lines[d.user_id], d.since), default=None
    )


def note_served(store: Store, user_id: int) -> None:
    served = store.state.get("served", [])
    # Called again only once all others have had theirs, so a new round begins with it.
    store.state.set("served", [user_id] if user_id in served else [*served, user_id])
