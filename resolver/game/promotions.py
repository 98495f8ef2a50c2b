"""Promotions: which are due, and what the GM's confirmation does."""

from resolver.engine.changes import changes_of, summed
from resolver.game import changes, sheets
from resolver.game.game import Game
from resolver.game.holdings import Holdings
from resolver.model.cats import Cat, Sheet
from resolver.model.effects import Change
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.replies.changes import told
from resolver.rulebook.formulas import Lack
from resolver.store.flags import Flag


def due(game: Game, cat: Cat, now: float) -> list[str]:
    """Only one who has a sheet can be promoted, and only while it would change something."""
    sheet = game.store.sheets.get(cat.sheet_id) if game.book.promotions else None
    if sheet is None or sheet.archived:
        return []
    own = Holdings(game, cat, now)
    return [name for name in game.book.promotions if _asked(own, name) is not None]


def _asked(own: Holdings, name: str) -> tuple[Change, ...] | None:
    """A promotion's cost and gains, or None if it isn't due."""
    book, scope = own.book, own.scope(own.kept)
    promotion = book.promotions[name]
    try:
        cost = changes_of(book, promotion.cost, scope, taken=True)
        gain = changes_of(book, promotion.add, scope)
    except Lack:
        return None
    paid = all(own.level(w) + amount >= own.gauge(w).low for w, amount in summed(cost).items())
    if not (promotion.applies(scope) and paid):
        return None
    gained = changes.settled(own.game, [(own.cat, change) for change in gain], own.now)
    differs = any(scope.get(key) != option for key, option in promotion.set.items())
    return cost + gain if differs or any(c.before != c.after for _, c in gained) else None


def order_for(game: Game, cat: Cat, name: str) -> str:
    """Promotions go by their places in the rulebook, where there are several."""
    names = list(game.book.promotions)
    return game.book.order(
        "promote", game.book.spoken.numbered(cat.sheet_id), len(names) > 1 and names.index(name) + 1
    )


def all_due(game: Game, now: float) -> list[Text]:
    lines: list[Text] = []
    for cat in (sheet.cat for sheet in game.store.sheets.all()):
        for name in due(game, cat, now):
            lines.append(Message("flag_promotion", cat=cat.name, name=name))
            lines.append(Message("to_copy", tag=order_for(game, cat, name)))
    return lines or [Message("promotions_none")]


def confirm(game: Game, sheet: Sheet, place: int | None, now: float) -> list[Text]:
    """The one that is due, or the one with this place in the rulebook. Raises Refusal."""
    cat, places = sheet.cat, dict(enumerate(game.book.promotions, 1))
    names = [name for name in due(game, cat, now) if place is None or places.get(place) == name]
    if not names:
        raise Refusal("promotion_not_due", cat=cat.name)
    if len(names) > 1:
        orders = "\n".join(order_for(game, cat, name) for name in names)
        raise Refusal("promotion_which", orders, cat=cat.name)
    (name,) = names
    options = game.book.promotions[name].set
    asked = [(cat, change) for change in _asked(Holdings(game, cat, now), name) or ()]
    made = changes.settled(game, asked, now)
    game.store.ledger.add([change.effect(cat) for _, change in made if change.amount], at=now)
    said: list[Text] = [Message("promoted", cat=cat.name, name=name), *told(game.book, made)]
    if options:
        sheets.save(game, sheets.edit(game, sheet, options), now)
        now_set = Joined([Message("labelled", name=k, value=v) for k, v in options.items()], ", ")
        said.append(Message("promoted_to", values=now_set))
    review(game, cat, now)
    return said


def review(game: Game, cat: Cat, now: float) -> None:
    """Flag each promotion once as it falls due, and settle the flag when it no longer is."""
    if not (game.book.promotions and cat.sheet_id):
        return
    store, names, noted_as = game.store, due(game, cat, now), f"promotions {cat.id}"
    known = store.state.get(noted_as, [])
    if names == known:
        return
    store.state.set(noted_as, names)
    for flag in store.flags.open_of(["promotion"]):
        said = flag.text.blanks if isinstance(flag.text, Message) else {}
        if said.get("sheet") == cat.sheet_id and said["name"] not in names:
            store.flags.settle(flag)
    for name in (name for name in names if name not in known):
        text = Message("flag_promotion", cat=cat.name, name=name, sheet=cat.sheet_id)
        store.flags.save(Flag("promotion", text, after=order_for(game, cat, name)))
