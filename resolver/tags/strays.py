"""Hints for what has no place in a player's tag."""

import re
from collections.abc import Sequence
from itertools import takewhile

from resolver.language.phrasing import shorten
from resolver.language.words import fits, unstretched
from resolver.model.messages import Refusal
from resolver.tags import hints, nodes, prose
from resolver.tags.opening import openings
from resolver.tags.request_lexicon import RequestLexicon

_BONUS = re.compile(r"[-+] ?\d+")


def several_times(lexicon: RequestLexicon, at: int) -> Refusal | None:
    if (found := lexicon.times_at(at)) is None:
        return None
    (end, count), body = found, lexicon.body
    without = body.mended(at, end)
    if lexicon.action.kind != "dice":
        return Refusal("one_attempt", without, words=body.written(at, end))
    head = body.written(0, lexicon.read[0].end)
    rest = without[1:].removeprefix(head).strip()
    fix = f"[{lexicon.action.words[0]} x{count} {rest}"
    return Refusal("repeat_first", fix, count=count)


def number(lexicon: RequestLexicon, item: nodes.Count) -> Refusal:
    body, keys, term = lexicon.body, lexicon.book.keys, item.number
    typed, value = shorten(body.written(item.start, item.end), 20), term.sign + term.text
    # «2 нюх», «+2 к нюху»
    after = item.end + (0 < len(body[item.end].word) < 3)
    name = lexicon.words.inflected_keys.get(body[after].word, "")
    if name in lexicon.used and keys[name].numeric and not lexicon.number_at(after + 1):
        fix = body.mended(item.start, after + 1, f"{name}={value}")
        return Refusal("number_needs_key", fix, typed=typed, key=name)
    # «минус 5 градусов», «прыжок +1»
    measured = [n for n in lexicon.used if any(fits(body[item.end].text, u) for u in keys[n].units)]
    bonuses = [n for n in lexicon.used if term.sign and keys[n].min < 0 and not keys[n].record]
    if len(meant := measured or bonuses) == 1:
        spaced = " " * body.glued(item.start)
        fix = body.mended(item.start, item.end, f"{spaced}{meant[0]}={value}")
        return Refusal("number_needs_key", fix, typed=typed, key=meant[0])
    return Refusal("stray_number", typed=typed, keys=hints.few(lexicon.numeric(lexicon.used)))


def word(lexicon: RequestLexicon, items: Sequence[nodes.Node], place: int) -> Refusal:
    body, words, at = lexicon.body, lexicon.words, items[place].start
    term = body[at]
    if term.kind == "dice":
        fix = "" if lexicon.number_at(at + 1) else body.mended(at, at + 1)
        return Refusal("own_dice", fix, typed=shorten(term.text, 20))
    if prose.stands_in(lexicon, at):
        end, name = lexicon.name_at(at + 1, of_a_cat=True)
        key = lexicon.book.key_for("actor")
        return Refusal("for_whom", body.mended(at, end, f"{key}={name}"), key=key)
    if lexicon.looks_like_name(at) and (named := _second_name(lexicon, at)):
        return named
    denied = term.word in words.asides or body[at + 1].word in words.negations
    if denied or prose.names_something(lexicon, at) or prose.is_place(lexicon, at):
        return _prose(lexicon, items, place)
    if term.word and (words.near_key(term.text) or body[at + 1].kind == "number"):
        return hints.unknown_key(lexicon, at)
    if meant := hints.near_option(unstretched(term.text), lexicon.spellings):
        return hints.misspelt(lexicon, at, meant)
    return _bare_prey(lexicon, items, place) or _prose(lexicon, items, place)


def _bare_prey(lexicon: RequestLexicon, items: Sequence[nodes.Node], place: int) -> Refusal | None:
    """`[охота мышь]`"""
    at, keys = items[place].start, lexicon.book.keys
    typed, words = lexicon.body[at], lexicon.words
    if place or any(isinstance(item, nodes.Word) for item in items[1:]):
        return None
    small = typed.word in words.pronouns | words.asides
    noun = lexicon.grammar.is_noun(typed.word)
    taken = lexicon.looks_like_name(at) or openings(lexicon.book).at(typed.text)
    if small or taken or not (noun and typed.word):
        return None
    for preposition, name in lexicon.action.prepositions.items():
        if keys[name].type == "text" and not any(x.key == name for x in lexicon.read):
            fix = lexicon.body.mended(at, at + 1, f"{preposition} {typed.text}")
            return Refusal("needs_preposition", fix, word=typed.text, preposition=preposition)
    return None


def _prose(lexicon: RequestLexicon, items: Sequence[nodes.Node], place: int) -> Refusal:
    """A word goes with all the prose around it: without «без», «без дождя» would be rain."""
    body, start, end = lexicon.body, items[place].start, items[place].end
    while lexicon.filler(start - 1):
        start -= 1
    for item in takewhile(lambda item: isinstance(item, nodes.Word | nodes.Small), items[place:]):
        end = item.end if isinstance(item, nodes.Word) else end
    fix = body.mended(start, end) if _may_go(lexicon, items, place, range(start, end)) else ""
    return Refusal("unknown_word", fix, word=shorten(body.written(start, end)))


def _may_go(lexicon: RequestLexicon, items: Sequence[nodes.Node], place: int, run: range) -> bool:
    """Whether the tag would still ask the same without some words."""
    body, words = lexicon.body, lexicon.words
    if place and isinstance(items[place - 1], nodes.Named | nodes.Option):
        return False  # «сила макс», «ветер сильный»
    if body[run[-1]].word in words.negations and body[run.stop].word and len(run) == 1:
        return False  # «не на мышь»
    aims = lexicon.action.kind in ("attack", "defence")
    compares = any(isinstance(item, nodes.Option) for item in items)  # «он крупнее»
    for at in run:
        other = body.phrase(words.actions, at)
        if lexicon.number_at(at) or (other and other[1] != lexicon.action_name):
            return False
        if (compares and body[at].word in words.pronouns) or (aims and lexicon.known_name_end(at)):
            return False
    return not lexicon.wants_target()


def _second_name(lexicon: RequestLexicon, at: int) -> Refusal | None:
    """«на Кремня и Ольху», «на лису с Кремнем»"""
    body, book = lexicon.body, lexicon.book
    if not any(each.key == book.key_for("target") for each in lexicon.read if each.end <= at):
        return None
    if body[lexicon.leader(at)].word in lexicon.words.conjunctions:
        return Refusal("one_target")
    allies, (end, name) = book.key_for("allies"), lexicon.name_at(at, of_a_cat=True)
    along = lexicon.filler(at - 1) and lexicon.grammar.is_instrumental(body[end - 1].word)
    if allies in lexicon.used and along:
        return Refusal("ally_how", body.mended(at - 1, end, f"{allies}={name}"), key=allies)
    return None


def another_action(
    lexicon: RequestLexicon, places: Sequence[int], runs: Sequence[nodes.Notation]
) -> Refusal | None:
    """Plain dice with no dice written, for something that has rules: `[кубик на охоту]`."""
    body, book, opening = lexicon.body, lexicon.book, openings(lexicon.book).at(lexicon.body.text)
    checks = [name for name, action in book.actions.items() if action.describe and action.stages]
    # «Кубик» has always meant the usual dice. «Бросок на скрытность» may as well mean a check.
    loose = opening and opening.how != "exact" and any(not lexicon.small_end(at) for at in places)
    if runs and not (loose and all(_BONUS.fullmatch(run.text) for run in runs)):
        return None
    for at in places:
        rest, action = body.phrase(lexicon.words.actions, at) or (at, "")
        if not action and lexicon.words.inflected_keys.get(body[at].word) in book.skills:
            action = next(iter(checks), "")
        if action not in ("", lexicon.action_name):
            return _has_rules(lexicon, action, rest)
    return _has_rules(lexicon, checks[0], places[0]) if loose and checks else None


def _has_rules(lexicon: RequestLexicon, name: str, rest: int) -> Refusal:
    action, body = lexicon.book.actions[name], lexicon.body
    fix = f"[{action.words[0]} {body.written(rest, len(body))}".strip() + "]"
    return Refusal("has_rules", fix, action=action.title)


def beast_as_prey(lexicon: RequestLexicon, item: nodes.Object) -> Refusal | None:
    """`[охота на лису]`"""
    book, attack = lexicon.book, lexicon.book.action_of("attack")
    found = lexicon.body.phrase(
        lexicon.words.animals, item.words.start + lexicon.article(item.words.start)
    )
    if not (attack and found and found[0] == item.end):
        return None
    fix = f"[{book.actions[attack].words[0]} {book.key_for('target')}={found[1]}]"
    return Refusal("not_prey", fix, animal=found[1])
