"""Serves the desk from threads of its own, beside the daemon."""

import logging
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from resolver.config import Config
from resolver.desk.app import LARGEST_REQUEST, create_app
from resolver.files import FileFaults
from resolver.rulebook.book import Rulebook

THREADS = 3
UNSENT_BYTES = 2**17  # an export waits for its reader, and doesn't pile up


@contextmanager
def serving(config: Config, password: str, book: Callable[[], Rulebook]) -> Iterator[str]:
    """Listen at `desk.listen`, and yield the address. `book` gives the rules in force."""
    assert config.desk
    app = create_app(config, password, book)
    listener = _listen(config.desk.listen)
    host, port = listener.getsockname()[:2]
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    channels: dict[int, Any] = {}
    server: Any = create_server(
        app,
        channels,
        sockets=[listener],
        threads=THREADS,
        ident="",
        max_request_body_size=4 * LARGEST_REQUEST,  # below this, the desk refuses in words
        outbuf_high_watermark=UNSENT_BYTES,
        trusted_proxy="::1" if ":" in host else "127.0.0.1",
        trusted_proxy_headers={"x-forwarded-for", "x-forwarded-proto"},
    )
    stopping = threading.Event()

    def serve() -> None:
        while not stopping.is_set():
            wasyncore.loop(use_poll=True, map=channels, count=1)

    thread = threading.Thread(target=serve, name="desk", daemon=True)
    thread.start()
    try:
        yield f"http://{f'[{host}]' if ':' in host else host}:{port}"
    finally:
        stopping.set()
        server.pull_trigger()
        thread.join()
        for channel in list(server.active_channels.values()):
            channel.handle_close()
        server.task_dispatcher.shutdown(timeout=2)
        server.close()


def _listen(address: str) -> socket.socket:
    host, _, port = address.rpartition(":")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), int(port)), family=family)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise FileFaults([f"desk.listen: cannot listen at {address}: {reason}"]) from None
