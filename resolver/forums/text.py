"""A post's own words, from its HTML."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from lxml import etree

_BLOCKS = frozenset(
    "address article aside blockquote br caption center dd details div dl dt fieldset "  # noqa: SIM905
    "figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li ol p pre section summary "
    "table td th tr ul".split()
)
_NEVER_SHOWN = ("script", "style", "template", "noscript", "iframe", "textarea", "select", "title")
_SELECTOR = re.compile(r"([a-z][a-z0-9]*)?((?:\.[\w-]+)*)((?::not\(\.[\w-]+\))*)")
_SMILEY = re.compile("smil|emoji", re.I)
_SMILEY_CODE = re.compile(r"[^\[\]\0]{1,32}")  # no roll tag can hide in a picture's alt
_BREAK = "\0"  # a new line in the HTML itself is only a space


class _Selector(NamedTuple):
    tag: str | None
    classes: frozenset[str]
    unless: frozenset[str]


def is_simple(selector: str) -> bool:
    """Whether OwnText knows this selector: `tag`, `.class` and `:not(.class)`, in that order."""
    return bool(selector and _SELECTOR.fullmatch(selector))


def _selector(text: str) -> _Selector:
    if not text or not (parts := _SELECTOR.fullmatch(text)):
        raise ValueError(f"{text!r} should look like blockquote, .signature or div.box:not(.open)")
    classes, unless = (frozenset(re.findall(r"\.([\w-]+)", part)) for part in parts.groups()[1:])
    return _Selector(parts[1], classes, unless)


class _Collector:
    """Takes the parser's events. No tree is built, so libxml2's limit on depth never applies."""

    def __init__(self, drop: list[_Selector]) -> None:
        self._tags = {s.tag for s in drop if not s.classes and not s.unless}
        self._classed = [s for s in drop if s.classes or s.unless]
        self._by_class_only = all(s.classes for s in self._classed)
        self._pieces: list[str] = []
        self._dropped = 0  # how deep we are inside a dropped element

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if self._dropped:
            self._dropped += 1
        elif tag in self._tags or self._drops(tag, attributes.get("class") if attributes else None):
            self._dropped = 1
            self._pieces.append(_BREAK if tag in _BLOCKS else " ")
        elif tag in _BLOCKS:
            self._pieces.append(_BREAK)
        elif tag == "img":
            alt = attributes.get("alt", "")
            looks = attributes.get("class", "") + attributes.get("src", "")
            if _SMILEY.search(looks) and _SMILEY_CODE.fullmatch(alt):
                self._pieces.append(alt)

    def _drops(self, tag: str, names: str | None) -> bool:
        if not names and self._by_class_only:
            return False
        classes = set((names or "").split())
        return any(
            s.classes <= classes and s.tag in (None, tag) and s.unless.isdisjoint(classes)
            for s in self._classed
        )

    def end(self, tag: str) -> None:
        if self._dropped:
            self._dropped -= 1
        elif tag in _BLOCKS:
            self._pieces.append(_BREAK)

    def data(self, text: str) -> None:
        if not self._dropped:
            self._pieces.append(text)

    def close(self) -> str:
        text, self._pieces, self._dropped = "".join(self._pieces), [], 0
        return text


class OwnText:
    """Turns a post's HTML into lines of text, leaving out what the selectors name.

    Blocks and `<br>` end a line, inline elements join with nothing between them, smilies become
    their codes, and runs of spaces become one. Build it once, and use it from one thread.
    """

    def __init__(self, drop: Iterable[str]) -> None:
        collector: Any = _Collector([_selector(text) for text in (*drop, *_NEVER_SHOWN)])
        self._parser = etree.HTMLParser(target=collector, encoding="utf-8", huge_tree=True)

    def __call__(self, html: str) -> str:
        source = b"<body>" + html.replace(_BREAK, "").encode(errors="replace")
        text = str(etree.fromstring(source, self._parser))
        for invisible in "\u00ad\u200b\ufeff":
            text = text.replace(invisible, "")
        lines = (" ".join(line.split()) for line in text.split(_BREAK))
        return "\n".join(line for line in lines if line)
