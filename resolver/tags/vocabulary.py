"""A rulebook's words, indexed for reading tags."""

from collections.abc import Collection
from functools import lru_cache

from resolver.language.words import Phrases, fold, forms, nearest, split
from resolver.rulebook.book import Rulebook

SHORTEST_PREFIX = 3


class Vocabulary:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.actions = {
            " ".join(split(word)): (name, word)
            for name, action in book.actions.items()
            for word in action.words
        }
        self.keys = {
            fold(word): name for name, key in book.keys.items() for word in (name, *key.words)
        }
        self.inflected_keys = {
            form: name
            for name, key in book.keys.items()
            for word in (name, *key.words)
            for form in forms(word)
        } | self.keys
        self.options: dict[str, Phrases[str]] = {name: Phrases() for name in book.keys}
        self.spellings: dict[str, list[str]] = {name: [] for name in book.keys}
        for name, key in book.keys.items():
            for option, details in key.options.items():
                for phrase in (option, *details.words):
                    self.options[name].add(phrase, option, key.inflect)
                    self.spellings[name].append(phrase)
            for phrase in key.unclear:
                self.options[name].add(phrase, phrase)
        language = book.language
        self.conjunctions = set(map(fold, language.conjunctions))
        self.fillers = set(map(fold, language.fillers)) | self.conjunctions
        self.asides = set(map(fold, language.asides))
        self.signs = set(map(fold, language.signs))
        self._not_ours = set(map(fold, language.not_ours))
        self.action = lru_cache(maxsize=256)(self._action)

    def _action(self, first: str, second: str) -> tuple[str, bool] | None:
        """The action that a tag's first words name, and whether they are spelt right."""
        typed = (f"{first} {second}", first)
        if word := next((word for word in typed if word in self.actions), None):
            return self.actions[word][0], True
        slip = self.slip(first, second)
        return (self.actions[slip][0], False) if slip else None

    def slip(self, first: str, second: str) -> str | None:
        if first in self._not_ours or len(first) < SHORTEST_PREFIX:
            return None
        near = (nearest(word, self.actions, 1) for word in (first, f"{first} {second}"))
        return next(filter(None, near), None)

    def keys_like(self, word: str, preferred: Collection[str]) -> list[str]:
        """The key of this name, or else the keys that it could be short for."""
        if word in self.inflected_keys:
            return [self.inflected_keys[word]]
        if len(word) < SHORTEST_PREFIX:
            return []
        found = list(dict.fromkeys(n for w, n in self.keys.items() if w.startswith(word)))
        return [name for name in found if name in preferred] or found

    def near_key(self, word: str) -> str | None:
        keys = self.book.keys.items()
        return near(word, [spelling for name, key in keys for spelling in (name, *key.words)])


def near(typed: str, known: Collection[str]) -> str | None:
    """The word that `typed` is a likely slip for. Longer words are allowed longer slips."""
    if len(typed) < SHORTEST_PREFIX:
        return None
    return nearest(typed, [w for w in known if len(w) >= SHORTEST_PREFIX], 1 + (len(typed) >= 9))


@lru_cache(maxsize=4)
def vocabulary(book: Rulebook) -> Vocabulary:
    return Vocabulary(book)
