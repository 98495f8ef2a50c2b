"""The posts seen, and the requests found in them."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from resolver.store.database import Database
from resolver.store.log import OPEN

MISSES_TO_DELETE = 2
DAY = 24 * 3600


@dataclass
class SeenPost:
    """A row of `posts`; the schema explains the fields."""

    id: int
    topic_id: int
    user_id: int
    username: str
    at: float
    url: str = ""
    seen: float = 0
    digest: str | None = ""
    unjudged: str | None = None
    misses: int = 0

    @property
    def deleted(self) -> bool:
        return self.misses >= MISSES_TO_DELETE


class Posts:
    def __init__(self, db: Database) -> None:
        self.db = db

    def get(self, post_id: int) -> SeenPost | None:
        row = self.db.one("SELECT * FROM posts WHERE id = ?", post_id)
        return SeenPost(**dict(row)) if row else None

    def save(self, post: SeenPost) -> None:
        self.db.put("posts", vars(post))

    def count(self, topic_id: int, up_to: int) -> int:
        sql = "SELECT count(*) FROM posts WHERE topic_id = ? AND id <= ?"
        return int(self.db.value(sql, topic_id, up_to))

    def newest(self, topic_id: int) -> SeenPost | None:
        return self.get(self.db.value("SELECT max(id) FROM posts WHERE topic_id = ?", topic_id))

    def topics_since(self, since: float, seen_before: float) -> set[int]:
        sql = "SELECT DISTINCT topic_id FROM posts WHERE at > ? AND seen < ?"
        return {topic_id for (topic_id,) in self.db.run(sql, since, seen_before)}

    def from_the_end(self, topic_id: int, count: int) -> int:
        """The id after which we hold so many of a topic's posts, or 0 if we hold no more."""
        sql = "SELECT id FROM posts WHERE topic_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?"
        return self.db.value(sql, topic_id, count) or 0

    def unjudged(self, limit: int) -> list[SeenPost]:
        """Posts for the referee, in order. A topic waits while it is half read,
        or while one more read will tell whether a waiting attack was deleted."""
        rows = self.db.run(
            f"""SELECT * FROM posts INDEXED BY posts_unjudged WHERE unjudged IS NOT NULL
                AND topic_id NOT IN (SELECT id FROM topics WHERE (unread OR doubts) AND unread)
                AND topic_id NOT IN (
                    SELECT p.topic_id FROM posts p CROSS JOIN entries ON post_id = p.id
                    WHERE misses = 1 AND status = 'waiting' AND {OPEN})
                ORDER BY id LIMIT ?""",
            limit,
        )
        return [SeenPost(**dict(row)) for row in rows]

    def judged(self, post_id: int) -> None:
        self.db.run("UPDATE posts SET unjudged = NULL WHERE id = ?", post_id)

    def to_recheck(self, now: float, seen_before: float) -> dict[int, list[int]]:
        """By topic: the last day's posts, and older ones just answered or still open."""
        return self._by_topic(
            f"""SELECT topic_id, id FROM posts WHERE digest IS NOT NULL AND seen < ?1 AND id IN (
                    SELECT id FROM posts WHERE at > ?2 AND misses < {MISSES_TO_DELETE}
                    UNION SELECT id FROM posts WHERE seen > ?2
                        AND EXISTS (SELECT 1 FROM requests WHERE post_id = posts.id)
                    UNION SELECT post_id FROM requests WHERE state = 'paused'
                    UNION SELECT post_id FROM entries WHERE {OPEN}
                        AND (status != 'refused' OR at > ?3))
                AND misses < {MISSES_TO_DELETE}""",
            seen_before,
            now - DAY,
            now - 7 * DAY,
        )

    def missed_once(self) -> dict[int, list[int]]:
        return self._by_topic("SELECT topic_id, id FROM posts WHERE misses = 1")

    def forget_misses(self, post_ids: Iterable[int]) -> None:
        """Their topics can't be read, which says nothing of the posts."""
        for post_id in post_ids:
            self.db.run("UPDATE posts SET misses = 0 WHERE id = ? AND misses = 1", post_id)

    def _by_topic(self, sql: str, *parameters: object) -> dict[int, list[int]]:
        found = defaultdict(list)
        for topic_id, post_id in self.db.run(sql, *parameters):
            found[topic_id].append(post_id)
        return found

    def accounts(self) -> dict[int, str]:
        return dict(self.db.run("SELECT id, name FROM accounts"))

    def account_name(self, user_id: int | None) -> str:
        return self.db.value("SELECT name FROM accounts WHERE id = ?", user_id) or ""

    def meet(self, user_id: int, name: str) -> None:
        self.db.put("accounts", {"id": user_id, "name": name})


@dataclass
class SeenRequest:
    """A row of `requests`. An open one is decided again when its tag changes."""

    post_id: int
    action: str
    ordinal: int
    place: int
    tag: str
    fault: Any = None
    state: Literal["paused", "open", "done", "dropped"] = "open"
    late: bool = False
    entry_id: int | None = None

    @property
    def identity(self) -> str:
        return f"{self.post_id}/{self.action}/{self.ordinal}"


class Requests:
    def __init__(self, db: Database) -> None:
        self.db = db

    def _select(self, condition: str, *parameters: object) -> list[SeenRequest]:
        sql = f"SELECT * FROM requests WHERE {condition} ORDER BY post_id, place"
        rows: list[sqlite3.Row] = self.db.run(sql, *parameters).fetchall()
        return [SeenRequest(**dict(row)) for row in rows]

    def of_post(self, post_id: int) -> list[SeenRequest]:
        return self._select("post_id = ?", post_id)

    def get(self, identity: str) -> SeenRequest | None:
        post_id = int(identity.partition("/")[0])
        return next((r for r in self.of_post(post_id) if r.identity == identity), None)

    def unlogged(self) -> list[SeenRequest]:
        """Those whose entry is gone from the log."""
        return self._select("entry_id IS NOT NULL AND entry_id NOT IN (SELECT id FROM entries)")

    def of_entry(self, entry_id: int) -> list[SeenRequest]:
        return self._select("entry_id = ?", entry_id)

    def paused(self) -> list[SeenRequest]:
        return self._select("state = 'paused'")

    def save(self, request: SeenRequest) -> None:
        self.db.put("requests", vars(request))

    def drop_paused(self, post_id: int) -> None:
        sql = "UPDATE requests SET state = 'dropped' WHERE post_id = ? AND state = 'paused'"
        self.db.run(sql, post_id)

    def finish(self, entry_id: int, now_in: int) -> None:
        """Mark an entry's requests as done, and point them at the entry that holds their end."""
        sql = "UPDATE requests SET state = 'done', entry_id = ? WHERE entry_id = ?"
        self.db.run(sql, now_in, entry_id)

    def rolled_elsewhere(
        self, request: SeenRequest, post: SeenPost, since: int | None
    ) -> int | None:
        """An entry for the same action by the same author in another post of the topic:
        one numbered above `since`, or without that, one in a later post."""
        # The upper bound spares a catch-up the search of all the posts still to be refereed.
        below = "p.topic_id = ?1 AND p.id > ?5 AND p.id <= (SELECT max(post_id) FROM requests)"
        later = "e.topic_id = ?1 AND e.id > ?4" if since else below
        found: int | None = self.db.value(
            f"""SELECT e.id FROM entries e JOIN requests r ON r.entry_id = e.id
                JOIN posts p ON p.id = r.post_id
                WHERE {later} AND p.user_id = ?2 AND r.action = ?3 AND p.id != ?5
                AND e.status IN ('resolved', 'waiting') LIMIT 1""",
            post.topic_id,
            post.user_id,
            request.action,
            since,
            post.id,
        )
        return found
