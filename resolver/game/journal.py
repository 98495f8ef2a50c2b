"""Writes a resolution down: its entry, its damage, its flags and its reply, together."""

from collections.abc import Sequence
from dataclasses import replace

from resolver.dice.faces import KeyedDice
from resolver.engine import cast as engine
from resolver.engine.values import points_left
from resolver.game.game import Game
from resolver.language.words import split
from resolver.model.rolls import Cat, Concern, Resolution, Side
from resolver.replies.block import Block, Line, variant
from resolver.replies.rolls import describe, roll_lines
from resolver.store.flags import Flag
from resolver.store.log import Entry
from resolver.store.outbox import Letter, Shown
from resolver.store.posts import DAY, SeenPost


def roll(game: Game, sides: Sequence[Side], identity: str) -> tuple[Resolution, int | None]:
    """Roll under the current key, or under the one that the forum already shows."""
    if game.offline_dice is not None:
        return engine.resolve(game.book, sides, game.offline_dice), None
    shown = game.store.outbox.shown(identity)
    keys = game.store.keys
    key = keys.get(shown.key_number) if shown and shown.key_number else keys.current()
    return engine.resolve(game.book, sides, KeyedDice(key.secret)), key.number


def reference_of(resolution: Resolution, identity: str, tag: str) -> str:
    """A roll goes under its request's identity; anything else said of it, under a variant."""
    if resolution.status == "resolved":
        return identity
    return variant(identity, resolution.status, tag)


def new_number(game: Game, reference: str) -> int:
    store = game.store
    shown = store.outbox.shown(reference)
    if shown and shown.number and store.log.get(shown.number) is None:
        return shown.number
    return max(store.log.highest(), int(store.state.get("highest_shown", 0))) + 1


def new_entry(game: Game, post: SeenPost, number: int, resolution: Resolution) -> Entry:
    entry = Entry(number, post.id, post.topic_id, post.user_id, post.at, resolution)
    entry.rules, entry.practice = game.book.version, game.is_practice(post.topic_id)
    return entry


def write(game: Game, entry: Entry, reference: str, preface: Sequence[Line] = ()) -> None:
    resolution, store = entry.resolution, game.store
    shown = store.outbox.shown(reference)
    if shown and entry.status == "resolved":
        _take_as_shown(game, entry, shown)
    _count_damage(game, entry)
    concerns, resolution.concerns = resolution.concerns, []
    store.log.save(entry)
    for concern in concerns:
        flag(game, entry, concern)
    if entry.status == "resolved":
        store.requests.finish(entry.id, entry.id)
        if not entry.replaces:
            flag_repost(game, store.log.neighbour(entry, later=False, within=DAY), entry)
    if entry.status != "waiting" or game.book.fights.acknowledge:
        block = block_of(game, entry)
        block.reference, block.lines = reference, [*preface, *block.lines]
        store.outbox.queue(Letter(entry.topic_id, block, entry_id=entry.id))


def block_of(game: Game, entry: Entry) -> Block:
    block = describe(game.book, entry.resolution, entry.id)
    if entry.practice:
        block.title += f" · {game.book.say('practice')}"
    if entry.key_number and entry.resolution.rolls:
        block.key = game.book.say("key", name=game.store.keys.get(entry.key_number).name)
    return block


def _take_as_shown(game: Game, entry: Entry, shown: Shown) -> None:
    """The data came from a backup, and the topic already shows this roll.

    The same key gives the same faces, so the sums are kept if they read as the forum has them.
    """
    resolution, on_forum = entry.resolution, " ".join(split(shown.text))
    lines = [line.plain for line in roll_lines(game.book, resolution)]
    agrees = bool(lines) and all(" ".join(split(line)) in on_forum for line in lines)
    if not agrees:
        entry.resolution = Resolution(resolution.action, "resolved", resolution.sides)
        entry.resolution.message = game.book.say("restored")
    text = game.book.say("flag_restored" if agrees else "flag_restored_bare")
    game.store.flags.save(Flag("restored", text, entry_id=entry.id, url=shown.url))


def _count_damage(game: Game, entry: Entry) -> None:
    resolution, harm = entry.resolution, game.store.harm
    damage = (resolution.damage or 0) if entry.counts else 0
    corrected = entry.replaces is not None and harm.correct(entry.replaces, damage, entry.id)
    if resolution.damage is None or (defender := resolution.sides[-1].cat).animal:
        return
    if entry.counts and not corrected:
        harm.add(defender.id, "hit", damage, entry.id)
    if damage or corrected:
        resolution.notes.insert(0, condition(game, defender))


def condition(game: Game, cat: Cat) -> str:
    """A cat's damage so far, or the hit points that it leaves."""
    damage, hit_points = game.damage(cat), game.book.fights.hit_points
    if hit_points is None:
        return game.book.say("total_damage", cat=cat.name, damage=damage)
    left = points_left(game.book, damage)
    text = "points_left" if left else "no_points_left"
    return game.book.say(text, cat=cat.name, left=left, most=hit_points.max)


def flag(game: Game, entry: Entry, concern: Concern) -> None:
    # Nothing counts in a practice topic, but a held roll still needs its GM.
    if not entry.practice or concern.kind == "held":
        game.store.flags.save(Flag(**vars(concern), entry_id=entry.id, url=entry.url))


def flag_repost(game: Game, first: Entry | None, second: Entry | None) -> None:
    """Flag both rolls if the first one's post is gone. Either may be noticed before the other."""
    post = game.store.posts.get(first.post_id) if first else None
    if not (first and second and post and post.deleted):
        return
    if any(known.kind == "repost" for known in game.store.flags.of_entry(second.id) if known.after):
        return
    text = game.book.say("flag_repost", first=first.id, second=second.id)
    before, after = (" ".join(s.request.tag for s in e.resolution.sides) for e in (first, second))
    flag(game, first, Concern("repost", text, before))
    flag(game, second, Concern("repost", text, before, after))


def void(game: Game, entry: Entry, reason: str) -> None:
    """Strike an entry out. It stays in the log, and no longer counts for anything."""
    entry.resolution, entry.reason = replace(entry.resolution, status="void"), reason
    game.store.log.save(entry)
    game.store.harm.correct(entry.id, 0, entry.id)
    game.store.requests.finish(entry.id, entry.replaced_by or entry.id)
    game.store.flags.settle_entry(entry.id)
