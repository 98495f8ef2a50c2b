"""Finding entries by index, so that a page of a long log costs what a page of a short one does."""

import re
from dataclasses import dataclass

from resolver.locales.grammar import grammars_of

MOST_WORDS = 8
SHORTEST_STEM, LONGEST_STEM = 3, 5  # the prefixes that the search table indexes


@dataclass(frozen=True)
class Filter:
    cats: tuple[str, ...] = ()  # the ids that one cat is filed under
    action: str | None = None
    topic_id: int | None = None
    user_id: int | None = None
    since: float | None = None
    until: float | None = None
    status: str | None = None
    success: bool | None = None  # the cat's own if there is one, and else the first side's
    flagged: bool = False
    words: str = ""
    named: tuple[str, ...] = ()  # the ids of the cat that `words` name, whatever it was once called

    def sql(self, beyond: int, newest_first: bool) -> tuple[str, list[object]]:
        """A query for the entries past a roll number, in order. It lacks only a LIMIT."""
        source, number, terms = "entries e", "e.id", self._terms()
        if terms:
            source, number = "search CROSS JOIN entries e ON e.id = search.rowid", "search.rowid"
        tests = {"search MATCH ?": terms or None, "e.at >= ?": self.since, "e.at < ?": self.until}
        given = {test: value for test, value in tests.items() if value is not None}
        low, high = (0, beyond) if newest_first else (beyond, 2**62)
        days = [int((self.since or 0) // 86400), int((self.until or 2**40) // 86400)]
        first, last = "?", "?"
        bounds: list[object] = [low + 1, high - 1]
        if self.since or self.until:
            first = "max(?, (SELECT min(first) FROM days WHERE day BETWEEN ? AND ?))"
            last = "min(?, (SELECT max(last) FROM days WHERE day BETWEEN ? AND ?))"
            bounds = [low + 1, *days, high - 1, *days]
        conditions = [*given, f"{number} BETWEEN ifnull({first}, 0) AND ifnull({last}, 0)"]
        return (
            f"""SELECT e.* FROM {source} WHERE merged_into IS NULL AND {" AND ".join(conditions)}
                ORDER BY {number} {"DESC" if newest_first else "ASC"}""",
            [*given.values(), *bounds],
        )

    def _terms(self) -> str:
        """A full-text query for all but the dates."""
        outcome = {True: "won", False: "lost", None: ""}[self.success]
        values = {
            "action": self.action,
            "status": self.status,
            "topic": self.topic_id,
            "user": self.user_id,
        }
        wanted = [[_term(kind, value)] for kind, value in values.items() if value is not None]
        if self.cats:
            wanted.append([_term(outcome or "cat", cat) for cat in self.cats])
        elif outcome:
            wanted.append([_term(outcome)])
        if self.flagged:
            wanted.append([_term("flagged")])
        if self.words:
            wanted.append([_stems(self.words), *(_term("cat", cat) for cat in self.named)])
        return " AND ".join(f"({' OR '.join(either)})" for either in wanted)


def _term(kind: str, value: object = "") -> str:
    """As the view `entry_terms` writes it."""
    return f'"§§§§§{kind}{str(value).encode(errors="replace").hex()}"'


def _stems(typed: str) -> str:
    """A full-text query in which «паутину» finds «паутина», and nothing typed is syntax."""
    terms = []
    for word in re.findall(r"[^\W_]+", typed.lower().replace("ё", "е"))[:MOST_WORDS]:
        stem = min((each.stem(word) for each in grammars_of(word)), key=len, default=word)
        length = min(max(len(stem), SHORTEST_STEM), LONGEST_STEM)
        whole = len(word) < SHORTEST_STEM or word.isdecimal()
        terms.append(f'"{word}"' if whole else f'"{word[:length]}"*')
    return " ".join(terms) or '""'
