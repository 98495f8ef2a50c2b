import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from resolver.store import database
from resolver.store.database import FILE_NAME, StoreError
from resolver.store.lock import only_daemon
from resolver.store.store import Store
from tests.boards import GM, PLAYERS
from tests.operations.running import command
from tests.playing import Service

HUNT = "[охота нюх=2 ловкость=1]"


@pytest.fixture
def service(board, tmp_path):
    with Service(board, tmp_path, backup={"keep": 2}) as service:
        service.say(board.topics[1], PLAYERS[0], HUNT)
        yield service


def run(service, *words):
    return command(*words, "--config", service.config_path)


def backup(service):
    return Path(run(service, "backup").stdout.strip())


def execute(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def test_a_backup_made_in_mid_write_restores_the_log_and_the_keys(service, board):
    log, key = service.log, service.store.keys.current()
    with service.store.transaction():
        service.store.state.set("half", "done")
        copy = backup(service)
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    service.stop()
    (service.config.data_dir / FILE_NAME).write_bytes(b"ruined" * 1000)

    assert run(service, "restore", copy.name).exit_code == 0
    service.start()
    assert (service.log, service.store.keys.current()) == (log, key)
    assert service.store.state.get("half") is None
    assert run(service, "verify").exit_code == 0
    assert "№ 2" in service.say(board.topics[1], PLAYERS[1], HUNT)
    assert len(board.posts(by=GM)) == 2


def test_the_replaced_data_is_kept_with_what_a_killed_daemon_left_in_its_log(service, board):
    copy = backup(service)
    service.say(board.topics[1], PLAYERS[1], HUNT)
    left = {path: path.read_bytes() for path in service.config.data_dir.glob(f"{FILE_NAME}*")}
    service.stop()
    for path, content in left.items():
        path.write_bytes(content)

    run(service, "restore", copy)
    (kept,) = service.config.data_dir.glob("*.before-restore-*.sqlite3")
    service.start()
    assert len(service.log) == 1
    assert execute(kept, "SELECT count(*) FROM entries") == [(2,)]


def test_the_last_few_are_kept_and_other_files_left_alone(service):
    first = backup(service)
    mine = first.with_name("resolver-before-the-war.sqlite3")
    mine.touch()
    last = {backup(service), backup(service)}
    assert set(first.parent.iterdir()) == {mine, *last}


def test_damaged_data_pushes_out_no_good_backup(service):
    good = {backup(service), backup(service)}
    service.stop()
    with (service.config.data_dir / FILE_NAME).open("r+b") as file:
        file.seek(-4096, os.SEEK_END)
        file.write(b"\xff" * 4096)
    assert run(service, "backup").exit_code == 1
    assert set((service.config.data_dir / "backups").iterdir()) == good


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_text("a letter " * 100), "not a database"),
        (lambda path: path.write_bytes(b""), "not a backup of forum-resolver"),
        (lambda path: path.write_bytes(path.read_bytes()[:20000]), "malformed"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer forum-resolver"),
    ],
)
def test_a_bad_backup_is_refused(service, spoil, said):
    spoil(copy := backup(service))
    before = set(service.config.data_dir.iterdir())
    result = run(service, "restore", copy)
    assert (result.exit_code, said in result.stderr) == (1, True)
    assert set(service.config.data_dir.iterdir()) == before
    assert "охота" in run(service, "log").stdout.lower()


def test_restore_wants_a_name_and_a_stopped_daemon(service):
    copy = backup(service)
    unnamed = run(service, "restore")
    assert (unnamed.exit_code, copy.name in unnamed.stdout) == (0, True)
    with only_daemon(service.config.data_dir):
        refused = run(service, "restore", copy)
    assert (refused.exit_code, "already running" in refused.stderr) == (1, True)


def test_a_migration_backs_up_first_and_the_old_version_leaves_its_result_alone(
    service, monkeypatch
):
    service.stop()
    folder, scripts = service.config.data_dir, database.migrations()
    with monkeypatch.context() as newer:
        newer.setattr(database, "migrations", lambda: [*scripts, "DELETE FROM entries;"])
        Store.open(folder).db.close()
    (copy,) = folder.glob("*.before-format-*")
    assert execute(copy, "SELECT count(*) FROM entries") == [(1,)]

    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(StoreError, match="newer forum-resolver"):
        Store.open(folder)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before

    assert run(service, "restore", copy).exit_code == 0
    service.start()
    assert len(service.log) == 1


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can make files for another user")
def test_root_leaves_no_file_that_the_service_cannot_use(service):
    service.stop()
    folder = service.config.data_dir
    for path in (folder, *folder.iterdir()):
        os.chown(path, 61234, 61234)
    assert run(service, "restore", backup(service)).exit_code == 0
    service.start()  # which keeps the -wal and -shm files in being
    assert run(service, "gm", "сезон=зима").exit_code == 0
    assert {(path.stat().st_uid, path.stat().st_gid) for path in folder.rglob("*")} == {
        (61234, 61234)
    }
