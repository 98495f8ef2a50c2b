"""What a roll or a correction changed, in words: «Кремень: жизнь 20 → 12»."""

from collections.abc import Iterable

from resolver.model.cats import Cat
from resolver.model.effects import Change
from resolver.model.messages import Joined, Message, Text
from resolver.rulebook.basics import Spell
from resolver.rulebook.book import Rulebook


def told(book: Rulebook, changes: Iterable[tuple[Cat, Change]]) -> list[Text]:
    """A line for each cat and each clan's stores."""
    lines: dict[tuple[bool, str], list[Text]] = {}
    for cat, change in changes:
        stock = change.kind == "stock"
        lines.setdefault((stock, cat.clan if stock else cat.name), []).append(_one(book, change))
    return [
        Message(
            "changes",
            whose=_stores(name) if stock else name[:1].upper() + name[1:],
            changes=Joined(parts, ", "),
        )
        for (stock, name), parts in lines.items()
    ]


def _stores(clan: str) -> Message:
    return Message("stores_of", clan=clan) if clan else Message("stores")


def _one(book: Rulebook, change: Change) -> Text:
    before, after = change.before or 0, change.after or 0
    if change.kind == "condition":
        key = book.keys.get(change.field)
        option = key.options.get(change.item) if key else None
        if after and option and option.lasts:
            return Message("condition_for", name=change.item, spell=spell(option.lasts))
        return Message("condition_on" if after else "condition_off", name=change.item)
    what: Text = change.item or change.field or book.key_for("damage")
    if change.most:  # damage reads better as the health that it leaves
        what, before, after = Message("health"), change.most - before, change.most - after
    return Message("change" if before != after else "no_change", what=what, was=before, now=after)


def spell(length: Spell) -> Message:
    if length.days and length.days % 1:
        return Message("hours", count=round(length.days * 24))
    measure = "days" if length.days else "posts" if length.posts else "rolls"
    return Message(measure, count=int(length.days or length.posts or length.rolls or 0))
