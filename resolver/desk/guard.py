"""Who may see the desk and change the game."""

import hashlib
import hmac
import logging
import math
import secrets
import threading
import time
from collections import deque
from datetime import timedelta

from flask import Flask, abort, redirect, render_template, request, session, url_for
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from werkzeug import Response

from resolver.store.store import Store

log = logging.getLogger(__name__)

OPEN_TO_ALL = ("login", "healthz", "checker", "static")
WINDOW = 15 * 60
TRIES_PER_ADDRESS, TRIES_IN_ALL = 5, 50
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}


class Throttle:
    """The wrong passwords of the last quarter of an hour."""

    def __init__(self) -> None:
        self._tries: deque[tuple[float, str]] = deque()
        self._lock = threading.Lock()

    def admit(self, address: str, now: float) -> float:
        """Count a try and return 0, or return the seconds until one may be made."""
        with self._lock:
            while self._tries and self._tries[0][0] <= now - WINDOW:
                self._tries.popleft()
            own = [at for at, by in self._tries if by == address]
            if len(own) >= TRIES_PER_ADDRESS:
                return own[0] + WINDOW - now
            if len(self._tries) >= TRIES_IN_ALL:
                return self._tries[0][0] + WINDOW - now
            self._tries.append((now, address))
            return 0

    def forgive(self, address: str) -> None:
        with self._lock:
            self._tries = deque(tried for tried in self._tries if tried[1] != address)


class _Cookies(SecureCookieSessionInterface):
    digest_method = staticmethod(hashlib.sha256)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def protect(app: Flask, store: Store, password: str) -> None:
    with store.transaction():
        secret = store.state.get("desk_secret") or secrets.token_hex(32)
        store.state.set("desk_secret", secret)
    # A login outlives a restart, and ends when the password changes.
    app.secret_key = hmac.digest(secret.encode(), password.encode(), "sha256")
    app.session_interface = _Cookies()
    app.config.update(
        SESSION_COOKIE_NAME="desk",
        SESSION_COOKIE_HTTPONLY=True,
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
    )
    throttle = Throttle()

    @app.route("/login", methods=["GET", "POST"])
    def login() -> ResponseReturnValue:
        if request.method != "POST":
            return render_template("login.html")
        address = request.remote_addr or ""
        if wait := math.ceil(throttle.admit(address, time.monotonic())):
            page = render_template("login.html", minutes=math.ceil(wait / 60))
            return page, 429, {"Retry-After": str(wait)}
        if not _same(request.form.get("password", ""), password):
            log.warning("A wrong desk password from %s", address)
            return render_template("login.html", wrong=True), 403
        throttle.forgive(address)
        session.clear()
        session["csrf"], session.permanent = secrets.token_urlsafe(24), True
        return redirect(own_page(request.args.get("next", "")), 303)

    @app.post("/logout")
    def logout() -> Response:
        session.clear()
        return redirect(url_for("login"), 303)

    app.before_request(_admit)
    app.after_request(_harden)


def _admit() -> Response | None:
    if request.endpoint in OPEN_TO_ALL:
        return None
    if "csrf" not in session:
        wanted = request.full_path.rstrip("?")
        return redirect(url_for("login", next=None if wanted == "/" else wanted), 303)
    if request.method == "POST" and not _same(request.form.get("csrf", ""), session["csrf"]):
        abort(403)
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
