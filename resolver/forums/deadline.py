"""One deadline for a whole response.

The timeout of requests starts afresh at each read, so a server that drips its headers or its body
would outlast it. Here each read from the socket is given only the time that is left.
"""

import http.client
import io
import socket
import time
from contextvars import ContextVar
from functools import cache
from typing import Any

from requests.adapters import HTTPAdapter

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


@cache
def _with_deadline(connection: type) -> type:
    return type(connection.__name__, (connection,), {"response_class": _Response})


class DeadlineAdapter(HTTPAdapter):
    """Plain, TLS and proxied connections alike keep to `deadline`."""

    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        pool.ConnectionCls = _with_deadline(type(pool).ConnectionCls)
        return pool
