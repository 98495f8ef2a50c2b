"""A rulebook's words, indexed for reading tags."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from resolver.language.words import Phrases, fold, nearest, noun_forms, split
from resolver.rulebook.book import Rulebook

SHORTEST_PREFIX = 3


class Vocabulary:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.grammar = book, book.grammar
        self.keys = {
            fold(word): name for name, key in book.keys.items() for word in (name, *key.words)
        }
        self.inflected_keys = {
            form: name
            for name, key in book.keys.items()
            for word in (name, *key.words)
            for form in noun_forms(word)
        } | self.keys
        self.options: dict[str, Phrases[str]] = {name: Phrases() for name in book.keys}
        self.spellings: dict[str, list[str]] = {name: [] for name in book.keys}
        options = [pair for key in book.keys.values() for pair in key.options.items()]
        taken = {*self.keys, *folded(w for name, each in options for w in (name, *each.words))}
        for name, key in book.keys.items():
            for option, details in key.options.items():
                free = (word for word in details.synonyms if not folded([word]) & taken)
                for phrase in (option, *details.words, *free):
                    self.options[name].add(phrase, option, key.inflect)
                    self.spellings[name].append(phrase)
            for phrase in key.unclear:
                self.options[name].add(phrase, phrase)
        self.actions = _phrases(
            (word, name)
            for name, action in book.actions.items()
            if action.is_rolled
            for word in (*action.words, *action.synonyms)
        )
        self.animals = _phrases(
            (word, name)
            for name, animal in book.fights.animals.items()
            for word in (name, *animal.words)
        )
        language = book.language
        self.notation = _phrases(language.notation.items())
        self.polite = _phrases(((word, word) for word in language.polite), inflect=False)
        self.numbers = {
            form: number
            for word, number in language.numbers.items()
            for form in (
                noun_forms(word) if self.grammar.is_counting_noun(fold(word)) else [fold(word)]
            )
        }
        self.times = {fold(word): number for word, number in language.times.items()}
        self.conjunctions = folded(language.conjunctions)
        self.fillers = folded(language.fillers) | self.conjunctions
        self.sequels = folded(language.sequels) | self.conjunctions
        self.asides = folded(language.asides)
        self.negations = folded(language.negations)
        self.signs = folded(language.signs)
        self.pronouns = folded(language.pronouns)
        self.weather_in = folded(language.weather_in)
        self.chatter = folded(language.chatter)
        self.not_ours = _phrases(((word, word) for word in language.not_ours), inflect=False)
        self.orders = _phrases(
            ((word, name) for name, verb in book.orders.items() for word in (name, *verb.words)),
            inflect=False,
        )
        self.equals = folded(language.equals)
        self.with_whom = folded(language.with_whom)
        self.for_whom = folded(language.for_whom)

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


def folded(words: Iterable[str]) -> set[str]:
    return {" ".join(split(word)) for word in words}


def _phrases(meanings: Iterable[tuple[str, str]], inflect: bool = True) -> Phrases[str]:
    phrases: Phrases[str] = Phrases()
    for phrase, meaning in meanings:
        phrases.add(phrase, meaning, inflect)
    return phrases


def near(typed: str, known: Collection[str]) -> str | None:
    """The word that `typed` is a likely slip for. Longer words are allowed longer slips."""
    if len(typed) < SHORTEST_PREFIX:
        return None
    return nearest(typed, [w for w in known if len(w) >= SHORTEST_PREFIX], 1 + (len(typed) >= 9))


@lru_cache(maxsize=4)
def vocabulary(book: Rulebook) -> Vocabulary:
    return Vocabulary(book)
