"""Every beacon here is our own, on loopback."""

import pytest

from resolver.daemon import rounds
from resolver.practice.beacon import Beacon
from tests.daemon.beacon.steps import EARLIER


@pytest.fixture(scope="module")
def _running():
    with Beacon(period=1) as beacon:
        yield beacon


@pytest.fixture
def beacon(_running, monkeypatch):
    """Each roll's round is one that is out already, so that no test has to wait for it."""
    monkeypatch.setattr("resolver.config.beacon.MARGIN", -EARLIER)
    monkeypatch.setattr(rounds, "SHORTEST_PAUSE", 0.02)
    monkeypatch.setattr(rounds, "PATIENCE", 30)
    _running.faults.clear()
    _running.asked.clear()
    return _running


@pytest.fixture
def service(serve, beacon):
    return serve(beacon=beacon.settings("a", "b") | {"wait": 600})
