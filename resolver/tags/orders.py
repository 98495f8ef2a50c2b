"""Reads the GM's orders."""

from dataclasses import dataclass, field
from functools import lru_cache

from resolver.language.phrasing import shorten
from resolver.language.words import Phrases, clean, fold
from resolver.model.facts import Fact
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags.pairs import END, KnownName, PairReader
from resolver.tags.reader import skip_action
from resolver.tags.vocabulary import near

SCENE = "scene"  # the order that needs no verb
WITH_SUBJECT = ("sheet", "archive", "heal", "spend", "summary", "animal", "clan")
LONGEST_NUMBER = 9


@dataclass
class Order:
    """What a GM asks for, whether on the forum, at the desk or on the command line."""

    verb: str
    subject: str = ""  # a cat, a clan or an animal
    number: int | None = None  # a roll's number, or how much to heal
    values: dict[str, Fact] = field(default_factory=dict)  # by the rulebook's keys
    cleared: list[str] = field(default_factory=list)  # keys to forget
    signed: list[str] = field(default_factory=list)  # keys written as `возраст +1`
    here: bool = False
    spent: dict[str, int] = field(default_factory=dict)
    text: str = ""  # as written, for the audit trail
    seen: str = ""  # the fingerprint of what the page showed, if it came from one


@lru_cache(maxsize=4)
def _verbs(book: Rulebook) -> Phrases[str]:
    verbs: Phrases[str] = Phrases()
    for name, verb in book.orders.items():
        for word in (name, *verb.words):
            verbs.add(word, name, inflect=False)
    return verbs


def read_order(book: Rulebook, text: str, known: KnownName | None = None) -> Order:
    """Read `[мастер сезон=зима]`, or just `сезон=зима`."""
    text = " ".join(clean(text).split())
    if not text.startswith("["):
        text = f"[{book.actions[book.action_of('order')].words[0]} {text}]"
    if len(text) > book.limits.tag_length:
        raise Refusal("too_long", limit=book.limits.tag_length)
    return _OrderReader(book, text, known).read()


def read_value(book: Rulebook, key: str, text: str) -> Fact:
    """Read one key's value from a form's field or a table's cell."""
    text = " ".join(clean(text).split())
    if len(text) > book.limits.tag_length:
        raise Refusal("too_long", limit=book.limits.tag_length)
    reader = PairReader(book, text, [key])
    reader.take_value(key)
    if any(term.kind != "stop" for term in reader.terms[reader.at :]):
        raise Refusal("bad_value", key=key, typed=shorten(text))
    return reader.stated[key]


class _OrderReader(PairReader):
    bare_keys_end_text = False  # «причина=в теге было охота 5» corrects nothing

    def __init__(self, book: Rulebook, text: str, known: KnownName | None) -> None:
        super().__init__(book, text[1:].removesuffix("]").strip(), list(book.keys), known)
        self.order = Order("", values=self.stated, signed=self.signed, text=text)

    def read(self) -> Order:
        skip_action(self)
        while self.here is not END:
            if not (self._verb() or self._clearing() or self._pair() or self._loose()):
                raise self._unknown()
        self.order.verb = self.order.verb or SCENE
        return self.order

    def _verb(self) -> bool:
        if self.order.verb or self.stated:
            return False
        if self.here.kind == "key" and self.here.sign == ":":
            found = _verbs(self.book).match([self.here.folded])
            found = (self.at + 1, found[1]) if found else None
        else:
            found = self.phrase(_verbs(self.book), self.at)
        if found is None:
            return False
        self.at, self.order.verb = found
        if self.order.verb in WITH_SUBJECT and self.here.kind in ("word", "quoted", "mark"):
            self.order.subject = self._subject()
        if self.order.verb == "spend":
            self._spent()
        return True

    def _subject(self) -> str:
        start = self.at
        if self.order.verb in ("heal", "spend", "clan") and (
            end := self.known_name_end(start, start + 1)
        ):
            self.at = end
            return self.written(start, end)
        self.free_words = self.order.verb == "spend"
        return self.take_name()

    def _spent(self) -> None:
        """`дичь=3, кошачья мята 2`"""
        start = self.at
        while self.here is not END and self.book.key_for("reason") != self._key_here():
            if self.here.kind == "number" and self.at > start and self._count() is not None:
                item = self.written(start, self.at).strip(' =:,;«»"')
                self.order.spent[item] = self.order.spent.get(item, 0) + int(self.here.text)
                start = self.at + 1
            elif self.here.kind == "stop" and self.at == start:
                start += 1
            self.at += 1
        if self.at > start:
            raise Refusal("order_incomplete", self.book.orders["spend"].example)

    def _key_here(self) -> str | None:
        return self.words.keys.get(self.here.folded) if self.here.kind == "key" else None

    def _count(self) -> int | None:
        term = self.here
        fine = term.kind == "number" and term.whole and len(term.text) <= LONGEST_NUMBER
        return int(term.text) if fine and term.sign != "-" else None

    def _clearing(self) -> bool:
        """`погода=нет`, or a key's name after the verb that clears."""
        name = self.words.inflected_keys.get(self.here.folded)
        nothing = self.term(self.at + 1).folded in map(fold, self.book.language.nothing)
        if name is None or self.book.keys[name].role == "reason":
            return False
        if not (nothing or (self.order.verb == "clear" and self.book.keys[name].record)):
            return False
        self.order.cleared.append(name)
        self.at += 1 + nothing
        return True

    def _pair(self) -> bool:
        if self.take_pair():
            return True
        if found := self.bare_option(self.at):
            self.at, name, option = found
            self.state(name, option)
        return bool(found)

    def _loose(self) -> bool:
        term = self.here
        if term.folded in map(fold, self.book.language.here):
            self.order.here = True
        elif self._count() is not None and self.order.number is None:
            self.order.number = self._count()
        elif not (term.kind in ("stop", "dash") or term.text in "№#:" or self.filler(self.at)):
            return False
        self.at += 1
        return True

    def _unknown(self) -> Refusal:
        term = self.here
        if term.kind == "number" and self.order.verb in ("", SCENE):
            keys = ", ".join(
                n for n, k in self.book.keys.items() if k.numeric and k.record == SCENE
            )
            return Refusal("stray_number", typed=self.written(self.at, self.at + 1), keys=keys)
        verbs = [word for verb in self.book.orders.values() for word in verb.words]
        if not self.order.verb and (meant := near(term.text, verbs)):
            fix = self.mended(term.start, term.end, meant)
            return Refusal("misspelt", fix, word=term.text, meant=meant)
        if self.words.near_key(term.text):
            return self.unknown_key(term)
        example = self.book.orders[self.order.verb].example if self.order.verb else ""
        return Refusal(
            "order_unknown", example, word=shorten(self.written(self.at, self.at + 1), 20)
        )
