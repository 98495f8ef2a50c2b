"""Where each value comes from: the GM's record, then the tag, then the default."""

from resolver.engine.situation import Situation
from resolver.language.phrasing import show
from resolver.model.facts import Fact, Facts, listed
from resolver.model.messages import Message, Refusal, Text
from resolver.model.requests import Concern, Side, Value
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Key


def points_left(book: Rulebook, damage: int) -> int | None:
    """A cat's hit points, in rules that have them."""
    hit_points = book.fights.hit_points
    return max(0, hit_points.max - damage) if hit_points else None


def values_of(book: Rulebook, side: Side, situation: Situation) -> dict[str, Value]:
    request, action = side.request, book.actions[side.request.action]
    needed = {*request.stated, *request.named, *book.deciding_keys(action)}
    sheet, values = situation.cats.sheet(side.cat), {}
    for name in book.keys_of[request.action]:
        if action.named_only and name not in needed:
            continue
        key, recorded = book.keys[name], _recorded(book.keys[name], name, sheet, situation)
        if key.role == "wounds":
            recorded = _wounds_by_damage(book, side, situation, recorded) or recorded
        value = _weigh(key, recorded, request.stated.get(name))
        if value := value or _default(key, situation.time.month):
            values[name] = value
        elif name in request.named and sheet is None:
            raise Refusal("no_value", key=name)
    return values


def _recorded(key: Key, name: str, sheet: Facts | None, situation: Situation) -> Value | None:
    found = situation.scene.get(name)
    if key.on_sheet and sheet is not None:
        fact = sheet.get(name, 0 if key.type == "skill" else None)
        found = None if fact is None else Value(fact, "sheet")
    # The rules may have changed since the record was made.
    return found if found and key.takes(found.value) else None


def _wounds_by_damage(
    book: Rulebook, side: Side, situation: Situation, recorded: Value | None
) -> Value | None:
    """The wound level that lost hit points give, if it is above the recorded one."""
    if (hit_points := book.fights.hit_points) is None:
        return None
    left = points_left(book, situation.cats.damage(side.cat)) or 0
    # Where the steps leave out 0, it hurts as much as 1.
    level = next((step.value for n in (left, 1) for step in hit_points.wounds if step.holds(n)), 0)
    least = recorded.value if recorded and isinstance(recorded.value, int) else 0
    return Value(level, "damage") if level > least else None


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


def overruled(side: Side) -> list[Text]:
    """A note for each claim that gave way to a record."""
    return [
        Message(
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
            text = Message("flag_claim", cat=side.cat.name, claimed=show(value.claimed), **said)
            found.append(Concern("claim", text))
        if value.source != "tag":
            continue
        usual = _default(key, month)
        if usual and usual.source == "calendar" and usual.value != value.value:
            found.append(
                Concern("calendar", Message("flag_calendar", usual=show(usual.value), **said))
            )
        if _above(value.value, key.flag_above):
            found.append(Concern("bonus", Message("flag_bonus", **said)))
    unknown = (Message("flag_unknown", item=item) for item in uncatalogued(book, side))
    return found + [Concern("unknown", text) for text in unknown]


def uncatalogued(book: Rulebook, side: Side) -> list[str]:
    """The items that a player named and the catalogue lacks. An empty catalogue takes any."""
    name = book.actions[side.request.action].each or ""
    value = side.values.get(name)
    if not (value and value.source == "tag" and book.keys[name].options):
        return []
    return [item for item in listed(value.value) if item not in book.keys[name].options]


def reason_to_hold(book: Rulebook, side: Side) -> Message | None:
    for name, value in side.values.items():
        limit = book.keys[name].hold_above
        if value.source == "tag" and _above(value.value, limit):
            return Message("held_above", key=name, value=show(value.value), limit=limit or 0)
    return None


def _above(fact: Fact, limit: int | None) -> bool:
    return limit is not None and isinstance(fact, int) and fact > limit
