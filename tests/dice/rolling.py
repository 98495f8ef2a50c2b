"""Takes a notation through the engine, with no tag around it."""

from resolver.check.loader import load_rulebook
from resolver.engine.cast import cast
from resolver.engine.ready import ready
from resolver.model.cats import Cat
from resolver.model.requests import Request, Side
from resolver.tags.dice import set_dice

BOOK = load_rulebook("dice")
IDENTITY = "7/dice/1"


def planned(notation):
    request = Request("dice", f"[кубик {notation}]")
    set_dice(BOOK, request, notation)
    return ready(BOOK, [Side(Cat("", "Ольха"), IDENTITY, request)])


def rolled(notation, dice):
    return cast(BOOK, planned(notation), dice)
