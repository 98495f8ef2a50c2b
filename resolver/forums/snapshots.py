"""Saving the pages that a board sent, cleared of what would let a reader act as the account."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from resolver.forums.page import Page

CLEARED = "CLEARED"
_SECRET_WORDS = "token|ticket|csrf|hash|sign|secret|passw|session|unique|email|key|sid"
_SECRET_NAME = rf"\w{{0,40}}(?:{_SECRET_WORDS})\w{{0,40}}"
_NAMED_SECRETS = (
    re.compile(rf"""([?&;]{_SECRET_NAME}=)[^&#"'\s<>]+""", re.I),  # in an address
    re.compile(rf"""(\b{_SECRET_NAME}["']?\s*[=:]\s*["'])[^"'\n]+""", re.I),  # in a script
)
_HIDDEN = re.compile(r"""<input\b(?=[^<>]*type\s*=\s*["']?(?:hidden|password))[^<>]*""", re.I)
_VALUE = re.compile(r"""(\bvalue\s*=\s*)(?:"[^"]*"|'[^']*'|\S+)""", re.I)
_RANDOM = re.compile(r"[A-Za-z0-9]{32,}")
_COOKIE = re.compile(r"(?:^|,\s*)[\w.-]+=([^;,\s]{8,})")


class Snapshots:
    """Call it with each response. It writes one file for each, and `index.txt` that lists them."""

    def __init__(self, directory: Path, password: str) -> None:
        self._directory, self._secrets = directory, {password}
        self.count = 0

    def __call__(self, page: Page) -> None:
        for cookie in _COOKIE.findall(page.headers.get("Set-Cookie", "")):
            self._secrets |= {cookie, unquote(cookie)}
        self.count += 1
        script = re.sub(r"\W+", "-", urlsplit(self._cleared(page.url)).path)[-40:].strip("-")
        name = f"{self.count:03}-{script or 'home'}.html"
        text = self._cleared(page.text)
        (self._directory / name).write_bytes(text.encode(page.charset, "replace"))
        line = f"{page.method} {page.url} {page.status} {page.location or ''}".rstrip()
        with (self._directory / "index.txt").open("a", encoding="utf-8") as index:
            print(name, self._cleared(line), file=index)

    def _cleared(self, text: str) -> str:
        for secret in sorted(self._secrets, key=len, reverse=True):
            text = text.replace(secret, CLEARED)
        text = _HIDDEN.sub(lambda field: _VALUE.sub(rf'\1"{CLEARED}"', field[0]), text)
        for pattern in _NAMED_SECRETS:
            text = pattern.sub(rf"\1{CLEARED}", text)
        return _RANDOM.sub(CLEARED, text)
