"""Works a roll out again with the same dice."""

import time
from collections.abc import Mapping
from dataclasses import replace

from resolver.engine.cast import cast
from resolver.engine.ready import ready
from resolver.engine.values import told_as_corrected, with_corrections
from resolver.game import changes, commit, promotions, sheets
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.logged import as_now, confirm_finds, require_used, rules_with_its_dice, sides_now
from resolver.game.renaming import Renaming
from resolver.language.words import same
from resolver.model.blocks import Line
from resolver.model.cats import Cat
from resolver.model.facts import Fact
from resolver.model.messages import Joined, Message, Refusal
from resolver.model.requests import Aim, Side, Value
from resolver.model.rolls import Result
from resolver.replies.changes import told
from resolver.replies.footers import variant
from resolver.replies.rolls import outcome, sources
from resolver.rulebook.book import Rulebook
from resolver.store.log import Entry


def recompute(game: Game, old: Entry, values: Mapping[str, Fact | None], reason: str) -> Entry:
    """A new entry in the old one's place, with its dice, its clan and its moment.

    A value of None is taken away. With no values at all, skills are read from the sheets again.
    """
    if old.key_number is None:
        raise Refusal("no_dice_kept", number=old.id)
    book, sides = rules_with_its_dice(game, old), sides_now(game, old)
    corrected = _correct(game, book, sides, values)
    result = cast(book, ready(book, sides), game.dice_of(old.key_number, old.beacon))
    result.secret |= old.result.secret
    result, before = Renaming(game, game.book).effects(result), as_now(game, old)
    confirmed = [gain.item for gain in before.gains]
    if result.unconfirmed and all(gain.item in confirmed for gain in result.unconfirmed):
        confirm_finds(result)
    new_rules = old.rules != book.version and (result.changes or old.result.changes)
    alike = (result.rolls, result.damage) == (old.result.rolls, old.result.damage)
    if alike and not (corrected or new_rules):
        raise Refusal("nothing_to_recompute", number=old.id)
    preface = _preface(game, old, result, corrected, reason, under_old_rules=book is not game.book)
    reference = variant(sources(book, result)[-1].identity, "recompute", old.id)
    number = game.store.log.number_for(reference)
    new = replace(old, id=number, result=result, replaces=old.id)
    new.rules = old.rules if book is not game.book else book.version
    old.replaced_by = new.id
    keys = {change.field for change in result.changes if change.kind in ("number", "condition")}
    if not keys <= game.book.keys.keys():
        game = game.under(book)  # only those rules know where such a number starts and stops
    _put_in_place(game, old, before, new, reason)
    commit.announce(game, new, reference, preface=[preface])
    return new


def _correct(
    game: Game, book: Rulebook, sides: list[Side], values: Mapping[str, Fact | None]
) -> dict[str, Fact | None]:
    """Give the sides the GM's values, under the names that `book` has. Returns what changed."""
    actor, then = game.book.key_for("actor"), Renaming(game, book)
    corrected = {
        then.name(name): fact and then.fact(name, fact)
        for name, fact in values.items()
        if name != actor
    }
    for side in sides:
        side.cat = then.cat(side.cat)
    own: dict[int, dict[str, Fact | None]] = {}  # by the side's place
    for name, fact in corrected.items():
        if aim := _aim_named(game, sides, name, values.get(actor)):
            aim.facts = {n: f for n, f in (aim.facts | {name: fact}).items() if f is not None}
        else:
            side = _side_for(game, book, sides, name, values.get(actor))
            own.setdefault(sides.index(side), {})[name] = fact
    for place, facts in own.items():
        sides[place] = with_corrections(book, sides[place], facts)
    for side in [] if corrected else sides:
        corrected |= _reread_skills(game, book, side)
    return corrected


def _put_in_place(game: Game, old: Entry, before: Result, new: Entry, reason: str) -> None:
    """The new roll tells of its own moment, so a note says what the correction did today."""
    asked = changes.settled(game, new.result.owned, old.at, old.moment)
    watched, now = [*before.owned, *asked] if old.counts else [], time.time()
    were = changes.levels(game, watched, now)
    commit.void(game, old, reason)
    commit.record(game, new, before.changes)
    for cat in dict.fromkeys(cat for cat, _ in watched):
        promotions.review(game, cat, now)
    if moved := told(game.book, changes.since(game, watched, were, now)):
        new.result.notes.append(Message("recomputed_now", changes=Joined(moved)))
        game.store.log.save(new)


def _preface(
    game: Game,
    old: Entry,
    new: Result,
    corrected: Mapping[str, Fact | None],
    reason: str,
    under_old_rules: bool,
) -> Line:
    book, thrown = game.book, [(roll.address, roll.dice) for roll in old.result.rolls]
    secret = new.secret
    was = book.say("secret") if secret else outcome(book, old.result).rstrip(".")
    said = [book.say("recomputed", number=old.id, was=was)]
    if under_old_rules:
        said.append(book.say("recomputed_as_then"))
    first_time = [roll.label for roll in new.rolls if (roll.address, roll.dice) not in thrown]
    if first_time and not secret:
        said.append(book.say("recomputed_further", stages=", ".join(first_time)))
    if corrected:
        said.append(book.word(told_as_corrected(book, corrected)))
    return Line(" ".join([*said, book.say("reason", reason=reason.rstrip("."))]))


def _reread_skills(game: Game, book: Rulebook, side: Side) -> dict[str, Fact]:
    """Only skills: wounds and age change with time, and the roll had those of its day."""
    sheet, action = game.store.sheets.get(side.cat.sheet_id), side.request.action
    if sheet is None:
        return {}
    skills = [name for name in book.keys_of[action] if name in book.skills]
    if book.actions[action].named_only:
        skills = [name for name in skills if name in side.values]
    facts = Renaming(game, book).facts(sheets.facts_of(game, sheet))
    now = {name: facts.get(name, 0) for name in skills}
    changed = {name: fact for name, fact in now.items() if side.facts.get(name, 0) != fact}
    side.values |= {name: Value(fact, "sheet") for name, fact in changed.items()}
    return changed


def _aim_named(game: Game, sides: list[Side], key: str, whose: Fact | None) -> Aim | None:
    """The target, if the correction is meant for it: it is named, or only it uses the key."""
    aim, action = sides[0].aim, sides[0].request.action
    read = game.book.names.target + key in game.book.names_of.get(action, ())
    if len(sides) > 1 or aim is None or not read:
        return None
    if whose is None:
        return None if key in game.book.keys_of[action] else aim
    return aim if _answers_to(game, aim.cat, str(whose)) else None


def _side_for(game: Game, book: Rulebook, sides: list[Side], key: str, actor: Fact | None) -> Side:
    """Whose value a correction means: the named cat's, or that of the only one who uses it."""
    whose = Refusal("whose_value", key=key, cats=", ".join(side.cat.name for side in sides))
    if actor is not None:
        typed = str(actor)
        sides = [s for s in sides if same(typed, s.cat.name)] or [
            s for s in sides if _answers_to(game, s.cat, typed)
        ]
    using = [side for side in sides if key in book.keys_of[side.request.action]]
    if not sides or len(using) > 1:
        raise whose
    require_used(book, (using or sides)[0], [key])
    return using[0]


def _answers_to(game: Game, cat: Cat, typed: str) -> bool:
    """An animal answers to the name that it had in the roll, and to the one that it has today."""
    roster, today = Cats(game, archived=True), Renaming(game, game.book).cat(cat)
    return roster.answers_to(cat, typed) or roster.answers_to(today, typed)
