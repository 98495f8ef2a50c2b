"""What the fields of a form hold when its page is shown."""

import time

from resolver.desk.formulas import read_of_target
from resolver.game import sheets
from resolver.game.game import Game
from resolver.language.phrasing import show
from resolver.language.words import clean
from resolver.model.cats import Sheet
from resolver.store.log import Entry

TARGET = "target"  # as a side of a roll; the others go by their places


def tidy(text: str) -> str:
    return " ".join(clean(text).split())


def alike(one: str, other: str) -> bool:
    """Ticks come back in the rulebook's order, and a number's minus as a hyphen."""
    first, second = (sorted(tidy(text).replace("−", "-").split(", ")) for text in (one, other))
    return first == second


def sheet(game: Game, found: Sheet) -> dict[str, str]:
    owner = game.store.accounts.name(found.owner_id)
    return sheets.fields(game, found) | ({game.book.key_for("owner"): owner} if owner else {})


def scene(game: Game, topic_id: int) -> dict[str, str]:
    """What the forum, or one topic, has of its own."""
    own = (each for each in game.store.scenes.all(topic_id) if each.topic_id == topic_id)
    held = {each.key: show(each.fact) for each in own if game.holds(each, time.time())}
    return {name: held.get(name, "") for name, k in game.book.keys.items() if k.record == "scene"}


def roll(game: Game, entry: Entry, side: int | str) -> dict[str, str]:
    """The values that a side, or the target, can be corrected in."""
    book, sides = game.book, {str(place): each for place, each in enumerate(entry.result.sides)}
    own = sides.get(str(side), sides["0"])
    keys, facts = book.keys_of.get(own.request.action, []), own.facts
    if side == TARGET and own.aim:
        keys, facts = read_of_target(book, own.request.action), own.aim.facts
    return {k: show(facts.get(k, "")) for k in keys if book.keys[k].type not in ("name", "text")}
