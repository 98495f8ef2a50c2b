"""Who may see the desk and change the game."""

import hashlib
import hmac
import logging
import math
import secrets
import time
from dataclasses import dataclass, field
from datetime import timedelta

from flask import Flask, abort, current_app, g, redirect, request, session, url_for
from flask.sessions import SecureCookieSessionInterface
from werkzeug import Response
from werkzeug.exceptions import TooManyRequests
from werkzeug.security import check_password_hash

from resolver.desk.throttle import Throttle
from resolver.desk.visit import current_game
from resolver.game.orders import Sender
from resolver.store.gms import Gm, Login
from resolver.store.store import Store

log = logging.getLogger(__name__)

OPEN_TO_ALL = ("logins.login", "logins.logout", "logins.join", "healthz", "checker", "static")
SHARED = "gm"  # who gave an order, if they logged in with the shared password
LOGIN_LASTS = timedelta(days=30)
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}


@dataclass(frozen=True)
class _Guard:
    shared_password: str = field(repr=False)
    throttle: Throttle = field(default_factory=Throttle)


class _Cookies(SecureCookieSessionInterface):
    digest_method = staticmethod(hashlib.sha256)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def protect(app: Flask, store: Store, password: str) -> None:
    with store.transaction():
        secret = store.state.get("desk_secret") or secrets.token_hex(32)
        store.state.set("desk_secret", secret)
    # Logins and invitations outlive a restart, and end when the shared password changes.
    app.secret_key = hmac.digest(secret.encode(), password.encode(), "sha256")
    app.extensions["guard"] = _Guard(password)
    app.session_interface = _Cookies()
    app.config.update(
        SESSION_COOKIE_NAME="desk",
        SESSION_COOKIE_HTTPONLY=True,
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=LOGIN_LASTS,
    )
    app.before_request(_admit)
    app.after_request(_harden)


def is_password(typed: str, gm: Gm | None) -> bool:
    """A GM's own, or with none the shared one. Raises TooManyRequests."""
    guard: _Guard = current_app.extensions["guard"]
    address, gm_id = request.remote_addr or "", gm.id if gm else None
    if wait := guard.throttle.admit(address, time.monotonic(), gm_id):
        raise TooManyRequests(retry_after=math.ceil(wait))
    if check_password_hash(gm.password, typed) if gm else _same(typed, guard.shared_password):
        guard.throttle.forgive(address, gm_id)
        return True
    log.warning("A wrong desk password from %s", address)
    return False


def log_in(gm: Gm | None) -> None:
    store, login, now = current_game().store, Login(secrets.token_urlsafe(24), gm), time.time()
    with store.transaction():
        log_out()
        store.gms.log_in(login, now, now + LOGIN_LASTS.total_seconds())
    session.update(token=login.token, csrf=secrets.token_urlsafe(24))
    # Behind a proxy only the browser knows the desk's address, and it tells only in a POST.
    session["address"], session.permanent = request.origin, True


def log_out() -> None:
    if login := current_login():
        current_game().store.gms.log_out(login)
    session.clear()


def current_login() -> Login | None:
    token = session.get("token")
    return current_game().store.gms.login(token, time.time()) if token else None


def sender() -> Sender:
    """Whom the audit trail names for what this request does."""
    return Sender(g.gm.name if g.gm else SHARED, "desk")


def require_token() -> None:
    if not _same(request.form.get("csrf", ""), session["csrf"]):
        abort(403)


def _admit() -> Response | None:
    if request.endpoint in OPEN_TO_ALL:
        return None
    if (login := current_login()) is None:
        wanted = request.full_path.rstrip("?")
        return redirect(url_for("logins.login", next=None if wanted == "/" else wanted), 303)
    g.gm = login.gm
    if request.method == "POST":
        require_token()
    return None


def _harden(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)  # the checker has a policy of its own
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def own_page(path: str) -> str:
    """A path on this desk. Browsers take `//host` and `/\\host` for another site."""
    ours = path.startswith("/") and path[1:2] not in ("/", "\\") and path.isprintable()
    return path if ours else "/"
