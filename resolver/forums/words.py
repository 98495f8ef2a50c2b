"""What holds for a post on any engine: what isn't said in it, and whether its quotes pair up."""

import re
from collections.abc import Iterable, Mapping

from resolver.forums.text import OwnText

# A mention is a name that the author wrote, and may be a tag's target.
_UNSAID = ("a:not(.post-mention):not(.mention):not(.mentiontag)", "del", "s", "strike")
_STRUCK = re.compile(r"""\bstyle\s*+=\s*+["'][^"']*line-through""", re.I)
_QUOTE_TAG = re.compile(r"\[(?:/quote\]|quote[\]=\s])", re.I)
_OUTSIDE_CODE = OwnText(["pre", "code"])


class PostText(OwnText):
    """It leaves out links and struck-out text too."""

    def __init__(self, drop: Iterable[str], smilies: Mapping[str, str] | None = None) -> None:
        super().__init__([*drop, *_UNSAID], smilies)

    def _drops(self, tag: str, attributes: str) -> bool:
        struck = "line-through" in attributes and _STRUCK.search(attributes)
        return bool(struck) or super()._drops(tag, attributes)


def has_stray_quotes(markup: str) -> bool:
    """An engine leaves a quote tag as typed when it finds no pair for it.

    All but code is searched, since a bare address just before the tag may draw it into a link.
    """
    return bool(_QUOTE_TAG.search(_OUTSIDE_CODE(markup)))
