"""Gathers exchanges into fights. The log knows no fights: nobody declares one begun or over."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.model.cats import Cat
from resolver.rulebook.book import FIGHT
from resolver.store.log import Entry
from resolver.store.posts import DAY
from resolver.store.search import Filter

LULL = 3 * DAY  # after which the same cats in the same topic are in a new fight
EXCHANGES = 150  # read at a time


@dataclass
class Fight:
    entries: list[Entry] = field(default_factory=list)  # in the order of time
    cats: dict[str, Cat] = field(default_factory=dict)
    damage: Counter[str] = field(default_factory=Counter)  # taken, by cat

    @property
    def waiting(self) -> bool:
        return any(entry.status == "waiting" for entry in self.entries)

    def goes_on_in(self, other: "Fight") -> bool:
        last, following = self.entries[-1], other.entries[-1]
        near = last.topic_id == following.topic_id and following.at - last.at <= LULL
        return near and not self.cats.keys().isdisjoint(other.cats)

    def join(self, later: "Fight") -> "Fight":
        entries = sorted(self.entries + later.entries, key=_moment)
        return Fight(entries, self.cats | later.cats, self.damage + later.damage)


def recent(game: Game, before: int | None) -> tuple[list[Fight], int | None]:
    """Fights, the latest first, and the roll number at which to ask for earlier ones."""
    entries = game.store.log.before(before, Filter(action=FIGHT), EXCHANGES)
    return _gather(game, entries)[::-1], entries[-1].id if len(entries) == EXCHANGES else None


def around(game: Game, number: int) -> Fight | None:
    """The fight that an entry is part of."""
    log = game.store.log
    entry = log.get(number)
    if entry is None:
        return None
    number, wanted = entry.merged_into or number, Filter(action=FIGHT, topic_id=entry.topic_id)
    near = log.before(number, wanted, EXCHANGES) + log.after(number - 1, wanted, EXCHANGES)
    return next((f for f in _gather(game, near) if any(e.id == number for e in f.entries)), None)


def _moment(entry: Entry) -> tuple[float, int, int]:
    """A recomputed exchange stands beside the one that it replaced."""
    return entry.at, entry.replaces or entry.id, entry.id


def _gather(game: Game, entries: Iterable[Entry]) -> list[Fight]:
    fights: list[Fight] = []
    known = Cats(game)
    for entry in sorted((e for e in entries if e.status != "refused"), key=_moment):
        result = entry.result
        cats = [*(side.cat for side in result.sides), result.target]
        cats_now = [known.current(cat) for cat in cats if cat]
        fight = Fight([entry], {cat.id: cat for cat in cats_now})
        if entry.status == "resolved" and result.damage:
            fight.damage[cats_now[-1].id] = result.damage
        for earlier in [other for other in fights if other.goes_on_in(fight)]:
            fights.remove(earlier)
            fight = earlier.join(fight)
        fights.append(fight)
    return fights
