"""Fetching a round: mirrors that are slow, down or lying."""

import re
import socket

import pytest

from resolver.config.beacon import BeaconConfig
from resolver.daemon import mirrors, rounds
from resolver.game.verify import check
from tests.daemon.beacon.steps import DICE, come_back, go_down, time_runs_out
from tests.daemon.witness import FIRE, blocks, flags
from tests.operations.running import command


@pytest.mark.parametrize("fault", ["behind", "down", "garbled", "forged"])
def test_a_bad_mirror_is_passed_over_and_then_asked_last(service, beacon, topic, fault, caplog):
    beacon.faults["a"] = fault
    assert f"{beacon.url}/b/public/" in service.say(topic, FIRE, DICE)
    assert flags(service) == []
    assert ("forged" in caplog.text) == (fault == "forged")
    assert service.daemon.line._rounds._urls[0].endswith("/b")


@pytest.mark.parametrize(("fault", "said"), [("down", "не ответил"), ("forged", "подделка")])
def test_with_no_round_the_key_alone_rolls_and_all_are_told(
    board, service, beacon, topic, fault, said, caplog
):
    go_down(beacon, fault)
    assert service.say(topic, FIRE, DICE) == ""
    service.restart()
    service.turn()
    assert service.log == []
    time_runs_out(service)
    (entry,), (reply,) = service.log, blocks(board)
    assert "только по ключу" in reply and "drand —" in reply
    assert entry["beacon"] is None
    assert [(f["kind"], said in f["text"]) for f in entry["flags"]] == [("beacon", True)]
    assert f"{beacon.url}/b: it" in caplog.text
    assert check(service.store, 1) == (True, [])


def test_a_mirror_is_given_a_moment_to_get_a_fresh_round(service, beacon, topic, monkeypatch):
    monkeypatch.setattr(rounds, "GRACE", 600)
    monkeypatch.setattr(rounds, "PATIENCE", 0.05)
    beacon.faults |= {"a": "behind", "b": "silent"}
    assert service.say(topic, FIRE, DICE) == ""
    come_back(service, beacon)
    assert service.log[0]["beacon"] and all(path.startswith("/a/") for path in beacon.asked)


def test_a_fault_in_the_check_itself_stops_no_roll(service, topic, monkeypatch):
    monkeypatch.setattr(mirrors, "is_genuine", lambda *_: 1 / 0)
    service.say(topic, FIRE, DICE)
    time_runs_out(service)
    assert flags(service) == ["beacon"]


def test_doctor_tries_each_mirror(service, beacon, monkeypatch):
    beacon.faults["a"] = "forged"
    result = command("doctor", "--config", service.config_path)
    assert re.search(r"fault +beacon: \S+/a: its signature is forged", result.output)
    assert re.search(r"ok +beacon: \S+/b: round \d+", result.output)
    beacon.faults["a"] = "down"
    result = command("doctor", "--config", service.config_path)
    assert re.search(r"note +beacon: \S+/a: it answered with status 503", result.output)
    assert result.exit_code == 0
    beacon.genesis -= 30  # as if our clock were behind
    monkeypatch.setattr("resolver.config.beacon.MARGIN", 10)
    assert "clock is behind" in command("doctor", "--config", service.config_path).output
    beacon.genesis += 30
    go_down(beacon)
    result = command("doctor", "--config", service.config_path)
    assert "fault beacon: no mirror" in result.output and result.exit_code == 1


def test_mirrors_are_reached_through_the_proxy_whose_password_stays_secret(beacon, monkeypatch):
    settings = BeaconConfig.model_validate(beacon.settings())
    for name in ("no_proxy", "NO_PROXY", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with socket.socket() as closed:  # ours, and never listening
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://me:secret@127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(mirrors.Unreachable, match=r"^the proxy opened no way to it$"):
            mirrors.Mirrors(settings).signature(settings.urls[0], 1)
    assert beacon.asked == []
