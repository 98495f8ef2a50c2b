"""Keys whose settings don't go together, and what the referee asks of every rulebook."""

from resolver.check.faults import Faults, fault
from resolver.check.references import (
    NUMBERS,
    OPTIONS,
    bad_blanks,
    given,
    meant,
    one_measure,
    options,
)
from resolver.files import KeyPath
from resolver.language.phrasing import blanks
from resolver.rulebook.book import Rulebook
from resolver.rulebook.layers import Data
from resolver.rulebook.schema import Key

FIGHT_ROLES = ("target", "attacker", "allies", "sparring")  # a rulebook can do without these
# The settings of a key that only some types have.
SETTINGS = {
    **dict.fromkeys(("min", "start", "units", "ignore_minus", "flag_above", "hold_above"), NUMBERS),
    **dict.fromkeys(("options", "bare", "inflect"), OPTIONS),
    **dict.fromkeys(("unclear", "parts"), ("list",)),
    "max": (*NUMBERS, "list"),
    "default": ("choice",),
    "many": ("choice", "name"),
    "record": (*NUMBERS, "choice", "name", "text"),
}


def faults(book: Rulebook, common: Data) -> Faults:
    yield from _service(book, common)
    for name, key in book.keys.items():
        yield from _key(book, name, key)
        yield from _role(book, name, key, common)
        yield from _options(book, name, key)


def _service(book: Rulebook, common: Data) -> Faults:
    for section, own in (("texts", book.texts), ("orders", book.orders)):
        yield from (fault((section, n), "service") for n in common[section] if n not in own)
        for name in own.keys() - common[section].keys():
            yield fault((section, name), "unknown_field", meant=meant(name, common[section]))
    for name in book.texts.keys() & common["texts"].keys():
        if (text := book.texts[name]) != (usual := common["texts"][name]):
            yield from bad_blanks(book, ("texts", name), text, blanks(usual, book.locale))
    for name, verb in book.orders.items():
        if not verb.words and common["orders"].get(name, {}).get("words"):
            yield fault(("orders", name, "words"), "too_short")
    for name, key in common["keys"].items():
        if key["role"] not in FIGHT_ROLES and not book.key_for(key["role"]):
            yield fault(("keys", name), "service")
    for name, action in common["actions"].items():
        if action["kind"] == "order" and not book.action_of("order"):
            yield fault(("actions", name), "service")


def _key(book: Rulebook, name: str, key: Key) -> Faults:
    path: KeyPath = ("keys", name)
    for setting in given(key, SETTINGS):
        if key.type not in SETTINGS[setting]:
            yield fault((*path, setting), "out_of_place", other=f"type: {key.type}")
    if key.type == "choice" and not key.options:
        yield fault((*path, "options"), "too_short")
    if key.lapse_days and key.record != "scene":
        yield fault((*path, "lapse_days"), "needs", harmless=True, other="record: scene")
    if key.heals and not (key.holds_conditions or (key.numeric and key.on_sheet)):
        yield fault((*path, "heals"), "cannot_heal")
    if not (isinstance(key.max, int | None) or key.on_sheet):
        yield fault((*path, "max"), "plain_max")
    yield from bad_blanks(book, (*path, "shown"), key.shown or "", ("value", "signed"))
    if key.default is not None and key.type == "choice":
        yield from options(book, (*path, "default"), name, [key.default], harmless=False)
    for word, items in key.unclear.items():
        yield from options(book, (*path, "unclear", word), name, items)


def _options(book: Rulebook, name: str, key: Key) -> Faults:
    months: dict[int, str] = {}
    for option, details in key.options.items():
        here = ("keys", name, "options", option)
        if key.type != "list":
            for test in given(details, ("when", "unless")):
                yield fault((*here, test), "needs", other="type: list")
        for month in details.months:
            if key.type != "choice":
                yield fault((*here, "months"), "needs", other="type: choice")
            elif (other := months.setdefault(month, option)) != option:
                cause = ("keys", name, "options", other, "months")
                yield fault((*here, "months"), "month_taken", cause, month=month, name=other)
        yield from one_measure((*here, "lasts"), details.lasts)
        if details.lasts and not key.holds_conditions:
            yield fault((*here, "lasts"), "no_conditions", name=name)
        if details.then is not None:
            yield from options(book, (*here, "then"), name, [details.then], harmless=False)
            if not details.lasts:
                yield fault((*here, "then"), "needs", other="lasts")


def _role(book: Rulebook, name: str, key: Key, common: Data) -> Faults:
    if key.role is None:
        return
    path: KeyPath = ("keys", name)
    if (first := book.key_for(key.role)) != name:
        yield fault((*path, "role"), "role_taken", ("keys", first, "role"), name=first)
    usual = {"type": "number", "record": "sheet"}  # of wounds, age and health
    usual = {"type": "choice", "record": "scene"} if key.role == "season" else usual
    usual = next((k for k in common["keys"].values() if k["role"] == key.role), usual)
    for setting in ("type", "many", "record"):
        wanted = usual.get(setting, Key.model_fields[setting].default)
        if getattr(key, setting) != wanted:
            other = f"{setting}: {str(wanted).lower().replace('none', 'null')}"
            yield fault((*path, "role"), "needs", (*path, setting), other=other)
    if key.role == "health" and key.start is None:
        yield fault((*path, "role"), "needs", (*path, "start"), other="start")
    if key.role == "health" and book.fights.hit_points:
        yield fault((*path, "role"), "two_healths", ("fights", "hit_points"), name=name)
