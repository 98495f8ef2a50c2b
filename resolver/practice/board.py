"""The practice board: a small forum on loopback that speaks the protocol of MyBB.ru."""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple, Self

from resolver.locales import DEFAULT
from resolver.practice import api, forms, guards, pages
from resolver.practice.server import Server
from resolver.practice.site import Request, Response, Site
from resolver.practice.switches import Fault, Faults, Kind

LOGGED_REQUESTS = 100_000
_PAGES: dict[str, Callable[[Site, Request], Response]] = {
    "/": pages.index,
    "/index.php": pages.index,
    "/viewforum.php": pages.index,
    "/viewtopic.php": pages.viewtopic,
    "/api.php": api.answer,
    "/login.php": forms.login,
    "/post.php": forms.reply,
    "/edit.php": forms.edit,
    "/delete.php": forms.delete,
}
_STOPPED_AT_THE_DOOR = ("drop", "hang", "drip", "drip_headers", "huge", "gzip_bomb", "html")
_STRANGER = b"<html><body><h1>One moment, please</h1></body></html>"  # a proxy's page


class Visit(NamedTuple):
    kind: str
    query: dict[str, str]
    user: str | None
    fault: Fault | None


class Board(Site):
    def __init__(self, language: str = DEFAULT) -> None:
        super().__init__(language)
        self.url = ""
        self.faults = Faults()
        self.requests: deque[Visit] = deque(maxlen=LOGGED_REQUESTS)
        self.counts: Counter[str] = Counter()  # by kind; unlike the log, it never drops any
        # Called once a request has been acted on, and before it is answered.
        self.on_request: Callable[[Request], None] = lambda request: None
        self._server: Server | None = None
        self._port = 0

    def start(self, host: str = "127.0.0.1", port: int | None = None) -> Self:
        """Serve from a thread: on a free port at first, and on the same one after `stop`."""
        if not self._server:
            self._server = Server(
                host, self._port if port is None else port, self._answer, self.now
            )
            self._port = self._server.port
            self.url = f"http://{f'[{host}]' if ':' in host else host}:{self._port}"
        return self

    def stop(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def fail(self, kind: Kind, fault: Fault, times: int | None = 1, *, after: int = 0) -> None:
        """Spoil the next requests of a kind, once `after` have passed. `times=None` is all."""
        self.faults.add(kind, fault, times, after)

    def heal(self) -> None:
        self.faults.clear()

    def expire_sessions(self) -> None:
        with self.lock:
            self.sessions.clear()

    def forget_requests(self) -> None:
        with self.lock:
            self.requests.clear()
            self.counts.clear()

    def _answer(self, request: Request) -> Response:
        with self.lock:
            fault = request.fault = self.faults.take(request.kind)
            if fault == "expire":
                self.expire_sessions()
            user = request.user = self.sessions.get(request.cookie)
            name = user.name if user else None
            self.requests.append(Visit(request.kind, request.query, name, fault))
            self.counts[request.kind] += 1
            response = self._act(request)
            self.on_request(request)
            return response

    def _act(self, request: Request) -> Response:
        fault = request.fault
        if fault in _STOPPED_AT_THE_DOOR:
            return Response(_STRANGER)
        if fault == "429":
            wait = self.quirks.retry_after
            headers = {} if wait is None else {"Retry-After": str(wait)}
            return Response(_STRANGER, 429, headers=headers)
        if fault == "cloudflare":
            return guards.cloudflare()
        if fault == "ddos_guard":
            return guards.ddos_guard()
        if fault == "down":
            return Response(_STRANGER, 503)
        response = _PAGES.get(request.path, pages.static)(self, request)
        return Response(_STRANGER, 503) if fault == "store_503" else response
