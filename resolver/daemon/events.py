"""The line of the daemon's log that says what became of a post."""

from collections.abc import Iterator, Sequence

from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.store.store import Store
from resolver.tags.scan import normal


def what_happened(store: Store, post: SeenPost, before: Sequence[SeenRequest]) -> str | None:
    """A line for a post just refereed, given its requests as they were. None if nothing did."""
    events = "; ".join(_events(store, post, {request.identity: request for request in before}))
    if not events:
        return None
    author = "".join(filter(str.isprintable, post.username))
    return f"Post {post.id} by {author} in topic {post.topic_id}: {events}"


def _standing(request: SeenRequest) -> object:
    return request.state, normal(request.tag), request.entry_id is None


def _events(store: Store, post: SeenPost, before: dict[str, SeenRequest]) -> Iterator[str]:
    for now in store.requests.of_post(post.id):
        was = before.get(now.identity)
        if was and _standing(was) == _standing(now):
            continue
        what, roll = now.action or "tag", f" (roll {now.entry_id})" if now.entry_id else ""
        if not now.tag:
            yield f"{what} {'deleted with the post' if post.deleted else 'edited out'}{roll}"
        elif was and was.state == "done":
            yield f"{what} edited after its answer{roll}"
        elif now.state == "paused":
            yield f"{what} kept until the pause ends"
        elif store.pending.get(now.identity):
            yield f"{what} waits for the beacon"
        elif not was and now.post_id != post.id:
            yield f"{what} glued in from post {now.post_id}{roll}"
        elif entry := store.log.get(now.entry_id):
            yield f"{what} {entry.status}{roll}"
        else:
            yield f"{what} {'carried out' if now.state == 'done' else 'answered with a hint'}"
