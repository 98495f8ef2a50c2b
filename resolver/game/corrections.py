"""What a GM can do to an entry of the log."""

from collections.abc import Mapping
from copy import deepcopy

from resolver.dice.faces import KeyedDice
from resolver.engine import cast as engine
from resolver.engine.values import show
from resolver.game import fights, journal
from resolver.game.cats import Cats
from resolver.game.decide import decide
from resolver.game.game import Game
from resolver.model.facts import Fact
from resolver.model.rolls import Cat, Side, Value
from resolver.replies.block import Block, Line, variant
from resolver.replies.rolls import cats, outcome, sources
from resolver.store.log import Entry
from resolver.store.outbox import Letter
from resolver.store.posts import SeenPost, SeenRequest


def _request(game: Game, entry: Entry) -> tuple[SeenPost, SeenRequest]:
    (request,) = game.store.requests.of_entry(entry.id)
    post = game.store.posts.get(request.post_id)
    assert post
    return post, request


def approve(game: Game, entry: Entry, values: Mapping[str, Fact]) -> Entry:
    _require_used(game, entry.resolution.sides[0], values)
    return decide(game, *_request(game, entry), approved=values)


def force(game: Game, attack: Entry, defender: Cat | None) -> Entry:
    """Roll the defence that the target never posted."""
    post, request = _request(game, attack)
    exchange = fights.Fights(game, Cats(game), attack.topic_id, attack.at).force(attack, defender)
    resolution, key_number = journal.roll(game, exchange.sides, request.identity)
    resolution.notes.append(game.book.say("forced"))
    entry = journal.new_entry(game, post, attack.id, resolution)
    entry.key_number = key_number
    journal.write(game, entry, request.identity)
    fights.close(game, exchange, entry)
    return entry


def cancel(game: Game, entry: Entry, reason: str) -> None:
    """Void a roll, decline a held one or cancel a waiting attack, and say so in its topic."""
    book, resolution = game.book, entry.resolution
    title = book.say(f"cancelled_{entry.status}", number=entry.id)
    hurt = entry.counts and resolution.damage and not resolution.sides[-1].cat.animal
    lines = [Line(book.say("reason", reason=reason.rstrip(".")))] if reason else []
    journal.void(game, entry, reason)
    if hurt:
        lines.append(Line(journal.condition(game, Cats(game).refresh(resolution.sides[-1].cat))))
    links = sources(book, resolution)
    heading = " · ".join(filter(None, [title, book.title_of(resolution.action), cats(resolution)]))
    block = Block(heading, lines, variant(links[-1].identity, "void", entry.id), links)
    game.store.outbox.queue(Letter(entry.topic_id, block, entry_id=entry.id))


def recompute(game: Game, old: Entry, values: Mapping[str, Fact | None], reason: str) -> Entry:
    """A new entry in the old one's place, from the same key and so the same faces.

    A value of None is taken away. With no values at all, skills are read from the sheets again.
    """
    book, sides = game.book, deepcopy(old.resolution.sides)
    if old.key_number is None:
        raise book.refusal("no_dice_kept", number=old.id)
    if any(side.request.action not in book.actions for side in sides):
        raise book.refusal("action_gone")
    known = Cats(game)
    for side in sides:
        side.cat = known.refresh(side.cat)
    corrected = {name: fact for name, fact in values.items() if name != book.key_for("actor")}
    for name, fact in corrected.items():
        side = _side_for(game, sides, name, values.get(book.key_for("actor")))
        side.values.pop(name, None)
        side.request.stated.pop(name, None)
        side.values |= {} if fact is None else {name: Value(fact, "gm")}
    for side in [] if corrected else sides:
        corrected |= _reread_skills(game, side)
    dice = KeyedDice(game.store.keys.get(old.key_number).secret)
    resolution = engine.resolve(book, sides, dice)
    if not corrected and resolution.rolls == old.resolution.rolls:
        raise book.refusal("nothing_to_recompute", number=old.id)
    reference = variant(sources(book, resolution)[-1].identity, "recompute", old.id)
    new = deepcopy(old)
    new.id, new.replaces = journal.new_number(game, reference), old.id
    new.resolution, new.rules = resolution, book.version
    preface = [book.say("recomputed", number=old.id, was=outcome(book, old.resolution).rstrip("."))]
    if corrected:
        nothing = book.language.nothing[0]
        changes = ", ".join(
            f"{k} {show(nothing if v is None else v)}" for k, v in corrected.items()
        )
        preface.append(book.say("corrected", changes=changes))
    preface.append(book.say("reason", reason=reason.rstrip(".")))
    journal.write(game, new, reference, [Line(" ".join(preface))])
    old.replaced_by = new.id
    journal.void(game, old, reason)
    return new


def _reread_skills(game: Game, side: Side) -> dict[str, Fact]:
    """Only skills: wounds and age change with time, and the roll had those of its day."""
    sheet = game.store.sheets.get(side.cat.sheet_id)
    if sheet is None:
        return {}
    book, request = game.book, side.request
    skills = [name for name in book.keys_of[request.action] if name in book.skills]
    if book.actions[request.action].named_only:
        skills = [name for name in skills if name in side.values]
    now = {name: sheet.facts.get(name, 0) for name in skills}
    changed = {name: fact for name, fact in now.items() if side.facts.get(name, 0) != fact}
    side.values |= {name: Value(fact, "sheet") for name, fact in changed.items()}
    return changed


def _side_for(game: Game, sides: list[Side], key: str, actor: Fact | None) -> Side:
    """Whose value a correction means: the named cat's, or that of the only one who uses it."""
    book, names = game.book, ", ".join(side.cat.name for side in sides)
    if actor is not None:
        sides = [side for side in sides if Cats(game).answers_to(side.cat, str(actor))]
        if not sides:
            raise book.refusal("whose_value", key=key, cats=names)
    using = [side for side in sides if key in book.keys_of[side.request.action]]
    if len(using) > 1:
        raise book.refusal("whose_value", key=key, cats=names)
    _require_used(game, (using or sides)[0], [key])
    return using[0]


def _require_used(game: Game, side: Side, keys: Mapping[str, Fact] | list[str]) -> None:
    book = game.book
    used = [k for k in book.keys_of.get(side.request.action, ()) if book.keys[k].type != "name"]
    if unused := [key for key in keys if key not in used]:
        raise book.refusal("not_in_roll", key=unused[0], keys=", ".join(used))
