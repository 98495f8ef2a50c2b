"""Tells systemd how the service is doing (sd_notify). Elsewhere it does nothing."""

import os
import socket
import time
from contextlib import suppress

from resolver.files import visible

FEEDS_PER_PERIOD = 4


class Notifier:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        micros, watched = os.environ.get("WATCHDOG_USEC", ""), os.environ.get("WATCHDOG_PID")
        ours = micros.isdecimal() and watched in (None, str(os.getpid()))
        self._period = int(micros) / 1e6 if ours else 0
        self._fed = float("-inf")
        self._status = ""

    @property
    def feed_every(self) -> float | None:
        return self._period / FEEDS_PER_PERIOD or None

    def send(self, *fields: str) -> None:
        if self._address:
            # A full or missing socket must not hold up the dice.
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sock:
                sock.settimeout(1)
                sock.sendto("\n".join(fields).encode(errors="replace"), self._address)

    def status(self, text: str) -> None:
        if text != self._status:
            self._status = text
            self.send(f"STATUS={' '.join(visible(text).split())[:500]}")

    def feed(self) -> None:
        """Tell the watchdog that work has moved on."""
        if self.feed_every and time.monotonic() - self._fed >= self.feed_every / 2:
            self._fed = time.monotonic()
            self.send("WATCHDOG=1")

    def allow(self, seconds: float) -> None:
        """Lengthen the watchdog's period if one honest step of work can take this long."""
        if 0 < self._period < seconds:
            self.send(f"WATCHDOG_USEC={int(seconds * 1e6)}")
