"""Keeps one account to `limits.requests_per_hour`."""

from resolver.game import answers
from resolver.game.game import Game
from resolver.model.messages import Message, Refusal
from resolver.replies.notices import hint
from resolver.store.flags import Flag
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest


def admit(game: Game, post: SeenPost, request: SeenRequest) -> bool:
    """Count a request, or an edit of one. Past the limit, say so once an hour and return False."""
    if post.user_id in game.game_masters:
        return True
    accounts, limit = game.store.accounts, game.book.limits.requests_per_hour
    at = max(request.at, post.edited or 0)
    if accounts.asked(post.user_id, at) < limit:
        accounts.note_asking(post.user_id, at)
        return True
    if not accounts.asked(post.user_id, at, over=True):
        accounts.note_asking(post.user_id, at, over=True)
        notice = hint(game.book, Refusal("over_limit", limit=limit))
        answers.tell(game, post, request, notice, about="over the limit")
        text = Message("flag_over_limit", name=post.username, limit=limit)
        game.store.flags.save(Flag("over_limit", text, url=post.url))
    return False
