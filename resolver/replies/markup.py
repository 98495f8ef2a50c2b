"""Blocks in a forum's markup, using only what every engine has by default."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from urllib.parse import quote

from resolver.model.blocks import Block, Line
from resolver.replies.footers import BEACON, MARK, variant

# Escaping won't do for brackets: a board's own scripts act on any `[dice]` that a page shows.
_DEFUSED = str.maketrans({"[": "(", "]": ")", MARK: "$"})
_REFERENCE = re.compile(r"&(?=#|\w+;)")
_SMILEY = re.compile(r"(?<=[:;%8])(?=-\))|(?<=[:;])(?='?[)(|]|[DPOx]\b|[a-z]+:)")
_MARKDOWN = re.compile(r"([\\`*_#])")
_LIST_ITEM = re.compile(r"^(?:(\d+)(\.)|([-+]))(?= )")


def _defuse(text: str) -> str:
    return _REFERENCE.sub("& ", " ".join(text.split()).translate(_DEFUSED))


def _tag(text: str) -> str:
    """A tag keeps its own brackets, and no others."""
    text = " ".join(text.split())
    inside = _defuse(text.removeprefix("[").removesuffix("]"))
    return "[" * text.startswith("[") + inside + "]" * text.endswith("]")


def _markdown(text: str) -> str:
    text = _MARKDOWN.sub(r"\\\1", _defuse(text)).replace("<", "‹").replace(">", "›")
    return _LIST_ITEM.sub(lambda found: f"{found[1] or ''}\\{found[2] or found[3]}", text)


@dataclass(frozen=True)
class Dialect:
    text: Callable[[str], str]
    bold: str
    link: str
    code: Callable[[list[str]], str]
    newline: str = "\n"


DIALECTS = {
    "bbcode": Dialect(
        lambda text: _SMILEY.sub(" ", _defuse(text)),
        "[b]{}[/b]",
        "[url={url}]{text}[/url]",
        lambda tags: "[code]" + "\n".join(tags) + "[/code]",
    ),
    "markdown": Dialect(
        _markdown,
        "**{}**",
        "[{text}]({url})",
        lambda tags: "\n" + "".join(f"    {tag}\n" for tag in tags),
        "  \n",
    ),
    "plain": Dialect(_defuse, "{}", "{text} {url}", lambda tags: "\n".join(f"  {t}" for t in tags)),
}


def render(blocks: Iterable[Block], markup: str = "plain", footer_tags: Sequence[str] = ()) -> str:
    """`footer_tags` are BBCode that this board has for small print, such as `size=85`."""
    tags = footer_tags if markup == "bbcode" else ()
    return "\n\n".join(_block(block, DIALECTS[markup], tags) for block in blocks)


def _block(block: Block, dialect: Dialect, footer_tags: Sequence[str]) -> str:
    parts = [dialect.bold.format(dialect.text(block.title))] if block.title else []
    for code, lines in groupby(block.lines, lambda line: line.code):
        if code:
            parts.append(dialect.code([_tag(line.text) for line in lines]))
        else:
            parts += [_line(line, dialect) for line in lines]
    if block.reference:
        footer = _footer(block, dialect)
        for tag in reversed(footer_tags):
            footer = f"[{tag}]{footer}[/{tag.partition('=')[0]}]"
        parts.append(footer)
    return dialect.newline.join(parts)


def _line(line: Line, dialect: Dialect) -> str:
    verdict = dialect.bold.format(dialect.text(line.verdict)) if line.verdict else ""
    return f"{_link(line.text, line.url, dialect)} {verdict}".strip()


def _link(text: str, url: str, dialect: Dialect) -> str:
    if not url.startswith(("http://", "https://")):
        return dialect.text(text)
    return dialect.link.format(text=dialect.text(text), url=quote(url, safe=":/?#&=%+,@"))


def _footer(block: Block, dialect: Dialect) -> str:
    """The links, and what a player needs to check the dice. The block's reference is the last."""
    parts = []
    for source in block.sources:
        last = source is block.sources[-1]
        identity = block.reference if last else source.identity
        parts.append(f"{_link(source.label, source.url, dialect)} {MARK}{identity}")
    beacon = block.beacon and f"{_link(BEACON, block.beacon_url, dialect)} {block.beacon}"
    parts = [*(parts or [MARK + block.reference]), block.stamp, block.key, beacon]
    return " · ".join(filter(None, parts))


def halves(block: Block) -> tuple[Block, Block] | None:
    """Two blocks in place of one that is too long for the board."""
    lines = block.lines
    if len(lines) == 1 and not lines[0].code and (cut := len(lines[0].text) // 2) > 20:
        lines = [Line(lines[0].text[:cut]), replace(lines[0], text=lines[0].text[cut:])]
    if len(lines) < 2:
        return None
    first, second = lines[: len(lines) // 2], lines[len(lines) // 2 :]
    following = variant(block.reference, "part", len(lines), second[0].text)
    return replace(block, lines=first), replace(block, lines=second, reference=following)
