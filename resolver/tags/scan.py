"""Finds our tags among a post's other brackets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from resolver.language.phrasing import shorten
from resolver.language.words import clean, fold
from resolver.rulebook.book import Rulebook
from resolver.tags import everyday
from resolver.tags.opening import Opening, openings
from resolver.tags.surroundings import REACH, Verdict, head, is_remark, tail, verdict

# BBCode reaches us as typed only offline and on Markdown boards.
_STYLE = re.compile(r"\[/?(?:b|i|u|s|color|size|font)(?:=[^\[\]\n]{0,40})?\]", re.IGNORECASE)
_UNREAD = re.compile(r"\[(/?)(quote|code)(?:[= ][^\[\]\n]{0,200})?\]", re.IGNORECASE)
_IN_QUOTES = r'"[^"\n]*+"|«[^»\n]*+»|[“„][^“”\n]*+[“”]'
_WITH_BRACKETS = re.compile(rf"\[(?>(?:{_IN_QUOTES}|\[[^\[\]]*+\]|[^\[\]])*)\]")
_PLAIN = re.compile(r"\[[^\[\]]*+\]")
_TO_FIRST_CLOSING = re.compile(r"\[[^\]\n]*+\]")
_PAIRED = re.compile(r"\[(\w+)\]([^\[\]]{0,1000})\[/\1\]", re.IGNORECASE)  # `[roll]1d20[/roll]`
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
    unread, position, taken = _unread(text), 0, 0
    while (start := text.find("[", position)) >= 0:
        position = unread.get(start, start + 1)
        opening = None if start in unread else openings(book).at(text, start + 1)
        before = text[max(taken, start - REACH) : start] if opening else ""
        if opening and (found := _tag(book, text, start, opening, before)):
            position, tag = found
            taken = position
            yield tag


def _tag(
    book: Rulebook, text: str, start: int, opening: Opening, before: str
) -> tuple[int, Tag] | None:
    """The tag that starts at a bracket, and where it ends, unless the bracket isn't ours."""
    action, limit = opening.action, book.limits.tag_length
    closed = _closed(text, start, opening, limit)
    found = closed or _UNCLOSED.match(text, start)
    assert found
    end, written, kind = found.end(), " ".join(found[0].split()), book.actions[action].kind
    if (taken_for := _verdict(book, text, found, opening)) == "aside":
        return None
    if not closed:
        return end, Tag(shorten(written, limit), action, "unclosed")
    if kind == "dice" and (pair := _PAIRED.match(text, start)):
        end, written = pair.end(), " ".join(f"[{pair[1]} {pair[2]}]".split())
    if book.actions[action].is_rolled:
        while len(written) <= limit and (more := tail(book, written, action, text, end)):
            end, written = more[0], f"{written[:-1].rstrip()} {more[1]}]"
        if pairs := head(book, written, action, before):
            written = f"{written[:-1].rstrip()} {pairs}]"
    if len(written) > limit:
        return end, Tag(shorten(written, limit), action, "long")
    return end, Tag(written, action, None if taken_for == "tag" else "misspelt")


def _verdict(book: Rulebook, text: str, bracket: re.Match[str], opening: Opening) -> Verdict:
    typed, rest = text[opening.start : opening.end], text[opening.end : bracket.end()]
    if typed.isascii() and rest.startswith("="):
        return "aside"  # `[dice=7744]` is another script's
    looks_up = book.actions[opening.action].shows != "rules"
    if looks_up and is_remark(book, opening.action, rest.removesuffix("]")[:REACH]):
        return "aside"
    if book.language.everyday and (found := everyday.verdict(book, bracket, opening)):
        return found
    if opening.how in ("exact", "slip", "layout"):
        return "tag" if opening.sure else "hint"
    if text.startswith("(http", bracket.end()):
        return "aside"  # a Markdown link
    if len(bracket[0]) > book.limits.tag_length:
        return "tag" if opening.how == "dice" else "aside"
    return verdict(book, opening, typed, rest.removesuffix("]"))


def _closed(text: str, start: int, opening: Opening, limit: int) -> re.Match[str] | None:
    if opening.how == "layout":  # «х» is on the key of the opening bracket
        return _TO_FIRST_CLOSING.match(text, start, start + limit)
    # A player's own words may hold brackets, in quotes or in pairs.
    closed = _PLAIN.match(text, start)
    if closed and len(closed[0]) > limit:
        return closed
    return _quoted_further(text, closed or _WITH_BRACKETS.match(text, start, start + limit), limit)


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
