"""Says what is wrong with a tag, and mends it where the meaning is plain."""

from collections.abc import Collection

from resolver.language.phrasing import shorten
from resolver.language.words import fold
from resolver.model.messages import Joined, Message, Refusal
from resolver.tags.context import Context
from resolver.tags.nodes import Lexeme
from resolver.tags.terms import END
from resolver.tags.vocabulary import near

MOST_LISTED = 4  # keys or options in one hint


def few(words: Collection[str], spread: bool = False) -> str:
    """The first few of a long list, or a few from all along it."""
    step = -(-len(words) // MOST_LISTED) if spread else 1
    listed = [*words][:: step or 1][:MOST_LISTED]
    return ", ".join(listed) + "…" * (len(listed) < len(words))


def no_value(context: Context, key: Lexeme) -> Refusal:
    """What follows a key is no value of its kind."""
    if context.body[key.end] is END or context.body[key.end].kind in ("key", "stop"):
        return Refusal("no_value", key=key.key)
    if key.kind == "NUMBER_KEY":
        return bad_number(context, key.key, key.end)
    if key.kind == "CHOICE_KEY":
        return bad_option(context, key.key, key.end)
    return Refusal("no_value", key=key.key)


def bad_number(context: Context, name: str, at: int) -> Refusal:
    key, body = context.book.keys[name], context.body
    end = (context.number_at(at) or (at + 1,))[0]
    rest = body.text[body[end - 1].end :].partition(" ")[0].rstrip(",;")
    typed, high = shorten(body.written(at, end) + rest, 20), context.book.highest(key)
    said = Message("bad_number", key=name, typed=typed, low=key.min, high=high)
    return Refusal(Joined([said, key.hint]))


def bad_option(context: Context, name: str, at: int) -> Refusal:
    typed, options = context.body[at].text, context.book.keys[name].options
    meant = near_option(typed, context.words.spellings[name])
    fix = context.body.mended(at, at + 1, meant) if meant else ""
    return Refusal(
        "bad_option", fix, key=name, typed=shorten(typed), options=few(options, spread=True)
    )


def near_option(typed: str, spellings: Collection[str]) -> str | None:
    """A slip, or a pet form: «дождик» for «дождь»."""
    stems = {word[:-1].lower(): word for word in spellings if len(word) > 4 and " " not in word}
    longest = max((stem for stem in stems if typed.lower().startswith(stem)), key=len, default="")
    return near(typed, spellings) or stems.get(longest)


def misspelt(context: Context, at: int, meant: str) -> Refusal:
    term = context.body[at]
    fix = context.body.mended(at, at + 1, meant + term.sign)
    return Refusal("misspelt", fix, word=shorten(term.text, 20), meant=meant)


def unknown_key(context: Context, at: int) -> Refusal:
    """A word that stands where a key would, before a value."""
    words, term = context.words, context.body[at]
    word, names = shorten(term.text), words.keys_like(term.folded, context.used)
    if len(names) > 1:
        return Refusal("unclear_key", word=word, keys=", ".join(names))
    if term.folded in words.inflected_keys:
        return Refusal("no_value", key=names[0])
    if meant := words.near_key(term.text):
        key = context.book.keys[words.keys[fold(meant)]]
        if key.numeric == bool(context.number_at(at + 1)) or term.kind == "word":
            return misspelt(context, at, meant)
    numeric = context.numeric(context.used)
    keys = numeric if numeric and context.number_at(at + 1) else context.used
    return Refusal("unknown_key", word=word, keys=few(keys))
