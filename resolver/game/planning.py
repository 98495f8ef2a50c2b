"""Reads a request's tag and its situation from the store, and has the engine plan it."""

from resolver.engine.plan import plan, refused
from resolver.engine.situation import Situation
from resolver.game import as_then
from resolver.game.cats import Cats, account_cat
from resolver.game.game import Game
from resolver.language.words import same
from resolver.model.messages import Joined, Refusal
from resolver.model.requests import Plan, Request, Side
from resolver.store.log import Entry
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.tags.context import KnownName
from resolver.tags.fixes import workable
from resolver.tags.reader import read
from resolver.tags.scan import Tag


def tag_of(request: SeenRequest) -> Tag:
    return Tag(request.tag, request.action, request.fault)


def plan_of(game: Game, post: SeenPost, request: SeenRequest, situation: Situation) -> Plan:
    """A refusal offers a corrected tag only if that one would be accepted."""

    def attempt(tag: Tag) -> None:
        if (other := _plan(game, post, request, tag, situation)).status == "refused":
            raise Refusal(Joined([other.message]), other.fix)

    planned = _plan(game, post, request, tag_of(request), situation)
    planned.fix = workable(game.book, planned.fix, attempt)
    return planned


def _plan(game: Game, post: SeenPost, request: SeenRequest, tag: Tag, situation: Situation) -> Plan:
    book = game.book
    try:
        if tag.action not in book.actions:
            raise Refusal("action_gone")
        require_own_words(game, post)
        return plan(book, read(book, tag, _names(game, tag, situation)), situation)
    except Refusal as refusal:
        named = tag.action in book.actions and tag.fault not in ("misspelt", "many")
        action = book.logged_as(tag.action) if named else None
        return refused(action, unread_side(request, situation), refusal)


def _names(game: Game, tag: Tag, situation: Situation) -> KnownName:
    """What the reader may take for a name."""
    book, cats = game.book, situation.cats
    if book.actions[tag.action].kind != "check" or not book.aims(tag.action):
        return cats.known
    return lambda typed: cats.known(typed) or any(same(typed, w) for w in book.language.oneself)


def require_own_words(game: Game, post: SeenPost) -> None:
    """A stray closing quote in a player's post would make the rest of it pass for the GM's."""
    if post.stray_quotes and post.user_id in game.game_masters:
        raise Refusal("stray_quotes")


def unread_side(request: SeenRequest, situation: Situation) -> Side:
    unread = Request(request.action, request.tag)
    return Side(situation.author, request.identity, unread, url=situation.url)


def situation_of(game: Game, post: SeenPost, request: SeenRequest) -> Situation:
    store, is_gm = game.store, post.user_id in game.game_masters
    waiting = [entry for entry in store.log.waiting(post.topic_id) if entry.id != request.entry_id]
    earlier = store.log.get(request.entry_id)
    # Each reply that the board has merged into a post counts as a post of its own.
    apart = {r.entry_id for r in store.requests.first_seen_in(post.id) if r.part != request.part}
    rolled = [e for e in store.log.of_post(post.id) if e.status == "resolved" and e.id not in apart]
    # A tag that got no dice must not be kept as a second try, so look for rolls made since.
    unrolled = _first_unrolled(game, post, request)
    elsewhere = store.requests.rolled_elsewhere(request, post, since=unrolled)
    now = Situation(
        Cats(game, topic_id=post.topic_id, now=request.at),
        game.local(request.at),
        request.identity,
        post.url,
        author=account_cat(post.user_id, post.username),
        sheets=[sheet.cat for sheet in store.sheets.owned_by(post.user_id)],
        acts_for_anyone=is_gm,
        needs_no_approval=is_gm,
        scene=game.scene(post.topic_id, request.at),
        scene_since=_scene_since(game, post.topic_id),
        practice=game.is_practice(post.topic_id),
        waiting={entry.id: entry.result for entry in waiting},
        unannounced=[entry.id for entry in waiting if changed_unseen(game, entry, post)],
        in_post={entry.id: entry.result for entry in rolled},
        earlier=earlier.result if earlier else None,
        edited=post.edited is not None,
        late=request.late,
        rolled_since=elsewhere if unrolled else None,
        rolled_below=None if unrolled else elsewhere,
    )
    pending = store.pending.get(request.identity)
    return as_then.recall(game, pending, now, post.topic_id) if pending else now


def _first_unrolled(game: Game, post: SeenPost, request: SeenRequest) -> int | None:
    """The first entry of this action, in this part of the post, that is still without dice."""
    numbers = (
        other.entry_id
        for other in game.store.requests.of_post(post.id)
        if (other.part, other.action) == (request.part, request.action) and other.state != "done"
    )
    return min(filter(None, numbers), default=None)


def _scene_since(game: Game, topic_id: int) -> dict[str, float]:
    """When each value was set. If a topic's only repeats the forum's, the earlier time counts."""
    scenes = game.store.scenes.all(topic_id)
    alike = ((s, [o.at for o in scenes if (o.key, o.fact) == (s.key, s.fact)]) for s in scenes)
    return {scene.key: min(times) for scene, times in alike}


def changed_unseen(game: Game, attack: Entry, post: SeenPost) -> bool:
    """Whether a post was written before the topic told of an edit to a waiting attack."""
    if not attack.result.edited:
        return False
    if told := game.store.outbox.of_entry(attack.id):
        return told[-1].state != "sent" or (told[-1].post_id or 0) > post.id
    # These rules don't acknowledge attacks, so go by when the edit was noticed.
    edited = game.store.posts.get(attack.post_id)
    return bool(edited and (edited.edited or 0) > post.at)
