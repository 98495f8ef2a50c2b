"""A tag's terms among the rulebook's words: what stands at a place, and where it ends."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from itertools import takewhile
from unicodedata import category

from resolver.language.words import fold, split
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags.terms import END, LONGEST_PHRASE, Body, Term
from resolver.tags.vocabulary import vocabulary

LONGEST_NAME = 60

KnownName = Callable[[str], bool]


class Context:
    def __init__(
        self, book: Rulebook, text: str, used: Collection[str], known: KnownName | None = None
    ) -> None:
        self.book, self.words, self.body, self.used = book, vocabulary(book), Body(text), used
        self.grammar = self.words.grammar
        self.known = cache(known or (lambda name: False))
        self.prepositions: dict[str, str] = {}  # each with the key that it introduces
        self.free_words = False  # whether words that are no keys have a meaning of their own

    def take_prepositions(self, action: str) -> None:
        self.prepositions = {fold(w): key for w, key in self.book.prepositions_of(action).items()}

    def object_key(self, of_type: str) -> str:
        """The first key of a type that a preposition introduces, or an empty name."""
        return next(
            (n for n in self.prepositions.values() if self.book.keys[n].type == of_type), ""
        )

    def numeric(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.book.keys[name].numeric]

    def filler(self, at: int) -> bool:
        return self.body[at].word in self.words.fillers

    def article(self, at: int) -> bool:
        return self.body[at].word in self.grammar.ARTICLES

    def leader(self, at: int) -> int:
        """The place of what stands before a word and its article: “in” for “in the rain”."""
        return at - 1 - self.article(at - 1)

    def name_start(self, at: int) -> int:
        """Past an article, unless it is part of the name: “the fox”, but “The Stranger”."""
        if not (self.article(at) and self.body[at + 1].word):
            return at
        end, past = self.known_name_end(at), self.known_name_end(at + 1)
        return at if end > past or (self.body[at].text.istitle() and not past) else at + 1

    def possessive_end(self, start: int, end: int) -> int:
        """Where the first possessive among some terms ends, or 0. “Raven's Wing” has none."""
        body = self.body
        for at in range(start, end):
            after = at + 1 + (body.glued(at + 1) and body[at + 1].text in ("'", "’"))
            if self.grammar.owner(body.written(at, after)) and not body[after].text[:1].isupper():
                return after
        return 0

    def past_clan_word(self, at: int) -> int:
        """“Thunder Clan” ends with a key's name."""
        return at + (self.words.keys.get(self.body[at].word) == self.book.key_for("clan"))

    def small_end(self, at: int) -> int:
        """Where a word or mark that means nothing ends, or 0."""
        term = self.body[at]
        if polite := self.body.phrase(self.words.polite, at):
            return polite[0]
        decoration = term.kind == "mark" and (
            term.text[0] in "():+/|*~^_&" or category(term.text[0]) in ("So", "Sk")
        )
        return at + 1 if decoration or term.kind in ("stop", "dash") or self.filler(at) else 0

    def number_at(self, at: int) -> tuple[int, Term] | None:
        """A number in digits or in words, and where it ends: `+2`, `два`, `плюс два`."""
        first = self.body[at]
        said = self.body.phrase(self.words.notation, at)
        sign = said[1] if said and said[1] in ("+", "-") else ""
        place = said[0] if said and sign else at
        if first.text in ("+", "-") and self.body.glued(at + 1):
            sign, place = first.text, at + 1
        term = self.body[place]
        if term.word in self.words.numbers:
            term = Term("number", str(self.words.numbers[term.word]), term.start, term.end)
        if term.kind != "number" or (sign and term.sign):
            return None
        return place + 1, Term(
            "number", term.text, first.start, term.end, sign or term.sign, term.whole
        )

    def times_at(self, at: int) -> tuple[int, int] | None:
        """«дважды», «три раза», `x2`: where it ends, and how many times."""
        word, times = self.body[at].word, self.words.times
        if count := times.get(word):
            return at + 1, count
        if word == "х" and self.body[at + 1].kind == "number" and self.body.glued(at + 1):
            return at + 2, int(self.body[at + 1].text)
        found = self.number_at(at)
        if found and not found[1].sign and times.get(self.body[found[0]].word, 1) is None:
            return (found[0] + 1, count) if (count := int(found[1].text)) > 1 else None
        return None

    def bare_option(self, at: int, only_used: bool = False) -> tuple[int, str, str] | None:
        """An option named without its key: where it ends, the key and the option."""
        found = [
            (match[0], name in self.used, name, match[1])
            for name, key in self.book.keys.items()
            if key.options
            and key.bare
            and (name in self.used or (key.type == "choice" and not only_used))
            and (match := self.body.phrase(self.words.options[name], at))
        ]
        if not found:
            return None
        end, _, name, option = max(found, key=lambda match: match[:2])
        return end, name, option

    def is_equals(self, key: str, at: int) -> bool:
        """“scent is 2”. Before a name or a text, the word may be a part of it."""
        closed = self.book.keys[key].numeric or self.book.keys[key].type == "choice"
        return closed and self.body[at].word in self.words.equals

    def bare_key(self, at: int) -> str | None:
        """A key that has its value after it with no sign between: `нюх 2`, `погода - дождь`."""
        body, word = self.body, self.body[at].word
        names = self.words.keys_like(word, self.used)
        if len(names) != 1:
            return None
        (name,), after = names, at + 1 + (body[at + 1].kind == "dash")
        key, exact = self.book.keys[name], word in self.words.keys
        after += self.is_equals(name, after)
        if key.numeric:
            return name if self.number_at(after) and not self.times_at(after) else None
        if key.type == "choice":
            valued = body.phrase(self.words.options[name], after)
            return name if valued or (exact and body[after].kind == "quoted") else None
        if body[after].word in self.words.equals and not body[after + 1].capital:
            return None  # “who is bigger”
        if not exact or body[after].kind not in ("word", "quoted", "number"):
            return None
        if self.free_words:  # «кто Ива» names a cat, and «кто там» doesn't
            named = name in self.used and key.type == "name" and self.known_name_end(after)
            return name if named else None
        return name if name in self.used or key.role == "allies" else None

    def name_at(self, start: int, of_a_cat: bool = False) -> tuple[int, str]:
        """A name of any number of words, and where it ends."""
        body = self.body
        if body[start].kind == "quoted":
            end, name = start + 1, body[start].text
        else:
            end = start + 1 + (body[start].text in "№#" and body[start + 1].kind == "number")
            while not self.ends_name(start, end):
                end += 1
            while end > start + 1 and (self.filler(end - 1) or body[end - 1].kind == "dash"):
                end -= 1
            known = self.known_name_end(start)
            # «Кремня в прыжке» is Кремень, but «Серую Звезду» isn't Серая.
            end = known if of_a_cat and known and self._leaves_name(known) else max(end, known)
            name = body.written(start, end)
            if (owned := self.possessive_end(start, end)) and known <= owned:
                end, name = owned, self.grammar.owner(body.written(start, owned))
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("bad_name", longest=LONGEST_NAME)
        return end, name

    def _leaves_name(self, at: int) -> bool:
        term = self.body[at]
        if term.kind == "mark":
            return bool(self.small_end(at))
        apart = term.kind == "word" and not self.body.glued(at)
        return apart and (not term.capital or self.bare_option(at, True) is not None)

    def known_name_end(self, start: int, shortest: int = 0) -> int:
        """Where the longest known name ends, or 0. «ледяной ветер» may be a cat, not weather."""
        body = self.body
        ahead = range(start, min(start + LONGEST_PHRASE, len(body)))
        ends = [n + 1 for n in takewhile(lambda n: body[n].kind != "key", ahead)]
        named = (end for end in reversed(ends) if end >= shortest and split(body[end - 1].text))
        return next((end for end in named if self.known(body.written(start, end))), 0)

    def looks_like_name(self, at: int) -> bool:
        term = self.body[at]
        return term.kind == "word" and bool(term.capital or self.known_name_end(at))

    def ends_name(self, start: int, at: int) -> bool:
        body, term = self.body, self.body[at]
        glued = at > start and body.glued(at)
        if term.kind == "key":
            return body[at - 1].text != "["
        if term.kind == "stop":
            return not (term.text == "." and glued and body.glued(at + 1))
        if term.kind != "word":
            return term is END or not (glued or term.kind == "mark")
        if glued:
            return False
        if term.word in self.words.conjunctions or term.word in self.prepositions:
            return True
        if self.bare_key(at) or body.phrase(self.words.polite, at) or self.times_at(at):
            return True
        if body[at + 1].kind == "number" and not body.glued(at + 1):
            return True  # a misspelt key, rather than the end of a name
        capital = term.capital
        if self.free_words and not capital and body[start].capital:
            return True
        return not capital and self.bare_option(at) is not None
