"""Reads a tag into a request, or refuses it with a hint. No word is dropped in silence."""

import re
from enum import Enum, auto
from itertools import groupby
from typing import assert_never

from resolver.language.phrasing import shorten
from resolver.language.words import fits, same
from resolver.model.messages import Refusal
from resolver.model.requests import Request
from resolver.rulebook.book import Rulebook
from resolver.tags import hints, nodes, prose, strays
from resolver.tags.context import Context, KnownName
from resolver.tags.dice import set_dice
from resolver.tags.items import read_items
from resolver.tags.notation import gathered
from resolver.tags.opening import Opening, openings
from resolver.tags.parser import parse
from resolver.tags.request_lexicon import RequestLexicon
from resolver.tags.scan import Tag
from resolver.tags.values import Values
from resolver.tags.vocabulary import vocabulary

# Dice are spelt in Latin letters on purpose.
_LATIN = re.compile(r"((?<![a-z])d\d\w*)|[a-z\[;'`][a-z\[;',.`]*", re.IGNORECASE)


class Fate(Enum):
    """What becomes of a term. One that can have none of these gets the tag refused."""

    COUNTS = auto()  # or the reply says that this roll has no use for it
    DESCRIBES = auto()  # and if it looks as if it might count, the reply says that it doesn't
    QUOTED = auto()  # description by the player's own mark, `#`
    SMALL = auto()  # a stop, a preposition, a «please»


def read(book: Rulebook, tag: Tag, known: KnownName | None = None) -> Request:
    """A refusal's fix is yet to be tried: see `fixes`."""
    refuse_malformed(book, tag)
    return Reading(book, tag, known).request


def read_example(book: Rulebook, tag: Tag) -> Request:
    """Nobody is known in a rulebook, so whatever looks like a name may be one."""
    animals = [w for name, animal in book.fights.animals.items() for w in (name, *animal.words)]

    def known(typed: str) -> bool:
        oneself = book.aims(tag.action) and any(same(typed, w) for w in book.language.oneself)
        return oneself or typed.istitle() or any(fits(typed, word) for word in animals)

    try:
        return read(book, tag)
    except Refusal:
        return read(book, tag, known)


def refuse_malformed(book: Rulebook, tag: Tag) -> None:
    if tag.fault == "many":
        raise Refusal("too_many_tags", limit=book.limits.tags_per_post)
    if tag.fault == "long":
        raise Refusal("too_long", limit=book.limits.tag_length)
    if tag.fault == "unclosed":
        raise Refusal("unclosed", _closed(book, tag))
    if tag.fault == "misspelt" and (opening := openings(book).at(body_of(tag))):
        raise _misspelt(book, body_of(tag), opening)


def _misspelt(book: Rulebook, body: str, opening: Opening) -> Refusal:
    typed, rest = body[opening.start : opening.end], body[opening.end :]
    if opening.how == "late":
        fix = f"[{opening.meant} {body[: opening.start].rstrip()}{rest}]"
        return Refusal("action_first", fix, meant=opening.meant)
    if opening.how == "layout":
        retyped = vocabulary(book).grammar.retyped
        rest = _LATIN.sub(lambda found: found[1] or retyped(found[0]), rest)
        return Refusal("wrong_layout", f"[{opening.meant}{rest}]")
    if Context(book, typed, book.keys_of[opening.action]).bare_option(0, only_used=True):
        # «спарринг» and «слежка» say more than the action's own word does
        rest = f" {typed}{rest}"
    fix = f"[{opening.meant}{rest}]"
    return Refusal("misspelt", fix, word=shorten(typed), meant=opening.meant)


def _closed(book: Rulebook, tag: Tag) -> str:
    """The tag with its bracket, unless prose ran on and we can't tell where it ends."""
    text = tag.text.rstrip(" .,)}ъ" if tag.text[-2:-1].isdigit() else " .,)}") + "]"
    try:
        read(book, Tag(text, tag.action))
    except Refusal:
        return ""
    return text


def body_of(tag: Tag) -> str:
    return tag.text[1:-1].strip()


class Reading:
    def __init__(self, book: Rulebook, tag: Tag, known: KnownName | None = None) -> None:
        self.lexicon = lexicon = RequestLexicon(book, tag.action, body_of(tag), known)
        self.book, self.action, self.body = book, lexicon.action, lexicon.body
        self.values = Values(lexicon)
        self.request = Request(tag.action, tag.text, self.values.stated)
        self.items: list[nodes.RequestItem] = parse(lexicon, "request")
        self.fates = [Fate.COUNTS] * lexicon.read[0].end
        for place, item in enumerate(self.items):
            self.fates += [self._take(item, place)] * (item.end - item.start)
        if self.action.each:
            self.values.state(self.action.each, read_items(lexicon, self.action.each, self.items))
        if self.action.kind == "dice":
            self._dice()
        self._one_skill()
        self._describe()

    def _take(self, item: nodes.RequestItem, place: int) -> Fate:
        match item:
            case nodes.Pair():
                self.values.take(item)
            case nodes.Option():
                return self._option(item)
            case nodes.Object():
                return self._object(item)
            case nodes.Named():
                self._named(item)
            case nodes.Entry() | nodes.Notation():
                pass  # taken all together
            case nodes.Comment():
                return Fate.QUOTED
            case nodes.Part():
                self.request.idle.append(self.body.written(item.start, item.end))
            case nodes.Sequel():
                raise Refusal("one_action", f"[{self.body.written(0, item.start)}][{item.text}]")
            case nodes.Count():
                return self._count(item, place)
            case nodes.Word():
                return self._word(item, place)
            case nodes.Small():
                return Fate.DESCRIBES if self.action.describe else Fate.SMALL
            case _:
                assert_never(item)
        return Fate.COUNTS

    def _named(self, item: nodes.Named) -> None:
        key = self.book.keys[item.key]
        if not (key.on_sheet or key.record or key.type == "choice"):
            raise Refusal("no_value", key=item.key)
        self.request.named.append(item.key)

    def _option(self, item: nodes.Option) -> Fate:
        self.values.state(item.key, item.option)
        key = self.book.keys[item.key]
        # A word that is neither shown in the heading nor added to the dice describes the attempt.
        unseen = self.action.describe and not key.shown and not key.options[item.option].value
        return Fate.DESCRIBES if unseen else Fate.COUNTS

    def _object(self, item: nodes.Object) -> Fate:
        is_prey = self.book.keys[item.key].type == "text"
        if is_prey and (refusal := strays.beast_as_prey(self.lexicon, item)):
            raise refusal
        self.values.state(item.key, item.words.value)
        self.request.inflected.append(item.key)
        return Fate.DESCRIBES if is_prey else Fate.COUNTS

    def _count(self, item: nodes.Count, place: int) -> Fate:
        lexicon, body = self.lexicon, self.body
        if refusal := strays.several_times(lexicon, item.start):
            raise refusal
        before = body[item.start - 1].word if place else ""
        if (
            before
            and lexicon.words.near_key(before)
            and isinstance(self.items[place - 1], nodes.Word)
        ):
            raise hints.unknown_key(lexicon, item.start - 1)
        # «через 2 ручья» describes the attempt; «скрытность 3» and «плюс 1 за ночь» want to count.
        in_prose = body[item.start].word or (before and body[item.end].word)
        signed = item.number.sign or before in lexicon.words.signs
        refusal = strays.number(lexicon, item)
        if not (self.action.describe and in_prose) or signed or refusal.fix:
            raise refusal
        return Fate.DESCRIBES

    def _word(self, item: nodes.Word, place: int) -> Fate:
        if refusal := strays.several_times(self.lexicon, item.start):
            raise refusal
        stands_in = prose.stands_in(self.lexicon, item.start) and not self.action.describe
        if not self.lexicon.free_words or self.body[item.start].kind == "dice" or stands_in:
            raise strays.word(self.lexicon, self.items, place)
        return Fate.DESCRIBES if self.action.describe else Fate.COUNTS

    def _dice(self) -> None:
        runs = [item for item in self.items if isinstance(item, nodes.Notation)]
        text, in_prose = gathered(self.lexicon, self.request.action, runs)
        for run in in_prose:
            self.fates[run.start : run.end] = [Fate.DESCRIBES] * (run.end - run.start)
        if refusal := strays.another_action(self.lexicon, self._with(Fate.DESCRIBES), runs):
            raise refusal
        set_dice(self.book, self.request, text)

    def _one_skill(self) -> None:
        named = (*self.request.stated, *self.request.named)
        skills = [name for name in self.book.skills if name in named]
        if len(skills) > 1 and self.book.takes_one_skill(self.request.action):
            raise Refusal("one_skill", skills=", ".join(skills))

    def _with(self, *fates: Fate) -> list[int]:
        return [at for at, fate in enumerate(self.fates) if fate in fates]

    def _describe(self) -> None:
        lexicon, body, phrases = self.lexicon, self.body, []
        described = self._with(Fate.DESCRIBES, Fate.QUOTED)
        small = {
            at for i in self.items if isinstance(i, nodes.Small) for at in range(i.start, i.end)
        }
        for _, run in groupby(enumerate(described), lambda pair: pair[1] - pair[0]):
            places = [at for _, at in run]
            told = [at for at in places if body[at].text != "#" and at not in small]
            if told:
                phrases.append(body.written(places[0], told[-1] + 1).strip(" ,;:.-—#"))
        self.request.about = ", ".join(map(_with_brackets_closed, phrases))
        options = [item for item in self.items if isinstance(item, nodes.Option)]
        taken = {at for item in options for at in range(item.start, item.end)}
        loose = [at for at in self._with(Fate.DESCRIBES) if at not in taken]
        idle = prose.would_count(lexicon, self.request.action, loose)
        # The player has called these words description, so only the plainest mechanics are named.
        texts = [
            v for i in self.items if isinstance(i, nodes.Pair) for v in i.values if v.kind == "TEXT"
        ]
        marked = [*self._with(Fate.QUOTED), *(at for v in texts for at in range(v.start, v.end))]
        self.request.idle = list(
            dict.fromkeys([*self.request.idle, *idle, *prose.notation_in(lexicon, marked)])
        )


def _with_brackets_closed(phrase: str) -> str:
    if phrase.startswith("(") and ")" not in phrase:
        return phrase[1:]
    return phrase + ")" * (phrase.count("(") > phrase.count(")"))
