"""Logging in, and knowing whether we still are."""

from resolver.forums.forms import destination, read_form
from resolver.forums.http import Session
from resolver.forums.mybbru.api import Api, Refused
from resolver.forums.mybbru.pages import GUEST, is_message, is_redirect, visitor
from resolver.forums.page import Page
from resolver.forums.protocol import Account, Challenged, ForumError, LoginRefused, SlowDown

MAX_FRUITLESS = 3  # logins in a row that seem accepted and leave us a guest
_CAPTCHA = (
    "the board wants a captcha at login. Log in to the account once in a browser, "
    "then restart the service"
)


class Login:
    def __init__(
        self, session: Session, api: Api, username: str, password: str, variants: dict[str, str]
    ) -> None:
        self.count = 0
        self._session, self._api, self._variants = session, api, variants
        self._username, self._password = username, password
        self._account: Account | None = None
        self._api_knows_us = False
        self._fruitless = 0
        self._refusal = ""

    def account(self) -> Account:
        """Who we are. It costs no request unless we know that we are logged out."""
        return self._account or self._log_in()

    def mend(self) -> bool:
        """Check the session, and log in if it is lost. True if it was."""
        if self._account and self._is_current(self._account):
            return False
        self._log_in()
        return True

    def _is_current(self, account: Account) -> bool:
        if self._api_knows_us and (user_id := self._api_user()):
            return user_id == str(account.id)
        return self._page_user().id == account.id

    def _api_user(self) -> str | None:
        try:
            return str(self._api.call("storage.stats")["storage"]["user_id"])
        except (Refused, LookupError, TypeError):
            return None
        except ForumError as error:
            if self._api_knows_us or isinstance(error, SlowDown | Challenged):
                raise
            return None  # a board may lack the method, and say so badly

    def _page_user(self) -> Account:
        page = self._session.get("")
        if not (account := visitor(page)):
            raise ForumError(
                f"the home page is not a page of a MyBB.ru board (status {page.status})"
            )
        return account

    def _log_in(self) -> Account:
        self._account = None
        if self._refusal:
            raise LoginRefused(self._refusal)
        self._session.cookies.clear()
        answer = self._send_password()
        if not (destination(answer) or is_redirect(answer)):
            raise self._failure(answer)
        self._variants["login"] = "HTTP redirect" if answer.location else "redirect page"
        account = self._page_user()
        if account == GUEST:
            self._fruitless += 1
            problem = "the board takes the login but still treats us as a guest"
            if self._fruitless < MAX_FRUITLESS:
                raise ForumError(problem)
            raise self._refuse(f"{problem}. Try the account in a browser, then restart the service")
        self._fruitless = 0
        self.count += 1
        self._account = account = Account(account.id, account.name or self._username)
        if not self._api_knows_us:  # the cheap check is trusted once it has agreed with a page
            self._api_knows_us = self._api_user() == str(account.id)
            self._variants["session check"] = "storage.stats" if self._api_knows_us else "home page"
        return account

    def _send_password(self) -> Page:
        page = self._session.get("login.php")
        form = read_form(page, "req_password")
        if not form:
            raise ForumError(f"login.php has no login form (status {page.status})")
        if form.has_captcha:
            raise self._refuse(_CAPTCHA)
        # A browser cuts a long password to the field's size, so that is the one the board knows.
        size = page.tree.findall(".//*[@name='req_password']")[0].get("maxlength", "")
        password = self._password[: int(size) if size.isdecimal() else None]
        return form.submit(
            self._session, {"req_username": self._username, "req_password": password}
        )

    def _failure(self, answer: Page) -> ForumError:
        form = read_form(answer, "req_password")
        if form and form.has_captcha:
            return self._refuse(_CAPTCHA)
        if not form and not is_message(answer):
            return ForumError(f"the answer to the login is no board page (status {answer.status})")
        self._variants["refused login"] = "the form again" if form else "message page"
        return self._refuse(
            f"the board refused the login of {self._username}. Check forum.username and "
            "the password in a browser, then restart the service"
        )

    def _refuse(self, why: str) -> LoginRefused:
        self._refusal = why
        return LoginRefused(why)
