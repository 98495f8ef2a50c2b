"""Decides what a request comes to, before any die is cast: refused, held, waiting or ready."""

from dataclasses import replace

from resolver.engine import fights, values
from resolver.engine.ready import ready
from resolver.engine.situation import Situation
from resolver.language.phrasing import shorten
from resolver.language.words import same, split
from resolver.model.cats import Cat
from resolver.model.facts import Facts, listed
from resolver.model.messages import Message, Refusal, Text
from resolver.model.requests import Concern, Plan, Request, Side, Value
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import choose


def plan(book: Rulebook, request: Request, situation: Situation) -> Plan:
    side = Side(situation.author, situation.identity, request, url=situation.url)
    try:
        side.cat = _actor(book, request, situation)
        if situation.rolled_since:
            # Stops a player from keeping a misspelt tag in reserve and fixing it after a bad roll.
            raise Refusal("rolled_since", number=situation.rolled_since)
        repeats = _repeats(side, situation)
        side.request, notes = _without_items_tried(book, request, repeats)
        side.values = values.values_of(book, side, situation)
        _keep_limits(book, side, situation, len(repeats))
        if reason := _reason_to_hold(book, side, situation):
            held = Plan(book.logged_as(request.action), "held", [side], notes=notes)
            held.message, held.concerns = Message("held", reason=reason), [Concern("held", reason)]
            return held
        return _go_ahead(book, side, situation, notes)
    except Refusal as refusal:
        return refused(book.logged_as(request.action), side, refusal)


def refused(action: str | None, side: Side, refusal: Refusal) -> Plan:
    return Plan(action, "refused", [replace(side, values={})], refusal.message, refusal.fix)


def approved(book: Rulebook, held: Plan, corrections: Facts, situation: Situation) -> Plan:
    """A held plan goes ahead with the values that the GM saw or corrected. Raises Refusal."""
    (side,) = held.sides
    given = side.values | {name: Value(fact, "gm") for name, fact in corrections.items()}
    kept = {name: value for name, value in given.items() if name in book.keys}
    side = replace(side, cat=situation.cats.current(side.cat), values=kept)
    planned = _go_ahead(book, side, situation, held.notes)
    planned.concerns = [c for c in planned.concerns if c.kind not in ("bonus", "afterthought")]
    try:  # a held request counts for no limit, so several may have been let through
        _keep_limits(book, side, situation, len(_repeats(side, situation)))
    except Refusal as over:
        planned.concerns.append(Concern("limit", Message("flag_limit", limit=over.message)))
    return planned


def _go_ahead(book: Rulebook, side: Side, situation: Situation, notes: list[Text]) -> Plan:
    kind = book.actions[side.request.action].kind
    if kind == "attack":
        planned = fights.Fights(book, situation).attack(side)
    elif kind == "defence":
        planned = fights.Fights(book, situation).defence(side)
    else:
        planned = ready(book, [side])
    planned.notes += notes
    planned.concerns += _concerns(book, side, situation)
    return planned


def _actor(book: Rulebook, request: Request, situation: Situation) -> Cat:
    own, key, cats = situation.sheets or [situation.author], book.key_for("actor"), situation.cats
    names, typed = ", ".join(cat.name for cat in own), request.stated.get(key)
    if not isinstance(typed, str):
        if len(own) > 1:
            fix = f"{request.tag[:-1].rstrip()} {key}={own[0].name}]"
            raise Refusal("several_sheets", fix, cats=names)
        return own[0]
    if situation.acts_for_anyone:
        return cats.find(typed) or stranger(typed)
    if cat := cats.only(typed, [cat for cat in cats.fitting(typed) if cat in own]):
        return cat
    raise Refusal("not_your_cat", name=shorten(typed), cats=names)


def stranger(name: str) -> Cat:
    """A cat that a GM names and that has neither a sheet nor an account."""
    return Cat(f"name:{' '.join(split(name)) or name}", name)


def _repeats(side: Side, situation: Situation) -> dict[int, Side]:
    """What the same cat has already rolled of this action in this post, by number."""
    return {
        number: other
        for number, rolled in situation.in_post.items()
        for other in rolled.sides
        if other.request.action == side.request.action
        and situation.cats.current(other.cat).id == side.cat.id
    }


def _without_items_tried(
    book: Rulebook, request: Request, repeats: dict[int, Side]
) -> tuple[Request, list[Text]]:
    """A cat looks for each herb once in a post, however many tags name it."""
    if (each := book.actions[request.action].each) is None:
        return request, []
    tried = [item for side in repeats.values() for item in listed(side.facts.get(each))]
    again = [item for item in listed(request.stated[each]) if any(same(item, t) for t in tried)]
    left = [item for item in listed(request.stated[each]) if item not in again]
    notes: list[Text] = [Message("items_merged", items=", ".join(again))] if again else []
    return replace(request, stated=request.stated | {each: left}), notes


def _keep_limits(book: Rulebook, side: Side, situation: Situation, in_post: int) -> None:
    if situation.practice:
        return
    name, cats = side.request.action, situation.cats
    action = book.actions[name]
    per_post, per_day = (choose(limit, side.facts) for limit in (action.per_post, action.per_day))
    if per_post is not None and in_post >= per_post:
        raise Refusal("limit_per_post", action=action.title, limit=per_post)
    if per_day is not None and cats.rolls_on(situation.time, side.cat, name) >= per_day:
        raise Refusal("limit_per_day", action=action.title, limit=per_day)


def _reason_to_hold(book: Rulebook, side: Side, situation: Situation) -> Message | None:
    if situation.late:
        return Message("held_late")
    return None if situation.needs_no_approval else values.reason_to_hold(book, side)


def _concerns(book: Rulebook, side: Side, situation: Situation) -> list[Concern]:
    action, repeats, found = book.actions[side.request.action], _repeats(side, situation), []
    # A tag mended or added once its author knew how the same roll had gone.
    mended_beside = situation.earlier and repeats and not (action.each or action.flag_repeats)
    if known := min(repeats) if mended_beside else situation.rolled_below:
        found.append(Concern("afterthought", Message("flag_afterthought", number=known)))
    if repeats and action.flag_repeats:
        text = Message("flag_repeat", cat=side.cat.name, action=action.title)
        found.append(Concern("repeat", text))
    return found + values.concerns(book, side, situation.time.month)
