import json

import pytest
from click.testing import CliRunner

import resolver
from resolver.cli import main
from tests.boards import GM, PLAYERS
from tests.playing import write_config


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("RESOLVER_CONFIG", raising=False)


def run(*arguments, status=0, stdin=None):
    result = CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def lines(*arguments, **how):
    return [json.loads(line) for line in run(*arguments, "--json", **how).splitlines()]


def test_roll_prints_what_resolve_returns_and_records_nothing(tmp_path):
    text, rain = "[охота нюх=2 погода=дождь сезон=осень]", {"name": "дождь", "value": -1}
    search = {"label": "След", "dice": [3, 4], "modifiers": [{"name": "нюх", "value": 2}, rain]}
    catch = {"label": "Прыжок", "dice": [2, 2], "modifiers": []}
    rolls = [search | {"total": 8, "success": True}, catch | {"total": 4, "success": False}]
    expected = [{"action": "hunt", "status": "resolved", "success": False, "rolls": rolls}]
    assert lines("roll", "--dice", "3,4,2,2,6", text) == expected
    assert lines("roll", "--dice", "3,4,2,2", "-", stdin=text.encode("cp1251")) == expected
    assert [r.as_dict() for r in resolver.resolve(text, dice=[3, 4, 2, 2])] == expected
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["roll", "[ахота]"], 1, "[охота]"),
        (["roll", "--dice", "3", "[охота]"], 2, "too few"),
        (["roll", "--dice", "x", "[охота]"], 2, "3,4,5,6"),
        (["roll", "--rules", "nothing", "[охота]"], 2, "classic"),
        (["roll", "просто текст"], 0, "No tag"),
        (["status", "--config", "no-such-forum"], 2, "no service"),
        (["log"], 2, "No config.yaml"),
        (["log", "--config", "absent.yaml"], 2, "absent.yaml"),
    ],
)
def test_a_mistake_gets_a_message_and_a_status(arguments, status, says):
    assert says in run(*arguments, status=status)


@pytest.mark.parametrize("command", main.commands)
def test_every_command_takes_a_configuration(command):
    assert "--config" in run(command, "--help")


def test_the_nearest_configuration_counts_before_or_after_a_subcommand(
    tmp_path, board, monkeypatch
):
    good = str(write_config(tmp_path, board).rename("forest.yaml"))
    run("gm", "sheet", "Ольха", "нюх=1", "--config", good)
    monkeypatch.setenv("RESOLVER_CONFIG", "absent.yaml")
    assert "absent.yaml" in run("sheets", "export", status=2)
    assert "Ольха" in run("sheets", "--config", good, "export")
    assert "Ольха" in run("sheets", "--config", "absent.yaml", "list", "--config", good)


def test_the_orders_are_listed_with_no_configuration_and_no_data(tmp_path, board):
    listed = run("gm")
    write_config(tmp_path, board)
    assert "void" in listed and run("gm") == listed
    assert not (tmp_path / "data").exists()


def test_check_says_that_the_season_cells_are_stand_ins(tmp_path, board):
    write_config(tmp_path, board)
    assert "actions.hunt.stages.След.need" in run("check")
    assert board.counts == {}


def test_the_first_run_answers_nothing_and_the_next_answers_what_is_new(tmp_path, board):
    write_config(tmp_path, board)
    topic = board.topics[1]
    board.post(topic, PLAYERS[0], "[кубик]")
    run("run", "--once")
    post = board.post(topic, PLAYERS[1], "Иду по следу. [охота нюх=2 погода=дождь]")
    assert "Охота" in run("run", "--once", "--dry-run")
    assert (board.posts(by=GM), lines("log")) == ([], [])
    run("run", "--once")
    run("run", "--once")
    (reply,), (line,) = board.posts(by=GM), lines("log")
    first, second = line["rolls"][0]["dice"]
    assert f"След: {first} + {second}, нюх +2, дождь −1 = {first + second + 1}" in reply.text
    assert f"viewtopic.php?pid={post.id}" in reply.text
    place = [line[key] for key in ("id", "post_id", "topic_id", "user_id", "flags")]
    assert place == [1, post.id, topic.id, post.author.id, []]
    assert all(words in run("log") for words in (PLAYERS[1], topic.title, f"{first}+{second}"))
    assert lines("log", "--cat", PLAYERS[1], "--action", "hunt") == [line]
    assert lines("log", "--cat", PLAYERS[0]) == lines("log", "--until", "2020-01-01") == []
    board.stop()
    run("run", "--once", status=1)


def test_an_imports_doubts_name_the_options_that_settle_them(tmp_path, board):
    write_config(tmp_path, board)
    run("gm", "погода=гроза")
    (tmp_path / "cats.csv").write_text("Имя;Возраст (лет)\nОльха;2", "utf-8")
    answer = "Возраст (лет)=возраст/years"
    assert f"--column '{answer}'" in run("sheets", "import", "cats.csv", status=1)
    command = ("sheets", "import", "cats.csv", "--column", answer)
    seen = run(*command).partition("--seen ")[2].split()[0]
    run("gm", "анкета Ольха возраст=25")
    assert "25 → 24" in run(*command, "--apply", "--seen", seen, status=1)
    assert "возраст 25" in run("sheets", "list")


def test_a_gm_works_from_the_command_line(tmp_path, board):
    write_config(tmp_path, board)
    run("run", "--once")
    (tmp_path / "cats.csv").write_bytes("Имя;Игрок;Нюх\nОльха;3;4".encode("cp1251"))
    assert "+ Ольха" in run("sheets", "import", "cats.csv")
    assert run("sheets", "list") == ""
    run("sheets", "import", "cats.csv", "--apply")
    assert "1;Ольха;;3;;4" in run("sheets", "export")
    run("gm", "погода=гроза", "topic=1")
    board.post(board.topics[1], PLAYERS[0], "[охота]")
    run("run", "--once")
    assert "нюх +4, гроза −2" in board.posts(by=GM)[-1].text
    assert "причину" in run("gm", "void", "1", status=1)
    run("gm", "void", "1", "reason=wrong", "topic")
    run("run", "--once")
    assert "Причина: wrong topic." in board.posts(by=GM)[-1].text
    assert [(act["verb"], act["accepted"]) for act in lines("log", "--audit")] == [
        ("import", True), ("scene", True), ("void", False), ("void", True),
    ]  # fmt: skip


def test_the_demo_answers_its_first_hunt():
    assert "нюх +2" in run("demo", "--once")


@pytest.mark.parametrize(("rules", "tag"), [("classic", "[помощь]"), ("classic-en", "[help]")])
def test_roll_suggests_the_rulebooks_own_word_for_help(rules, tag):
    assert tag in run("roll", "--rules", rules, "purr")
