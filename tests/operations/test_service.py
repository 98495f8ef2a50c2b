"""`resolver run` as systemd sees it."""

import re
import socket
import sqlite3
from contextlib import closing

import requests

from resolver.daemon.notify import Notifier
from resolver.store.database import FILE_NAME
from tests.boards import GM, PASSWORD, PLAYERS
from tests.operations.running import Running, Systemd, command, from_scratch, until
from tests.playing import write_config


def answered(board, topic_id=1):
    """Post a hunt, and wait for the reply."""
    post = board.post(board.topics[topic_id], PLAYERS[0], "[охота нюх=2 ловкость=1]")
    until(lambda: any(f"{post.id}/hunt/1" in reply.text for reply in board.posts(by=GM)))
    return post


def test_a_life_from_ready_to_stopping(board, tmp_path):
    with Running(write_config(tmp_path, board), start=from_scratch) as service:
        service.wait_for_poll()
        polls = board.counts["topic.get"]
        until(lambda: board.counts["topic.get"] > polls + 3)
        assert service.journal == ["<6>Watching section 1; its 2 topics are history"]

        post = answered(board)
        service.process.terminate()
        assert service.exit_status() == 0
    assert f"<6>Post {post.id} by Огнегрив in topic 1: hunt resolved (roll 1)" in service.journal
    heard = service.systemd.heard
    assert heard.index("READY=1") < heard.index("STOPPING=1")
    assert "WATCHDOG=1" in heard


def test_the_watchdog_is_fed_through_an_outage_and_starved_by_a_hung_poll(board, tmp_path):
    board.fail("any", "down", times=None)
    with Running(write_config(tmp_path, board)) as service:
        systemd = service.systemd
        until(lambda: "503" in systemd.status)
        systemd.wait_for_feeds(5)
        assert "READY=1" in systemd.heard
        assert [line[:3] for line in service.journal] == ["<4>", "<3>"]
        board.heal()
        service.wait_for_poll()

        # While another writer holds the data, the poll is stuck in SQLite.
        with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME, timeout=60)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            until(lambda: systemd.is_silent_for(0.5))
        systemd.wait_for_feeds(2)


def test_a_long_interval_does_not_starve_the_watchdog(board, tmp_path):
    config = write_config(tmp_path, board, poll={"interval": 3600}, forum={"timeout": 100})
    with Running(config) as service:
        service.wait_for_poll()
        board.forget_requests()
        service.systemd.wait_for_feeds(4)
    assert not board.counts
    assert "WATCHDOG_USEC=300000000" in service.systemd.heard


def test_a_reload_takes_up_good_settings_and_keeps_the_old_for_broken_ones(board, tmp_path):
    river = board.add_topic(board.add_section("Река"), "Брод", PLAYERS[1])
    config = write_config(tmp_path, board)
    with Running(config) as service:
        service.wait_for_poll()
        write_config(tmp_path, board, poll={"interval": 0.11})
        service.reload()
        (tmp_path / "rules.yaml").write_text("extends: nothing")
        for broken in ({"rules": "rules.yaml"}, {"data_dir": "other"}, {"poll": {"intervl": 1}}):
            write_config(tmp_path, board, **broken)
            service.reload()
        answered(board)
        assert board.logins == 1
        assert sum(line.startswith("<3>Not reloaded") for line in service.journal) == 3
        assert any(re.match("<3>.*poll.intervl: unknown key", line) for line in service.journal)

        write_config(tmp_path, board, forum={"sections": [1, 2]})
        service.reload()
        until(lambda: any("Watching section 2" in line for line in service.journal))
        answered(board, river.id)


def test_a_password_refused_later_leaves_it_idle_until_a_reload(board, tmp_path):
    config = write_config(tmp_path, board)
    with Running(config) as service:
        service.wait_for_poll()
        board.accounts[GM].password = "новый"
        board.expire_sessions()
        until(lambda: "refused the login" in service.systemd.status)
        board.forget_requests()
        service.systemd.wait_for_feeds(5)
        assert not board.counts
        assert command("status", "--config", config).exit_code == 1

        (tmp_path / "password").write_text("новый\n", encoding="utf-8")
        service.reload()
        answered(board)
        assert command("status", "--config", config).exit_code == 0


def test_a_wrong_password_exits_with_the_status_that_is_not_restarted(board, tmp_path):
    board.accounts[GM].password = "другой"
    with Running(write_config(tmp_path, board)) as service:
        assert service.exit_status() == 2
    assert board.login_attempts == 1
    assert service.journal[-1].startswith("<3>Stopped trying to log in")


def test_the_desk_needs_its_password(board, tmp_path):
    # This is what the unit gives the service when the credential's file is missing.
    (tmp_path / "desk_password").write_text("\n")
    config = write_config(tmp_path, board, desk={"listen": "127.0.0.1:0"})
    with Running(config, CREDENTIALS_DIRECTORY=str(tmp_path)) as service:
        assert service.exit_status() == 2
    assert service.journal[0].startswith("<3>desk.password_file: no desk password")
    assert not (tmp_path / "data").exists()


def test_the_dice_go_on_without_the_desk_and_a_reload_brings_it_up(board, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        config = write_config(
            tmp_path, board, desk={"listen": f"127.0.0.1:{taken.getsockname()[1]}"}
        )
        with Running(config, RESOLVER_DESK_PASSWORD=PASSWORD) as service:
            service.wait_for_poll()
            answered(board)
            until(lambda: any(line.startswith("<3>The desk is off") for line in service.journal))

            write_config(tmp_path, board, desk={"listen": "127.0.0.1:0"})
            service.reload()
            url = re.search(r"The desk is at (\S+)", "\n".join(service.journal))[1]
            assert requests.get(f"{url.rstrip('/')}/healthz", timeout=60).status_code == 200
            service.process.terminate()
            assert service.exit_status() == 0


def test_the_socket_may_be_a_path_and_the_watchdog_another_process(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    with closing(Systemd("notify")) as systemd:
        for name, value in (systemd.environment | {"WATCHDOG_PID": "1"}).items():
            monkeypatch.setenv(name, value)
        notifier = Notifier()
        notifier.feed()
        notifier.status("a forum's words\nREADY=1")
    assert systemd.heard == ["STATUS=a forum's words READY=1"]
    notifier.send("STOPPING=1")  # and a socket that is gone raises nothing
