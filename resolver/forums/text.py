"""A post's own words, from its HTML.

It reads tags in one pass and builds no tree. libxml2 stops at a fixed depth, and takes minutes over
a megabyte of open tags followed by stray closing ones; this takes linear time on any input.
"""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

_BLOCKS = frozenset(
    "address article aside blockquote br caption center dd details div dl dt fieldset "  # noqa: SIM905
    "figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li ol p pre section summary "
    "table td th tr ul".split()
)
_VOID = frozenset(("area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"))
# Whatever is left open runs to the end of the text, so no stretch of it is scanned twice.
_MARKUP = re.compile(
    r"""<(?: !--.*?(?:-->|\Z)
           | (script|style|textarea|title|iframe|noscript|select)(?=[\s/>]).*?(?:</\1\s*+>|\Z)
           | (/?)([a-z][^\s/>]*+) ((?>(?:[^>=]++ | =\s*+(?:"[^"]*+"|'[^']*+')?)*)) >?
           | [!?][^>]*+>? )""",
    re.I | re.S | re.X,
)
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_SELECTOR = re.compile(r"(?!:)([a-z][a-z0-9]*)?((?:\.[\w-]+)*)((?::not\(\.[\w-]+\))*)")
_SMILEY = re.compile("smil|emoji", re.I)
_SMILEY_CODE = re.compile(r"[^\[\]]{1,32}")  # no roll tag can hide in a picture's alt
_ENDLESS_REFERENCE = re.compile(r"&#\d{100,};?")  # int() refuses thousands of digits
_BREAK = "\0"  # a new line in the HTML itself is only a space


def unescape(text: str) -> str:
    """Decode character references, and drop the characters that only hint at hyphenation."""
    if "&" in text:
        text = html.unescape(_ENDLESS_REFERENCE.sub("\ufffd", text))
    return text.replace("\u00ad", "").replace("\u200b", "").replace("\ufeff", "")


class _Selector(NamedTuple):
    tag: str | None
    classes: frozenset[str]
    unless: frozenset[str]

    def matches(self, tag: str, classes: set[str]) -> bool:
        named = self.tag in (None, tag)
        return named and self.classes <= classes and self.unless.isdisjoint(classes)


def is_simple(selector: str) -> bool:
    """Whether OwnText knows this selector: `tag`, `.class` and `:not(.class)`, in that order."""
    return bool(selector and _SELECTOR.fullmatch(selector))


def _selector(text: str) -> _Selector:
    if not text or not (parts := _SELECTOR.fullmatch(text)):
        raise ValueError(f"{text!r} should look like blockquote, .signature or div.box:not(.open)")
    classes, unless = (frozenset(re.findall(r"\.([\w-]+)", part)) for part in parts.groups()[1:])
    return _Selector(parts[1], classes, unless)


def _attributes(source: str) -> dict[str, str]:
    return {name.lower(): "".join(value) for name, *value in _ATTRIBUTE.findall(source)}


def _classes(source: str) -> set[str]:
    return set(_attributes(source).get("class", "").split())


def _smiley(source: str, codes: Mapping[str, str]) -> str:
    image = _attributes(source)
    code = image.get("alt", "")
    code = codes.get(code, code)
    is_smiley = _SMILEY.search(image.get("class", "") + image.get("src", ""))
    return code if is_smiley and _SMILEY_CODE.fullmatch(unescape(code)) else ""


def _tidy(text: str) -> str:
    # Searching for the few odd spaces costs far less than splitting a long post into words.
    for space in "\n\r\t\u00a0":
        text = text.replace(space, " ")
    while "  " in text:
        text = text.replace("  ", " ")
    return "\n".join(filter(None, map(str.strip, text.split(_BREAK))))


class OwnText:
    """Turns a post's HTML into lines of text, leaving out what the selectors name.

    Blocks and `<br>` end a line, inline elements join with nothing between them, smilies become
    their codes, and runs of spaces become one.
    """

    def __init__(self, drop: Iterable[str], smilies: Mapping[str, str] | None = None) -> None:
        self._smilies = smilies or {}  # codes, by the names that stand for them
        self._drop = [_selector(text) for text in drop]
        self._dropped_bare = {selector.tag for selector in self._drop if not selector.classes}

    def __call__(self, markup: str) -> str:
        parts = iter(_MARKUP.split(markup.replace(_BREAK, "")))
        pieces = [next(parts)]
        dropping, depth, bare = "", 0, self._dropped_bare
        for _, closes, tag, attributes, text in zip(*[parts] * 5, strict=True):
            tag = (tag or "").lower()
            if depth:
                if tag == dropping:
                    depth += -1 if closes else 1
            elif (attributes or tag in bare) and not closes and self._drops(tag, attributes):
                pieces.append(_BREAK if tag in _BLOCKS else " ")
                dropping, depth = tag, int(tag not in _VOID)
            elif tag in _BLOCKS:
                pieces.append(_BREAK)
            elif tag == "img":
                pieces.append(_smiley(attributes, self._smilies))
            if not depth:
                pieces.append(text)
        return _tidy(unescape("".join(pieces)))

    def _drops(self, tag: str, attributes: str) -> bool:
        if "class" not in attributes.lower():
            return tag in self._dropped_bare
        classes = _classes(attributes)
        return any(rule.matches(tag, classes) for rule in self._drop)


def replace_inside(markup: str, selector: str, change: Callable[[str], str]) -> str:
    """Rewrite the content of each outermost element that a simple selector names."""
    rule = _selector(selector)
    if not all(name in markup for name in rule.classes):
        return markup
    pieces, done, opened, depth = [], 0, "", 0
    for token in _MARKUP.finditer(markup):
        closes, tag = token[2], (token[3] or "").lower()
        if depth and tag == opened:
            depth += -1 if closes else 1
            if not depth:
                pieces.append(change(markup[done : token.start()]))
                done = token.start()
        elif not depth and tag and not closes and rule.matches(tag, _classes(token[4])):
            pieces.append(markup[done : token.end()])
            done, opened, depth = token.end(), tag, int(tag not in _VOID)
    return "".join([*pieces, change(markup[done:]) if depth else markup[done:]])
