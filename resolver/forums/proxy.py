"""The proxy that the environment names. Nothing here returns its user's name or password."""

import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from requests.utils import select_proxy

from resolver.forums.protocol import NotPosted

SCHEMES = ("http", "https", "socks4", "socks4a", "socks5", "socks5h")
_TUNNEL = re.compile(r"Tunnel connection failed: (\d{3})")


def proxy_for(url: str, proxies: Mapping[str, str]) -> str | None:
    """Its host and port, if there is one for this address."""
    if not (proxy := select_proxy(url, dict(proxies))):
        return None
    try:
        parts = urlsplit(proxy if "://" in proxy else f"http://{proxy}")
        # A bare `/`, `?` or `#` in a password would make its first half pass for the port.
        whole = "@" not in parts.path + parts.query + parts.fragment and "\\" not in proxy
        if whole and parts.scheme in SCHEMES and parts.hostname and parts.port != 0:
            return parts.netloc.rpartition("@")[2]
    except ValueError:
        pass
    raise NotPosted(
        "the proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY should look like http://HOST:PORT or "
        "socks5h://USER:PASSWORD@HOST:PORT, with any signs in the password percent-encoded"
    )


def refusal(error: BaseException) -> str | None:
    """Why a proxy opened no way to the board, if this error says so."""
    if type(error).__module__ == "socks":
        return str(error)
    tunnel = _TUNNEL.match(str(error))
    return f"it answered {tunnel[1]}" if tunnel else None
