"""BBCode as the hosting renders it. Unknown and unpaired tags stay as they were typed."""

import html
import re
from collections import Counter

from resolver.locales import DEFAULT
from resolver.practice.wording import board_words

SMILIES = {
    ":)": "smile",
    ";)": "smile",
    "8-)": "smile",
    "%-)": "smile",
    "^^": "smile",
    ":D": "laugh",
    ":P": "laugh",
    ":cool:": "laugh",
    ":(": "sad",
    ":'(": "sad",
    ":rain:": "sad",
    ":no:": "sad",
    ":O": "blank",
    ":x": "blank",
    ":|": "blank",
    "o.O": "blank",
}
_COLOUR, _NAME, _ANY = r"#?\w{3,20}", r"[\w -]{1,60}", r".*"
_LINK = r"(?:https?://|/)[^\s\[\]]+"
_SPOILER = '<div class="quote-box spoiler-box"><div onclick="toggleSpoiler(this)">{}</div>'
_BOX_START, _BOX_END = "<blockquote><p>", "</p></blockquote></div><p>"
# A tag's name: the pattern of its argument, and the HTML that opens and closes it.
# A named blank is one of the board's words.
_TAGS = {
    "b": ("", "<strong>", "</strong>"),
    "i": ("", '<span style="font-style: italic">', "</span>"),
    "u": ("", '<em class="bbuline">', "</em>"),
    "s": ("", "<del>", "</del>"),
    "sup": ("", "<sup>", "</sup>"),
    "sub": ("", "<sub>", "</sub>"),
    "mark": ("", '<span class="highlight-text">', "</span>"),
    "abbr": (_ANY, '<abbr title="{}">', "</abbr>"),
    "color": (_COLOUR, '<span style="color: {}">', "</span>"),
    "size": (r"\d{1,2}", '<span style="font-size: {}px">', "</span>"),
    "font": (_NAME, '<span style="font-family: {}">', "</span>"),
    "align": (
        "left|right|center|justify",
        '<span style="display: block; text-align: {}">',
        "</span>",
    ),
    "url": (_LINK, '<a href="{}" rel="nofollow">', "</a>"),
    "quote": (
        _ANY,
        '</p><div class="quote-box answer-box"><cite>{wrote}</cite>' + _BOX_START,
        _BOX_END,
    ),
    "spoiler": (_ANY, "</p>" + _SPOILER + _BOX_START, _BOX_END),
    "hide": (
        r"\d*",
        '</p><div class="quote-box hide-box"><cite>{hidden}</cite>' + _BOX_START,
        _BOX_END,
    ),
    "block": (_NAME, '</p><div class="{}"><p>', "</p></div><p>"),
    "table": ("", "</p><table>", "</table><p>"),
    "tr": ("", "<tr>", "</tr>"),
    "td": ("", "<td><p>", "</p></td>"),
    "ul": ("", "</p><ul><li><p>", "</p></li></ul><p>"),
}
_WITHOUT_ARGUMENT = {
    "quote": '</p><div class="quote-box">' + _BOX_START,
    "spoiler": "</p>" + _SPOILER.format("{folded}") + _BOX_START,
}
_CODE = (
    '</p><div class="code-box"><strong class="legend">{code}</strong><div class="blockcode">'
    '<div class="scrollbox"><pre>{}</pre></div></div></div><p>'
)
_TOKEN = re.compile(r"\[(/?)([a-z]{1,8}|\*)(?:=([^\[\]\n]{0,500}))?\]", re.I)
_WRAPPED_LINK = re.compile(rf"\[(img|url)\]({_LINK})\[/\1\]", re.I)
_CODE_END = re.compile(r"\[/code\]", re.I)
_HIDDEN = re.compile(r"(\[hide(?:=\d*)?\]).*?(\[/hide\]|\Z)", re.I | re.S)
_SMILEY = re.compile("|".join(map(re.escape, SMILIES)))
_REFERENCE = re.compile(r"&#(\d{1,7});")
_BLOCK_EDGE = re.compile(r"(<p>|<table>|</?tr>|</td>)(?:<br />|\0)+")


class Unbalanced(ValueError):
    """A quote or a code block lacks its other half."""


def stored(text: str) -> str:
    """Text as it reaches a windows-1251 database: other characters are decimal references."""
    return text.replace("\r\n", "\n").encode("cp1251", "xmlcharrefreplace").decode("cp1251")


def readable(text: str) -> str:
    return _REFERENCE.sub(lambda found: html.unescape(found[0]), text)


def escape(text: str) -> str:
    """Decimal references pass through; any other is shown literally."""
    safe = html.escape(text, quote=False).replace('"', "&quot;")
    return re.sub(r"&amp;(#\d+;)", r"&\1", safe)


def render(
    source: str, language: str = DEFAULT, *, guest: bool = False, strict: bool = False
) -> str:
    """`strict` raises Unbalanced where the reply form would refuse the message."""
    source, say = source.replace("\0", ""), board_words(language)
    if guest:
        source = _HIDDEN.sub(rf"\g<1>{say['members_only']}\2", source)
    out: list[str] = []
    opened: list[tuple[str, int, str]] = []  # name, place in `out`, and the HTML if it is closed
    depth: Counter[str] = Counter()
    unpaired: set[str] = set()
    at = 0
    while token := _TOKEN.search(source, at):
        out.append(_prose(source[at : token.start()]))
        closes, name, argument = token[1], token[2].lower(), (token[3] or "").strip('"')
        piece, at = escape(token[0]), token.end()
        if closes and depth[name]:
            while (top := opened.pop())[0] != name:
                depth[top[0]] -= 1
                unpaired.add(top[0])
            depth[name] -= 1
            out[top[1]], piece = top[2], _TAGS[name][2]
        elif closes:
            unpaired.add(name)
        elif name == "code" and "unclosed code" not in unpaired:
            if end := _CODE_END.search(source, at):
                code = escape(source[at : end.start()].strip("\n"))
                piece, at = _CODE.format(code, code=say["code"]), end.end()
            else:
                unpaired.add("unclosed code")
        elif link := _WRAPPED_LINK.match(source, token.start()):
            url, at = escape(link[2]), link.end()
            image = f'<img class="postimg" src="{url}" alt="{url}" />'
            piece = image if name == "img" else f'<a href="{url}" rel="nofollow">{url}</a>'
        elif name == "hr":
            piece = "</p><hr /><p>"
        elif name == "*" and depth["ul"]:
            piece = "</p></li><li><p>"
        elif name in _TAGS and re.fullmatch(_TAGS[name][0], argument):
            opened.append((name, len(out), _opening(name, escape(argument), say)))
            depth[name] += 1
        out.append(piece)
    if strict and (depth["quote"] or unpaired & {"quote", "code", "unclosed code"}):
        raise Unbalanced
    body = _BLOCK_EDGE.sub(r"\1", "".join(["<p>", *out, _prose(source[at:]), "</p>"]))
    body = body.replace("\0", "</p><p>").replace("<br /></p>", "</p>")
    return body.replace("<p></p>", "").replace("<li></li>", "")


def _opening(name: str, argument: str, say: dict[str, str]) -> str:
    start = _TAGS[name][1] if argument else _WITHOUT_ARGUMENT.get(name, _TAGS[name][1])
    wrote = say["wrote"].format(argument)
    return start.format(argument, wrote=wrote, hidden=say["hidden"], folded=say["folded"])


def _prose(text: str) -> str:
    """NUL marks a blank line, until it is known whether a paragraph is open there."""
    pieces, at = [], 0
    for code in _SMILEY.finditer(text):
        before, after = text[code.start() - 1 : code.start()], text[code.end() : code.end() + 1]
        if not before.isalnum() and not after.isalnum():
            image = f'<img src="/img/smilies/{SMILIES[code[0]]}.svg" alt="{code[0]}" />'
            pieces += [escape(text[at : code.start()]), image]
            at = code.end()
    text = "".join([*pieces, escape(text[at:])]).replace("  ", "&#160; ")
    return re.sub(r"\n\n+", "\0", text).replace("\n", "<br />")
