"""Makes a list of items, such as herbs, from the words of a tag that are no keys."""

from collections.abc import Sequence

from resolver.language.words import fits, same, split, unstretched
from resolver.model.facts import Fact, listed
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags.context import LONGEST_NAME
from resolver.tags.nodes import Entry, Node, Word
from resolver.tags.request_lexicon import RequestLexicon
from resolver.tags.vocabulary import near, vocabulary

MOST_WORDS = 3  # in a name that the catalogue lacks

Piece = Entry | Word


def read_items(lexicon: RequestLexicon, name: str, nodes: Sequence[Node]) -> list[str]:
    """Each item once: by the catalogue's name, or as written if it has none."""
    key, body = lexicon.book.keys[name], lexicon.body
    items: list[str] = []
    for group in _groups(lexicon, [node for node in nodes if isinstance(node, Piece)]):
        known = [p.item for p in group if isinstance(p, Entry) and p.item in key.options]
        odd = [
            piece
            for piece in group
            if not (isinstance(piece, Entry) and piece.item in key.options)
            and not (known and any(fits(body[piece.start].text, part) for part in key.parts))
        ]
        for item in [_unknown(lexicon, name, group, odd)] if odd else known:
            if not any(same(item, other) for other in items):
                items.append(item)
    if not items:
        raise Refusal("nothing_to_spend" if lexicon.action.spends_items else "empty_list")
    if len(items) > (most := lexicon.book.highest(key)):
        raise Refusal("long_list", limit=most)
    return items


def catalogued(book: Rulebook, name: str, fact: Fact) -> Fact:
    """A list that a GM wrote, under the catalogue's names: the dice depend on them."""
    if book.keys[name].type != "list":
        return fact

    def known_as(item: str) -> str:
        found = vocabulary(book).options[name].match(split(item))
        return found[1] if found and found[0] == len(split(item)) else item.lower()

    return list(dict.fromkeys(map(known_as, listed(fact))))


def _groups(lexicon: RequestLexicon, pieces: list[Piece]) -> list[list[Piece]]:
    """The pieces that nothing but spaces and hyphens stands between."""
    body = lexicon.body
    groups: list[list[Piece]] = []
    for piece in pieces:
        last = groups[-1][-1] if groups else None
        joined = last and all(term.kind == "dash" for term in body.terms[last.end : piece.start])
        if last and joined and "quoted" not in (body[p.start].kind for p in (last, piece)):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return groups


def _unknown(lexicon: RequestLexicon, name: str, group: list[Piece], odd: list[Piece]) -> str:
    key, body = lexicon.book.keys[name], lexicon.body
    whole, first = Word(group[0].start, group[-1].end), body[group[0].start]
    typed = first.text if first.kind == "quoted" else body.written(whole.start, whole.end)
    if not 0 < len(typed) <= LONGEST_NAME:
        raise Refusal("bad_name", longest=LONGEST_NAME)
    if first.kind == "quoted":
        spelt = (o for o, d in key.options.items() for w in (o, *d.words) if same(typed, w))
        return next(spelt, typed.lower())
    for piece in [whole, *odd]:
        word, spellings = body.written(piece.start, piece.end), lexicon.words.spellings[name]
        if meant := near(unstretched(word), spellings) or _near_inflected(lexicon, word, spellings):
            fix = body.mended(piece.start, piece.end, meant)
            raise Refusal("near_item", fix, word=word, meant=meant)
    for item in (piece.item for piece in odd if isinstance(piece, Entry)):
        raise Refusal("unclear_item", word=item, items=", ".join(key.unclear[item]))
    if key.options and _is_prose(lexicon, odd):
        start = lexicon.leader(odd[0].start)
        start += not lexicon.filler(start)
        among_known = odd != group[group.index(odd[0]) :][: len(odd)]
        denies = body[odd[-1].start].word in lexicon.words.asides  # «мох, не паутина»
        fix = "" if among_known or denies else body.mended(start, odd[-1].end)
        raise Refusal("not_an_item", fix, word=body.written(start, odd[-1].end))
    if len(odd) < len(group):
        raise Refusal("mixed_item", word=typed)
    return typed.lower()


def _is_prose(lexicon: RequestLexicon, odd: list[Piece]) -> bool:
    """«шелестели», «любые», «в лесу», «без дождя»"""
    body, words, start = lexicon.body, lexicon.words, odd[0].start
    leader = lexicon.leader(start)
    led = lexicon.filler(leader) and body[leader].word not in words.conjunctions
    if len(odd) > MOST_WORDS or led:
        return True
    for piece in odd:
        word = body[piece.start].word
        verb = lexicon.grammar.is_no_item(word)
        small = word in words.pronouns or word in words.asides
        if not word or verb or small or body.phrase(words.actions, piece.start):
            return True
    return False


def _near_inflected(lexicon: RequestLexicon, typed: str, spellings: list[str]) -> str | None:
    if len(typed) < 6:
        return None
    stems = lexicon.grammar.stems_to_compare(typed, spellings)
    return stems.get(near(typed[:-1], stems) or "")
