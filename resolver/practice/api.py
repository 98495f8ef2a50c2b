"""api.php: the hosting's read-only JSON API."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from resolver.practice.bbcode import escape, render, stored
from resolver.practice.content import GUEST_ID, Post, Topic
from resolver.practice.site import Request, Response, Site
from resolver.practice.wording import board_words

T = TypeVar("T")
Row = dict[str, Any]

MAX_LIMIT, MAX_SKIP = 100, 1000
_POST_DEFAULTS = "id,message,posted,rating,user_id,username"
_TOPIC_ORDERS: dict[str, Callable[[Topic], Any]] = {
    "id": lambda topic: topic.id,
    "posted": lambda topic: (topic.shown[0].posted, topic.id),
    "last_post": lambda topic: (topic.shown[-1].posted, topic.shown[-1].id),
}


class _Error(Exception):
    """Its arguments are the code and the message."""


def answer(site: Site, request: Request) -> Response:
    call = _Call(site, request)
    methods: dict[str, Callable[[], Any]] = {
        "board.get": call.board,
        "board.getForums": call.sections,
        "topic.get": call.topics,
        "post.get": call.posts,
        "users.get": call.users,
    }
    if site.quirks.storage_stats:
        methods["storage.stats"] = call.storage
    try:
        if request.fault == "api_error":
            raise _Error(100, "internal error")
        if request.kind not in methods:
            raise _Error(400, "unknown method")
        result = {"response": methods[request.kind]()}
    except _Error as error:
        result = {"error": {"code": error.args[0], "message": error.args[1]}}
    body = json.dumps(result, ensure_ascii=site.quirks.escaped_json).encode(errors="replace")
    return Response(body, content_type="application/json; charset=utf-8")


class _Call:
    def __init__(self, site: Site, request: Request) -> None:
        self._site, self._quirks, self._user = site, site.quirks, request.user
        self._params = request.query | request.form

    def board(self) -> Row:
        site = self._site
        totals = {"total_topics": len(site.topics), "total_posts": len(site.all_posts)}
        return self._row({"board_id": 1, "title": _name(site.title), **totals})

    def storage(self) -> Row:
        return {"storage": self._row({"user_id": self._user.id if self._user else GUEST_ID})}

    def sections(self) -> list[Row]:
        sections = self._page(self._site.visible_sections(self._user))
        return [self._row({"id": each.id, "name": _name(each.title)}) for each in sections]

    def users(self) -> Row:
        ids = self._ids("user_id")
        accounts = [each for each in self._site.accounts.values() if not ids or each.id in ids]
        rows = ({"user_id": each.id, "username": _name(each.name)} for each in self._page(accounts))
        return {"users": [self._row(row) for row in rows]}

    def topics(self) -> list[Row]:
        self._show_late_posts()
        sections, ids = self._ids("forum_id"), self._ids("topic_id", self._quirks.max_topic_ids)
        topics = [
            topic
            for topic in self._site.visible_topics(self._user)
            if (not sections or topic.section.id in sections) and (not ids or topic.id in ids)
        ]
        visible = {section.id for section in self._site.visible_sections(self._user)}
        self._allow(bool(topics) or (not ids and not visible.isdisjoint(sections or visible)))
        order = _TOPIC_ORDERS.get(self._params.get("sort_by", ""), _TOPIC_ORDERS["id"])
        return [self._topic(topic) for topic in self._page(sorted(topics, key=order))]

    def _show_late_posts(self) -> None:
        for post, lists in list(self._site.late.items()):
            self._site.late[post] = lists - 1
            if not lists:
                del self._site.late[post]
                self._site.approve(post)

    def _topic(self, topic: Topic) -> Row:
        first, last = topic.shown[0], topic.shown[-1]
        return self._row(
            {
                "id": topic.id,
                "subject": _name(topic.title),
                "username": _name(first.author.name),
                "posted": first.posted,
                "forum_id": topic.section.id,
                "closed": int(topic.closed),
                "sticky": 0,
                "last_post_id": last.id,
                "last_post_date": last.posted,
                "last_user_id": last.author.id,
                "last_username": _name(last.author.name),
                "num_replies": len(topic.shown) - 1,
                "init_post": first.id,
            }
            | dict.fromkeys(topic.nulls)
        )

    def posts(self) -> list[Row]:
        site, ids, topic_ids = self._site, self._ids("post_id"), self._ids("topic_id")
        if ids:
            found = (site.visible_post(post_id, self._user) for post_id in ids)
            posts = [p for p in found if p and (not topic_ids or p.topic.id in topic_ids)]
        elif topic_ids:
            topics = (site.visible_topic(topic_id, self._user) for topic_id in topic_ids)
            posts = [post for topic in topics if topic for post in topic.shown]
        else:
            raise _Error(400, "post_id or topic_id is required")
        self._allow(bool(posts))
        if self._params.get("sort_by") == "posted":
            posts.sort(key=lambda post: (post.posted, post.id))
        elif ids or len(topic_ids) > 1:
            posts.sort(key=lambda post: post.id)
        return [self._post(post) for post in self._page(posts)]

    def _post(self, post: Post) -> Row:
        message = post.html_for(self._user)
        if post.edited and self._quirks.edit_notice_in_api:
            edited = board_words(post.language)["edited_at"]
            message += f'<p class="lastedit">{edited} {_name(post.author.name)}</p>'
        row: Row = {
            "id": post.id,
            "message": message,
            "user_id": post.author.id,
            "username": _name(post.author.name),
            "posted": post.posted,
            "topic_id": post.topic.id,
            "forum_id": post.topic.section.id,
            "rating": 0,
        }
        if "signature" in self._params.get("fields", ""):
            row["signature"] = render(stored(post.author.signature))
        if post.edited:
            row |= {"edited": post.edited, "edited_by": row["username"]}
        elif self._quirks.unedited != "absent":
            row |= {"edited": 0 if self._quirks.unedited == "zero" else None, "edited_by": None}
        return self._row(row | dict.fromkeys(post.nulls), _POST_DEFAULTS)

    def _row(self, values: Row, default_fields: str = "") -> Row:
        fields = self._params.get("fields", default_fields)
        as_is = self._quirks.numbers
        return {
            "init_id" if name == "init_post" else name: (
                values[name] if as_is or values[name] is None else str(values[name])
            )
            for name in (fields.split(",") if fields else values)
            if name in values
        }

    def _allow(self, allowed: bool) -> None:
        if not allowed and self._quirks.forbidden == "error":
            raise _Error(403, "access denied")

    def _ids(self, name: str, most: int | None = None) -> set[int]:
        ids = [_integer(name, part) for part in self._params.get(name, "").split(",") if part]
        return set(ids[: self._within(name, len(ids), most or self._quirks.max_ids)])

    def _page(self, items: list[T]) -> list[T]:
        params = self._params
        limit = self._within("limit", _integer("limit", params.get("limit", "50")), MAX_LIMIT)
        skip = self._within("skip", _integer("skip", params.get("skip", "0")), MAX_SKIP)
        ordered = items[::-1] if params.get("sort_dir") == "desc" else items
        return ordered[skip : skip + limit]

    def _within(self, name: str, value: int, most: int) -> int:
        if value > most and self._quirks.excess == "refuse":
            raise _Error(400, f"{name} is too large")
        return min(value, most)


def _integer(name: str, value: str) -> int:
    if not value.isdecimal() or len(value) > 15:
        raise _Error(400, f"{name} is not a number")
    return int(value)


def _name(text: str) -> str:
    return escape(stored(text))
