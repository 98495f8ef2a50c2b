"""A stand-in for drand on loopback, for the demo, the tests and the benchmarks."""

import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Literal, Self

from py_arkworks_bls12381 import G1Point, G2Point, Scalar

_DOMAIN = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"
_AGE = 100_000  # rounds that it has behind it when it starts

Fault = Literal["behind", "down", "forged", "garbled", "silent"]


class Beacon:
    """Any first part of a path is a mirror, and `faults` says what is wrong with each."""

    def __init__(self, period: int = 3) -> None:
        self.period, self.genesis = period, int(time.time()) - _AGE * period
        self._secret = Scalar(secrets.randbits(250) + 1)
        self.public_key = (G2Point() * self._secret).to_compressed_bytes().hex()
        self.faults: dict[str, Fault] = {}
        self.asked: list[str] = []
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()

    def settings(self, *mirrors: str) -> dict[str, Any]:
        """What goes under `beacon:` in a configuration."""
        urls = [f"{self.url}/{mirror}" for mirror in mirrors or ["practice"]]
        chain = {"public_key": self.public_key, "genesis": self.genesis, "period": self.period}
        return {"urls": urls, **chain}

    def signature(self, number: int) -> str:
        message = G1Point.hash_to_curve(hashlib.sha256(number.to_bytes(8)).digest(), _DOMAIN)
        return (message * self._secret).to_compressed_bytes().hex()

    def answer(self, path: str) -> tuple[int, str]:
        self.asked.append(path)
        mirror, _, asked = path.strip("/").partition("/public/")
        fault = self.faults.get(mirror)
        if fault == "silent":
            self._stopping.wait()
        if fault in ("down", "silent"):
            return 503, "down"
        if not asked.isdecimal():
            return 404, "no such round"
        if fault == "behind" or self.genesis + (int(asked) - 1) * self.period > time.time():
            return 425, "too early"
        signature = self.signature(int(asked) + (fault == "forged"))
        randomness = hashlib.sha256(bytes.fromhex(signature)).hexdigest()
        body = json.dumps({"round": int(asked), "randomness": randomness, "signature": signature})
        return 200, "<html>Please log in</html>" if fault == "garbled" else body


def _handler(beacon: Beacon) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            status, body = beacon.answer(self.path)
            try:
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(body.encode())
            except OSError:  # the caller has given up
                pass

        def log_message(self, format: str, *args: Any) -> None:
            pass

    return Handler
