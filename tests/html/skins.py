"""The least markup that has each PHP engine's structure. It is ours, not the engines'."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skin:
    frame: str
    account: str
    notice: str
    error: str
    index: str
    listing: str
    row: str
    marks: dict[str, str]
    empty: str
    topic: str
    post: str
    author: str
    guest: str
    turn: str
    quote: str
    code: str
    prefix: str  # of the forms' field names


PHPBB = Skin(
    frame='<body id="phpbb">{account}{main}</body>',
    account='<li id="username_logged_in"><a href="memberlist.php?mode=viewprofile&u=7">я</a></li>',
    notice='<div id="message"><p>{}</p></div>',
    error='<p class="error">{}</p>',
    index='<a class="forumtitle" href="./viewforum.php?f={id}&sid=5e55">{name}</a>',
    listing='<div class="action-bar bar-top">{turns}</div><ul class="topics">{rows}</ul>',
    row='<li class="row {mark}"><dl class="{mark}"><dt>'
    '<a class="topictitle" href="./viewtopic.php?t={id}&sid=5e55">Тема {id}</a></dt>'
    '<dd class="posts">{replies} <dfn>ответов</dfn></dd><dd class="lastpost">'
    '<a href="memberlist.php?u=9">кот</a><a href="viewtopic.php?p={last}#p{last}">к</a></dd>'
    "</dl></li>",
    marks={"pinned": "sticky", "closed": "topic_read_locked", "moved": "topic_moved"},
    empty='<div class="action-bar bar-top"></div>'
    '<div class="panel"><div class="inner"><strong>Пусто</strong></div></div>',
    topic='<h2 class="topic-title"><a href="viewtopic.php?t={id}">Тема</a></h2>'
    '<div class="action-bar">{turns}</div>{posts}',
    post='<div class="post" id="p{id}"><div class="postbody"><p class="author">{author}'
    '<time datetime="2025-03-01T12:00:00+03:00">днём</time></p>{note}'
    '<div class="content">{body}</div><div class="notice">Правка [травы]</div>'
    '<div class="signature">{signature}</div></div></div>',
    author='<a class="username" href="memberlist.php?mode=viewprofile&u={id}">{name}</a>',
    guest='<span class="username">{name}</span>',
    turn='<a rel="{rel}" href="{href}">туда</a>',
    quote='<blockquote><div><cite><a href="memberlist.php?u=3">Лис</a></cite>{}</div></blockquote>',
    code='<div class="codebox"><p>Код:</p><pre><code>{}</code></pre></div>',
    prefix="",
)

_RELATIVES = {
    "account": '<li id="navprofile"><a href="profile.php?id=7">я</a></li>',
    "error": '<ul class="error-list"><li>{}</li></ul>',
    "author": '<a href="profile.php?id={id}">{name}</a>',
    "guest": "<strong>{name}</strong>",
    "turn": '<link rel="{rel}" href="{href}">',
    "quote": '<div class="quotebox"><cite>Лис:</cite><blockquote>{}</blockquote></div>',
    "code": '<div class="codebox"><pre><code>{}</code></pre></div>',
    "prefix": "req_",
}

PUNBB = Skin(
    frame='<div id="brd-wrap">{account}<div class="error-box">Заполните поля</div>{main}</div>',
    notice='<div class="main-message"><p>{}</p></div>',
    index='<div class="main-category"><div class="item-subject">'
    '<h3><a href="viewforum.php?id={id}">{name}</a></h3></div></div>',
    listing='{turns}<div class="main-forum">{rows}</div>',
    row='<div class="main-item {mark}" id="topic{id}"><div class="item-subject">'
    '<h3><a href="viewtopic.php?id={id}">Тема {id}</a></h3></div>'
    '<ul><li class="info-replies"><strong>{replies}</strong></li>'
    '<li class="info-lastpost"><a href="viewtopic.php?pid={last}#p{last}">к</a></li></ul></div>',
    marks={"pinned": "sticky", "closed": "closed", "moved": "moved"},
    empty='<div class="main-forum"><div class="main-item empty">Пусто</div></div>',
    topic='{turns}<h1 class="main-title"><a class="permalink" href="viewtopic.php?id={id}">Тема</a>'
    '</h1><div class="main-topic">{posts}</div>',
    post='<div class="post"><div class="posthead" id="p{id}">'
    '<span class="post-byline">{author}</span><span class="post-edit">Правка [травы]</span></div>'
    '<div class="entry-content">{body}<div class="sig-content">{signature}</div></div></div>',
    **_RELATIVES,
)

FLUXBB = Skin(
    frame='<div class="pun"><div id="brdheader">{account}</div>{main}</div>',
    notice='<div id="msg"><p>{}</p></div>',
    index='<div class="tclcon"><h3><a href="viewforum.php?id={id}">{name}</a></h3></div>',
    listing='{turns}<div id="vf"><table><tbody>{rows}</tbody></table></div>',
    row='<tr class="{mark}"><td><div class="tclcon"><a href="viewtopic.php?id={id}">Тема {id}</a>'
    '</div></td><td class="tc2">{replies}</td>'
    '<td class="tcr"><a href="viewtopic.php?pid={last}#p{last}">к</a></td></tr>',
    marks={"pinned": "isticky", "closed": "iclosed", "moved": "imoved"},
    empty='<div id="vf"><table><tbody><tr class="inone"><td>Пусто</td></tr></tbody></table></div>',
    topic='{turns}<p class="crumbs"><strong><a href="viewtopic.php?id={id}">Тема</a></strong></p>'
    "{posts}",
    post='<div class="blockpost" id="p{id}"><dl class="postleft"><dt>{author}</dt></dl>'
    '<div class="postmsg">{body}<p class="postedit">Правка [травы]</p></div>'
    '<div class="postsignature postmsg">{signature}</div></div>',
    **_RELATIVES,
)

SKINS = {"phpbb": PHPBB, "punbb": PUNBB, "fluxbb": FLUXBB}
