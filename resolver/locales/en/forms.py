"""English word forms, as `locales.grammar.Grammar` asks for them.

Words come folded, which makes some of their letters Cyrillic, so every ending is folded too.
"""

import re
from collections.abc import Iterable, Iterator

from resolver.model.names import fold


def _folded(words: str) -> tuple[str, ...]:
    return tuple(fold(words).split())


# A Latin letter in a Cyrillic word is a look-alike.
ALPHABET = re.compile("^[^а-яё]*[a-z][^а-яё]*$", re.IGNORECASE)
ARTICLES = frozenset(_folded("a an the some my"))

# A singular's ending with the plural's.
_PLURALS = [
    _folded(pair)
    for pair in (
        *("s ses", "x xes", "z zes", "ch ches", "sh shes", "o oes", "y ies", "f ves", "fe ves"),
        *("mouse mice", "goose geese", "tooth teeth", "foot feet", "man men", "child children"),
    )
]
_NO_PLURALS = _folded("fall spring")  # “snow falls” and “the springs” aren't seasons
_POSSESSIVE = re.compile(r"(.+)['’]s|(.+s)['’]", re.IGNORECASE)
_ENDING = re.compile("(?:ies|(?<=[sxz])es|(?<=[cs]h)es|(?<!s)s|y)$")
_FINITE = _folded(
    "is isnt are arent was wasnt were has hasnt had does doesnt did didnt will wont would should "
    "went goes got took came began begins starts ends continues fails succeeds misses"
)
_PAST, _NOT_PAST, _ING = fold("ed"), _folded("eed bed shed"), fold("ing")
_ADJECTIVE, _ADVERB = _folded("y ful less ous"), fold("ly")
_NOT_ADVERB = _folded("fly lily jelly belly holly")
_SETTING = _folded("at by in after")


def cases(word: str) -> Iterable[str]:
    return ()


def plurals(word: str) -> Iterator[str]:
    if len(word) < 3 or word in _NO_PLURALS:
        return
    if not word.endswith("s"):
        yield word + "s"
    elif len(word) > 3 and not word.endswith("ss"):
        yield word[:-1]
    for one, many in _PLURALS:
        if word.endswith(one):
            yield word.removesuffix(one) + many
        if word.endswith(many):
            yield word.removesuffix(many) + one


def owner(written: str) -> str:
    found = _POSSESSIVE.fullmatch(written)
    return found[1] or found[2] if found else ""


def stem(word: str) -> str:
    return _ENDING.sub("", word)


def retyped(written: str) -> str:
    return ""


def stems_to_compare(written: str, known: Iterable[str]) -> dict[str, str]:
    """“cobwbes” is one slip from “cobwebs”, though two from “cobweb”."""
    return {word: word for word in known if written.endswith("s")}


def is_adjective(word: str) -> bool:
    return word.endswith(_ADJECTIVE)


def is_adverb(word: str) -> bool:
    return word.endswith(_ADVERB) and not word.endswith(_NOT_ADVERB)


def is_verb(word: str) -> bool:
    return is_finite(word) or (len(word) > 5 and word.endswith(_ING))


def is_finite(word: str) -> bool:
    past = len(word) > 4 and word.endswith(_PAST) and not word.endswith(_NOT_PAST)
    return past or word in _FINITE


def is_noun(word: str) -> bool:
    return not (word in _FINITE or is_adverb(word))


def is_no_item(word: str) -> bool:
    return is_verb(word) or is_adverb(word)


def is_counting_noun(word: str) -> bool:
    return False


def is_instrumental(word: str) -> bool:
    return False


def tells_setting(word: str) -> bool:
    """“at night”"""
    return word in _SETTING


def may_govern(word: str) -> bool:
    """No ending marks a verb, so any word may be one: “dig snow”."""
    return bool(word)


may_continue = may_govern
