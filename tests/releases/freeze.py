"""Freezes a half-played game as text: `python -m tests.releases.freeze FOLDER RULES`.

Run it at a released commit, once for each data format. What it wrote is never changed again.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.boards import PLAYERS, furnished_board
from tests.operations.running import command
from tests.playing import Service

FIRE, SAND, GREY = PLAYERS
OWL, MOSS = "Сова", "Мошка"
FORUM = {"game_masters": [6], "staff_topic": 3, "keys_topic": 4}
POLL = {"recheck": 600, "settle": 600}
# In order. The last two are orders, which add to the audit trail.
PRINTED = {
    "log.jsonl": "log --json",
    "log.txt": "log",
    "log.csv": "log --csv",
    "audit.jsonl": "log --audit --json",
    "search.txt": "log --search мох",
    "cat.txt": f"log --cat {GREY}",
    "sheets.csv": "sheets export",
    "sheets.txt": "sheets list",
    "keys.txt": "keys",
    "verify.txt": "verify",
    "summary.txt": "gm summary",
    "scene.txt": "gm topic=2",
}


def empty_board():
    """The usual board, with a GM, a fourth player, and topics for the staff, keys and practice."""
    board = furnished_board()
    for name in (OWL, MOSS):
        board.add_account(name)
    office = board.add_section("Служебное", members_only=True)
    for section, title in ((office, "Мастерская"), (office, "Ключи"), (board.sections[1], "Учёба")):
        board.add_topic(section, title, OWL, at=board.now() - 3600)
    return board


def printed(service, words):
    result = command(*words.split(), "--config", service.config_path)
    assert result.exit_code == 0, result.output
    return result.stdout_bytes.decode().replace("\r\n", "\n")


def play(service):
    """Returns the backup, which is made half-way."""
    board = service.board
    stones, glade, lessons = (board.topics[n] for n in (1, 2, 5))

    def gm(*orders, where=stones):
        reply = service.say(where, OWL, " ".join(f"[мастер {order}]" for order in orders))
        assert "не выполнено" not in reply, reply

    def last():
        return service.log[-1]["id"]

    gm(
        "сезон=лето",
        f"анкета {FIRE} игрок=3 племя=Грозовое нюх=10 охота=10 целительство=10 возраст=40",
        f"анкета {SAND} игрок=4 племя=Речное нюх=10 охота=10 возраст=30 размер=мелкий",
        "анкета Предок племя=Грозовое возраст=99",
        "архив Предок",
        "зверь енот",
    )
    gm("здесь сезон=осень", where=glade)
    gm("учебная", where=lessons)
    service.say(lessons, FIRE, "[охота]")
    for author in (FIRE, SAND, FIRE, FIRE):
        service.say(stones, author, "[охота на мышь]")
    gm(f"отмена {last()} причина=не та тема")
    service.say(stones, FIRE, "[травы мох, паутина, зверобой нюх=3] [кубик 4d6kh3+1]")
    gm(f"пересчёт {last() - 1} целительство=9 причина=анкета устарела")
    gm("расход Грозовое дичь=1, мох=1")
    service.say(stones, GREY, "[охота нюх=10 охота=10] [помощь охота]")
    service.say(stones, OWL, f"[атака кто=Бродяга цель={GREY} сила=10]")
    service.say(stones, GREY, "[защита раны=1]")
    gm(f"анкета {GREY} игрок=5 племя=Грозовое урон=3", f"лечить {GREY} 1", "ключ")
    backup = Path(printed(service, "backup").strip())

    service.say(glade, MOSS, f"[атака на {SAND} сила=10 тренировка]")
    service.say(glade, SAND, "[защита раны=1]")
    gm(f"лечить {SAND}", f"анкета {SAND} имя=Песчинка", "луна", "расход Грозовое травы=1")
    service.say(glade, SAND, "[атака на енота]")
    service.say(stones, OWL, f"[атака кто=лиса цель={FIRE}]")
    gm(f"защита {last()}", f"лечить {FIRE} 1")
    edited, deleted = board.post(glade, MOSS, "[охота]"), board.post(glade, MOSS, "[проверка]")
    service.turn()
    board.edit(edited, "[охота нюх=5]")
    board.delete(deleted)
    service.recheck()
    service.recheck()
    service.say(glade, MOSS, "[ахота]")
    service.say(glade, SAND, "[проверка слежка бонус=3]")
    service.say(stones, MOSS, f"[атака на {GREY}а сила=2]")
    service.store.state.set("digested", 0)
    service.turn()
    board.post(glade, FIRE, "[кубик 1к20]")
    service.daemon.turn(deliver=False)
    return backup


def dump(path):
    """SQL that makes the database again. `iterdump` can't do a full-text table in every Python."""
    with closing(sqlite3.connect(path)) as db:
        objects = db.execute("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL")
        objects = objects.fetchall()
        made_with_others = [
            name for _, name, _ in objects if name.startswith(("search_", "sqlite_"))
        ]
        lines = [f"PRAGMA user_version = {db.execute('PRAGMA user_version').fetchone()[0]};"]
        lines += [
            f"{s};" for kind, n, s in objects if kind != "trigger" and n not in made_with_others
        ]
        for table in [name for kind, name, _ in objects if kind == "table" and name != "search"]:
            columns = (f'quote("{row[1]}")' for row in db.execute(f"PRAGMA table_info({table})"))
            rows = db.execute(f"SELECT {', '.join(columns)} FROM {table}")
            lines += [f"DELETE FROM {table};"] if table in made_with_others else []
            lines += [f"INSERT INTO {table} VALUES ({', '.join(row)});" for row in rows]
        return "\n".join(
            [*lines, *(f"{sql};" for kind, _, sql in objects if kind == "trigger"), ""]
        )


def freeze(folder, rules):
    (folder / "printed").mkdir(parents=True)
    with TemporaryDirectory() as scratch, empty_board() as board:
        opening = len(board.all_posts)
        with Service(board, Path(scratch), forum=FORUM, poll=POLL, rules=rules) as service:
            files = {"backup.sql": dump(play(service))}
            files["data.sql"] = dump(service.store.db.path)
            files |= {f"printed/{n}": printed(service, words) for n, words in PRINTED.items()}
        files["posts.jsonl"] = "".join(
            json.dumps([p.id, p.topic.id, p.author.name, p.posted, p.text], ensure_ascii=False)
            + "\n"
            for p in board.posts()[opening:]
        )
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]), sys.argv[2])
