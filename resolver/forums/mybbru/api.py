"""Calls to api.php, and its rows as topics and posts."""

import json
import logging
import re
from typing import Any

from resolver.forums.http import Session
from resolver.forums.mybbru import pages
from resolver.forums.mybbru.message import has_stray_quotes, own_text, whole
from resolver.forums.protocol import GUEST, ForumError, Post, TooSoon, Topic
from resolver.forums.text import unescape

log = logging.getLogger(__name__)

Row = dict[str, Any]

PAGE = 100
MAX_SKIP = 1000
OVERLAP = 3  # rows that two pages share, since a deletion between them moves the rest up
TOPIC_FIELDS = "id,subject,forum_id,closed,last_post_id,last_post_date,num_replies"
POST_FIELDS = "id,topic_id,user_id,username,message,posted,edited"


class Refused(ForumError):
    """An error inside the API's answer, which is how it may say "missing" or "forbidden"."""


class Api:
    def __init__(self, session: Session, variants: dict[str, str]) -> None:
        self._session, self._variants = session, variants
        self._gaps: set[tuple[str, str]] = set()

    def call(self, method: str, **params: str | int) -> Any:
        page = self._session.get("api.php", {"method": method, **params})
        try:
            answer = json.loads(page.body.decode("utf-8-sig", "replace"), strict=False)
        except (ValueError, RecursionError):
            answer = None
        if not isinstance(answer, dict) or not answer.keys() & {"response", "error"}:
            raise ForumError(
                f"{method}: api.php gave no JSON (status {page.status}). "
                "If this lasts, check that forum.url is a board on the MyBB.ru hosting"
            )
        if not (error := answer.get("error")):
            return answer.get("response")
        details = error if isinstance(error, dict) else {"message": error}
        code = str(details.get("code", ""))
        message = f"{method}: the API answered {code[:10]} {str(details.get('message'))[:200]!r}"
        if code == "429":
            raise TooSoon(message)
        raise ForumError(message) if re.fullmatch(r"5\d\d", code) else Refused(message)

    def rows(self, method: str, **params: str | int) -> list[Row]:
        rows = self.call(method, **params)
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise ForumError(f"{method}: the API's answer is not a list of rows")
        if rows:
            self._variants["ids"] = "strings" if isinstance(rows[0].get("id"), str) else "numbers"
        return rows

    def sections(self) -> dict[int, str]:
        """The keys of this answer are unknown, so both likely spellings are read."""
        answer = self.call("board.getForums", limit=100)
        rows = answer.get("forums") if isinstance(answer, dict) else answer
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise ForumError("board.getForums: the API's answer is not a list of rows")
        return {
            number(row, "id" if "id" in row else "forum_id"): _plain(
                row.get("name") or row.get("forum_name")
            )
            for row in rows
        }

    def topic(self, row: Row) -> Topic:
        """A number that the row lacks is 0."""
        topic_id = number(row, "id")
        return Topic(
            topic_id,
            self._number_or(0, row, "topic", "forum_id"),
            _plain(row.get("subject")),
            self._number_or(0, row, "topic", "last_post_id"),
            self._number_or(0, row, "topic", "num_replies"),
            closed=row.get("closed") not in (None, "", "0", 0),
            url=f"{self._session.url}/viewtopic.php?id={topic_id}",
        )

    def post(self, row: Row, topic_id: int = 0) -> Post:
        """A post with no author is a guest's. One with no topic is in `topic_id`."""
        post_id, message = number(row, "id"), row.get("message")
        if message is None and "message" in row:
            self.note_gap("post", post_id, "message")
            message = ""
        if not isinstance(message, str):
            raise ForumError(f"the API gave post {post_id} without its message")
        if row.get("edited") in (None, "", "0", 0):
            self._variants["unedited post"] = repr(row["edited"]) if "edited" in row else "no field"
        else:
            self._variants["edit notice"] = "in the message" if "lastedit" in message else "none"
        user_id = self._number_or(GUEST, row, "post", "user_id")
        return Post(
            post_id,
            self._number_or(topic_id, row, "post", "topic_id"),
            GUEST if user_id == pages.GUEST.id else user_id,
            _plain(row.get("username")),
            float(self._number_or(0, row, "post", "posted")) or None,
            message,
            f"{self._session.url}/viewtopic.php?pid={post_id}#p{post_id}",
            own_text,
            has_stray_quotes,
            edited=(has_number(row, "edited") and float(number(row, "edited"))) or None,
        )

    def _number_or(self, default: int, row: Row, kind: str, key: str) -> int:
        """One row may have a blank. A field that isn't there at all means that the API changed."""
        if key in row and not has_number(row, key):
            self.note_gap(kind, number(row, "id"), key)
            return default
        return number(row, key)

    def note_gap(self, kind: str, row_id: int | None, key: str) -> None:
        """Tell the log once, and `resolver doctor`, of a row that is read in part."""
        row = f"{kind} {row_id}" if row_id else f"a {kind}"
        self._variants[f"{kind} with no {key}"] = row
        if (row, key) not in self._gaps:
            self._gaps.add((row, key))
            log.warning("The API gives %s with no %s. The rest is read", row, key)


def has_number(row: Row, key: str) -> bool:
    value = str(row.get(key))
    return value.isdecimal() and len(value) <= 15


def number(row: Row, key: str) -> int:
    if not has_number(row, key):
        raise ForumError(f"the API gave a row with no number in {key!r}")
    return int(row[key])


def _plain(value: object) -> str:
    return unescape(whole(str(value or ""))).strip()
