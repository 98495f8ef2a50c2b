"""A board in memory with SMF's habits: no post id after a reply, and status 403 for haste."""

from urllib.parse import urlsplit

from tests.html.mock_board import COOKIE, PASSWORD, USERNAME, MockBoard
from tests.html.skins import Skin

SMF = Skin(
    frame='<body id="smf"><ul id="top_info">{account}</ul>{main}</body>',
    account='<li><a href="index.php?action=profile;area=showalerts;u=7">я</a></li>',
    notice='<div id="fatal_error"><div class="windowbg">{}</div></div>',
    error='<p id="error_list">{}</p>',
    index='<a class="subject" href="index.php?PHPSESSID=5e55&board={id}.0">{name}</a>',
    listing='<div class="pagelinks">{turns}</div><div id="topic_container">{rows}</div>',
    row='<div><div class="info"><span class="main_icons {mark}"></span>'
    '<div class="message_index_title"><a class="new_posts" href="?topic={id}.msg0#new">Новое</a>'
    '<span id="msg_{last[0]}"><a href="index.php?topic={id}.0">Тема {id}</a></span></div></div>'
    '<div class="board_stats">Ответов: {replies}<br>Просмотров: 1,024</div>'
    '<div class="lastpost"><a href="index.php?topic={id}.{last[1]}#new">днём</a></div></div>',
    marks={"pinned": "sticky", "closed": "lock", "moved": "move"},
    empty='<div id="messageindex"><div id="topic_header"><h3 class="titlebg">Нет</h3></div></div>',
    topic='<link rel="canonical" href="?topic={id}.0">{turns}<div id="forumposts">{posts}</div>',
    post='<div class="{note}" id="msg{id}"><div class="post_wrapper"><div class="poster"><h4>'
    '<a href="index.php?action=pm;sa=send;u=0"></a>{author}</h4></div><div class="post">'
    '<div class="inner" id="msg_{id}">{body}</div></div>'
    '<div class="signature">{signature}</div></div></div>',
    author='<a href="index.php?action=profile;u={id}">{name}</a>',
    guest="{name}",
    turn='<link rel="{rel}" href="{href}"><a href="{href}"><span class="{rel}_page"></span></a>',
    quote='<blockquote class="bbc_standard_quote"><cite>Лис</cite>{}</blockquote>',
    code='<div class="codeheader">Код</div><code class="bbc_code">{}</code>',
    prefix="",
)
_ENTRY = (
    '<link href="index.php?topic=1.msg{id}#msg{id}"/>'
    "<published>{posted}</published><updated>{edited}</updated>"
)


class SmfBoard(MockBoard):
    skins = {"smf": SMF}
    last_login = 0.0
    loses_replies = False

    def _route(self, script, query, sent, request):
        if script != "index.php":  # a link to another page
            return super()._route(script, query, sent, request)
        query = dict(pair.partition("=")[::2] for pair in urlsplit(request.url).query.split(";"))
        topic, _, start = query.get("topic", "0").partition(".")
        action = query.get("action")
        if action == "login":
            return self._login(sent)
        if action == "post":
            return self._reply(int(topic), sent, request)
        if action == ".xml":
            return self._feed([p for t in self.threads.values() for p in t.posts], _ENTRY)
        if "board" in query:
            return self._section({"f": query["board"].partition(".")[0]})
        if "topic" in query or "msg" in query:
            at_end = {"action": "last"} if start not in ("", "0") else {}
            return self._topic({"t": topic, "p": query.get("msg", 0)} | at_end)
        return self._index()

    def _notice(self, words, status=200):
        return super()._notice(words, 403)

    def _login(self, sent):
        controls = '<input name="user"><input type="password" name="passwrd">'
        if not sent:
            return self._form(controls)
        since, self.last_login = self.now - self.last_login, self.now
        if since <= 2:
            return self._notice('<div id="login_WaitTime_broken">Подождите 2 секунды</div>')
        if (sent["user"], sent["passwrd"]) != (USERNAME, PASSWORD):
            return self._form(controls, "Не тот пароль")
        self.logged_in = True
        return self._onward("index.php", {"Set-Cookie": f"session={COOKIE}; Path=/"})

    def _reply(self, topic, sent, request):
        if not sent or self.complaint:
            return super()._reply(topic, sent, request)
        since, self.last_reply = self.now - self.last_reply, self.now
        if since <= self.flood:
            return self._notice('<div id="post_WaitTime_broken">Не так быстро</div>')
        if not self.loses_replies:
            self._store(topic, sent["message"])
        return self._onward(f"index.php?topic={topic}.new#new")

    def _store(self, topic, message):
        super()._store(topic, message)
        self.threads[topic].posts[-1].note = "approvebg" if self.queued else ""

    def _last_post(self, thread):
        first, last = thread.posts[0].id, thread.posts[-1].id
        return first, "0" if first == last else f"msg{last}"
