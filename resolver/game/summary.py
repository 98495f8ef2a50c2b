"""How each cat has done, and the GM's summary of cats and stores."""

from dataclasses import dataclass, field

from resolver.game import clans, stores
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fits
from resolver.model.cats import NO_CLAN, Cat
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.store.ledger import Record


@dataclass
class Standing:
    cat: Cat
    records: list[Record] = field(default_factory=list)
    gained: dict[str, int] = field(default_factory=dict)  # by tally


def standings(game: Game) -> list[Standing]:
    cats, found = {cat.id: cat for cat in game.store.log.cats()}, dict[str, Standing]()
    for record in game.store.ledger.records():
        if record.cat not in found:
            found[record.cat] = Standing(Cats(game).current(cats[record.cat]))
        found[record.cat].records.append(record)
    for stock in game.store.ledger.stocks():
        if standing := found.get(stock.owner):
            standing.gained[stock.tally] = standing.gained.get(stock.tally, 0) + stock.gained
    return sorted(found.values(), key=lambda standing: (standing.cat.clan, standing.cat.name))


def all_piles(game: Game) -> dict[str, list[stores.Pile]]:
    """By the clan's name. Cats with no clan share the one with no name."""
    names = {NO_CLAN: ""} | game.store.clans.names()
    return {name: piles for id, name in names.items() if (piles := stores.piles(game, id))}


def summary(game: Game, about: str = "") -> list[Text]:
    """All clans and cats, or one clan, or one cat."""
    piles, cats = all_piles(game), standings(game)
    if about and (clan_id := clans.find(game, about)):
        piles = {game.store.clans.names()[clan_id]: stores.piles(game, clan_id)}
        cats = [standing for standing in cats if standing.cat.clan_id == clan_id]
    elif about:
        piles, cat = {}, Cats(game).find(about)
        cats = [s for s in cats if (s.cat.id == cat.id if cat else fits(about, s.cat.name))]
        if not (cat or cats):
            raise Refusal("unknown_cat", name=shorten(about))
    lines = [stores.describe(clan, pile) for clan, kept in piles.items() for pile in kept]
    lines += [Message("summary_records")] if cats else []
    lines += [_standing(game, standing) for standing in cats]
    return lines or [Message("summary_empty")]


def _standing(game: Game, standing: Standing) -> Text:
    parts: list[Text] = [
        Message(
            "summary_record",
            action=game.book.title_of(record.action).lower(),
            won=record.successes,
            of=record.tries,
        )
        for record in standing.records
    ]
    parts += [f"{tally} — {amount}" for tally, amount in standing.gained.items()]
    return Joined([f"{standing.cat.name}: ", Joined(parts, "; "), "."], "")
