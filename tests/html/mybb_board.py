"""A board in memory with MyBB's habits: it merges, and its list gives no post ids."""

import re
import time

from tests.html.mock_board import MockBoard
from tests.html.skins import Skin

SEAM = '<br><hr class="mycode_hr" />'
DELETED = "deleted"  # as a post's note

MYBB = Skin(
    frame='<link href="/cache/themes/theme1/global.css"><span class="welcome">{account}</span>'
    '<div id="content"><div class="wrapper">{main}</div></div>',
    account='<a href="member.php?action=profile&uid=7">я</a>',
    notice='<table class="tborder"><tr><td>Лес</td></tr><tr><td class="trow1">{}</td></tr></table>',
    error='<div class="error"><ul><li>{}</li></ul></div>',
    index='<table><tr><td class="trow1"><a href="forumdisplay.php?fid={id}">{name}</a></td></tr>'
    "</table>",
    listing='<div class="float_left"><div class="pagination">{turns}</div></div>'
    "<table>{rows}</table>",
    row='<tr class="inline_row"><td class="{mark}"><span class="thread_status {mark}"></span></td>'
    '<td><span id="tid_{id}"><a href="showthread.php?tid={id}">Тема {id}</a></span></td>'
    '<td><a href="misc.php?action=whoposted">{replies}</a></td>'
    '<td><span class="lastpost">{last}</span></td></tr>',
    marks={"pinned": "forumdisplay_sticky", "closed": "hotclosefolder", "moved": "movefolder"},
    empty='<table><tr><td class="tcat"></td></tr><tr><td class="trow1" colspan="7">Пусто</td></tr>'
    "</table>",
    # The breadcrumbs have pages too: those of the section.
    topic='<div class="pagination"><a class="pagination_next" href="forumdisplay.php">2</a></div>'
    '<div class="float_left"><div class="pagination">{turns}</div></div>'
    '<div id="posts">{posts}</div>'
    '<ul class="thread_tools"><li><a href="printthread.php?tid={id}">Печать</a></li></ul>',
    post='<div class="post {note}" id="post_{id}"><div class="author_information">'
    '<span class="largetext">{author}</span></div><span class="post_date">WHEN</span>'
    '<div class="post_body">{body}</div><div class="signature">{signature}</div></div>',
    author='<a href="member.php?action=profile&uid={id}">{name}</a>',
    guest="{name}",
    turn='<a class="pagination_{rel}" href="{href}">туда</a>',
    quote='<blockquote class="mycode_quote"><cite>Лис:</cite>{}</blockquote>',
    code='<div class="codeblock"><div class="title">Код:</div><code>{}</code></div>',
    prefix="",
)


class MybbBoard(MockBoard):
    skins = {"mybb": MYBB}

    def write(self, topic, body="ход", merge=True, **details):
        thread, user_id = self.threads.get(topic), details.get("user_id", 9)
        last = self._shown(thread)[-1] if thread else None
        if not (merge and last and last.user_id == user_id and time.time() - last.posted < 3600):
            return super().write(topic, body, **details)
        last.body += SEAM + body
        return last.id

    def fill(self, topic, count):
        return [self.write(topic, merge=False) for _ in range(count)]

    def _route(self, script, query, sent, request):
        if script == "member.php":
            return self._login(sent)
        if script == "newreply.php":
            return self._reply(int(query["tid"]), sent, request)
        if script == "forumdisplay.php":
            return self._section({"f": query["fid"]})
        if script == "showthread.php":
            at_end = {"action": "last"} if query.get("page") == "last" else {}
            return self._topic({"t": query.get("tid", 0), "p": query.get("pid", 0)} | at_end)
        return super()._route(script, query, sent, request)

    def _page(self, main, status=200):
        return super()._page(main.replace("pagination_prev", "pagination_previous"))

    def _onward(self, target, headers=()):
        return super()._onward(target.replace("#p", "#pid"), headers)

    def _store(self, topic, message):
        return super()._store(topic, re.sub(r"(?s)\[code].*?\[/code]|\[/?[a-z][^]]*]", "", message))

    def _shown(self, thread):
        return [post for post in thread.posts if post.note != DELETED]

    def _when(self, post):
        date = time.strftime("%d.%m.%Y, %H:%M", time.gmtime(post.posted))
        if time.time() - post.posted > 12 * 3600:
            return date
        return f'<span title="{date}">{len(self.requests)} минут назад</span>'

    def _last_post(self, thread):
        last = self._shown(thread)[-1]
        return f"{self._when(last)} <a>{last.name}</a>"

    def _drawn(self, post):
        if post.note == DELETED:
            return f'<div class="post deleted_post_hidden" id="post_{post.id}">Удалено</div>'
        return super()._drawn(post).replace("WHEN", self._when(post))
