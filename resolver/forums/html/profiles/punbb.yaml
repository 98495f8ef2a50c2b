# PunBB 1.4 with the Oxygen style. docs/forums.md explains each key.
title: PunBB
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

# The second form of each is for the URL schemes that write topic7.html or topic/7/.
ids:
  section: '(?:[?&]id=|^/forum/?)(\d+)'
  topic: '(?:[?&]id=|^/topic/?)(\d+)'
  post: '#p(\d+)'
  user: '(?:[?&]id=|^/user/?)(\d+)'

page:
  engine: '#brd-wrap'
  account: '#navprofile a'
  notice: .main-message p
  error: ul.error-list
  sections: .main-category .item-subject h3 > a[href*="forum"]

section:
  row: .main-forum > .main-item[id^=topic]
  link: .item-subject h3 a
  last_post: .info-lastpost a[href*="#p"]
  replies: .info-replies strong
  closed: .closed
  pinned: .sticky
  skip: .moved
  empty: .main-item.empty
  next: link[rel=next]

topic:
  link: .main-title a.permalink
  post: .main-topic > .post
  anchor: .posthead
  author: .post-byline a, .post-byline strong
  guest_id: 1
  body: .entry-content
  drop: [.quotebox, blockquote, .codebox, code, .sig-content]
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
  too_long: '(?i)your post length is|длина вашего сообщения'

limits:
  length: 65535
  unit: bytes
  flood: 60
