"""The real `resolver run` in a process of its own, with a socket where systemd would listen."""

import multiprocessing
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
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([__name__, "tests.operations.started"])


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


class Fork(FORKS.Process):
    """`resolver` without the second that it takes to start. It answers as a Popen does."""

    def __init__(self, arguments, journal, environment):
        super().__init__()
        self.arguments, self.journal, self.environment = arguments, journal, environment
        self.start()

    def run(self):
        os.dup2(os.open(self.journal, os.O_WRONLY), 2)
        os.environ.clear()
        os.environ.update(self.environment)
        time.tzset()
        main(self.arguments, "resolver")

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, seconds=None):
        self.join(seconds)
        assert self.exitcode is not None, "it never ended"
        return self.exitcode


def from_scratch(arguments, journal, environment):
    with journal.open("wb") as stderr:
        command = [sys.executable, "-m", "resolver", *arguments]
        return subprocess.Popen(command, stderr=stderr, env=environment)


class Running:
    def __init__(self, config, *options, start=Fork, **environment):
        self.systemd = Systemd()
        self._journal = config.with_name("journal")
        self._journal.write_bytes(b"")
        stream = self._journal.stat()
        given = self.systemd.environment | {"JOURNAL_STREAM": f"{stream.st_dev}:{stream.st_ino}"}
        arguments = ["run", "--config", str(config), *options]
        self.process = start(arguments, self._journal, os.environ | given | environment)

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
