"""A practice board furnished for tests, and the configuration that points at it."""

from resolver.config import ForumConfig
from resolver.practice.board import Board

GM = "Мастер Игры"
PASSWORD = "тайна-леса&1"
PLAYERS = ("Огнегрив", "Песчаная Буря", "Крутобок")


def furnished_board() -> Board:
    """User 2 is the GM and 3 to 5 are the players. Section 1 is for members only.

    Topics 1 and 2 are in it, each with an opening post (1 and 2) from an hour ago.
    """
    board = Board()
    board.add_account(GM, PASSWORD)
    for name in PLAYERS:
        board.add_account(name)
    section = board.add_section("Территория племени", members_only=True)
    for title in ("Нагретые камни", "Лесная поляна"):
        board.add_topic(section, title, PLAYERS[0], at=board.now() - 3600)
    return board


def forum_config(url: str, **changes) -> ForumConfig:
    defaults = {"engine": "mybbru", "username": GM, "sections": [1], "request_gap": 0}
    return ForumConfig(url=url, **defaults | changes)
