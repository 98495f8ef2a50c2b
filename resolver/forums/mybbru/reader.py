"""Reading posts through an API that has no "since" and can't skip past 1,000 rows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from resolver.forums.http import TooLarge
from resolver.forums.mybbru.api import (
    MAX_SKIP,
    OVERLAP,
    PAGE,
    POST_FIELDS,
    Api,
    Refused,
    Row,
    number,
)
from resolver.forums.mybbru.login import Login
from resolver.forums.protocol import ForumError, Missing, Post, Topic, TopicUnavailable

MOST_LOGINS = 2  # for one page
SHORT_LIST = 25  # the longest list of ids that post.get is known to take


class Reader:
    def __init__(self, api: Api, login: Login, variants: dict[str, str]) -> None:
        self._api, self._login, self._variants = api, login, variants
        self._list_size = PAGE

    def sections(self) -> dict[int, str]:
        self._login.account()
        return self._api.sections()

    def last_post(self, topic: Topic) -> Row:
        return self._topic_rows(topic, "desc", "id,forum_id", 0, 1)[0]

    def posts(self, topic: Topic, after: int, expected: int = 0) -> Iterator[Post]:
        """Newest first as far as paging reaches, then the rest by their ids."""
        self._login.account()
        oldest = 0
        for rows, is_end in self._walk(topic, "desc", POST_FIELDS, expected or SHORT_LIST):
            yield from (self._api.post(row, topic.id) for row in rows)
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
        def ask() -> tuple[list[Row], Refused | None]:
            return self._try(
                "post.get",
                topic_id=topic.id,
                sort_by="id",
                sort_dir=direction,
                skip=skip,
                limit=limit,
                fields=fields,
            )

        logins = self._login.count
        while True:
            rows, error = ask()
            exists = bool(error and not skip and self._is_listed(topic))
            if rows or not self._login.mend():  # only a member's empty list counts
                break
            if self._login.count > logins + MOST_LOGINS:
                raise ForumError("the board keeps ending our session")
        if rows or skip:
            return rows
        if error and (exists or not self._lists_any()):
            raise error
        # Every topic has its opening post.
        self._variants["unreadable topic"] = "error" if error else "empty list"
        raise TopicUnavailable(f"topic {topic.id} is deleted or hidden from this account")

    def _try(self, method: str, **params: str | int) -> tuple[list[Row], Refused | None]:
        """The API may refuse what we can't see, or leave it out. A refusal may be a fault too."""
        try:
            return self._api.rows(method, **params), None
        except Refused as error:
            return [], error

    def _is_listed(self, topic: Topic) -> bool:
        rows, _ = self._try("topic.get", topic_id=topic.id, fields="id")
        return any(str(row.get("id")) == str(topic.id) for row in rows)

    def _lists_any(self) -> bool:
        """An API that refuses everything says nothing of one topic."""
        return self._try("topic.get", limit=1, fields="id")[1] is None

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
                rows, error = self._by_ids([*ids, before])
            except TooLarge:
                rows, error = [], None
            ours = {number(row, "id"): row for row in rows if number(row, "topic_id") == topic.id}
            if ours.pop(before, None):
                yield from map(self._api.post, ours.values())
                continue
            if size == 1:
                raise error or ForumError(f"topic {topic.id} changed while it was being read")
            self._login.mend()
            size, candidates = max(size // 4, 1), chain(ids, candidates)

    def _by_ids(self, ids: Sequence[int]) -> tuple[list[Row], Refused | None]:
        return self._try(
            "post.get", post_id=",".join(map(str, ids)), limit=PAGE, fields=POST_FIELDS
        )

    def reread(self, wanted: Mapping[Topic, Sequence[int]]) -> Iterator[Post | Missing]:
        self._login.account()
        homes = {post_id: topic.id for topic, ids in wanted.items() for post_id in ids}
        unread = set(homes)
        queue, size, logins = sorted(unread), self._list_size, self._login.count
        while queue:
            try:
                rows, _ = self._by_ids(queue[:size])
            except TooLarge:
                if size == 1:
                    raise
                size = max(size // 4, 1)
                continue
            del queue[:size]
            for row in rows:
                post = self._api.post(row, homes.get(number(row, "id"), 0))
                unread.discard(post.id)
                yield post
        for topic, ids in wanted.items():
            if lacking := sorted(unread.intersection(ids)):
                yield from self._look_again(topic, lacking, logins)

    def _look_again(self, topic: Topic, ids: list[int], logins: int) -> Iterator[Post | Missing]:
        """Tell a deleted post from a lost session, a hidden topic, a list cut short and a fault."""
        if not (witness := self._first_post(topic)):
            return
        self._login.mend()
        missing, logins_before = [], self._login.count
        for post_id in ids:
            # Only an answer that holds the topic's first post proves that another is gone.
            rows, error = self._by_ids([post_id, witness])
            found = {number(row, "id"): row for row in rows}
            if post_id in found:
                yield self._api.post(found[post_id], topic.id)
            elif witness in found:
                missing.append(post_id)
            elif self._login.mend() or not self._first_post(topic):
                return
            else:
                raise error or ForumError(f"post.get: the API left out post {witness}")
        if len(missing) < len(ids) and logins == self._login.count:
            self._list_size = SHORT_LIST
            self._variants["long id list"] = "cut or refused"
        if missing:
            self._login.mend()
            if self._login.count == logins_before:
                yield from map(Missing, missing)

    def _first_post(self, topic: Topic) -> int | None:
        try:
            return number(self._topic_rows(topic, "asc", "id", 0, 1)[0], "id")
        except TopicUnavailable:
            return None
