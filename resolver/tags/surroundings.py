"""Tells a tag from an aside in brackets, and finds what belongs in it but was typed beside it."""

import re

from resolver.language.words import fold, is_finite, is_verb
from resolver.rulebook.book import Rulebook
from resolver.tags.context import Context
from resolver.tags.opening import Opening, openings

MOST_PLAIN_WORDS = 3  # after a synonym, in a bracket that has nothing else of a tag
REACH = 100  # characters each way

_NEXT_BRACKET = re.compile(rf"[ \t]?\[(?!/)([^\[\]\n]{{1,{REACH}}})\](?!\()")
_NEXT_LINE = re.compile(rf"[ \t]*+(\n?)([^\[\]\n]{{1,{REACH}}})")
_PAIRS_AT_END = re.compile(r"(?:\b[^\W\d_]++[ =:]*+[-+]?\d++[ ,)]*+)+\Z")


class Stretch(Context):
    """Some words that may be a part of a tag, or may be prose."""

    def __init__(self, book: Rulebook, action: str, text: str) -> None:
        super().__init__(book, " ".join(text.split()), book.keys_of[action])
        self.prepositions = {fold(w): key for w, key in book.actions[action].prepositions.items()}
        self.places = [at for at in range(len(self.body)) if not self.small_end(at)]
        self.plain = [at for at in self.places if not self._is_mechanics(at)]

    def _is_mechanics(self, at: int) -> bool:
        body, words, term = self.body, self.words, self.body[at]
        if term.kind == "key":
            return bool(words.keys_like(term.folded, self.used))
        if term.kind == "dice" or term.word in self.prepositions or self.number_at(at):
            return True
        if words.inflected_keys.get(term.word) in self.used or self.bare_key(at):
            return True
        for start in range(max(0, at - 2), at + 1):  # of a phrase that this word is in
            said = [body.phrase(phrases, start) for phrases in (words.notation, words.animals)]
            if any(found and found[0] > at for found in (*said, self.bare_option(start, True))):
                return True
        aims = any(self.book.keys[key].type == "name" for key in self.prepositions.values())
        return aims and term.text.istitle()

    def has_value(self) -> bool:
        valued = (t.kind == "dice" or t.sign == "=" for t in self.body.terms)
        return any(valued) or any(map(self.bare_key, self.places))

    def is_all_tag(self) -> bool:
        """A sentence begins with a capital, and `[1]` is a footnote."""
        if self.plain or not self.places:
            return False
        first = self.body[self.places[0]]
        sentence = first.text.istitle() and not self.filler(self.places[0] - 1)
        return not (sentence or (first.kind == "number" and not first.sign))

    def is_object(self) -> bool:
        """`на рябинку сила 1`"""
        short = len(self.plain) < MOST_PLAIN_WORDS and self.plain[-1:] < [MOST_PLAIN_WORDS]
        return short and len(self.body) > 1 and self.body[0].word in self.prepositions

    def pairs(self) -> str:
        """Keys with their numbers, wherever they stand."""
        body, keys = self.body, self.words.keys
        named = (at for at in self.places if keys.get(body[at].folded) in self.used)
        return " ".join(body.written(at, at + 2) for at in named if body[at + 1].kind == "number")

    def lead(self) -> str:
        """The first words, if no prose would begin so: `нюх 2`, `+1`, `тренировка`, `и мох`."""
        start = end = at = next(iter(self.places), 0)
        while after := self._lead_end(at):
            end = after
            at = next((place for place in self.places if place >= end), len(self.body))
        return self.body.written(start, end)

    def _lead_end(self, at: int) -> int:
        term = self.body[at]
        if term.kind == "dice" or (term.kind == "number" and term.sign == "+"):
            return at + 1
        if term.sign == "=" or self.bare_key(at):
            return (self.number_at(at + 1) or self.bare_option(at + 1) or (0,))[0]
        if option := self.bare_option(at, only_used=True):
            key, after = self.book.keys[option[1]], self.body[option[0]].word
            is_subject = is_finite(after) or after in self.words.negations  # «тренировка кончилась»
            if not is_subject and (key.role or (key.type == "list" and self.small_end(at - 1))):
                return option[0]
        return 0


def is_aside(book: Rulebook, opening: Opening, typed: str, rest: str) -> bool:
    """Whether a bracket that opens with a loose word is prose: `[драка была эпичная]`."""
    stretch, verb = Stretch(book, opening.action, rest), is_verb(fold(typed))
    places, plain = stretch.places, stretch.plain
    if opening.how == "late":  # `[нюх 2, охота 3]` is somebody's sheet
        rolls = book.actions[opening.action].kind not in ("order", "help")
        return not (rolls and stretch.has_value()) or bool(stretch.number_at(places[0]))
    if stretch.has_value() or (opening.sure and (verb or places[:1] != plain[:1])):
        return False
    if opening.how == "hinted" and plain[:1] == [0] and not verb:
        return True  # «бой окончен»
    words = [stretch.body[at].word for at in plain]
    tells = any(word in stretch.words.pronouns or is_finite(word) for word in words)
    return len(plain) > (1 if tells else MOST_PLAIN_WORDS)


def head(book: Rulebook, action: str, before: str) -> str:
    """`сила 2 [атака]`"""
    found = _PAIRS_AT_END.search(before[-REACH:])
    return Stretch(book, action, found[0]).pairs() if found else ""


def tail(book: Rulebook, action: str, text: str, at: int, bare: bool) -> tuple[int, str] | None:
    """`[охота][нюх=2]`, `[охота] нюх 2`: where the words that belong in the tag end, and those.

    A `bare` tag, which has only its action, may also have left its object or its dice outside.
    """
    if bracket := _NEXT_BRACKET.match(text, at):
        stretch, other = (
            Stretch(book, action, bracket[1]),
            openings(book).at(text, bracket.start(1)),
        )
        own_dice = bare and other and (other.how, other.action) == ("dice", action)
        belongs = not other or own_dice or stretch.body[0].sign == "="
        return (bracket.end(), stretch.body.text) if belongs and stretch.is_all_tag() else None
    if not (line := _NEXT_LINE.match(text, at)):
        return None
    stretch = Stretch(book, action, line[2])
    lacks_dice = bare and book.actions[action].kind == "dice"
    if not lacks_dice and any(stretch.body[at].kind == "dice" for at in stretch.places[:1]):
        return None
    if line[1]:  # a new line
        words = stretch.lead() if stretch.is_all_tag() else ""
    elif stretch.is_all_tag() or (bare and stretch.is_object()):
        words = stretch.body.text.strip(" .,;!")
    else:
        lead = stretch.lead()
        rest = Stretch(book, action, stretch.body.text.replace(lead, "", 1)) if lead else stretch
        words = f"{lead} {rest.pairs()}".strip()
    return (line.end(), words) if words else None
