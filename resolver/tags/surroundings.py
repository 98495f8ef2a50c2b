"""Tells a tag from an aside in brackets, and finds what was typed just past its bracket."""

import re
from itertools import takewhile

from resolver.language.words import fold, is_finite, is_verb
from resolver.rulebook.book import Rulebook
from resolver.tags.context import Context
from resolver.tags.opening import Opening, openings

MOST_PLAIN_WORDS = 3  # after a synonym, in a bracket that has nothing else of a tag
LONGEST_TAIL = 100

_NEXT_BRACKET = re.compile(rf"[ \t]?\[([^\[\]\n]{{1,{LONGEST_TAIL}}})\](?!\()")
_PAIRS_AT_END = re.compile(r"(?:\b[^\W\d_]++[ =:]*+[-+]?\d++[ ,)]*+)+\Z")
_REST_OF_LINE = re.compile(rf"[ \t]*+\n?([^\[\]\n]{{1,{LONGEST_TAIL}}})")


def is_aside(book: Rulebook, opening: Opening, typed: str, rest: str) -> bool:
    """Whether a bracket that opens with a loose word is prose: `[драка была эпичная]`."""
    context = _context(book, opening.action, rest)
    body, words = context.body, context.words
    places = [at for at in range(len(body)) if not context.small_end(at)]
    plain = [at for at in places if not _is_mechanics(context, at)]
    valued = (
        body[at].kind == "dice" or body[at].sign == "=" or context.bare_key(at) for at in places
    )
    if opening.how == "late":  # `[нюх 2, охота 3]` is somebody's sheet
        rolls = book.actions[opening.action].kind not in ("order", "help")
        return not (rolls and any(valued)) or context.number_at(places[0]) is not None
    if any(valued) or (opening.sure and places and places[0] not in plain):
        return False
    if opening.how == "hinted" and plain[:1] == [0] and not is_verb(fold(typed)):
        return True  # «бой окончен»
    tells = (body[at].word in words.pronouns or is_finite(body[at].word) for at in plain)
    return len(plain) > MOST_PLAIN_WORDS or (len(plain) > 1 and any(tells))


def head(book: Rulebook, action: str, before: str) -> str:
    """`сила 2 [атака]`: the keys and numbers that stand right before the bracket."""
    found = _PAIRS_AT_END.search(before[-LONGEST_TAIL:])
    return _pairs(_context(book, action, " ".join(found[0].split()))) if found else ""


def tail(book: Rulebook, action: str, text: str, position: int) -> tuple[int, str] | None:
    """`[охота][нюх=2]`, `[охота] нюх 2`: where the words that belong in the tag end, and those."""
    bracket = _NEXT_BRACKET.match(text, position)
    found = bracket or _REST_OF_LINE.match(text, position)
    if not found or not found[1].strip():
        return None
    context = _context(book, action, " ".join(found[1].split()))
    body = context.body
    if bracket and (other := openings(book).at(text, bracket.start(1))):
        completes = other.how == "dice" and other.action == action and text[position - 2].isalpha()
        if not (completes or body[0].sign == "="):
            return None
    taken = list(
        takewhile(lambda at: context.small_end(at) or _is_mechanics(context, at), range(len(body)))
    )
    meant = [at for at in taken if not context.small_end(at)]
    if not meant:
        return None if bracket else _pairs_in_prose(context, found)
    first, end, whole = meant[0], meant[-1] + 1, len(taken) == len(body)
    if bracket:
        lone_number = body[first].kind == "number" and not body[first].sign  # a footnote
        return (bracket.end(), body.text) if whole and not lone_number else None
    sentence = body[first].text.istitle() and not context.filler(first - 1)
    if "\n" in found[0] or sentence or not whole:
        end = _pairs_end(context, first)
    elif body[first].kind == "number" and not body[first].sign:
        return None
    if not end:
        return _pairs_in_prose(context, found)
    return found.end(), body.written(first if body[0].kind == "stop" else 0, end)


def _pairs_in_prose(context: Context, line: re.Match[str]) -> tuple[int, str] | None:
    """`[проверка] плавание, сила 1`"""
    pairs = "" if "\n" in line[0] else _pairs(context)
    return (line.end(), pairs) if pairs else None


def _pairs(context: Context) -> str:
    body, keys = context.body, context.words.keys
    named = (at for at in range(len(body)) if keys.get(body[at].folded) in context.used)
    return " ".join(body.written(at, at + 2) for at in named if body[at + 1].kind == "number")


def _pairs_end(context: Context, at: int) -> int:
    """Where the words end that no prose would begin with: `нюх 2`, `+1`, `тренировка,`."""
    body, end = context.body, 0
    while True:
        term, option = body[at], context.bare_option(at, only_used=True)
        if (term.sign == "=" or context.bare_key(at)) and (number := context.number_at(at + 1)):
            at = end = number[0]
        elif term.sign == "=" and (option := context.bare_option(at + 1)):
            at = end = option[0]
        elif term.kind == "dice" or (term.kind == "number" and term.sign == "+"):
            at = end = at + 1
        elif option and context.book.keys[option[1]].role and not body[option[0]].word:
            at = end = option[0]
        elif end and term.text == ",":
            at += 1
        else:
            return end


def _context(book: Rulebook, action: str, text: str) -> Context:
    context = Context(book, text, book.keys_of[action])
    context.prepositions = {fold(w): key for w, key in book.actions[action].prepositions.items()}
    return context


def _is_mechanics(context: Context, at: int) -> bool:
    body, words, term = context.body, context.words, context.body[at]
    if (
        term.kind in ("dice", "number")
        or context.number_at(at)
        or term.word in context.prepositions
    ):
        return True
    if term.kind == "key":
        return bool(words.keys_like(term.folded, context.used))
    for start in range(max(0, at - 2), at + 1):  # of a phrase that this word is part of
        option, said = (
            context.bare_option(start, only_used=True),
            body.phrase(words.notation, start),
        )
        if any(
            found and found[0] > at for found in (option, said, body.phrase(words.animals, start))
        ):
            return True
    names = any(context.book.keys[key].type == "name" for key in context.prepositions.values())
    named = names and term.text.istitle()
    return (
        named or words.inflected_keys.get(term.word) in context.used or bool(context.bare_key(at))
    )
