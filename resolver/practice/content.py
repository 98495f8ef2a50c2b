"""What the practice board holds, and what its members and moderators can do to it."""

import bisect
import itertools
import threading
import time
from dataclasses import dataclass, field

from resolver.practice import bbcode
from resolver.practice.switches import Quirks

GUEST_ID = 1


@dataclass(eq=False, slots=True)
class Account:
    id: int
    name: str
    password: str = field(repr=False)
    moderator: bool = False
    signature: str = ""
    last_posted: float = 0


@dataclass(eq=False, slots=True)
class Section:
    id: int
    title: str
    members_only: bool = False


@dataclass(eq=False, slots=True)
class Post:
    id: int
    topic: "Topic" = field(repr=False)
    author: Account
    source: str  # BBCode as stored, with decimal references for what windows-1251 lacks
    html: str = field(repr=False)
    posted: int
    language: str  # of the headings of its boxes
    edited: int | None = None
    held: bool = False
    nulls: tuple[str, ...] = ()  # the fields that the API gives as null

    @property
    def text(self) -> str:
        """The BBCode with its references decoded."""
        return bbcode.readable(self.source)

    def html_for(self, viewer: Account | None) -> str:
        hides = viewer is None and "hide-box" in self.html
        return bbcode.render(self.source, self.language, guest=True) if hides else self.html


@dataclass(eq=False, slots=True)
class Topic:
    id: int
    section: Section
    title: str
    closed: bool = False
    hidden: bool = False
    nulls: tuple[str, ...] = ()  # the fields that the API gives as null
    shown: list[Post] = field(default_factory=list, repr=False)  # by id, without the held ones


class Content:
    """Its methods may be called from any thread while the board is serving."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.quirks = Quirks()
        self.lock = threading.RLock()
        self.accounts: dict[str, Account] = {}
        self.sections: dict[int, Section] = {}
        self.topics: dict[int, Topic] = {}
        self.all_posts: dict[int, Post] = {}
        self.held: dict[int, Post] = {}
        self._topic_ids, self._post_ids = itertools.count(1), itertools.count(1)

    def now(self) -> float:
        return time.time() + self.quirks.clock_shift

    def add_account(
        self, name: str, password: str = "мяу-мяу", *, moderator: bool = False, signature: str = ""
    ) -> Account:
        with self.lock:
            if name in self.accounts:
                raise ValueError(f"the name {name} is taken")
            user_id = GUEST_ID + 1 + len(self.accounts)
            self.accounts[name] = Account(user_id, name, password, moderator, signature)
            return self.accounts[name]

    def guest(self, name: str) -> Account:
        """An author who isn't logged in. All guests share one id, and may type any name."""
        return Account(GUEST_ID, name, "")

    def add_section(self, title: str, *, members_only: bool = False) -> Section:
        with self.lock:
            section = Section(len(self.sections) + 1, title, members_only)
            self.sections[section.id] = section
            return section

    def add_topic(
        self,
        section: Section,
        title: str,
        author: Account | str,
        text: str = "Здесь начинается история.",
        *,
        at: float | None = None,
    ) -> Topic:
        with self.lock:
            topic = Topic(next(self._topic_ids), section, title)
            self.post(topic, author, text, at=at)
            self.topics[topic.id] = topic
            return topic

    def post(
        self,
        topic: Topic,
        author: Account | str,
        text: str,
        *,
        at: float | None = None,
        held: bool = False,
        html: str | None = None,
    ) -> Post:
        """A `held` post takes its id now, and shows on `approve`. `html` is served as it is."""
        source = bbcode.stored(text)
        html = bbcode.render(source, self.language) if html is None else html
        with self.lock:
            account = self.accounts[author] if isinstance(author, str) else author
            posted = int(self.now() if at is None else at)
            post = Post(
                next(self._post_ids), topic, account, source, html, posted, self.language, held=held
            )
            self.all_posts[post.id] = post
            if held:
                self.held[post.id] = post
            else:
                topic.shown.append(post)
            return post

    def edit(self, post: Post, text: str, *, silent: bool = False) -> None:
        with self.lock:
            post.source = bbcode.stored(text)
            post.html = bbcode.render(post.source, self.language)
            if not silent:
                post.edited = int(self.now())

    def approve(self, post: Post) -> None:
        with self.lock:
            if self.held.pop(post.id, None):
                post.held = False
                bisect.insort(post.topic.shown, post, key=lambda each: each.id)

    def delete(self, post: Post) -> None:
        """As on the hosting, a topic goes with its opening post."""
        with self.lock:
            if post is post.topic.shown[0]:
                self.delete_topic(post.topic)
            elif self.all_posts.pop(post.id, None) and not self.held.pop(post.id, None):
                post.topic.shown.remove(post)

    def close_topic(self, topic: Topic, closed: bool = True) -> None:
        topic.closed = closed

    def hide_topic(self, topic: Topic, hidden: bool = True) -> None:
        topic.hidden = hidden

    def move_topic(self, topic: Topic, section: Section) -> None:
        topic.section = section

    def move_posts(self, posts: list[Post], topic: Topic) -> None:
        """A split or a merge. A topic that is left empty goes."""
        with self.lock:
            for post in posts:
                post.topic.shown.remove(post)
                if not post.topic.shown:
                    del self.topics[post.topic.id]
                post.topic = topic
                bisect.insort(topic.shown, post, key=lambda each: each.id)

    def delete_topic(self, topic: Topic) -> None:
        with self.lock:
            for post in self.posts(topic):
                self.all_posts.pop(post.id, None)
                self.held.pop(post.id, None)
            self.topics.pop(topic.id, None)

    def posts(self, topic: Topic | None = None, *, by: Account | str | None = None) -> list[Post]:
        """All that is stored, held posts too, oldest first."""
        with self.lock:
            if topic is None:
                posts = list(self.all_posts.values())
            else:
                held = [post for post in self.held.values() if post.topic is topic]
                posts = sorted(topic.shown + held, key=lambda post: post.id)
            return [
                post
                for post in posts
                if post.id in self.all_posts and by in (None, post.author, post.author.name)
            ]

    def visible_topic(self, topic_id: int, viewer: Account | None) -> Topic | None:
        topic = self.topics.get(topic_id)
        if topic and not topic.hidden and (viewer or not topic.section.members_only):
            return topic
        return None

    def visible_topics(self, viewer: Account | None) -> list[Topic]:
        return [topic for topic in self.topics.values() if self.visible_topic(topic.id, viewer)]

    def visible_sections(self, viewer: Account | None) -> list[Section]:
        return [each for each in self.sections.values() if viewer or not each.members_only]

    def visible_post(self, post_id: int, viewer: Account | None) -> Post | None:
        post = self.all_posts.get(post_id)
        return (
            post if post and not post.held and self.visible_topic(post.topic.id, viewer) else None
        )
