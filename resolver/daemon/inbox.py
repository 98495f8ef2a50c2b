"""Stores what was read: new posts, edits, deletions, and the daemon's own replies."""

import hashlib
import time

from resolver.forums.protocol import Missing, Post
from resolver.game.game import Game
from resolver.game.referee import Referee
from resolver.replies.block import footers
from resolver.store.flags import Flag
from resolver.store.outbox import Shown
from resolver.store.posts import SeenPost
from resolver.store.topics import Watched
from resolver.tags.scan import scan


class Inbox:
    def __init__(self, game: Game) -> None:
        self.game, self.store = game, game.store
        self.own_id = 0  # the daemon's account, once it has logged in

    def take(self, post: Post, topic: Watched) -> bool:
        """Store a post for the referee if it is new or edited. True if it is new."""
        store = self.store
        known = store.posts.get(post.id)
        own_reply = self.note_reply(post)
        digest = (
            None
            if own_reply
            else hashlib.sha256(post.text.encode(errors="replace")).hexdigest()[:16]
        )
        if known:
            if known.digest != digest or known.misses:
                changed = (known.digest != digest or known.deleted) and not own_reply
                known.unjudged = post.text if changed else known.unjudged
                known.digest, known.misses = digest, 0
                store.posts.save(known)
            return False
        Referee(self.game).meet(post.user_id, post.username)
        if post.id <= topic.floor:
            return False
        if post.id <= topic.old_id or (post.posted or topic.old_time) < topic.old_time:
            self._flag_history(post, topic)
            return False
        now = time.time()
        seen = SeenPost(
            post.id, topic.id, post.user_id, post.username, post.posted or now, post.url
        )
        seen.seen, seen.digest = now, digest
        seen.unjudged = post.text if digest and "[" in post.text else None
        store.posts.save(seen)
        return True

    def note_reply(self, post: Post) -> bool:
        """Mark as delivered what a post of our account shows. True if the daemon wrote it."""
        if post.user_id != self.own_id:
            return False
        store = self.store
        for footer in footers(post.text):
            key = store.keys.number_of(footer.key) if footer.key else None
            store.outbox.found(
                Shown(footer.reference, post.id, post.url, footer.number, key, footer.text)
            )
            # After a restore, neither a roll number nor a published key may be used again.
            if footer.number and footer.number > store.state.get("highest_shown", 0):
                store.state.set("highest_shown", footer.number)
            store.keys.advance_to(key or 0)
        return store.outbox.is_reply(post.id)

    def _flag_history(self, post: Post, topic: Watched) -> None:
        """Not answering a tag is never silent: it may have been a new topic, approved late."""
        said = f"history {topic.id}"
        if scan(self.game.book, post.text) and not self.store.state.get(said):
            self.store.state.set(said, True)
            text = self.game.book.say("flag_history", topic=topic.title)
            self.store.flags.save(Flag("history", text, url=post.url))

    def miss(self, missing: Missing) -> None:
        post = self.store.posts.get(missing.id)
        if post is None or post.deleted:
            return
        post.misses += 1
        if post.deleted:
            post.unjudged = ""
        self.store.posts.save(post)
