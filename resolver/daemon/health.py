"""Whether the daemon is doing its job, judged from its data alone."""

import time
from dataclasses import dataclass

from resolver.config import PollConfig
from resolver.store.store import Store

# Short intervals get a floor, so that one slow page or a restart raises no alarm.
MISSED_POLLS, LEAST_GRACE = 4, 120.0
CLOCK_SLACK = 2  # seconds by which the clock may be set back unremarked


def is_polling(store: Store, poll: PollConfig) -> bool:
    """True if the forum was read lately, and hasn't shut us out since."""
    if store.flags.trouble("login") or store.flags.trouble("forum"):
        return False
    grace = max(MISSED_POLLS * poll.interval, LEAST_GRACE)
    return bool(-CLOCK_SLACK <= time.time() - store.state.get("polled", 0) <= grace)


def problems(store: Store, poll: PollConfig) -> list[str]:
    """All that needs the admin, in English. Nothing if all is well."""
    found = [
        f"{' '.join(filter(None, [flag.kind, flag.subject]))}: {flag.detail}"
        for flag in store.flags.troubles()
    ]
    if not is_polling(store, poll):
        polled = store.state.get("polled", 0)
        when = (
            "since the clock was set back"
            if polled > time.time()
            else "lately"
            if polled
            else "yet"
        )
        found.append(f"the forum hasn't been read {when}")
    return found


@dataclass(frozen=True)
class Backlog:
    """What the daemon itself has yet to do."""

    topics: int
    posts: int
    replies: int

    @classmethod
    def of(cls, store: Store) -> "Backlog":
        return cls(
            sum(topic.unread for topic in store.topics.to_read()),
            store.posts.count_unjudged(),
            store.outbox.count_waiting(),
        )

    def __str__(self) -> str:
        return (
            f"topics to read: {self.topics}, posts to referee: {self.posts}, "
            f"answers to post: {self.replies}"
        )


def awaiting_people(store: Store) -> dict[str, int]:
    return {
        "attacks": store.log.count_open("waiting"),
        "held": store.log.count_open("held"),
        "flags": store.flags.count_open(),
    }
