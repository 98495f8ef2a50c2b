# phpBB 3.0 to 4.0 with the prosilver style. docs/forums.md explains each key.
# Where a selector has alternatives, 3.3's comes first.
title: phpBB
markup: bbcode
footer_tags: [size=85, color=gray]  # its sizes are per cent

urls:
  home: index.php
  login: ucp.php?mode=login
  # st, sk and sd overrule the sorting that people may have chosen for the account.
  section: viewforum.php?f={section}&st=0&sk=t&sd=d
  topic: viewtopic.php?t={topic}
  first_page: viewtopic.php?t={topic}&st=0&sk=t&sd=a
  last_page: viewtopic.php?t={topic}&st=0&sk=t&sd=a&start=99999999
  post: viewtopic.php?p={post}#p{post}
  post_page: viewtopic.php?p={post}&st=0&sk=t&sd=a
  # Up to 3.3.4 a section must be named. Any will do, since the board goes by the topic.
  reply: posting.php?mode=reply&f=1&t={topic}

ids:
  section: '[?&]f=(\d+)'
  topic: '[?&]t=(\d+)'
  post: '#p(\d+)'
  user: '[?&]u=(\d+)'

account:  # 3.0 has no link to the account's own profile
  url: ucp.php
  id: 'search\.php\?author_id=(\d+)'

page:
  engine: body#phpbb
  account: '#username_logged_in a[href*="mode=viewprofile"], .icon-ucp > a[accesskey=e]'
  notice: '#message p'
  error: form .error
  sections: a.forumtitle, a.subforum

section:
  row: .topics > li.row
  link: a.topictitle
  last_post: .lastpost a[href*="#p"]
  replies: dd.posts
  # A topic's state is a class from 3.1 to 3.3, a background in 3.0 and an icon in 4.0.
  closed: dl[class*="_locked"], dl[style*="_locked"], .row-item-link .svg-lock
  pinned: .sticky, .announce
  # A global announcement shows in every section, whichever it belongs to.
  skip: >-
    .global-announce, .topic_moved, dl[style*="topic_moved"], .row-item-link .svg-arrow-right-bold
  empty: ':is(.action-bar, .topic-actions) ~ .panel > .inner > strong'
  next: .action-bar a[rel=next], .display-options a.right-box

topic:
  link: '.topic-title a, #page-body > h2 > a'
  post: div.post[id^=p]
  author: ':is(.author, .postprofile) :is(.username, .username-coloured), p.author > strong'
  guest_id: 1
  time: .author time
  body: .postbody .content
  drop: [blockquote, .codebox, code, .inline-attachment]
  signature: .signature
  hidden: >-
    .post-notice.unapproved, .post-notice.deleted, .post_deleted_msg,
    p.rules a[href*="mode=approve_details"]
  previous: .action-bar a[rel=prev], .display-options a.left-box
  next: .action-bar a[rel=next], .display-options a.right-box

login:
  username: username
  password: password
  fields: {login: Login}

reply:
  message: message
  fields:
    post: Submit
    disable_smilies: "on"
    disable_magic_url: "on"
    # Without the id of the last post seen, the board never asks us to review newer ones.
    topic_cur_post_id: 0
    # 3.0 and 3.1 drop a reply sent within 2 s of this time, and answer as if it were queued.
    lastclick: 0
  too_long: '(?i)maximum number of allowed characters|максимальн\w+ (\w+ ){0,2}количество символов'
  queued: 'viewtopic\.php'

limits:
  length: 60000
  unit: characters
  flood: 15
  form_age: 1.1  # a form sent in the second in which it was issued is invalid
