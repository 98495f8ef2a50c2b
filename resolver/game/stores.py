"""What each clan has gathered, spent and left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fits
from resolver.model.effects import Effect, clan_owner
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.model.rolls import Result
from resolver.store.ledger import Span


@dataclass
class Pile:
    """One tally of one clan. Gained less spent is always what is left less what is short."""

    tally: str
    gained: int = 0
    spent: int = 0
    balances: dict[str, int] = field(default_factory=dict)  # by item; unnamed ones by the tally

    @property
    def left(self) -> int:
        return sum(self.items.values())

    @property
    def items(self) -> dict[str, int]:
        return {item: max(0, balance) for item, balance in self.balances.items()}

    @property
    def named(self) -> dict[str, int]:
        """The items worth listing beside the total: none, if all of it is unnamed."""
        found = {item: left for item, left in self.items.items() if left or item != self.tally}
        return found if found.keys() - {self.tally} else {}

    @property
    def short(self) -> dict[str, int]:
        """What was spent, and then taken back with the roll that brought it."""
        return {item: -balance for item, balance in self.balances.items() if balance < 0}

    def shares(self, due: int, items: Iterable[str]) -> dict[str, int]:
        """How much of it each item gives: the unnamed first, then the most plentiful."""
        left, taken = self.items, {}
        for item in sorted(items, key=lambda item: (item != self.tally, -left[item])):
            if share := min(due, left[item]):
                taken[item], due = share, due - share
        return taken


def pile_of(game: Game, clan_id: int, tally: str) -> Pile:
    return next((each for each in piles(game, clan_id) if each.tally == tally), Pile(tally))


def piles(game: Game, clan_id: int, span: Span | None = None) -> list[Pile]:
    found: dict[str, Pile] = {}
    for stock in game.store.ledger.stocks(clan_owner(clan_id), span):
        pile = found.setdefault(stock.tally, Pile(stock.tally))
        pile.gained, pile.spent = pile.gained + stock.gained, pile.spent + stock.spent
        pile.balances[stock.item] = stock.gained - stock.spent
    return list(found.values())


def _amounts(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{item} {amount}" for item, amount in amounts.items())


def describe(clan: str, pile: Pile) -> Text:
    sums = {"tally": pile.tally, "gained": pile.gained, "spent": pile.spent, "left": pile.left}
    total = Message("summary_store", clan=clan or Message("no_clan"), **sums)  # type: ignore[arg-type]
    listed = Joined([total, f" ({_amounts(pile.named)})." if pile.named else "."], "")
    return Joined([listed, shortfall(pile)]) if pile.short else listed


def shortfall(pile: Pile) -> Message:
    return Message("store_short", items=_amounts(pile.short))


def shortfalls(game: Game, clan_id: int, lost: Result) -> list[Text]:
    """Of the piles that a correction took something from, those now short."""
    added = (change.field for change in lost.changes if change.kind == "stock")
    if lost.secret or not (tallies := {*added, *(gain.tally for gain in lost.gains)}):
        return []
    clan = game.store.clans.names().get(clan_id, "")
    return [describe(clan, p) for p in piles(game, clan_id) if p.tally in tallies and p.short]


def spend(game: Game, clan_id: int, amounts: Mapping[str, int], at: float) -> list[Text]:
    """Record what a clan used up. A tally named in general comes off its most plentiful items."""
    clan, kept = game.store.clans.names().get(clan_id, ""), piles(game, clan_id)
    chosen = Counter[str]()  # the items that we picked, where the order named only the tally
    general = {typed: p for typed in amounts for p in kept if fits(typed, p.tally)}
    for typed in sorted(amounts, key=lambda typed: typed in general):  # named items first
        fitting = [(p, [item]) for p in kept for item in p.items if _is_called(game, item, typed)]
        if typed in general:
            fitting = [(general[typed], list(general[typed].items))]
        pile, items = fitting[0] if fitting else (Pile(""), [])
        if (have := sum(pile.items[item] for item in items)) < amounts[typed] or not fitting:
            raise Refusal(
                "not_in_store", clan=clan or Message("stores"), item=shorten(typed), left=have
            )
        for item, taken in pile.shares(amounts[typed], items).items():
            game.store.ledger.add(
                [Effect("stock", clan_owner(clan_id), -taken, pile.tally, item)], at=at
            )
            pile.balances[item] -= taken
            chosen[item] += taken if typed in general and pile.named else 0
    said: list[Text] = [Message("spent_items", items=_amounts(+chosen))] if +chosen else []
    return said + [describe(clan, pile) for pile in piles(game, clan_id)]


def stock(game: Game, clan_id: int, amounts: Mapping[str, int], at: float) -> list[Text]:
    """Record what came to a clan without a roll."""
    known = [
        *_catalogue(game),
        *((p.tally, item) for p in piles(game, clan_id) for item in p.items),
    ]
    for typed, amount in amounts.items():
        found = next((pair for pair in known if _is_called(game, pair[1], typed)), None)
        if found is None:
            stores = ", ".join(game.book.all_stores) or "—"
            raise Refusal("unknown_store", item=shorten(typed), stores=stores)
        game.store.ledger.add([Effect("stock", clan_owner(clan_id), amount, *found)], at=at)
    clan = game.store.clans.names().get(clan_id, "")
    return [describe(clan, pile) for pile in piles(game, clan_id)]


def by_orders(game: Game, clan_id: int, typed: str, moment: int, spent: bool) -> Counter[str]:
    """By item, what orders since a moment have spent, or else added, of the thing so named."""
    found = Counter[str]()
    for effect in game.store.ledger.ordered_after(clan_owner(clan_id), moment):
        named = fits(typed, effect.field) or _is_called(game, effect.item, typed)
        if named and (effect.change < 0) == spent:
            found[effect.item] += effect.change
    return found


def _catalogue(game: Game) -> Iterator[tuple[str, str]]:
    """Each store with each item that the rules can put in it or take from it."""
    book = game.book
    yield from ((store, store) for store in book.all_stores)
    for name, action in book.actions.items():
        drawn = [item for stage in action.stages.values() for item in stage.drawn]
        if action.tally:
            listed = book.keys[action.each].options if action.each else ()
            yield from ((action.tally, item) for item in (*listed, *drawn))
        for place in (each for each in book.places_of[name] if each.kind == "stock"):
            key = book.names.key(place.item)
            items = key.options if key else drawn if place.item in action.stages else [place.item]
            yield from ((place.field, item) for item in items if item)


def held(game: Game, clan_id: int) -> list[Text]:
    """What is left, for a player."""
    lines: list[Text] = []
    for pile in piles(game, clan_id):
        named = _amounts({item: left for item, left in pile.named.items() if left})
        total = Message("store_holds", tally=pile.tally.capitalize(), left=pile.left)
        lines.append(Joined([total, f" ({named})." if named else "."], ""))
    return lines or [Message("stores_empty")]


def _is_called(game: Game, item: str, typed: str) -> bool:
    options = (key.options[item] for key in game.book.keys.values() if item in key.options)
    return any(fits(typed, word) for word in (item, *(w for o in options for w in o.words)))
