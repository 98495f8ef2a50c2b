"""Reads keys and their values from a tag's terms. Requests, orders and sheets share it."""

from collections.abc import Callable, Collection
from itertools import takewhile

from resolver.language.phrasing import shorten
from resolver.language.words import Phrases, T, fits, split
from resolver.model.facts import Fact, listed
from resolver.model.messages import Joined, Refusal
from resolver.rulebook.book import Rulebook
from resolver.rulebook.schema import Key
from resolver.tags.syntax import Term, parse
from resolver.tags.vocabulary import near, vocabulary

LONGEST_PHRASE = 8  # in terms
LONGEST_NAME = 60
END = Term("end", "", 0, 0)

KnownName = Callable[[str], bool]


class PairReader:
    bare_keys_end_text = True

    def __init__(
        self, book: Rulebook, body: str, used: Collection[str], known: KnownName | None = None
    ) -> None:
        self.book, self.words, self.body = book, vocabulary(book), body
        self.used = used
        self.known = known or (lambda name: False)
        self.terms = parse(body)
        self.at = 0
        self.stated: dict[str, Fact] = {}
        self.named: list[str] = []
        self.prepositions: dict[str, str] = {}  # each with the key that it introduces
        self.signed: list[str] = []  # keys that can't be negative, and whose number had a sign
        self.free_words = False  # whether words that are no keys have a meaning of their own

    def term(self, at: int) -> Term:
        return self.terms[at] if 0 <= at < len(self.terms) else END

    @property
    def here(self) -> Term:
        return self.term(self.at)

    def written(self, start: int, end: int) -> str:
        return self.body[self.term(start).start : self.term(end - 1).end] if end > start else ""

    def mended(self, start: int, end: int, text: str) -> str:
        """The whole tag, with `text` in place of the characters from `start` to `end`."""
        return f"[{self.body[:start]}{text}{self.body[end:]}]"

    def phrase(self, phrases: Phrases[T], at: int) -> tuple[int, T] | None:
        """The longest of `phrases` that starts at a term: where it ends, and its meaning."""
        if self.term(at).kind != "word":
            return None
        ahead = range(at, at + LONGEST_PHRASE)
        joined = takewhile(lambda n: self.term(n).kind in ("word", "dash"), ahead)
        places = [n for n in joined if self.terms[n].kind == "word"]
        found = phrases.match([self.terms[n].folded for n in places])
        return (places[found[0] - 1] + 1, found[1]) if found else None

    def bare_option(self, at: int, only_used: bool = False) -> tuple[int, str, str] | None:
        """An option named without its key: where it ends, the key and the option."""
        found = [
            (match[0], name in self.used, name, match[1])
            for name, key in self.book.keys.items()
            if key.options
            and key.bare
            and (name in self.used or (key.type == "choice" and not only_used))
            and (match := self.phrase(self.words.options[name], at))
        ]
        if not found:
            return None
        end, _, name, option = max(found, key=lambda match: match[:2])
        return end, name, option

    def bare_key(self, at: int) -> str | None:
        """A key that has its value after it with no sign between: `нюх 2`, `погода - дождь`."""
        term = self.term(at)
        names = self.words.keys_like(term.folded, self.used) if term.kind == "word" else []
        if len(names) != 1:
            return None
        (name,), after = names, at + 1 + (self.term(at + 1).kind == "dash")
        key, exact = self.book.keys[name], term.folded in self.words.keys
        if key.numeric:
            return name if self.term(after).kind == "number" else None
        if key.type == "choice":
            valued = self.phrase(self.words.options[name], after)
            return name if valued or (exact and self.term(after).kind == "quoted") else None
        follows = self.term(after).kind in ("word", "quoted", "number")
        if self.free_words:  # «кто Ива» names a cat, and «кто там» doesn't
            follows = key.type == "name" and self.known_name_end(after, after + 1) > 0
        return name if exact and follows and name in self.used else None

    def take_pair(self) -> bool:
        """Read a key and its value, if that is what stands here."""
        term = self.here
        name = self._key(term) if term.kind == "key" else self.bare_key(self.at)
        if name is None:
            return False
        self.at += 1
        self.take_value(name)
        return True

    def _key(self, term: Term) -> str | None:
        names = self.words.keys_like(term.folded, self.used)
        if len(names) == 1:
            return names[0]
        if names:
            raise Refusal("unclear_key", word=term.text, keys=", ".join(names))
        if term.sign == ":" and self.free_words and self.term(self.at + 1).kind != "number":
            return None
        raise self.unknown_key(term)

    def unknown_key(self, term: Term) -> Refusal:
        word = shorten(term.text)
        if term.folded in self.words.inflected_keys:
            return Refusal("no_value", key=self.words.inflected_keys[term.folded])
        if meant := self.words.near_key(term.text):
            fix = self.mended(term.start, term.start + len(term.text), meant)
            return Refusal("misspelt", fix, word=word, meant=meant)
        return Refusal("unknown_key", word=word, keys=", ".join(self.used))

    def take_value(self, name: str) -> None:
        key = self.book.keys[name]
        self.at += self.here.kind == "dash"
        if self.here.kind == "end" or (self.here.kind in ("key", "stop") and key.type != "text"):
            raise Refusal("no_value", key=name)
        if key.numeric:
            self.state(name, self._number(name, key))
        elif key.type == "choice":
            self._choice(name, key)
        elif key.type == "name":
            self.at += self.filler(self.at) and self.term(self.at + 1).kind == "word"  # «вместе с»
            of_a_cat = key.role in ("actor", "target", "attacker", "allies")
            self.state(name, self._names(of_a_cat) if key.many else self.take_name(of_a_cat))
        elif key.type == "text":
            self.state(name, self._text(name))
        elif name not in self.used or not self.free_words:
            self.state(name, self._names())  # else the action's own reader takes the items

    def state(self, name: str, fact: Fact) -> None:
        key = self.book.keys[name]
        if key.many or key.type == "list":
            fact = list(dict.fromkeys(listed(self.stated.get(name)) + listed(fact)))
        elif name in self.stated:
            raise Refusal("repeated", key=name)
        self.stated[name] = fact

    def _number(self, name: str, key: Key) -> int:
        term, before = self.here, self.term(self.at - 1)
        if term.kind == "quoted" and [t.kind for t in parse(term.text)] == ["number"]:
            term = parse(term.text)[0]
        low, high = key.min, self.book.highest(key)
        rest = self.body[self.here.end :].partition(" ")[0].rstrip(",;")
        typed = shorten(self.written(self.at, self.at + 1) + rest, 20)
        bad = Refusal("bad_number", key=name, typed=typed, low=low, high=high)
        bad.message = Joined([bad.message, key.hint])
        if term.kind != "number" or not term.whole:
            raise bad
        value = int(term.text)
        if term.sign == "-" and low < 0:
            value = -value
        elif term.sign == "-" and not key.ignore_minus:
            # «нюх - 2» and «нюх-2» are set off by a dash; «нюх -2» and «нюх=-2» look negative.
            spaced = self.body[term.start + 1 : term.start + 2] == " "
            if before.kind != "word" or (before.end < term.start and not spaced):
                fix = self.mended(before.start, self.here.end, f"{name}={value}")
                raise Refusal("negative", fix if value <= high else "", key=name)
        if low >= 0 and (term.sign == "+" or (term.sign and key.ignore_minus)):
            self.signed.append(name)
        if not low <= value <= high:
            raise bad
        self.at += 1
        self.at += self.here.kind == "word" and any(fits(self.here.text, u) for u in key.units)
        return value

    def _choice(self, name: str, key: Key) -> None:
        start = self.at
        if self.here.kind == "quoted":
            inner = PairReader(self.book, self.here.text, [name])
            typed = self.here.text
            found = inner._options(name) and inner.here is END
            if found:
                self.state(name, inner.stated[name])
            self.at += 1
        else:
            found = self._options(name)
            typed = self.written(start, start + 1)
        if not found:
            meant = near(typed, self.words.spellings[name])
            fix = self.mended(self.terms[start].start, self.terms[start].end, meant or "")
            raise Refusal(
                "bad_option",
                fix if meant else "",
                key=name,
                typed=shorten(typed),
                options=", ".join(key.options),
            )

    def _options(self, name: str) -> bool:
        """Read options for as long as they come: `дождь и сильный ветер`."""
        at, found = self.at, False
        while True:
            term = self.term(at)
            if match := self.phrase(self.words.options[name], at):
                self.state(name, match[1])
                self.at = at = match[0]
                found = True
            elif self.words.inflected_keys.get(term.folded) == name and term.kind == "word":
                at += 1  # «Сезон Голых Деревьев», «хорошая погода»
                self.at = at if found else self.at
            elif found and (term.kind == "stop" or term.text in "+/" or self.filler(at)):
                if term is END:
                    return found
                at += 1
            else:
                return found

    def filler(self, at: int) -> bool:
        return self.term(at).kind == "word" and self.terms[at].folded in self.words.fillers

    def _text(self, name: str) -> str:
        if self.here.kind == "quoted":
            self.at += 1
            return self.terms[self.at - 1].text
        start = self.at
        while self.here is not END and not self._ends_text(self.at):
            self.at += 1
        if not (text := self.written(start, self.at).strip(" ,;")):
            raise Refusal("no_value", key=name)
        return text

    def _ends_text(self, at: int) -> bool:
        term = self.terms[at]
        if term.kind == "key":
            bracketed = self.term(at - 1).text == "["
            known = self.words.keys_like(term.folded, self.used) or self.words.near_key(term.text)
            return bool(known) and not bracketed and (term.sign == "=" or self._numbered(at))
        return self.bare_keys_end_text and self._numbered(at) and self.bare_key(at) is not None

    def _numbered(self, at: int) -> bool:
        return self.term(at + 1).kind == "number"

    def _names(self, of_cats: bool = False) -> list[str]:
        names = [self.take_name(of_cats)]
        while self.here.text == "," or self.here.folded in self.words.conjunctions:
            after = self.at + 1
            kind = self.term(after).kind
            if kind != "quoted" and (kind != "word" or self._ends_name(after, after)):
                break
            self.at = after
            names.append(self.take_name(of_cats))
        return names

    def take_name(self, of_a_cat: bool = False) -> str:
        """Read a name of any number of words, and leave what follows it."""
        start = self.at
        if self.here.kind == "quoted":
            self.at += 1
            name = self.terms[start].text
        else:
            end = start + 1 + (self.here.text in "№#" and self._numbered(start))
            while not self._ends_name(start, end):
                end += 1
            while end > start + 1 and (self.filler(end - 1) or self.terms[end - 1].kind == "dash"):
                end -= 1
            known = self.known_name_end(start, shortest=start + 1)
            # «Кремня в прыжке» is Кремень, but «Серую Звезду» isn't Серая.
            cut = of_a_cat and known and self._leaves_name(known)
            self.at = known if cut else max(end, known)
            name = self.written(start, self.at)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("bad_name", longest=LONGEST_NAME)
        return name

    def _leaves_name(self, at: int) -> bool:
        term = self.term(at)
        apart = term.kind == "word" and term.start > self.terms[at - 1].end
        return apart and (not term.text.istitle() or self.bare_option(at, True) is not None)

    def known_name_end(self, start: int, shortest: int) -> int:
        """Where the longest known name ends, or 0. «ледяной ветер» may be a cat, not weather."""
        ahead = range(start, min(start + LONGEST_PHRASE, len(self.terms)))
        ends = [n + 1 for n in takewhile(lambda n: self.terms[n].kind != "key", ahead)]
        named = (end for end in reversed(ends) if split(self.terms[end - 1].text))
        return next((e for e in named if e >= shortest and self.known(self.written(start, e))), 0)

    def _ends_name(self, start: int, at: int) -> bool:
        term = self.term(at)
        glued = at > start and term.start == self.terms[at - 1].end
        if term.kind == "key":
            return self.term(at - 1).text != "["
        if term.kind == "stop":
            return not (term.text == "." and glued and self.term(at + 1).start == term.end)
        if term.kind != "word":
            return term is END or not (glued or term.kind == "mark")
        if glued:
            return False
        if term.folded in {*self.words.conjunctions, *self.prepositions} or self.bare_key(at):
            return True
        if self._numbered(at) and self.terms[at + 1].start > term.end:
            return True  # a misspelt key, rather than the end of a name
        capital = term.text.istitle()
        if self.free_words and not capital and self.terms[start].text.istitle():
            return True
        return not capital and self.bare_option(at) is not None
