"""One response from a board, read to its end."""

import codecs
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urljoin

from lxml import etree

from resolver.config.addresses import ascii_address

_CHARSET = re.compile(r"""charset\s*=\s*["']?([\w-]+)""", re.I)
_META = re.compile(r"<meta\s[^<>]*", re.I)


@dataclass(frozen=True)
class Page:
    url: str
    status: int
    headers: Mapping[str, str] = field(repr=False)
    body: bytes = field(repr=False)
    method: str = "GET"

    @cached_property
    def charset(self) -> str:
        """From the header, else a meta tag, else a guess between the two that Russians use."""
        metas = _META.findall(self.body[:4096].decode("latin-1"))
        for name in _CHARSET.findall(" ".join([self.headers.get("Content-Type", ""), *metas])):
            try:
                "".encode(name)  # refuses codecs such as `hex` too
            except (LookupError, UnicodeError):
                continue
            return codecs.lookup(name).name
        try:
            self.body.decode()
        except UnicodeDecodeError:
            return "cp1251"
        return "utf-8"

    @cached_property
    def text(self) -> str:
        return self.body.decode(self.charset, "replace")

    @cached_property
    def tree(self) -> etree._Element:
        parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
        root = etree.fromstring(self.text.encode(errors="replace") or b" ", parser)
        return etree.Element("html") if root is None else root

    @property
    def location(self) -> str | None:
        """Where an HTTP redirect points."""
        target = self.headers.get("Location") if 300 <= self.status < 400 else None
        if not target:
            return None
        with suppress(UnicodeError):  # headers are read as Latin-1, and boards write UTF-8 there
            target = target.encode("latin-1").decode()
        return self.link(target)

    def link(self, href: str) -> str:
        """An address on this page made absolute and ASCII, or "" if it is no address."""
        try:
            return ascii_address(urljoin(self.url, href.strip()))
        except ValueError:
            return ""
