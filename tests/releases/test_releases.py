"""Games that earlier releases left half-played open whole, and go on."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from resolver.config import load_config
from resolver.store.database import FILE_NAME, migrations
from tests.daemon.witness import assert_nothing_doubled, blocks, settle
from tests.operations.running import command
from tests.playing import Service, write_config
from tests.releases.freeze import (
    FIRE,
    FORUM,
    GREY,
    MOSS,
    OWL,
    POLL,
    PRINTED,
    dump,
    empty_board,
    printed,
)

GAMES = sorted(Path(__file__).parent.glob("format-*/*"))
NEVER = {"rotate": 10**8}  # the keys are as old as the fixture

# What a release printed wrongly. Format 2 took a general spending off the total and off no item.
CORRECTED = {
    "в запасе 1 (зверобой 1, мох 0,": "в запасе 1 (зверобой 0, мох 0,",
    "в запасе 2 (дрозд 1, полёвка 2)": "в запасе 2 (дрозд 1, полёвка 1)",
    "в запасе 7 (зверобой 3, мох 2,": "в запасе 7 (зверобой 2, мох 2,",
}


@pytest.fixture(params=GAMES, ids=lambda game: f"{game.parent.name} {game.name}")
def frozen(request):
    return request.param


@pytest.fixture
def board(frozen):
    with empty_board() as board:
        for line in read(frozen, "posts.jsonl").splitlines():
            post_id, topic, author, at, text = json.loads(line)
            while (post := board.post(board.topics[topic], author, text, at=at)).id < post_id:
                board.delete(post)
        yield board


class Stopped:
    """The frozen data in a data folder, with no daemon yet."""

    def __init__(self, frozen, board, folder):
        self.board, self.folder = board, folder
        self.settings = {"forum": FORUM, "poll": POLL, "rules": frozen.name, "keys": NEVER}
        self.config_path = write_config(folder, board, **self.settings)
        data_dir = load_config(self.config_path).data_dir
        data_dir.mkdir()
        thaw(frozen, "data.sql", data_dir / FILE_NAME)

    def start(self):
        return Service(self.board, self.folder, **self.settings)


@pytest.fixture
def game(frozen, board, tmp_path):
    return Stopped(frozen, board, tmp_path)


def read(frozen, name):
    return (frozen / name).read_text(encoding="utf-8")


def thaw(frozen, name, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA synchronous = OFF; {read(frozen, name)}")
    return path


def then(frozen):
    return {e["id"]: e for e in map(json.loads, read(frozen, "printed/log.jsonl").splitlines())}


def as_then(name, text):
    """Without what is new since: the CSV's last column, a defence owed, and an entry's beacon."""
    added = {"log.csv": r"(?m);[^;\n]*$", "cat.txt": r"(?m)^20 .*Ждёт защиты\n"}
    added["log.jsonl"] = r'"beacon": null, '
    text, times = re.subn(added.get(name, r"\Z"), "", text)
    assert times, name
    return text


def test_it_prints_what_its_release_printed(frozen, game):
    for name, words in PRINTED.items():
        wanted = read(frozen, f"printed/{name}")
        for wrong, right in CORRECTED.items() if name == "summary.txt" else ():
            wanted = wanted.replace(wrong, right)
        assert as_then(name, printed(game, words)) == wanted, name


def test_its_board_is_known_by_its_links_which_follow_a_move(frozen, board, game, tmp_path):
    old = then(frozen)[1]["post_url"].partition("/viewtopic")[0]
    new = "https://new.example/forum"  # only named: no command here asks it anything
    write_config(tmp_path, board, **game.settings | {"forum": FORUM | {"url": old}})
    assert command("check", "--config", game.config_path).exit_code == 0
    write_config(tmp_path, board, **game.settings | {"forum": FORUM | {"url": new}})
    refused = command("check", "--config", game.config_path)
    assert refused.exit_code == 2 and f"the board at {old}, not {new}" in refused.stderr

    printed(game, "moved")
    for name, words in list(PRINTED.items())[:4]:
        wanted = read(frozen, f"printed/{name}").replace(old, new)
        assert as_then(name, printed(game, words)) == wanted, name
    assert printed(game, "verify") == read(frozen, "printed/verify.txt")
    assert old not in dump(load_config(game.config_path).data_dir / FILE_NAME)


def test_its_entries_are_corrected_in_their_place_and_for_their_clan(game):
    def gm(order):
        return printed(game, f"gm {order}")

    gm(f"sheet {GREY} clan=Речное")
    gm("recompute 9 нюх=9 reason=так")  # its hunt from before it had a sheet or a clan
    assert "Грозовое, дичь: добыто 3" in gm("summary")
    gm(f"recompute 13 кто={MOSS} тренировка=нет reason=так")  # a bout, and then a healing
    assert gm("sheet Песчинка").endswith("урон 0.\n")
    gm(f"recompute 11 кто={GREY} ловкость=1 reason=так")  # a blow, and then damage set by hand
    assert "урон 2." in gm(f"sheet {GREY}")


@pytest.mark.parametrize(
    ("stages", "named"),
    [
        ("{Проверка: null, Проба: {}}", "Проверка"),
        ("{Проверка: {dice: 2d20}}", "Проверка"),
        ("{Ещё: {dice: 1d4}}", "Ещё"),
    ],
)
def test_an_old_roll_whose_stages_changed_gets_no_new_dice(
    board, game, tmp_path, rules, stages, named
):
    path = rules(f"{{extends: classic, actions: {{other: {{stages: {stages}}}}}}}")
    write_config(tmp_path, board, rules=path)
    refused = command("gm", "recompute 17 бонус=1 reason=так", "--config", game.config_path)
    assert refused.exit_code == 1 and f"изменился этап «{named}»" in refused.stderr


def test_format_1_gets_what_format_2_added(frozen, game):
    path = load_config(game.config_path).data_dir / FILE_NAME
    with closing(sqlite3.connect(path)) as db:
        thrown = sorted(db.execute("SELECT * FROM throws WHERE times"))
        for kind, name in re.findall(r"CREATE (?:VIRTUAL )?(\w+) (\w+)", migrations()[1]):
            db.execute(f"DROP {kind} {name}")
        db.execute("PRAGMA user_version = 1")
    assert printed(game, "log --search мох") == read(frozen, "printed/search.txt")
    assert printed(game, "log --since 2026-12-25") == read(frozen, "printed/log.txt")
    with closing(sqlite3.connect(path)) as db:
        assert sorted(db.execute("SELECT * FROM throws")) == thrown


def test_it_plays_on(frozen, board, game):
    stones, glade, said = board.topics[1], board.topics[2], len(blocks(board))
    with game.start() as service:
        settle(service)
        (undelivered,) = [block for block in blocks(board)[said:] if "§digest/" not in block]
        assert f"1d20: {then(frozen)[21]['rolls'][0]['dice'][0]}." in undelivered
        fight = service.say(stones, GREY, "[защита]")
        assert f"Бросок № 22 · Бой · {MOSS} — {GREY}" in fight and "сила +2" in fight
        assert "бонус +3" in service.say(glade, OWL, "[мастер одобрить 19]")
        (misspelt,) = [post for post in board.posts(glade) if post.text == "[ахота]"]
        board.edit(misspelt, "[охота]")
        service.recheck()
        service.say(
            stones, OWL, "[мастер пересчёт 2 нюх=9 причина=так] [мастер отмена 3 причина=так]"
        )
        assert "нюх +10" in service.say(stones, FIRE, "[охота]")
        log = {entry["id"]: entry for entry in service.log}
        summary = service.say(stones, OWL, "[мастер сводка]")
    assert [roll["dice"] for roll in log[23]["rolls"]] == [r["dice"] for r in log[2]["rolls"]]
    assert [log[n]["status"] for n in (2, 3, 18, 19, 24)] == ["void"] * 2 + ["resolved"] * 3
    assert "Грозовое, дичь: добыто 4, потрачено 1, в запасе 3" in summary
    assert "Речное" not in summary
    assert printed(game, "verify") == "Rolls checked: 21. Not matching: 0.\n"
    assert_nothing_doubled(board)


def test_its_backup_is_restored_and_what_the_forum_shows_stands(frozen, board, game, tmp_path):
    backup, said = thaw(frozen, "backup.sql", tmp_path / "backup.sqlite3"), len(blocks(board))
    assert command("restore", backup, "--config", game.config_path).exit_code == 0
    with game.start() as service:
        settle(service)
        log = {entry["id"]: entry for entry in service.log}
    (undelivered,) = [block for block in blocks(board)[said:] if "§digest/" not in block]
    assert "Бросок № 21" in undelivered
    edited, deleted, old = 16, 17, then(frozen)
    assert log.keys() == old.keys() - {deleted}
    assert (log.pop(edited)["rolls"], old[edited]["status"]) == ([], "resolved")
    for number, entry in log.items():
        for field in ("status", "rolls", "success", "post_id", "key"):
            assert entry[field] == old[number][field], (number, field)
    assert printed(game, "sheets export") == read(frozen, "printed/sheets.csv")
    assert "Not matching: 0." in printed(game, "verify")
