"""What reaches the admin's screen: a player's control characters, and the time."""

import json
import re
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from resolver.daemon.notify import Notifier
from resolver.files import visible
from tests.operations.running import Running, Systemd, command
from tests.playing import Service, Table, write_config

NAME = "Ольха\x1b]0;x\x07\x9b2J\r\x7f\u202eя"
SHOWN = r"Ольха\u001b]0;x\u0007\u009b2J"


def is_harmless(text):
    return re.sub("\r?\n|\t|\ufeff|\xa0", "", text).isprintable()


@pytest.fixture
def service(board, tmp_path):
    """The name is an account's, a cat's, a topic's, an order's and a trouble's."""
    with Service(board, tmp_path) as service:
        table = Table()
        table.store, table.game = service.store, service.game
        table.post(NAME, f"[проверка {NAME.replace(']', '')}] [охота]")
        topic = service.store.topics.get(1)
        topic.title = NAME
        service.store.topics.save(topic)
        service.game.raise_trouble("forum", detail=NAME)
        yield service


@pytest.mark.parametrize(
    "words",
    [
        "log",
        "log --csv",
        "log --json",
        "status",
        "status --json",
        "gm sheet №1",
        "log --audit",
        "sheets list",
        "sheets export",
    ],
)
def test_no_command_lets_a_name_steer_the_terminal(service, words):
    command("gm", "анкета Искра нюх=1", "--config", service.config_path)
    (sheet,) = service.store.sheets.all()
    service.store.db.run("UPDATE sheets SET name = ?", NAME)
    command("gm", f"анкета №{sheet.id} нюх=2", NAME, "--config", service.config_path)
    result = command(*words.split(), "--config", service.config_path)
    assert is_harmless(result.stdout_bytes.decode() + result.stderr)
    assert r"Ольха\u001b" in result.output


def test_an_export_of_such_a_name_imports_unchanged(service, tmp_path):
    def run(*words):
        return command(*words, "--config", service.config_path)

    run("gm", "анкета Искра нюх=1")
    service.store.db.run("UPDATE sheets SET name = ?", NAME)
    (tmp_path / "cats.csv").write_bytes(run("sheets", "export").stdout_bytes)
    assert "0 new, 0 changed, 1 unchanged" in run("sheets", "import", tmp_path / "cats.csv").output


def test_json_keeps_the_name_whole(service):
    line = command("log", "--json", "--config", service.config_path).stdout.splitlines()[0]
    assert json.loads(line)["sides"][0]["cat"] == NAME
    everything = "".join(map(chr, range(0xD800))) + "\\\x9b"
    assert json.loads(visible(json.dumps(everything, ensure_ascii=False))) == everything


@pytest.mark.parametrize("words", [["log", "--config"], ["restore"], ["check", "--rules"]])
def test_nor_does_an_error(board, tmp_path, monkeypatch, words):
    monkeypatch.chdir(write_config(tmp_path, board).parent)
    said = command(*words, NAME).stderr_bytes.decode()
    assert is_harmless(said) and SHOWN in said


@pytest.mark.parametrize("stream", [{}, {"JOURNAL_STREAM": ""}], ids=["journal", "plain"])
def test_nor_does_the_daemons_log(board, tmp_path, stream):
    with Running(write_config(tmp_path, board), **stream) as service:
        service.wait_for_poll()
        write_config(tmp_path, board, **{NAME: 1})
        service.reload()
    assert SHOWN in service.journal[-1] and all(map(is_harmless, service.journal))


def test_nor_does_the_status_line(monkeypatch):
    with closing(Systemd()) as systemd:
        monkeypatch.setenv("NOTIFY_SOCKET", systemd.environment["NOTIFY_SOCKET"])
        Notifier().status(NAME)
    assert is_harmless(systemd.status) and SHOWN in systemd.status


def test_the_log_and_status_keep_the_forums_time(board, tmp_path):
    def clock():
        return f"{datetime.now(ZoneInfo('Asia/Tokyo')):%Y-%m-%d %H}"

    config, hours = write_config(tmp_path, board, forum={"timezone": "Asia/Tokyo"}), {clock()}
    with Running(config, JOURNAL_STREAM="", TZ="America/Lima") as service:
        service.wait_for_poll()
        status = command("status", "--config", config).stdout
        write_config(tmp_path, board, forum={"timezone": "Europe/Moscow"})
        service.reload()
    for text in (service.journal[0], status):
        assert re.search(r"(\S+ \d\d):[\d:,]+ JST", text)[1] in hours | {clock()}
    assert "MSK INFO Reloaded" in service.journal[-1]
