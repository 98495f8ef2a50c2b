"""What a table's headings and labels mean, by the rulebook and the locale's `table.yaml`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from resolver.files import locale_data
from resolver.language.words import fold, split
from resolver.rulebook.book import Rulebook

ID = "#"  # the column of a sheet's number, which is no key
OTHER = "-"  # a column that is left out

Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Meaning:
    key: str
    rank: int = 0  # of two columns for one key, the lower rank is read


class TableWords:
    def __init__(self, book: Rulebook, keys: list[str]) -> None:
        self.book, self.keys, self.name_key = book, keys, book.key_for("name")
        data = dict(locale_data(book.locale, "table.yaml"))
        self._guessed: dict[Phrase, Meaning] = {
            split(heading): Meaning(key, rank)
            for role, headings in data.pop("headings").items()
            if (key := OTHER if role == "other" else book.key_for(role)) in (*keys, OTHER)
            for rank, heading in enumerate(headings, 2)
        }
        self._lists = {name: set(map(split, phrases)) for name, phrases in data.items()}
        self._lists["totals"] |= set(map(split, book.language.totals))
        self._lists["nothing"] |= set(map(split, book.language.nothing))
        self._own = {split(word): ID for word in book.language.id_headings} | {
            split(word): name
            for name in keys
            for word in (name, *book.keys[name].words, *book.keys[name].headings)
        }
        self._units = self.words("moons", "years", "other_times")
        self._units |= {fold(unit) for name in keys for unit in book.keys[name].units}
        self.meaning = lru_cache(maxsize=4096)(self._meaning)

    def words(self, *lists: str) -> set[str]:
        return {word for name in lists for phrase in self._lists[name] for word in phrase}

    def is_one_of(self, name: str, text: str) -> bool:
        return split(text) in self._lists[name]

    def mentions(self, name: str, text: str) -> bool:
        return not self.words(name).isdisjoint(split(text))

    def is_unit(self, text: str) -> bool:
        return not self._units.isdisjoint(split(text))

    def _meaning(self, heading: str) -> Meaning | None:
        """«Возраст (луны)» and «Уровень ран» are their keys, but «Имя (игрока)» is a player."""
        whole, head = split(heading), split(re.split(r"[(,:]", heading)[0])
        if not whole or len(whole) > 12:
            return None
        if whole != head and whole in self._guessed:
            return self._guessed[whole]
        if whole in self._own:
            return Meaning(self._own[whole])
        if self.words("not_own") & {*whole[len(head) :]} and not self._is_player(head):
            return None  # «Возраст (игрока)»
        if head in self._own:
            return Meaning(self._own[head])
        spare = self._units | self.words("padding")
        core = tuple(word for word in head if word not in spare)
        if head not in self._guessed and core in self._own:
            return Meaning(self._own[core], 1)
        return self._guessed.get(head) or self._guessed.get(core)

    def _is_player(self, heading: Phrase) -> bool:
        return self.key(" ".join(heading)) == self.book.key_for("owner")

    def key(self, heading: str) -> str | None:
        return found.key if heading and (found := self.meaning(heading)) else None

    def known(self, cells: list[str]) -> int:
        """How many different headings there are among some cells."""
        keys = {(key, cell if key == OTHER else "") for cell in cells if (key := self.key(cell))}
        return len(keys) if any(key != OTHER for key, _ in keys) else 0

    def is_blank(self, cell: str) -> bool:
        return not cell.strip("-—–−_. ") or self.is_one_of("nothing", cell)

    def is_total(self, text: str) -> bool:
        """«Котов всего» and «Всего в Речном: 40», but not a cat called Total Eclipse."""
        typed, totals = split(text), self.words("totals")
        if totals.isdisjoint(typed):
            return False
        known = totals | self.words("ranks", "counted", "padding")
        if known.issuperset(word for word in typed if not word.isdecimal()):
            return True
        counts = ":" in text or any(map(str.isdecimal, typed))
        return typed[0] in totals and (counts or typed[1] in self.book.language.fillers)

    def is_label(self, name: str, text: str) -> bool:
        """Whether it is made of a list's words alone: «Старшие воители (12):»."""
        own = self.words(name)
        small = {*self.words("padding", "counted"), *map(fold, self.book.language.conjunctions)}
        typed = {word for word in split(text) if not word.isdecimal()}
        return bool(typed & own - small) and typed <= own | small

    def bare_name(self, cell: str) -> str:
        """«Ольха» of «1. Ольха» and of «Глашатай: Ольха»."""
        name = re.sub(r"^[0-9]{1,4}[.)] ", "", cell)
        titled = re.fullmatch(r"(.{1,40}?)(?::| [-—–]) ([^\W\d][^,;]*)", name)
        return titled[2] if titled and self.is_label("ranks", titled[1]) else name

    def has_label_ending(self, text: str) -> bool:
        return "".join(split(text)).endswith(tuple(self.words("label_endings")))
