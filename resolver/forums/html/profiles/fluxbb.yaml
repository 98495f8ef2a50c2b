# FluxBB 1.5 with the Air style. docs/forums.md explains each key.
title: FluxBB
markup: bbcode
footer_tags: [color=gray]  # it has no [size]

urls:
  home: index.php
  login: login.php
  section: viewforum.php?id={section}
  topic: viewtopic.php?id={topic}
  last_page: viewtopic.php?id={topic}&action=last
  post: viewtopic.php?pid={post}#p{post}
  reply: post.php?tid={topic}

ids:
  section: '[?&]id=(\d+)'
  topic: '[?&]id=(\d+)'
  post: '#p(\d+)'
  user: '[?&]id=(\d+)'

page:
  engine: '.pun #brdheader'
  account: '#navprofile a'
  notice: '#msg p'
  error: ul.error-list
  sections: .tclcon h3 > a[href*="viewforum"]

section:
  row: '#vf tbody > tr:not(.inone)'
  link: .tclcon a
  last_post: .tcr a[href*="#p"]
  replies: .tc2
  closed: .iclosed
  pinned: .isticky
  skip: .imoved
  empty: '#vf tr.inone'
  next: link[rel=next]

topic:
  link: .crumbs strong a
  post: .blockpost[id^=p]
  author: .postleft dt
  guest_id: 1
  body: .postmsg:not(.postsignature)
  drop: [.quotebox, blockquote, .codebox, code, .postedit, .bbs]
  signature: .postsignature
  previous: link[rel=prev]
  next: link[rel=next]

feed:
  url: extern.php?action=feed&type=atom&tid={topic}&show=50
  posted: updated  # whatever its name, no edit changes it

login:
  username: req_username
  password: req_password

reply:
  message: req_message
  fields: {hide_smilies: 1}
  too_long: '(?i)posts cannot be longer than|сообщение не может быть длиннее'

limits:
  length: 1048576
  unit: bytes
  flood: 60
