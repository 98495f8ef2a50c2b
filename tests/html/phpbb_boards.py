"""Boards in memory with the structure and habits of phpBB's versions other than 3.3."""

from dataclasses import replace

from tests.html.mock_board import ACCOUNT, MockBoard
from tests.html.skins import PHPBB

_UNDATED = PHPBB.post.replace('<time datetime="2025-03-01T12:00:00+03:00">днём</time>', "днём")
VERSIONS = {
    "phpbb-3.0": replace(
        PHPBB,
        frame='<body id="phpbb">{account}<div id="page-body">{main}</div></body>',
        account='<li class="icon-ucp"><a href="ucp.php" accesskey="e">Личный раздел</a></li>',
        listing='<ul class="topics">{rows}</ul>'
        '<fieldset class="display-options">{turns}</fieldset>',
        row=PHPBB.row.replace('<dl class="{mark}">', '<dl style="background: url({mark}.gif)">'),
        empty=PHPBB.empty.replace("action-bar bar-top", "topic-actions"),
        topic='<h2><a href="viewtopic.php?f=4&t={id}">Тема</a></h2>{posts}'
        '<fieldset class="display-options">{turns}</fieldset>',
        post=_UNDATED.replace("{author}", '<a href="#p{id}"></a><strong>{author}</strong>'),
        author='<a href="memberlist.php?mode=viewprofile&u={id}">{name}</a>',
        guest="{name}",
        turn='<a class="{rel}" href="{href}">туда</a>',
    ),
    "phpbb-3.1": replace(
        PHPBB,
        listing=PHPBB.listing.replace("bar-top", "top"),
        empty=PHPBB.empty.replace("bar-top", "top"),
        post=_UNDATED,
    ),
    "phpbb-4.0": replace(
        PHPBB,
        row=PHPBB.row.replace(
            '<dl class="{mark}"><dt>',
            '<dl><dt><a class="row-item-link"><svg class="svg-{mark}"></svg></a>',
        ),
        marks={"pinned": "thumbtack sticky", "closed": "lock", "moved": "arrow-right-bold"},
    ),
}


class PhpbbBoard(MockBoard):
    def __init__(self, version):
        super().__init__("phpbb")
        self.skin, self._old = VERSIONS[version], version < "phpbb-3.2"
        if version == "phpbb-3.0":
            self.theme = lambda page: (
                page.replace('class="prev"', 'class="left-box"')
                .replace('class="next"', 'class="right-box"')
                .replace('class="row topic_moved"', 'class="row"')
            )

    def _route(self, script, query, sent, request):
        if script == "ucp.php" and not query:
            return self._page(f'<a href="search.php?author_id={ACCOUNT}&sr=posts">Мои</a>')
        if script == "posting.php" and self._old:
            if not int(query.get("f", 0)):
                return self._notice("Нет такого раздела")
            self.form_extra = f'<input type="hidden" name="lastclick" value="{int(self.now)}">'
            if sent and int(self.now) - int(sent["lastclick"]) < 2:
                return self._onward(f"viewtopic.php?t={query['t']}")
        return super()._route(script, query, sent, request)
