# Simple Machines Forum 2.1 with the Curve2 theme. docs/forums.md explains each key.
title: SMF
markup: bbcode
footer_tags: [size=8pt, color=gray]

urls:
  home: index.php
  login: index.php?action=login
  section: index.php?board={section}.0;sort=last_post;desc
  topic: index.php?topic={topic}.0
  last_page: index.php?topic={topic}.99999999
  post: index.php?msg={post}
  reply: index.php?action=post;topic={topic}.0

# A comma is for search engine friendly addresses, such as index.php/topic,7.0.html.
ids:
  section: '\bboard[=,](\d+)'
  topic: '\btopic[=,](\d+)'
  post: '[.#]msg_?(\d+)'
  user: '[;&?]u=(\d+)'

page:
  engine: body#smf, script[src*="/Themes/default/scripts/"]
  account: '#top_info a[href*=";u="]'
  notice: '#fatal_error .windowbg'
  too_soon: '#post_WaitTime_broken, #login_WaitTime_broken'
  error: '#error_list, #frmLogin .errorbox'
  sections: a.subject[href*="board"], .children a[href*="board"]:not([href*="action="])

section:
  row: '#topic_container > div'
  link: .message_index_title span[id^=msg_] > a
  # The link of a topic with no replies names no post, but its title bears the first one's id.
  last_post: >-
    .lastpost a[href*=".msg"],
    div:not(:has(a[href*=".msg"]:not(.new_posts))) > .info span[id^=msg_]
  replies: .board_stats
  closed: .main_icons.lock
  pinned: .main_icons.sticky
  skip: .main_icons.move
  empty: '#messageindex #topic_header > .titlebg'
  next: .pagelinks a:has(> .next_page)

topic:
  link: link[rel=canonical]
  post: '#forumposts div[id^=msg]:has(> .post_wrapper)'
  author: .poster h4
  author_link: a[href*="action=profile"]
  body: .post .inner
  drop: [blockquote, .codeheader, code, .phpcode]
  signature: .signature
  hidden: .approvebg
  previous: link[rel=prev]
  next: link[rel=next]

feed:
  url: index.php?action=.xml;type=atom;sa=recent;board={section};limit=50
  posted: published
  edited: updated

login:
  username: user
  password: passwrd

reply:
  message: message
  fields:
    ns: NS  # no smilies
    goback: 1
    # With no post newer than the last one seen, the board never asks us to review any.
    last_msg: 2147483647
  accepted: 'topic[=,]\d+\.new'
  too_long: '(?i)exceeds the maximum allowed length'

limits:
  length: 20000
  # It counts whole seconds, for each IP address, and each refusal starts the wait anew.
  flood: 6
  login_gap: 3
