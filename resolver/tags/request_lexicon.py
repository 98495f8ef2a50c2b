"""Finds the lexemes that only a player's tag has: its object, list, dice and prose."""

from functools import partial

from resolver.language.words import fold
from resolver.rulebook.book import Rulebook
from resolver.tags import prose
from resolver.tags.context import KnownName
from resolver.tags.lexicon import Lexicon, Matcher
from resolver.tags.nodes import Lexeme
from resolver.tags.notation import notation_at
from resolver.tags.opening import openings
from resolver.tags.vocabulary import near


class RequestLexicon(Lexicon):
    def __init__(self, book: Rulebook, action: str, text: str, known: KnownName | None) -> None:
        super().__init__(book, text, book.keys_of[action], known)
        self.action_name, self.action = action, book.actions[action]
        self.free_words = self.action.describe or self.action.each is not None
        self.take_prepositions(action)
        self.spellings = [word for name in self.used for word in self.words.spellings[name]]
        self.begin()

    def items(self) -> list[tuple[str, Matcher]]:
        dice: list[tuple[str, Matcher]] = [
            ("COMMENT", self.comment),
            ("NOTATION", partial(notation_at, self)),
        ]
        return [
            *(dice if self.action.kind == "dice" else []),
            ("ITEM", self.item),
            ("NUMBER_KEY", self.key),
            ("NAME_KEY", self.ally),
            ("SEQUEL", self.sequel),
            ("OPTION", self.counted_option),
            ("PREPOSITION", self.preposition),
            ("BARE_KEY", self.named_key),
            ("OBJECT", self.object),
            ("PART", self.part),
        ]

    def comment(self, at: int) -> Lexeme | None:
        if self.body[at].text != "#":
            return None
        ends = (n for n in range(at, len(self.body)) if Lexicon.ends_text(self, n))
        return Lexeme("COMMENT", at, next(ends, len(self.body)))

    def item(self, at: int) -> Lexeme | None:
        each = self.action.each
        found = self.body.phrase(self.words.options[each], at) if each else None
        return Lexeme("ITEM", at, found[0], value=found[1]) if found else None

    def key(self, at: int) -> Lexeme | None:
        found, after = super().key(at), self.number_at(at + 1)
        if found and found.key == self.action.each:
            return Lexeme("SMALL", at, found.end)  # the items follow, with or without it
        labels_term = self.action.kind == "dice" and self.body[at].word and after and after[1].sign
        return None if labels_term else found

    def ally(self, at: int) -> Lexeme | None:
        """“attack the badger with Flint”, but in “spar with Flint” he is the target."""
        name, start = self.book.key_for("allies"), self.name_start(at + 1)
        if self.body[at].word not in self.words.with_whom or name not in self.used:
            return None
        opposed = self.wants_target() and any(each.kind == "OPTION" for each in self.read)
        named = self.looks_like_name(start) and not self.bare_key(start)
        return self.key_lexeme(name, at, at + 1) if named and not opposed else None

    def part(self, at: int) -> Lexeme | None:
        """Words that are about the one named, and so aren't the actor's own options."""
        option = self.option(at)
        if option and self._qualifies_name(option):
            return Lexeme("PART", at, option.end)
        if not self._after_possessive():
            return None
        end = option.end if option else at
        while self.body[end].word and not self._may_count(end) and not self.small_end(end):
            end += 1
        return Lexeme("PART", at, end) if end > at else None

    def _after_possessive(self) -> bool:
        named = self.last.kind in ("OBJECT", "NAME")
        return named and bool(self.possessive_end(self.last.start, self.last.end))

    def _qualifies_name(self, option: Lexeme) -> bool:
        """“the big badger”"""
        if self.book.keys[option.key].role == "sparring" or not self.wants_target():
            return False
        may = self.grammar.may_govern(self.body[option.start].word) and not self.filler(option.end)
        return may and bool(self.known_name_end(option.end))

    def _may_count(self, at: int) -> bool:
        counted = self.number_at(at) or self.body[at + 1].kind == "number" or self.times_at(at)
        return bool(counted or self.bare_key(at) or self.bare_option(at) or self.known_name_end(at))

    def ends_text(self, at: int) -> bool:
        """A reason doesn't swallow what was meant to count."""
        body, term = self.body, self.body[at]
        sign = found[1].sign if (found := self.number_at(at)) and not body.glued(at) else ""
        if sign == "+" or (sign and body.text[term.start + 1] != " "):
            return True
        dice = body[at + (term.text in ("+", "-"))].kind == "dice" and self.action.kind == "dice"
        pair = body[at + 1].kind == "number" and self.bare_key(at)
        return bool(dice or pair) or super().ends_text(at)

    def sequel(self, at: int) -> Lexeme | None:
        body, start, sequels = self.body, at, self.words.sequels
        while (
            body[start].kind == "stop"
            or body[start].text in ("+", "/")
            or body[start].word in sequels
        ):
            start += 1
        if start in (at, len(body)) or self.action.kind == "dice" or self._is_key(start):
            return None
        other = openings(self.book).at(body.text, body[start].start)
        if not other or other.how not in ("exact", "synonym"):
            return None
        # After a mere stop it may be more of the same: «атака, удар лапой».
        joined = any(body[place].word or body[place].text == "+" for place in range(at, start))
        more = not joined and (other.action == self.action_name or self.action.describe)
        label = self.action.describe and other.end == len(body.text)  # «прыжок и удар»
        if more or label or not self.book.actions[other.action].is_rolled:
            return None
        return Lexeme("SEQUEL", at, len(body), value=body.written(start, len(body)))

    def _is_key(self, at: int) -> bool:
        """«охота» is an action, and a skill too."""
        return self.body[at].sign == "=" or self.bare_key(at) in self.used

    def counted_option(self, at: int) -> Lexeme | None:
        found = self.option(at, only_used=self.action.describe)
        if found is None or (self.wants_target() and self.known_name_end(at, found.end)):
            return None
        if self._qualifies_name(found) or (self._after_possessive() and self.body[found.end].word):
            return None
        before = next(each for each in reversed(self.read) if each.kind != "SMALL")
        return None if prose.in_passing(self, self.action, found, before.kind == "WORD") else found

    def preposition(self, at: int) -> Lexeme | None:
        """`на белку`, `на Серую Звезду`"""
        word, after = self.body[at].word, self.body[at + 1]
        name = self.prepositions.get(word)
        follows = word in self.words.for_whom and self.grammar.is_instrumental(after.word)
        if not name and follows:  # «за белкой»
            name = self.object_key("text") or None
        if (
            name is None
            or after.kind in ("key", "stop", "dash", "end")
            or prose.stands_in(self, at)
        ):
            return None
        key = self.book.keys[name]
        if key.type not in ("name", "text"):
            return self.key_lexeme(name, at, at + 1)
        start = self.name_start(at + 1)
        is_name = key.type == "name" and self.looks_like_name(start)
        if not is_name and self.bare_option(start, only_used=True):  # «на тренировке»
            return Lexeme("SMALL", at, at + 1)
        return Lexeme("PREPOSITION", at, at + 1, name)

    def object(self, at: int) -> Lexeme | None:
        led = self.last.kind == "PREPOSITION"
        name = self.last.key if led else self.wants_target()
        if not led and self._is_direct_object(at):
            name = self.object_key("text")
        elif not name or not (led or self._is_bare_name(at)):
            return None
        if self.book.keys[name].type == "name":
            end, text = self.name_at(self.name_start(at), of_a_cat=True)
        else:
            start = at + (self.article(at) and bool(self.body[at + 1].word))
            text = self.body.written(start, end := self._prey_end(start))
        return Lexeme("OBJECT", at, end, name, text)

    def wants_target(self) -> str:
        """The key for a name that has no preposition: `[атака Кремня]`."""
        name = self.object_key("name")
        return "" if any(each.key == name for each in self.read) else name

    def _is_direct_object(self, at: int) -> bool:
        """“hunt a mouse”, “hunt rabbits”"""
        sought = self.object_key("text") and self.book.language.direct_objects
        if not sought or self.last.kind != "ACTION":
            return False
        words, term = self.words, self.body[at := at + self.article(at)]
        small = term.word in words.pronouns | words.asides | words.signs or self.small_end(at)
        slip = near(term.text, self.spellings) or words.near_key(term.text)
        other = self.body.phrase(words.actions, at) or self.body.phrase(words.notation, at)
        if self.article(at - 1) and term.word and not self.bare_option(at, only_used=True):
            return not (small or self.number_at(at))
        beast = self.body.phrase(words.animals, at)
        taken = small or other or ((slip or self._may_count(at)) and not beast)
        return (
            bool(term.word)
            and self.grammar.is_noun(term.word)
            and not (taken or prose.stands_in(self, at))
        )

    def _is_bare_name(self, at: int) -> bool:
        small = self.small_end(at) and not (
            self.article(at) and self.known_name_end(at) > self.known_name_end(at + 1)
        )
        if self.body[self.leader(at)].word in self.words.asides or small:
            return False
        leads = all(each.kind in ("ACTION", "SMALL", "OPTION") for each in self.read)
        return bool(self.known_name_end(at)) or (leads and self.looks_like_name(at))

    def _prey_end(self, start: int) -> int:
        """Free words, up to the first that is, or may be meant as, anything else."""
        body, end = self.body, start + 1
        stems = tuple(fold(word)[:4] for word in self.spellings if len(word) >= 4)
        while (term := body[end]).kind in ("word", "dash"):
            meant = self.bare_option(end) or self.words.keys_like(term.word, self.used)
            slip = near(term.text, self.spellings) or self.words.near_key(term.text)
            other = self.sequel(end) or self.times_at(end) or prose.stands_in(self, end)
            polite = body.phrase(self.words.polite, end)
            numbered = body[end + 1].kind == "number"
            if meant or slip or other or polite or numbered or term.folded.startswith(stems):
                break
            end += 1
        while end > start + 1 and (
            self.small_end(end - 1) or body[end - 1].word in self.words.asides
        ):
            end -= 1
        return end

    def named_key(self, at: int) -> Lexeme | None:
        word = self.body[at].word
        name = self.words.inflected_keys.get(word)
        denied = self.body[at + 1].word in self.words.negations
        if (
            name is None
            or denied
            or self.filler(at)
            or self.body[self.leader(at)].word in self.words.asides
        ):
            return None
        key = self.book.keys[name]
        if self.free_words:
            leads = all(each.kind in ("ACTION", "SMALL") for each in self.read)
            recorded = name in self.used and (key.on_sheet or key.record)
            if not (recorded and (leads or word in self.words.keys)):
                return None
        elif key.type == "choice" and self.body[at + 1].word:
            return self.key_lexeme(name, at, at + 1)  # its hint lists the options
        return Lexeme("BARE_KEY", at, at + 1, name)
