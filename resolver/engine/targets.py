"""Finds whom a roll is aimed at, and copies what is known of them into its side."""

from dataclasses import replace

from resolver.engine.changes import only_lowered
from resolver.engine.situation import Situation
from resolver.engine.values import record_of
from resolver.language.phrasing import shorten
from resolver.language.words import same
from resolver.model.cats import Cat, stranger
from resolver.model.messages import Joined, Message, Refusal
from resolver.model.requests import Aim, Side
from resolver.rulebook.book import Rulebook


def aimed(book: Rulebook, side: Side, situation: Situation) -> Side:
    """The side with its `aim`, if the rules read or change anything of a target. Raises Refusal."""
    request, key, cats = side.request, book.key_for("target"), situation.cats
    if not book.aims(request.action):
        return side
    if side.aim:  # a held roll keeps its target, whoever has that name by now
        return _at(book, side, cats.current(side.aim.cat), situation)
    if not isinstance(typed := request.stated.get(key), str):
        helps = _may_be_for_oneself(book, side, situation)
        raise Refusal("target_or_oneself" if helps else "target_needed", key=key)
    oneself = any(same(typed, word) for word in book.language.oneself)
    cat = side.cat if oneself else cats.find(typed, key in request.inflected)
    # A player's account often has the name of their cat.
    if not (oneself or (cat and (cat.sheet_id or cat.animal))):
        cat = cats.archived(typed) or cat
    if cat is None and not situation.offline:
        unknown, meant = Message("unknown_cat", name=shorten(typed)), cats.near(typed)
        raise Refusal(Joined([unknown, Message("perhaps", meant=meant) if meant else ""]))
    return _at(book, side, cat or stranger(typed), situation)


def _may_be_for_oneself(book: Rulebook, side: Side, situation: Situation) -> bool:
    """A cure may, and a blow may not."""
    action, scope = side.request.action, book.scope_of(_at(book, side, side.cat, situation))
    strikes = any(place.of_target for place in only_lowered(book, action, scope))
    return not strikes and any(place.of_target for place in book.places_of[action])


def _at(book: Rulebook, side: Side, cat: Cat, situation: Situation) -> Side:
    if situation.cats.is_archived(cat):
        raise Refusal("in_archive", cat=cat.name)
    return replace(side, aim=Aim(cat, record_of(book, cat, situation)))
