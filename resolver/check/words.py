"""Words that mean two things or can't be typed, and examples that wouldn't be taken."""

import re
from collections.abc import Callable, Iterable, Iterator

from resolver.check.faults import Faults, dotted, fault
from resolver.files import KeyPath
from resolver.language.words import split, unbroken
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags.opening import BBCODES, MOST_WORDS
from resolver.tags.orders import read_order
from resolver.tags.reader import read_example
from resolver.tags.scan import scan
from resolver.tags.terms import LONGEST_PHRASE

_WORD = r"[^\W\d_]{1,40}"
_ACTION = re.compile(rf"{_WORD}(?: {_WORD}){{0,{MOST_WORDS - 1}}}")
_OPTION = re.compile(rf"{_WORD}(?:[ -]{_WORD})*")

# A word, where it is written, and the entry that it stands for.
Word = tuple[str, KeyPath, KeyPath]


def faults(book: Rulebook) -> Faults:
    actions = [w for n, a in book.actions.items() for w in _words(("actions", n), None, a.words)]
    loose: list[Word] = [
        (word, ("actions", name, kind), ("actions", name))
        for name, action in book.actions.items()
        for kind, words in (("synonyms", action.synonyms), ("hinted", action.hinted))
        for word in words
    ]
    keys = [w for name, key in book.keys.items() for w in _words(("keys", name), name, key.words)]
    verbs = [w for name, v in book.orders.items() for w in _words(("orders", name), name, v.words)]
    animals = [
        word
        for name, animal in book.fights.animals.items()
        for word in _words(("fights", "animals", name), name, animal.words)
    ]
    options = {
        name: [
            word
            for option, details in key.options.items()
            for word in _words(("keys", name, "options", option), option, details.words)
        ]
        for name, key in book.keys.items()
    }
    for words in (actions, loose, keys, verbs, animals, *options.values()):
        yield from _twice(words, "two_meanings")
    yield from _bare(book, keys, options)
    yield from _untypable(actions + loose, "bad_action_word", _fits_action)
    yield from _untypable(keys, "bad_key_word", re.compile(_WORD).fullmatch)
    for words in (verbs, animals, *options.values()):
        yield from _untypable(words, "bad_option_word", _fits_option)
    for name, action in book.actions.items():
        # «след» was meant to change «След», not to follow it.
        paths = [("actions", name, "stages", label) for label in action.stages]
        yield from _twice(((path[-1], path, path) for path in paths), "two_meanings")
        for label in action.stages.keys() & book.keys.keys():
            path = ("actions", name, "stages", label)
            yield fault(path, "two_meanings", ("keys", label), word=label, other=f"keys.{label}")


def _words(entry: KeyPath, name: str | None, others: Iterable[str]) -> Iterator[Word]:
    if name is not None:
        yield name, entry, entry
    yield from ((word, (*entry, "words"), entry) for word in others)


def _fits_action(word: str) -> bool:
    return bool(_ACTION.fullmatch(word)) and word.lower() not in BBCODES


def _fits_option(word: str) -> bool:
    return (
        bool(_OPTION.fullmatch(unbroken(word)))
        and len(split(word)) + word.count("-") <= LONGEST_PHRASE
    )


def _untypable(words: list[Word], kind: str, typable: Callable[[str], object]) -> Faults:
    return (fault(path, kind, word=word) for word, path, _ in words if not typable(word))


def _twice(words: Iterable[Word], kind: str, depth: int | None = None) -> Faults:
    """Words that stand for two entries, which differ in their first `depth` names."""
    first: dict[tuple[str, ...], Word] = {}
    for word, path, entry in words:
        _, other_path, other = first.setdefault(split(word), (word, path, entry))
        if other[:depth] != entry[:depth]:
            yield fault(path, kind, other_path, word=word, other=dotted(other))


def _bare(book: Rulebook, keys: list[Word], options: dict[str, list[Word]]) -> Faults:
    """An option that is written without its key meets the other keys and their options."""
    choices = [name for name, key in book.keys.items() if key.type == "choice" and key.bare]
    bare = [word for name in choices for word in options[name]]
    clashes = list(_twice([*keys, *bare], "two_bare_meanings", 2))
    yield from (found for found in clashes if "options" in found.path[2:])
    # A list's items are read only in its own action, and before anything else there.
    for action in book.actions.values():
        items = options.get(action.each or "", [])
        yield from (
            f for f in _twice([*keys, *items], "two_meanings", 2) if "options" in f.path[2:]
        )


def misread(book: Rulebook) -> Faults:
    """Examples that the reader refuses. They need a rulebook with no other faults."""
    for name, action in book.actions.items():
        for place, example in enumerate(action.examples):
            yield from _example(book, ("actions", name, "examples", place), example, name)
    for name, verb in book.orders.items():
        yield from _example(
            book, ("orders", name, "example"), verb.example, book.action_of("order")
        )


def _example(book: Rulebook, path: KeyPath, text: str, action: str) -> Faults:
    tags = scan(book, text)
    if all(tag.action != action for tag in tags):
        yield fault(path, "no_tag", harmless=True)
        return
    try:
        for tag in tags:
            kind = book.actions[tag.action].kind
            if kind == "order" and not tag.fault:
                read_order(book, tag.text)
            elif kind != "help" or tag.fault:
                read_example(book, tag)
    except Refusal as refusal:
        yield fault(path, "bad_example", harmless=True, message=book.word(refusal.message))
