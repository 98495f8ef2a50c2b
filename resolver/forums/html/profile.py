"""A profile: one engine's addresses, selectors, form fields and limits."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import soupsieve
from pydantic import AfterValidator, Field, StringConstraints, model_validator

from resolver.config import PROFILES, ForumConfig
from resolver.config.section import Section
from resolver.files import Document, KeyPath, load_yaml
from resolver.forums.text import is_simple


def _css(selector: str) -> str:
    try:
        soupsieve.compile(selector)
    # soupsieve tells of `::before` and `@media` with NotImplementedError.
    except (soupsieve.SelectorSyntaxError, NotImplementedError, ValueError, RecursionError):
        raise ValueError("should be a CSS selector, such as div.post > .content") from None
    return selector


def _simple(selector: str) -> str:
    if not is_simple(selector):
        raise ValueError("should look like blockquote, .signature or div.box:not(.open)")
    return selector


def _simple_path(selector: str) -> str:
    if not selector.split() or not all(map(is_simple, selector.split())):
        raise ValueError("should hold only tags, classes and :not(.class), as in .post div.text")
    return _css(selector)


def _one_group(pattern: re.Pattern[str]) -> re.Pattern[str]:
    if pattern.groups != 1:
        raise ValueError(r"should have one group in brackets, for the number: t=(\d+)")
    return pattern


def _never_empty(pattern: re.Pattern[str]) -> re.Pattern[str]:
    if pattern.match(""):
        raise ValueError("should match some text, such as <hr>")
    return pattern


def _placeholders(*needed: str, also: tuple[str, ...] = ()) -> AfterValidator:
    """An address must use one of `needed`, if there are any, and may use `also`."""

    def check(address: str) -> str:
        used = set(re.findall(r"\{(\w+)\}", address))
        rest = re.sub(r"\{\w+\}", "", address)
        if used - {*needed, *also} or "{" in rest or "}" in rest:
            allowed = ", ".join(f"{{{name}}}" for name in (*needed, *also)) or "nothing"
            raise ValueError(f"may hold in braces: {allowed}")
        if needed and used.isdisjoint(needed):
            raise ValueError(f"should hold {{{needed[0]}}}")
        if re.match(r"\w+:|//", address):
            raise ValueError("should be relative to forum.url")
        return address

    return AfterValidator(check)


Css = Annotated[str, AfterValidator(_css)]
SimplePath = Annotated[str, AfterValidator(_simple_path)]
IdPattern = Annotated[re.Pattern[str], AfterValidator(_one_group)]
Name = Annotated[str, Field(min_length=1)]


class Urls(Section):
    home: Annotated[str, _placeholders()] = ""
    login: Annotated[str, _placeholders()]
    section: Annotated[str, _placeholders("section")]
    topic: Annotated[str, _placeholders("topic")]
    first_page: Annotated[str, _placeholders("topic")] | None = None
    last_page: Annotated[str, _placeholders("topic")] | None = None
    post: Annotated[str, _placeholders("post", also=("topic",))]
    post_page: Annotated[str, _placeholders("post", also=("topic",))] | None = None
    reply: Annotated[str, _placeholders("topic", "address")]


class Ids(Section):
    section: IdPattern
    topic: IdPattern
    post: IdPattern
    user: IdPattern


class AccountPage(Section):
    url: Annotated[str, _placeholders()]
    id: IdPattern


class AnyPage(Section):
    engine: Css | None = None
    unsupported: dict[str, Css] = Field(default_factory=dict)
    account: Css
    notice: Css | None = None
    too_soon: Css | None = None
    error: Css
    sections: Css | None = None


class SectionPage(Section):
    row: Css
    link: Css
    last_post: Css | None = None
    byline: Css | None = None
    replies: Css
    closed: Css | None = None
    pinned: Css | None = None
    skip: Css | None = None
    empty: Css
    next: Css

    @model_validator(mode="after")
    def _tells_of_the_last_post(self) -> Self:
        if not (self.last_post or self.byline):
            raise ValueError("should have last_post, or byline if the list gives no post ids")
        return self


class TopicPage(Section):
    link: Css
    post: Css
    anchor: Css | None = None
    author: Css
    author_link: Css = "a[href]"
    guest: Css | None = None
    guest_id: int | None = None
    time: Css | None = None
    body: SimplePath
    drop: tuple[Annotated[str, AfterValidator(_simple)], ...]
    signature: SimplePath | None = None
    hidden: Css | None = None
    deleted: Css | None = None
    previous: Css
    next: Css
    smilies: dict[str, str] = Field(default_factory=dict)


class Merging(Section):
    window: Annotated[float, Field(ge=0, le=10**6)]
    seam: Annotated[re.Pattern[str], AfterValidator(_never_empty)]
    recent: Css | None = None


class Feed(Section):
    url: Annotated[str, _placeholders(also=("topic", "section"))]
    posted: Literal["published", "updated"]
    edited: Literal["updated"] | None = None


class LoginForm(Section):
    username: Name
    password: Name
    fields: dict[str, str] = Field(default_factory=dict)


class ReplyForm(Section):
    message: Name
    fields: dict[str, str] = Field(default_factory=dict)
    posted: Css | None = None
    accepted: re.Pattern[str] | None = None
    queued: re.Pattern[str] | None = None
    too_long: re.Pattern[str] | None = None
    confirm: bool = False


class Limits(Section):
    length: Annotated[int, Field(ge=500)]
    unit: Literal["characters", "bytes"] = "characters"
    flood: Annotated[float, Field(ge=0, le=3600)] = 0
    login_gap: Annotated[float, Field(ge=0, le=60)] = 0
    form_age: Annotated[float, Field(ge=0, le=60)] = 0


class Profile(Section):
    title: str = ""
    markup: Literal["bbcode", "markdown", "plain"]
    footer_tags: tuple[Annotated[str, StringConstraints(pattern=r"^[a-z]+(=#?[\w-]+)?$")], ...] = ()
    urls: Urls
    ids: Ids
    account: AccountPage | None = None
    page: AnyPage
    section: SectionPage
    topic: TopicPage
    merging: Merging | None = None
    feed: Feed | None = None
    login: LoginForm
    reply: ReplyForm
    limits: Limits


def load_profile(config: ForumConfig) -> Profile:
    """The engine's profile under the admin's overrides, or FileFaults with all that is wrong."""
    engine = config.engine
    base = load_yaml(PROFILES / f"{engine}.yaml" if engine.isalnum() else Path(engine))
    places = dict.fromkeys(_paths(config.profile), "forum.profile")
    return Document(base.name, config.profile, places).over(base).validate(Profile)


def _paths(data: Mapping[str, Any], above: KeyPath = ()) -> Iterator[KeyPath]:
    for key, value in data.items():
        yield (*above, key)
        if isinstance(value, Mapping):
            yield from _paths(value, (*above, key))
        elif isinstance(value, list):
            yield from ((*above, key, index) for index in range(len(value)))
