"""Russian word forms, as `locales.grammar.Grammar` asks for them.

A stemmer misses the fleeting vowel that cats' names are full of (Кремень, на Кремня) and confuses
names that differ in the ending alone, so the known word is declined instead, generously.
"""

import re
from collections.abc import Iterable, Iterator

ALPHABET = re.compile("[а-яё]", re.IGNORECASE)
ARTICLES: frozenset[str] = frozenset()

# A dictionary ending, and the endings that take its place. Every row that fits applies.
# `model.names.filed_under` must give the same key for all of them.
_ENDINGS = (
    ("ый ий ой", "ого его ому ему ым им ом ем"),
    ("ий ье", "ьего ьему ьим ьем"),
    ("ая яя", "ой ей ую юю ою"),
    ("ое ее", "ого его ому ему ым им ом ем"),
    ("ые ие", "ых их ым им ыми ими"),
    ("ей", "ья ью ьем ье"),
    ("ья", "ьев ьям ьями ьях"),
    ("а", "ы и е у ой ей ою"),
    ("на", "ен нам нами"),
    ("я", "и е ю ей ею"),
    ("мя", "мени менем"),
    ("яц", "йца йцу йцем йце"),
    ("й", "я ю ем е и"),
    ("ь", "я ю ем е и ью ей"),
    ("о е", "а я у ю ом ем е"),
    ("ы и", "ов ев ей ам ям ами ями ах ях"),
    ("ки", "ок ек"),
)
_AFTER_CONSONANT = ("а", "у", "ом", "ем", "е", "ы", "и", "ов")
_FLEETING = re.compile(r"(.*)[ое]([бвгдклмнрстхц]ь?)")
_VERB = re.compile(
    r"(?:^буд[еу]т|с[ья]|[аяеиуы]ть|[аяу][ею]т|[ая]ю|[аяиеу]л[аио]?|[жчш]у|[бвмп]лю)$"
)
_LAYOUT = str.maketrans("qwertyuiop[asdfghjkl;'zxcvbnm,.`", "йцукенгшщзхфывапролджэячсмитьбюё")
_ENDING = re.compile("(?:[аеоя]м|[аеиоуыэюяйь]+)$")


def cases(word: str) -> Iterator[str]:
    if len(word) < 2 or not "а" <= word[-1] <= "я":
        return
    spellings = [word]
    if fleeting := _FLEETING.fullmatch(word):
        spellings += [fleeting[1] + trace + fleeting[2] for trace in ("", "ь", "й")]
    for spelling in spellings:
        if spelling[-1] not in "аеиоуыэюяйь":
            yield from (spelling + ending for ending in _AFTER_CONSONANT)
        for olds, news in _ENDINGS:
            for old in filter(spelling.endswith, olds.split()):
                yield from (spelling.removesuffix(old) + new for new in news.split())


def plurals(word: str) -> Iterable[str]:
    return ()  # they are among the cases


def owner(written: str) -> str:
    return ""


def stem(word: str) -> str:
    return _ENDING.sub("", word)


def retyped(written: str) -> str:
    return written.lower().translate(_LAYOUT)


def stems_to_compare(written: str, known: Iterable[str]) -> dict[str, str]:
    """«календлу» is one slip from «календулу», though two from the dictionary's form."""
    return {word[:-1]: word for word in known if word[-1] in "ая" and written[-1] in "уюыие"}


def is_adjective(word: str) -> bool:
    """By its ending alone, and adverbs too."""
    return word.endswith(
        ("о", "ый", "кий", "чий", "ший", "ая", "ое", "ые", "ой", "ей", "ую", "ых", "ым")
    )


def is_verb(word: str) -> bool:
    """By the endings that few nouns have."""
    return len(word) > 3 and bool(_VERB.search(word))


def is_finite(word: str) -> bool:
    return is_verb(word) and not word.endswith(("ть", "ться"))


def is_instrumental(word: str) -> bool:
    """«За Кремнем» follows him, and «за Кремня» stands in for him."""
    return word.endswith(("ом", "ем", "ой", "ей", "ью", "ым", "им", "ми"))


def is_adverb(word: str) -> bool:
    return word.endswith("о")


def is_noun(word: str) -> bool:
    return not (is_verb(word) or is_adjective(word) or word.endswith("ом"))


def is_no_item(word: str) -> bool:
    return is_verb(word) and not word.endswith(("л", "ла", "ыть"))  # «кизил», «омела», «сныть»


def is_counting_noun(word: str) -> bool:
    """«двойка» declines as a noun does, and «два» doesn't."""
    return word.endswith("ка")


def tells_setting(word: str) -> bool:
    """«ясно», «ночью», «зимой»"""
    return word.endswith(("о", "ью", "ой"))


may_govern = is_verb
may_continue = is_finite
