"""Telling an anti-bot service's page from the board's own. It is named, never worked around."""

import re

from resolver.forums.page import Page

_LOOKED_AT = 2**17  # bytes
# Whole tags, which a post can't hold. Cloudflare adds other scripts to ordinary pages.
_CLOUDFLARE = re.compile(
    rb"""<script[^<>]*>[^<]{0,200}\b_cf_chl_opt\b
       | <\w+\s[^<>]*\bid=["']cf-(?:error-details|challenge-running)["']""",
    re.X,
)
_DDOS_GUARD_TITLE = re.compile(rb"<title>\s*ddos-guard\s*</title>", re.I)
_DDOS_GUARD_SCRIPT = re.compile(
    rb"""<script\s[^<>]*\bsrc=["'](?:https://check\.ddos-guard\.net|/\.well-known/ddos-guard)/"""
)


def challenger(page: Page) -> str | None:
    """Whose page this is, if it stands in place of the board's."""
    if page.headers.get("cf-mitigated") == "challenge":
        return "Cloudflare"
    if "html" not in page.headers.get("Content-Type", "html"):
        return None
    # Their pages for a board that is down, or for too many requests, have other statuses.
    start, refuses = page.body[:_LOOKED_AT], page.status in (403, 503)
    if refuses and _CLOUDFLARE.search(start):
        return "Cloudflare"
    served = page.headers.get("Server", "").lower() == "ddos-guard"
    if served or refuses:
        titled, scripted = _DDOS_GUARD_TITLE.search(start), _DDOS_GUARD_SCRIPT.search(start)
        # A topic can be given that title, so it is never enough alone.
        if (scripted and (refuses or titled)) or (titled and served and page.status == 403):
            return "DDoS-Guard"
    return None
