import re
from contextlib import closing
from datetime import datetime

import pytest
from click.testing import CliRunner

from resolver.cli import main
from resolver.daemon.daemon import Daemon
from resolver.forums import connect
from resolver.practice import demo
from resolver.practice.board import Board
from resolver.practice.wording import story
from resolver.store.store import Store
from tests.desk.visitor import local
from tests.playing import log_of

CYRILLIC = re.compile(".{0,40}[\u0400-\u04ff№«].{0,40}")


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(
    ("language", "number", "den", "beaten", "healed"),
    [
        ("ru", "№ ", "Старый овраг", "Победа: лиса", "Помогло."),
        ("en", "#", "The Chalk Pit", "Beaten: fox.", "It helps."),
    ],
)
def test_the_demos_past_is_on_the_board_and_the_daemon_agrees_with_it(
    tmp_path, language, number, den, beaten, healed
):
    with Board(language) as board, Store.open(tmp_path) as store:
        config = demo.furnish(board, tmp_path)
        demo.play_past(board, store, config)
        with closing(connect(config.forum, story(language)["password"])) as forum:
            daemon = Daemon(config, store, forum)
            before = [(line["id"], line["rolls"]) for line in log_of(daemon.game)]
            for _ in range(3):
                store.state.set("rechecked", 0)
                assert daemon.turn()
        log = log_of(daemon.game)
        assert [(line["id"], line["rolls"]) for line in log] == before and len(log) > 100
        for line in log:
            reply = board.all_posts[int(line["reply_url"].rpartition("#p")[2])]
            assert f"{number}{line['id']} " in reply.text and reply.topic.id == line["topic_id"]
        shown = local().get(log[-1]["post_url"], timeout=60).text
        assert f" {datetime.fromisoformat(log[-1]['time']):%H:%M}" in shown  # the desk's clock
        ravine = next(topic for topic in board.topics.values() if topic.title == den)
        told = "".join(post.text for post in board.posts(ravine))
        assert beaten in told and healed in told
        assert [act.text for act in store.audit.stream() if not act.accepted] == []
        kinds = {flag.kind for flag in store.flags.open()} - {"repost"}
        assert kinds == {"held", "stale", "edited", "deleted", "claim", "unknown"}
        if language == "en":
            assert CYRILLIC.findall("\n".join(post.html for post in board.posts())) == []


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(
    ("options", "beaten", "health", "herb"),
    [
        ([], "Победа: лиса", "Ольха: здоровье", "паутина"),
        (["--locale", "en"], "Beaten: fox.", "Alder: health", "cobweb"),
    ],
)
def test_a_fox_is_beaten_and_a_cat_is_healed_from_the_store(options, beaten, health, herb):
    result = CliRunner().invoke(main, ["demo", "--once", *options])
    assert result.exit_code == 0
    assert beaten in result.output
    assert bool(CYRILLIC.search(result.output)) == (not options)
    was, now = re.search(rf"{health} (\d+) → (\d+)", result.output).groups()
    assert int(now) > int(was)
    was, now = re.search(rf"{herb} (\d+) → (\d+)", result.output).groups()
    assert int(now) == int(was) - 1
