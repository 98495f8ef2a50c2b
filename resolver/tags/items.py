"""Makes a list of items, such as herbs, from the pieces of a tag that are no keys."""

from typing import NamedTuple

from resolver.language.words import fits, same, split
from resolver.model.facts import Fact, listed
from resolver.model.messages import Refusal
from resolver.rulebook.book import Rulebook
from resolver.tags.pairs import LONGEST_NAME, PairReader
from resolver.tags.vocabulary import near, vocabulary


class Piece(NamedTuple):
    start: int
    end: int
    item: str | None = None  # where the catalogue has these words


def read_items(reader: PairReader, name: str, pieces: list[Piece]) -> list[str]:
    """Each item once: by the catalogue's name, or as written if it has none."""
    key = reader.book.keys[name]
    items: list[str] = []
    for group in _groups(reader, pieces):
        known = [piece.item for piece in group if piece.item in key.options]
        odd = [
            piece
            for piece in group
            if piece.item not in key.options
            and not (known and any(fits(reader.terms[piece.start].text, p) for p in key.parts))
        ]
        for item in [_unknown(reader, name, group, odd)] if odd else known:
            if not any(same(item, other) for other in items):
                items.append(item)
    return items


def catalogued(book: Rulebook, name: str, fact: Fact) -> Fact:
    """A list that a GM wrote, under the catalogue's names: the dice depend on them."""
    if book.keys[name].type != "list":
        return fact

    def known_as(item: str) -> str:
        found = vocabulary(book).options[name].match(split(item))
        return found[1] if found and found[0] == len(split(item)) else item.lower()

    return list(dict.fromkeys(map(known_as, listed(fact))))


def _groups(reader: PairReader, pieces: list[Piece]) -> list[list[Piece]]:
    """The pieces that nothing but spaces and hyphens stands between."""
    groups: list[list[Piece]] = []
    for piece in pieces:
        last = groups[-1][-1] if groups else None
        joined = last and all(term.kind == "dash" for term in reader.terms[last.end : piece.start])
        if last and joined and "quoted" not in (reader.terms[p.start].kind for p in (last, piece)):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return groups


def _unknown(reader: PairReader, name: str, group: list[Piece], odd: list[Piece]) -> str:
    key = reader.book.keys[name]
    whole, first = Piece(group[0].start, group[-1].end), reader.terms[group[0].start]
    typed = first.text if first.kind == "quoted" else reader.written(whole.start, whole.end)
    if not 0 < len(typed) <= LONGEST_NAME:
        raise Refusal("bad_name", longest=LONGEST_NAME)
    if first.kind == "quoted":
        spelt = (o for o, d in key.options.items() for w in (o, *d.words) if same(typed, w))
        return next(spelt, typed.lower())
    for start, end, _ in [whole, *odd]:
        word, spellings = reader.written(start, end), reader.words.spellings[name]
        if meant := near(word, spellings) or _near_inflected(word, spellings):
            fix = reader.mended(reader.terms[start].start, reader.terms[end - 1].end, meant)
            raise Refusal("near_item", fix, word=word, meant=meant)
    for _, _, item in odd:
        if item in key.unclear:
            raise Refusal("unclear_item", word=item, items=", ".join(key.unclear[item]))
    if len(odd) < len(group):
        raise Refusal("mixed_item", word=typed)
    return typed.lower()


def _near_inflected(typed: str, spellings: list[str]) -> str | None:
    """«календлу» is one slip from «календулу», though two from the dictionary's form."""
    if len(typed) < 6:
        return None
    stems = {spelling[:-1]: spelling for spelling in spellings if spelling[-1] in "ая"}
    return stems.get(near(typed[:-1], stems) or "") if typed[-1] in "уюыие" else None
