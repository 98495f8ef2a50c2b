"""Decides what a request comes to, before any die is cast: refused, held, waiting or ready."""

from collections.abc import Mapping
from dataclasses import replace

from resolver.engine import fights, values
from resolver.engine.limits import keep_limits
from resolver.engine.means import require_means
from resolver.engine.ready import is_sparring, ready
from resolver.engine.situation import Situation
from resolver.engine.targets import aimed
from resolver.language.phrasing import shorten
from resolver.language.words import same
from resolver.model.cats import Cat, stranger
from resolver.model.facts import Fact, listed
from resolver.model.messages import Message, Refusal, Text
from resolver.model.requests import Concern, Plan, Request, Side
from resolver.rulebook.book import Rulebook


def plan(book: Rulebook, request: Request, situation: Situation) -> Plan:
    side = Side(situation.author, situation.identity, request, url=situation.url)
    try:
        side.cat = _actor(book, request, situation)
        if book.actions[request.action].gm_only:
            side.cat = _for_clan(book, side, situation)
        if situation.rolled_since:
            # Stops a player from keeping a misspelt tag in reserve and fixing it after a bad roll.
            raise Refusal("rolled_since", number=situation.rolled_since)
        repeats = _repeats(side, situation)
        side.request, notes = _without_items_tried(book, request, repeats)
        side.values = values.values_of(book, side, situation)
        side = _aimed_and_able(book, side, situation)
        keep_limits(book, side, situation, list(repeats.values()))
        if reason := _reason_to_hold(book, side, situation):
            held = Plan(book.logged_as(request.action), "held", [side], notes=notes)
            held.message, held.concerns = Message("held", reason=reason), [Concern("held", reason)]
            return held
        return _go_ahead(book, side, situation, notes)
    except Refusal as refusal:
        return refused(book.logged_as(request.action), side, refusal)


def refused(action: str | None, side: Side, refusal: Refusal) -> Plan:
    return Plan(
        action, "refused", [replace(side, values={}, aim=None)], refusal.message, refusal.fix
    )


def approved(
    book: Rulebook, held: Plan, corrections: Mapping[str, Fact | None], situation: Situation
) -> Plan:
    """A held plan goes ahead with the values that the GM saw or corrected. Raises Refusal."""
    side = values.with_corrections(book, held.sides[0], corrections)
    kept = {name: value for name, value in side.values.items() if name in book.keys}
    side = replace(side, cat=situation.cats.current(side.cat), values=kept)
    side = _aimed_and_able(book, side, situation)
    planned = _go_ahead(book, side, situation, held.notes)
    if corrections:  # or the player would see other values than the tag's, and no word of why
        planned.notes.append(values.told_as_corrected(book, corrections))
    planned.concerns = [c for c in planned.concerns if c.kind not in ("bonus", "afterthought")]
    try:  # a held request counts for no limit, so several may have been let through
        keep_limits(book, side, situation, list(_repeats(side, situation).values()))
    except Refusal as over:
        planned.concerns.append(Concern("limit", Message("flag_limit", limit=over.message)))
    return planned


def _aimed_and_able(book: Rulebook, side: Side, situation: Situation) -> Side:
    """Find its target and require its means. A defence must meet its attack first."""
    kind = book.actions[side.request.action].kind
    if kind != "defence":
        side = aimed(book, side, situation)
        may_spar = kind == "attack" or side.aim is not None
        require_means(book, side, situation, may_spar and is_sparring(book, [side]))
    return side


def _go_ahead(book: Rulebook, side: Side, situation: Situation, notes: list[Text]) -> Plan:
    kind = book.actions[side.request.action].kind
    if kind == "attack":
        planned = fights.Fights(book, situation).attack(side)
    elif kind == "defence":
        planned = fights.Fights(book, situation).defence(side)
        require_means(book, planned.sides[-1], situation, planned.sparring)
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


def _for_clan(book: Rulebook, side: Side, situation: Situation) -> Cat:
    """The GM, who may roll for any clan's stores."""
    if not situation.acts_for_anyone:
        raise Refusal("gm_only", action=book.actions[side.request.action].title)
    typed = side.request.stated.get(book.key_for("clan"))
    return situation.cats.in_clan(side.cat, typed) if isinstance(typed, str) else side.cat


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
    action = book.actions[request.action]
    if (each := action.each) is None or action.spends_items:
        return request, []
    tried = [item for side in repeats.values() for item in listed(side.facts.get(each))]
    again = [item for item in listed(request.stated[each]) if any(same(item, t) for t in tried)]
    left = [item for item in listed(request.stated[each]) if item not in again]
    notes: list[Text] = [Message("items_merged", items=", ".join(again))] if again else []
    return replace(request, stated=request.stated | {each: left}), notes


def _reason_to_hold(book: Rulebook, side: Side, situation: Situation) -> Message | None:
    if situation.late:
        return Message("held_late")
    return None if situation.needs_no_approval else values.reason_to_hold(book, side)


def _concerns(book: Rulebook, side: Side, situation: Situation) -> list[Concern]:
    action, repeats, found = book.actions[side.request.action], _repeats(side, situation), []
    # An afterthought is a tag mended or added once its author knew how the same roll had gone.
    mended_beside = situation.earlier and repeats and not (action.each or action.flag_repeats)
    known = min(repeats) if mended_beside else situation.rolled_below
    if known:
        found.append(Concern("afterthought", Message("flag_afterthought", number=known)))
    if repeats and action.flag_repeats:
        text = Message("flag_repeat", cat=side.cat.name, action=action.title)
        found.append(Concern("repeat", text))
    return found + values.concerns(book, side, situation.time.month)
