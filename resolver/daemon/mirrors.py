"""Asks a beacon's mirrors for a round. None is trusted: only a good signature counts."""

import json
import time
from collections.abc import Iterator
from contextlib import closing

import requests

from resolver.config.beacon import BeaconConfig
from resolver.forums.deadline import deadline, deadline_session
from resolver.forums.doctor import Finding, Verdict
from resolver.forums.http import USER_AGENT
from resolver.model.signatures import is_genuine

TIMEOUT = 5  # seconds, for a whole response
MOST_BYTES = 4096
LEEWAY = 5  # seconds; `doctor` asks for a round that every mirror has had time to get


class NoRound(Exception):
    """Why a mirror gave no round. It is for the admin, and never holds a proxy's password."""


class Unreachable(NoRound):
    pass


class TooEarly(NoRound):
    pass


class Forged(NoRound):
    pass


class Mirrors:
    """They are reached as the forum is: through the environment's proxy, if it names one."""

    def __init__(self, beacon: BeaconConfig) -> None:
        self.beacon, self._session = beacon, deadline_session()
        self._session.headers["User-Agent"] = USER_AGENT

    def close(self) -> None:
        self._session.close()

    def signature(self, url: str, number: int) -> str:
        """Of a round, in hex, from one mirror. Raises NoRound."""
        status, body = self._get(round_url(url, number))
        if status in (404, 425):
            raise TooEarly(f"it has no such round yet (status {status})")
        if status != 200:
            raise NoRound(f"it answered with status {status}")
        try:
            signature = str(json.loads(body)["signature"]).lower()
        except (ValueError, LookupError, TypeError, RecursionError):
            raise NoRound("its answer is not a round") from None
        if not is_genuine(self.beacon.public_key, number, signature):
            raise Forged("its signature is forged, or beacon.public_key is another chain's")
        return signature

    def _get(self, url: str) -> tuple[int, bytes]:
        deadline.set(time.monotonic() + TIMEOUT)
        try:
            with self._session.get(url, timeout=TIMEOUT, stream=True, allow_redirects=False) as got:
                body = b""
                for piece in got.iter_content(MOST_BYTES):
                    if len(body := body + piece) > MOST_BYTES:
                        break
                return got.status_code, body
        except requests.exceptions.ProxyError:
            raise Unreachable("the proxy opened no way to it") from None
        except (OSError, ValueError) as error:
            raise Unreachable(f"it can't be reached ({type(error).__name__})") from None


def round_url(mirror: str, number: int) -> str:
    return f"{mirror}/public/{number}"


def examine(beacon: BeaconConfig) -> Iterator[Finding]:
    """For `resolver doctor`. A mirror out of reach is no fault while another answers."""
    working = []
    with closing(Mirrors(beacon)) as mirrors:
        for url in beacon.urls:
            number = max(1, beacon.round_after(time.time() - LEEWAY) - 1)
            try:
                mirrors.signature(url, number)
            except NoRound as problem:
                verdict: Verdict = "fault" if isinstance(problem, Forged) else "note"
                yield Finding(verdict, "beacon", f"{url}: {problem}")
            else:
                working.append(url)
                yield Finding("ok", "beacon", f"{url}: round {number} has a good signature")
        if not working:
            words = (
                f"no mirror gives a round, so each roll will wait {beacon.wait:g} s and go without"
            )
            yield Finding("fault", "beacon", words)
        elif _is_out_early(mirrors, working[0]):
            words = (
                "a round is out before its time, so rolls could be foreseen. This machine's clock "
                "is behind, or beacon.genesis or beacon.period is wrong"
            )
            yield Finding("fault", "beacon", words)


def _is_out_early(mirrors: Mirrors, url: str) -> bool:
    number = mirrors.beacon.round_after(time.time())
    try:
        mirrors.signature(url, number)
    except NoRound:
        return False
    return time.time() < mirrors.beacon.due(number)
