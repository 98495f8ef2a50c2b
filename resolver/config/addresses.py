"""Web addresses as an admin copies them, checked and tidied."""

import re
from urllib.parse import quote, urlsplit, urlunsplit

import idna


def ascii_address(url: str) -> str:
    """The one spelling that headers and cookies can carry. Raises ValueError for a bad host."""
    if not url.isascii():
        netloc = urlsplit(url).netloc
        user, at, place = netloc.rpartition("@")
        host, colon, port = place.partition(":")
        if not host.isascii():
            try:
                host = idna.encode(host, uts46=True).decode()
            except UnicodeError:
                raise ValueError("should have a valid host name") from None
            url = url.replace(netloc, user + at + host + colon + port, 1)
        url = re.sub(r"[^\x00-\x7f]+", lambda found: quote(found[0]), url)
    return re.sub(r"%[0-9a-fA-F]{2}", lambda found: found[0].upper(), url)


def web_address(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("should be a web address that starts with https:// or http://")
    if parts.username:
        raise ValueError("should hold no name or password")
    return parts.geturl()


def board_address(url: str) -> str:
    """An address copied from the browser often ends in a slash or a page's name."""
    parts = urlsplit(web_address(url))
    path = re.sub(r"/\w+\.php$", "", parts.path).rstrip("/")
    return ascii_address(urlunsplit((parts.scheme, parts.netloc, path, "", "")))


def desk_address(url: str) -> str:
    parts = urlsplit(web_address(url))
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("should end with the host's name: the desk can't live under a path")
    return f"{parts.scheme}://{parts.netloc}"
