"""Reads the GM's orders."""

import re
from dataclasses import dataclass, field, replace
from typing import assert_never

from resolver.language.phrasing import shorten
from resolver.language.words import bare, clean, split
from resolver.model.facts import Fact
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags import hints, nodes
from resolver.tags.context import KnownName
from resolver.tags.fixes import workable
from resolver.tags.lexicon import Lexicon, Matcher
from resolver.tags.nodes import Lexeme
from resolver.tags.opening import openings
from resolver.tags.parser import parse
from resolver.tags.periods import Period, without_period
from resolver.tags.terms import END, Term
from resolver.tags.values import Values, value_of
from resolver.tags.vocabulary import folded, near, vocabulary

SCENE = "scene"  # the order that needs no verb
OF_STORES = ("spend", "stock")
WITH_SUBJECT = ("sheet", "archive", "heal", "summary", "animal", "clan", "promote", *OF_STORES)
LONGEST_NUMBER = 9
_CLOSING = re.compile(r"\][\s.!]*$")
_TAG_AFTER_TAG = re.compile(r"\][\s,;.]*\[")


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
    spent: dict[str, int] = field(default_factory=dict)  # or added to a store
    period: Period | None = None
    revive: bool | None = None  # whether an archived sheet comes back; unsaid, any edit brings it
    text: str = ""  # as written, for the audit trail


def read_order(book: Rulebook, text: str, known: KnownName | None = None) -> Order:
    """Read `[мастер сезон=зима]`, with or without its brackets and its first word."""
    text = _as_tag(book, clean(text).strip())
    try:
        return _read(book, _within_limit(book, text), known)
    except Refusal as refusal:
        refusal.fix = workable(book, refusal.fix, lambda tag: _read(book, tag.text, known))
        raise


def _as_tag(book: Rulebook, text: str) -> str:
    order, bracketed = book.action_of("order"), text.startswith("[")
    body = text.removeprefix("[")
    if bracketed or "[" not in body:
        body = _CLOSING.sub("", body)
    for gap in _TAG_AFTER_TAG.finditer(body):
        before = body[: gap.start()]
        if before.count("[") == before.count("]"):  # it isn't a tag quoted in a reason
            raise Refusal("one_order")
    opening = openings(book).at(body)
    # The first word may be an order's verb and a player's action too: «защита», «анкета».
    if opening and opening.action == order and (opening.sure or bracketed):
        return f"[{body}]"
    return f"[{book.actions[order].words[0]} {body}]"


def read_value(book: Rulebook, key: str, text: str) -> Fact:
    """Read one key's value from a form's field or a table's cell."""
    try:
        return value_of(book, key, _within_limit(book, clean(text)))
    except Refusal as refusal:
        refusal.fix = refusal.fix[1:-1]  # a field takes no brackets
        raise


def _within_limit(book: Rulebook, text: str) -> str:
    if len(text := " ".join(text.split())) > book.limits.tag_length:
        raise Refusal("too_long", limit=book.limits.tag_length)
    return text


def _read(book: Rulebook, text: str, known: KnownName | None) -> Order:
    rest, period = without_period(book, text)
    words = split(rest)
    verbs = (vocabulary(book).orders.match(words[at:]) for at in range(len(words)))
    if period and next(filter(None, verbs), (0, ""))[1] == "summary":
        return replace(_parsed(book, " ".join(rest.split()), known), period=period, text=text)
    return _parsed(book, text, known)


def _parsed(book: Rulebook, text: str, known: KnownName | None) -> Order:
    keys = sorted(book.keys, key=lambda name: not book.keys[name].on_sheet)  # as hints list them
    lexicon = _OrderLexicon(book, text[1:].removesuffix("]").strip(), keys, known)
    lexicon.begin()
    values = Values(lexicon)
    order = Order("", values=values.stated, signed=values.signed, text=text)
    items: list[nodes.OrderItem] = parse(lexicon, "order")
    for item in items:
        match item:
            case nodes.Verb():
                order.verb, order.subject = item.verb, item.subject
                for stock, amount in item.spent:
                    order.spent[stock] = order.spent.get(stock, 0) + amount
            case nodes.Pair():
                values.take(item)
            case nodes.Option():
                values.state(item.key, item.option)
            case nodes.Clearing():
                order.cleared.append(item.key)
            case nodes.Here():
                order.here = True
            case nodes.Count() if _is_count(item.number) and order.number is None:
                order.number = int(item.number.text)
            case nodes.Count() | nodes.Word():
                raise _unknown(lexicon, order.verb, item)
            case nodes.Small():
                pass
            case _:
                assert_never(item)
    order.verb = order.verb or SCENE
    return order


def _is_count(term: Term) -> bool:
    short = len(term.text) <= LONGEST_NUMBER
    return term.kind == "number" and term.whole and short and term.sign != "-"


def _unknown(lexicon: Lexicon, verb: str, item: nodes.Node) -> Refusal:
    book, term = lexicon.book, lexicon.body[item.start]
    typed = shorten(lexicon.body.written(item.start, item.end), 20)
    if isinstance(item, nodes.Count) and verb in ("", SCENE):
        keys = [name for name, key in book.keys.items() if key.numeric and key.record == SCENE]
        return Refusal("stray_number", typed=typed, keys=hints.few(keys))
    verbs = [word for each in book.orders.values() for word in each.words]
    if not verb and (meant := near(term.text, verbs)):
        return hints.misspelt(lexicon, item.start, meant)
    if lexicon.words.near_key(term.text):
        return hints.unknown_key(lexicon, item.start)
    return Refusal("order_unknown", book.orders[verb].example if verb else "", word=typed)


class _OrderLexicon(Lexicon):
    def items(self) -> list[tuple[str, Matcher]]:
        return [
            ("SUBJECT", self.subject),
            ("STOCK", self.stock),
            ("AMOUNT", self.amount),
            ("VERB", self.leading_verb),
            ("CLEARED", self.cleared),
            ("NUMBER_KEY", self.key),
            ("OPTION", self.option),
            ("HERE", self.here),
            ("VERB", self.verb),
        ]

    @property
    def _verb(self) -> str:
        return next((each.value for each in self.read if each.kind == "VERB"), "")

    def leading_verb(self, at: int) -> Lexeme | None:
        """A word is a verb before all else until a value is given: `topic=2 practice`.

        After a topic, the scene's own words come first: `topic=2 clear` is clear weather.
        """
        given = {each.key for each in self.read} - {""}
        if given - {self.book.key_for("topic"), self.book.key_for("flag")}:
            return None
        option = self.bare_option(at)
        name = given and (self.bare_key(at) or (option and option[1]))
        return None if name and self.book.keys[name].record == SCENE else self.verb(at)

    def verb(self, at: int) -> Lexeme | None:
        if self._verb:
            return None
        term, found = self.body[at], self.body.phrase(self.words.orders, at)
        if term.sign == ":" and (alone := self.words.orders.match([term.folded])):
            found = at + 1, alone[1]
        return Lexeme("VERB", at, found[0], value=found[1]) if found else None

    def subject(self, at: int) -> Lexeme | None:
        verb = self._verb
        if verb not in WITH_SUBJECT or self.body[at].kind not in ("word", "quoted", "mark"):
            return None
        start = self.name_start(at)
        if verb in ("heal", "clan", "promote", *OF_STORES) and (end := self.known_name_end(start)):
            name = self.body.written(start, end)
            # “heal Flint's wounds”, “heal Flint's paw”
            end += bool(verb == "heal" and self.grammar.owner(name) and self._is_what_heals(end))
            return Lexeme("SUBJECT", at, end, value=name)
        if verb in OF_STORES and self.body[start].text.islower() and self.body[start].word:
            return None  # a game may have no clans, and then the items come at once
        self.free_words = verb in OF_STORES
        end, name = self.name_at(start)
        if verb in OF_STORES and self.body[end + 1].kind != "number":
            end = self.past_clan_word(end)
        elif self.possessive_end(start, end):  # “archive Flint's sheet”
            end += (self.body.phrase(self.words.orders, end) or (0, ""))[1] == "sheet"
        return Lexeme("SUBJECT", at, end, value=name)

    def _is_what_heals(self, at: int) -> bool:
        name = self.words.inflected_keys.get(self.body[at].word)
        if name is None:
            return bool(self.body[at].word) and not self.number_at(at)
        return self.book.keys[name].role in ("wounds", "damage", "health")

    def stock(self, at: int) -> Lexeme | None:
        """`дичь=3, кошачья мята 2`: all up to the next amount."""
        if self._verb not in OF_STORES:
            return None
        body, reason, end = self.body, self.book.key_for("reason"), at
        while body[end] is not END:
            if body[end].kind == "key" and self.words.keys.get(body[end].folded) == reason:
                break
            name = body.written(at, end).strip(' =:,;.!?«»"')
            if name and _is_count(body[end]):
                return Lexeme("STOCK", at, end, value=bare(name, self.grammar))
            end += 1
        if any(term.kind != "stop" for term in body.terms[at:end]):
            raise Refusal("order_incomplete", self.book.orders[self._verb].example)
        return None

    def amount(self, at: int) -> Lexeme:
        return Lexeme("AMOUNT", at, at + 1, value=self.last.value, number=self.body[at])

    def cleared(self, at: int) -> Lexeme | None:
        """`погода=нет`, or a key's name after the verb that clears."""
        name = self.words.inflected_keys.get(self.body[at].folded)
        if name is None or self.book.keys[name].role == "reason":
            return None
        nothing = self.body[at + 1].folded in folded(self.book.language.nothing)
        cleared = nothing or (self._verb == "clear" and self.book.keys[name].record)
        return Lexeme("CLEARED", at, at + 1 + nothing, name) if cleared else None

    def here(self, at: int) -> Lexeme | None:
        is_here = self.body[at].folded in folded(self.book.language.here)
        return Lexeme("HERE", at, at + 1) if is_here else None

    def small(self, at: int) -> Lexeme | None:
        return (
            Lexeme("SMALL", at, at + 1) if self.body[at].text in ("№", "#") else super().small(at)
        )
