"""What a GM can do to an entry of the log."""

import time
from collections.abc import Collection, Mapping
from copy import deepcopy
from dataclasses import replace

from resolver.dice.faces import KeyedDice
from resolver.engine.cast import cast
from resolver.engine.fights import Fights
from resolver.engine.plan import approved
from resolver.engine.ready import ready
from resolver.engine.situation import Situation
from resolver.engine.stages import label_of
from resolver.game import changes, commit, promotions, sheets, stores
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.planning import changed_unseen, plan_of, situation_of
from resolver.game.waiting import unable
from resolver.language.phrasing import show
from resolver.language.words import same
from resolver.model.blocks import Line
from resolver.model.cats import Cat
from resolver.model.facts import Fact, Facts
from resolver.model.messages import Joined, Message, Refusal, Text, is_message
from resolver.model.requests import Aim, Plan, Side, Value
from resolver.model.rolls import Result
from resolver.replies.changes import told
from resolver.replies.footers import variant
from resolver.replies.rolls import outcome, sources
from resolver.rulebook.book import FIGHT, Rulebook
from resolver.rulebook.choice import every
from resolver.store.log import Entry
from resolver.store.posts import SeenPost
from resolver.store.requests import SeenRequest
from resolver.tags.scan import normal


def approve(game: Game, entry: Entry, values: Facts) -> Entry:
    """Go ahead with the stored plan. The post isn't read again."""
    post, request, situation = _as_logged(game, entry)
    held: Plan = entry.result
    if not (held.sides[0].values or held.sides[0].request.dice):
        # Nothing was settled, so this may be a tag that a restore logged without reading it.
        held = plan_of(game, post, request, replace(situation, late=True, rolled_since=None))
        if held.status == "refused":
            raise Refusal(Joined([held.message]))
    book = game.book
    if book.logged_as(request.action) != FIGHT:
        book = _rules_with_its_dice(game, entry)
        if gone := [name for name in held.sides[0].values if name not in book.keys]:
            raise Refusal("key_gone", number=entry.id, key=gone[0])
    _require_used(book, held.sides[0], values)
    before_it = {
        number: attack for number, attack in situation.waiting.items() if number < entry.id
    }
    waiting = before_it if book.actions[request.action].kind == "defence" else situation.waiting
    plan = approved(book, held, values, replace(situation, waiting=waiting))
    return commit.cast_and_commit(game.under(book), post, request, plan, by_gm=True)


def confirm(game: Game, entry: Entry) -> Text:
    """Put what a roll found outside the catalogue into the stores, at that roll's own moment."""
    found, result, store = entry.result.unconfirmed, entry.result, game.store
    _agree(result)
    if entry.counts:
        store.ledger.undo(entry.id)
        effects = replace(result, sides=_sides_now(game, entry)).effects()
        store.ledger.add(effects, entry.id, entry.moment, entry.at)
    store.log.save(entry)
    store.flags.settle_entry(entry.id, "unknown")
    return Message("confirmed", number=entry.id, items=", ".join(gain.item for gain in found))


def _agree(result: Result) -> None:
    result.gains, result.unconfirmed = result.gains + result.unconfirmed, []
    result.notes = [note for note in result.notes if not is_message(note, "uncatalogued")]


def force(game: Game, attack: Entry, defender: Cat | None, ordered_in: SeenPost | None) -> Entry:
    """Roll the defence that the target never posted."""
    post, request, situation = _as_logged(game, attack)
    for _, why in unable(game, [attack], time.time()):
        raise Refusal(Joined([why]))
    commit.withdraw_unable(game, game.store.log.waiting(attack.topic_id), time.time())
    waiting = game.store.log.waiting(attack.topic_id)
    told = [f.at for f in game.store.flags.open_on(attack.id) if f.kind == "stale" and f.told]
    if ordered_in and told:  # the order is from a digest, which knew of no later attack
        waiting = [entry for entry in waiting if entry.at <= told[0] or entry.id == attack.id]
    situation = replace(situation, waiting={e.id: e.result for e in waiting}, unannounced=())
    plan = Fights(game.book, situation).force(attack.id, defender)
    for entry in [entry for entry in waiting if entry.id in (attack.id, *plan.answers)]:
        _as_logged(game, entry)
        if ordered_in and changed_unseen(game, entry, ordered_in):
            raise Refusal("request_changed", number=entry.id)
    return commit.cast_and_commit(game, post, request, plan, by_gm=True)


def _as_logged(game: Game, entry: Entry) -> tuple[SeenPost, SeenRequest, Situation]:
    """An open entry's request. During a pause its tag may be ahead of the log."""
    (request,) = game.store.requests.of_entry(entry.id)
    if normal(request.tag) != normal(entry.result.sides[0].request.tag):
        raise Refusal("request_changed", number=entry.id)
    if request.action not in game.book.actions:
        raise Refusal("action_gone")
    post = game.store.posts.get(request.home)
    assert post
    return post, request, situation_of(game, post, request)


def cancel(game: Game, entry: Entry, reason: str) -> list[Text]:
    """Void a roll, decline a held one or cancel a waiting attack, and say so in its topic."""
    book, result, sides = game.book, entry.result, _sides_now(game, entry)
    done = Message(f"cancelled_{entry.status}", number=entry.id)
    counted, said, now = entry.counts, list[Text](), time.time()
    owned = replace(result, sides=sides).owned if counted else []
    were = changes.levels(game, owned, now)
    commit.void(game, entry, reason)
    said += [Message("reason", reason=reason.rstrip("."))] if reason else []
    if counted and result.damage and not (sides[-1].cat.animal or result.damage_in_changes):
        said.append(game.health_of(sides[-1].cat))
    said += [] if result.secret else told(book, changes.since(game, owned, were, now))
    for cat in dict.fromkeys(cat for cat, _ in owned):
        promotions.review(game, cat, now)
    short = stores.shortfalls(game, sides[0].cat.clan_id, result) if counted else []
    commit.tell_void(game, entry, done, [*said, *short])
    return [Joined([done, "."], ""), *short]


def recompute(game: Game, old: Entry, values: Mapping[str, Fact | None], reason: str) -> Entry:
    """A new entry in the old one's place, with its dice, its clan and its moment.

    A value of None is taken away. With no values at all, skills are read from the sheets again.
    """
    if old.key_number is None:
        raise Refusal("no_dice_kept", number=old.id)
    book, sides = _rules_with_its_dice(game, old), _sides_now(game, old)
    actor = game.book.key_for("actor")
    corrected = {name: fact for name, fact in values.items() if name != actor}
    for name, fact in corrected.items():
        if aim := _aim_named(game, sides, name, values.get(actor)):
            aim.facts = {n: f for n, f in (aim.facts | {name: fact}).items() if f is not None}
            continue
        side = _side_for(game, book, sides, name, values.get(actor))
        side.values.pop(name, None)
        side.request.stated.pop(name, None)
        side.values |= {} if fact is None else {name: Value(fact, "gm")}
    for side in [] if corrected else sides:
        corrected |= _reread_skills(game, book, side)
    result = cast(book, ready(book, sides), KeyedDice(game.store.keys.get(old.key_number).secret))
    result.secret |= old.result.secret
    agreed = [gain.item for gain in old.result.gains]
    if result.unconfirmed and all(gain.item in agreed for gain in result.unconfirmed):
        _agree(result)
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
    if any(
        c.field not in game.book.keys for c in result.changes if c.kind in ("number", "condition")
    ):
        game = game.under(book)  # only those rules know where such a number starts and stops
    owned = replace(old.result, sides=sides).owned if old.counts else []
    asked = changes.settled(game, result.owned, old.at, old.moment) if old.counts else []
    watched, now = [*owned, *asked], time.time()
    were = changes.levels(game, watched, now)
    commit.void(game, old, reason)
    commit.record(game, new, old.result.changes)
    result.notes += _difference(game, watched, were, now)
    game.store.log.save(new)
    commit.announce(game, new, reference, preface=[preface])
    return new


def _difference(
    game: Game, watched: list[changes.Owned], were: list[int], now: float
) -> list[Text]:
    """A recomputed roll tells of its own moment, and this of what the correction did today."""
    for cat in dict.fromkeys(cat for cat, _ in watched):
        promotions.review(game, cat, now)
    moved = told(game.book, changes.since(game, watched, were, now))
    return [Message("recomputed_now", changes=Joined(moved))] if moved else []


def _rules_with_its_dice(game: Game, entry: Entry) -> Rulebook:
    """Today's rules, unless they would give the roll other dice; then those that it was made by."""
    sides = entry.result.sides
    actions = [side.request.action for side in sides]

    def dice(book: Rulebook) -> list[object]:
        stages = [book.actions[name].stages if name in book.actions else None for name in actions]
        thrown = [
            each and [(label, s.dice, s.draw) for label, s in each.items()] for each in stages
        ]
        return [thrown, [name in book.keys for side in sides for name in side.values]]

    if stored := game.store.log.revision(entry.rules):
        then = Rulebook.model_validate_json(stored)
        return game.book if dice(then) == dice(game.book) else then
    if any(name not in game.book.actions for name in actions):
        raise Refusal("action_gone")
    if stage := _changed_stage(game.book, entry.result):
        raise Refusal("stage_changed", number=entry.id, stage=stage)
    return game.book


def _changed_stage(book: Rulebook, result: Result) -> str | None:
    """For an entry whose rulebook wasn't kept: a stage that today's rules would throw otherwise."""
    for roll in result.rolls:
        action = book.actions[result.sides[roll.side].request.action]
        stages = {label_of(action, name, roll.item): s for name, s in action.stages.items()}
        if stages and roll.label not in stages:
            return roll.label
        own = stages.get(roll.label)
        if own and not (own.draw if roll.drawn else roll.notation in every(own.dice)):
            return roll.label
        thrown = [each.label for each in result.rolls]
        for label, stage in stages.items():
            if not (stage.tested or stage.choices or label in thrown):  # added since
                return label
    return None


def _sides_now(game: Game, entry: Entry) -> list[Side]:
    """With each cat as it is now called, and in the clan that it rolled for."""
    sides, filed = deepcopy(entry.result.sides), game.store.log.cats_of(entry.id)
    now = {
        cat.id: _as_filed(game, cat, *filed[place])
        for place, cat in enumerate(entry.result.cats)
        if place in filed and not cat.animal
    }
    for side in sides:
        side.cat = now.get(side.cat.id, side.cat)
        if side.aim:
            side.aim.cat = now.get(side.aim.cat.id, side.aim.cat)
    return sides


def _as_filed(game: Game, cat: Cat, cat_id: str, clan_id: int) -> Cat:
    cat = replace(cat, id=cat_id)
    sheet = game.store.sheets.get(cat.sheet_id)
    clan = game.store.clans.names().get(clan_id, "")
    return replace(sheet.cat if sheet else cat, clan=clan, clan_id=clan_id)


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
        nothing = book.language.nothing[0]
        values = (f"{key} {show(nothing if v is None else v)}" for key, v in corrected.items())
        said.append(book.say("corrected", changes=", ".join(values)))
    return Line(" ".join([*said, book.say("reason", reason=reason.rstrip("."))]))


def _reread_skills(game: Game, book: Rulebook, side: Side) -> dict[str, Fact]:
    """Only skills: wounds and age change with time, and the roll had those of its day."""
    sheet, action = game.store.sheets.get(side.cat.sheet_id), side.request.action
    if sheet is None:
        return {}
    skills = [name for name in book.keys_of[action] if name in book.skills]
    if book.actions[action].named_only:
        skills = [name for name in skills if name in side.values]
    facts = sheets.facts_of(game, sheet)
    now = {name: facts.get(name, 0) for name in skills}
    changed = {name: fact for name, fact in now.items() if side.facts.get(name, 0) != fact}
    side.values |= {name: Value(fact, "sheet") for name, fact in changed.items()}
    return changed


def _aim_named(game: Game, sides: list[Side], key: str, whose: Fact | None) -> Aim | None:
    """The target, if a correction is of its value: by its name, or since only its counts."""
    aim, action = sides[0].aim, sides[0].request.action
    read = game.book.names.target + key in game.book.names_of.get(action, ())
    if len(sides) > 1 or aim is None or not read:
        return None
    if whose is None:
        return None if key in game.book.keys_of[action] else aim
    return aim if Cats(game, archived=True).answers_to(aim.cat, str(whose)) else None


def _side_for(game: Game, book: Rulebook, sides: list[Side], key: str, actor: Fact | None) -> Side:
    """Whose value a correction means: the named cat's, or that of the only one who uses it."""
    whose = Refusal("whose_value", key=key, cats=", ".join(side.cat.name for side in sides))
    if actor is not None:
        roster, typed = Cats(game, archived=True), str(actor)
        sides = [s for s in sides if same(typed, s.cat.name)] or [
            s for s in sides if roster.answers_to(s.cat, typed)
        ]
    using = [side for side in sides if key in book.keys_of[side.request.action]]
    if not sides or len(using) > 1:
        raise whose
    _require_used(book, (using or sides)[0], [key])
    return using[0]


def _require_used(book: Rulebook, side: Side, keys: Collection[str]) -> None:
    used = [key for key in book.keys_of[side.request.action] if book.keys[key].type != "name"]
    if unused := [key for key in keys if key not in used]:
        raise Refusal("not_in_roll", key=unused[0], keys=", ".join(used))
