"""Checks the values that a tag gives to keys, and gathers them."""

from collections.abc import Iterator

from resolver.language.phrasing import shorten
from resolver.model.facts import Fact, listed
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags import hints
from resolver.tags.context import Context
from resolver.tags.lexicon import Lexicon
from resolver.tags.nodes import Lexeme, Pair
from resolver.tags.parser import parse


class Values:
    def __init__(self, context: Context) -> None:
        self.context, self.book, self.body = context, context.book, context.body
        self.stated: dict[str, Fact] = {}
        self.signed: list[str] = []  # keys that can't be negative, and whose number had a sign

    def state(self, name: str, fact: Fact) -> None:
        key = self.book.keys[name]
        if key.many or key.type == "list":
            fact = list(dict.fromkeys(listed(self.stated.get(name)) + listed(fact)))
        elif name in self.stated:
            raise Refusal("repeated", key=name)
        self.stated[name] = fact

    def take(self, pair: Pair) -> None:
        for value in pair.values:
            for fact in self._facts(pair, value):
                self.state(pair.key, fact)

    def _facts(self, pair: Pair, value: Lexeme) -> Iterator[Fact]:
        if value.kind == "NUMBER":
            yield self._number(pair, value)
        elif value.kind == "CHOICE" and not value.value:
            try:
                yield value_of(self.book, pair.key, self.body[value.end - 1].text)
            except Refusal:
                raise hints.bad_option(self.context, pair.key, value.end - 1) from None
        else:
            yield value.value

    def _number(self, pair: Pair, value: Lexeme) -> int:
        key, term, before = self.book.keys[pair.key], value.number, self.body[value.start - 1]
        low, high, number = key.min, self.book.highest(key), int(term.text)
        if term.sign == "-" and low < 0:
            number = -number
        elif term.sign == "-" and not key.ignore_minus and term.whole:
            # «нюх - 2» and «нюх-2» are set off by a dash; «нюх -2» and «нюх=-2» look negative.
            spaced = self.body.text[term.start + 1 : term.start + 2] == " "
            if before.kind != "word" or not (self.body.glued(value.start) or spaced):
                fix = self.body.mended(pair.start, value.end, f"{pair.key}={number}")
                raise Refusal("negative", fix, key=pair.key)
        if not (term.whole and low <= number <= high):
            raise hints.bad_number(self.context, pair.key, value.start)
        if low >= 0 and (term.sign == "+" or (term.sign and key.ignore_minus)):
            self.signed.append(pair.key)
        return number


def value_of(book: Rulebook, key: str, text: str) -> Fact:
    """One key's value, with nothing after it but stops."""
    lexicon = Lexicon(book, text, [key])
    lexicon.begin(key)
    pair, *_ = parse(lexicon, "value")
    values = Values(lexicon)
    values.take(pair)
    if any(term.kind != "stop" for term in lexicon.body.terms[pair.end :]):
        raise Refusal("bad_value", key=key, typed=shorten(text))
    return values.stated[key]
