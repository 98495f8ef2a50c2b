"""The watched sections and their topics, with how far each has been read."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from resolver.model.topics import Topic
from resolver.store.database import Database


@dataclass
class WatchedTopic:
    """A row of `topics`: the topic as it was last listed, and then how far it has been read."""

    id: int
    section_id: int = 0
    title: str = ""
    last_post_id: int = 0
    replies: int = 0
    closed: bool = False
    url: str = ""
    byline: str = ""

    floor: int = 0  # posts up to this id are never read
    cursor: int = 0  # posts up to this id have been read
    # Posts up to this id, or before this time, are history: written before the topic came in view.
    old_id: int = 0
    old_time: float = 0
    # The list's count of its posts, less those we hold. It moves if one comes or goes unseen.
    uncounted: int | None = None
    unread: bool = False  # it is to be read at the next poll
    failures: int = 0  # reads in a row that failed
    short_reads: int = 0  # reads in a row that lacked a post which the list promised

    @property
    def topic(self) -> Topic:
        listed = (self.title, self.last_post_id, self.replies, bool(self.closed), self.url)
        return Topic(self.id, self.section_id, *listed, self.byline)

    def lags(self, topic: Topic) -> bool:
        return (self.last_post_id, self.replies) != (topic.last_post_id, topic.replies)


class Topics:
    def __init__(self, db: Database) -> None:
        self.db = db

    def get(self, topic_id: int) -> WatchedTopic | None:
        row = self.db.one("SELECT * FROM topics WHERE id = ?", topic_id)
        return WatchedTopic(**dict(row)) if row else None

    def topic(self, topic_id: int) -> Topic:
        watched = self.get(topic_id)
        return watched.topic if watched else Topic(topic_id)

    def title(self, topic_id: int) -> str:
        return self.topic(topic_id).title or f"#{topic_id}"

    def titles(self) -> dict[int, str]:
        """By id, the liveliest first."""
        sql = "SELECT id, title FROM topics WHERE title != '' ORDER BY last_post_id DESC"
        return dict(self.db.run(sql))

    def save(self, watched: WatchedTopic) -> None:
        self.db.put("topics", asdict(watched))

    def to_read(self) -> list[WatchedTopic]:
        rows = self.db.run("SELECT * FROM topics WHERE unread OR short_reads")
        # Topics read before go first, since they show whether the board's times can be trusted.
        topics = (WatchedTopic(**dict(row)) for row in rows)
        return sorted(topics, key=lambda topic: (topic.failures, topic.uncounted is None))

    def floors(self) -> dict[int, int]:
        return dict(self.db.run("SELECT id, floor FROM sections"))

    def watch(self, section_id: int, floor: int) -> None:
        self.db.put("sections", {"id": section_id, "floor": floor})

    def unwatch(self, section_ids: Collection[int]) -> None:
        for section_id in section_ids:
            self.db.run("DELETE FROM sections WHERE id = ?", section_id)
