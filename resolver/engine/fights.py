"""Pairs attacks with defences across the posts of one topic."""

from collections.abc import Iterable
from dataclasses import replace

from resolver.engine import values
from resolver.engine.limits import keep_limits
from resolver.engine.means import require_standing
from resolver.engine.needs import require_values
from resolver.engine.ready import is_sparring, ready
from resolver.engine.situation import Situation
from resolver.language.phrasing import shorten
from resolver.language.words import fits
from resolver.model.cats import Cat
from resolver.model.facts import listed
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.model.requests import Concern, Plan, Request, Side
from resolver.rulebook.book import FIGHT, Rulebook
from resolver.rulebook.schema import Role


class Fights:
    """Each public method gives a plan or raises Refusal. Waiting attacks go by their numbers."""

    def __init__(self, book: Rulebook, situation: Situation) -> None:
        self.book, self.situation = book, situation
        self.cats, self.waiting = situation.cats, situation.waiting

    def attack(self, side: Side) -> Plan:
        """It waits for its defence, but an animal defends at once."""
        target, typed = self._find(side.request, "target"), self._typed(side.request, "target")
        if target.id == side.cat.id if target else fits(typed, side.cat.name):
            raise Refusal("own_target")
        self._require_standing(side.cat, target)
        require_values(self.book, side)
        withdrawn = [number for number in self.waiting if self._attacker(number).id == side.cat.id]
        if side.cat.animal:  # a pack of them may go by one name
            withdrawn = [number for number in withdrawn if self.waiting[number].target == target]
        if target and target.animal:
            group, absent = self._allies(side, target, withdrawn)
            if not absent:
                fight = self._exchange(group, side, self._stand_in(target, "defence", side))
                return replace(fight, withdraws=fight.withdraws + withdrawn)
            message: Text = Message("waits_for_allies", cat=target.name, allies=absent)
        else:
            message = self._awaited(typed, target)
        attack = Plan(FIGHT, "waiting", [side], message, target=target, withdraws=withdrawn)
        attack.sparring = is_sparring(self.book, [side])
        attack.notes = [Message("attack_replaces", number=number) for number in withdrawn]
        earlier = self.situation.earlier
        attack.edited = self.situation.edited and not (earlier and earlier.status == "held")
        if attack.edited and (earlier := earlier or next(map(self.waiting.get, withdrawn), None)):
            attack.changed_from = earlier.sides[0].request.tag
            before, after = shorten(attack.changed_from, 150), shorten(side.request.tag, 150)
            attack.notes.insert(0, Message("attack_changed", before=before, after=after))
        return attack

    def defence(self, side: Side) -> Plan:
        self._require_standing(side.cat)
        attacks, beast = self._aimed_at(side.cat), []
        unaimed = [
            number
            for number, attack in self.waiting.items()
            if not self._typed(attack.sides[0].request, "target")
            and self._attacker(number).id != side.cat.id
        ]
        typed = self._typed(side.request, "attacker")
        blows = self.book.actions[self.book.action_of("attack")].words  # «уворот от удара»
        if not typed or (any(fits(typed, blow) for blow in blows) and not self.cats.known(typed)):
            attacks = attacks or unaimed
        elif not self._by(typed, attacks):
            attacker = self._find(side.request, "attacker")
            if not attacks and self._by(typed, unaimed):
                attacks = self._by(typed, unaimed)
            elif attacker and attacker.animal:
                self._require_standing(attacker)
                beast = [self._stand_in(attacker, "attack", side)]
            else:
                raise Refusal("no_attack_from", name=shorten(typed))
        if not (attacks or beast):
            raise Refusal("no_attack", cat=side.cat.name)
        return self._exchange(attacks, *beast, side)

    def force(self, number: int, defender: Cat | None) -> Plan:
        """The exchange that a waiting attack's target would have had by a bare defence."""
        side = self._side(number)
        defender = defender or self.waiting[number].target or self._find(side.request, "target")
        if defender is None:
            raise Refusal("force_whom", number=number)
        defender = self.cats.current(defender)
        if defender.id == side.cat.id:
            raise Refusal("own_target")
        changed = self.book.key_for("health") or self.book.aims(side.request.action)
        if changed and self.cats.is_archived(defender):
            raise Refusal("in_archive", cat=defender.name)
        group = self._allies(side, defender)[0] if defender.animal else self._aimed_at(defender)
        group = [n for n in group if self._attacker(n).id != side.cat.id or side.cat.animal]
        fight = self._exchange(sorted({number, *group}), self._stand_in(defender, "defence", side))
        fight.answers.remove(number)  # the fight takes this one's place in the log
        fight.notes.append(Message("forced"))
        return fight

    def _exchange(self, attacks: list[int], *others: Side) -> Plan:
        # A cat has one attack in a topic, but merged topics may each have held one.
        latest = {n if self._attacker(n).animal else self._attacker(n).id: n for n in attacks}
        answered = sorted(latest.values())
        fight = ready(self.book, [*map(self._side, answered), *others])
        fight.answers, fight.withdraws = answered, [n for n in attacks if n not in answered]
        for number, side in zip(answered, fight.sides, strict=False):
            try:  # an attack counts only now, so one may have waited in each of several topics
                keep_limits(self.book, side, self.situation, [])
            except Refusal as over:
                text = Message("flag_late_limit", cat=side.cat.name, limit=over.message)
                fight.concerns.append(Concern("limit", text))
            if number in self.situation.unannounced:
                attack = self.waiting[number]
                text = Message("flag_crossed", cat=self._attacker(number).name)
                tags = attack.changed_from, attack.sides[0].request.tag
                fight.concerns.append(Concern("crossed", text, *tags))
        return fight

    def _awaited(self, typed: str, target: Cat | None) -> Text:
        if target:
            return Message("waits_for", cat=target.name)
        if not typed:
            return Message("waits_for_anyone")
        unknown, meant = Message("waits_for_stranger", name=typed), self.cats.near(typed)
        return Joined([unknown, Message("perhaps", meant=meant)]) if meant else unknown

    def _allies(self, side: Side, animal: Cat, but: Iterable[int] = ()) -> tuple[list[int], str]:
        """The waiting attacks that are tied to this one by `вместе`, and who is yet to come."""
        others = [
            n
            for n, attack in self.waiting.items()
            if attack.target and self.cats.current(attack.target).id == animal.id and n not in but
        ]
        group: list[int] = []
        sides = [side]
        while joining := [n for n in others if n not in group and self._allied(n, sides)]:
            group += joining
            sides += map(self._side, joining)
        named = [name for member in sides for name in self._stated(member.request, "allies")]
        absent = [n for n in named if not any(self.cats.answers_to(s.cat, n) for s in sides)]
        names = (
            next((cat.name for cat in self.cats.fitting(n)), self.book.spoken.quoted(n))
            for n in absent
        )
        return sorted(group), ", ".join(dict.fromkeys(names))

    def _allied(self, number: int, members: list[Side]) -> bool:
        side = replace(self.waiting[number].sides[0], cat=self._attacker(number))
        pairs = [pair for member in members for pair in ((side, member), (member, side))]
        return any(
            self.cats.answers_to(other.cat, name)
            for one, other in pairs
            for name in self._stated(one.request, "allies")
        )

    def _aimed_at(self, cat: Cat) -> list[int]:
        def aimed(attack: Plan) -> bool:
            if attack.target:
                return self.cats.current(attack.target).id == cat.id
            typed = self._typed(attack.sides[0].request, "target")
            return bool(typed) and self.cats.answers_to(cat, typed)

        return [n for n, a in self.waiting.items() if aimed(a) and self._attacker(n).id != cat.id]

    def _by(self, typed: str, attacks: list[int]) -> list[int]:
        return [number for number in attacks if self.cats.answers_to(self._attacker(number), typed)]

    def _attacker(self, number: int) -> Cat:
        return self.cats.current(self.waiting[number].sides[0].cat)

    def _side(self, number: int) -> Side:
        """A waiting attacker as it is now: it may have been hurt or healed since."""
        side = replace(self.waiting[number].sides[0], cat=self._attacker(number))
        action = self.book.actions.get(side.request.action)
        if action is None or action.kind != "attack":
            raise Refusal("attack_gone", number=number)
        corrected = {name: value for name, value in side.values.items() if value.source == "gm"}
        now = values.values_of(self.book, side, self.situation) | corrected
        return replace(side, values={n: v for n, v in now.items() if n not in side.struck})

    def _stand_in(self, cat: Cat, kind: str, facing: Side) -> Side:
        """One who wrote no tag rolls under the identity of the tag that faced it."""
        side = Side(cat, facing.identity, Request(self.book.action_of(kind), ""))
        own, other = (self.book.actions[s.request.action].stages for s in (side, facing))
        side.dice_side = kind if own.keys() & other.keys() else ""
        return replace(side, values=values.values_of(self.book, side, self.situation))

    def _stated(self, request: Request, role: Role) -> list[str]:
        return listed(request.stated.get(self.book.key_for(role)))

    def _typed(self, request: Request, role: Role) -> str:
        return "".join(self._stated(request, role))

    def _find(self, request: Request, role: Role) -> Cat | None:
        typed, inflected = self._typed(request, role), self.book.key_for(role) in request.inflected
        return self.cats.find(typed, inflected) if typed else None

    def _require_standing(self, *fighters: Cat | None) -> None:
        if not self.situation.practice:
            require_standing(self.cats, *fighters)
