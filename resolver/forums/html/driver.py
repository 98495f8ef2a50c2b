"""The Forum protocol for a board that offers nothing but its pages."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from html import escape

from resolver.config import ForumConfig
from resolver.forums.forms import encode
from resolver.forums.html.member import Member
from resolver.forums.html.profile import Profile
from resolver.forums.html.reader import Reader
from resolver.forums.html.writer import Writer
from resolver.forums.http import OnResponse, Session
from resolver.forums.protocol import (
    Account,
    Known,
    Missing,
    Post,
    Recall,
    Sent,
    Topic,
    TopicUnavailable,
)


def _habits(profile: Profile) -> Iterator[tuple[str, str]]:
    """What the profile takes for granted, and an admin should know."""
    if profile.merging and profile.merging.window:
        yield (
            "merging",
            f"a member's replies within {profile.merging.window / 60:g} minutes are taken to be "
            "merged. If the board is set otherwise, set forum.profile.merging",
        )
    if not (profile.topic.time or profile.feed):
        yield "post times", "the board shows no exact ones, so first sight stands for them"


class HtmlForum:
    def __init__(
        self, config: ForumConfig, profile: Profile, password: str, on_response: OnResponse | None
    ) -> None:
        self.variants = dict(_habits(profile))
        self._profile = profile
        self._session = Session(config, on_response)
        self._member = Member(self._session, self._profile, config.username, password)
        self._reader = Reader(self._member, self.variants)
        self._writer = Writer(self._member, self._reader)

    @property
    def markup(self) -> str:
        return self._profile.markup

    @property
    def footer_tags(self) -> tuple[str, ...]:
        return self._profile.footer_tags

    @property
    def logins(self) -> int:
        return self._member.logins

    @property
    def board_time(self) -> float | None:
        return self._session.board_time

    @property
    def merge_window(self) -> float:
        return self._profile.merging.window if self._profile.merging else 0

    def fits(self, text: str) -> bool:
        # Some engines measure a post after escaping it.
        limits, sent = self._profile.limits, encode(escape(text), "utf-8")
        return len(sent if limits.unit == "bytes" else sent.decode()) <= limits.length

    def login(self) -> Account:
        return self._member.login()

    def sections(self) -> dict[int, str]:
        return self._member.open(self._profile.urls.home).sections()

    def topics(
        self, sections: Sequence[int], known: Known, recall: Recall = Topic
    ) -> Iterator[Topic]:
        for section in sections:
            yield from self._reader.topics(section, known, recall)

    def posts(self, topic: Topic, after: int, expected: int = 0) -> Iterator[Post]:
        return self._reader.posts(topic, after)

    def reread(self, wanted: Mapping[Topic, Sequence[int]]) -> Iterator[Post | Missing]:
        for topic, ids in wanted.items():
            with suppress(TopicUnavailable):
                yield from self._reader.reread(topic, ids)

    def check_reply_form(self, topic: Topic) -> None:
        self._writer.form(topic.id)

    def reply(self, topic: Topic, text: str, sending: Callable[[], None]) -> Sent:
        return self._writer.reply(topic.id, text, sending)

    def close(self) -> None:
        self._session.close()
