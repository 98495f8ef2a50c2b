"""`[помощь]`, written from the rulebook in force."""

from resolver.language.phrasing import shorten, signed
from resolver.language.words import fits, split
from resolver.model.blocks import Block, Line
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import OTHERWISE, By
from resolver.rulebook.schema import Action, Key, Stage
from resolver.tags.reader import body_of, refuse_malformed
from resolver.tags.scan import Tag


def help_for(book: Rulebook, tag: Tag) -> Block:
    """Raises Refusal if the tag is malformed."""
    refuse_malformed(book, tag)
    return help_block(book, body_of(tag).replace(":", " ").partition(" ")[2])


def help_block(book: Rulebook, about: str = "") -> Block:
    if not split(about):
        return _overview(book)
    asked = [about, *split(about)]  # «сбор трав», or «по охоте»
    for name, action in book.actions.items():
        names = (*action.words, action.title, book.title_of(book.logged_as(name)))
        if action.kind != "help" and any(fits(typed, word) for typed in asked for word in names):
            return _orders(book, action) if action.kind == "order" else _action(book, name, action)
    block = _overview(book)
    block.lines.insert(0, Line(book.say("help_unknown", word=shorten(about, 30))))
    return block


def _overview(book: Rulebook) -> Block:
    lines = [Line(book.say("help_intro"))]
    for action in sorted(book.actions.values(), key=lambda action: action.kind == "help"):
        if action.kind != "order":
            example = next(iter(action.examples), f"[{action.words[0]}]")
            lines += [Line(f"{action.title}. {action.help}"), Line(example, code=True)]
    return Block(book.say("help_title", about=book.title), lines)


def _orders(book: Rulebook, action: Action) -> Block:
    lines = [Line(action.help)]
    for verb in book.orders.values():
        lines += [Line(verb.help), Line(verb.example, code=True)] if verb.help else []
    return Block(book.say("help_title", about=action.title), lines)


def _action(book: Rulebook, name: str, action: Action) -> Block:
    lines = [Line(action.help)] if action.help else []
    lines += [Line(_stage(book, label, stage)) for label, stage in action.stages.items()]
    skills = [key for key in book.keys_of[name] if key in book.skills]
    if skills:
        lines.append(Line(book.say("help_skills", keys=", ".join(skills), high=book.limits.skill)))
    for key_name in book.keys_of[name]:
        if key_name not in skills and (values := _values(book, book.keys[key_name])):
            lines.append(Line(f"{key_name}: {values}".rstrip(".") + "."))
    lines += [Line(example, code=True) for example in action.examples]
    return Block(book.say("help_title", about=action.title), lines)


def _cases(book: Rulebook, chosen: object) -> str:
    if not isinstance(chosen, By):
        return str(chosen)
    cases = chosen.cases.items()
    return ", ".join(f"{book.say('else') if n == OTHERWISE else n} — {case}" for n, case in cases)


def _stage(book: Rulebook, label: str, stage: Stage) -> str:
    if stage.draw is not None:
        return book.say("help_draw", stage=label)
    text = ", ".join([f"{label}: {_cases(book, stage.dice)}", *stage.modifiers]) + "."
    need = "" if stage.need is None else book.say("help_need", need=_cases(book, stage.need))
    return f"{text} {need}".strip()


def _values(book: Rulebook, key: Key) -> str:
    if key.numeric:
        return f"{book.say('help_range', low=key.min, high=book.highest(key))} {key.hint}".strip()
    counted = not key.on_sheet and any(option.value for option in key.options.values())
    options = [
        f"{name} {signed(option.value)}" if counted else name
        for name, option in key.options.items()
    ]
    return key.hint or ", ".join(options)
