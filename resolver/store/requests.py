"""The requests found in posts."""

import sqlite3
from dataclasses import dataclass
from typing import Any, Literal

from resolver.store.database import Database
from resolver.store.posts import MISSES_TO_DELETE, SeenPost


@dataclass
class SeenRequest:
    """A row of `requests`. An open one is decided again when its tag changes."""

    post_id: int
    action: str
    ordinal: int  # among the post's tags of this action, from 1
    home: int  # the post that now holds its tag: its first, unless that was glued into another
    at: float  # when its tag first appeared
    place: int = 0  # among all the post's tags
    tag: str = ""  # as last seen; empty once it is gone from the post
    fault: Any = None  # as `Tag.fault`
    state: Literal["paused", "open", "done", "dropped"] = "open"
    late: bool = False  # added to a post that already had dice
    entry_id: int | None = None
    part: int = 0  # on a board that merges, which of the post's replies held its tag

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
        """Those whose tags it now holds, or held last."""
        return self._select("home = ?", post_id)

    def first_seen_in(self, post_id: int) -> list[SeenRequest]:
        return self._select("post_id = ?", post_id)

    def in_unjudged_deletions(self, beside: SeenPost) -> list[SeenRequest]:
        """Those in the same author's posts in the topic that are gone, but not yet refereed."""
        return self._select(
            f"""tag != '' AND home IN (
                SELECT id FROM posts INDEXED BY posts_unjudged WHERE unjudged IS NOT NULL
                AND misses >= {MISSES_TO_DELETE} AND topic_id = ? AND user_id = ?)""",
            beside.topic_id,
            beside.user_id,
        )

    def get(self, identity: str) -> SeenRequest | None:
        post_id = int(identity.partition("/")[0])
        return next((r for r in self.first_seen_in(post_id) if r.identity == identity), None)

    def unlogged(self) -> list[SeenRequest]:
        """Those whose entry is gone from the log."""
        return self._select("entry_id IS NOT NULL AND entry_id NOT IN (SELECT id FROM entries)")

    def of_entry(self, entry_id: int) -> list[SeenRequest]:
        return self._select("entry_id = ?", entry_id)

    def paused(self) -> list[SeenRequest]:
        return self._select("state = 'paused'")

    def count_paused(self) -> int:
        return int(self.db.value("SELECT count(*) FROM requests WHERE state = 'paused'"))

    def save(self, request: SeenRequest) -> None:
        self.db.put("requests", vars(request))

    def drop_paused(self, post_id: int) -> None:
        sql = "UPDATE requests SET state = 'dropped' WHERE home = ? AND state = 'paused'"
        self.db.run(sql, post_id)

    def finish(self, entry_id: int, now_in: int) -> None:
        """Mark an entry's requests as done, and point them at the entry that holds their end."""
        sql = "UPDATE requests SET state = 'done', entry_id = ? WHERE entry_id = ?"
        self.db.run(sql, now_in, entry_id)

    def rolled_elsewhere(
        self, request: SeenRequest, post: SeenPost, since: int | None
    ) -> int | None:
        """The author's roll of the same action in another post of the topic, or another part.

        It is one asked for after entry `since`, or without that, one in a later post.
        """
        # The upper bound spares a catch-up the search of all the posts still to be refereed.
        below = """p.topic_id = ?1 AND p.id >= ?5 AND p.id <= (SELECT max(post_id) FROM requests)
                   AND (p.id > ?5 OR r.part > ?6)"""
        # A roll that was asked for first, but waited for the beacon, has a higher number too.
        asked_after = "e.topic_id = ?1 AND e.id > ?4 AND (p.id >= ?5 OR r.at > ?7)"
        later = asked_after if since else below
        found: int | None = self.db.value(
            f"""SELECT e.id FROM entries e JOIN requests r ON r.entry_id = e.id
                JOIN posts p ON p.id = r.home
                WHERE {later} AND p.user_id = ?2 AND r.action = ?3 AND (p.id, r.part) != (?5, ?6)
                AND e.status IN ('resolved', 'waiting') LIMIT 1""",
            *(post.topic_id, post.user_id, request.action, since, post.id, request.part),
            *([max(post.at, post.seen)] if since else []),
        )
        return found
