"""Named formulas that can't be worked out at all, and conditions that lead back to themselves."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from resolver.check.faults import Faults, fault
from resolver.check.sites import RESERVED, all_stages
from resolver.dice import formula
from resolver.dice.nodes import FUNCTIONS, Name
from resolver.files import KeyPath
from resolver.rulebook.book import Rulebook
from resolver.rulebook.formulas import in_formulas, names_in

DEEPEST = 10  # formulas, each of which names the next


def faults(book: Rulebook) -> Faults:
    """No other check of a formula may run while there are any."""
    taken: dict[str, KeyPath] = {in_formulas(str(at[-1])): at for at, _ in all_stages(book)}
    taken |= {name: ("keys", name) for name in book.keys}
    for name in book.formulas:
        path = ("formulas", name)
        if name in (*RESERVED, *FUNCTIONS):
            yield fault(path, "reserved_name", name=name)
        elif name in taken:
            other = ".".join(map(str, taken[name]))
            yield fault(path, "two_meanings", taken[name], word=name, other=other)
        elif not _is_name(name):
            yield fault(path, "bad_formula_name", name=name)
    yield from _formulas(book)
    for name, key in book.keys.items():
        follows = {n: [o.then] for n, o in key.options.items() if o.then is not None}
        if circle := _circle(follows):
            path_of = ("keys", name, "options", circle[0], "then")
            yield fault(path_of, "endless_then", names=" → ".join(circle))


def _is_name(text: str) -> bool:
    try:
        return "." not in text and formula.parse(text) == Name(text)
    except ValueError:
        return False


def _formulas(book: Rulebook) -> Faults:
    values = {name: [value for _, value in key.formulas] for name, key in book.keys.items()}
    values |= {name: [value] for name, value in book.formulas.items()}
    uses = {
        name: [book.names.split(used)[1] for value in each for used in names_in(value)]
        for name, each in values.items()
    }

    def path(name: str) -> KeyPath:
        return "formulas" if name in book.formulas else "keys", name

    if circle := _circle(uses):
        yield fault(path(circle[0]), "circle", path(circle[1]), names=" → ".join(circle))
        return
    depths: dict[str, int] = {}
    for name in TopologicalSorter(uses).static_order():
        below = max((depths[used] for used in uses.get(name, ())), default=0)
        depths[name] = below + bool(name in book.formulas or uses.get(name))
        if depths[name] > DEEPEST:
            yield fault(path(name), "deep_formulas", limit=DEEPEST)
            return


def _circle(leads_to: Mapping[str, list[str]]) -> list[str]:
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []
