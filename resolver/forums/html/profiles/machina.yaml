# django-machina 1.3 with its own templates. docs/forums.md explains each key.
title: django-machina
markup: markdown

urls:
  # The login page belongs to the host site. A page for members redirects a guest to it.
  login: member/subscriptions/
  # Slugs are ignored, and so is the forum's id on a topic's page.
  section: forum/f-{section}/
  topic: forum/f-0/topic/t-{topic}/
  last_page: forum/f-0/topic/t-{topic}/?page=last
  post: forum/f-0/topic/t-{topic}/?post={post}#{post}
  # The reply form needs the forum's true id, which the topic's own link holds.
  reply: '{address}post/create/'

ids:
  section: '-(\d+)/$'
  topic: '/topic/[^/]*-(\d+)/'
  post: '#(\d+)$'
  user: '/profile/(\d+)/'

page:
  engine: '#main_container .controls-link-wrapper, script[src*="machina"]'
  account: .controls-link-wrapper a[href$="/posts/"]
  error: .has-error .error, .errorlist, form .alert-danger
  sections: a.forum-name-link

section:
  row: .topiclist .card-body > .row:has(.topic-name)
  link: a.topic-name-link
  last_post: .topic-last-post a[href*="?post="]
  replies: .topic-count
  closed: .locked-indicator
  pinned: .fa-lightbulb, .fa-info
  empty: .topiclist .card-body > .row > .p-0.col-12:only-child
  next: .pagination .page-item:last-child:not(.disabled) a

topic:
  link: .breadcrumb-item:last-child a
  post: .post[id]
  author: .post-sidebar .username
  guest: .username.text-muted
  body: .post-content
  drop: [blockquote, pre, code]
  signature: .post-signature
  previous: .pagination .page-item:first-child:not(.disabled) a
  next: .pagination .page-item:last-child:not(.disabled) a

login:
  username: username
  password: password

reply:
  message: content
  # Django's own words. With 255 they are about the subject, which no shorter reply would mend.
  too_long: '(has at most|содержит не более) (?!255 )\d+ (character|символ)'
  confirm: true  # a reply that awaits approval is answered just like a published one

limits:
  length: 60000
