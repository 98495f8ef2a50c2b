"""Tells a player's prose from the words that count, where the two are spelt alike."""

from collections.abc import Iterable, Iterator

from resolver.language.words import same
from resolver.rulebook.schema import Action
from resolver.tags.context import Context
from resolver.tags.nodes import Lexeme
from resolver.tags.vocabulary import near

SHORTEST_SLIP = 5


def in_passing(context: Context, action: Action, option: Lexeme, plain_before: bool) -> bool:
    """Whether an option is only mentioned: «без дождя», «ясно увидеть», «копаю снег».

    `plain_before` says that the last word before it, but for small ones, is prose.
    """
    body, words, at = context.body, context.words, option.start
    grammar, leader = context.grammar, context.leader(at)
    key, term, before = context.book.keys[option.key], body[at], body[leader].word
    end = option.end - (words.inflected_keys.get(body[option.end - 1].word) == option.key)
    if before in words.asides and (key.inflect or not grammar.is_verb(term.word)):
        return True
    if body[option.end].word in words.negations and not grammar.is_verb(term.word):  # «дождя нет»
        return not context.free_words or bool(key.options[option.value].value)
    if key.inflect and names_something(context, at):
        return True
    if option.key == context.book.season_key and is_place(context, at):
        return True
    if not context.free_words:
        return False
    after = body[end].word if not _means_something(context, end) else ""
    adjective = key.inflect and grammar.is_adjective(term.word) and (end == at + 1 or action.each)
    if adjective and after:
        return True
    if not action.describe:
        return False
    as_listed = any(same(body.written(at, end), s) for s in words.spellings[option.key])
    if key.inflect and term.capital and (not as_listed or context.known_name_end(at, end)):
        return True
    if key.inflect and not (as_listed or context.filler(at - 1)):
        return True
    if not key.options[option.value].value and not key.shown:
        return False  # «пытаюсь подслушать»: a word for the attempt belongs in a sentence
    if before in words.weather_in or grammar.tells_setting(term.word):
        return False  # «под дождём» and «ночью» tell the setting wherever they stand
    led_by = before if plain_before else ""
    if before in words.fillers and before not in words.conjunctions:
        return plain_before and grammar.may_govern(body[leader - 1].word)
    agrees = grammar.is_adjective(led_by) and not grammar.is_adverb(led_by)
    governed = grammar.may_govern(led_by) or agrees or led_by in words.pronouns
    return governed or grammar.may_continue(after)


def names_something(context: Context, at: int) -> bool:
    """“for Thunder”, “with Storm”: where names are everyday words, and no ending marks them."""
    return _is_led(context, at) and context.looks_like_name(at)


def is_place(context: Context, at: int) -> bool:
    """“by the spring”"""
    return _is_led(context, at) and context.article(at - 1)


def _is_led(context: Context, at: int) -> bool:
    """Whether a word follows a preposition other than those of the weather."""
    words, before = context.words, context.body[context.leader(at)].word
    leads = before in words.fillers and before not in words.weather_in | words.conjunctions
    return leads and context.book.language.everyday


def _means_something(context: Context, at: int) -> bool:
    word = context.body[at].word
    known = word in context.words.inflected_keys or context.bare_option(at)
    return bool(known or context.small_end(at)) and not context.article(at)


def would_count(context: Context, action: str, places: Iterable[int]) -> list[str]:
    """The words of a description that a player may expect to count."""
    found, done = [], 0
    for at in places:
        if at >= done and (end := _mechanics_end(context, action, at)):
            found.append(context.body.written(at, done := end))
    return found


def notation_in(context: Context, places: Iterable[int]) -> Iterator[str]:
    body = context.body
    for at in places:
        said = body.phrase(context.words.notation, at)
        if said or body[at].kind == "dice" or body[at].sign == "+":
            yield body.written(at, said[0] if said else at + 1)


def _mechanics_end(context: Context, action: str, at: int) -> int:
    body, words, term = context.body, context.words, context.body[at]
    if counted := context.times_at(at) or context.number_at(at):
        return counted[0]
    if said := body.phrase(words.notation, at):
        return said[0]
    if (other := body.phrase(words.actions, at)) and other[1] != action:
        return other[0]
    if stands_in(context, at):
        return context.name_at(at + 1, of_a_cat=True)[0]
    if term.capital and context.known_name_end(at):
        return 0
    if option := context.bare_option(at, only_used=True):
        return option[0] if context.book.keys[option[1]].options[option[2]].value else 0
    subtracted = body[at - 1].kind == "dash"  # «1d20 - раны»
    numeric = context.numeric(context.book.keys if subtracted else context.used)
    short_for = words.keys_like(term.word, numeric)
    slip = len(term.word) >= SHORTEST_SLIP and near(term.text, numeric)
    like_key = slip or any(name in numeric for name in short_for)
    return at + 1 if like_key or term.kind == "dice" or term.word in words.signs else 0


def stands_in(context: Context, at: int) -> bool:
    """«за Ольху», and not «за Ольхой»."""
    after = context.body[at + 1]
    if context.body[at].word not in context.words.for_whom or context.grammar.is_instrumental(
        after.word
    ):
        return False
    return context.looks_like_name(at + 1)
