"""A moderator glues two posts together: one is edited to hold both texts, and the other deleted.

The two steps may be seen in either order. The tags that moved are the requests they were.
"""

import time
from dataclasses import replace

from resolver.game.game import Game
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.tags.scan import normal, scan

BETWEEN_STEPS = 300  # seconds
NEAR = 6 * 3600  # posts further apart than this aren't waited for


def may_be_half_done(game: Game, post: SeenPost, text: str) -> bool:
    """Whether an edit has brought in a tag from the author's neighbouring post, still standing."""
    requests, gained = game.store.requests, [tag.normal for tag in scan(game.book, text)]
    for own in [normal(request.tag) for request in requests.of_post(post.id)]:
        if own in gained:
            gained.remove(own)
    return any(
        normal(request.tag) in gained
        for other in game.store.posts.neighbours(post)
        if abs(other.at - post.at) < NEAR and not other.deleted and _may_join(post, other.id)
        for request in requests.of_post(other.id)
    )


def just_deleted(game: Game, post: SeenPost) -> list[SeenRequest]:
    """The requests whose tags an edit of this post may have taken over, with those tags."""
    store, since = game.store, time.time() - BETWEEN_STEPS
    found = store.requests.in_unjudged_deletions(post)
    for other in store.posts.neighbours(post):
        for request in store.requests.of_post(other.id) if other.deleted else ():
            blamed = [f for f in store.flags.open_on(request.entry_id or 0) if f.kind == "deleted"]
            if blamed and blamed[-1].at >= since and not request.tag:
                found.append(replace(request, tag=blamed[-1].before))
    return [request for request in found if _may_join(post, request.home)]


def _may_join(post: SeenPost, other_id: int) -> bool:
    """A merged reply that repeats an earlier post's tag is a new one, and can't claim its dice."""
    return not post.merged or other_id > post.id


def move_in(game: Game, post: SeenPost, request: SeenRequest) -> None:
    request.home = post.id
    if entry := game.store.log.get(request.entry_id):
        for side in entry.result.sides:
            side.url = post.url if side.url and side.identity == request.identity else side.url
        game.store.log.save(entry)
        game.store.flags.settle_entry(entry.id, "deleted")
