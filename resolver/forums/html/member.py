"""The account's session: every page that it hands out was seen logged in."""

import time
from urllib.parse import urlsplit

from resolver.forums.forms import destination, read_form
from resolver.forums.html.profile import Profile
from resolver.forums.html.view import View, number
from resolver.forums.http import Session
from resolver.forums.page import Page
from resolver.forums.protocol import (
    Account,
    ForumError,
    LoginRefused,
    Post,
    TooSoon,
    TopicUnavailable,
)

MAX_FRUITLESS = 3  # logins in a row that seem accepted and leave us a guest
MOST_WAITS = 2  # for a board that takes logins only so often


class Member:
    def __init__(self, session: Session, profile: Profile, username: str, password: str) -> None:
        self.session, self.profile, self.username = session, profile, username
        self.logins = 0
        self._password = password
        self._account_id: int | None = None
        self._refused: str | None = None
        self._fruitless = 0

    def view(self, page: Page) -> View:
        return View(page, self.profile, self.session.url)

    def wrote(self, post: Post) -> bool:
        return post.user_id == self._account_id

    def open(self, url: str) -> View:
        """Fetch a page, and fetch it again if the login turns out to have been lost.

        A locked topic and a lost login can give the same page, and an error page may show
        no account at all, so the home page decides.
        """
        if self._account_id is None:
            self.login()
        view = self._get(url)
        if not view.logged_in:
            before = self.logins
            self.login()
            if self.logins > before:
                view = self._get(url)
            if not view.logged_in and not view.refusal:
                raise view.mismatch("page.account", "matches on the home page but not here")
        return view

    def unavailable(self, topic_id: int, view: View) -> TopicUnavailable:
        """Blame the topic for a refusal, unless the whole board refuses."""
        if view.logged_in:  # otherwise `open` has just asked
            self.login()
        return TopicUnavailable(f"topic {topic_id}: {view.refusal}")

    def login(self) -> Account:
        if self._refused:
            raise LoginRefused(self._refused)
        home = self._get(self.profile.urls.home) if self.logins else None
        if home is None or not home.logged_in:
            home = self._log_in()
        if home.refusal:
            raise ForumError(f"the board's home page is closed to us: {home.refusal}")
        if self._account_id is None:
            self._account_id = self._identify(home)
        return Account(self._account_id, self.username)

    def _identify(self, home: View) -> int:
        """Most themes link to the account's profile. The others tell its number on some page."""
        account, link = self.profile.account, home.link("page.account") or ""
        if not account or number(self.profile.ids.user, link):
            return home.account_id()
        view = self._get(account.url)
        if (found := number(account.id, view.page.text)) is None:
            raise view.mismatch("account.id")
        return found

    def _send_login(self) -> View:
        names = self.profile.login
        self.session.cookies.clear()  # a half-alive session would be sent away from the form
        door = self._get(self.profile.urls.login)
        door.check_theme()
        form = read_form(door.page, names.password)
        if form is None:
            if door.refusal:
                raise ForumError(f"no login form at {urlsplit(door.page.url).path}: {door.refusal}")
            raise door.mismatch("login.password", "is not a field of any form")
        if form.has_captcha:
            raise self._refuse("the login form has a captcha. Exempt this account or address")
        time.sleep(self.profile.limits.form_age)
        values = {**names.fields, names.username: self.username, names.password: self._password}
        answer = self.view(form.submit(self.session, values))
        if answer.page.status == 404:
            raise ForumError(f"the login form leads to {urlsplit(form.action).path}: status 404")
        return answer

    def _log_in(self) -> View:
        answer, gap = self._send_login(), self.profile.limits.login_gap
        for _ in range(MOST_WAITS):
            if answer.shows("page.too_soon"):  # the password wasn't even looked at
                time.sleep(gap)
                answer = self._send_login()
        if answer.shows("page.too_soon"):
            raise TooSoon(f"too many logins from this address: {answer.refusal}", gap)
        if not _accepted(answer):
            words = answer.words("page.error") or answer.refusal or "no reason given"
            raise self._refuse(
                f"the board refused the login of {self.username} ({words}). Check forum.username "
                "and the password, and log in once in a browser to clear any captcha"
            )
        home = self._get(self.profile.urls.home)
        if not home.logged_in:
            fault = home.mismatch(
                "page.account",
                "matches nothing after the login, unless the login or its cookie didn't take",
            )
            self._fruitless += 1
            raise fault if self._fruitless < MAX_FRUITLESS else self._refuse(str(fault))
        self._fruitless = 0
        self.logins += 1
        return home

    def _refuse(self, reason: str) -> LoginRefused:
        self._refused = reason
        return LoginRefused(reason)

    def _get(self, url: str) -> View:
        return self.view(self.session.get(url))


def _accepted(answer: View) -> bool:
    """An accepted login leads on to anywhere: PunBB goes back to whatever a guest saw last.

    Only a notice that returns to the form is a refusal all the same.
    """
    if not (onward := destination(answer.page)):
        return False
    return not answer.refusal or urlsplit(onward).path != urlsplit(answer.page.url).path
