# The Forumotion hosting (Forumactif, Forum2x2) with its phpBB3 or ModernBB theme.
# Built from saved pages, and never tried on a live board. docs/forums.md explains each key.
title: Forumotion
markup: bbcode
footer_tags: [size=10, color=gray]  # its sizes are pixels

urls:
  login: login
  # The board redirects an address that ends in the hyphen to the one with the title.
  section: f{section}-
  topic: t{topic}-
  post: viewtopic?p={post}#{post}
  reply: post?t={topic}&mode=reply

ids:
  section: '/f(\d+)(?:p\d+)?-'
  topic: '/t(\d+)(?:p\d+)?-'
  post: '#p?(\d+)$'
  user: '/u(\d+)$'

account:
  url: ""
  id: '_userdata\["user_id"\] = (\d+)'

page:
  # The hosting writes this script into every page, whatever the board's templates.
  engine: script:-soup-contains('_userdata["session_logged_in"] = ')
  account: script:-soup-contains('_userdata["session_logged_in"] = 1')
  unsupported:
    the phpBB2 theme: script:-soup-contains('["tpl_used"] = "subsilver"')
    the PunBB theme: script:-soup-contains('["tpl_used"] = "punbb"')
    the Invision theme: script:-soup-contains('["tpl_used"] = "invision"')
    the AwesomeBB theme: script:-soup-contains('["tpl_used"] = "awesomebb"')
  notice: .panel > .inner > h1.page-title + p
  too_soon: .panel > .inner > h1.page-title + p:-soup-contains("so soon after your last")
  # The second stands above a captcha that is asked for only once a reply has been sent.
  error: '#preview p.center, p.center[style*=red]:has(+ form[name=post])'
  sections: a.forumtitle

section:
  row: .topics > li.row:has(dd)
  link: a.topictitle
  last_post: .lastpost a[href*="#"]
  replies: dd.posts
  closed: dl[style*="_locked"]
  # The first list has this class whatever it holds. It is the pinned one if another follows.
  pinned: .announcement:has(~ .forumbg) li.row
  empty: .topics > li.row > dl > dt > strong
  next: .pagination a:has(> .sprite-arrow_prosilver_right, > img[src*="arrow_right"])

topic:
  link: h1.page-title a
  post: div.post[class*="post--"]:not(.post--0)  # an advert poses as post 0
  author: p.author > a, .postprofile-name, .postprofile dt > strong
  body: .postbody .content
  # The signature is here too, since a post that leaves a <div> open takes it in.
  drop: [blockquote, ".codebox:not(.spoiler)", .spoiler_title, code, .attachbox, .signature_div]
  signature: .signature_div
  previous: .pagination a:has(> .sprite-arrow_prosilver_left, > img[src*="arrow_left"])
  next: .pagination a:has(> .sprite-arrow_prosilver_right, > img[src*="arrow_right"])

login:
  username: username
  password: password
  fields: {login: Log in, autologin: "on"}

reply:
  message: message
  fields:
    post: Send
    disable_html: "on"
    disable_smilies: "on"
  posted: .panel h1.page-title + p a[href^="/viewtopic"]

limits:
  length: 50000  # a saved post breaks off in mid-word after 60,777 bytes
  unit: bytes
  flood: 10  # a guess: each board sets its own
