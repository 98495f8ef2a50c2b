"""From what a GM sent, the amendments as they would be. Nothing here saves.

Only what the GM altered counts, so another's changes in between stay.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from resolver.check.loader import beneath_amendments, read_amendments
from resolver.desk import rule_words, shown
from resolver.desk.rule_fields import NEW, STEP, Field, Form, Group, Sent, is_altered, typed_in
from resolver.desk.stale import Change
from resolver.desk.wording import messages, refusal
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fold
from resolver.model.differences import Setting, leaves, value_at

if TYPE_CHECKING:
    from resolver.rulebook.rewriting import Layer

LONGEST_TEXT = 100_000
_UNSET = object()  # null is a setting too: it takes away what is inherited


@dataclass(frozen=True)
class Draft:
    text: str
    clashes: list[Change]  # what another GM has changed meanwhile, and this would change again


def from_form(game: Game, rules: str, form: Form, sent: Sent) -> Draft:
    names = [name.removeprefix("was.") for name in sent if name.startswith("was.")]
    fields = {field.name: field for group in form.groups for field in group.fields}
    changes: dict[Setting, object] = {}
    clashes = []
    for name in (name for name in names if is_altered(sent, name)):
        typed, was = typed_in(sent, name), sent[f"was.{name}"]
        if (field := fields.get(name)) is None:
            kind, *setting = name.split(STEP)
            if kind != "removal":
                gone = messages().gettext("no longer in the rules")
                clashes.append(Change(rule_words.place(tuple(setting), game.book), None, gone))
        elif NEW not in field.setting and not shown.alike(typed, field.text):
            changes |= {field.setting: _value(field, typed), **dict.fromkeys(field.takes_along)}
            if not shown.alike(was, field.text):
                clashes.append(Change(rule_words.place(field.setting, game.book), was, field.text))
    for group in form.groups:
        if any(field.is_altered(sent) and NEW in field.setting for field in group.fields):
            changes |= _additions(game, group, sent)
    text = game.store.amendments.text()
    if changes:
        base = beneath_amendments(rules, text)
        text = str(_layer(text).amended(changes, base))
    return Draft(text, clashes)


def _additions(game: Game, group: Group, sent: Sent) -> Iterator[tuple[Setting, object]]:
    naming, *fields = group.fields
    if not (names := _words(naming.typed(sent))):
        raise refusal(messages().gettext("Give the new entry a name."))
    now = value_at(game.book.model_dump(mode="json", by_alias=True), naming.setting[:-1]) or {}
    for name in names:
        entry = group.filed_as(name)
        if taken := next((each for each in now if fold(each) == fold(entry)), None):
            said = messages().gettext("“%(name)s” is in the rules already.")
            raise refusal(said, name=taken)
        yield (*naming.setting[:-1], entry), {}
        yield from group.brings(name).items()
        for field in fields:
            setting = tuple(entry if step == NEW else step for step in field.setting)
            value = _value(field, field.typed(sent))
            if value not in (None, []):
                yield setting, value


def _value(field: Field, typed: str) -> object:
    if field.kind == "words":
        return _words(typed)
    if not typed or field.kind == "removal":
        return None
    if field.kind == "options":
        return _words(typed)
    if re.fullmatch(r"[-+−–—]? ?[0-9]{1,15}", typed):
        return int(re.sub("[−–—]", "-", typed).replace(" ", ""))
    if field.kind == "number":
        bad = messages().gettext("%(field)s: this needs a whole number, not “%(typed)s”.")
        raise refusal(bad, field=field.label, typed=shorten(typed, 20))
    return typed


def _words(typed: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, re.split("[,;]", typed)))))


def from_text(game: Game, text: str, began_at: int) -> Draft:
    """`began_at` is the revision that the editor was opened on."""
    text, stored = text.replace("\r\n", "\n").strip("\n"), game.store.amendments
    if len(text) > LONGEST_TEXT:
        long = messages().gettext("The amendments may take up to %(limit)s characters.")
        raise refusal(long, limit=LONGEST_TEXT)
    if began_at == stored.last():
        return Draft(text, [])
    was, now, own = (leaves(_settings(t)) for t in (stored.text(began_at), stored.text(), text))
    layer, clashes = _layer(text), []
    for setting in {**was, **now}:
        before, theirs, mine = (each.get(setting, _UNSET) for each in (was, now, own))
        if theirs in (before, mine):
            continue
        if mine != before:
            values = (rule_words.value(None if v is _UNSET else v) for v in (before, theirs))
            clashes.append(Change(rule_words.place(setting, game.book), *values))
        elif theirs is _UNSET:
            layer.drop(setting)
        else:
            layer.put(setting, theirs)
    return Draft(str(layer), clashes)


def _settings(text: str) -> dict[str, Any]:
    return read_amendments(text).data


def _layer(text: str) -> "Layer":
    # Imported here, so that a desk on which nobody changes the rules doesn't hold the library.
    from resolver.rulebook.rewriting import Layer

    return Layer(text)
