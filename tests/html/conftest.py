import re

import pytest
import responses

from resolver.forums.html import member, writer
from tests.html.forumotion_board import THEMES, ForumotionBoard
from tests.html.mock_board import MockBoard
from tests.html.mybb_board import MybbBoard
from tests.html.phpbb_boards import VERSIONS, PhpbbBoard
from tests.html.skins import SKINS
from tests.html.smf_board import SmfBoard

OF_THEIR_OWN = {
    "mybb": MybbBoard,
    "smf": SmfBoard,
    **dict.fromkeys(VERSIONS, PhpbbBoard),
    **dict.fromkeys(THEMES, ForumotionBoard),
}


@pytest.fixture(params=SKINS)
def site(request, monkeypatch):
    """A mock board of phpBB, PunBB and FluxBB in turn. The others are asked for by name."""
    board = OF_THEIR_OWN.get(request.param, MockBoard)(request.param)
    for module in (member, writer):
        monkeypatch.setattr(module, "time", board)
    with responses.RequestsMock(assert_all_requests_are_fired=False) as mock:
        for method in ("GET", "POST"):
            mock.add_callback(
                method, re.compile(r"https?://(forum\.test|xn--).*"), board, content_type=None
            )
        board.let_through = mock.add_passthru  # for a real server on loopback
        yield board
