import pytest

from resolver.config import Config
from resolver.desk import gms
from resolver.desk.app import create_app
from resolver.store.store import Store
from resolver.store.topics import WatchedTopic
from tests.boards import forum_config
from tests.browser import chromium, page  # noqa: F401
from tests.desk.visitor import PASSWORD, Visitor
from tests.playing import Table


@pytest.fixture
def rules():
    return "classic"


@pytest.fixture
def config(tmp_path, rules):
    forum = forum_config("http://127.0.0.1")  # never asked: these tests have no daemon
    return Config(
        forum=forum, rules=rules, data_dir=tmp_path / "data", desk={"listen": "127.0.0.1:0"}
    )


@pytest.fixture
def table(config, rules):
    """The referee, over the data that the desk shows."""
    table = Table(rules)
    table.store.db.close()
    with Store.open(config.data_dir) as store:
        store.db.run("PRAGMA synchronous = OFF")
        table.store = table.game.store = store
        for topic_id, title in enumerate(("Поляна", "Овраг"), 1):
            store.topics.save(WatchedTopic(topic_id, title=title))
        yield table


@pytest.fixture
def app(config, table, monkeypatch):
    monkeypatch.setattr(gms, "HASHING", "pbkdf2:sha256:1")
    return create_app(config, PASSWORD, lambda: table.game.book)


@pytest.fixture
def gm(app):
    return Visitor(app)
