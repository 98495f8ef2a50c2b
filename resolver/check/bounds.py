"""Divisors that may be zero, and numbers outside their key's limits."""

from resolver.check import sites
from resolver.check.faults import Faults, fault
from resolver.check.reach import Reach
from resolver.check.references import backwards
from resolver.check.totals import Totals
from resolver.dice import formula
from resolver.dice.errors import NotationError
from resolver.dice.formula import Span
from resolver.files import KeyPath
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import placed
from resolver.rulebook.formulas import ANY, Value, names_in
from resolver.rulebook.schema import Placed


def foundations(book: Rulebook) -> Faults:
    """Of the named formulas and the keys. While there are any, no name's range is known."""
    reach = Reach(book)
    for path, value, _ in sites.values(book):
        if path[0] in ("formulas", "keys"):
            yield from _divisors(reach, path, value)


def faults(book: Rulebook, totals: Totals) -> Faults:
    for path, value, spot in sites.values(book):
        if path[4:] != ("dice",) and (reach := totals.at(spot)):
            yield from _divisors(reach, path, value)
    yield from _keys(book)
    yield from _animals(book)


def _divisors(reach: Reach, path: KeyPath, value: Value) -> Faults:
    def span(name: str) -> Span:
        try:
            return reach.span(name)
        except NotationError:  # that name's own fault
            return 1, ANY[1]

    cases: Placed = placed(path, value)
    for here, text in cases:
        try:
            if isinstance(text, str):
                formula.reach(formula.parse(text), span)
        except NotationError as error:
            yield fault(here, "zero_divisor", divisor=error.message.blanks["divisor"])


def _keys(book: Rulebook) -> Faults:
    for name, key in book.keys.items():
        path, low, high = ("keys", name), int(key.type == "list") or key.min, book.highest(key)
        yield from backwards((*path, "max"), low, high)
        starts: Placed = placed((*path, "start"), key.start)
        for here, start in starts if low <= high else ():
            least, most = Reach(book).of(start)
            if most < low or least > high:
                yield fault(here, "outside", (*path, "max"), name=name, low=low, high=high)
            elif key.role == "health" and most == low:
                yield fault(here, "starts_beaten", (*path, "min"))


def _animals(book: Rulebook) -> Faults:
    """An animal may outdo the highest, unless a formula, which would stop there, reads the key."""
    read = {book.names.split(n)[1] for _, value, _ in sites.values(book) for n in names_in(value)}
    for species, animal in book.fights.animals.items():
        for name, fact in animal.sheet.items():
            if (key := book.keys.get(name)) and key.numeric and isinstance(fact, int):
                low, high = key.min, book.highest(key)
                if fact < low or (fact > high and name in read and key.role != "health"):
                    path = ("fights", "animals", species, "sheet", name)
                    yield fault(path, "outside", ("keys", name), name=name, low=low, high=high)
