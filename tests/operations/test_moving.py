"""`forum.url` is changed on existing data."""

import pytest

from resolver.store.database import FILE_NAME, Database
from resolver.store.lock import only_daemon
from resolver.store.posts import SeenPost
from resolver.store.store import Store
from resolver.store.topics import WatchedTopic
from tests.boards import GM, PLAYERS, furnished_board
from tests.operations.running import Running, command, until
from tests.playing import Service, write_config
from tests.releases.freeze import dump

HUNT = "[охота нюх=2 ловкость=1]"
PAGE = "/viewtopic.php?pid=7#p7"


@pytest.fixture
def other():
    with furnished_board() as board:
        yield board


def run(folder, words):
    return command(*words.split(), "--config", folder / "config.yaml")


@pytest.mark.parametrize("recorded", [True, False], ids=["recorded", "told by its links"])
def test_another_board_is_refused_and_named(board, other, tmp_path, caplog, recorded):
    with Service(board, tmp_path) as service:
        service.say(board.topics[1], PLAYERS[0], HUNT)
    if recorded:
        assert run(tmp_path, "run --once").exit_code == 0
    config, before = write_config(tmp_path, other), dump(tmp_path / "data" / FILE_NAME)
    for words, exit_status in (
        ("run --once", 2), ("run --once --dry-run", 2), ("check", 2),
        ("status", 1), ("status --json", 1),
    ):  # fmt: skip
        caplog.clear()
        result = run(tmp_path, words)
        assert result.exit_code == exit_status
        assert f"the board at {board.url}, not {other.url}" in result.output + caplog.text
        assert f"resolver moved --config {config}" in result.output + caplog.text
    assert not other.counts
    assert dump(tmp_path / "data" / FILE_NAME) == before


def test_a_reload_keeps_the_old_board(board, other, tmp_path):
    with Running(write_config(tmp_path, board)) as service:
        service.wait_for_poll()
        write_config(tmp_path, other)
        service.reload()
        assert any(line.startswith("<3>forum.url: the data is of") for line in service.journal)
        board.post(board.topics[1], PLAYERS[0], HUNT)
        until(lambda: board.posts(by=GM))
    assert not other.counts


def test_a_moved_board_plays_on_with_its_links(board, other, tmp_path):
    write_config(tmp_path, board)
    run(tmp_path, "run --once")
    board.post(board.topics[1], PLAYERS[0], HUNT)
    run(tmp_path, "run --once")
    for post in board.posts()[len(other.posts()) :]:
        other.post(other.topics[post.topic.id], post.author.name, post.text)
    log = run(tmp_path, "log --json").stdout
    write_config(tmp_path, other)
    with only_daemon(tmp_path / "data"):
        assert "already running" in run(tmp_path, "moved").stderr

    assert f"from {board.url} to {other.url}" in run(tmp_path, "moved").stdout
    assert "Nothing to do" in run(tmp_path, "moved").stdout
    assert run(tmp_path, "log --json").stdout == log.replace(board.url, other.url) != log
    other.post(other.topics[1], PLAYERS[1], HUNT)
    assert run(tmp_path, "run --once").exit_code == 0
    assert ["№ 2" in reply.text for reply in other.posts(by=GM)] == [False, True]
    assert run(tmp_path, "status").exit_code == 0


def test_an_address_that_was_never_read_can_be_mended(board, other, tmp_path):
    other.fail("any", "down", times=None)
    write_config(tmp_path, other)
    assert run(tmp_path, "run --once").exit_code == 1
    write_config(tmp_path, board)
    assert run(tmp_path, "run --once").exit_code == 0


def read_from(url, page, recorded):
    store = Store(Database())
    if recorded:
        store.board.record(url)
    store.topics.save(WatchedTopic(1, url=url + page))
    return store


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("page", [PAGE, "/forum/f-1/topic/t-1/?post=7#7"])
@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("http://cats.example", "https://WWW.Cats.example:443/", True),
        ("https://www.cats.example/Forum", "https://cats.example/forum/", True),
        ("https://коты.example", "https://xn--j1aim0b.example", True),
        ("https://xn--j1aim0b.example/%D0%BB%D0%B5%D1%81", "http://www.КОТЫ.example/лес", True),
        ("https://коты.example", "https://киты.example", False),
        ("https://cats.example", "https://cats.example.example", False),
        ("https://cats.example", "https://cats.example:8443", False),
        ("https://cats.example", "https://cats.example/new", False),
        ("https://cats.example/old", "https://cats.example", False),
        ("https://cats.example/old", "https://cats.example/older", False),
    ],
)
def test_what_counts_as_another_board(old, new, same, page, recorded):
    with read_from(old, page, recorded) as store:
        store.board.record(new)
        assert store.board.other_than(new) == (None if same else old)
        store.board.move(new := new.rstrip("/"))
        assert (store.board.other_than(new), store.topics.get(1).url) == (None, new + page)


@pytest.mark.parametrize("recorded", [True, False])
def test_links_of_an_unknown_engine_and_of_both_schemes_move_too(recorded):
    with read_from("http://cats.example/game", "/threads/1/", recorded) as store:
        store.posts.save(SeenPost(7, 1, 3, "Ольха", 0, "https://cats.example/game/posts/7/"))
        assert store.board.other_than("https://cats.example/game") is None
        assert store.board.other_than("https://cats.example/chat")
        store.board.move("https://new.example/game")
        assert store.topics.get(1).url == "https://new.example/game/threads/1/"
        assert store.posts.get(7).url == "https://new.example/game/posts/7/"
