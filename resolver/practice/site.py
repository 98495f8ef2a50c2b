"""The state that the board's pages share, and the requests and responses that they deal in."""

from dataclasses import dataclass, field
from datetime import UTC, tzinfo

from resolver.practice.content import Account, Content, Post
from resolver.practice.formkey import FormKeys
from resolver.practice.switches import Fault
from resolver.practice.wording import board_words

COOKIE = "mybb_ru"


class Site(Content):
    def __init__(self, language: str) -> None:
        super().__init__(language)
        self.title = board_words(language)["title"]
        self.zone: tzinfo = UTC  # in which its pages tell the time
        self.footer_html = ""  # the owner's own HTML, at the foot of every page
        self.sessions: dict[str, Account] = {}
        self.login_attempts = 0
        self.logins = 0
        self.form_keys = FormKeys()
        self.late: dict[Post, int] = {}  # each with the topic lists that are yet to lack it


@dataclass(slots=True)
class Request:
    method: str
    path: str
    origin: str
    query: dict[str, str]
    form: dict[str, str]
    referer: str
    cookie: str
    user: Account | None = None
    fault: Fault | None = None

    @property
    def kind(self) -> str:
        if self.path == "/api.php":
            return (self.query | self.form).get("method", "api")
        name = {"/login.php": "login", "/post.php": "reply"}.get(self.path)
        if not name:
            return "page"
        return name if self.method == "POST" else f"{name}_form"

    def number(self, name: str) -> int:
        value = self.query.get(name, "")
        return int(value) if value.isdecimal() and len(value) < 16 else 0


@dataclass(slots=True)
class Response:
    body: bytes = b""
    status: int = 200
    content_type: str = "text/html; charset=windows-1251"
    headers: dict[str, str] = field(default_factory=dict)
