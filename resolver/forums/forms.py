"""Reading a form, sending it as a browser would, and reading where the answer leads."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import urlencode

from lxml import etree

from resolver.forums.http import Session
from resolver.forums.page import Page
from resolver.forums.protocol import Sent

_CAPTCHA = re.compile(r"captcha|turnstile|confirm_code|_vv\[", re.I)
_REFRESH = re.compile(r"""url\s*=\s*["']?([^"']+)""", re.I)


def encode(text: str, charset: str) -> bytes:
    """What the charset lacks travels as decimal references, and a new line as CRLF."""
    return text.replace("\r\n", "\n").replace("\n", "\r\n").encode(charset, "xmlcharrefreplace")


@dataclass(frozen=True, slots=True, repr=False)  # no repr: the fields hold tokens
class Form:
    action: str
    referer: str
    charset: str
    fields: list[tuple[str, str]]  # what a browser would send untouched; a name may repeat
    buttons: dict[str, str] = field(default_factory=dict)  # sent only if named in `values`
    has_captcha: bool = False

    def body(self, values: Mapping[str, str]) -> bytes:
        pairs = [pair for pair in self.fields if pair[0] not in values] + list(values.items())
        return urlencode(
            [(encode(name, self.charset), encode(value, self.charset)) for name, value in pairs]
        ).encode("ascii")

    def submit(
        self,
        session: Session,
        values: Mapping[str, str],
        sending: Callable[[], None] | None = None,
    ) -> Page:
        return session.post(self.action, self.body(values), self.referer, sending)


def read_form(page: Page, control: str) -> Form | None:
    """Find the page's first form that has a control of this name, such as `req_message`."""
    for form in page.tree.iter("form"):
        controls = [
            element
            for element in form.iter("input", "textarea", "select", "button")
            if element.get("name") and element.get("disabled") is None
        ]
        if any(element.get("name") == control for element in controls):
            return _form(page, form, controls)
    return None


def _form(page: Page, form: etree._Element, controls: list[etree._Element]) -> Form:
    fields, buttons = [], {}
    for element in controls:
        name, value = element.get("name", ""), element.get("value", "")
        kind = element.get("type", "submit" if element.tag == "button" else "text").lower()
        if element.tag == "textarea":
            fields.append((name, (element.text or "").removeprefix("\n")))
        elif element.tag == "select":
            options = list(element.iter("option"))
            chosen = [option for option in options if option.get("selected") is not None]
            if not chosen and element.get("multiple") is None:
                chosen = options[:1]
            fields += [(name, option.get("value", option.text or "")) for option in chosen]
        elif kind == "submit":
            buttons[name] = value
        elif kind in ("checkbox", "radio"):
            if element.get("checked") is not None:
                fields.append((name, element.get("value", "on")))
        elif kind not in ("file", "button", "reset", "image"):
            fields.append((name, value))
    # Only names count, not text: a form may hold a player's words.
    has_captcha = any(
        _CAPTCHA.search(element.get(attribute, ""))
        for element in form.iter("input", "div", "img", "iframe")
        for attribute in ("name", "id", "class")
    )
    action = page.link(form.get("action", "")) or page.url
    return Form(action, page.url, page.charset, fields, buttons, has_captcha)


def destination(page: Page) -> str | None:
    """Where a response sends the browser, by an HTTP redirect or a meta refresh."""
    if page.location:
        return page.location
    for meta in page.tree.iterfind("head/meta"):
        if meta.get("http-equiv", "").lower() == "refresh" and (
            target := _REFRESH.search(meta.get("content", ""))
        ):
            return page.link(target[1])
    return None


def sent_post(page: Page, post_id: str | re.Pattern[str]) -> Sent | None:
    """The post that the answer to a reply leads to. The pattern's first group is its id.

    Nothing else proves that a reply was stored, least of all status 200.
    """
    url = destination(page) or ""
    found = re.search(post_id, url)
    return Sent(int(found[1]), url) if found and len(found[1]) < 16 else None
