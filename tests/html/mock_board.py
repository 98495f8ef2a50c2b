"""A board in memory, behind `responses`, with the habits of phpBB, PunBB or FluxBB."""

import html
import time
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

from resolver.config import ForumConfig
from resolver.forums import connect
from tests.html.skins import SKINS

USERNAME, PASSWORD, ACCOUNT = "Мастер Игры", "тихий лес 7", 7
SECTION, EMPTY_SECTION = 4, 5
PER_PAGE = 3
TOKEN, COOKIE = "k3y-of-the-f0rm", "c00kie-of-the-session"
CHALLENGE = 403, {"CF-Mitigated": "challenge"}, "<title>Just a moment...</title>"


@dataclass
class Entry:
    id: int
    body: str
    user_id: int = 9
    name: str = "Ольха"
    signature: str = "Подпись [травы]"
    note: str = ""
    posted: int = field(default_factory=lambda: int(time.time()))
    edited: int = 0


@dataclass
class Thread:
    mark: str = ""
    posts: list[Entry] = field(default_factory=list)


class MockBoard:
    """It is the driver's clock too, so that no test waits."""

    skins = SKINS

    def __init__(self, engine):
        self.engine, self.skin = engine, self.skins[engine]
        self.url, self.charset = "http://forum.test", "utf-8"
        self.threads: dict[int, Thread] = {}
        self.requests = []
        self.now, self.flood, self.last_reply = 1000.0, 0, 0.0
        self.logged_in = False
        self.https_only = self.queued = self.lands_early = self.repeats_first = False
        self.form_extra = self.closed_for = self.complaint = ""
        self.theme = lambda page: page
        self.before = lambda request: None
        self._last_id = 100

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds

    def config(self, **changes):
        settings = {"engine": self.engine, "url": self.url, "username": USERNAME, "request_gap": 0}
        return ForumConfig(**settings | {"sections": [SECTION]} | changes)

    def forum(self, password=PASSWORD, **changes):
        return connect(self.config(**changes), password)

    def write(self, topic, body="ход", **details):
        self._last_id += 1
        entry = Entry(self._last_id, body, **details)
        self.threads.setdefault(topic, Thread()).posts.append(entry)
        return entry.id

    def fill(self, topic, count):
        return [self.write(topic) for _ in range(count)]

    def delete(self, topic, post_id):
        self.threads[topic].posts = [p for p in self.threads[topic].posts if p.id != post_id]

    def __call__(self, request):
        self.requests.append(request)
        if answer := self.before(request):
            return answer
        if self.https_only and request.url.startswith("http:"):
            return 301, {"Location": request.url.replace("http:", "https:")}, ""
        address = urlsplit(request.url)
        script = address.path.removeprefix(urlsplit(self.url).path).strip("/") or "index.php"
        query = dict(parse_qsl(address.query))
        sent = dict(parse_qsl((request.body or b"").decode(), encoding=self.charset))
        self._member = self.logged_in and COOKIE in request.headers.get("Cookie", "")
        return self._route(script, query, sent, request)

    def _route(self, script, query, sent, request):
        if script in ("ucp.php", "login.php"):
            return self._login(sent)
        if self.closed_for:
            return self._notice(self.closed_for)
        if script in ("posting.php", "post.php"):
            return self._reply(int(query.get("t") or query["tid"]), sent, request)
        if script == "viewforum.php":
            return self._section(query)
        if script == "viewtopic.php":
            return self._topic(query)
        if script == "extern.php":
            entry = '<link href="viewtopic.php?pid={id}#p{id}"/><updated>{posted}</updated>'
            return self._feed(self.threads[int(query["tid"])].posts, entry)
        return self._index() if script == "index.php" else (404, {}, "no such file")

    def _index(self):
        names = {SECTION: "Лес", EMPTY_SECTION: "Луг: #2"}
        return self._page("".join(self.skin.index.format(id=i, name=names[i]) for i in names))

    def _feed(self, posts, entry):
        def iso(moment):
            return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(moment))

        entries = (
            entry.format(id=p.id, posted=iso(p.posted), edited=iso(p.edited or p.posted))
            for p in posts
        )
        body = "".join(f"<entry>{each}</entry>" for each in entries)
        return 200, {}, f'<feed xmlns="http://www.w3.org/2005/Atom">{body}</feed>'

    def _page(self, main, status=200):
        page = self.skin.frame.format(account=self.skin.account * self._member, main=main)
        body = f'<meta charset="{self.charset}">{self.theme(page)}'
        return status, {"Content-Type": "text/html"}, body.encode(self.charset, "xmlcharrefreplace")

    def _notice(self, words, status=200):
        return self._page(self.skin.notice.format(words), 200 if self.engine == "punbb" else status)

    def _form(self, controls, error=""):
        return self._page(
            f'<form method="post">{self.skin.error.format(error) if error else ""}{controls}'
            f'<input type="hidden" name="creation_time" value="{int(self.now)}">'
            f'<input type="hidden" name="form_token" value="{TOKEN}">{self.form_extra}</form>'
        )

    def _onward(self, target, headers=()):
        if self.engine == "fluxbb" or self.queued:
            refresh = f'<head><meta http-equiv="refresh" content="1;URL={target}"></head>'
            return 200, dict(headers), refresh
        return 302, {"Location": target, **dict(headers)}, ""

    def _too_young(self, sent):
        return self.engine == "phpbb" and sent["creation_time"] == str(int(self.now))

    def _login(self, sent):
        name, password = (self.skin.prefix + field for field in ("username", "password"))
        controls = f'<input name="{name}"><input type="password" name="{password}">'
        if not sent:
            return self._form(controls)
        if self._too_young(sent) or (sent[name], sent[password]) != (USERNAME, PASSWORD):
            return self._form(controls, "Не тот пароль")
        self.logged_in = True
        return self._onward("index.php", {"Set-Cookie": f"session={COOKIE}; Path=/"})

    def _reply(self, topic, sent, request):
        thread = self.threads.get(topic)
        if not thread or thread.mark == "closed" or not self._member:
            return self._notice("Нельзя", 403 if self.engine == "fluxbb" else 200)
        message, last = self.skin.prefix + "message", thread.posts[-1]
        controls = (
            f'<textarea name="{message}"></textarea>'
            f'<input type="hidden" name="topic_cur_post_id" value="{last.id}">'
            f'<div class="postbody"><div class="content">{last.body}</div></div>'
        )
        if not sent:
            return self._form(controls)
        if self.engine == "fluxbb" and "post.php" not in request.headers.get("Referer", ""):
            return self._notice("Откуда вы?")
        if self.engine == "phpbb" and (
            "post" not in sent or sent["topic_cur_post_id"] not in ("0", str(last.id))
        ):
            return self._form(controls)
        if self._too_young(sent) or self.now - self.last_reply < self.flood or self.complaint:
            return self._form(controls, self.complaint or "Не так быстро")
        self.last_reply = self.now
        if self.queued:
            return self._onward(f"viewtopic.php?t={topic}")
        post_id = self._store(topic, sent[message])
        return self._onward(f"viewtopic.php?pid={post_id}&sid=5e55#p{post_id}")

    def _store(self, topic, message):
        body = html.escape(html.unescape(message)).replace("\r\n", "<br>")
        return self.write(topic, body, user_id=ACCOUNT, name=USERNAME)

    def _paged(self, items, number, link):
        pages = [items[i : i + PER_PAGE] for i in range(0, len(items), PER_PAGE)]
        if number >= len(pages):
            number = len(pages) - 1 if self.engine == "phpbb" else 0
        turns = "".join(
            self.skin.turn.format(rel=rel, href=f"{link}&start={other * PER_PAGE}")
            for rel, other in (("prev", number - 1), ("next", number + 1))
            if 0 <= other < len(pages)
        )
        return pages[number], turns

    def _section(self, query):
        section = int(query.get("f") or query["id"])
        if section == EMPTY_SECTION:
            return self._page(self.skin.empty)
        if section != SECTION:
            return self._notice("Нет такого раздела", 404)
        order = sorted(
            self.threads.items(), key=lambda t: (t[1].mark != "pinned", -t[1].posts[-1].id)
        )
        number = int(query.get("start", 0)) // PER_PAGE
        shown, turns = self._paged(order, number, f"viewforum.php?f={section}")
        rows = "".join(
            self.skin.row.format(
                id=i,
                mark=self.skin.marks.get(t.mark),
                replies=len(t.posts) - 1,
                last=self._last_post(t),
            )
            for i, t in shown
        )
        return self._page(self.skin.listing.format(turns=turns, rows=rows))

    def _last_post(self, thread):
        return thread.posts[-1].id

    def _topic(self, query):
        topic, place = int(query.get("t") or query.get("id", 0)), int(query.get("start", 0))
        if wanted := int(query.get("p") or query.get("pid", 0)):
            for number, thread in self.threads.items():
                if wanted in (ids := [post.id for post in thread.posts]):
                    topic, place = number, ids.index(wanted)
        if topic not in self.threads:
            return self._notice("Нет такой темы", 404)
        posts = self.threads[topic].posts
        if query.get("action") == "last":
            place = len(posts) - 1
        if self.lands_early and "start" not in query:
            place = max(place - 2 * PER_PAGE, 0)
        shown, turns = self._paged(posts, place // PER_PAGE, f"viewtopic.php?t={topic}")
        if self.repeats_first and shown[0] is not posts[0]:
            shown = [posts[0], *shown]
        drawn = "".join(map(self._drawn, shown))
        return self._page(self.skin.topic.format(id=topic, turns=turns, posts=drawn))

    def _drawn(self, post):
        author = self.skin.author if post.user_id else self.skin.guest
        return self.skin.post.format(
            author=author.format(id=post.user_id, name=post.name), **vars(post)
        )
