"""Reads a tag into a request, or refuses it with a hint."""

from itertools import groupby
from unicodedata import category

from resolver.language.phrasing import shorten
from resolver.language.words import fold, is_adjective, same
from resolver.model.messages import Refusal
from resolver.model.requests import Request
from resolver.rulebook.book import Rulebook
from resolver.tags.dice import set_dice
from resolver.tags.items import Piece, read_items
from resolver.tags.pairs import END, KnownName, PairReader
from resolver.tags.scan import Tag
from resolver.tags.syntax import Term
from resolver.tags.vocabulary import near

LARGEST_PLAIN_BONUS = 1000
USUAL_DICE = "2d6"


def read(book: Rulebook, tag: Tag, known: KnownName | None = None) -> Request:
    refuse_malformed(book, tag)
    return RequestReader(book, tag, known).read()


def refuse_malformed(book: Rulebook, tag: Tag) -> None:
    if tag.fault == "many":
        raise Refusal("too_many_tags", limit=book.limits.tags_per_post)
    if tag.fault == "long":
        raise Refusal("too_long", limit=book.limits.tag_length)
    if tag.fault == "unclosed":
        raise Refusal("unclosed", _closed(book, tag))
    if tag.fault == "misspelt":
        reader = PairReader(book, body_of(tag), ())
        first, second = [*(t for t in reader.terms if t.kind != "stop"), END, END][:2]
        slip = reader.words.slip(first.folded, second.folded) or ""
        meant = reader.words.actions[slip][1] if slip else book.actions[tag.action].words[0]
        last = second if " " in meant and len(first.text) < len(meant) - 1 else first
        end = last.start + len(last.text)
        typed = reader.body[first.start : end]
        fix = reader.mended(first.start, end, meant)
        raise Refusal("misspelt", fix, word=shorten(typed), meant=meant)


def _closed(book: Rulebook, tag: Tag) -> str:
    """The tag with its bracket, unless prose ran on and we can't tell where it ends."""
    closed = Tag(
        tag.text.rstrip(" .,)}ъ" if tag.text[-2:-1].isdigit() else " .,)}") + "]", tag.action
    )
    try:
        RequestReader(book, closed, None).read()
    except Refusal:
        return ""
    return closed.text


def _decoration(term: Term) -> bool:
    """A sign between values, or an emoji. A number beside it is still refused as stray."""
    return term.kind == "mark" and (term.text in "():+/|" or category(term.text[0]) in ("So", "Sk"))


def body_of(tag: Tag) -> str:
    return tag.text[1:-1].strip()


def skip_action(reader: PairReader) -> None:
    """Step over the one or two words that name the action."""
    while reader.here.kind == "stop":
        reader.at += 1
    both = f"{reader.here.folded} {reader.term(reader.at + 1).folded}"
    reader.at += 2 if both in reader.words.actions else 1


class RequestReader(PairReader):
    def __init__(self, book: Rulebook, tag: Tag, known: KnownName | None) -> None:
        super().__init__(book, body_of(tag), book.keys_of[tag.action], known)
        self.action = book.actions[tag.action]
        self.request = Request(tag.action, tag.text, self.stated, self.named)
        self.free_words = self.action.describe or self.action.each is not None
        self.prepositions = {fold(word): key for word, key in self.action.prepositions.items()}
        self.described: list[int] = []  # the terms that describe the attempt
        self.pieces: list[Piece] = []  # of a list
        self.spellings = [word for name in self.used for word in self.words.spellings[name]]
        skip_action(self)
        self.first = self.at

    def read(self) -> Request:
        while self.here is not END:
            steps = (self._item, self.take_pair, self._option, self._object, self._named_key)
            if not (self._plain_dice() or any(step() for step in steps)):
                self._loose(self.here)
                self.at += 1
        if self.action.each:
            self._list(self.action.each)
        if self.action.kind == "dice":
            self.request.dice = self.request.dice or USUAL_DICE
        self._one_skill()
        self.request.about = ", ".join(filter(None, [self.request.about, *self._description()]))
        return self.request

    def _plain_dice(self) -> bool:
        term, limits = self.here, self.book.limits
        if self.action.kind != "dice":
            return False
        bad = Refusal("bad_dice", dice=limits.dice, sides=limits.sides)
        if term.kind == "dice":
            if self.request.dice:
                raise bad
            bonus = self.request.bonus
            set_dice(self.book, self.request, term.text)
            self.request.bonus = bonus
        elif term.kind == "number" and term.sign and term.whole:
            self.request.bonus += int(term.sign + term.text)
            if abs(self.request.bonus) > LARGEST_PLAIN_BONUS:
                raise Refusal("bad_plain_bonus", limit=LARGEST_PLAIN_BONUS)
        elif term.kind in ("number", "mark") and not (self.described and self.request.dice):
            raise bad
        else:
            return False
        self.at += 1
        return True

    def _item(self) -> bool:
        each = self.action.each
        found = self.phrase(self.words.options[each], self.at) if each else None
        if found:
            self.pieces.append(Piece(self.at, *found))
            self.at = found[0]
        return bool(found)

    def _option(self) -> bool:
        found = self.bare_option(self.at, only_used=self.action.describe)
        if found is None or self._in_passing(*found):
            return False
        end, name, option = found
        self.state(name, option)
        # A word that is neither shown in the heading nor added to the dice describes the attempt.
        key = self.book.keys[name]
        if self.action.describe and not key.shown and not key.options[option].value:
            self.described += range(self.at, end)
        self.at = end + (self.words.inflected_keys.get(self.term(end).folded) == name)
        return True

    def _in_passing(self, end: int, name: str, option: str) -> bool:
        """Whether an option is mere prose: «без дождя», «ясно увидеть», «подслушать Грозу»."""
        key, term, after = self.book.keys[name], self.here, self.term(end)
        if not key.inflect:
            return False
        if self.term(self.at - 1).folded in self.words.asides:
            return True
        if not self.free_words:
            return False
        leads_on = after.kind == "word" and not self._means_something(end)
        if leads_on and is_adjective(term.folded) and (end == self.at + 1 or self.action.each):
            return True
        if not self.action.describe:
            return False
        as_listed = any(same(self.written(self.at, end), s) for s in self.words.spellings[name])
        named = term.text.istitle() and (not as_listed or self.known_name_end(self.at, end) > 0)
        return named or not (as_listed or self.filler(self.at - 1))

    def _means_something(self, at: int) -> bool:
        word = self.terms[at].folded
        return bool(word in self.words.inflected_keys or self.filler(at) or self.bare_option(at))

    def _object(self) -> bool:
        """What follows a preposition: `на белку`, `на Серую Звезду`."""
        name = self.prepositions.get(self.here.folded) if self.here.kind == "word" else None
        start, after = self.at, self.term(self.at + 1)
        if name is None or after.kind in ("key", "stop", "dash", "end"):
            return False
        self.at += 1
        key = self.book.keys[name]
        is_name = key.type == "name" and (after.text.istitle() or self.known(after.text))
        if key.type not in ("name", "text"):
            self.take_value(name)
        elif is_name or not self.bare_option(self.at, only_used=True):  # not «на тренировке»
            self.state(name, self.take_name(of_a_cat=True) if key.type == "name" else self._prey())
            self.request.inflected.append(name)
            self.request.about = self.written(start, self.at) if key.type == "text" else ""
        return True

    def _prey(self) -> str:
        """Free words, up to the first that is, or may be meant as, a key or an option."""
        start = self.at
        self.at += 1
        stems = tuple(fold(word)[:4] for word in self.spellings if len(word) >= 4)
        while (term := self.here).kind in ("word", "dash"):
            meant = self.bare_option(self.at) or self.words.keys_like(term.folded, self.used)
            slip = near(term.text, self.spellings) or self.words.near_key(term.text)
            if meant or slip or term.folded.startswith(stems) or self._numbered(self.at):
                break
            self.at += 1
        while self.at > start + 1 and not self._describes(self.at - 1):
            self.at -= 1
        return self.written(start, self.at)

    def _describes(self, at: int) -> bool:
        term = self.terms[at]
        small = term.folded in self.words.asides or self.filler(at)
        return term.kind not in ("stop", "dash") and not small

    def _named_key(self) -> bool:
        """A key with no value asks for the recorded one: `[проверка ловкости]`."""
        name = self.words.inflected_keys.get(self.here.folded)
        if self.here.kind != "word" or name is None:
            return False
        key = self.book.keys[name]
        if self.free_words:
            leads = all(self.filler(at) for at in range(self.first, self.at))
            exact = self.here.folded in self.words.keys
            if not (name in self.used and (key.on_sheet or key.record) and (leads or exact)):
                return False
        elif key.type == "choice" and self.term(self.at + 1).kind == "word":
            self.at += 1
            self.take_value(name)  # its hint lists the options
            return True
        self.named.append(name)
        self.at += 1
        return True

    def _loose(self, term: Term) -> None:
        before = self.term(self.at - 1) if self.at > self.first else END
        if term.kind == "number" and before.kind == "word" and self.words.near_key(before.text):
            raise self.unknown_key(before)
        # «через 2 ручья» describes the attempt; «скрытность 3» and «плюс 1 за ночь» want to count.
        counts_things = before.kind == self.term(self.at + 1).kind == "word" and not term.sign
        in_prose = self.action.describe and counts_things and before.folded not in self.words.signs
        if term.kind in ("number", "dice") and not in_prose:
            raise Refusal("stray_number", typed=self._typed(), keys=", ".join(self.used))
        if self.action.describe:
            self.described.append(self.at)
        elif term.kind in ("stop", "dash") or self.filler(self.at) or _decoration(term):
            return
        elif self.action.each:
            self.pieces.append(Piece(self.at, self.at + 1))
        else:
            raise self._unknown_word(term)

    def _typed(self) -> str:
        return shorten(self.written(self.at, self.at + 1), 20)

    def _unknown_word(self, term: Term) -> Refusal:
        if self.words.near_key(term.text) or self.term(self.at + 1).kind == "number":
            return self.unknown_key(term)
        if meant := near(term.text, self.spellings):
            fix = self.mended(term.start, term.end, meant)
            return Refusal("misspelt", fix, word=self._typed(), meant=meant)
        fix = ""
        if self.action.prepositions and self.known_name_end(self.at, self.at + 1):
            name = next(iter(self.action.prepositions.values()))
            fix = self.mended(term.start, term.start, f"{name}=")
        return Refusal("unknown_key", fix, word=self._typed(), keys=", ".join(self.used))

    def _description(self) -> list[str]:
        phrases = []
        for _, run in groupby(enumerate(self.described), lambda pair: pair[1] - pair[0]):
            places = [at for _, at in run]
            if meant := [at for at in places if self._describes(at)]:
                phrases.append(self.written(places[0], meant[-1] + 1).strip(" ,;:.-—"))
        return phrases

    def _one_skill(self) -> None:
        stages, modifiers = self.action.stages.values(), self.book.modifiers
        if any(modifiers[m].any_skill for s in stages for m in s.modifiers if m in modifiers):
            skills = [name for name in self.book.skills if name in (*self.stated, *self.named)]
            if len(skills) > 1:
                raise Refusal("one_skill", skills=", ".join(skills))

    def _list(self, name: str) -> None:
        items, most = read_items(self, name, self.pieces), self.book.highest(self.book.keys[name])
        if not items:
            raise Refusal("empty_list", next(iter(self.action.examples), ""))
        if len(items) > most:
            raise Refusal("long_list", limit=most)
        self.state(name, items)
