"""The process is killed, stopped, doubled or left without disk."""

import resource
import signal
import sqlite3
from contextlib import suppress
from itertools import count

import pytest

from tests.boards import GM
from tests.daemon.witness import (
    FIRE,
    GREY,
    HUNT,
    SAND,
    assert_answered_once,
    flags,
    outlast,
    pass_time,
    rolls,
    until,
)
from tests.operations.running import Running, command


class Killed(BaseException):
    """Passes every handler, as a kill does."""


@pytest.mark.parametrize("end", [Killed, sqlite3.OperationalError])
def test_an_end_at_each_write_of_a_turn(board, service, topic, other_topic, end):
    """Only a commit changes the disk, so this is every state that a kill can leave."""
    for doomed in count():
        posts = [board.post(topic, FIRE, HUNT), board.post(other_topic, SAND, HUNT)]
        db, commits = service.store.db, count()

        def run(sql, *parameters, db=db, commits=commits, doomed=doomed):
            alone = sql.startswith(("INSERT", "UPDATE")) and not db.connection.in_transaction
            if (alone or sql == "COMMIT") and next(commits) >= doomed:
                raise end
            return type(db).run(db, sql, *parameters)

        db.run = run
        with suppress(Killed):
            service.turn()
        del db.run
        logged = {entry["id"]: entry["rolls"] for entry in service.log}
        if end is Killed:
            service.restart()
        outlast(service)
        assert_answered_once(board, service.log, *posts)
        assert all(logged.get(e["id"], e["rolls"]) == e["rolls"] for e in service.log)
        if next(commits) <= doomed:
            break
    assert doomed > 10
    assert flags(service) == []


@pytest.mark.parametrize("moment", ["post.get", "reply_form", "reply"])
def test_kill_9(board, service, topic, moment):
    post = board.post(topic, FIRE, HUNT)
    with board.lock:
        running = Running(service.config_path)
        board.on_request = lambda request: request.kind == moment and running.process.kill()
    with running:
        assert running.exit_status() == -signal.SIGKILL
    board.on_request = lambda request: None
    logged = service.log
    outlast(service)
    assert_answered_once(board, logged or service.log, post)


def test_sigterm_in_the_middle_of_a_post(board, service, topic, other_topic):
    posts = [board.post(topic, FIRE, HUNT), board.post(other_topic, SAND, HUNT)]
    with board.lock:
        running = Running(service.config_path)
        board.on_request = lambda request: request.kind == "reply" and running.process.terminate()
    with running:
        assert running.exit_status() == 0
    assert service.log[0]["reply_url"]
    service.turn()  # nothing was left in doubt, so there is no wait
    assert_answered_once(board, service.log, *posts)


def test_a_disk_that_fills_as_a_reply_is_stored_and_a_second_daemon(board, service, topic):
    def allow(size):
        resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    first = board.post(topic, FIRE, HUNT)
    with board.lock:
        running = Running(service.config_path)
        board.on_request = lambda request: request.kind == "reply" and allow(4096)
    with running:
        until(lambda: "can't be written" in str(running.journal))
        board.on_request = lambda request: None
        second, lists = board.post(topic, SAND, HUNT), board.counts["topic.get"]
        until(lambda: board.counts["topic.get"] > lists + 1)
        assert not rolls(board, second)
        allow(resource.RLIM_INFINITY)
        until(lambda: rolls(board, second))
        assert "Traceback" not in str(running.journal)

        logins = board.login_attempts
        with Running(service.config_path) as rival:
            assert rival.exit_status() == 1
            assert "already running" in str(rival.journal)
        assert board.login_attempts == logins
        third = board.post(topic, GREY, HUNT)
        until(lambda: rolls(board, third))
    assert_answered_once(board, service.log, first, second, third)


def test_run_once_as_the_only_way_of_running(board, serve, topic, staff, keys_topic):
    service = serve(forum={"staff_topic": staff.id, "keys_topic": keys_topic.id})

    def once():
        with Running(service.config_path, "--once") as running:
            return running.exit_status()

    edited, deleted = board.post(topic, FIRE, HUNT), board.post(topic, SAND, HUNT)
    board.post(staff, GM, "[мастер погода=ливень]")
    fresh = board.add_topic(topic.section, "Новая", GREY, HUNT).shown[0]
    board.fail("reply", "store_503")
    board.fail("reply", "empty_form", after=1)
    assert once() == 0
    board.edit(edited, "[охота нюх=5]")
    board.delete(deleted)
    board.fail("topic.get", "down")
    assert once() == 1
    pass_time(service, 601)
    assert (once(), once()) == (0, 0)
    assert_answered_once(board, service.log, edited, deleted, fresh)
    assert "ливень" in rolls(board, fresh)[0]
    assert flags(service) == ["edited", "deleted"]
    assert command("verify", "--config", service.config_path).exit_code == 0
