"""Pairs attacks with defences across posts."""

from dataclasses import dataclass, field, replace

from resolver.engine.values import points_left, settle
from resolver.game import journal
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fits
from resolver.model.facts import listed
from resolver.model.rolls import Cat, Concern, Request, Resolution, Side
from resolver.rulebook.book import FIGHT
from resolver.rulebook.schema import Role
from resolver.store.log import Entry


@dataclass
class Exchange:
    """The attackers and then their defender, and the waiting entries that it ends."""

    sides: list[Side]
    attacks: list[Entry] = field(default_factory=list)


class Fights:
    """The fights of one topic, at one moment."""

    def __init__(
        self, game: Game, cats: Cats, topic_id: int, at: float, own_entry: int | None = None
    ) -> None:
        self.game, self.book, self.cats = game, game.book, cats
        self.topic_id, self.at = topic_id, at
        self.waiting = [e for e in game.store.log.waiting(topic_id) if e.id != own_entry]

    def attack(self, side: Side) -> Exchange | Resolution:
        """An exchange if it can be rolled now, or else the waiting attack."""
        target = self._find(side.request, "target")
        typed = "".join(self._stated(side.request, "target"))
        if target.id == side.cat.id if target else fits(typed, side.cat.name):
            raise self.book.refusal("own_target")
        self._require_standing(side.cat, target)
        waiting = Resolution(FIGHT, "waiting", [side], target=target)
        replaced = [entry for entry in self.waiting if self._attacker(entry).id == side.cat.id]
        if side.cat.animal:  # there may be a pack of them
            replaced = [entry for entry in replaced if entry.resolution.target == target]
        for old in replaced:
            journal.void(self.game, old, self.book.say("void_replaced"))
            self.waiting.remove(old)
            if not self.game.offline:
                waiting.notes.append(self.book.say("attack_replaces", number=old.id))
        if target and target.animal:
            group, absent = self._allies(side, target)
            if not absent:
                sides = [*map(self._side, group), side, self._stand_in(target, "defence", side)]
                return Exchange(sides, group)
            waiting.message = self.book.say("waits_for_allies", cat=target.name, allies=absent)
        else:
            waiting.message = self._awaited(side.request, target)
        return waiting

    def _awaited(self, request: Request, target: Cat | None) -> str:
        typed = "".join(self._stated(request, "target"))
        if target or (typed and self.game.offline):
            return self.book.say("waits_for", cat=target.name if target else typed)
        if not typed:
            return self.book.say("waits_for_anyone")
        text = self.book.say("waits_for_stranger", name=typed)
        meant = self.cats.near(typed)
        return f"{text} {self.book.say('perhaps', meant=meant)}" if meant else text

    def _allies(self, side: Side, animal: Cat) -> tuple[list[Entry], str]:
        """The waiting attacks that are tied to this one by `вместе`, and who is yet to come."""
        others = [entry for entry in self.waiting if entry.resolution.target == animal]
        group: list[Entry] = []
        sides = [side]
        while joining := [
            e for e in others if e not in group and self._allied(self._side(e), sides)
        ]:
            group += joining
            sides += map(self._side, joining)
        named = [name for member in sides for name in self._stated(member.request, "allies")]
        absent = [n for n in named if not any(self.cats.answers_to(s.cat, n) for s in sides)]
        names = (next((cat.name for cat in self.cats.fitting(n)), f"«{n}»") for n in absent)
        return sorted(group, key=lambda entry: entry.id), ", ".join(dict.fromkeys(names))

    def _allied(self, side: Side, members: list[Side]) -> bool:
        pairs = [pair for member in members for pair in ((side, member), (member, side))]
        return any(
            self.cats.answers_to(other.cat, name)
            for one, other in pairs
            for name in self._stated(one.request, "allies")
        )

    def defence(self, side: Side) -> Exchange:
        self._require_standing(side.cat)
        attacks = self._aimed_at(side.cat)
        unaimed = [
            entry
            for entry in self.waiting
            if not self._stated(entry.resolution.sides[0].request, "target")
            and self._attacker(entry).id != side.cat.id
        ]
        beast: list[Side] = []
        typed = "".join(self._stated(side.request, "attacker"))
        blows = self.book.actions[self.book.action_of("attack")].words  # «уворот от удара»
        if not typed or (any(fits(typed, blow) for blow in blows) and not self.cats.known(typed)):
            attacks = attacks or unaimed
        elif not self._by(typed, attacks):
            attacker = self._find(side.request, "attacker")
            if not attacks and self._by(typed, unaimed):
                attacks = self._by(typed, unaimed)
            elif attacker and attacker.animal:
                beast = [self._stand_in(attacker, "attack", side)]
            else:
                raise self.book.refusal("no_attack_from", name=shorten(typed))
        if not (attacks or beast):
            raise self.book.refusal("no_attack", cat=side.cat.name)
        return Exchange([*map(self._side, attacks), *beast, side], attacks)

    def force(self, attack: Entry, defender: Cat | None) -> Exchange:
        """The exchange that a waiting attack's target would have had by a bare defence."""
        side = self._side(attack)
        defender = defender or attack.resolution.target or self._find(side.request, "target")
        if defender is None:
            raise self.book.refusal("force_whom", number=attack.id)
        defender = self.cats.refresh(defender)
        if defender.id == side.cat.id:
            raise self.book.refusal("own_target")
        group = self._allies(side, defender)[0] if defender.animal else self._aimed_at(defender)
        group = [entry for entry in group if entry.id != attack.id]
        attackers = map(self._side, sorted([attack, *group], key=lambda entry: entry.id))
        return Exchange([*attackers, self._stand_in(defender, "defence", side)], group)

    def _aimed_at(self, cat: Cat) -> list[Entry]:
        def aimed(entry: Entry) -> bool:
            if target := entry.resolution.target:
                return self.cats.refresh(target).id == cat.id
            typed = self._stated(entry.resolution.sides[0].request, "target")
            return any(self.cats.answers_to(cat, name) for name in typed)

        return [e for e in self.waiting if aimed(e) and self._attacker(e).id != cat.id]

    def _by(self, typed: str, attacks: list[Entry]) -> list[Entry]:
        return [entry for entry in attacks if self.cats.answers_to(self._attacker(entry), typed)]

    def _attacker(self, entry: Entry) -> Cat:
        return self.cats.refresh(entry.resolution.sides[0].cat)

    def _side(self, entry: Entry) -> Side:
        """A waiting attacker as it is now: it may have been hurt or healed since."""
        side = entry.resolution.sides[0]
        settled = self._settled(replace(side, cat=self._attacker(entry)))
        settled.values |= {name: v for name, v in side.values.items() if v.source == "gm"}
        return settled

    def _stand_in(self, cat: Cat, kind: str, facing: Side) -> Side:
        """One who wrote no tag rolls under the identity of the tag that faced it."""
        request = Request(self.book.action_of(kind), "")
        return self._settled(Side(cat, facing.identity, request))

    def _settled(self, side: Side) -> Side:
        records = self.game.records(side.cat, self.topic_id, self.at)
        return replace(side, values=settle(self.book, side.request, records))

    def _stated(self, request: Request, role: Role) -> list[str]:
        return listed(request.stated.get(self.book.key_for(role)))

    def _find(self, request: Request, role: Role) -> Cat | None:
        typed = "".join(self._stated(request, role))
        return (
            self.cats.find(typed, self.book.key_for(role) in request.inflected) if typed else None
        )

    def _require_standing(self, *fighters: Cat | None) -> None:
        for cat in filter(None, fighters):
            if is_out(self.game, cat) and not self.game.is_practice(self.topic_id):
                raise self.book.refusal("out_of_fight", cat=cat.name)


def is_out(game: Game, cat: Cat) -> bool:
    return points_left(game.book, game.damage(cat)) == 0


def close(game: Game, exchange: Exchange, fight: Entry) -> None:
    """Put a fight's entry in the place of the attacks that waited for it."""
    store = game.store
    for attack in exchange.attacks:
        attack.merged_into = fight.id
        store.log.save(attack)
        store.flags.move(attack.id, fight.id)
        store.requests.finish(attack.id, fight.id)
    store.flags.settle_entry(fight.id, "stale")
    defender = exchange.sides[-1].cat
    if is_out(game, defender):
        cats = Cats(game)
        for entry in store.log.waiting():
            if cats.refresh(entry.resolution.sides[0].cat).id == defender.id and not entry.practice:
                journal.void(game, entry, game.book.say("out_of_fight", cat=defender.name))


def flag_stalled(game: Game, now: float) -> None:
    hours = game.book.fights.stale_hours
    for entry in game.store.log.stalled(now - hours * 3600):
        text = game.book.say(
            "flag_stale", cat=entry.resolution.sides[0].cat.name, hours=round(hours)
        )
        journal.flag(game, entry, Concern("stale", text))
