"""The two fields that the reply form's `process_form` script fills in for a browser.

The script's few kinds of statement are followed one by one. Any other statement might change
the fields, so it stops us: guessing would mean sending the hosting forms that it takes for spam.
"""

import re

from lxml import etree

from resolver.forums.protocol import PostingBlocked

_START = re.compile(r"document\.getElementById\('formkey'\)")
_END = re.compile(r"return\s+true|(?<=[;)\s])\}")
_DECODED = (
    r"unescape\((?:'(?P<literal>\w*)'|(?P<variable>\w+))"
    # However the pattern spells two hex digits, it only turns the marker into a per cent sign.
    r"\.replace\(/(?P<marker>\w)(?:\([^()/]+\)/gi?,'%\$1'|/g,'%')\)\)"
)
_BOX = r"document\.getElementById\('(?P<box>formkey|formetc)'\)"
_FILL = re.compile(rf"{_BOX}\.innerHTML={_DECODED}")
_SET_VALUE = re.compile(rf"{_BOX}\.getElementsByTagName\('\*'\)\[0\]\.value={_DECODED}")
_LOOK_UP = re.compile(r"(?P<name>\w+)=\w+\('(?P<id>\w+)'\)")
_EXTEND = re.compile(r"(?P<name>\w+)=(?:''|(?P<start>\w+))\+(?P<element>\w+)\.innerHTML")


def script_fields(page: str) -> dict[str, str]:
    """Names and values of the hidden inputs that the page's script would add to its form."""
    start = _START.search(page, max(page.find("function process_form"), 0))
    end = _END.search(page, start.end()) if start else None
    if not start or not end:
        raise _changed("it no longer fills in #formkey")
    statements = "".join(page[start.start() : end.start()].split()).split(";")
    try:
        boxes = _run([statement for statement in statements if statement])
    except (LookupError, ValueError):
        raise _changed("it refers to something that it never set") from None
    fields = {
        field.get("name", ""): field.get("value", "")
        for box in boxes
        for field in box.iter("input")
    }
    if len(fields) != 2 or not all(name and value for name, value in fields.items()):
        raise _changed("it no longer gives two fields")
    return fields


def _run(statements: list[str]) -> list[etree._Element]:
    boxes: dict[str, etree._Element] = {}
    contents: dict[str, str] = {}  # of the element that each variable points to
    strings: dict[str, str] = {}
    for number, statement in enumerate(statements, 1):
        if step := _FILL.fullmatch(statement):
            boxes[step["box"]] = etree.HTML(f"<div>{_decoded(step, strings)}</div>")
        elif step := _SET_VALUE.fullmatch(statement):
            boxes[step["box"]].findall(".//input")[0].set("value", _decoded(step, strings))
        elif step := _LOOK_UP.fullmatch(statement):
            # A decoy may be the wrapper of another element; its content is never used.
            element = boxes["formkey"].findall(f".//*[@id='{step['id']}']")[0]
            contents[step["name"]] = element.text or ""
        elif step := _EXTEND.fullmatch(statement):
            start = strings[step["start"]] if step["start"] else ""
            strings[step["name"]] = start + contents[step["element"]]
        else:
            raise _changed(f"statement {number} is of a new kind")
    return list(boxes.values())


def _decoded(step: re.Match[str], strings: dict[str, str]) -> str:
    encoded = strings[step["variable"]] if step["variable"] else step["literal"]
    return re.sub(step["marker"] + r"(\w\w)", lambda byte: chr(int(byte[1], 16)), encoded)


def _changed(how: str) -> PostingBlocked:
    return PostingBlocked(
        f"the hosting has changed the script of its reply form ({how}). "
        "Replies are kept until forum-resolver is updated"
    )
