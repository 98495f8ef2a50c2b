"""Tells a tag from an aside in brackets, and finds what belongs in it but was typed beside it."""

import re
from typing import Literal

from resolver.language.words import fold, split
from resolver.rulebook.book import Rulebook
from resolver.tags.context import Context
from resolver.tags.opening import Opening, openings

MOST_PLAIN_WORDS = 3  # after a synonym, in a bracket that has nothing else of a tag
REACH = 100  # characters each way

Verdict = Literal["tag", "hint", "aside"]

_NEXT_BRACKET = re.compile(rf"[ \t]?\[(?!/)([^\[\]\n]{{1,{REACH}}})\](?!\()")
_NEXT_LINE = re.compile(rf"[ \t]*+(\n?)([^\[\]\n]{{1,{REACH}}})")
_PAIRS_AT_END = re.compile(r"(?:\b[^\W\d_]++[ =:]*+[-+]?\d++[ ,)]*+)+\Z")


class Stretch(Context):
    """Some words that may be a part of a tag, or may be prose."""

    def __init__(self, book: Rulebook, action: str, text: str) -> None:
        super().__init__(book, " ".join(text.split()), book.keys_of[action])
        self.take_prepositions(action)
        self.places = [at for at in range(len(self.body)) if not self.small_end(at)]
        self.plain = [at for at in self.places if not self._is_mechanics(at)]

    def _is_mechanics(self, at: int) -> bool:
        body, words, term = self.body, self.words, self.body[at]
        if term.kind == "key":
            return bool(words.keys_like(term.folded, self.used))
        if term.kind == "dice" or term.word in self.prepositions or self.number_at(at):
            return True
        repeats = self.times_at(at) or term.word in words.times
        if repeats or (term.kind == "mark" and term.text in "<>=≥≤"):
            return True
        if words.inflected_keys.get(term.word) in self.used or self.bare_key(at):
            return True
        for start in range(max(0, at - 2), at + 1):  # of a phrase that this word is in
            said = [body.phrase(phrases, start) for phrases in (words.notation, words.animals)]
            if any(found and found[0] > at for found in (*said, self.bare_option(start, True))):
                return True
        return term.capital and bool(self.object_key("name"))

    def has_value(self) -> bool:
        valued = (t.kind == "dice" or t.sign == "=" for t in self.body.terms)
        return any(valued) or any(map(self.bare_key, self.places))

    def is_all_tag(self) -> bool:
        """A sentence begins with a capital, and `[1]` is a footnote."""
        if self.plain or not self.places or self.is_sentence():
            return False
        first = self.body[self.places[0]]
        return first.kind != "number" or bool(first.sign) or self.places[0] > 0

    def is_sentence(self) -> bool:
        return self.body[0].capital

    def is_object(self) -> bool:
        """`на рябинку сила 1`"""
        short = len(self.plain) < MOST_PLAIN_WORDS and self.plain[-1:] < [MOST_PLAIN_WORDS]
        led = len(self.body) > 1 and self.body[0].word in self.prepositions
        return short and led and not self.is_sentence()

    def pairs(self, tag: str) -> str:
        """Keys with their numbers, wherever they stand, unless `tag` has the word already."""
        body, found = self.body, []
        for at in self.places:
            name, number = self.words.keys.get(body[at].folded, ""), body[at + 1]
            if name in self.used and number.kind == "number" and body[at].folded not in split(tag):
                fits = len(number.text) < 7 and int(number.text) <= self.book.highest(
                    self.book.keys[name]
                )
                runs_on = body[at].text.istitle() and at + 2 in self.plain  # «Раны 3 дня болели»
                if fits and not (runs_on or self._is_subject(at + 2)):
                    found.append(body.written(at, at + 2))
        return " ".join(found)

    def lead(self) -> str:
        """The first words, if no prose would begin so: `-2 за раны`, `тренировка`, `и мох`."""
        start = end = at = next(iter(self.places), 0)
        while not self.is_sentence() and (after := self._lead_end(at)):
            end = after
            at = next((place for place in self.places if place >= end), len(self.body))
        return self.body.written(start, end)

    def _lead_end(self, at: int) -> int:
        term, after = self.body[at], self.body[at + 1].word
        if term.kind == "dice" or (term.sign in ("+", "-") and after in ("", *self.words.for_whom)):
            return at + 1
        option = self.bare_option(at + (term.sign == "="), only_used=True)
        if option is None or self._is_subject(option[0]):
            return 0
        key = self.book.keys[option[1]]
        listed = key.type == "list" and self.small_end(at - 1)
        return option[0] if key.role or listed or term.sign else 0

    def _is_subject(self, end: int) -> bool:
        """Whether the words up to here are what a sentence is about: «тренировка кончилась»."""
        word = self.body[end].word
        return self.grammar.is_finite(word) or word in self.words.negations


def verdict(book: Rulebook, opening: Opening, typed: str, rest: str) -> Verdict:
    """What a bracket is that opens with a loose word. `[драка была эпичная]` is an aside."""
    stretch, action = Stretch(book, opening.action, rest), book.actions[opening.action]
    places, plain, grammar = stretch.places, stretch.plain, stretch.grammar
    verb = (grammar.may_govern if opening.sure else grammar.is_verb)(fold(typed))
    ours: Verdict = "tag" if opening.sure else "hint"
    if opening.how == "late":  # `[нюх 2, охота 3]` is somebody's sheet
        rolls = action.is_rolled and stretch.has_value()
        return ours if rolls and not stretch.number_at(places[0]) else "aside"
    if action.spends_items and plain and plain == places:
        return "aside"  # «лечу к тебе»
    words = [stretch.body[at].word for at in plain]
    tells = any(word in stretch.words.pronouns or grammar.is_finite(word) for word in words)
    if opening.how == "dice":  # `[D20 — это система]`
        return "aside" if stretch.body[1].kind == "dash" and tells else ours
    if stretch.has_value() or (opening.sure and places[:1] != plain[:1]) or not plain:
        return ours
    if action.describe and opening.sure and plain[0] == 0:
        return "aside"  # «бросаю взгляд»
    if opening.sure and verb:
        return "hint" if action.each else ours  # «собираю вещи» would be rolled as a herb
    if (opening.how == "hinted" and plain[0] == 0 and not verb) or (tells and len(plain) > 1):
        return "aside"  # «бой окончен»
    return "aside" if len(plain) > MOST_PLAIN_WORDS else "hint" if action.each else ours


def is_remark(book: Rulebook, action: str, rest: str) -> bool:
    """`[запасы кончились]` asks for nothing, and `[анкета Ольхи]` does."""
    stretch, clan = Stretch(book, action, rest), book.key_for("clan")
    stores = [clan, *book.keys[clan].words, *book.all_stores]
    for term in (stretch.body[at] for at in stretch.plain):
        named = any(term.word[:3] == fold(word)[:3] for word in stores)
        if term.word and term.text.islower() and not named:
            return not any(other.capital for other in stretch.body.terms)
    return False


def head(book: Rulebook, tag: str, action: str, before: str) -> str:
    """`сила 2 [атака]`"""
    found = _PAIRS_AT_END.search(before)
    return Stretch(book, action, found[0]).pairs(tag) if found else ""


def tail(book: Rulebook, tag: str, action: str, text: str, at: int) -> tuple[int, str] | None:
    """`[охота][нюх=2]`, `[охота] нюх 2`: where the words that belong in the tag end, and those."""
    opening = openings(book).at(tag, 1)
    # A tag that has only its action may have left its object or its dice outside.
    bare = opening is not None and not split(tag[opening.end :])
    lacks_dice = bare and book.actions[action].kind == "dice"
    if bracket := _NEXT_BRACKET.match(text, at):
        stretch = Stretch(book, action, bracket[1])
        other = openings(book).at(text, bracket.start(1))
        belongs = not other or (lacks_dice and other.how == "dice") or stretch.body[0].sign == "="
        return (bracket.end(), stretch.body.text) if belongs and stretch.is_all_tag() else None
    if not (line := _NEXT_LINE.match(text, at)):
        return None
    stretch = Stretch(book, action, line[2])
    body, first = stretch.body, next(iter(stretch.places), 0)
    if body[first].kind == "dice" and not (lacks_dice or body[first - 1].text in ("+", "-")):
        return None
    if line[1]:  # a new line
        words = "" if stretch.plain else stretch.pairs(tag)
    elif stretch.is_all_tag() or (bare and stretch.is_object()):
        words = body.text.strip(" .,;!")
    else:
        lead = stretch.lead()
        words = f"{lead} {stretch.pairs(f'{tag} {lead}')}".strip()
    return (line.end(), words) if words else None
