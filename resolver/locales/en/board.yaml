# The practice board's own words.
title: Practice Valley

# Pages
footer: A practice forum. Only this computer can see it, and it forgets everything when it stops.
switch: Switch character
log_out: Log out
log_in: Log in
all_topics: All topics
login_title: Log in
by_password: Or with a password
password: Password
name: Name
pick_cat: Who are you playing?
captcha_field: The code in the picture
no_topics: No topics here yet.
replies: "Replies:"
topic_closed: This topic is closed.
edit_title: Edit post
failed: That didn't work
latest: Latest posts
reply_to: Reply to “{}”
writing: Posting as
send: Post
edited_at: Edited
signature: Signature
edit: Edit
quote_post: Quote
delete_topic: Delete the whole topic?
delete_post: Delete this post?
delete: Delete
keep: Keep it
previous: Previous
next: Next
last: Last
page: Page {} of {}
closed: Closed
b: Bold
i: Italic
quote: Quote
spoiler: Spoiler

# Boxes in a post. The MyBB.ru driver knows hidden text by its heading.
wrote: "{} wrote:"
code: "Code:"
folded: Spoiler
hidden: "Hidden text:"
members_only: Log in to see this text.

# What a form is answered with. The driver tells refusals apart by these words.
bad_request: Bad request. There is no such page, so it may have been deleted.
bad_referer: Bad request. The form has to be sent from one of the forum's own pages.
forbidden: You don't have permission to open this page.
wrong_password: That name and password don't match.
captcha: Type the code in the picture first.
empty: Your post is empty. Write something first.
too_long: Posts cannot be longer than {limit} characters.
unbalanced: A quote or a code block is missing one of its two tags.
flood: "Catch your breath: posts have to be at least {seconds} seconds apart."
logged_in: You are logged in.
logged_out: You are logged out.
posted: Your post is up.
queued: Your post will appear once a moderator approves it.
edited: Your changes are saved.
deleted: The post is deleted.
