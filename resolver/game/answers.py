"""Puts in the outbox what a topic is to be told: an entry, its void, or words with no entry."""

from collections.abc import Iterable, Sequence

from resolver.game.game import Game
from resolver.model.beacon import MISSED
from resolver.model.blocks import Block, Line, Source
from resolver.model.messages import Text
from resolver.replies.footers import stamp, variant
from resolver.replies.rolls import cats, describe, sources
from resolver.store.log import Entry
from resolver.store.outbox import DICE, HINT, Answer
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest


def tell_entry(game: Game, entry: Entry, reference: str, preface: Sequence[Line] = ()) -> None:
    block = block_of(game, entry)
    block.reference, block.lines = reference, [*preface, *block.lines]
    rank = HINT if entry.status == "refused" else DICE
    game.store.outbox.queue(Answer(entry.topic_id, block, rank, entry.user_id, entry.id))


def block_of(game: Game, entry: Entry) -> Block:
    """An entry's words, with all that its footer needs."""
    block = describe(game.book, entry.result, entry.id)
    block.stamp = stamp(entry.id, entry.result)
    if entry.result.secret:  # even the checksum would give a small roll away
        block.lines, block.stamp = [Line(game.book.say("secret_roll"))], stamp(entry.id)
    if entry.practice:
        block.title += f" · {game.book.say('practice')}"
    if entry.key_number and entry.result.rolls:
        name = game.store.keys.get(entry.key_number).name
        worded = game.book.say("key", name=name)
        block.key = worded if name in worded else f"{worded} {name}".strip()
        if entry.beacon:
            block.beacon, block.beacon_url = entry.beacon, game.store.rounds.get(entry.beacon).url
        if entry.beacon == MISSED:
            block.lines.append(Line(game.book.say("no_beacon")))
    return block


def tell_void(game: Game, entry: Entry, done: Text, said: Iterable[Text]) -> None:
    book, result = game.book, entry.result
    links = sources(book, result)
    heading = [book.word(done), book.title_of(result.action), cats(result)]
    lines = [Line(book.word(text)) for text in said]
    reference = variant(links[-1].identity, "void", entry.id)
    block = Block(" · ".join(filter(None, heading)), lines, reference, links, stamp=stamp(entry.id))
    game.store.outbox.queue(Answer(entry.topic_id, block, DICE, entry.user_id, entry.id))


def tell(
    game: Game,
    post: SeenPost,
    request: SeenRequest,
    block: Block,
    rank: int = HINT,
    about: str = "",
) -> None:
    """An answer that has no entry: help, a notice, or what became of an order."""
    block.reference = variant(request.identity, about or request.state, request.tag)
    block.sources = [Source(game.book.say("post"), post.url)]
    game.store.outbox.queue(Answer(post.topic_id, block, rank, post.user_id))
