"""Reads a tag into a request, or refuses it with a hint."""

from itertools import groupby

from resolver.rules.book import Refusal, Rulebook
from resolver.rules.dice import Notation
from resolver.rules.phrasing import shorten
from resolver.rules.results import Request
from resolver.rules.schema import listed
from resolver.tags.pairs import END, LONGEST_NAME, KnownName, PairReader
from resolver.tags.scan import Tag
from resolver.tags.syntax import Term
from resolver.tags.vocabulary import near
from resolver.tags.words import fits, fold, same

LARGEST_PLAIN_BONUS = 1000
USUAL_DICE = "2d6"


def read(book: Rulebook, tag: Tag, known: KnownName | None = None) -> Request:
    refuse_malformed(book, tag)
    return RequestReader(book, tag, known).read()


def refuse_malformed(book: Rulebook, tag: Tag) -> None:
    if tag.fault == "many":
        raise book.refusal("too_many_tags", limit=book.limits.tags_per_post)
    if tag.fault == "long":
        raise book.refusal("too_long", limit=book.limits.tag_length)
    if tag.fault == "unclosed":
        raise book.refusal("unclosed", _closed(book, tag))
    if tag.fault == "misspelt":
        reader = PairReader(book, body_of(tag), ())
        first, second = [*(t for t in reader.terms if t.kind != "stop"), END, END][:2]
        slip = reader.words.slip(first.folded, second.folded) or ""
        meant = reader.words.actions[slip][1] if slip else book.actions[tag.action].words[0]
        last = second if " " in meant and len(first.text) < len(meant) - 1 else first
        end = last.start + len(last.text)
        typed = reader.body[first.start : end]
        fix = reader.mended(first.start, end, meant)
        raise book.refusal("misspelt", fix, word=shorten(typed), meant=meant)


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
        self.pieces: list[tuple[int, int, str | None]] = []  # of a list: start, end, known item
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
        bad = self.book.refusal("bad_dice", dice=limits.dice, sides=limits.sides)
        if term.kind == "dice":
            try:
                notation = Notation.parse(term.text)
            except ValueError:
                raise bad from None
            if self.request.dice or notation.count > limits.dice or notation.sides > limits.sides:
                raise bad
            self.request.dice = str(notation)
        elif term.kind == "number" and term.sign and term.whole:
            self.request.bonus += int(term.sign + term.text)
            if abs(self.request.bonus) > LARGEST_PLAIN_BONUS:
                raise self.book.refusal("bad_plain_bonus", limit=LARGEST_PLAIN_BONUS)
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
            self.pieces.append((self.at, *found))
            self.at = found[0]
        return bool(found)

    def _option(self) -> bool:
        found = self.bare_option(self.at, only_used=self.action.describe)
        if found is None:
            return False
        end, name, option = found
        self.state(name, option)
        # A word that is neither shown in the heading nor added to the dice describes the attempt.
        key = self.book.keys[name]
        if self.action.describe and not key.shown and not key.options[option].value:
            self.described += range(self.at, end)
        self.at = end + (self.words.inflected_keys.get(self.term(end).folded) == name)
        return True

    def _object(self) -> bool:
        """What follows a preposition: `на белку`, `на Серую Звезду`."""
        name = self.prepositions.get(self.here.folded) if self.here.kind == "word" else None
        if name is None or self.term(self.at + 1).kind not in ("word", "quoted", "mark"):
            return False
        start = self.at
        self.at += 1
        if self.book.keys[name].type not in ("name", "text"):
            self.take_value(name)
        elif self.book.keys[name].type == "name":
            self.state(name, self.take_name())
            self.request.inflected.append(name)
        elif not self.bare_option(self.at, only_used=True):  # «на снегу» is no prey
            self.state(name, self.take_name())
            self.request.inflected.append(name)
            self.request.about = self.written(start, self.at)
        return True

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
        stray = term.kind in ("number", "dice") and (
            bool(term.sign) or before.kind != "word" or not self.action.describe
        )
        if stray:
            raise self.book.refusal("stray_number", typed=self._typed(), keys=", ".join(self.used))
        if self.action.describe:
            self.described.append(self.at)
        elif term.kind in ("stop", "dash") or term.text in "():+" or self.filler(self.at):
            return
        elif self.action.each:
            self.pieces.append((self.at, self.at + 1, None))
        else:
            raise self._unknown_word(term)

    def _typed(self) -> str:
        return shorten(self.written(self.at, self.at + 1), 20)

    def _unknown_word(self, term: Term) -> Refusal:
        if self.words.near_key(term.text) or self.term(self.at + 1).kind == "number":
            return self.unknown_key(term)
        spellings = [word for name in self.used for word in self.words.spellings[name]]
        if meant := near(term.text, spellings):
            fix = self.mended(term.start, term.end, meant)
            return self.book.refusal("misspelt", fix, word=self._typed(), meant=meant)
        fix = ""
        if self.action.prepositions and self.known_name_end(self.at, self.at + 1):
            name = next(iter(self.action.prepositions.values()))
            fix = self.mended(term.start, term.start, f"{name}=")
        return self.book.refusal("unknown_key", fix, word=self._typed(), keys=", ".join(self.used))

    def _description(self) -> list[str]:
        phrases = []
        for _, run in groupby(enumerate(self.described), lambda pair: pair[1] - pair[0]):
            places = [at for _, at in run]
            meant = [
                at
                for at in places
                if self.terms[at].kind not in ("stop", "dash") and not self.filler(at)
            ]
            if meant:
                phrases.append(self.written(places[0], meant[-1] + 1).strip(" ,;:.-—"))
        return phrases

    def _one_skill(self) -> None:
        stages, modifiers = self.action.stages.values(), self.book.modifiers
        if any(modifiers[m].any_skill for s in stages for m in s.modifiers if m in modifiers):
            skills = [name for name in self.book.skills if name in (*self.stated, *self.named)]
            if len(skills) > 1:
                raise self.book.refusal("one_skill", skills=", ".join(skills))

    def _list(self, name: str) -> None:
        key = self.book.keys[name]
        for group in self._groups():
            known = [item for _, _, item in group if item in key.options]
            odd = [
                (start, end, item)
                for start, end, item in group
                if item not in key.options
                and not (known and any(fits(self.terms[start].text, p) for p in key.parts))
            ]
            for item in [self._unknown_item(name, group, odd)] if odd else known:
                if not any(same(item, other) for other in listed(self.stated.get(name))):
                    self.state(name, item)
        items = listed(self.stated.get(name))
        if not items:
            raise self.book.refusal("empty_list", next(iter(self.action.examples), ""))
        if len(items) > self.book.highest(key):
            raise self.book.refusal("long_list", limit=self.book.highest(key))

    def _groups(self) -> list[list[tuple[int, int, str | None]]]:
        """The pieces of a list that nothing but spaces and hyphens stands between."""
        groups: list[list[tuple[int, int, str | None]]] = []
        for piece in self.pieces:
            last = groups[-1][-1] if groups else None
            joined = last and all(t.kind == "dash" for t in self.terms[last[1] : piece[0]])
            if last and joined and "quoted" not in (self.terms[p[0]].kind for p in (last, piece)):
                groups[-1].append(piece)
            else:
                groups.append([piece])
        return groups

    def _unknown_item(
        self,
        name: str,
        group: list[tuple[int, int, str | None]],
        odd: list[tuple[int, int, str | None]],
    ) -> str:
        key, first = self.book.keys[name], self.terms[group[0][0]]
        typed = first.text if first.kind == "quoted" else self.written(group[0][0], group[-1][1])
        if not 0 < len(typed) <= LONGEST_NAME:
            raise self.book.refusal("bad_name", longest=LONGEST_NAME)
        if first.kind == "quoted":
            spelt = (o for o, d in key.options.items() for w in (o, *d.words) if same(typed, w))
            return next(spelt, typed.lower())
        for start, end, _ in [(group[0][0], group[-1][1], None), *odd]:
            piece = self.written(start, end)
            spellings = self.words.spellings[name]
            if meant := near(piece, spellings) or _near_inflected(piece, spellings):
                fix = self.mended(self.terms[start].start, self.terms[end - 1].end, meant)
                raise self.book.refusal("near_item", fix, word=piece, meant=meant)
        for _, _, item in odd:
            if item in key.unclear:
                raise self.book.refusal(
                    "unclear_item", word=item, items=", ".join(key.unclear[item])
                )
        if len(odd) < len(group):
            raise self.book.refusal("mixed_item", word=typed)
        return typed.lower()


def _near_inflected(typed: str, spellings: list[str]) -> str | None:
    """«календлу» is one slip from «календулу», though two from the dictionary's form."""
    if len(typed) < 6:
        return None
    stems = {spelling[:-1]: spelling for spelling in spellings if spelling[-1] in "ая"}
    return stems.get(near(typed[:-1], stems) or "") if typed[-1] in "уюыие" else None
