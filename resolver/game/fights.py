"""Gathers exchanges into fights. The log knows no fights: nobody declares one begun or over."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.lookups import health_of
from resolver.game.renaming import Renaming
from resolver.model.cats import Cat
from resolver.model.messages import Joined, Message, Text
from resolver.rulebook.book import FIGHT
from resolver.store.log import Entry
from resolver.store.posts import DAY
from resolver.store.search import Filter

LULL = 3 * DAY  # after which the same cats in the same topic are in a new fight
EXCHANGES = 150  # read at a time
LATELY = 2000  # rolls among which open fights are looked for


@dataclass
class Fight:
    entries: list[Entry] = field(default_factory=list)  # in the order of time
    cats: dict[str, Cat] = field(default_factory=dict)
    damage: Counter[str] = field(default_factory=Counter)  # taken, by cat

    @property
    def waiting(self) -> bool:
        return any(entry.status == "waiting" for entry in self.entries)

    def meets(self, other: "Fight") -> bool:
        here = self.entries[-1].topic_id == other.entries[-1].topic_id
        return here and not self.cats.keys().isdisjoint(other.cats)

    def goes_on_in(self, other: "Fight") -> bool:
        return self.meets(other) and other.entries[-1].at - self.entries[-1].at <= LULL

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


def still_open(game: Game, now: float) -> list[Text]:
    """Each attack that waits, and each fight of the last few days in which foes still stand."""
    log, cats = game.store.log, Cats(game, now=now)
    lately = log.before(None, Filter(since=now - LULL, status="resolved"), LATELY)
    renaming = Renaming(game, game.book)
    lately = [replace(entry, result=renaming.effects(entry.result)) for entry in lately]
    blows = [e for e in lately if e.counts and (e.result.damage is not None or _hurts(game, e))]
    waiting, lines = [e for e in log.waiting() if not e.practice], list[Text]()
    found = _gather(game, blows)
    for attack in waiting:  # however long ago it was made
        alone = _gather(game, [attack])[0]
        fight = next((f for f in found if f.meets(alone)), None)
        found = [*(f for f in found if f is not fight), fight.join(alone) if fight else alone]
    for fight in found:
        if fight.waiting or any(_could_go_on(cats, entry) for entry in fight.entries):
            names = Joined([_with_health(cats, cat) for cat in fight.cats.values()], ", ")
            topic = game.store.topics.title(fight.entries[-1].topic_id)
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


def _moment(entry: Entry) -> tuple[float, int, int]:
    """A recomputed exchange stands beside the one that it replaced."""
    return entry.at, entry.replaces or entry.id, entry.id


def _gather(game: Game, entries: Iterable[Entry]) -> list[Fight]:
    fights: list[Fight] = []
    known = Cats(game)
    for entry in sorted((e for e in entries if e.status != "refused"), key=_moment):
        result = entry.result
        cats = [*result.cats, result.target]
        cats_now = [cat if cat.animal else known.current(cat) for cat in cats if cat]
        fight = Fight([entry], {cat.id: cat for cat in cats_now})
        if entry.status == "resolved" and result.damage:
            fight.damage[cats_now[-1].id] = result.damage
        for earlier in [other for other in fights if other.goes_on_in(fight)]:
            fights.remove(earlier)
            fight = earlier.join(fight)
        fights.append(fight)
    return fights
