"""Reading topics and posts through an API that has no "since" and can't skip past 1,000 rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, islice

from resolver.forums.http import TooLarge
from resolver.forums.mybbru.api import POST_FIELDS, TOPIC_FIELDS, Api, Refused, Row, number
from resolver.forums.mybbru.login import Login
from resolver.forums.protocol import ForumError, Missing, Post, Topic, TopicUnavailable

PAGE = 100
MAX_SKIP = 1000
OVERLAP = 3  # rows that two pages share, since a deletion between them moves the rest up
MOST_LOGINS = 2  # for one page
SHORT_LIST = 25  # the longest list of ids that post.get is known to take


class Reader:
    def __init__(self, api: Api, login: Login, variants: dict[str, str]) -> None:
        self._api, self._login, self._variants = api, login, variants
        self._sections_seen: set[int] = set()
        self._list_size = PAGE

    def sections(self) -> dict[int, str]:
        self._login.account()
        return self._api.sections()

    def topics(self, sections: Sequence[int], known: Callable[[Topic], bool]) -> Iterator[Topic]:
        self._login.account()
        seen: set[int] = set()
        for skip in (*range(0, MAX_SKIP, PAGE - OVERLAP), MAX_SKIP):
            page = self._topic_page(sections, skip) if skip else self._first_topic_page(sections)
            is_last = len(page) < PAGE or known(page[-1])  # asked before the caller learns of it
            yield from (topic for topic in page if topic.id not in seen)
            if is_last:
                return
            seen.update(topic.id for topic in page)

    def _first_topic_page(self, sections: Sequence[int]) -> list[Topic]:
        """A guest gets no error, only fewer topics. A section that vanishes is the sign."""
        try:
            page = self._topic_page(sections, 0)
        except Refused:
            if not self._login.mend():
                raise
            page = self._topic_page(sections, 0)
        vanished = self._sections_seen.intersection(sections) - {topic.section_id for topic in page}
        if vanished and self._login.mend():
            page = self._topic_page(sections, 0)
        self._sections_seen = {topic.section_id for topic in page}
        return page

    def _topic_page(self, sections: Sequence[int], skip: int) -> list[Topic]:
        rows = self._api.rows(
            "topic.get",
            forum_id=",".join(map(str, sections)),
            sort_by="last_post",
            sort_dir="desc",
            skip=skip,
            limit=PAGE,
            fields=TOPIC_FIELDS,
        )
        return [self._api.topic(row) for row in rows]

    def posts(self, topic: Topic, after: int, expected: int = 0) -> Iterator[Post]:
        """Newest first as far as paging reaches, then the rest by their ids."""
        self._login.account()
        oldest = 0
        for rows, is_end in self._walk(topic, "desc", POST_FIELDS, expected or SHORT_LIST):
            yield from map(self._api.post, rows)
            oldest = number(rows[-1], "id") if rows else oldest
            if is_end or oldest <= after + 1:
                return
        yield from self._gap(topic, after, oldest)

    def _walk(
        self, topic: Topic, direction: str, fields: str, expected: int
    ) -> Iterator[tuple[list[Row], bool]]:
        """Unbroken runs of a topic's rows, each with whether the topic ends there.

        It stops short at the skip ceiling, or if the pages no longer meet.
        """
        sign = 1 if direction == "asc" else -1
        skip, most, edge = 0, PAGE, None
        while True:
            left = expected - skip
            limit = min(most, left + OVERLAP if left > 0 else PAGE)
            try:
                rows = self._topic_rows(topic, direction, fields, skip, limit)
            except TooLarge:
                if limit <= 2:
                    raise
                most = max(limit // 4, 2)
                continue
            places = [sign * number(row, "id") for row in rows]
            if places != sorted(places):
                raise ForumError("post.get: the API ignored the order that we asked for")
            if not rows or (edge is not None and places[0] > edge):
                return
            fresh = [
                row for row, place in zip(rows, places, strict=True) if edge is None or place > edge
            ]
            yield fresh, len(rows) < limit
            if skip == MAX_SKIP or len(rows) < limit:
                return
            edge = places[-1] if edge is None else max(edge, places[-1])
            skip = min(skip + max(limit - OVERLAP, 1), MAX_SKIP)

    def _topic_rows(
        self, topic: Topic, direction: str, fields: str, skip: int, limit: int
    ) -> list[Row]:
        def ask() -> list[Row]:
            return self._post_rows(
                topic_id=topic.id,
                sort_by="id",
                sort_dir=direction,
                skip=skip,
                limit=limit,
                fields=fields,
            )

        logins = self._login.count
        while not (rows := ask()) and self._login.mend():  # only a member's empty list counts
            if self._login.count > logins + MOST_LOGINS:
                raise ForumError("the board keeps ending our session")
        if not rows and not skip:  # every topic has its opening post
            raise TopicUnavailable(f"topic {topic.id} is deleted or hidden from this account")
        return rows

    def _post_rows(self, **params: str | int) -> list[Row]:
        """The API may refuse what we can't see, or leave it out. Here both are the same."""
        try:
            rows, answer = self._api.rows("post.get", **params), "empty list"
        except Refused:
            rows, answer = [], "error"
        if not rows and params.get("skip") == 0:
            self._variants["unreadable topic"] = answer
        return rows

    def _gap(self, topic: Topic, after: int, before: int) -> Iterator[Post]:
        """The topic's first ids can be listed. Past those, every id of the board is tried."""
        listed = [0]
        for rows, _ in self._walk(topic, "asc", "id", MAX_SKIP + PAGE):
            listed += [number(row, "id") for row in rows]
            if listed[-1] >= before:
                break
        candidates = chain(
            (post_id for post_id in listed if after < post_id < before),
            range(max(listed[-1], after) + 1, before),
        )
        size = self._list_size - 1
        while ids := list(islice(candidates, size)):
            # A post that we know ends the list. If it comes back, so did all the others that exist.
            try:
                rows = self._by_ids([*ids, before])
            except TooLarge:
                rows = []
            ours = {number(row, "id"): row for row in rows if number(row, "topic_id") == topic.id}
            if ours.pop(before, None):
                yield from map(self._api.post, ours.values())
                continue
            if size == 1:
                raise ForumError(f"topic {topic.id} changed while it was being read")
            self._login.mend()
            size, candidates = max(size // 4, 1), chain(ids, candidates)

    def _by_ids(self, ids: Sequence[int]) -> list[Row]:
        return self._post_rows(post_id=",".join(map(str, ids)), limit=PAGE, fields=POST_FIELDS)

    def reread(self, wanted: Mapping[Topic, Sequence[int]]) -> Iterator[Post | Missing]:
        self._login.account()
        unread = {post_id for ids in wanted.values() for post_id in ids}
        queue, size, logins = sorted(unread), self._list_size, self._login.count
        while queue:
            try:
                rows = self._by_ids(queue[:size])
            except TooLarge:
                if size == 1:
                    raise
                size = max(size // 4, 1)
                continue
            del queue[:size]
            for post in map(self._api.post, rows):
                unread.discard(post.id)
                yield post
        for topic, ids in wanted.items():
            if lacking := sorted(unread.intersection(ids)):
                yield from self._look_again(topic, lacking, logins)

    def _look_again(self, topic: Topic, ids: list[int], logins: int) -> Iterator[Post | Missing]:
        """Tell a deleted post from a lost session, a hidden topic and a list cut short."""
        if not self._is_readable(topic):
            return
        self._login.mend()
        missing, logins_before = [], self._login.count
        for post_id in ids:
            if rows := self._by_ids([post_id]):
                yield self._api.post(rows[0])
            else:
                missing.append(post_id)
        if len(missing) < len(ids) and logins == self._login.count:
            self._list_size = SHORT_LIST
            self._variants["long id list"] = "cut or refused"
        if missing and self._is_readable(topic):
            self._login.mend()
            if self._login.count == logins_before:
                yield from map(Missing, missing)

    def _is_readable(self, topic: Topic) -> bool:
        try:
            return bool(self._topic_rows(topic, "asc", "id", 0, 1))
        except TopicUnavailable:
            return False
