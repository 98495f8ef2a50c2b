"""A result in words, with its whole sum."""

from collections.abc import Iterator, Sequence

from resolver.dice.nodes import Arithmetic, Brackets, Comparison, Group, Negative, Node
from resolver.dice.notation import Notation
from resolver.dice.throw import Die, replay
from resolver.language.phrasing import fill, number, shorten, show, signed
from resolver.model.blocks import Block, Line, Source
from resolver.model.requests import Side
from resolver.model.rolls import Result, Roll
from resolver.replies.changes import told
from resolver.rulebook.book import Rulebook

USUAL_SIDES = 6

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "/"}
_TESTS = {">=": "at_least", "<=": "at_most", ">": "more_than", "<": "less_than", "=": "exactly"}


def describe(book: Rulebook, result: Result, roll_number: int | None) -> Block:
    status = "resolved" if result.rolls else result.status
    heading = book.say(f"title_{status}", number=roll_number) if roll_number else ""
    if not roll_number and status != "resolved":
        heading = book.say(f"status_{status}")
    parts = [
        heading,
        "" if status == "waiting" else book.title_of(result.action),
        cats(result),
        *_setting(book, result),
    ]
    lines = roll_lines(book, result) + [Line(book.word(t)) for t in told(book, result.owned)]
    lines += [Line(book.word(text)) for text in (result.message, *result.notes) if text]
    if status == "resolved" and not lines:
        lines.append(Line(book.say("nothing_changed")))
    lines += [Line(tag, code=True) for tag in result.fix.splitlines()]
    return Block(" · ".join(filter(None, parts)), lines, sources=sources(book, result))


def in_full(book: Rulebook, result: Result) -> str:
    """All of it in one line."""
    block = describe(book, result, None)
    return " ".join([f"{block.title}.", *(line.plain for line in block.lines)])


def cats(result: Result) -> str:
    names = [cat.name for cat in result.cats]
    names = names[:1] if result.cats[1:] == result.cats[:1] else names
    return f"{', '.join(names[:-1])} — {names[-1]}" if len(names) > 1 else "".join(names)


def sources(book: Rulebook, result: Result) -> list[Source]:
    """One for each tag. An animal, or a cat whose defence was forced, has none of its own."""
    sides = {side.identity: side for side in result.sides if side.request.tag}
    if len(sides) > 1:  # the tag that the defence is rolled under carries the reference
        last = result.sides[-1].identity
        sides[last] = sides.pop(last)
    return [
        Source(side.cat.name if len(sides) > 1 else book.say("post"), side.url, identity)
        for identity, side in sides.items()
    ]


def circumstances(book: Rulebook, sides: Sequence[Side]) -> str:
    """The season, the weather and whatever else the rulebook wants in a heading."""
    texts = {}
    for name, fact in (pair for side in sides for pair in side.facts.items()):
        if (key := book.keys.get(name)) and key.shown:
            as_signed = signed(fact) if isinstance(fact, int) else show(fact)
            texts[name] = fill(key.shown, {"value": show(fact), "signed": as_signed})
    return ", ".join(texts.values())


def _setting(book: Rulebook, result: Result) -> list[str]:
    words = [word for side in result.sides for word in _own_words(book, side)]
    sparring = book.key_for("sparring") if result.sparring else ""
    return [circumstances(book, result.sides), shorten(", ".join(words), 200), sparring]


def _own_words(book: Rulebook, side: Side) -> list[str]:
    texts = [
        show(value.value)
        for name, value in side.values.items()
        if name in book.keys
        and book.keys[name].type == "text"
        and name not in side.request.inflected
    ]
    return list(filter(None, [side.request.about, *texts]))


def roll_lines(book: Rulebook, result: Result) -> list[Line]:
    fight = len(result.sides) > 1
    lines = []
    for roll in result.rolls:
        label = f"{roll.label} ({result.sides[roll.side].cat.name})" if fight else roll.label
        if roll.given:
            label += f" ({', '.join(f'{each.name} {number(each.value)}' for each in roll.given)})"
        verdict = roll.text or (book.say("drawn", item=roll.drawn) if roll.drawn else "")
        stopped = f" {book.say('dice_stopped')}" if _stopped(roll) else ""
        lines.append(Line(f"{label}: {arithmetic(book, roll)}.{stopped}", verdict))
    if fight and result.rolls:
        *attacks, defence = (roll.total for roll in result.rolls)
        attack = number(sum(attacks))
        if len(result.damage_rules) > 1:  # each was reckoned by itself
            attack = ", ".join(map(number, attacks))
        elif len(attacks) > 1:
            attack = f"{' + '.join(map(number, attacks)).replace('+ −', '− ')} = {attack}"
        verdict = book.say("damage", damage=result.damage) if result.damage else ""
        total = book.say("exchange", attack=attack, defence=defence)
        lines.append(Line(total, verdict or book.say("no_damage")))
    return lines


def _stopped(roll: Roll) -> bool:
    return not (roll.drawn or Notation.parse(roll.notation).ordinary) and replay(roll).stopped


def arithmetic(book: Rulebook, roll: Roll) -> str:
    if roll.drawn:
        return book.say("draw", face=roll.total, notation=roll.notation)
    faces = _faces(book, roll)
    text = ", ".join([faces, *(f"{bonus.name} {signed(bonus.value)}" for bonus in roll.modifiers)])
    if roll.modifiers or len(roll.dice) > 1 or not Notation.parse(roll.notation).ordinary:
        text += f" = {number(roll.total)}"
    if roll.target:
        text += " " + book.say("target", test=_comparison(book, Comparison(*roll.target)))
    return text if roll.need is None else f"{text} {book.say('need', need=roll.need)}"


def _faces(book: Rulebook, roll: Roll) -> str:
    """Every face is there, in the order thrown, so that each can be checked."""
    notation = Notation.parse(roll.notation)
    if group := notation.ordinary:
        return _ordinary(book, roll, group)
    thrown = replay(roll).groups
    if notation.hits:
        summed = book.say("hits_counted", test=_comparison(book, notation.hits))
    else:
        summed = _with_values(notation.root, (dice for _, dice in thrown), alone=True)
    groups = [
        book.say("thrown_group", die=group.die, faces=", ".join(_die(book, group, d) for d in dice))
        for group, dice in thrown
        if dice
    ]
    if not groups:
        return book.say("no_dice")
    return book.say("thrown", sum=summed, groups="; ".join(groups))


def _comparison(book: Rulebook, test: Comparison) -> str:
    return book.say(_TESTS[test.sign], number=test.number)


def _ordinary(book: Rulebook, roll: Roll, group: Group) -> str:
    kept = roll.dice
    if group.keep:
        kept = sorted(kept, reverse=group.keep.highest)[: group.keep.number]
    faces = " + ".join(map(str, kept))
    # To check a die, one must know its sides.
    if group.sides != USUAL_SIDES and roll.label.removesuffix(f" {roll.item}") != roll.notation:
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


def outcome(book: Rulebook, result: Result) -> str:
    """The result in a few words, for a row of the log."""
    if result.status != "resolved":
        return book.say(f"status_{result.status}")
    if not result.rolls:
        return " ".join(map(book.word, told(book, result.owned))) or book.say("no_rolls")
    if result.damage is not None:
        return roll_lines(book, result)[-1].verdict
    if result.success is None:
        return ", ".join(roll.drawn or number(roll.total) for roll in result.rolls)
    if result.sides[0].request.repeat > 1:
        return book.say("hits", count=sum(bool(roll.success) for roll in result.rolls))
    action = book.actions.get(result.action or "")
    if action and action.each and not action.spends_items:
        found = ", ".join(roll.label for roll in result.rolls if roll.success)
        return book.say("found", items=found) if found else book.say("found_nothing")
    return next((roll.text for roll in reversed(result.rolls) if roll.text), "")
