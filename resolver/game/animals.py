"""Which animal a name means. One that has a state of its own belongs to its topic and its fight."""

import re
from collections.abc import Iterator

from resolver.game.game import Game
from resolver.language.words import fits
from resolver.model.cats import Cat
from resolver.store.posts import DAY

_NUMBERED = re.compile(r"(.*\S) ?[№#] ?([1-9]\d?)")


def _added(game: Game) -> list[str]:
    """Those that a GM's order has added to the rulebook's."""
    return list(game.store.state.get("animals", ()))


def add(game: Game, name: str) -> None:
    game.store.state.set("animals", [*_added(game), name])


def remove(game: Game, typed: str) -> str | None:
    """Returns its name, if it was among those added."""
    if name := next((name for name in _added(game) if fits(typed, name)), None):
        game.store.state.set("animals", [other for other in _added(game) if other != name])
    return name


def species(game: Game) -> Iterator[tuple[str, str]]:
    """Each word for an animal, with the animal's name."""
    animals = {name: animal.words for name, animal in game.book.fights.animals.items()}
    for name, words in (dict.fromkeys(_added(game), ()) | animals).items():
        yield from ((word, name) for word in (name, *words))


def counted(game: Game, typed: str) -> tuple[str, int] | None:
    """«вторая лиса» and «лиса №2» are «лиса» and 2."""
    if numbered := _NUMBERED.fullmatch(typed):
        return numbered[1], int(numbered[2])
    first, _, rest = typed.partition(" ")
    ordinals = game.book.language.ordinals.items() if rest else ()
    return next(((rest, place) for word, place in ordinals if fits(first, word)), None)


def animal(game: Game, name: str, place: int, topic_id: int, now: float) -> Cat:
    book, known = game.book, game.book.fights.animals.get(name)
    label = name if place == 1 else f"{name} {book.spoken.numbered(place)}"
    changes = book.kept_keys or any(book.places_of.values()) or (known and known.health)
    if place == 1 and not (changes and topic_id):
        return Cat(f"animal:{name}", label)
    family, fight = f"animal:{name}/{topic_id}/{place}/", 1
    if latest := game.store.ledger.latest_of(family):
        owner, last_seen = latest
        fight = int(owner.removeprefix(family)) + (now - last_seen > book.fights.forget_days * DAY)
    return Cat(f"{family}{fight:04}", label)
