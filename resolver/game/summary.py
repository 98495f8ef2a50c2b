"""How each cat has done, and the GM's summary of cats and stores."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from resolver.game import clans, stores
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fits
from resolver.model.cats import NO_CLAN, Cat
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.store.ledger import Record, Span


@dataclass
class Standing:
    cat: Cat
    records: list[Record] = field(default_factory=list)
    gained: dict[str, int] = field(default_factory=dict)  # by tally


def standings(game: Game, span: Span | None = None) -> list[Standing]:
    cats, found = {cat.id: cat for cat in game.store.log.cats()}, dict[str, Standing]()
    for record in game.store.ledger.records(span=span):
        if record.cat not in found:
            found[record.cat] = Standing(Cats(game).current(cats[record.cat]))
        found[record.cat].records.append(record)
    for stock in game.store.ledger.stocks(span=span):
        if standing := found.get(stock.owner):
            standing.gained[stock.tally] = standing.gained.get(stock.tally, 0) + stock.gained
    return sorted(found.values(), key=lambda standing: (standing.cat.clan, standing.cat.name))


def all_piles(game: Game, span: Span | None = None) -> dict[str, list[stores.Pile]]:
    """By the clan's name. Cats with no clan share the one with no name."""
    names = {NO_CLAN: ""} | game.store.clans.names()
    return {name: piles for id, name in names.items() if (piles := stores.piles(game, id, span))}


def summary(game: Game, about: str = "", days: tuple[date, date] | None = None) -> list[Text]:
    """All clans and cats, or one clan, or one cat. Both of the `days` count."""
    span = (game.midnight(days[0]), game.midnight(days[1] + timedelta(days=1))) if days else None
    piles, cats = all_piles(game, span), standings(game, span)
    if about and (clan_id := clans.find(game, about)):
        piles = {game.store.clans.names()[clan_id]: stores.piles(game, clan_id, span)}
        cats = [standing for standing in cats if standing.cat.clan_id == clan_id]
    elif about:
        piles, cat = {}, Cats(game).find(about)
        cats = [s for s in cats if (s.cat.id == cat.id if cat else fits(about, s.cat.name))]
        if not (cat or cats):
            raise Refusal("unknown_cat", name=shorten(about))
    describe = _flow if days else stores.describe
    lines = [describe(clan, pile) for clan, kept in piles.items() for pile in kept]
    lines += [Message("summary_records")] if cats else []
    lines += [_standing(game, standing) for standing in cats]
    first, last = (game.book.spoken.dated(day) for day in days) if days else ("", "")
    period = [Message("summary_period", first=first, last=last)] if days else []
    return [*period, *(lines or [Message("summary_empty")])]


def _flow(clan: str, pile: stores.Pile) -> Text:
    whose: Text = clan or Message("no_clan")
    return Message(
        "summary_flow", clan=whose, tally=pile.tally, gained=pile.gained, spent=pile.spent
    )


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
    parts += [Message("labelled", name=tally, value=n) for tally, n in standing.gained.items()]
    return Joined([f"{standing.cat.name}: ", Joined(parts, "; "), "."], "")
