"""Listing topics through an API that can't skip past 1,000 rows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from resolver.forums.mybbru.api import (
    MAX_SKIP,
    OVERLAP,
    PAGE,
    TOPIC_FIELDS,
    Api,
    Refused,
    Row,
    has_number,
    number,
)
from resolver.forums.mybbru.login import Login
from resolver.forums.protocol import ForumError, Known, ListCutShort, Topic, TopicUnavailable

SKIPS = (*range(0, MAX_SKIP, PAGE - OVERLAP), MAX_SKIP)


class _OutOfReach(Exception):
    """The API won't give the rest of a section."""


class TopicList:
    def __init__(self, api: Api, login: Login, last_post: Callable[[Topic], Row]) -> None:
        self._api, self._login, self._last_post = api, login, last_post
        self._sections_seen: set[int] = set()
        self._mended: dict[int, tuple[Row, Topic]] = {}

    def topics(self, sections: Sequence[int], known: Known) -> Iterator[Topic]:
        self._login.account()
        seen: set[int] = set()
        newest = 0
        for skip in SKIPS:
            page, is_full = self._by_activity(sections, skip) if skip else self._first(sections)
            is_last = not is_full or known(page[-1])  # asked before the caller learns of it
            yield from (topic for topic in page if topic.id not in seen)
            if is_last:
                return
            seen.update(topic.id for topic in page)
            newest = max(newest, *(topic.last_post_id for topic in page))
        cut = []
        for section in sections:
            try:
                for topic in self._rest(section, len(sections) > 1, known, seen):
                    # What has moved meanwhile heads the next list, in order with the other news.
                    if topic.id not in seen and topic.last_post_id <= newest:
                        seen.add(topic.id)
                        yield topic
            except _OutOfReach:
                cut.append(str(section))
        if cut:
            raise ListCutShort(
                f"section {', '.join(cut)}: more topics have changed than the board will list. "
                "Tags in the oldest of them go unanswered until someone posts there again"
            )

    def _first(self, sections: Sequence[int]) -> tuple[list[Topic], bool]:
        """A guest gets no error, only fewer topics. A section that vanishes is the sign."""
        try:
            page, is_full = self._by_activity(sections, 0)
        except Refused:
            if not self._login.mend():
                raise
            page, is_full = self._by_activity(sections, 0)
        vanished = self._sections_seen.intersection(sections) - {topic.section_id for topic in page}
        if vanished and self._login.mend():
            page, is_full = self._by_activity(sections, 0)
        self._sections_seen = {topic.section_id for topic in page}
        return page, is_full

    def _rest(self, section: int, shared: bool, known: Known, seen: set[int]) -> Iterator[Topic]:
        """A section that shared the list may fit in one of its own. If not, all of it is read."""
        for skip in SKIPS if shared else ():
            page, is_full = self._by_activity([section], skip)
            is_last = not is_full or (page[-1].id not in seen and known(page[-1]))
            yield from page
            if is_last:
                return
        yield from self._whole(section, seen)

    def _whole(self, section: int, seen: set[int]) -> Iterator[Topic]:
        """From both ends by id, which no new post reorders, and then each id in between."""
        edges: dict[str, int] = {}
        for direction in ("desc", "asc"):
            for skip in SKIPS:
                page, is_full = self._page([section], sort_by="id", sort_dir=direction, skip=skip)
                yield from page
                ids = [topic.id for topic in page]
                if ids != sorted(ids, reverse=direction == "desc"):
                    raise _OutOfReach
                if not is_full or (direction == "asc" and ids[-1] >= edges["desc"]):
                    return
                edges[direction] = ids[-1]
        between = [each for each in range(edges["asc"], edges["desc"]) if each not in seen]
        yield from self._by_ids(section, between, edges["desc"])

    def _by_ids(self, section: int, ids: list[int], witness: int) -> Iterator[Topic]:
        """A topic that we know ends each list. If it comes back, so did all others that exist."""
        size = PAGE - 1
        while ids:
            asked = [*ids[:size], witness]
            try:
                page, _ = self._page([section], topic_id=",".join(map(str, asked)))
            except Refused:
                page = []
            if {witness} <= {topic.id for topic in page} <= set(asked):
                yield from (topic for topic in page if topic.section_id == section)
                del ids[:size]
            elif self._login.mend():
                raise ForumError("the login was lost in the middle of the list of topics")
            elif size == 1:
                raise _OutOfReach
            else:
                size = max(size // 4, 1)

    def _by_activity(self, sections: Sequence[int], skip: int) -> tuple[list[Topic], bool]:
        return self._page(sections, sort_by="last_post", sort_dir="desc", skip=skip)

    def _page(self, sections: Sequence[int], **params: str | int) -> tuple[list[Topic], bool]:
        """Its topics, and whether it is full."""
        forum_id = ",".join(map(str, sections))
        rows = self._api.rows(
            "topic.get", forum_id=forum_id, **params, limit=PAGE, fields=TOPIC_FIELDS
        )
        named = [row for row in rows if has_number(row, "id")]
        if rows and not named:
            raise ForumError("topic.get: the API gave topics with no ids")
        if len(named) < len(rows):
            self._api.note_gap("topic", None, "id")
        return [self._topic(row, sections[0]) for row in named], len(rows) >= PAGE

    def _topic(self, row: Row, section: int) -> Topic:
        """What a row lacks is taken from the topic's last post, and kept until the row changes."""
        topic = self._api.topic(row)
        if topic.last_post_id and topic.section_id:
            return topic
        earlier, mended = self._mended.get(topic.id, (None, topic))
        if row == earlier:
            return mended
        shows_change = has_number(row, "num_replies") or has_number(row, "last_post_date")
        last: Row = {"id": topic.last_post_id}
        try:
            last = self._last_post(topic)
        except TopicUnavailable:  # such as the stub of a moved topic
            pass
        except Refused:  # the caller meets this error if it reads the topic
            shows_change = False
        section = number(last, "forum_id") if has_number(last, "forum_id") else section
        mended = replace(
            topic, section_id=topic.section_id or section, last_post_id=number(last, "id")
        )
        if shows_change:
            self._mended[topic.id] = row, mended
        return mended
