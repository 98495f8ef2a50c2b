"""One deadline for a whole response.

The timeout of requests starts afresh at each read, so a server that drips its headers or its body
would outlast it. Here each read from the socket is given only the time that is left, and
so is connecting.
"""

import http.client
import io
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from functools import cache
from typing import Any

from requests import Session
from requests.adapters import HTTPAdapter
from urllib3.exceptions import ConnectTimeoutError

deadline: ContextVar[float] = ContextVar("deadline")  # on the monotonic clock


def time_left() -> float:
    left = deadline.get() - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left


class _Reader(io.RawIOBase):
    def __init__(self, sock: socket.socket, stream: Any) -> None:
        self._sock, self._stream = sock, stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int | None:
        self._sock.settimeout(time_left())
        count: int | None = self._stream.readinto(buffer)
        return count

    def close(self) -> None:
        self._stream.close()
        super().close()


class _Response(http.client.HTTPResponse):
    def __init__(self, sock: socket.socket, *args: Any, **kwargs: Any) -> None:
        super().__init__(sock, *args, **kwargs)
        self.fp = io.BufferedReader(_Reader(sock, self.fp.detach()))


def _connect_in_time(connect: Callable[[], socket.socket]) -> socket.socket:
    """A name's look-up and a SOCKS handshake take no deadline, so they run in a thread."""
    outcome: Future[socket.socket] = Future()

    def attempt() -> None:
        try:
            outcome.set_result(connect())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, name="connecting", daemon=True).start()
    try:
        sock = outcome.result(time_left())
        sock.settimeout(time_left())  # for the TLS handshake
    except TimeoutError as error:
        outcome.add_done_callback(_close_late)
        raise ConnectTimeoutError from error
    return sock


def _close_late(outcome: Future[socket.socket]) -> None:
    if not outcome.exception():
        outcome.result().close()


@cache
def _with_deadline(connection: Any) -> type:
    def new_conn(self: Any) -> socket.socket:
        return _connect_in_time(lambda: connection._new_conn(self))

    members = {"response_class": _Response, "_new_conn": new_conn}
    return type(connection.__name__, (connection,), members)


class DeadlineAdapter(HTTPAdapter):
    """Plain, TLS and proxied connections alike keep to `deadline`."""

    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        pool.ConnectionCls = _with_deadline(type(pool).ConnectionCls)
        return pool


def deadline_session() -> Session:
    session = Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, DeadlineAdapter())
    return session
