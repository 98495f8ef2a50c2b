"""What the admin is told: the log's lines, `resolver status` and the heartbeat."""

import io
import json
import logging
import sys
import time

import pytest
import responses

from resolver.cli import common
from resolver.cli.sheets import sheets
from resolver.daemon import daemon
from resolver.daemon.heartbeat import Heartbeat
from tests.boards import PLAYERS
from tests.operations.running import Running, command, until
from tests.playing import Service, write_config

HUNT = "[охота нюх=2 ловкость=1]"


@pytest.fixture
def service(board, tmp_path, caplog):
    caplog.set_level(logging.INFO, "resolver")
    with Service(board, tmp_path) as service:
        caplog.clear()
        yield service


def status(service):
    result = command("status", "--json", "--config", service.config_path)
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["ok"] else 1)
    return report


def test_a_line_says_what_happened_to_each_post(service, board, caplog):
    def lines():
        caplog.clear()
        service.recheck()
        return [line.partition(": ")[2] for line in caplog.messages if line.startswith("Post ")]

    topic = board.topics[1]
    post = board.post(topic, PLAYERS[0], f"{HUNT} [ахота] [помощь]")
    board.post(topic, PLAYERS[1], "Только проза [в скобках].")
    assert lines() == ["hunt resolved (roll 1); hunt refused (roll 2); help answered with a hint"]
    board.edit(post, f"Новая проза. {HUNT} [ахота] [помощь]")
    assert lines() == []
    board.edit(post, "[охота нюх=5 ловкость=1] [помощь]")
    assert lines() == ["hunt edited after its answer (roll 1); hunt edited out (roll 2)"]


def test_a_slow_turn_shows_its_backlog_and_a_quiet_one_nothing(service, board, caplog, monkeypatch):
    monkeypatch.setattr(daemon, "REPORT_EVERY", 0)
    for topic in board.topics.values():
        board.post(topic, PLAYERS[0], HUNT)
    service.turn()
    progress = [line for line in caplog.messages if line.startswith("Catching up")]
    assert "topics to read: 2" in progress[0]
    assert progress[-1].endswith("topics to read: 0, posts to referee: 0, answers to post: 1")
    caplog.clear()
    service.recheck()
    assert caplog.messages == []


def test_what_waits_for_people_is_no_fault(service, board):
    service.say(board.topics[1], PLAYERS[0], "[атака цель=Крутобок сила=2]")
    report = status(service)
    assert (report["ok"], report["waiting"]["attacks"]) == (True, 1)
    assert "Wrong           nothing" in command("status", "--config", service.config_path).stdout


def test_status_names_a_reply_that_cannot_be_posted(service, board):
    board.post(board.topics[1], PLAYERS[0], HUNT)
    board.close_topic(board.topics[1])
    service.turn()
    report = status(service)
    assert report["waiting"]["replies"] == 1
    assert "topic 1 is closed" in report["problems"][0]


def test_status_fails_once_the_polls_have_stopped(service):
    service.store.state.set("polled", time.time() - 600)
    result = command("status", "--config", service.config_path)
    assert result.exit_code == 1
    assert "10 min ago" in result.stdout


@pytest.mark.parametrize(
    ("words", "exit_status"), [("log", 0), ("sheets export", 0), ("status", 1), ("backup", 1)]
)
def test_reading_makes_no_data(board, tmp_path, words, exit_status):
    result = command(*words.split(), "--config", write_config(tmp_path, board, data_dir="dtaa"))
    assert result.exit_code == exit_status
    assert "dtaa holds no data" in result.stderr
    assert not (tmp_path / "dtaa").exists()


def test_the_heartbeat_follows_good_polls_only(board, tmp_path):
    def beats():
        return sum("beat" in visit.query for visit in list(board.requests))

    board.fail("topic.get", "down", times=None)
    config = write_config(tmp_path, board, poll={"heartbeat_url": f"{board.url}/?beat=1"})
    with Running(config, no_proxy="127.0.0.1") as service:
        until(lambda: "503" in service.systemd.status)
        assert beats() == 0
        board.heal()
        until(lambda: beats() >= 2)


@responses.activate
def test_a_failing_heartbeat_is_logged_once_without_its_secret(caplog):
    url, heartbeat = "http://127.0.0.1/ping/s3cret", Heartbeat()
    for _ in range(3):
        heartbeat.send(url)  # which `responses` refuses
        heartbeat.wait()
    assert len(responses.calls) == 3
    assert caplog.messages == ["poll.heartbeat_url can't be called: ConnectionError"]


def test_a_long_import_shows_a_bar_on_a_terminal(board, tmp_path, monkeypatch):
    monkeypatch.setattr(common, "MANY", 3)
    monkeypatch.setattr(sys, "stderr", screen := io.StringIO())
    screen.isatty = lambda: True
    (tmp_path / "cats.csv").write_text("имя;нюх\nОльха;1\nИскра;2\nТуман;3\n", encoding="utf-8")
    config = write_config(tmp_path, board)
    sheets(["import", str(tmp_path / "cats.csv"), "--config", str(config)], standalone_mode=False)
    assert "66%" in screen.getvalue()
