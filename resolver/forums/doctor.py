"""Trying each thing that the daemon will ask of a board, and saying how it went."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from resolver.config import ForumConfig
from resolver.forums import Driver
from resolver.forums.languages import setup_words
from resolver.forums.protocol import Account, ForumError, Post, TooSoon, Topic
from resolver.locales import locale

LATEST_TOPICS = 3
_UNTRIED = (
    "posting was not tried, so replies may yet be held for moderation. "
    "To try it, run: resolver doctor --post-to TOPIC"
)

Verdict = Literal["ok", "note", "fault"]


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    step: str
    words: str


Said = Iterator[tuple[Verdict, str]]


class Doctor:
    def __init__(self, forum: Driver, config: ForumConfig, language: str) -> None:
        self._forum, self._config, self._language = forum, config, language
        self._quoted = locale(language).quoted
        self._account: Account | None = None
        self._topics: list[Topic] = []

    def examine(self, post_to: int | None = None) -> Iterator[Finding]:
        """Nothing is posted unless `post_to` names a topic."""
        yield from _step("login", self._login)
        if not self._account:
            return
        config = self._config
        for section in config.sections:
            yield from _step(f"section {section}", partial(self._section, section))
        self._topics.sort(key=lambda topic: -topic.last_post_id)
        for topic in self._topics[:LATEST_TOPICS]:
            yield from _step(f"topic {topic.id}", partial(self._latest_post, topic))
        yield from _step("reply form", self._reply_form)
        for key, topic_id in (
            ("staff_topic", config.staff_topic),
            ("keys_topic", config.keys_topic),
        ):
            if topic_id:
                yield from _step(f"forum.{key}", partial(self._own_topic, Topic(topic_id)))
        if post_to:
            yield from _step("test reply", partial(self._test_reply, post_to))
        else:
            yield Finding("note", "test reply", _UNTRIED)
        for question, answer in self._forum.variants.items():
            yield Finding("note", "variant", f"{question}: {answer}")

    def _login(self) -> Said:
        self._account = account = self._forum.login()
        yield "ok", f"{account.name}, user {account.id}"

    def _section(self, section: int) -> Said:
        topics = list(self._forum.topics([section], lambda topic: True))
        self._topics += topics
        if topics:
            # A link to the next page that no longer matches looks just like a short section.
            further = self._forum.topics([section], lambda topic: topic not in topics)
            more = (
                "a second page" if {t.id for t in further} - {t.id for t in topics} else "no more"
            )
            yield "ok", f"topics on its first page: {len(topics)}, and {more}"
        elif section in (titles := self._forum.sections()):
            yield "note", f"{self._quoted(titles[section])} has no topics yet"
        else:
            listed = ", ".join(
                f"{number} {self._quoted(title)}" for number, title in titles.items()
            )
            yield "fault", f"no topics, and not among the board's sections: {listed or 'none'}"

    def _latest_post(self, topic: Topic) -> Said:
        posts = self._forum.posts(topic, topic.last_post_id - 1, 1)
        post = max(posts, key=lambda post: post.id, default=None)
        title = self._quoted(topic.title)
        if not post or post.id < topic.last_post_id:
            yield "fault", f"{title} is listed with post {topic.last_post_id} but lacks it"
        else:
            yield "ok", f"{title}, {_described(post)}"

    def _reply_form(self) -> Said:
        if topic := next((topic for topic in self._topics if not topic.closed), None):
            self._forum.check_reply_form(topic)
            yield "ok", f"topic {topic.id} takes replies, in {self._forum.markup}"
        else:
            yield "note", "not tried, since no open topic was listed"

    def _own_topic(self, topic: Topic) -> Said:
        self._forum.check_reply_form(topic)
        yield "ok", f"topic {topic.id} takes replies"

    def _test_reply(self, topic_id: int) -> Said:
        topic, reference = Topic(topic_id), secrets.token_hex(4)
        text = setup_words(self._language)["test_reply"].format(reference=reference)
        sent = self._forum.reply(topic, text, lambda: None)
        if sent.post_id is None:
            yield "fault", "it awaits moderation. Let the account post without approval"
            return
        posts = self._forum.posts(topic, sent.post_id - 1, 1)
        post = next((post for post in posts if post.id == sent.post_id), None)
        if not post:
            yield (
                "fault",
                (
                    f"it was taken as post {sent.post_id}, which the topic doesn't show. "
                    "If it awaits moderation, let the account post without approval"
                ),
            )
        elif reference not in post.text or not self._account or post.user_id != self._account.id:
            yield "fault", f"it reads back with another author or text: {_described(post)}"
        else:
            yield "ok", f"posted and read back: {sent.url}"


def _step(name: str, step: Callable[[], Said]) -> Iterator[Finding]:
    try:
        for verdict, words in step():
            yield Finding(verdict, name, words)
    except TooSoon as error:
        yield Finding("fault", name, f"{error} (try again in {error.retry_after or 60:.0f} s)")
    except ForumError as error:
        yield Finding("fault", name, str(error))


def _described(post: Post) -> str:
    text = post.text if len(post.text) <= 300 else f"{post.text[:100]} … {post.text[-200:]}"
    return f"post {post.id} by {post.username} (user {post.user_id}):\n{text}"
