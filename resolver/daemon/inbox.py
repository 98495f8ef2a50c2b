"""Stores what was read: new posts, edits, deletions, and the daemon's own replies."""

import hashlib
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from resolver.daemon.login import Login
from resolver.forums.protocol import Missing, Post
from resolver.game import glue, intake
from resolver.game.game import Game
from resolver.game.members import meet
from resolver.game.recovery import note_forgotten
from resolver.model.messages import Message
from resolver.replies.footers import footers
from resolver.store.flags import Flag
from resolver.store.posts import SEAM, SeenPost
from resolver.store.topics import WatchedTopic
from resolver.tags.scan import scan

T = TypeVar("T")

BATCH = 100


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    """No transaction stays open while the forum is being waited for."""
    stream = iter(items)
    while batch := list(islice(stream, BATCH)):
        yield batch


def _digest(post: Post) -> str:
    """A merged reply that has no tag changes nothing."""
    text = "\n".join(part for part in post.merged if "[" in part) or post.tagged_text
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _text(post: Post) -> str:
    return SEAM.join(part.replace(SEAM, " ") for part in post.parts)


def _first_sight(post: Post, digest: str | None) -> SeenPost:
    now = time.time()
    author = (post.user_id, post.username)
    seen = SeenPost(post.id, post.topic_id, *author, post.posted or now, post.url, now, digest)
    seen.revised = min(max(seen.at, post.edited or 0), now)
    return seen


def _is_history(post: Post, topic: WatchedTopic) -> bool:
    return post.id <= topic.old_id or (post.posted or topic.old_time) < topic.old_time


def _time_of_edit(known: SeenPost, post: Post) -> float:
    """The board's, unless it is that of an earlier edit: some leave a moderator's unmarked."""
    now = time.time()
    return min(post.edited, now) if post.edited and post.edited > known.written else now


class Inbox:
    def __init__(self, game: Game, login: Login) -> None:
        self.game, self.store, self.login = game, game.store, login

    def has_changed(self, post: Post) -> bool:
        known = self.store.posts.get(post.id)
        if known is None:
            return False
        moved = known.topic_id != post.topic_id
        return moved or bool(known.misses) or known.digest not in (None, _digest(post))

    def is_unseen(self, post: Post, topic: WatchedTopic) -> bool:
        return not _is_history(post, topic) and self.store.posts.get(post.id) is None

    def take(self, post: Post, topic: WatchedTopic) -> bool:
        """Store a post for the referee if it is new or edited. True if it is new."""
        store = self.store
        digest = self._digest_unless_ours(post)
        if known := store.posts.get(post.id):
            self._update(known, post, topic, digest)
            return False
        meet(self.game, post.user_id, post.username)
        if post.id <= topic.floor:
            return False
        if _is_history(post, topic):
            self._flag_history(post, topic)
            return False
        seen = _first_sight(post, digest)
        # A reply that the data doesn't remember goes to the referee too, in its place in the line.
        if store.found.any_in(post.id) if digest is None else post.tagged_text:
            seen.unjudged, seen.stray_quotes = _text(post), post.has_stray_quotes(post.message)
        store.posts.save(seen)
        return True

    def pass_over(self, post: Post) -> None:
        """Store a post that is history, to know what is merged into it later."""
        if self.store.posts.get(post.id) is None:
            seen = _first_sight(post, self._digest_unless_ours(post))
            self.store.posts.save(seen)
            intake.pass_over(self.game, seen, _text(post) if seen.digest else "")

    def _digest_unless_ours(self, post: Post) -> str | None:
        """A person who writes from our account may have tags merged with our replies."""
        own_reply = self._note_reply(post)
        if own_reply and not any("[" in part and not any(footers(part)) for part in post.merged):
            return None
        return _digest(post)

    def _update(self, known: SeenPost, post: Post, topic: WatchedTopic, digest: str | None) -> None:
        if known.topic_id != topic.id:
            self.store.posts.move(known, topic.id, post.url)
        if known.digest == digest and not known.misses:
            return
        if digest and (known.digest != digest or known.deleted):
            # Only a topic's last post takes merges. In any other, the author has typed the seam.
            was_last = post.id >= min(topic.cursor, topic.last_post_id or topic.cursor)
            waiting = known.merged and known.unjudged is not None
            known.merged = bool(post.merged) and (was_last or waiting)
            known.revised = _time_of_edit(known, post)
            known.unjudged, known.edited = _text(post), time.time()
            known.stray_quotes = post.has_stray_quotes(post.message)
            waits = glue.may_be_half_done(self.game, known, post.text)
            known.deferred = known.edited + glue.BETWEEN_STEPS if waits else 0
        known.digest, known.misses = digest, 0
        self.store.posts.save(known)

    def note_replies(self, posts: Iterable[Post]) -> None:
        with self.store.transaction():
            for post in posts:
                self._note_reply(post)

    def _note_reply(self, post: Post) -> bool:
        """Mark as delivered what a post of our account shows. True if the daemon wrote it."""
        if post.user_id != self.login.own_id:
            return False
        store = self.store
        for footer in footers(post.text):
            if (answer := store.outbox.get(footer.reference)) is None:
                # Restored data may know a post, and not a reply that was merged into it later.
                merged_since = post.merged and store.found.get(footer.reference) is None
                if merged_since and (grown := store.posts.get(post.id)):
                    store.posts.save(replace(grown, unjudged=_text(post)))
                note_forgotten(store, footer, post.id, post.url)
            elif answer.post_id is None or answer.state == "moderated":
                answer.state = "moderated" if post.awaits_approval else "sent"
                answer.post_id, answer.url = post.id, post.url
                store.outbox.save(answer)
        return store.outbox.is_reply(post.id)

    def _flag_history(self, post: Post, topic: WatchedTopic) -> None:
        """Not answering a tag is never silent: it may have been a new topic, approved late."""
        said = f"history {topic.id}"
        if scan(self.game.book, post.tagged_text) and not self.store.state.get(said):
            self.store.state.set(said, True)
            text = Message("flag_history", topic=topic.title)
            self.store.flags.save(Flag("history", text, url=post.url))

    def miss(self, missing: Missing) -> SeenPost | None:
        """Count a read that lacked a post. Returns the post, unless that is old news."""
        post = self.store.posts.get(missing.id)
        if post is None or post.deleted:
            return None
        post.misses += 1
        if post.deleted:
            post.unjudged = ""
        self.store.posts.save(post)
        return post
