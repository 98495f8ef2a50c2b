"""Tells tags from prose in a language whose prose opens with the actions' own words."""

import re

from resolver.language.words import fold, split
from resolver.rulebook.book import Rulebook
from resolver.tags.opening import Opening, openings
from resolver.tags.surroundings import MOST_PLAIN_WORDS, Stretch, Verdict
from resolver.tags.vocabulary import folded, near

PAIR_REACH = 2000  # characters in which BBCode's closing tag is looked for

_LINK = re.compile(r"\((?:https?:|www\.|[/#]|\.\.?/)|: https?:")


def verdict(book: Rulebook, bracket: re.Match[str], opening: Opening) -> Verdict | None:
    """Nothing, if the bracket is to be judged as in any language."""
    text, action = bracket.string, book.actions[opening.action]
    typed = text[opening.start : opening.end]
    if _LINK.match(text, bracket.end()):
        return "aside"
    if opening.how == "dice" or len(bracket[0]) > book.limits.tag_length:
        return None
    closed = f"[/{typed.lower()}]" in text[bracket.end() : bracket.end() + PAIR_REACH].lower()
    if closed and not (opening.sure and action.is_rolled):
        return "aside"
    rest = Stretch(book, opening.action, text[opening.end : bracket.end()].removesuffix("]"))
    if opening.how == "late":  # “stealth check”
        small = rest.words.fillers | folded(book.language.openers)
        before = [
            word for word in split(text[bracket.start() : opening.start]) if word not in small
        ]
        skill = len(before) == 1 and rest.words.keys.get(before[0]) in book.skills
        return "hint" if skill and action.describe else None
    if action.kind == "order":
        return "aside" if _is_idiom(rest, typed) or _is_narration(rest, opening) else None
    # “attach Flint”, “gathering moss”
    aimed = not (opening.sure or rest.plain) and (action.kind == "attack" or action.each)
    if action.kind != "help" and _mechanics(rest) and (rest.has_value() or aimed):
        return None
    if action.kind == "help":
        aside = _is_plea(rest, opening, typed)
    elif opening.how == "slip":
        aside = _is_talk(rest) or _is_another_word(rest, opening, typed)
    else:
        aside = _is_talk(rest) or (opening.how != "exact" and _is_gesture(rest, opening, typed))
    return "aside" if aside or _is_idiom(rest, typed) else None


def _is_idiom(rest: Stretch, typed: str) -> bool:
    """“check this out”, “I roll my eyes”"""
    if rest.body.phrase(rest.words.notation, 0):
        return False  # “rolls a die”
    opened = split(typed)
    words = [*opened, *split(rest.body.text)]
    found = ((at, rest.words.not_ours.match(words[at:])) for at in range(len(opened)))
    return any(match and at + match[0] >= len(opened) for at, match in found)


def _mechanics(rest: Stretch) -> list[int]:
    return [
        at
        for at in rest.places
        if at not in rest.plain and rest.body[at].word not in rest.prepositions
    ]


def _is_talk(rest: Stretch) -> bool:
    """“attack failed”, “hunt is over”, “check your inbox”, but not “check injured leg”."""
    body, words, first = rest.body, rest.words, rest.body[0]
    if rest.grammar.is_finite(first.word) and not first.capital:
        qualifies = rest.grammar.is_noun(first.word) and body[1].word and not rest.filler(1)
        if not qualifies:
            return True
    return any(body[at].word in words.chatter for at in rest.plain) and not _mechanics(rest)


def _is_sentence(rest: Stretch) -> bool:
    words = [rest.body[at].word for at in rest.plain]
    small = rest.words.pronouns | rest.words.chatter
    tells = any(word in small or rest.grammar.is_finite(word) for word in words)
    return tells or len(words) >= MOST_PLAIN_WORDS


def _is_another_word(rest: Stretch, opening: Opening, typed: str) -> bool:
    """Short words are a letter apart by chance, and people seldom miss the first letter."""
    if _mechanics(rest):
        return False
    meant = fold(opening.meant)
    swapped = sorted(fold(typed)) == sorted(meant)
    return not swapped and (fold(typed)[0] != meant[0] or _is_sentence(rest))


def _is_gesture(rest: Stretch, opening: Opening, typed: str) -> bool:
    """“fishing for compliments”, “hunting with Flint was fun”"""
    grammar, words = rest.grammar, [rest.body[at].word for at in rest.plain]
    if not (words and grammar.is_verb(split(typed)[0])):
        return False
    if opening.sure:
        return any(grammar.is_finite(word) and not grammar.is_noun(word) for word in words)
    return not _mechanics(rest)


def _is_plea(rest: Stretch, opening: Opening, typed: str) -> bool:
    """“help me” and “I help her up”, but not “help how do I hunt”."""
    body = rest.body
    led = opening.how == "synonym" and not folded([typed]) & folded(
        rest.book.actions[opening.action].synonyms
    )
    if led or (not opening.sure and rest.places):
        return not _names_action(rest)
    named = all(body[at].capital for at in rest.plain)
    return _is_sentence(rest) and not (named or _names_action(rest))


def _names_action(rest: Stretch) -> bool:
    found = (openings(rest.book).at(rest.body[at].text) for at in rest.places)
    return any(each and each.sure for each in found)


def _is_narration(rest: Stretch, opening: Opening) -> bool:
    """“GM: the fox runs off”. An order begins with a verb, a key or an option, or has a value."""
    body, words = rest.body, rest.words
    if not rest.places:
        return not opening.sure
    here = folded(rest.book.language.here)
    told = [at for at in rest.places if body[at].word not in here] or rest.places
    at, short = told[0], len(told) <= MOST_PLAIN_WORDS
    if rest.article(at - 1):  # “the weather is foggy”, but not “the rain has come at last”
        begins = body[at].folded in words.keys
    else:
        verbs = [word for each in rest.book.orders.values() for word in each.words]
        verb = words.orders.match(split(body.written(at, len(body)))) or near(body[at].text, verbs)
        begins = bool(verb or rest.bare_option(at)) or body[at].folded in words.keys
    if begins or any(term.sign == "=" for term in body.terms):
        return False
    counted = any(term.kind == "number" for term in body.terms)
    # “it is raining”, “give Flint a wound”, “show Flint's sheet”
    openers = folded(rest.book.language.openers)
    last = next((at for at in reversed(told) if body[at].word not in openers), told[-1])
    word = body[last].word
    sets = short and (word in words.inflected_keys or words.orders.match([word]))
    sets = sets or any(_ends_with_option(rest, at, last) for at in told[:MOST_PLAIN_WORDS])
    return not opening.sure or (_is_sentence(rest) and not (counted or sets))


def _ends_with_option(rest: Stretch, at: int, last: int) -> bool:
    option = rest.bare_option(at)
    return option is not None and option[0] > last
