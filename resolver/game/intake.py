"""Finds what is new in a post, and flags what has changed since its dice were rolled.

A request is known by (post, action, ordinal) from first sight, and is rolled at most once.
"""

from collections.abc import Sequence
from dataclasses import replace

from resolver.game import answers, commit, glue
from resolver.game.allowance import admit
from resolver.game.game import Game
from resolver.model.messages import Message, Refusal
from resolver.model.requests import Concern
from resolver.replies.footers import footers
from resolver.replies.notices import hint
from resolver.store.log import Entry
from resolver.store.posts import DAY, SEAM, SeenPost
from resolver.store.requests import SeenRequest
from resolver.tags.scan import Tag, normal, scan

MOST_PASTED = 50


def take(game: Game, post: SeenPost, text: str) -> list[SeenRequest]:
    """The requests that need an answer, in the order written. A deleted post has no text."""
    requests = game.store.requests
    tags, parts = _tags(game, text)
    first_seen_here = requests.first_seen_in(post.id)
    live = [request for request in requests.of_post(post.id) if request.state != "dropped"]
    has_dice = any(_rolled(game, request) for request in (*live, *first_seen_here))
    merged = _merged_in(tags, parts, live) if post.merged else set()
    matched = _match(tags, live, glue.just_deleted(game, post) if post.edited else [], merged)
    parts = _renumbered(parts, merged, live)
    _flag_reordering(game, [r for r in matched if r and r.home == post.id])
    for request in live:
        if request not in matched and request.tag and not _outlived(game, request.tag, text):
            _removed(game, post, request)
    due = []
    for place, (tag, found) in enumerate(zip(tags, matched, strict=True)):
        if found is None:
            ordinal = 1 + sum(other.action == tag.action for other in first_seen_here)
            # A tag added to an old post belongs to today: its limits, its season and its weather.
            found = SeenRequest(post.id, tag.action, ordinal, post.id, post.edited or post.at)
            found.late, found.part = has_dice and place not in merged, parts[place]
            first_seen_here.append(found)
        elif found.home != post.id:
            glue.move_in(game, post, found)
        if _update(game, post, found, tag, place):
            due.append(found)
    return due


def pass_over(game: Game, post: SeenPost, text: str) -> None:
    """Take a post's tags as history, so that only those merged into it later are answered."""
    for request in take(game, post, text):
        game.store.requests.save(replace(request, state="done"))


def _tags(game: Game, text: str) -> tuple[list[Tag], list[int]]:
    """A post's tags, and the number of the part that holds each."""
    found = [
        (tag, number)
        for number, part in enumerate(text.split(SEAM))
        for tag in scan(game.book, _without_pasted_replies(game, part))
    ]
    return [tag for tag, _ in found], [number for _, number in found]


def _merged_in(tags: list[Tag], parts: list[int], own: list[SeenRequest]) -> set[int]:
    """The places of the tags in parts that follow every tag already known."""
    unmet = [normal(request.tag) for request in own]
    last_known = 0
    for tag, part in zip(tags, parts, strict=True):
        if tag.normal in unmet:
            unmet.remove(tag.normal)
            last_known = part
    return {place for place, part in enumerate(parts) if part > last_known}


def _renumbered(parts: list[int], merged: set[int], own: list[SeenRequest]) -> list[int]:
    """A merged part comes after those of all known tags, even if an edit has taken seams out."""
    first_free = max((request.part + 1 for request in own), default=0)
    shift = max([0, *(first_free - parts[place] for place in merged)])
    return [part + shift if place in merged else part for place, part in enumerate(parts)]


def _match(
    tags: list[Tag], own: list[SeenRequest], just_deleted: list[SeenRequest], merged: set[int]
) -> list[SeenRequest | None]:
    """Each tag's request: by its text first, then by its place among those of its action.

    A tag that reads like one in a post just deleted is that request: the posts were glued.
    A merged tag never takes up the request, and so the dice, of one that was removed earlier.
    """
    matched: list[SeenRequest | None] = [None] * len(tags)
    own = sorted(own, key=lambda request: (not request.tag, request.place))
    for free, by_text in ((own, True), (just_deleted, True), (own, False)):
        for place, tag in enumerate(tags):
            fitting = (
                request
                for request in free
                if request.action == tag.action
                and (not by_text or normal(request.tag) == tag.normal)
                and (request.tag or place not in merged)
            )
            if matched[place] is None and (request := next(fitting, None)):
                matched[place] = request
                free.remove(request)
    return matched


def _update(game: Game, post: SeenPost, request: SeenRequest, tag: Tag, place: int) -> bool:
    """Note how a request now reads. True if it is to be answered."""
    before = request.tag
    changed = normal(before) != tag.normal
    mended = request.fault != tag.fault
    request.tag, request.fault, request.place = tag.text, tag.fault, place
    if changed and before and request.state != "done":
        # Or a tag could be kept back, and mended once its limits and conditions suited.
        request.at = max(request.at, post.edited or 0)
    game.store.requests.save(request)
    if request.state != "done":
        return changed or mended
    if entry := _rolled(game, request) if changed else None:
        text = Message("flag_edited" if before else "flag_returned")
        commit.flag(game, entry, Concern("edited", text, before, tag.text))
    elif changed and before and admit(game, post, request):
        answers.tell(game, post, request, hint(game.book, Refusal("already_settled")))
    return False


def _outlived(game: Game, tag: str, text: str) -> bool:
    """Whether a tag still stands in its post, in words that the rules have since stopped using."""
    return not scan(game.book, tag) and normal(tag) in normal(" ".join(text.split()))


def _removed(game: Game, post: SeenPost, request: SeenRequest) -> None:
    entry = game.store.log.get(request.entry_id)
    if entry and _rolled(game, request):
        kind = "deleted" if post.deleted else "removed"
        commit.flag(game, entry, Concern(kind, Message(f"flag_{kind}"), request.tag))
        commit.flag_repost(game, entry, game.store.log.neighbour(entry, later=True, within=DAY))
    elif request.state != "done":
        request.state = "dropped"
        if entry and entry.status in ("waiting", "held"):
            commit.void(game, entry, Message("void_withdrawn"))
    request.tag = ""
    game.store.requests.save(request)


def _flag_reordering(game: Game, matched: Sequence[SeenRequest]) -> None:
    now = [request for request in matched if request.tag and _rolled(game, request)]
    was = sorted(now, key=lambda request: request.place)
    before, after = ("\n".join(request.tag for request in order) for order in (was, now))
    for old, new in zip(was, now, strict=True):
        if old is not new and (entry := _rolled(game, new)):
            commit.flag(game, entry, Concern("reordered", Message("flag_reordered"), before, after))


def _rolled(game: Game, request: SeenRequest) -> Entry | None:
    """Its entry, if it has had dice. A void doesn't take them back."""
    entry = game.store.log.get(request.entry_id) if request.state == "done" else None
    return entry if entry and (entry.status == "resolved" or entry.result.rolls) else None


def _without_pasted_replies(game: Game, text: str) -> str:
    """Pasted as plain text, the examples in one of our replies have lost their code blocks."""
    for footer in reversed(list(footers(text))[:MOST_PASTED]):
        answer = game.store.outbox.get(footer.reference)
        if answer and (start := footer.text.rfind(answer.block.title)) >= 0:
            pasted = footer.text[start:]
            for line in answer.block.lines:
                pasted = pasted.replace(line.text, "", 1) if line.code else pasted
            text = text[: footer.end - len(footer.text) + start] + pasted + text[footer.end :]
    return text
