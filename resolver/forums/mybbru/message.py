"""A post's `message`, with the hosting's boxes and masks."""

import re

from resolver.forums import words
from resolver.forums.text import replace_inside

# Spoilers and hidden text are quote boxes too, but they hold the author's own words.
_OWN_TEXT = words.PostText(
    [
        ".quote-box:not(.spoiler-box):not(.hide-box)",
        "cite",
        ".code-box",
        ".post-sig",
        ".lastedit",
        ".hvmask",
    ]
)
# A true quote's heading ends in «написал(а):» or “wrote:”, whatever its author is called.
_PLAIN_HIDDEN = re.compile(
    r"""quote-box(?=["']>\s*<cite>\s*(?:Скрытый текст|Hidden text):?\s*</cite>)"""
)
_SCRIPT_TAG = re.compile(r"</?script\b[^<>]*>", re.I)
# Masks are drawn by a script in the browser, so their tags reach us as typed.
_MASK_ENDS = re.compile(r"\[/(mask|nick?|sta(?:tus)?|icon|ava|sign(?:ature)?|sgn)\]", re.I)


def own_text(message: str) -> str:
    text = _OWN_TEXT(_opened(message))
    for name in sorted({name.lower() for name in _MASK_ENDS.findall(text)}):
        *closed, rest = re.split(rf"\[/{name}\]", text, flags=re.I)
        kept = [re.split(rf"\[{name}\]", part, maxsplit=1, flags=re.I)[0] for part in closed]
        text = "".join([*kept, rest]).strip()
    return text


def has_stray_quotes(message: str) -> bool:
    return words.has_stray_quotes(_opened(message))


def whole(text: str) -> str:
    """JSON can spell half a surrogate pair, which nothing downstream could store."""
    return text.encode("utf-16", "replace").decode("utf-16")  # faster than UTF-8 on Cyrillic


def _opened(message: str) -> str:
    """Hidden text is marked as such, and a media spoiler's body is taken out of its script."""
    message = _PLAIN_HIDDEN.sub("quote-box hide-box", whole(message))
    return replace_inside(message, ".media-box", lambda box: _SCRIPT_TAG.sub("", box))
