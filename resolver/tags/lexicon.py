"""Finds the lexemes that requests, orders and sheets share: keys, values and small words."""

from collections.abc import Callable, Container

from resolver.language.words import fits
from resolver.tags import hints
from resolver.tags.context import Context
from resolver.tags.nodes import Lexeme
from resolver.tags.opening import openings
from resolver.tags.terms import END, Body

Matcher = Callable[[int], Lexeme | None]

_KEY_KINDS = {"choice": "CHOICE_KEY", "text": "TEXT_KEY", "name": "NAME_KEY", "list": "NAME_KEY"}
_CATS = ("actor", "target", "attacker", "allies")


class Lexicon(Context):
    read: list[Lexeme]

    def begin(self, key: str = "") -> None:
        """With the action's words, or as if after a key."""
        opening = None if key else openings(self.book).at(self.body.text)
        end = sum(term.start < opening.end for term in self.body.terms) if opening else 0
        self.read = [self.key_lexeme(key, 0, 0) if key else Lexeme("ACTION", 0, end)]
        ends_value = [("UNIT", self.unit), ("ALSO", self.also)]
        values = [("CHOICE", self.choice), ("NAME", self.name), ("TEXT", self.text)]
        loose = [("NUMBER", self.number), ("SMALL", self.small)]
        self._matchers = [*ends_value, *values, *self.items(), *loose]

    def items(self) -> list[tuple[str, Matcher]]:
        """Who looks for each terminal that begins an item. The first to find one wins."""
        return []

    @property
    def last(self) -> Lexeme:
        return self.read[-1]

    def next(self, accepted: Container[str]) -> Lexeme | None:
        if (at := self.last.end) >= len(self.body):
            return None
        found = (match(at) for kind, match in self._matchers if kind in accepted)
        self.read.append(next(filter(None, found), None) or Lexeme("WORD", at, at + 1))
        return self.last

    def key_lexeme(self, name: str, start: int, end: int) -> Lexeme:
        kind = _KEY_KINDS.get(self.book.keys[name].type, "NUMBER_KEY")
        return Lexeme(kind, start, end + (self.body[end].kind == "dash"), name)

    def key(self, at: int) -> Lexeme | None:
        term = self.body[at]
        if term.kind != "key":
            name = self.bare_key(at)
            return (
                self.key_lexeme(name, at, at + 1 + self.is_equals(name, at + 1)) if name else None
            )
        names = self.words.keys_like(term.folded, self.used)
        if len(names) == 1:
            return self.key_lexeme(names[0], at, at + 1)
        if not names and term.sign == ":" and self.free_words and not self.number_at(at + 1):
            return None
        raise hints.unknown_key(self, at)

    def number(self, at: int) -> Lexeme | None:
        key = self.last.key if self.last.kind == "NUMBER_KEY" else ""
        found = self.number_at(at)
        if key and self.body[at].kind == "quoted":
            inner = Body(self.body[at].text)
            found = (at + 1, inner[0]) if len(inner) == 1 and inner[0].kind == "number" else None
        return Lexeme("NUMBER", at, found[0], key, number=found[1]) if found else None

    def unit(self, at: int) -> Lexeme | None:
        units = self.book.keys[self.last.key].units if self.body[at].word else ()
        return (
            Lexeme("UNIT", at, at + 1) if any(fits(self.body[at].text, u) for u in units) else None
        )

    def choice(self, at: int) -> Lexeme | None:
        """An option, with the key's own name around it: «Сезон Голых Деревьев»."""
        name = self.last.key
        found = self.body.phrase(self.words.options[name], start := self._past_own_name(name, at))
        if self.body[start].kind == "quoted":
            return Lexeme("CHOICE", at, start + 1, name)  # its inside is read as a value
        return (
            Lexeme("CHOICE", at, self._past_own_name(name, found[0]), name, found[1])
            if found
            else None
        )

    def _past_own_name(self, name: str, at: int) -> int:
        return at + (self.words.inflected_keys.get(self.body[at].word) == name)

    def also(self, at: int) -> Lexeme | None:
        """What leads to one more value of the same key: `дождь и ветер`, `Кремень, Ольха`."""
        name, body, end = self.last.key, self.body, at
        key = self.book.keys[name]
        if key.type == "choice":
            while body[end].kind == "stop" or body[end].text in ("+", "/") or self.filler(end):
                end += 1
            more = bool(body.phrase(self.words.options[name], self._past_own_name(name, end)))
        else:
            joins = body[at].text == "," or body[at].word in self.words.conjunctions
            end += 1
            named = body[end].kind == "quoted" or (body[end].word and not self.ends_name(end, end))
            more = joins and bool(named) and (key.many or key.type == "list")
        return Lexeme("ALSO", at, end, name) if more else None

    def name(self, at: int) -> Lexeme | None:
        if self.body[at].kind in ("key", "stop"):
            return None
        key = self.book.keys[self.last.key]
        led = self.filler(at) and not self.article(at) and self.body[at + 1].word  # «вместе с»
        start = self.name_start(at + bool(led))
        end, name = self.name_at(start, key.role in _CATS)
        if key.role == "clan" and self.body[start].word and self.past_clan_word(end) > end:
            end, name = end + 1, self.body.written(start, end + 1)
        return Lexeme("NAME", at, end, self.last.key, name)

    def text(self, at: int) -> Lexeme | None:
        if self.body[at].kind == "quoted":
            return Lexeme("TEXT", at, at + 1, self.last.key, self.body[at].text)
        end = self.text_end(at)
        text = self.body.written(at, end).strip(" ,;")
        return Lexeme("TEXT", at, end, self.last.key, text) if text else None

    def text_end(self, at: int) -> int:
        while self.body[at] is not END and not self.ends_text(at):
            at += 1
        return at

    def ends_text(self, at: int) -> bool:
        term = self.body[at]
        if term.kind != "key" or self.body[at - 1].text == "[":
            return False
        known = self.words.keys_like(term.folded, self.used) or self.words.near_key(term.text)
        return bool(known) and (term.sign == "=" or self.body[at + 1].kind == "number")

    def option(self, at: int, only_used: bool = False) -> Lexeme | None:
        if (found := self.bare_option(at, only_used)) is None:
            return None
        end, name, option = found
        return Lexeme("OPTION", at, self._past_own_name(name, end), name, option)

    def small(self, at: int) -> Lexeme | None:
        end = self.small_end(at)
        return Lexeme("SMALL", at, end) if end else None
