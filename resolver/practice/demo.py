"""The practice board with a clan living on it, and a configuration that points at it."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from resolver.config import Config
from resolver.files import parse_yaml
from resolver.practice.board import Board

PASSWORD = "мяу-мяу"


def story() -> dict[str, Any]:
    text = files("resolver.practice").joinpath("demo.yaml").read_text(encoding="utf-8")
    return parse_yaml(text, "demo.yaml").data


def furnish(board: Board, data_dir: Path) -> Config:
    """Fill a started board with the story's cats and topics."""
    told = story()
    bot = board.add_account(told["bot"], PASSWORD)
    gm = board.add_account(told["gm"], PASSWORD, moderator=True)
    for name in told["players"]:
        board.add_account(name, PASSWORD)
    topics = {}
    for title, held in told["sections"].items():
        section = board.add_section(title)
        for key, topic in held.items():
            topics[key] = board.add_topic(section, topic["title"], gm, topic["text"]).id
    forum = {
        "engine": "mybbru",
        "url": board.url,
        "username": bot.name,
        "sections": list(board.sections),
        "game_masters": [gm.id],
        "staff_topic": topics["staff"],
        "keys_topic": topics["keys"],
        "request_gap": 0,
    }
    poll = {"interval": 1, "recheck": 5, "settle": 5, "digest": 30}
    return Config.model_validate({"forum": forum, "poll": poll, "data_dir": data_dir})
