"""The pages of anti-bot services, cut down to the marks by which they are known."""

from resolver.practice.site import Response

_HTML = "text/html; charset=utf-8"


def cloudflare() -> Response:
    page = b"<title>Just a moment...</title><script>window._cf_chl_opt = {};</script>"
    return Response(page, 403, _HTML, {"Server": "cloudflare", "cf-mitigated": "challenge"})


def ddos_guard() -> Response:
    page = b'<title>DDoS-Guard</title><script src="/.well-known/ddos-guard/check"></script>'
    return Response(page, 403, _HTML, {"Server": "ddos-guard"})
