"""Where each value comes from: the GM's record, then the tag, then the default."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from resolver.language.phrasing import fill, number, signed
from resolver.model.facts import Fact, Facts, listed
from resolver.model.rolls import Concern, Request, Side, Value
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Key


@dataclass(frozen=True)
class Records:
    """What the GM's records say of one cat, in one topic, at one time."""

    month: int
    sheet: Facts | None = None
    scene: Mapping[str, Value] = field(default_factory=dict)
    damage: int = 0


def show(fact: Fact) -> str:
    return number(fact) if isinstance(fact, int) else ", ".join(listed(fact))


def shown(book: Rulebook, sides: Sequence[Side]) -> list[str]:
    """The values that a heading shows."""
    texts = {}
    for name, fact in (pair for side in sides for pair in side.facts.items()):
        if (key := book.keys.get(name)) and key.shown:
            as_signed = signed(fact) if isinstance(fact, int) else show(fact)
            texts[name] = fill(key.shown, {"value": show(fact), "signed": as_signed})
    return list(texts.values())


def points_left(book: Rulebook, damage: int) -> int | None:
    """A cat's hit points, in rules that have them."""
    hit_points = book.fights.hit_points
    return max(0, hit_points.max - damage) if hit_points else None


def settle(book: Rulebook, request: Request, records: Records) -> dict[str, Value]:
    action = book.actions[request.action]
    needed = {*request.stated, *request.named, *book.deciding_keys(action)}
    values = {}
    for name in book.keys_of[request.action]:
        if action.named_only and name not in needed:
            continue
        key, claimed = book.keys[name], request.stated.get(name)
        recorded = _recorded(book, name, records)
        if value := _weigh(key, recorded, claimed) or _default(key, records.month):
            values[name] = value
        elif name in request.named and records.sheet is None:
            raise book.refusal("no_value", key=name)
    return values


def _recorded(book: Rulebook, name: str, records: Records) -> Value | None:
    key = book.keys[name]
    found = records.scene.get(name)
    if key.on_sheet and records.sheet is not None:
        fact = records.sheet.get(name, 0 if key.type == "skill" else None)
        found = None if fact is None else Value(fact, "sheet")
    left = points_left(book, records.damage)
    if key.role == "wounds" and book.fights.hit_points and left is not None:
        # A cat that is out of the fight is hurt no less than one with a point left.
        steps = book.fights.hit_points.wounds
        level = next((step.value for n in (left, 1) for step in steps if step.holds(n)), 0)
        if level > (found.value if found and isinstance(found.value, int) else 0):
            return Value(level, "damage")
    # The rules may have changed since the record was made.
    return found if found and _suits(key, found.value) else None


def _suits(key: Key, fact: Fact) -> bool:
    if key.type == "choice":
        return all(option in key.options for option in listed(fact))
    return isinstance(fact, int) == key.numeric


def _weigh(key: Key, recorded: Value | None, claimed: Fact | None) -> Value | None:
    if claimed is None:
        return recorded
    if recorded is None:
        return Value(claimed, "tag")
    if set(listed(claimed)) == set(listed(recorded.value)):
        return recorded
    numbers = isinstance(claimed, int) and isinstance(recorded.value, int)
    if key.role == "wounds" and numbers and claimed > recorded.value:  # type: ignore[operator]
        return Value(claimed, "tag")
    return Value(recorded.value, recorded.source, claimed)


def _default(key: Key, month: int) -> Value | None:
    for name, option in key.options.items():
        if month in option.months:
            return Value(name, "calendar")
    return Value(key.default, "default") if key.default else None


def overruled(book: Rulebook, side: Side) -> list[str]:
    """A note for each claim that gave way to a record."""
    return [
        book.say(
            f"overruled_by_{value.source}",
            key=name,
            value=show(value.value),
            claimed=show(value.claimed),
        )
        for name, value in side.values.items()
        if value.claimed is not None
    ]


def concerns(book: Rulebook, side: Side, month: int) -> list[Concern]:
    found = []
    for name, value in side.values.items():
        key, said = book.keys[name], {"key": name, "value": show(value.value)}
        if value.source == "sheet" and value.claimed is not None:
            text = book.say("flag_claim", cat=side.cat.name, claimed=show(value.claimed), **said)
            found.append(Concern("claim", text))
        if value.source != "tag":
            continue
        usual = _default(key, month)
        if usual and usual.source == "calendar" and usual.value != value.value:
            found.append(Concern("calendar", book.say("flag_calendar", usual=usual.value, **said)))
        if _above(value.value, key.flag_above):
            found.append(Concern("bonus", book.say("flag_bonus", **said)))
        if key.type == "list":
            unknown = (item for item in listed(value.value) if item not in key.options)
            found += [Concern("unknown", book.say("flag_unknown", item=item)) for item in unknown]
    return found


def reason_to_hold(book: Rulebook, side: Side) -> str | None:
    for name, value in side.values.items():
        limit = book.keys[name].hold_above
        if value.source == "tag" and _above(value.value, limit):
            return book.say("held_above", key=name, value=show(value.value), limit=limit)
    return None


def _above(fact: Fact, limit: int | None) -> bool:
    return limit is not None and isinstance(fact, int) and fact > limit
