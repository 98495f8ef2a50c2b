"""A page as a BeautifulSoup tree in which players' markup is sealed.

Each post's body is replaced by its author's own words before the page is parsed. So nothing that
a player writes can match a selector, and a megabyte of nested tags builds no nodes.
"""

import re
from collections.abc import Callable, Sequence
from html import escape

from bs4 import BeautifulSoup

from resolver.forums.html.profile import Profile
from resolver.forums.page import Page
from resolver.forums.text import replace_inside
from resolver.forums.words import PostText, has_stray_quotes

STRAY_QUOTES = "stray-quotes"  # an element of ours, in a body whose quotes don't pair up
PART = "merged-part"  # another, around each reply of a post that is made of several
MOST_PARTS = 50  # the rest count as one, lest a post of nothing but seams build many nodes
_SEAM = "\x01"

# Markdown takes `[охота](тихо)` for a link, and the marks in `а_б в_г` or `2*3 4*5` for emphasis.
_FALSE_LINK = re.compile(
    # An atomic group, since `*+` loses its place after a lookahead in Debian 12's Python 3.11.2.
    r'<a href="(?![a-z]+:|www\.|[/#?][^"])[^"<>]*"[^<>]*>((?>(?:[^<]++|<(?!/?a\b))*))</a>'
)
_FALSE_EMPHASIS = re.compile(r"(?:(?<=(\d))|(?<=\w))<em>([^<]*)</em>")


def sealed_soup(page: Page, profile: Profile) -> BeautifulSoup:
    topic, merging = profile.topic, profile.merging
    own_text = PostText(topic.drop, topic.smilies)

    def words(body: str) -> str:
        body = _as_typed(body) if profile.markup == "markdown" else body
        mark = f"<{STRAY_QUOTES}></{STRAY_QUOTES}>" if has_stray_quotes(body) else ""
        if not (merging and merging.window):
            return escape(own_text(body)) + mark
        # A seam in a quote is dropped with the quote.
        text = own_text(merging.seam.sub(_SEAM, body.replace(_SEAM, "")))
        parts = (part.replace(_SEAM, "\n").strip() for part in text.split(_SEAM, MOST_PARTS - 1))
        return "\n".join(f"<{PART}>{escape(part)}</{PART}>" for part in parts) + mark

    markup = _seal(page.text, topic.body.split(), words)
    if topic.signature:
        markup = _seal(markup, topic.signature.split(), lambda signature: "")
    # The first tag spares us BeautifulSoup's warnings about an answer that isn't HTML.
    return BeautifulSoup("<html>" + markup, "lxml")


def _seal(markup: str, path: Sequence[str], change: Callable[[str], str]) -> str:
    if not path:
        return change(markup)
    return replace_inside(markup, path[0], lambda inside: _seal(inside, path[1:], change))


def _as_typed(body: str) -> str:
    body = _FALSE_EMPHASIS.sub(lambda found: found.expand(r"*\2*" if found[1] else r"_\2_"), body)
    return _FALSE_LINK.sub(r"[\1]", body)
