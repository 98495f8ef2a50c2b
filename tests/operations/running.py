"""The real `resolver run` in a process of its own, with a socket where systemd would listen."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
import uuid

from click.testing import CliRunner

from resolver.cli import main

PATIENCE = 60


def command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Systemd:
    """Collects the fields of sd_notify messages, in order."""

    def __init__(self, address=None):
        address = address or f"@resolver-test-{uuid.uuid4()}"
        self.environment = {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": "200000"}
        self.heard = []
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._socket.bind(address.replace("@", "\0"))
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self):
        while message := self._socket.recv(4096):
            self.heard.extend(message.decode().split("\n"))

    @property
    def status(self):
        return next((f[7:] for f in reversed(self.heard) if f.startswith("STATUS=")), "")

    @property
    def feeds(self):
        return self.heard.count("WATCHDOG=1")

    def wait_for_feeds(self, count):
        wanted = self.feeds + count
        until(lambda: self.feeds >= wanted)

    def is_silent_for(self, seconds):
        feeds = self.feeds
        time.sleep(seconds)
        return self.feeds == feeds

    def close(self):
        """All that was sent before this has been heard once it returns."""
        if self._listener.is_alive():
            self._socket.sendto(b"", self._socket.getsockname())
            self._listener.join()
            self._socket.close()


class Running:
    def __init__(self, config, *options, **environment):
        self.systemd = Systemd()
        self._journal = config.with_name("journal")
        with self._journal.open("wb") as journal:
            stream = os.fstat(journal.fileno())
            self.process = subprocess.Popen(
                [sys.executable, "-m", "resolver", "run", "--config", config, *options],
                stderr=journal,
                env=os.environ
                | self.systemd.environment
                | {"JOURNAL_STREAM": f"{stream.st_dev}:{stream.st_ino}"}
                | environment,
            )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        self.systemd.close()

    @property
    def journal(self):
        return self._journal.read_text(encoding="utf-8").splitlines()

    def wait_for_poll(self):
        until(lambda: self.systemd.status.startswith("Last poll"))

    def reload(self):
        ready = until(lambda: self.systemd.heard.count("READY=1"))
        self.process.send_signal(signal.SIGHUP)
        until(lambda: self.systemd.heard.count("READY=1") > ready)

    def exit_status(self):
        status = self.process.wait(PATIENCE)
        self.systemd.close()
        return status
