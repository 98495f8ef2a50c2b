"""Whether the daemon is doing its job, judged from its data alone."""

import time

from resolver.config import PollConfig
from resolver.store.store import Store

# Short intervals get a floor, so that one slow page or a restart raises no alarm.
MISSED_POLLS, LEAST_GRACE = 4, 120.0


def is_polling(store: Store, poll: PollConfig) -> bool:
    """True if the forum was read lately."""
    grace = max(MISSED_POLLS * poll.interval, LEAST_GRACE)
    return bool(time.time() - store.state.get("polled", 0) <= grace)
