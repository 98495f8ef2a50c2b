"""The posts seen."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from resolver.store.database import Database, marks
from resolver.store.log import OPEN

MISSES_TO_DELETE = 2
DAY = 24 * 3600

# Their own posts, and those of the attacks that wait where a fight is pending.
_UNDER_PENDING_ROLLS = f"""
    SELECT post_id FROM pending UNION ALL
    SELECT home FROM entries e CROSS JOIN requests ON entry_id = e.id
    WHERE {OPEN} AND status = 'waiting' AND e.topic_id IN (
        SELECT topic_id FROM pending CROSS JOIN posts ON posts.id = post_id WHERE fight)"""
SEAM = "\x1e"  # in a post's text, between the replies that the board has merged into it


@dataclass
class SeenPost:
    """A row of `posts`."""

    id: int
    topic_id: int
    user_id: int
    username: str
    at: float  # when it was posted
    url: str = ""
    seen: float = 0  # when we first read it
    digest: str | None = ""  # a hash of its text; None for the daemon's own replies
    unjudged: str | None = None  # its text, until the referee has seen it
    misses: int = 0  # reads in a row that lacked it
    edited: float | None = None  # when we noticed its latest edit
    stray_quotes: bool = False  # its quote tags don't balance
    deferred: float = 0  # its edit isn't judged until then; see game/glue.py
    hinted: float | None = None  # when its author was last told to mend a tag
    revised: float | None = None  # when it was last edited, by the board's word if there is any
    merged: bool = False  # its last edit may have been the board merging a reply into it

    @property
    def written(self) -> float:
        """When it came to read as it does."""
        return self.revised or self.edited or self.at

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

    def times_by(
        self, user_id: int, after: float, until: float, but_in: Sequence[int], limit: int
    ) -> list[float]:
        """When an account wrote its first few posts in a span, outside some topics."""
        rows = self.db.run(
            f"""SELECT at FROM posts INDEXED BY posts_by_author WHERE user_id = ? AND at > ?
                AND at <= ? AND misses < {MISSES_TO_DELETE} AND topic_id NOT IN ({marks(but_in)})
                ORDER BY at LIMIT ?""",
            *(user_id, after, until, *but_in, limit),
        )
        return [at for (at,) in rows]

    def newest(self, topic_id: int) -> SeenPost | None:
        return self.get(self.db.value("SELECT max(id) FROM posts WHERE topic_id = ?", topic_id))

    def topics_since(self, since: float, seen_before: float) -> set[int]:
        sql = "SELECT DISTINCT topic_id FROM posts WHERE at > ? AND seen < ?"
        return {topic_id for (topic_id,) in self.db.run(sql, since, seen_before)}

    def last_in_topics(self, since: float) -> list[SeenPost]:
        """The posts first seen since then that no other follows in their topic."""
        rows = self.db.run(
            f"""SELECT * FROM posts p WHERE seen > ? AND misses < {MISSES_TO_DELETE}
                AND NOT EXISTS (SELECT 1 FROM posts WHERE topic_id = p.topic_id AND id > p.id
                                AND misses < {MISSES_TO_DELETE})""",
            since,
        )
        return [SeenPost(**dict(row)) for row in rows]

    def from_the_end(self, topic_id: int, count: int) -> int:
        """The id after which we hold so many of a topic's posts, or 0 if we hold no more."""
        sql = "SELECT id FROM posts WHERE topic_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?"
        return self.db.value(sql, topic_id, count) or 0

    def unjudged(self, limit: int, now: float) -> list[SeenPost]:
        """Posts for the referee: edits, then deletions, then new posts in order.

        A topic waits while it is half read, or while one more read will tell whether a post with
        a tag is gone. A defence must not meet a deleted attack, nor a glued tag pass for a new one.
        A deferred edit waits for its time, or for a deletion in its topic. So does any change to a
        post that a pending roll rests on: whoever made it may have seen the beacon's round.
        """
        rows = self.db.run(
            f"""SELECT * FROM posts INDEXED BY posts_unjudged WHERE unjudged IS NOT NULL
               AND id NOT IN ({_UNDER_PENDING_ROLLS})
               AND topic_id NOT IN (SELECT id FROM topics WHERE (unread OR short_reads) AND unread)
               AND topic_id NOT IN (
                   SELECT topic_id FROM posts p CROSS JOIN requests ON home = p.id WHERE misses = 1)
               AND (deferred <= ? OR topic_id IN (
                   SELECT topic_id FROM posts INDEXED BY posts_unjudged
                   WHERE unjudged IS NOT NULL AND misses >= 2))
               ORDER BY edited IS NULL AND misses < 2, misses >= 2, id LIMIT ?""",
            now,
            limit,
        )
        return [SeenPost(**dict(row)) for row in rows]

    def neighbours(self, post: SeenPost) -> list[SeenPost]:
        """Its author's previous and next post in the topic."""
        own = "FROM posts WHERE topic_id = ? AND user_id = ? AND"
        ids = (
            self.db.value(f"SELECT {which} ?", post.topic_id, post.user_id, post.id)
            for which in (f"max(id) {own} id <", f"min(id) {own} id >")
        )
        return list(filter(None, map(self.get, ids)))

    def count_unjudged(self) -> int:
        return int(self.db.value("SELECT count(*) FROM posts WHERE unjudged IS NOT NULL"))

    def move(self, post: SeenPost, topic_id: int, url: str) -> None:
        """A moderator has put a post in another topic. Its entries and unsent answers follow."""
        post.topic_id, post.url = topic_id, url
        self.save(post)
        for (first_in,) in self.db.run(
            "SELECT DISTINCT post_id FROM requests WHERE home = ?", post.id
        ).fetchall():
            self.db.run("UPDATE entries SET topic_id = ? WHERE post_id = ?", topic_id, first_in)
            sql = "UPDATE outbox SET topic_id = ? WHERE reference GLOB ? AND post_id IS NULL"
            self.db.run(sql, topic_id, f"{first_in}/*")

    def judged(self, post_id: int) -> None:
        self.db.run("UPDATE posts SET unjudged = NULL WHERE id = ?", post_id)

    def to_recheck(self, now: float, seen_before: float) -> dict[int, list[int]]:
        """By topic: the last day's posts, and older ones just answered or still open."""
        return self._by_topic(
            f"""SELECT topic_id, id FROM posts WHERE digest IS NOT NULL AND seen < ?1 AND id IN (
                    SELECT id FROM posts WHERE at > ?2 AND misses < {MISSES_TO_DELETE}
                    UNION SELECT id FROM posts WHERE seen > ?2
                        AND EXISTS (SELECT 1 FROM requests WHERE home = posts.id)
                    UNION SELECT home FROM requests WHERE state = 'paused'
                    UNION SELECT home FROM entries e CROSS JOIN requests ON entry_id = e.id
                        WHERE {OPEN} AND (status != 'refused' OR e.at > ?3))
                AND misses < {MISSES_TO_DELETE}""",
            seen_before,
            now - DAY,
            now - 7 * DAY,
        )

    def note_hint(self, post_id: int, at: float) -> None:
        self.db.run("UPDATE posts SET hinted = ? WHERE id = ?", at, post_id)

    def renew_hint(self, reference: str, at: float) -> None:
        sql = "UPDATE posts SET hinted = ? WHERE id = CAST(? AS INTEGER) AND hinted IS NOT NULL"
        self.db.run(sql, at, reference)

    def hinted_since(self, since: float, each: int, in_all: int) -> dict[int, list[int]]:
        """By topic: the latest few of each account's posts that drew a hint and aren't mended."""
        return self._by_topic(
            f"""SELECT topic_id, id FROM (
                    SELECT *, row_number() OVER (PARTITION BY user_id ORDER BY hinted DESC) AS nth
                    FROM posts INDEXED BY posts_hinted
                    WHERE hinted > ? AND misses < {MISSES_TO_DELETE}
                    AND EXISTS (SELECT 1 FROM requests WHERE home = posts.id AND state = 'open'))
                WHERE nth <= ? ORDER BY nth, hinted DESC LIMIT ?""",
            since,
            each,
            in_all,
        )

    def opener(self, topic_id: int) -> int | None:
        """Who opened a topic, if we hold all of its posts."""
        user_id: int | None = self.db.value(
            """SELECT user_id FROM posts WHERE topic_id = ?1
               AND (SELECT uncounted FROM topics WHERE id = ?1) = 0 ORDER BY id LIMIT 1""",
            topic_id,
        )
        return user_id

    def missed_once(self) -> dict[int, list[int]]:
        """With each that had a tag goes its author's previous post: it may be glued to that."""
        return self._by_topic(
            """SELECT topic_id, id FROM posts WHERE misses = 1
               UNION SELECT topic_id, id FROM posts WHERE id IN (
                   SELECT (SELECT max(id) FROM posts WHERE topic_id = p.topic_id AND id < p.id
                           AND user_id = p.user_id AND misses = 0)
                   FROM posts p CROSS JOIN requests ON home = p.id WHERE misses = 1)"""
        )

    def forget_misses(self, post_ids: Iterable[int]) -> None:
        """Their topics can't be read, which says nothing of the posts."""
        for post_id in post_ids:
            self.db.run("UPDATE posts SET misses = 0 WHERE id = ? AND misses = 1", post_id)

    def _by_topic(self, sql: str, *parameters: object) -> dict[int, list[int]]:
        found = defaultdict(list)
        for topic_id, post_id in self.db.run(sql, *parameters):
            found[topic_id].append(post_id)
        return found
