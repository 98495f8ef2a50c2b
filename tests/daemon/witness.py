"""What the board itself shows of the daemon's work."""

import re
import time
from collections import Counter

from resolver.store import backups
from tests.boards import GM, PLAYERS

FIRE, SAND, GREY = PLAYERS
HUNT = "[охота нюх=2]"
DEADLINE = 90


def blocks(board, topic=None):
    """Every block of every reply, shown or not."""
    texts = (post.text.replace("\r", "") for post in board.posts(topic, by=GM))
    return [block for text in texts for block in text.split("\n\n")]


def rolls(board, post):
    """The blocks that give dice for a post."""
    return [b for b in blocks(board) if re.search(rf"§{post.id}/\w+/\d+ · ", b)]


def assert_answered_once(board, log, *posts):
    """Each post has one roll on the board, with the log's number and dice. Nothing is doubled."""
    for post in posts:
        (block,) = rolls(board, post)
        (entry,) = [e for e in log if e["post_id"] == post.id and e["status"] == "resolved"]
        assert f"№ {entry['id']} " in block
        assert entry["rolls"]
        for roll in entry["rolls"]:
            assert f": {' + '.join(map(str, roll['dice']))}" in block
    assert_nothing_doubled(board)


def assert_nothing_doubled(board):
    references = Counter(re.findall(r"§(\S+)", " ".join(blocks(board))))
    assert [reference for reference, times in references.items() if times > 1] == []


def until(condition, step=lambda: None):
    deadline = time.monotonic() + DEADLINE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        step()
        time.sleep(0.05)


def settle(service):
    """Turn until nothing is left to send."""
    until(lambda: service.turn() and not service.store.outbox.count_waiting())


def outlast(service):
    """Turn, and skip each wait, until nothing is left to send."""
    until(
        lambda: service.turn() and not service.store.outbox.count_waiting(),
        lambda: pass_time(service, 601),
    )


def flags(service):
    return [flag.kind for flag in service.store.flags.open()]


def pass_time(service, seconds):
    """Make all that the daemon has stored look older."""
    run = service.store.db.run
    run("UPDATE posts SET at = at - ?1, seen = seen - ?1, hinted = hinted - ?1", seconds)
    run("UPDATE posts SET deferred = deferred - ?", seconds)
    run("UPDATE outbox SET created = created - ?1, not_before = not_before - ?1", seconds)
    run("UPDATE dice_keys SET started = started - ?", seconds)
    for name in ("rechecked", "digested", "replied", "post_not_before"):
        service.store.state.set(name, service.store.state.get(name, 0) - seconds)


def back_up(service):
    backups.make(service.config.data_dir, service.config.backup_dir, 7)


def put_back(service):
    service.stop()
    backups.restore(backups.listed(service.config.backup_dir)[-1], service.config.data_dir)
    service.start()
