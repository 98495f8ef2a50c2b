"""What one page shows, read through a profile."""

import re
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from operator import attrgetter
from urllib.parse import unquote, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from resolver.forums.html.profile import Profile
from resolver.forums.html.soup import PART, STRAY_QUOTES, sealed_soup
from resolver.forums.page import Page
from resolver.forums.protocol import GUEST, Post, ThemeMismatch, Topic

_COUNT = re.compile(r"\d+(?:[ ,.'’]\d{3})*")


@dataclass(frozen=True, slots=True)
class Row:
    topic: Topic
    pinned: bool


@dataclass(frozen=True, slots=True)
class Entry:
    post: Post
    hidden: bool  # unapproved or deleted, and shown only to its author or a moderator


class View:
    """Selectors are named by their keys, such as `topic.body`, so that a fault can name them."""

    def __init__(self, page: Page, profile: Profile, board: str) -> None:
        self.page, self._profile, self._board = page, profile, board

    @cached_property
    def _soup(self) -> BeautifulSoup:
        return sealed_soup(self.page, self._profile)

    @cached_property
    def logged_in(self) -> bool:
        return self.shows("page.account")

    def account_id(self) -> int:
        """Whose session this is, by the link to its own profile."""
        return self._id("user", self._need("page.account"), "page.account")

    def check_theme(self) -> None:
        """Name a theme that is known not to fit, rather than the first selector to fail on it."""
        for name, selector in self._profile.page.unsupported.items():
            if self._soup.select_one(selector):
                raise ThemeMismatch(
                    f"the board has {name}, which is not supported. Choose another theme, "
                    "or write a profile for this one and give its path as forum.engine"
                )

    @cached_property
    def refusal(self) -> str | None:
        """The board's words, if it shows a notice or an error status in place of the page."""
        status = f"status {self.page.status}" if self.page.status >= 400 else None
        return self.words("page.notice") or status

    def shows(self, key: str) -> bool:
        return self._find(key) is not None

    def words(self, key: str) -> str | None:
        element = self._find(key)
        return _text(element)[:300] if element else None

    def link(self, key: str) -> str | None:
        element = self._find(key)
        return self.page.link(str(element["href"])) if element and element.get("href") else None

    def mismatch(self, key: str, problem: str = "matches nothing") -> ThemeMismatch:
        value = attrgetter(key)(self._profile)
        return ThemeMismatch(
            f"{urlsplit(self.page.url).path}: {key} (`{getattr(value, 'pattern', value)}`) "
            f"{problem}. If the theme has changed, set forum.profile.{key}"
        )

    def sections(self) -> dict[int, str]:
        self.check_theme()
        links = self._all("page.sections")
        return {self._id("section", link, "page.sections"): _text(link) for link in links}

    def rows(self, section: int) -> list[Row]:
        rows = self._all("section.row")
        if not rows and not self.shows("section.empty"):
            raise self.mismatch(
                "section.row",
                f"matches nothing, unless section {section} is a category or closed to us",
            )
        return [self._row(row, section) for row in rows if not self._is("section.skip", row)]

    def _row(self, row: Tag, section: int) -> Row:
        link = self._need("section.link", row)
        topic_id = self._id("topic", link, "section.link")
        count = _COUNT.search(_text(self._need("section.replies", row)))
        replies = re.sub(r"\D", "", count[0]) if count else ""
        if not 0 < len(replies) < 16:
            raise self.mismatch("section.replies", "holds no number")
        last_post_id, byline = 0, ""
        if self._profile.section.last_post:
            last_post = self._need("section.last_post", row)
            last_post_id = self._id("post", last_post, "section.last_post")
        else:
            byline = _without_ages(self._need("section.byline", row))
        topic = Topic(
            topic_id,
            section,
            _text(link),
            last_post_id,
            int(replies),
            self._is("section.closed", row),
            self.address(self._profile.urls.topic, topic=topic_id),
            byline,
        )
        return Row(topic, self._is("section.pinned", row))

    @cached_property
    def topic_id(self) -> int:
        return self._id("topic", self._need("topic.link"), "topic.link")

    @cached_property
    def entries(self) -> list[Entry]:
        posts = self._all("topic.post")
        if not posts:
            raise self.mismatch("topic.post")
        return [self._entry(post) for post in posts]

    def check_authors(self, username: str) -> None:
        """Without authors' ids the daemon would not know its own replies, and repeat them."""
        posts = [entry.post for entry in self.entries]
        if (
            all(post.user_id == GUEST for post in posts)
            and any(post.username == username for post in posts)
            and not self.shows("topic.guest")
        ):
            raise self.mismatch("topic.author", "has no link: let the account view profiles")

    def _entry(self, post: Tag) -> Entry:
        if self._profile.topic.anchor:
            post_id = self._id("post", self._need("topic.anchor", post), "topic.anchor")
        else:
            post_id = self._id("post", post, "topic.post")
        if self._is("topic.deleted", post):  # nobody's, not even if it was our own
            return Entry(Post(post_id, self.topic_id, GUEST, "", None, ""), hidden=True)
        return Entry(self._post(post_id, post), self._is("topic.hidden", post))

    def _post(self, post_id: int, post: Tag) -> Post:
        author = self._need("topic.author", post)
        link = author if author.get("href") else self._find("topic.author_link", author)
        user_id = self._id("user", link, "topic.author") if link else GUEST
        body = self._need("topic.body", post)
        parts = tuple(part.get_text() for part in body.find_all(PART))
        time = self._find("topic.time", post)
        return Post(
            post_id,
            self.topic_id,
            GUEST if user_id == self._profile.topic.guest_id else user_id,
            _text(author),
            exact_time(str(time.get("datetime"))) if time else None,
            body.get_text().strip(),
            self.address(self._profile.urls.post, topic=self.topic_id, post=post_id),
            has_stray_quotes=_always if body.find(STRAY_QUOTES) else _never,
            merged=parts if len(parts) > 1 else (),
            takes_merges=self._may_take_merges(post),
        )

    def _may_take_merges(self, post: Tag) -> bool:
        merging = self._profile.merging
        return bool(merging and (not merging.recent or self._is("merging.recent", post)))

    def address(self, template: str, **ids: int) -> str:
        # Not the page's own link, which may carry a session id into a public reply.
        return urljoin(self._board + "/", template.format(**ids))

    def _id(self, kind: str, element: Tag, key: str) -> int:
        """An element names its subject by its link, or else by its own anchor."""
        href = str(element.get("href") or "")
        address = self.page.link(href) if href else f"#{element.get('id', '')}"
        found = number(attrgetter(kind)(self._profile.ids), address.removeprefix(self._board))
        if found is None:
            raise self.mismatch(f"ids.{kind}", f"finds no number in the link or id of {key}")
        return found

    def _all(self, key: str) -> list[Tag]:
        selector = attrgetter(key)(self._profile)
        return list(self._soup.select(selector)) if selector else []

    def _find(self, key: str, within: Tag | None = None) -> Tag | None:
        selector = attrgetter(key)(self._profile)
        return (within or self._soup).select_one(selector) if selector else None

    def _need(self, key: str, within: Tag | None = None) -> Tag:
        if element := self._find(key, within):
            return element
        raise self.mismatch(key)

    def _is(self, key: str, element: Tag) -> bool:
        """Whether the element, or anything in it, bears this mark."""
        selector = attrgetter(key)(self._profile)
        return bool(selector and (element.css.match(selector) or element.select_one(selector)))


def number(pattern: re.Pattern[str], address: str) -> int | None:
    found = pattern.search(address) or pattern.search(unquote(address))
    digits = (found and found[1]) or ""
    return int(digits) if digits.isdecimal() and len(digits) < 16 else None


def _always(message: str) -> bool:
    return True


def _never(message: str) -> bool:
    return False


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())


def _without_ages(element: Tag) -> str:
    """Its text, with what a title explains, such as "5 minutes ago", replaced by that title."""
    element = copy(element)
    for worded in element.select("[title]"):
        worded.string = str(worded["title"])
    return _text(element)


def exact_time(written: str | None) -> float | None:
    """Unix time from an ISO time, unless that lacks its seconds or its zone."""
    if not written or not re.search(r"[T ]\d\d:?\d\d:?\d\d", written):
        return None
    try:
        moment = datetime.fromisoformat(written.strip())
    except ValueError:
        return None
    return moment.timestamp() if moment.tzinfo else None
