"""Gathers exchanges into fights. The log knows no fights: nobody declares one begun or over."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.lookups import health_of
from resolver.game.renaming import Renaming
from resolver.model.cats import Cat
from resolver.model.messages import Joined, Message, Text
from resolver.store.exchanges import Lasting
from resolver.store.log import Entry
from resolver.store.posts import DAY
from resolver.store.search import Filter

LULL = 3 * DAY  # after which the same cats in the same topic are in a new fight
PAGE = 25  # fights
LATELY = 2000  # rolls among which open fights are looked for


@dataclass(eq=False)
class Exchange:
    entry: Entry
    cats: dict[str, Cat]  # as they are now, with the one who is struck last
    lasting: Lasting

    def meets(self, other: "Exchange") -> bool:
        ours, theirs = self.lasting, other.lasting
        lull = max(ours.begun, theirs.begun) - min(ours.ended, theirs.ended)
        here = self.entry.topic_id == other.entry.topic_id
        return here and lull <= LULL and not self.cats.keys().isdisjoint(other.cats)


@dataclass
class Fight:
    exchanges: list[Exchange]  # in the order of time

    @property
    def entries(self) -> list[Entry]:
        return [exchange.entry for exchange in self.exchanges]

    @property
    def number(self) -> int:
        """It is listed by its newest roll."""
        return max(entry.id for entry in self.entries)

    @property
    def topic_id(self) -> int:
        return self.exchanges[0].entry.topic_id

    @property
    def cats(self) -> dict[str, Cat]:
        return {id: cat for exchange in self.exchanges for id, cat in exchange.cats.items()}

    @property
    def damage(self) -> Counter[str]:
        """Taken, by cat, in the blows that count."""
        taken = Counter[str]()
        for exchange in self.exchanges:
            if exchange.entry.counts:
                taken[[*exchange.cats][-1]] += exchange.entry.result.damage or 0
        return taken

    @property
    def waiting(self) -> bool:
        return any(entry.status == "waiting" for entry in self.entries)

    @property
    def blows(self) -> int:
        return sum(entry.counts for entry in self.entries)

    @property
    def practice_blows(self) -> int:
        return sum(entry.status == "resolved" for entry in self.entries) - self.blows

    @property
    def reach(self) -> tuple[float, float]:
        """The time in which another exchange could belong to it."""
        begun, ended = zip(*(exchange.lasting for exchange in self.exchanges), strict=True)
        return min(begun) - LULL, max(ended) + LULL

    def take_from(self, others: list[Exchange]) -> None:
        for own in self.exchanges:  # which grows on the way
            for other in [other for other in others if own.meets(other)]:
                others.remove(other)
                self.exchanges.append(other)
        self.exchanges.sort(key=_moment)


def recent(game: Game, before: int | None) -> tuple[list[Fight], int | None]:
    """Fights, the latest first, and the roll number at which to ask for earlier ones."""
    found, met, number = list[Fight](), set[int](), before
    while number := game.store.exchanges.before(number):
        if number not in met and (fight := around(game, number)):
            met.update(entry.id for entry in fight.entries)
            if fight.number > number:  # an earlier page has it
                continue
            if len(found) == PAGE:
                return found, found[-1].number
            found.append(fight)
    return found, None


def around(game: Game, number: int) -> Fight | None:
    """All of the fight that an entry is part of."""
    log, exchanges = game.store.log, game.store.exchanges
    entry = log.get(number)
    entry = entry and (log.get(entry.merged_into) or entry)
    if not (entry and exchanges.lasting(entry.id)):
        return None
    fight, read, near = Fight([_exchange(game, entry)]), {entry.id}, list[Exchange]()
    while more := {*exchanges.during(entry.topic_id, *fight.reach)} - read:
        read |= more
        near += (_exchange(game, each) for each in map(log.get, more) if each)
        fight.take_from(near)
    return fight


def still_open(game: Game, now: float) -> list[Text]:
    """Each attack that waits, and each fight of the last few days in which foes still stand."""
    log, cats = game.store.log, Cats(game, now=now)
    lately = log.before(None, Filter(since=now - LULL, status="resolved"), LATELY)
    renaming = Renaming(game, game.book)
    lately = [replace(entry, result=renaming.effects(entry.result)) for entry in lately]
    blows = [e for e in lately if e.counts and (e.result.damage is not None or _hurts(game, e))]
    waiting, lines = [e for e in log.waiting() if not e.practice], list[Text]()
    for fight in _gather(game, blows + waiting):
        if fight.waiting or any(_could_go_on(cats, entry) for entry in fight.entries):
            names = Joined([_with_health(cats, cat) for cat in fight.cats.values()], ", ")
            topic = game.store.topics.title(fight.topic_id)
            lines.append(Message("fight_open", topic=topic, cats=names))
            lines += [
                Message("fight_waiting", number=entry.id, cat=entry.result.sides[0].cat.name)
                for entry in fight.entries
                if entry.status == "waiting"
            ]
    return lines or [Message("fights_none")]


def _could_go_on(cats: Cats, blow: Entry) -> bool:
    *attackers, struck = (not cats.is_out(cats.current(cat)) for cat in blow.result.cats)
    return struck and any(attackers)


def _hurts(game: Game, entry: Entry) -> bool:
    """Whether a roll that is no exchange took from its target's health."""
    health = game.book.key_for("health")
    return any(
        change.amount > 0
        if change.kind == "damage"
        else change.field == health and change.amount < 0
        for change in entry.result.changes
        if change.of_target
    )


def _with_health(cats: Cats, cat: Cat) -> Text:
    health = health_of(cats.holdings(cat))
    return Joined([f"{cat.name} (", health, ")"], "") if health else cat.name


def _moment(exchange: Exchange) -> tuple[float, int, int]:
    """A recomputed exchange stands beside the one that it replaced."""
    entry = exchange.entry
    return entry.at, entry.replaces or entry.id, entry.id


def _gather(game: Game, entries: Iterable[Entry]) -> list[Fight]:
    """The one that went on last comes last."""
    left, fights = sorted((_exchange(game, entry) for entry in entries), key=_moment), []
    while left:
        fights.append(Fight([left.pop()]))
        fights[-1].take_from(left)
    return fights[::-1]


def _exchange(game: Game, entry: Entry) -> Exchange:
    known, named = Cats(game), filter(None, [*entry.result.cats, entry.result.target])
    cats = [cat if cat.animal else known.current(cat) for cat in named]
    lasting = game.store.exchanges.lasting(entry.id) or Lasting(entry.at, entry.at)
    return Exchange(entry, {cat.id: cat for cat in cats}, lasting)
