"""The tallies by clan and by cat."""

from collections import defaultdict
from dataclasses import dataclass, field

from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.sheets import known_clan
from resolver.language.phrasing import number, shorten
from resolver.language.words import fits
from resolver.model.rolls import Cat
from resolver.replies.block import Line
from resolver.store.tallies import Record, Stock


@dataclass
class Standing:
    """What one cat has done."""

    cat: Cat
    records: list[Record] = field(default_factory=list)
    gained: dict[str, int] = field(default_factory=dict)  # by tally


def standings(game: Game) -> list[Standing]:
    cats, found = Cats(game), dict[str, Standing]()
    for record in game.store.tallies.records():
        cat = cats.refresh(Cat(record.cat, record.name))
        found.setdefault(record.cat, Standing(cat)).records.append(record)
    for stock in game.store.tallies.stocks("cat"):
        if standing := found.get(stock.owner):
            standing.gained[stock.tally] = standing.gained.get(stock.tally, 0) + stock.gained
    return sorted(found.values(), key=lambda standing: (standing.cat.clan, standing.cat.name))


def stores(game: Game) -> dict[str, dict[str, list[Stock]]]:
    """By clan, then by tally. Cats with no clan share the clan with no name."""
    found: dict[str, dict[str, list[Stock]]] = defaultdict(lambda: defaultdict(list))
    for stock in game.store.tallies.stocks("clan"):
        found[stock.owner][stock.tally].append(stock)
    return found


def summary(game: Game, about: str = "") -> list[Line]:
    """All clans and cats, or one clan, or one cat."""
    book, clans, cats = game.book, stores(game), standings(game)
    if about and (clan := known_clan(game, about)):
        clans = {clan: clans[clan]}
        cats = [standing for standing in cats if standing.cat.clan == clan]
    elif about:
        cat = Cats(game).find(about)
        clans, cats = (
            {},
            [s for s in cats if (s.cat.id == cat.id if cat else fits(about, s.cat.name))],
        )
        if not (cat or cats):
            raise book.refusal("unknown_cat", name=shorten(about))
    lines = [
        Line(_store(game, clan, tally, stocks))
        for clan, tallies in clans.items()
        for tally, stocks in tallies.items()
    ]
    lines += [Line("", book.say("summary_records"))] if cats else []
    lines += [Line(_standing(game, standing)) for standing in cats]
    return lines or [Line(book.say("summary_empty"))]


def _store(game: Game, clan: str, tally: str, stocks: list[Stock]) -> str:
    gained, spent = sum(s.gained for s in stocks), sum(s.spent for s in stocks)
    said = {"gained": gained, "spent": spent, "left": gained - spent}
    text = game.book.say(
        "summary_store", clan=clan or game.book.say("no_clan"), tally=tally, **said
    )
    items = [f"{s.item} {number(s.gained - s.spent)}" for s in stocks if s.item != tally]
    return f"{text} ({', '.join(items)})." if items else f"{text}."


def _standing(game: Game, standing: Standing) -> str:
    book = game.book
    parts = [
        book.say(
            "summary_record", action=book.title_of(r.action).lower(), won=r.successes, of=r.tries
        )
        for r in standing.records
    ]
    parts += [f"{tally} — {amount}" for tally, amount in standing.gained.items()]
    return f"{standing.cat.name}: {'; '.join(parts)}."


def spend(game: Game, typed: str, amounts: dict[str, int]) -> list[Line]:
    """Record what a clan used up."""
    book, clan = game.book, known_clan(game, typed)
    if clan is None:
        raise book.refusal("unknown_clan", name=shorten(typed))
    for item, amount in amounts.items():
        tallies = stores(game)[clan]
        stocks = [stock for kept in tallies.values() for stock in kept]
        left = {(s.tally, s.item): s.gained - s.spent for s in stocks}
        for tally, kept in tallies.items():
            in_all = sum(s.gained - s.spent for s in kept)
            left = {k: min(n, in_all) if k[0] == tally else n for k, n in left.items()}
            left[tally, tally] = in_all
        found = next((key for key in left if _names(game, key[1], item)), None)
        if found is None or left[found] < amount:
            have = left[found] if found else 0
            raise book.refusal("not_in_store", clan=clan, item=shorten(item), left=have)
        game.store.tallies.spend(clan, *found, amount)
    return [Line(_store(game, clan, tally, kept)) for tally, kept in stores(game)[clan].items()]


def _names(game: Game, item: str, typed: str) -> bool:
    synonyms = [
        w for key in game.book.keys.values() if item in key.options for w in key.options[item].words
    ]
    return any(fits(typed, word) for word in (item, *synonyms))
