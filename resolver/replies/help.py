"""`[помощь]`, written from the rulebook in force."""

from collections.abc import Iterator
from itertools import groupby

from resolver.language.phrasing import shorten, signed
from resolver.language.words import fits, split, words_in
from resolver.model.blocks import Block, Line
from resolver.replies.changes import spell
from resolver.rulebook.book import Rulebook
from resolver.rulebook.choice import OTHERWISE, By
from resolver.rulebook.schema import PERIODS, Action, Key, Stage
from resolver.tags.reader import body_of, refuse_malformed
from resolver.tags.scan import Tag


def help_for(book: Rulebook, tag: Tag) -> Block:
    """Raises Refusal if the tag is malformed."""
    refuse_malformed(book, tag)
    return help_block(book, body_of(tag).replace(":", " ").partition(" ")[2])


def help_block(book: Rulebook, about: str = "") -> Block:
    if not split(about):
        return _overview(book)
    asked = [about, *words_in(about)]  # «сбор трав», or «по охоте»
    named = [
        (name, (*action.words, action.title, book.title_of(book.logged_as(name))))
        for name, action in book.actions.items()
    ]
    loosely = [(name, (*action.synonyms, *action.hinted)) for name, action in book.actions.items()]
    for name, names in (*named, *loosely):
        action = book.actions[name]
        itself = action.kind == "help" and action.shows == "rules"
        if not itself and any(fits(typed, word) for typed in asked for word in names):
            return _orders(book, action) if action.kind == "order" else _action(book, name, action)
    block = _overview(book)
    block.lines.insert(0, Line(book.say("help_unknown", word=shorten(about, 30))))
    return block


def _overview(book: Rulebook) -> Block:
    lines = [Line(book.say("help_intro"))]
    for name, action in sorted(book.actions.items(), key=lambda pair: _place(pair[1])):
        of_use = action.shows != "stores" or book.all_stores
        if action.kind != "order" and not action.gm_only and of_use:
            lines += _in_brief(book, name)
    return Block(book.say("help_title", about=book.title), lines)


def _in_brief(book: Rulebook, name: str) -> list[Line]:
    action = book.actions[name]
    target = f" {book.key_for('target')}=…" if action.kind == "check" and book.aims(name) else ""
    example = next(iter(action.examples), f"[{action.words[0]}{target}]")
    return [Line(f"{action.title}. {action.help}"), Line(example, code=True)]


def _place(action: Action) -> tuple[bool, bool]:
    return action.kind == "help", action.shows == "rules"


def _orders(book: Rulebook, action: Action) -> Block:
    lines = [Line(action.help)]
    for name, verb in book.orders.items():
        lines += [Line(verb.help), Line(verb.example, code=True)] if book.offers(name) else []
    for name in (name for name, each in book.actions.items() if each.gm_only):
        lines += _in_brief(book, name)
    return Block(book.say("help_title", about=action.title), lines)


def _action(book: Rulebook, name: str, action: Action) -> Block:
    lines = [Line(action.help)] if action.help else []
    lines += [Line(_stage(book, label, stage)) for label, stage in action.stages.items()]
    lines += map(Line, _terms(book, name, action))
    used = [] if action.kind == "help" else book.keys_of[name]
    used = [key for key in used if not book.always_kept(key)]
    skills = [key for key in used if key in book.skills]
    for high, alike in groupby(skills, lambda skill: book.highest(book.keys[skill])):
        lines.append(Line(book.say("help_skills", keys=", ".join(alike), high=high)))
    for key_name in used:
        if key_name not in skills and (values := _values(book, book.keys[key_name])):
            lines.append(Line(f"{key_name}: {values}".rstrip(".") + "."))
    lines += [Line(example, code=True) for example in action.examples]
    lines = lines or _in_brief(book, name)
    return Block(book.say("help_title", about=action.title), lines)


def _terms(book: Rulebook, name: str, action: Action) -> Iterator[str]:
    """What it needs, costs and allows."""
    if action.kind == "check" and book.aims(name):
        yield book.say("help_target", key=book.key_for("target"))
    if action.cost:
        costs = (
            f"{_paid_in(book, what)} {_cases(book, n, True)}" for what, n in action.cost.items()
        )
        yield book.say("help_cost", cost=", ".join(costs))
    for period in PERIODS:
        if (limit := getattr(action, period)) is not None:
            yield book.say("help_limit", limit=_cases(book, limit, True), period=book.say(period))
    if action.cooldown:
        yield book.say("help_cooldown", spell=book.word(spell(action.cooldown)))
    yield from (ban.text for ban in action.forbid if not any("." in name for name in ban.tested))


def _paid_in(book: Rulebook, written: str) -> str:
    place = book.place_of(written)
    return (
        written if place is None else place.field if place.item in ("", *book.keys) else place.item
    )


def _cases(book: Rulebook, chosen: object, inner: bool = False) -> str:
    if isinstance(chosen, str) and chosen in book.formulas:
        return _cases(book, book.formulas[chosen], inner)
    if not isinstance(chosen, By):
        text = book.in_words(str(chosen))
        return f"({text})" if inner and isinstance(chosen, str) else text
    named = {book.say("else") if n == OTHERWISE else n: case for n, case in chosen.cases.items()}
    cases = ", ".join(
        book.say("labelled", name=name.replace("..", "…"), value=_cases(book, case, True))
        for name, case in named.items()
    )
    return f"({cases})" if inner else cases


def _stage(book: Rulebook, label: str, stage: Stage) -> str:
    if stage.draw is not None:
        return book.say("help_draw", stage=label)
    text = ", ".join([f"{label}: {_cases(book, stage.dice)}", *stage.modifiers]) + "."
    aim = "help_need_under" if stage.rolls_under else "help_need"
    need = "" if stage.need is None else book.say(aim, need=_cases(book, stage.need))
    return f"{text} {need}".strip()


def _values(book: Rulebook, key: Key) -> str:
    if key.numeric:
        limited = key.type == "skill" or key.max is not None
        text = "help_range" if limited else "help_from"
        return f"{book.say(text, low=key.min, high=book.highest(key))} {key.hint}".strip()
    counted = not key.on_sheet and any(option.value for option in key.options.values())
    options = [
        f"{name} {signed(option.value)}" if counted else name
        for name, option in key.options.items()
    ]
    return key.hint or ", ".join(options)
