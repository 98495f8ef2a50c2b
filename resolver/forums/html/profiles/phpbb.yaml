# phpBB 3.3 with the prosilver style. docs/forums.md explains each key.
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
  reply: posting.php?mode=reply&t={topic}

ids:
  section: '[?&]f=(\d+)'
  topic: '[?&]t=(\d+)'
  post: '#p(\d+)'
  user: '[?&]u=(\d+)'

page:
  engine: body#phpbb
  account: '#username_logged_in a[href*="mode=viewprofile"]'
  notice: '#message p'
  error: form .error
  sections: a.forumtitle, a.subforum

section:
  row: .topics > li.row
  link: a.topictitle
  last_post: .lastpost a[href*="#p"]
  replies: dd.posts
  closed: dl[class*="_locked"]
  pinned: .sticky, .announce
  # A global announcement shows in every section, whichever it belongs to.
  skip: .topic_moved, .global-announce
  empty: .action-bar.bar-top ~ .panel > .inner > strong
  next: .action-bar a[rel=next]

topic:
  link: .topic-title a
  post: div.post[id^=p]
  author: .author .username, .author .username-coloured
  guest_id: 1
  time: .author time
  body: .postbody .content
  drop: [blockquote, .codebox, code, .inline-attachment]
  signature: .signature
  hidden: .post-notice.unapproved, .post-notice.deleted, .post_deleted_msg
  previous: .action-bar a[rel=prev]
  next: .action-bar a[rel=next]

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
  too_long: '(?i)maximum number of allowed characters|максимальн\w+ (\w+ ){0,2}количество символов'
  queued: 'viewtopic\.php'

limits:
  length: 60000
  unit: characters
  flood: 15
  form_age: 1.1  # a form sent in the second in which it was issued is invalid
