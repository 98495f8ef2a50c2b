"""What the dice of one roll showed, in words. Every face is there, in the order thrown."""

from collections.abc import Iterator

from resolver.dice.nodes import Arithmetic, Brackets, Comparison, Group, Negative, Node
from resolver.dice.notation import Notation
from resolver.dice.throw import Die, replay
from resolver.language.phrasing import number, signed
from resolver.model.rolls import Roll
from resolver.rulebook.book import Rulebook

USUAL_SIDES = 6

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "/"}
_TESTS = {">=": "at_least", "<=": "at_most", ">": "more_than", "<": "less_than", "=": "exactly"}


def shown(book: Rulebook, roll: Roll) -> str:
    notation = Notation.parse(roll.notation)
    if group := notation.ordinary:
        return _ordinary(book, roll, group)
    thrown = replay(roll).groups
    if notation.hits:
        summed = book.say("hits_counted", test=comparison(book, notation.hits))
    else:
        summed = _with_values(notation.root, (dice for _, dice in thrown), alone=True)
    groups = [
        book.say("thrown_group", die=group.die, faces=", ".join(_die(book, group, d) for d in dice))
        for group, dice in thrown
        if dice
    ]
    return book.say("thrown", sum=summed, groups="; ".join(groups))


def comparison(book: Rulebook, test: Comparison) -> str:
    return book.say(_TESTS[test.sign], number=test.number)


def _ordinary(book: Rulebook, roll: Roll, group: Group) -> str:
    kept = roll.dice
    if group.keep:
        kept = sorted(kept, reverse=group.keep.highest)[: group.keep.number]
    faces = " + ".join(map(str, kept))
    # To check a die, one must know its sides.
    if group.sides != USUAL_SIDES and roll.label.partition(" №")[0] != roll.notation:
        faces = book.say("draw", face=faces, notation=group.die)
    return book.say("kept", kept=faces, all=", ".join(map(str, roll.dice))) if group.keep else faces


def _with_values(node: Node, thrown: Iterator[list[Die]], alone: bool = False) -> str:
    """The expression, with the dice that count in each group's place."""
    match node:
        case Brackets(inner):
            return f"({_with_values(inner, thrown, alone=True)})"
        case Negative(inner):
            return f"−{_with_values(inner, thrown)}"
        case Arithmetic(left, sign, right):
            return f"{_with_values(left, thrown)} {_SIGNS[sign]} {_with_values(right, thrown)}"
        case Group(count):
            _with_values(count, thrown)  # steps over the dice that said how many to throw
            values = [die.value for die in next(thrown) if die.counts] or [0]
            text = " + ".join(map(number, values)).replace("+ −", "− ")
            return text if alone or text.isdigit() else f"({text})"
    return str(node)


def _die(book: Rulebook, group: Group, die: Die) -> str:
    face = str(die.face)
    if group.fudge:
        face = book.say("thrown_fudge", face=face, value=signed(die.value))
    fates = {
        "die_added": die.added,
        "die_replacement": die.replacement,
        "die_rerolled": die.rerolled,
        "die_dropped": die.dropped,
    }
    marks = " / ".join(book.say(text) for text, befell in fates.items() if befell)
    return book.say("thrown_marked", face=face, marks=marks) if marks else face
