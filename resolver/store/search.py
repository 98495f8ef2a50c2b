"""Finding entries by index, so that a page of a long log costs what a page of a short one does."""

import re
from dataclasses import dataclass

from resolver.locales.grammar import grammars_of

MOST_WORDS = 8
SHORTEST_STEM, LONGEST_STEM = 3, 5  # the prefixes that the search table indexes
_OPEN_FLAG = "FROM flags WHERE entry_id = e.id AND settled IS NULL"


@dataclass(frozen=True)
class Filter:
    cat: str | None = None  # a cat's id
    action: str | None = None
    topic_id: int | None = None
    user_id: int | None = None
    since: float | None = None
    until: float | None = None
    status: str | None = None
    success: bool | None = None
    flagged: bool = False
    words: str = ""

    def sql(self, beyond: int, newest_first: bool) -> tuple[str, list[object]]:
        """A query for the entries past a roll number, in order. It lacks only a LIMIT."""
        source, number, once = self._source()
        # A unary plus keeps SQLite off the action's index where a narrower one will do.
        action = "+e.action" if self.topic_id or self.status else "e.action"
        unrolled = "" if self.status == "resolved" else " AND status != 'resolved'"
        tests = {
            "search MATCH ?": _stems(self.words) if self.words else None,
            "entry_cats.cat = ?": self.cat,
            f"{action} = ?": self.action,
            "topic_id = ?": self.topic_id,
            "user_id = ?": self.user_id,
            "e.at >= ?": self.since,
            "e.at < ?": self.until,
            f"status = ?{unrolled}": self.status,
            "e.success = ? AND status = 'resolved'": self.success,
            f"EXISTS (SELECT 1 {_OPEN_FLAG}) = ?": self.flagged or None,
        }
        given = {test: value for test, value in tests.items() if value is not None}
        low, high = (0, beyond) if newest_first else (beyond, 2**62)
        days = [int((self.since or 0) // 86400), int((self.until or 2**40) // 86400)]
        first, last = "?", "?"
        bounds: list[object] = [low + 1, high - 1]
        if self.since or self.until:
            first = "max(?, (SELECT min(first) FROM days WHERE day BETWEEN ? AND ?))"
            last = "min(?, (SELECT max(last) FROM days WHERE day BETWEEN ? AND ?))"
            bounds = [low + 1, *days, high - 1, *days]
        conditions = [once, *given, f"{number} BETWEEN ifnull({first}, 0) AND ifnull({last}, 0)"]
        return (
            f"""SELECT e.* FROM {source} WHERE merged_into IS NULL AND {" AND ".join(conditions)}
                ORDER BY {number} {"DESC" if newest_first else "ASC"}""",
            [*given.values(), *bounds],
        )

    def _source(self) -> tuple[str, str, str]:
        """The narrowest list to walk, its column of roll numbers, and what keeps each to once."""
        entries = "CROSS JOIN entries e ON e.id ="
        of_cat = (
            " CROSS JOIN entry_cats ON entry_cats.entry_id = e.id" if self.cat is not None else ""
        )
        if self.words:
            return f"search {entries} search.rowid{of_cat}", "search.rowid", "1"
        if self.flagged:
            once = f"f.settled IS NULL AND f.id = (SELECT min(id) {_OPEN_FLAG})"
            return f"flags f {entries} f.entry_id{of_cat}", "f.entry_id", once
        if of_cat and self.status in (None, "resolved"):
            return f"entry_cats {entries} entry_cats.entry_id", "entry_cats.entry_id", "1"
        return f"entries e{of_cat}", "e.id", "1"


def _stems(typed: str) -> str:
    """A full-text query in which «паутину» finds «паутина», and nothing typed is syntax."""
    terms = []
    for word in re.findall(r"[^\W_]+", typed.lower().replace("ё", "е"))[:MOST_WORDS]:
        stem = min((each.stem(word) for each in grammars_of(word)), key=len, default=word)
        length = min(max(len(stem), SHORTEST_STEM), LONGEST_STEM)
        whole = len(word) < SHORTEST_STEM or word.isdecimal()
        terms.append(f'"{word}"' if whole else f'"{word[:length]}"*')
    return " ".join(terms) or '""'
