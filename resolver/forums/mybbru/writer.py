"""Posting a reply through post.php, and learning what became of it."""

import re
from collections.abc import Callable

from resolver.forums.forms import Form, destination, read_form, sent_post
from resolver.forums.http import Session
from resolver.forums.mybbru.formkey import script_fields
from resolver.forums.mybbru.login import Login
from resolver.forums.mybbru.pages import (
    GUEST,
    form_errors,
    is_message,
    is_redirect,
    visitor,
    wording,
)
from resolver.forums.page import Page
from resolver.forums.protocol import (
    ForumError,
    NotPosted,
    PostingBlocked,
    Sent,
    TooLong,
    TooSoon,
    Topic,
    TopicUnavailable,
)

_POST_ID = re.compile(r"viewtopic\.php\?(?:[^#]*&)?pid=(\d+)")
# The hosting's own wording is unknown. These follow its ancestor, PunBB 1.2, loosely.
_FLOOD = re.compile(
    r"(\d{1,5})\s*(?:сек|sec)|флуд|слишком (?:часто|быстро)|flood|too (?:often|soon|fast|quickly)",
    re.I,
)
_TOO_LONG = re.compile(
    r"сообщение (?:не может быть длиннее|слишком длинное)|слишком длинное сообщение"
    r"|posts cannot be longer|message is too long",
    re.I,
)
_FORBIDDEN = re.compile(
    r"не имеете прав|нет прав|тема закрыта|permission|topic is (?:closed|locked)", re.I
)
_BAD_REQUEST = re.compile(r"неверный (?:запрос|источник)|bad (?:request|http_referer)|: S1", re.I)
_QUEUED = re.compile(r"модерац|провер\w+ модератор|moderat|approv", re.I)
_CAPTCHA = (
    "the reply form has a captcha. Replies are kept until the board's admin "
    "switches it off for this account's group"
)


class _LoggedOut(NotPosted):
    """The board took us for a guest."""


class Writer:
    def __init__(self, session: Session, login: Login, variants: dict[str, str]) -> None:
        self._session, self._login, self._variants = session, login, variants

    def reply(self, topic: Topic, text: str, sending: Callable[[], None]) -> Sent:
        self._login.account()
        try:
            return self._reply(topic, text, sending)
        except _LoggedOut:
            self._login.mend()
            return self._reply(topic, text, sending)

    def check_form(self, topic: Topic) -> None:
        self._login.mend()
        self._open(topic)

    def _open(self, topic: Topic) -> tuple[Form, dict[str, str]]:
        page = self._session.get("post.php", {"tid": topic.id})
        return self._form(topic, page), script_fields(page.text)

    def _reply(self, topic: Topic, text: str, sending: Callable[[], None]) -> Sent:
        form, computed = self._open(topic)
        answer = form.submit(self._session, {**computed, "req_message": text}, sending)
        if sent := sent_post(answer, _POST_ID) or _linked_post(answer):
            self._variants["reply"] = "HTTP redirect" if answer.location else "redirect page"
            return sent
        target = destination(answer) or ""
        if "login.php" in target:
            raise _LoggedOut("the board took the reply for a guest's")
        # A redirect to the topic names no post. It is a queue only if the page says so.
        if (target or is_message(answer)) and _QUEUED.search(wording(answer)):
            self._variants["moderated reply"] = "redirect page" if target else "message page"
            return Sent(None)
        raise self._refusal(topic, answer)

    def _form(self, topic: Topic, page: Page) -> Form:
        user = visitor(page)
        if user == GUEST:  # before all else: to a guest an open topic looks closed
            raise _LoggedOut("the board shows us a guest's reply page")
        if not user:
            raise NotPosted(f"post.php is not a page of the board (status {page.status})")
        if not (form := read_form(page, "req_message")):
            raise self._flood(wording(page) if is_message(page) else "") or _closed(topic)
        if form.has_captcha:
            raise PostingBlocked(_CAPTCHA)
        return form

    def _refusal(self, topic: Topic, answer: Page) -> ForumError:
        form = read_form(answer, "req_message")
        if is_message(answer):
            shape, words = "message page", wording(answer)
        elif form and ((errors := form_errors(answer)) or dict(form.fields).get("req_message")):
            shape, words = "error list", errors or wording(answer)
        else:
            if form:
                self._variants["refused reply"] = "empty form"
            # Nothing here says that the reply wasn't stored.
            return ForumError(f"the board's answer names no post (status {answer.status})")
        self._variants["refused reply"] = shape
        if visitor(answer) == GUEST:
            return _LoggedOut("the board took the reply for a guest's")
        if form and form.has_captcha:
            return PostingBlocked(_CAPTCHA)
        if _TOO_LONG.search(words):
            return TooLong(f"topic {topic.id}: the reply is too long for the board: {words[:300]}")
        if flood := self._flood(words):
            return flood
        if _FORBIDDEN.search(words):
            return _closed(topic)
        kind = NotPosted if form or _BAD_REQUEST.search(words) else ForumError
        return kind(f"the board answered the reply with: {words[:300]}")

    def _flood(self, words: str) -> TooSoon | None:
        if not _FLOOD.search(words):
            return None
        self._variants["flood wording"] = words[:200]
        seconds = next((float(found) for found in _FLOOD.findall(words) if found), None)
        return TooSoon("the board's flood control wants a pause between posts", seconds)


def _linked_post(answer: Page) -> Sent | None:
    """A page of success that only links to the post. Several links leave it in doubt."""
    links = answer.tree.iterfind(".//a[@href]") if is_redirect(answer) else ()
    found = {m[1]: m.string for a in links if (m := _POST_ID.search(a.get("href", "")))}
    sent = [Sent(int(number[:15]), answer.link(url)) for number, url in found.items()]
    return sent[0] if len(sent) == 1 else None


def _closed(topic: Topic) -> TopicUnavailable:
    return TopicUnavailable(f"topic {topic.id} is closed, deleted or not open to this account")
