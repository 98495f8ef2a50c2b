"""A forum's topic, as the drivers report it and the store keeps it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Topic:
    """A row of a topic list. `Topic(id)` alone is enough to read it or reply to it."""

    id: int
    section_id: int = 0
    title: str = ""
    last_post_id: int = 0
    replies: int = 0
    closed: bool = False
    url: str = ""
    byline: str = ""  # who wrote last and when, from a list that gives no post ids
