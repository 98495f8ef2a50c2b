"""Calls to api.php, and its rows as topics and posts."""

import json
import re
from typing import Any

from resolver.forums.http import Session
from resolver.forums.mybbru import pages
from resolver.forums.protocol import GUEST, ForumError, Post, TooSoon, Topic
from resolver.forums.text import OwnText, unescape

Row = dict[str, Any]

TOPIC_FIELDS = "id,subject,forum_id,closed,last_post_id,num_replies"
POST_FIELDS = "id,topic_id,user_id,username,message,posted,edited"

# Spoilers and hidden text are quote boxes too, but they hold the author's own words.
_OWN_TEXT = OwnText(
    [
        ".quote-box:not(.spoiler-box):not(.hide-box)",
        "cite",
        ".code-box",
        ".post-sig",
        ".lastedit",
        ".hvmask",
    ]
)
# Masks are drawn by a script in the browser, so their tags reach us as typed.
_MASK_ENDS = re.compile(r"\[/(nick?|sta(?:tus)?|icon|ava|sign|sgn)\]", re.I)


class Refused(ForumError):
    """An error inside the API's answer, which is how it may say "missing" or "forbidden"."""


class Api:
    def __init__(self, session: Session, variants: dict[str, str]) -> None:
        self._session, self._variants = session, variants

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
        topic_id = number(row, "id")
        return Topic(
            topic_id,
            number(row, "forum_id"),
            _plain(row.get("subject")),
            number(row, "last_post_id"),
            number(row, "num_replies"),
            closed=row.get("closed") not in (None, "", "0", 0),
            url=f"{self._session.url}/viewtopic.php?id={topic_id}",
        )

    def post(self, row: Row) -> Post:
        post_id, message = number(row, "id"), row.get("message")
        if not isinstance(message, str):
            raise ForumError(f"the API gave post {post_id} without its message")
        if row.get("edited") in (None, "", "0", 0):
            self._variants["unedited post"] = repr(row["edited"]) if "edited" in row else "no field"
        else:
            self._variants["edit notice"] = "in the message" if "lastedit" in message else "none"
        user_id = number(row, "user_id")
        return Post(
            post_id,
            number(row, "topic_id"),
            GUEST if user_id == pages.GUEST.id else user_id,
            _plain(row.get("username")),
            float(number(row, "posted")),
            message,
            f"{self._session.url}/viewtopic.php?pid={post_id}#p{post_id}",
            own_text,
        )


def number(row: Row, key: str) -> int:
    value = str(row.get(key))
    if not value.isdecimal() or len(value) > 15:
        raise ForumError(f"the API gave a row with no number in {key!r}")
    return int(value)


def own_text(message: str) -> str:
    text = _OWN_TEXT(_whole(message))
    for name in sorted({name.lower() for name in _MASK_ENDS.findall(text)}):
        *closed, rest = re.split(rf"\[/{name}\]", text, flags=re.I)
        kept = [re.split(rf"\[{name}\]", part, maxsplit=1, flags=re.I)[0] for part in closed]
        text = "".join([*kept, rest]).strip()
    return text


def _plain(value: object) -> str:
    return unescape(_whole(str(value or ""))).strip()


def _whole(text: str) -> str:
    """JSON can spell half a surrogate pair, which nothing downstream could store."""
    return text.encode("utf-16", "replace").decode("utf-16")  # faster than UTF-8 on Cyrillic
