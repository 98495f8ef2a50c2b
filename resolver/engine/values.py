"""Where each value comes from: the GM's record, then the tag, then the default."""

from collections.abc import Mapping
from dataclasses import replace

from resolver.engine.situation import Situation
from resolver.language.phrasing import show
from resolver.language.words import fits
from resolver.model.cats import Cat
from resolver.model.facts import Fact, listed
from resolver.model.messages import Message, Refusal, Text
from resolver.model.requests import Concern, Side, Value
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Key


def values_of(book: Rulebook, side: Side, situation: Situation) -> dict[str, Value]:
    request, action = side.request, book.actions[side.request.action]
    needed = {*request.stated, *request.named, *book.always_read(request.action)}
    used = [
        name for name in book.keys_of[request.action] if name in needed or not action.named_only
    ]
    record, values = _Record(book, side.cat, situation), {}
    for name in used:
        key = book.keys[name]
        claimed = request.stated.get(name)
        if key.role == "clan" and isinstance(claimed, str):
            claimed = book.bare_clan(claimed)
        believed = claimed is not None and record.began_from_nothing(name)
        value = _weigh(key, None if believed else record.get(name), claimed)
        if value := value or _default(key, situation.time.month):
            values[name] = value
        elif name in request.named and record.sheet is None:
            raise Refusal("no_value", key=name)
    for name in used:  # one that isn't on a sheet starts afresh in each roll
        if (
            name not in values
            and not book.keys[name].on_sheet
            and book.keys[name].start is not None
        ):
            start = book.scope_of(replace(side, values=values)).number(book.keys[name].start)
            values |= {} if start is None else {name: Value(start, "default")}
    return {name: v for name, v in values.items() if v.value != [] or v.claimed is not None}


def with_corrections(book: Rulebook, side: Side, corrections: Mapping[str, Fact | None]) -> Side:
    """With the GM's values, held to what a tag may say. None takes one away. Raises Refusal."""
    action = side.request.action
    given = {name: Value(fact, "gm") for name, fact in corrections.items() if fact is not None}
    struck = [name for name in dict.fromkeys([*side.struck, *corrections]) if name not in given]
    values = {name: value for name, value in (side.values | given).items() if name not in struck}
    if (each := book.actions[action].each) and each in struck:
        raise Refusal("items_all_gone", key=each)
    skills = [n for n in values if n in book.skills and n not in book.always_read(action)]
    added = any(name not in side.values for name in skills)
    if added and len(skills) > 1 and book.takes_one_skill(action):
        raise Refusal("one_skill_more", skills=", ".join(skills), key=skills[0])
    request = replace(
        side.request,
        stated={n: fact for n, fact in side.request.stated.items() if n not in corrections},
        named=[name for name in side.request.named if name not in corrections],
    )
    return replace(side, request=request, values=values, struck=struck)


def told_as_corrected(book: Rulebook, corrections: Mapping[str, Fact | None]) -> Message:
    nothing = book.language.nothing[0]
    each = (f"{key} {nothing if f is None else show(f)}" for key, f in corrections.items())
    return Message("corrected", changes=", ".join(each))


def record_of(book: Rulebook, cat: Cat, situation: Situation) -> dict[str, Fact]:
    """All that is known of one who wrote no tag."""
    record = _Record(book, cat, situation)
    own = (n for n, key in book.keys.items() if key.on_sheet or key.role in ("clan", "damage"))
    found = {name: record.get(name) or _default(book.keys[name], 0) for name in own}
    return {name: value.value for name, value in found.items() if value and value.value != []}


class _Record:
    """What the GM and the game so far say of one cat and its topic."""

    def __init__(self, book: Rulebook, cat: Cat, situation: Situation) -> None:
        self.book, self.cat, self.situation = book, cat, situation
        self.sheet, self.kept = situation.cats.sheet(cat), situation.cats.kept(cat)

    def get(self, name: str) -> Value | None:
        key = self.book.keys[name]
        if key.role == "damage":
            return Value(self.situation.cats.damage(self.cat), "damage")
        if key.role == "clan" and self.cat.clan:
            return Value(self.book.bare_clan(self.cat.clan), "sheet")
        found = self.situation.scene.get(name)
        if name in self.kept:
            found = Value(self.kept[name], "sheet")
        elif key.on_sheet and self.sheet is not None:
            fact = self.sheet.get(name, 0 if key.type == "skill" else None)
            found = None if fact is None else Value(fact, "sheet")
        # The rules may have changed since the record was made.
        found = found if found and key.takes(found.value) else None
        return self._wounds(found) if key.role == "wounds" else found

    def began_from_nothing(self, name: str) -> bool:
        """With no sheet and no start, a number's record is only what play has added to it."""
        key = self.book.keys[name]
        unknown = self.sheet is None and key.start is None and key.role != "wounds"
        return unknown and key.numeric and name in self.kept

    def _wounds(self, recorded: Value | None) -> Value | None:
        """The wound level that lost hit points give, if it is above the recorded one."""
        if (hit_points := self.book.fights.hit_points) is None or self.cat.animal:
            return recorded
        left = max(0, hit_points.max - self.situation.cats.damage(self.cat))
        # Where the steps leave out 0, it hurts as much as 1.
        level = next((s.value for n in (left, 1) for s in hit_points.wounds if s.holds(n)), 0)
        least = recorded.value if recorded and isinstance(recorded.value, int) else 0
        return Value(level, "damage") if level > least else recorded


def _weigh(key: Key, recorded: Value | None, claimed: Fact | None) -> Value | None:
    if claimed is None:
        return recorded
    if recorded is None:
        return Value(claimed, "tag")
    named, true = set(listed(claimed)), set(listed(recorded.value))
    if named == true or (key.role == "clan" and fits(str(claimed), str(recorded.value))):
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
            value=show(value.value) or Message("nothing"),
            claimed=show(value.claimed),
        )
        for name, value in side.values.items()
        if value.claimed is not None
    ]


def concerns(book: Rulebook, side: Side, month: int) -> list[Concern]:
    found = []
    for name, value in side.values.items():
        key, said = book.keys[name], {"key": name, "value": show(value.value) or "—"}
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
