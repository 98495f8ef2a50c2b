"""What the hosting's HTML pages say: who is logged in, and why a form was refused."""

import re

from lxml import etree

from resolver.forums.page import Page
from resolver.forums.protocol import Account
from resolver.forums.text import OwnText, unescape

GUEST = Account(1, "")

_GROUP = re.compile(r"^\s*var GroupID\s*=", re.M)
_USER_ID = re.compile(r"^\s*var UserID\s*=\s*'?(\d{1,15})", re.M)
_USER_NAME = re.compile(r"^\s*var UserLogin\s*=\s*'((?:[^'\\\n]|\\.)*)'", re.M)
_ERROR_HEADING = re.compile(
    r"(?:ошибки необходимо исправить|errors need to be corrected).{0,300}", re.I
)
# Headings hold the topic's title, and the review below the form holds the players' posts.
_WORDING = OwnText(["h1", ".topic", ".post", ".post-content", ".backlink"])


def visitor(page: Page) -> Account | None:
    """Whom the page was made for; None if it isn't one of the board's ordinary pages."""
    head = page.text.partition("</head>")[0]
    if user := _USER_ID.search(head):
        name = _USER_NAME.search(head)
        login = unescape(re.sub(r"\\(.)", r"\1", name[1])) if name else ""
        return GUEST if int(user[1]) == GUEST.id else Account(int(user[1]), login)
    return GUEST if _GROUP.search(head) else None


def is_message(page: Page) -> bool:
    """Whether it is the board's page for a refusal."""
    return page.tree.find(".//div[@id='pun-message']") is not None


def is_redirect(page: Page) -> bool:
    """Whether it is the board's page for a success."""
    return page.tree.find(".//div[@id='pun-redirect']") is not None


def wording(page: Page) -> str:
    """What the board itself says on the page."""
    return _words(page.tree.findall(".//*[@id='pun-main']"))


def form_errors(page: Page) -> str:
    """The list above a form that came back. Its real markup is unknown, so the match is loose."""
    found = page.tree.xpath(
        "//*[@id='pun-main']//*[contains(concat(@id, ' ', @class), 'error')]"
        "[not(ancestor::*[@class='topic' or contains(@class, 'post-content')])]"
    )
    assert isinstance(found, list)
    marked = _words([element for element in found if isinstance(element, etree._Element)])
    headed = _ERROR_HEADING.search(wording(page))
    return marked or (headed[0] if headed else "")


def _words(elements: list[etree._Element]) -> str:
    sources = (
        etree.tostring(element, encoding="unicode", method="html", with_tail=False)
        for element in elements
    )
    lines = (line for source in sources for line in _WORDING(source).splitlines())
    return " ".join(dict.fromkeys(lines))
