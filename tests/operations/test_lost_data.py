"""Data that is empty, damaged or gone never passes for a new game or a healthy one."""

import json
import os
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from resolver.store.database import FILE_NAME, DataLost
from resolver.store.store import Store
from tests.boards import PLAYERS
from tests.operations.running import command
from tests.playing import Service


def blank(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")


def spoil_the_log(path):
    """A page that neither opening the data nor a quiet poll reads."""
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries'").fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.sqlite3*")}


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_bytes(b""), "is empty"),
        (Path.unlink, "is missing"),
        (blank, "holds no game"),
        (lambda path: path.write_bytes(b"ruined" * 1000), "is damaged"),
        (lambda path: os.truncate(path, 20000), "is damaged"),
        (spoil_the_log, "is damaged"),
    ],
)
def test_it_stops_and_names_the_command_that_mends_it(board, tmp_path, caplog, spoil, said):
    def run(words):
        caplog.clear()
        return command(*words.split(), "--config", service.config_path)

    with Service(board, tmp_path, backup={"keep": 1, "dir": "copies"}) as service:
        service.say(board.topics[1], PLAYERS[0], "[охота]")
    backup, log = Path(run("backup").stdout.strip()), run("log --json").stdout
    spoil(tmp_path / "data" / FILE_NAME)
    before, mend = files_in(tmp_path), f"resolver restore {backup.name} --config {tmp_path}"
    board.forget_requests()
    for words in ("run --once", "run --once --dry-run", "status", "backup", "log", "check"):
        result = run(words)
        assert result.exit_code == (words != "check"), words
        assert f"data/{FILE_NAME} {said}" in result.output + caplog.text, words
        assert mend in result.output + caplog.text, words
    report = json.loads(run("status --json").stdout)
    assert (report["ok"], said in report["problems"][0]) == (False, True)
    assert not board.counts
    assert files_in(tmp_path) == before

    assert run(f"restore {backup.name}").exit_code == run("run --once").exit_code == 0
    assert run("log --json").stdout == log


def test_status_names_an_index_that_no_longer_fits_its_table(board, tmp_path):
    with Service(board, tmp_path) as service:
        service.say(board.topics[1], PLAYERS[0], "[охота]")
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as db:
        db.executescript(
            """PRAGMA writable_schema = ON;
               UPDATE sqlite_master SET sql = replace(sql, '(at)', '(id)')
               WHERE name = 'posts_by_time'"""
        )
    result = command("status", "--config", service.config_path)
    assert (result.exit_code, "is damaged (row" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    "left",
    [
        [FILE_NAME],
        [FILE_NAME, f"{FILE_NAME}-wal"],
        [f"{FILE_NAME}-wal"],
        ["resolver.before-format-3.sqlite3"],
        ["resolver.before-restore-2026-03-01-002153.118.sqlite3"],
    ],
)
def test_with_no_backup_what_is_left_of_a_game_is_not_written_over(tmp_path, left):
    for name in left:
        (tmp_path / name).write_bytes(b"" if name == FILE_NAME else b"the last rolls")
    before = files_in(tmp_path)
    with pytest.raises(DataLost):
        Store.open(tmp_path)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    "step",
    ["database.Database._migrate", "database._statements", "Path.hardlink_to", "Path.unlink"],
)
def test_a_first_start_that_was_killed_is_made_again(tmp_path, step):
    script = f"""
import os, sys
from pathlib import Path
from resolver.store import database, store
{step} = lambda *_, **__: os._exit(9)
store.Store.open(Path(sys.argv[1]))
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path], check=False).returncode == 9
    with Store.open(tmp_path) as store:
        store.examine()
        assert store.keys.current().number == 1


def test_commands_that_race_at_a_first_start_share_one_game(tmp_path):
    together = threading.Barrier(6)

    def start(_):
        together.wait()
        with Store.open(tmp_path / "data") as store:
            return store.keys.current().hash

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(start, range(6)))) == 1
    assert not list(tmp_path.rglob("*.partial*"))


def test_a_first_start_needs_no_hard_links(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    with Store.open(tmp_path) as store:
        assert store.keys.current().number == 1
