"""Keys are promised before their use and published after it, and the log can be checked."""

import hashlib
import logging
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress
from urllib.parse import quote_plus

import pytest

from resolver.game.verify import check
from resolver.store.posts import DAY
from tests.boards import GM, PASSWORD
from tests.daemon.witness import FIRE, GREY, HUNT, SAND, blocks, outlast, pass_time
from tests.operations.running import command


@pytest.fixture
def service(serve, keys_topic, staff):
    return serve(forum={"keys_topic": keys_topic.id, "staff_topic": staff.id})


def run(service, *words):
    return command(*words, "--config", service.config_path)


def announced(board, keys_topic):
    """Of each announcement: this key's hash, the next one's, and the retired key."""
    return [re.findall(r"[0-9a-f]{64}", block) for block in blocks(board, keys_topic)]


@pytest.mark.parametrize("how", ["weekly", "command", "order"])
def test_a_key_is_promised_used_and_then_published(board, service, topic, keys_topic, how):
    ((first, second),) = announced(board, keys_topic)
    pass_time(service, 6 * DAY)
    assert f"ключ 1-{first[:4]}" in service.say(topic, FIRE, HUNT)
    if how == "weekly":
        pass_time(service, DAY)
    elif how == "command":
        run(service, "keys", "--rotate")
    else:
        board.post(topic, GM, "[мастер ключ]")
    service.turn()
    service.restart()
    assert f"ключ 2-{second[:4]}" in service.say(topic, FIRE, HUNT)
    _, (current, following, retired) = announced(board, keys_topic)
    assert current == second
    assert hashlib.sha256(bytes.fromhex(retired)).hexdigest() == first
    printed = re.findall(r"[0-9a-f]{64}", run(service, "keys").output)
    assert printed == [first, retired, second, following]


def test_a_key_is_kept_while_the_next_ones_hash_cannot_be_posted(board, service, keys_topic):
    board.close_topic(keys_topic)
    for _ in range(3):
        pass_time(service, 8 * DAY)
        service.turn()
    assert service.store.keys.current().number == 2


def test_a_waiting_attack_is_not_rolled_under_a_published_key(service, topic):
    service.say(topic, FIRE, f"[атака цель={GREY}]")
    service.say(topic, GM, "[мастер ключ]")
    assert "ключ 2-" in service.say(topic, GREY, "[защита]")


def test_no_secret_is_in_a_log_line_a_reply_an_export_or_an_error(board, service, topic, caplog):
    caplog.set_level(logging.DEBUG)
    run(service, "keys", "--rotate")
    for kind, fault in (("reply", "store_503"), ("api", "html"), ("login", "drop")):
        board.expire_sessions()
        board.fail(kind, fault)
        board.post(topic, SAND, f"{HUNT} [проверка бонус=3] [мастер ключ]")
        outlast(service)
    board.accounts[GM].password = "другой"
    board.expire_sessions()
    service.turn()
    commands = (
        "keys",
        "verify",
        "status",
        "log",
        "log --json",
        "log --csv",
        "log --audit",
        "doctor",
    )
    outputs = [run(service, *words.split()).output for words in commands]
    assert "refused the login" in outputs[-1]
    keys = service.store.keys
    said = "\n".join([caplog.text, *outputs, *blocks(board), repr(keys.current())])
    assert keys.get(1).secret.hex() in said
    secrets = [keys.get(number).secret for number in (2, 3)]
    for secret in (
        *(secret.hex() for secret in secrets),
        *map(repr, secrets),
        service.store.state.get("master_secret"),
        PASSWORD,
        quote_plus(PASSWORD, encoding="cp1251"),
    ):
        assert secret not in said


def set_face(result):
    roll = result.rolls[0]
    step = 1 if roll.dice[0] < 6 else -1
    roll.dice[0] += step
    roll.total += step


FORGERIES = {
    "a face": lambda entry: set_face(entry.result),
    "a total": lambda entry: setattr(entry.result.rolls[0], "total", 99),
    "the outcome": lambda entry: setattr(entry.result, "success", not entry.result.success),
    "the damage": lambda entry: setattr(entry.result, "damage", 99),
    "the key": lambda entry: setattr(entry, "key_number", 7),
    "no key": lambda entry: setattr(entry, "key_number", None),
    "the post": lambda entry: setattr(entry, "post_id", 999),
}


def test_verify_names_each_entry_that_was_changed(board, service, topic):
    tags = "[охота нюх=10 здоровье=2] [травы мох, паутина, хвощ] [защита от=лиса] [кубик 4d6kh3]"
    for _ in FORGERIES:
        board.post(topic, FIRE, tags)
    service.turn()
    service.say(topic, GM, "[мастер ключ] [мастер пересчёт 1 нюх=9 причина=анкета]")
    honest = run(service, "verify")
    assert (honest.exit_code, honest.output) == (0, "Rolls checked: 29. Not matching: 0.\n")
    log, db = service.store.log, service.store.db
    for name, forge in FORGERIES.items():
        numbers = (
            [3] if name == "the damage" else [1, 2, 3] if name != "the outcome" else range(1, 29)
        )
        with suppress(LookupError), db.transaction():
            for entry in map(log.get, numbers):
                forge(entry)
                log.save(entry)
            assert all(check(service.store, number)[1] for number in numbers), name
            raise LookupError  # undoes the forgery
    entry = log.get(5)
    set_face(entry.result)
    log.save(entry)
    db.run("UPDATE entries SET result = '{}' WHERE id = 6")
    db.run("DELETE FROM entries WHERE id = 7")
    forged = run(service, "verify")
    assert forged.exit_code == 1
    assert re.findall(r"Roll (\d+):", forged.output) == ["5", "6", "7"]


def test_a_long_verify_shows_progress_on_a_terminal_only(service, topic):
    service.say(topic, FIRE, HUNT)
    entry = service.store.log.get(1)
    with service.store.transaction():
        for entry.id in range(2, 1001):
            service.store.log.save(entry)
    assert run(service, "verify").output == "Rolls checked: 1000. Not matching: 0.\n"
    screen, terminal = pty.openpty()
    words = [sys.executable, "-m", "resolver", "verify", "--config", service.config_path]
    subprocess.run(words, stderr=terminal, stdout=subprocess.DEVNULL, check=True)
    os.close(terminal)
    shown = b""
    with suppress(OSError):  # which is how a terminal ends
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    assert b"50%" in shown
