"""HTTP on loopback, including the ways in which a connection can go wrong."""

import contextlib
import ipaddress
import re
import socket
import socketserver
import sys
import threading
import zlib
from collections.abc import Callable
from email.utils import formatdate
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl

from resolver.practice.site import COOKIE, Request, Response

HUGE = 100 * 2**20
MAX_FORM_BYTES = 2**21
_BLOCK = b" " * 2**16
_DRIP_SECONDS = 0.02


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 64

    def __init__(
        self, host: str, port: int, answer: Callable[[Request], Response], now: Callable[[], float]
    ) -> None:
        if not is_loopback(host):
            raise ValueError(f"the practice board listens only on loopback, and {host!r} is not")
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)
        self.host, self.port = host, self.socket.getsockname()[1]
        self.answer, self.now = answer, now
        self.stopping = threading.Event()
        self._connections: set[socket.socket] = set()
        self._thread = threading.Thread(target=self._serve, name="practice board", daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        while not self.stopping.is_set():
            self.handle_request()

    def stop(self) -> None:
        self.stopping.set()
        # A last caller wakes the listener at once, where serve_forever would have to poll.
        with contextlib.suppress(OSError):
            socket.create_connection((self.host, self.port), timeout=1).close()
        self._thread.join()
        self.server_close()
        for connection in self._connections.copy():
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def shutdown_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().shutdown_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a client may leave when it likes
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        """The board keeps its own log."""

    def do_GET(self) -> None:
        if request := self._request():
            self._deliver(self.server.answer(request), request.fault)

    do_POST = do_GET

    def _request(self) -> Request | None:
        host, length = self.headers.get("Host", ""), self.headers.get("Content-Length", "0")
        # The check of Host keeps out a web page whose own name resolves to loopback.
        if not is_loopback(re.sub(r":\d+$", "", host)) or not re.fullmatch(r"\d{1,9}", length):
            self.send_error(HTTPStatus.BAD_REQUEST)
            return None
        if int(length) > MAX_FORM_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            return None
        body = self.rfile.read(int(length))
        if len(body) < int(length):  # the client died in mid-sentence
            self.close_connection = True
            return None
        path, _, query = self.path.partition("?")
        is_form = self.headers.get_content_type() == "application/x-www-form-urlencoded"
        charset = "utf-8" if path == "/api.php" else "cp1251"
        cookie = re.search(rf"\b{COOKIE}=([^;]*)", self.headers.get("Cookie", ""))
        return Request(
            self.command,
            path,
            f"http://{host}",
            dict(parse_qsl(query)),
            dict(parse_qsl(body.decode("latin-1"), True, encoding=charset)) if is_form else {},
            self.headers.get("Referer", ""),
            cookie[1] if cookie else "",
        )

    def _deliver(self, response: Response, fault: str | None) -> None:
        write = self.wfile.write
        match fault:
            case "drop" | "store_drop":
                pass
            case "hang" | "store_hang":
                self.rfile.read(1)  # until the client gives up or the board stops
            case "drip" | "drip_headers":
                write(self._head(response, 10**6) if fault == "drip" else b"HTTP/1.1 200 OK\r\nX: ")
                while not self.server.stopping.wait(_DRIP_SECONDS):
                    write(b" ")
            case "huge":
                write(self._head(response, HUGE))
                for _ in range(HUGE // len(_BLOCK)):
                    write(_BLOCK)
            case "gzip_bomb":
                response.headers["Content-Encoding"] = "gzip"
                write(self._head(response, len(_bomb())) + _bomb())
            case _:
                write(self._head(response, len(response.body)) + response.body)
                return
        self.close_connection = True

    def _head(self, response: Response, length: int) -> bytes:
        headers = {
            "Date": formatdate(self.server.now(), usegmt=True),
            "Content-Type": response.content_type,
            "Content-Length": length,
            "Cache-Control": "no-store",
            **response.headers,
        }
        lines = [f"HTTP/1.1 {response.status} {HTTPStatus(response.status).phrase}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([*lines, "", ""]).encode("latin-1")


@cache
def _bomb() -> bytes:
    """A gzip stream that unpacks to HUGE bytes before it breaks off.

    A full flush makes a block independent of those before it, so one block can be repeated.
    """
    packer = zlib.compressobj(wbits=31)
    first, block = (packer.compress(_BLOCK) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + block * (HUGE // len(_BLOCK))
