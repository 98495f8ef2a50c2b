"""Finds our tags among a post's other brackets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from resolver.language.phrasing import shorten
from resolver.language.words import clean, fold
from resolver.rulebook.book import Rulebook
from resolver.tags.vocabulary import vocabulary

# BBCode reaches us as typed only offline and on Markdown boards.
_STYLE = re.compile(r"\[/?(?:b|i|u|s|color|size|font)(?:=[^\[\]\n]{0,40})?\]", re.IGNORECASE)
_UNREAD = re.compile(r"\[(/?)(quote|code)(?:[= ][^\[\]\n]{0,200})?\]", re.IGNORECASE)
_OPENING = re.compile(r"\[[\s.]{0,20}+([^\W\d_]{1,40}+)(?:\s{1,20}+([^\W\d_]{1,40}+))?")
_IN_QUOTES = r'"[^"\n]*+"|«[^»\n]*+»|[“„][^“”\n]*+[“”]'
_WITH_BRACKETS = re.compile(rf"\[(?:{_IN_QUOTES}|\[[^\[\]]*+\]|[^\[\]])*+\]")
_PLAIN = re.compile(r"\[[^\[\]]*+\]")
_UNCLOSED = re.compile(r"\[\s*+[^\[\]\n]*+")


@dataclass(frozen=True, slots=True)
class Tag:
    text: str  # with its brackets, and single spaces
    action: str  # the one it names, or seems to have meant
    fault: Literal["misspelt", "unclosed", "long", "many"] | None = None

    @property
    def normal(self) -> str:
        return normal(self.text)


def normal(tag: str) -> str:
    """A tag's text without what can't change its meaning."""
    return re.sub(r" ?([\[\]=:,;]) ?", r"\1", fold(tag))


def scan(book: Rulebook, text: str, limit: int | None = None) -> list[Tag]:
    """A post's tags in order. All those past the limit come as one, marked `many`."""
    if "[" not in text:
        return []
    limit = limit or book.limits.tags_per_post
    tags = list(islice(_tags(book, _STYLE.sub("", clean(text))), limit + 1))
    if len(tags) > limit:
        tags[limit] = Tag(tags[limit].text, tags[limit].action, "many")
    return tags


def _tags(book: Rulebook, text: str) -> Iterator[Tag]:
    words, limit = vocabulary(book), book.limits.tag_length
    unread = _unread(text)
    position = 0
    while opening := _OPENING.search(text, position):
        start = opening.start()
        position = unread.get(start, start + 1)
        named = words.action(fold(opening[1]), fold(opening[2] or ""))
        if named is None or start in unread:
            continue
        action, exact = named
        # A player's own words may hold brackets, in quotes or in pairs.
        closed = _PLAIN.match(text, start)
        if not closed or len(closed[0]) <= limit:
            closed = closed or _WITH_BRACKETS.match(text, start, start + limit)
            closed = _quoted_further(text, closed, limit)
        found = closed or _UNCLOSED.match(text, start)
        assert found
        position = found.end()
        written = " ".join(found[0].split())
        if not closed:
            yield Tag(shorten(written, limit), action, "unclosed")
        elif len(written) > limit:
            yield Tag(shorten(written, limit), action, "long")
        else:
            yield Tag(written, action, None if exact else "misspelt")


def _quoted_further(text: str, closed: re.Match[str] | None, limit: int) -> re.Match[str] | None:
    """In `причина="a]b"]` the first closing bracket isn't the tag's."""
    if closed is None:
        return None
    longer = _WITH_BRACKETS.match(text, closed.start(), closed.start() + limit)
    return longer if longer and "[" not in longer[0][len(closed[0]) :] else closed


def _unread(text: str) -> dict[int, int]:
    """Where each quote or code block that is still BBCode ends, by where it starts."""
    ends: dict[int, int] = {}
    opened: dict[str, list[int]] = {"quote": [], "code": []}
    for found in _UNREAD.finditer(text):
        starts = opened[found[2].lower()]
        if not found[1]:
            starts.append(found.start())
        elif starts:
            ends[starts.pop()] = found.end()
    return ends
