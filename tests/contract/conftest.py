"""The boards that the contract is tried on: ours and machina, or the one in CONTRACT_URL."""

import os
from contextlib import closing
from dataclasses import dataclass, field

import pytest

from resolver.config import ForumConfig
from resolver.forums import connect
from resolver.forums.mybbru.reader import PAGE
from resolver.practice.board import Board
from tests.contract import machina_site


@dataclass(frozen=True)
class Target:
    config: ForumConfig  # its one section has more than a page of topics
    password: str = field(repr=False)
    topic: int  # open, in that section, with more than a page of posts
    closed_topic: int


def _config(engine, url, username, section, gap=0):
    return ForumConfig(engine=engine, url=url, username=username, sections=section, request_gap=gap)


@pytest.fixture(scope="session")
def named_target():
    def setting(name):
        return os.environ.get(f"CONTRACT_{name}") or pytest.exit(f"CONTRACT_{name} is not set", 2)

    place = map(setting, ("ENGINE", "URL", "USERNAME", "SECTION"))
    config = _config(*place, gap=os.environ.get("CONTRACT_REQUEST_GAP", 0.5))
    return Target(config, setting("PASSWORD"), int(setting("TOPIC")), int(setting("CLOSED_TOPIC")))


@pytest.fixture(scope="session")
def practice_target():
    with Board() as board:
        master, player = board.add_account("Мастер Игры"), board.add_account("Ольха")
        section = board.add_section("Лес", members_only=True)
        topic, closed, *_ = (board.add_topic(section, f"Тема {n}", player) for n in range(PAGE + 5))
        board.close_topic(closed)
        for number in range(PAGE + 5):
            board.post(topic, player, f"Ход {number}")
        config = _config("mybbru", board.url, master.name, section.id)
        yield Target(config, master.password, topic.id, closed.id)


@pytest.fixture(scope="session")
def machina_target(tmp_path_factory):
    site = machina_site
    with site.running(tmp_path_factory.mktemp("machina")) as url:
        config = _config("machina", url, site.USERNAME, site.SECTION)
        yield Target(config, site.PASSWORD, site.TOPIC, site.CLOSED_TOPIC)


@pytest.fixture(
    params=[
        # A group stays in one worker, so each board starts once.
        pytest.param(name, marks=pytest.mark.xdist_group(name))
        for name in (["named"] if "CONTRACT_URL" in os.environ else ["practice", "machina"])
    ]
)
def target(request):
    return request.getfixturevalue(f"{request.param}_target")


@pytest.fixture
def driver(target):
    with closing(connect(target.config, target.password)) as forum:
        yield forum
