import pytest

from tests.browser import chromium  # noqa: F401
from tests.checker.player import Player


@pytest.fixture(scope="module")
def player(chromium, tmp_path_factory):  # noqa: F811
    context = chromium.new_context(viewport={"width": 360, "height": 800})
    yield Player(context, tmp_path_factory.mktemp("checker"))
    context.close()
