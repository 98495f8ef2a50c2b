"""Answers that the forum shows and the data never wrote, since it comes from a backup."""

from dataclasses import dataclass

from resolver.store.database import Database


@dataclass(frozen=True)
class FoundAnswer:
    """A row of `found_answers`."""

    reference: str
    post_id: int
    url: str
    number: int | None
    key_number: int | None
    text: str
    checksum: str


class FoundAnswers:
    def __init__(self, db: Database) -> None:
        self.db = db

    def _select(self, tail: str, *parameters: object) -> list[FoundAnswer]:
        rows = self.db.run(f"SELECT * FROM found_answers WHERE {tail}", *parameters)
        return [FoundAnswer(**dict(row)) for row in rows]

    def get(self, reference: str) -> FoundAnswer | None:
        return next(iter(self._select("reference = ?", reference)), None)

    def about(self, post_id: int) -> list[FoundAnswer]:
        """The answers to a post, oldest first."""
        return self._select("reference GLOB ? ORDER BY post_id", f"{post_id}/*")

    def below(self, topic_id: int, post_id: int, action: str) -> list[FoundAnswer]:
        """The answers to an action that stand after a post in its topic."""
        in_topic = "(SELECT topic_id FROM posts WHERE id = found_answers.post_id) = ?"
        where = f"post_id > ? AND +reference GLOB ? AND {in_topic}"
        return self._select(where, post_id, f"[0-9]*/{action}/*", topic_id)

    def any_in(self, post_id: int) -> bool:
        return bool(self._select("post_id = ? LIMIT 1", post_id))

    def add(self, found: FoundAnswer) -> None:
        """Of several posts that hold a reference, the first is the reply."""
        if (self.get(found.reference) or found).post_id >= found.post_id:
            self.db.put("found_answers", vars(found))
