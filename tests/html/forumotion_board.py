"""A board in memory with the structure of Forumotion's phpBB3 and ModernBB themes."""

import re
from dataclasses import replace

from tests.html.mock_board import ACCOUNT, COOKIE, PASSWORD, USERNAME, MockBoard
from tests.html.skins import Skin

_ADVERT = '<div id="p0" class="post post--0"><div class="postbody">Реклама [охота]</div></div>'
_LIST = '<ul class="topics"><li class="header"><dl><dd class="posts">Ответов</dd></dl></li></ul>'
_BODY = '<div class="content"><div>{body}</div></div>{note}<div class="signature_div">{signature}'
PROSILVER = Skin(
    frame='<body id="phpbb">{main}</body>',
    account="",
    notice='<div class="panel"><div class="inner"><h1 class="page-title">Сведения</h1>'
    "<p>{}</p></div></div>",
    error='<div id="preview" class="post"><p class="center">{}</p></div>',
    index='<a class="forumtitle" href="/f{id}-%D0%BB%D0%B5%D1%81">{name}</a>',
    listing='<div class="pagination">{turns}</div>'
    f'<div class="forumbg announcement">{_LIST}<ul class="topics">{{rows}}</ul></div>',
    row='<li class="row"><dl style="background-image:url({mark}.gif)"><dd class="dterm">'
    '<a class="topictitle" href="/t{id}-tema">Тема {id}</a></dd>'
    '<dd class="posts">{replies} <dfn>Ответов</dfn></dd><dd class="lastpost">'
    '<a href="/u9">кот</a><a href="/t{id}p25-tema#{last}">к</a></dd></dl></li>',
    marks={"closed": "topic_read_locked"},
    empty='<ul class="topics"><li class="row"><dl><dt><strong>Пусто</strong></dt></dl></li></ul>',
    topic='<h1 class="page-title"><a href="/t{id}-tema">Тема</a></h1>'
    f'<p class="pagination">{{turns}}</p>{{posts}}{_ADVERT}'
    '<div class="post" id="ptrafic_open">Похожие темы</div>',
    post='<div id="p{id}" class="post post--{id}"><div class="inner"><div class="postbody">'
    f'<p class="author">автор {{author}} днём</p>{_BODY}</div></div>'
    '<div class="postprofile"><dl><dt><strong>{author}</strong></dt></dl></div></div></div>',
    author='<a href="/u{id}">{name}</a>',
    guest="{name}",
    turn='<a href="{href}"><img class="sprite-arrow_prosilver_{rel}"></a>',
    quote="<blockquote><div><cite>Лис пишет:</cite>{}</div></blockquote>",
    code='<dl class="codebox"><dt>Код:</dt><dd><code>{}</code></dd></dl>',
    prefix="",
)
MODERNBB = replace(
    PROSILVER,
    frame='<body id="modernbb">{main}</body>',
    post='<div id="p{id}" class="post post--{id}"><div class="postprofile"><dl><dt>'
    '<div class="postprofile-avatar"><a href="/u{user_id}"></a></div>'
    f'<div class="postprofile-name">{{author}}</div></dt></dl></div><div class="postbody">{_BODY}'
    "</div></div></div>",
    turn='<a href="{href}"><img src="/modernbb/arrow_{rel}.png"></a>',
)
THEMES = {"prosilver": PROSILVER, "modernbb": MODERNBB}


class ForumotionBoard(MockBoard):
    skins = {"forumotion": PROSILVER}

    def __init__(self, template):
        super().__init__("forumotion")
        self.template, self.skin = template, THEMES[template]

    def _route(self, script, query, sent, request):
        if script == "login":
            return self._login(sent)
        if script == "post":
            return self._reply(int(query["t"]), sent, request)
        if script == "viewtopic":
            return self._topic(query)
        if not (found := re.fullmatch(r"([ft])(\d+)(?:p(\d+))?-(.*)", script)):
            return self._index()
        kind, number, start, title = found.groups()
        if not title:
            return 301, {"Location": f"/{script}tema"}, ""
        return (self._section if kind == "f" else self._topic)({kind: number, "start": start or 0})

    def _paged(self, items, number, link):
        shown, turns = super()._paged(items, number, link)
        turns = re.sub(r"view\w+\.php\?([ft])=(\d+)&start=(\d+)", r"/\1\2p\3-tema", turns)
        return shown, turns.replace("_prev", "_left").replace("_next", "_right")

    def _page(self, main, status=200):
        facts = {
            "session_logged_in": int(self._member),
            "user_id": ACCOUNT if self._member else -1,
            "tpl_used": f'"{self.template}"',
        }
        script = "".join(f'_userdata["{name}"] = {value};' for name, value in facts.items())
        status, headers, body = super()._page(main, status)
        return status, headers, f"<script>{script}</script>".encode() + body

    def _login(self, sent):
        if not sent:
            return self._form('<input name="username"><input type="password" name="password">')
        if (sent["username"], sent["password"]) != (USERNAME, PASSWORD):
            status, headers, body = self._notice("Не тот пароль")
            return status, headers, b'<meta http-equiv="refresh" content="5;url=/login">' + body
        self.logged_in = True
        return self._onward("/", {"Set-Cookie": f"session={COOKIE}; Path=/"})

    def _reply(self, topic, sent, request):
        if not sent or self.complaint:
            return super()._reply(topic, sent, request)
        if self.now - self.last_reply < self.flood:
            return self._notice("You cannot make another post so soon after your last")
        self.last_reply, post_id = self.now, self._store(topic, sent["message"])
        return self._notice(f'<a href="/viewtopic?t={topic}&amp;topic_name#{post_id}">Готово</a>')
