"""Which board the data belongs to. Its ids of posts and accounts mean nothing on another."""

import re
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from resolver.store.database import Database
from resolver.store.state import State

# What follows the board's address in a link of any bundled engine.
_PAGE = re.compile(r"(.*)/(?:\w+\.php|forum/[^/]+/topic/[^/]+/?)")
_JSON_WITH_LINKS = (("entries", "result"), ("outbox", "block"))


class Board:
    def __init__(self, db: Database, state: State) -> None:
        self.db, self.state = db, state

    def other_than(self, url: str) -> str | None:
        """The address that the data was read from, if `url` is another board's."""
        link = self.db.value(
            "SELECT url FROM posts WHERE url != '' ORDER BY seen DESC LIMIT 1"
        ) or self.db.value("SELECT url FROM topics WHERE url != '' ORDER BY last_post_id DESC")
        if not link:
            return None  # nothing has been read, so a mistyped address binds nobody
        # Data from before addresses were recorded has only its links to tell by.
        known: str = self.state.get("board") or _board_of(link, url)
        return None if _identity(known) == _identity(url) else known

    def record(self, url: str) -> None:
        """Note where the data is being read from. Only `move` makes it another board."""
        if self.state.get("board") != url and not self.other_than(url):
            self.state.set("board", url)

    def move(self, url: str) -> None:
        """The same board is now at `url`, and so is every stored link to it."""
        with self.db.transaction():
            known = self.state.get("board") or url
            links = self.db.run("SELECT url FROM posts UNION ALL SELECT url FROM topics")
            boards = {_board_of(link, known) for (link,) in links if link}
            # The longest first: one address may begin with another.
            old = "|".join(map(re.escape, sorted({*boards, known}, key=len, reverse=True)))
            start = re.compile(rf'(^|"url": ?")(?:{old})(?=/)')
            self.db.connection.create_function(
                "moved", 1, lambda text: text and start.sub(lambda found: found[1] + url, text)
            )
            plain = self.db.run(
                """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
                   WHERE t.type = 'table' AND c.name = 'url'"""
            ).fetchall()
            for table, column in (*plain, *_JSON_WITH_LINKS):
                self.db.run(f"UPDATE {table} SET {column} = moved({column})")
            self.state.set("board", url)


def _board_of(link: str, likely: str) -> str:
    """A link without its page. Where a profile's pages are unknown, the `likely` path may fit."""
    parts, folder = urlsplit(link), urlsplit(likely).path
    if page := _PAGE.fullmatch(parts.path):
        folder = page[1]
    elif not parts.path.lower().startswith(f"{folder.lower()}/"):
        folder = ""
    return f"{parts.scheme}://{parts.netloc}{parts.path[: len(folder)]}"


def _identity(url: str) -> tuple[str, int | None, str]:
    """What is left of an address without the ways to spell it."""
    parts = urlsplit(url)
    host = (parts.hostname or "").rstrip(".").removeprefix("www.")
    with suppress(UnicodeError):
        host = host.encode("idna").decode()
    port = None if parts.port in (80, 443) else parts.port
    return host, port, unquote(parts.path).lower().rstrip("/")
