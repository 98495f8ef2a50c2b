"""A resolution in Russian, with its whole sum."""

from resolver.dice.notation import Notation
from resolver.engine.values import show, shown
from resolver.language.phrasing import number, shorten, signed
from resolver.model.rolls import Resolution, Roll, Side
from resolver.replies.block import Block, Line, Source
from resolver.rulebook.book import Rulebook

USUAL_SIDES = 6


def describe(book: Rulebook, resolution: Resolution, roll_number: int | None) -> Block:
    status = "resolved" if resolution.rolls else resolution.status
    heading = book.say(f"title_{status}", number=roll_number) if roll_number else ""
    if not roll_number and status != "resolved":
        heading = book.say(f"status_{status}")
    parts = [
        heading,
        "" if status == "waiting" else book.title_of(resolution.action),
        cats(resolution),
        *_setting(book, resolution),
    ]
    lines = roll_lines(book, resolution)
    lines += [Line(text) for text in (resolution.message, *resolution.notes) if text]
    if resolution.fix:
        lines.append(Line(resolution.fix, code=True))
    return Block(" · ".join(filter(None, parts)), lines, sources=sources(book, resolution))


def cats(resolution: Resolution) -> str:
    names = [side.cat.name for side in resolution.sides]
    return f"{', '.join(names[:-1])} — {names[-1]}" if len(names) > 1 else "".join(names)


def sources(book: Rulebook, resolution: Resolution) -> list[Source]:
    """One for each tag. An animal, or a cat whose defence was forced, has none of its own."""
    sides = {side.identity: side for side in resolution.sides if side.request.tag}
    if len(sides) > 1:  # the tag that the defence is rolled under carries the reference
        last = resolution.sides[-1].identity
        sides[last] = sides.pop(last)
    return [
        Source(side.cat.name if len(sides) > 1 else book.say("post"), side.url, identity)
        for identity, side in sides.items()
    ]


def _setting(book: Rulebook, resolution: Resolution) -> list[str]:
    words = [word for side in resolution.sides for word in _own_words(book, side)]
    sparring = book.key_for("sparring") if resolution.sparring else ""
    return [", ".join(shown(book, resolution.sides)), shorten(", ".join(words), 200), sparring]


def _own_words(book: Rulebook, side: Side) -> list[str]:
    texts = [
        show(value.value)
        for name, value in side.values.items()
        if name in book.keys
        and book.keys[name].type == "text"
        and name not in side.request.inflected
    ]
    return list(filter(None, [side.request.about, *texts]))


def roll_lines(book: Rulebook, resolution: Resolution) -> list[Line]:
    fight = len(resolution.sides) > 1
    lines = []
    for roll in resolution.rolls:
        label = f"{roll.label} ({resolution.sides[roll.side].cat.name})" if fight else roll.label
        verdict = roll.text or (book.say("drawn", item=roll.drawn) if roll.drawn else "")
        lines.append(Line(f"{label}: {arithmetic(book, roll)}.", verdict))
    if fight and resolution.rolls:
        *attacks, defence = (roll.total for roll in resolution.rolls)
        attack = number(sum(attacks))
        if len(attacks) > 1:
            attack = f"{' + '.join(map(number, attacks)).replace('+ −', '− ')} = {attack}"
        verdict = book.say("damage", damage=resolution.damage) if resolution.damage else ""
        total = book.say("exchange", attack=attack, defence=defence)
        lines.append(Line(total, verdict or book.say("no_damage")))
    return lines


def arithmetic(book: Rulebook, roll: Roll) -> str:
    if roll.drawn:
        return book.say("draw", face=roll.total, notation=roll.notation)
    notation = Notation.parse(roll.notation)
    kept = notation.kept(roll.dice)
    faces = " + ".join(map(str, kept))
    if notation.sides != USUAL_SIDES and roll.label != roll.notation:  # to check it, one must know
        faces = book.say("draw", face=faces, notation=f"d{notation.sides}")
    if len(kept) < len(roll.dice):
        faces = book.say("kept", kept=faces, all=", ".join(map(str, roll.dice)))
    terms = [faces, *(f"{bonus.name} {signed(bonus.value)}" for bonus in roll.modifiers)]
    text = ", ".join(terms)
    if len(roll.dice) > 1 or roll.modifiers:
        text += f" = {number(roll.total)}"
    return text if roll.need is None else f"{text} {book.say('need', need=roll.need)}"


def outcome(book: Rulebook, resolution: Resolution) -> str:
    """The result in a few words, for a row of the log."""
    if resolution.status != "resolved":
        return book.say(f"status_{resolution.status}")
    if not resolution.rolls:
        return book.say("no_rolls")
    if resolution.damage is not None:
        return roll_lines(book, resolution)[-1].verdict
    if resolution.success is None:
        return ", ".join(roll.drawn or number(roll.total) for roll in resolution.rolls)
    action = book.actions.get(resolution.action or "")
    if action and action.each:
        found = ", ".join(roll.label for roll in resolution.rolls if roll.success)
        return book.say("found", items=found) if found else book.say("found_nothing")
    return next((roll.text for roll in reversed(resolution.rolls) if roll.text), "")
