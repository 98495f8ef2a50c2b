"""What a `cost`, an `add`, a promotion or an animal's sheet can't change or hold."""

from resolver.check import sites
from resolver.check.faults import Faults, fault, warning
from resolver.check.names import asked
from resolver.check.references import among, meant, options, outcome_names, typed
from resolver.check.sites import Spot
from resolver.files import KeyPath
from resolver.model.facts import listed
from resolver.rulebook.book import Rulebook
from resolver.rulebook.places import Place
from resolver.rulebook.sections import Animal, Promotion


def faults(book: Rulebook) -> Faults:
    for path, amount, spot in sites.values(book):
        if sites.is_change(path) and amount == 0 and path[-2] == "add":
            yield fault(path, "adds_nothing", harmless=True)
        elif sites.is_change(path):
            yield from _place(book, path, spot)
    for name, promotion in book.promotions.items():
        yield from _promotion(book, ("promotions", name), promotion)
    for name, animal in book.fights.animals.items():
        yield from _animal(book, ("fights", "animals", name), animal)


def _place(book: Rulebook, path: KeyPath, spot: Spot) -> Faults:
    written = str(path[-1])
    if (place := book.place_of(written)) is None:
        yield from _no_place(book, path, written)
    elif place.of_target and not spot.aims:
        yield fault(path, "no_target_here", name=written)
    elif place.kind == "damage" and (health := book.key_for("health")):
        yield fault(path, "damage_beside_health", ("keys", health, "role"), name=health)
    elif place.kind == "damage" and path[-2] == "cost":
        yield fault(path, "cost_of_damage")
    elif place.item:
        yield from _item(book, path, place, spot)


def _no_place(book: Rulebook, path: KeyPath, written: str) -> Faults:
    whose, rest = book.names.split(written)
    name, dot, item = rest.partition(".")
    key, cause = book.keys.get(name), ("keys", name)
    if key and key.holds_conditions:
        yield fault(path, "which_condition", name=name, option=next(iter(key.options), "…"))
    elif key and key.type != "list":
        yield fault(path, "cannot_change", cause, name=rest)
    elif item in book.keys and not book.key_for("target"):
        yield fault(path, "no_target_key", cause, name=written)
    else:
        own = (n for n, k in book.keys.items() if k.on_sheet or k.role == "damage")
        guess = meant(name, [*own, *book.all_stores, book.key_for("target")])
        guess = guess and whose + guess + dot + item
        yield fault(path, "no_place", cause, name=name, meant=guess)


def _item(book: Rulebook, path: KeyPath, place: Place, spot: Spot) -> Faults:
    """After the dot stands an item, or the key or stage that names one."""
    item, key = place.item, book.names.key(place.item)
    known = list(book.keys[place.field].options) if place.kind == "condition" else None
    stages = book.actions[spot.action].stages if spot.action else {}
    if item in (known or ()):
        return
    if key and key.numeric:
        yield fault(path, "names_no_item", name=item)
    elif key or item in stages:
        yield from asked(book, path, item, spot)
        gives = list(key.options) if key else outcome_names(stages[item])
        if (gives or not key) and not set(gives).intersection(gives if known is None else known):
            yield fault(path, "names_no_item", name=item)
    elif known is not None:
        cause = ("keys", place.field, "options", item)
        yield from among(path, place.field, item, known, cause, harmless=False)
    else:
        # The GM may put anything in a store, so only what looks like a slip is one.
        found = _items_of(book, place.field)
        if item not in found and (guess := meant(item, [*found, *book.keys, *stages])):
            yield fault(path, "no_item", harmless=True, name=item, store=place.field, meant=guess)
        elif item not in found and found[1:] and not _is_added(book, place):
            yield warning(path, "never_found", name=item, store=place.field)


def _is_added(book: Rulebook, place: Place) -> bool:
    """Whether some `add` may put the item in, by its own name or by a key's or a stage's."""
    stages = {name for action in book.actions.values() for name in action.stages}
    paths = (path for path, _, _ in sites.values(book) if sites.is_change(path))
    added = (book.place_of(str(path[-1])) for path in paths if path[-2] == "add")
    items = (each.item for each in added if each and each.field == place.field)
    return any(item == place.item or item in stages or book.names.key(item) for item in items)


def _items_of(book: Rulebook, store: str) -> list[str]:
    """What the rules' own catalogues and tables put in a store."""
    found = [store]
    for action in (action for action in book.actions.values() if action.tally == store):
        found += book.keys[action.each].options if action.each in book.keys else ()
        found += [item for stage in action.stages.values() for item in stage.drawn]
    return found


def _promotion(book: Rulebook, path: KeyPath, promotion: Promotion) -> Faults:
    if not (promotion.add or promotion.set):
        yield fault(path, "idle_promotion")
    for name, option in promotion.set.items():
        here, key = (*path, "set", name), book.keys.get(name)
        if key is None:
            yield from typed(book, here, name)
        elif key.type != "choice" or key.many or not key.on_sheet:
            yield fault(here, "cannot_set", ("keys", name), name=name)
        else:
            yield from options(book, here, name, [option], harmless=False)


def _animal(book: Rulebook, path: KeyPath, animal: Animal) -> Faults:
    for name, fact in animal.sheet.items():
        here, key = (*path, "sheet", name), book.keys.get(name)
        if key is None:
            yield from typed(book, here, name)
        elif not key.on_sheet:
            yield fault(here, "not_on_sheet", ("keys", name, "record"), name=name)
        elif key.role == "health" and animal.health:
            yield fault(here, "out_of_place", other="health")
        elif key.numeric:
            yield from () if isinstance(fact, int) else [fault(here, "not_number")]
        elif isinstance(fact, list) and not key.many:
            yield fault(here, "one_value", name=name)
        elif isinstance(fact, int) and key.type != "choice":
            yield fault(here, "not_text")
        else:
            yield from options(book, here, name, listed(fact), harmless=False)
