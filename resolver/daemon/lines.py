"""The daemon's log: lines with a priority for the journal, and what they say of a post."""

import logging
import os
import sys
from collections.abc import Iterator, Sequence

from resolver.store.posts import SeenPost, SeenRequest
from resolver.store.store import Store
from resolver.tags.scan import normal

_PRIORITIES = {logging.CRITICAL: 2, logging.ERROR: 3, logging.WARNING: 4, logging.INFO: 6}


class _ForJournal(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        priority = _PRIORITIES.get(record.levelno, 7)
        return "\n".join(f"<{priority}>{line}" for line in super().format(record).splitlines())


def start_logging(verbose: bool = False) -> None:
    handler = logging.StreamHandler()
    plain = logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    handler.setFormatter(_ForJournal() if _writes_to_journal() else plain)
    # The libraries' own debugging would show addresses, which may hold a session id.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("resolver").setLevel(logging.DEBUG if verbose else logging.INFO)


def _writes_to_journal() -> bool:
    """The variable alone isn't enough: a terminal that systemd started inherits it."""
    try:
        stream = os.fstat(sys.stderr.fileno())
    except OSError:
        return False
    return os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"


def what_happened(store: Store, post: SeenPost, before: Sequence[SeenRequest]) -> str | None:
    """A line for a post just refereed, given its requests as they were. None if nothing did."""
    events = "; ".join(_events(store, post, {request.identity: request for request in before}))
    if not events:
        return None
    author = "".join(filter(str.isprintable, post.username))
    return f"Post {post.id} by {author} in topic {post.topic_id}: {events}"


def _events(store: Store, post: SeenPost, before: dict[str, SeenRequest]) -> Iterator[str]:
    for now in store.requests.of_post(post.id):
        was = before.get(now.identity)
        if was and (was.state, normal(was.tag)) == (now.state, normal(now.tag)):
            continue
        what, roll = now.action or "tag", f" (roll {now.entry_id})" if now.entry_id else ""
        if not now.tag:
            yield f"{what} {'deleted with the post' if post.deleted else 'edited out'}{roll}"
        elif was and was.state == "done":
            yield f"{what} edited after its answer{roll}"
        elif now.state == "paused":
            yield f"{what} kept until the pause ends"
        elif now.entry_id:
            status = store.db.value("SELECT status FROM entries WHERE id = ?", now.entry_id)
            yield f"{what} {status}{roll}"
        else:
            yield f"{what} {'carried out' if now.state == 'done' else 'answered with a hint'}"
