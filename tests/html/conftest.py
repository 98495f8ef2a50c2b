import re

import pytest
import responses

from resolver.forums.html import member, writer
from tests.html.mock_board import MockBoard
from tests.html.skins import SKINS


@pytest.fixture(params=SKINS)
def site(request, monkeypatch):
    """A mock board of each PHP engine in turn."""
    board = MockBoard(request.param)
    for module in (member, writer):
        monkeypatch.setattr(module, "time", board)
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        for method in ("GET", "POST"):
            mock.add_callback(
                method, re.compile(r"https?://(forum\.test|xn--).*"), board, content_type=None
            )
        yield board
