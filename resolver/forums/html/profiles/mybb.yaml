# MyBB 1.8 with its default theme. docs/forums.md explains each key.
title: MyBB
markup: bbcode
footer_tags: [size=x-small, color=gray]

urls:
  home: index.php
  login: member.php?action=login
  # The rest of each query overrules the section's settings and the account's.
  section: forumdisplay.php?fid={section}&sortby=lastpost&order=desc&datecut=9999
  topic: showthread.php?tid={topic}
  first_page: showthread.php?tid={topic}&mode=linear
  last_page: showthread.php?tid={topic}&mode=linear&page=last
  post: showthread.php?pid={post}#pid{post}
  post_page: showthread.php?pid={post}&mode=linear
  reply: newreply.php?tid={topic}

# The second form of each is for search engine friendly addresses, such as thread-7.html.
ids:
  section: '(?:[?&]fid=|forum-)(\d+)'
  topic: '(?:[?&]tid=|thread-)(\d+)'
  post: '#(?:pid|post_)(\d+)'
  user: '(?:[?&]uid=|user-)(\d+)'

page:
  engine: link[href*="/cache/themes/"], link[href*="/css.php?stylesheet="]
  account: .welcome a:is([href*="uid="], [href*="user-"])
  # A message has no class of its own: it is the page's only table, of a heading and one cell.
  notice: >-
    #content > .wrapper > .tborder:only-of-type:last-child
    tr:first-child + tr:last-child > .trow1:only-child
  error: div.error ul
  sections: td:is(.trow1, .trow2) a:is([href^="forumdisplay.php"], [href^="forum-"])

section:
  row: tr.inline_row
  link: span[id^=tid_] > a, .subject_new > a, .subject_old > a
  byline: .lastpost
  replies: a[href*="whoposted"]
  closed: .thread_status[class*="closefolder"]
  pinned: .forumdisplay_sticky
  # The stubs of moved topics and of deleted ones, and what only a moderator is shown.
  skip: .thread_status[class*="movefolder"], td:nth-child(3) > em:only-child, .trow_shaded
  empty: tr:has(> .tcat) + tr > .trow1[colspan]
  next: .float_left > .pagination a.pagination_next

topic:
  link: .thread_tools a[href*="printthread.php"]
  post: '#posts > .post[id^=post_]'
  author: .author_information .largetext
  body: .post_body
  drop: [blockquote, .codeblock, code]
  signature: .signature
  hidden: .unapproved_post
  deleted: .deleted_post_hidden, .deleted_post
  previous: .float_left > .pagination a.pagination_previous
  next: .float_left > .pagination a.pagination_next
  # They are drawn even inside a word, as in `skill:stealth`, and bear a name in place of their code.
  smilies:
    Smile: ':)'
    Wink: ';)'
    Sad: ':('
    Big Grin: ':D'
    Tongue: ':P'
    Confused: ':s'
    Angry: ':@'
    Undecided: ':-/'

merging:
  window: 3600
  seam: '<hr class="mycode_hr"\s*/?>'
  # For twelve hours a post's age is given in words, with its date and hour as their title.
  recent: .post_date > span[title*=":"]

login:
  username: username
  password: password

reply:
  message: message
  fields: {'postoptions[disablesmilies]': 1}
  too_long: '(?i)message is too long|сообщение слишком длинное'
  queued: 'showthread\.php|thread-\d'

limits:
  length: 65535
  unit: bytes
  flood: 61  # the sixtieth second is still too soon
