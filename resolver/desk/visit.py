"""What one request to the desk works with."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from datetime import date
from typing import NamedTuple

from flask import Response, current_app, g, request

from resolver.config import Config
from resolver.daemon.rules import TAKEN_UP
from resolver.game.game import Game
from resolver.rulebook.book import Rulebook
from resolver.store.store import Store

LONGEST_WRITE = 5.0  # seconds; the daemon waits three times as long for the database


class Amended(NamedTuple):
    revision: int
    book: Rulebook
    form: object = None  # as it was sent, to know a second tap by


class Desk:
    def __init__(self, config: Config, daemons_book: Callable[[], Rulebook]) -> None:
        self.config, self.daemons_book = config, daemons_book
        self.amended: Amended | None = None  # the last that was saved here

    def book(self, store: Store) -> Rulebook:
        """The daemon takes up an amendment at its next turn. The desk shows it at once."""
        amended = self.amended
        if amended and store.state.get(TAKEN_UP, 0) < amended.revision == store.amendments.last():
            return amended.book
        return self.daemons_book()

    @contextmanager
    def opened(self) -> Iterator[Game]:
        """The game over a connection of its own. Its reads never hold up the daemon's writes."""
        forum = self.config.forum
        with Store.open(self.config.data_dir) as store:
            yield Game(store, self.book(store), forum.zone, forum.game_masters)


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def current_game() -> Game:
    if "game" not in g:
        g.closing = ExitStack()
        g.game = g.closing.enter_context(desk().opened())
    game: Game = g.game
    return game


def close_game(error: BaseException | None) -> None:
    if g.pop("game", None):
        g.closing.close()


def brief_write(game: Game) -> AbstractContextManager[None]:
    return game.store.brief_write(LONGEST_WRITE)


def download(name: str, lines: Callable[[Game], Iterator[str]]) -> Response:
    """A CSV file, written as it is sent. It outlives the request, so it opens its own game."""
    opened = desk().opened

    def chunks() -> Iterator[bytes]:
        with opened() as game:
            chunk = bytearray()
            for line in lines(game):
                chunk += line.encode()
                if len(chunk) > 2**15:
                    yield bytes(chunk)
                    chunk.clear()
            yield bytes(chunk)

    attachment = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(chunks(), mimetype="text/csv", headers=attachment)


def whole(text: str | None) -> int | None:
    """A number that SQLite can take, or None."""
    text = (text or "").strip()
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 16 else None


def asked_number(name: str) -> int | None:
    return whole(request.args.get(name))


def asked_date(name: str) -> date | None:
    return request.args.get(name, type=date.fromisoformat)
