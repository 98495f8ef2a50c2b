"""The part of a rulebook that decides rolls, and what each action reads and changes by it."""

from functools import cached_property, lru_cache
from graphlib import TopologicalSorter
from itertools import chain
from typing import Any

from resolver.model.facts import Fact
from resolver.model.requests import Side
from resolver.rulebook.basics import Formula, Part, Words
from resolver.rulebook.choice import OTHERWISE, By, Chosen, every
from resolver.rulebook.formulas import Names, Scope, Value, names_in
from resolver.rulebook.places import Place, place_of
from resolver.rulebook.schema import PERIODS, Action, Key, Modifier, Role, Stage
from resolver.rulebook.sections import Fights, Language, Limits, Promotion

_plain = lru_cache(maxsize=256)(Modifier)  # making one takes longer than adding it up


class Mechanics(Part):
    limits: Limits = Limits()
    keys: dict[str, Key]
    formulas: dict[str, Chosen[Formula]] = {}
    """Numbers with names of their own, for other formulas and for conditions."""
    stores: Words = ()
    """Stores beside those that are an action's `tally`."""
    modifiers: dict[str, Modifier] = {}
    actions: dict[str, Action]
    fights: Fights = Fights()
    promotions: dict[str, Promotion] = {}
    language: Language

    def key_for(self, role: Role) -> str:
        """The key in this role, or an empty name that no tag can state."""
        return self._keys_by_role.get(role, "")

    @cached_property
    def _keys_by_role(self) -> dict[Role | None, str]:
        return {key.role: name for name, key in reversed(self.keys.items())}

    def action_of(self, kind: str) -> str:
        return next((name for name, action in self.actions.items() if action.kind == kind), "")

    @cached_property
    def names(self) -> Names:
        return Names(self.keys, self.formulas, self.key_for("target"), self.limits.skill)

    def highest(self, key: Key) -> int:
        return self.names.highest(key)

    @cached_property
    def all_stores(self) -> list[str]:
        tallies = (action.tally for action in self.actions.values() if action.tally)
        return list(dict.fromkeys([*tallies, *self.stores]))

    def place_of(self, written: str) -> Place | None:
        return place_of(self.names, self.all_stores, written)

    @cached_property
    def places_of(self) -> dict[str, list[Place]]:
        """By action: all that it may change."""
        return {
            name: [place for path, _ in action.changes if (place := self.place_of(str(path[-1])))]
            for name, action in self.actions.items()
        }

    @cached_property
    def kept_keys(self) -> list[str]:
        """The keys that play changes. Everyone has a record of them, with a sheet or without."""
        promoted = (self.place_of(n) for p in self.promotions.values() for n in p.cost | p.add)
        places = [*filter(None, promoted), *chain(*self.places_of.values())]
        changed = {place.field for place in places if place.kind != "stock"}
        changed.add(self.key_for("health"))
        for name, key in self.keys.items():
            runs_out = any(option.lasts for option in key.options.values())
            if runs_out or key.start is not None or names_in(key.max):
                changed.add(name)
        return [name for name, key in self.keys.items() if key.on_sheet and name in changed]

    def always_kept(self, name: str) -> bool:
        """Whether everyone has a record of a key, so that nothing in a tag could count."""
        key = self.keys[name]
        return name in self.kept_keys and (key.start is not None or key.holds_conditions)

    @cached_property
    def keys_in_turn(self) -> list[str]:
        """Each after the keys that its start and its limit are worked out from."""
        read = {
            name: self.names.behind(n for _, value in key.formulas for n in names_in(value))
            for name, key in self.keys.items()
            if key.on_sheet
        }
        return [name for name in TopologicalSorter(read).static_order() if name in self.keys]

    @cached_property
    def season_key(self) -> str:
        by_calendar = (name for name, key in self.keys.items() if key.by_calendar)
        return self.key_for("season") or next(by_calendar, "")

    @cached_property
    def skills(self) -> list[str]:
        return [name for name, key in self.keys.items() if key.type == "skill"]

    def facts_of(self, side: Side) -> dict[str, Fact]:
        """A skill that is left out is 0, to conditions, ranges and comparisons alike."""
        if self.actions[side.request.action].named_only:
            return side.facts
        return dict.fromkeys(self.skills, 0) | side.facts

    def scope_of(self, side: Side) -> Scope:
        aimed = dict.fromkeys(self.skills, 0) | side.aim.facts if side.aim else {}
        theirs = {self.names.target + name: fact for name, fact in aimed.items()}
        return Scope(self.names, self.facts_of(side) | theirs)

    def modifiers_of(self, stage: Stage) -> list[tuple[str, Modifier]]:
        found: list[tuple[str, Modifier]] = []
        for name in stage.modifiers:
            modifier = self._modifier(name)
            if modifier.any_skill:
                found += [(s, modifier.model_copy(update={"key": s})) for s in self.skills]
            else:
                found.append((name, modifier))
        return found

    def _modifier(self, name: str) -> Modifier:
        """A key or a named formula that has no modifier of its own is added as it is."""
        if name in self.modifiers:
            return self.modifiers[name]
        if name in self.formulas:
            return _plain(value=name)
        return _plain(key=name, pick="each" if name in self.kept_keys else "worst")

    def _formulas_of(self, stage: Stage) -> list[Value]:
        parts: list[Stage | Modifier] = [stage, *(part for _, part in self.modifiers_of(stage))]
        return [value for part in parts for _, value in part.formulas]

    def _tested_by_modifiers(self, stage: Stage) -> list[str]:
        return [name for _, modifier in self.modifiers_of(stage) for name in modifier.tested]

    def asked_by(self, stage: Stage) -> list[str]:
        """The names on which a stage or its modifiers depend, but for the keys that they add."""
        names = [*stage.tested, *self._tested_by_modifiers(stage)]
        names += [name for value in self._formulas_of(stage) for name in names_in(value)]
        changes = [stage.add, *(outcome.add for _, outcome in stage.outcomes)]
        names += [written.rpartition(".")[2] for add in changes for written in add]
        return self.names.behind(names)

    def added_by(self, stage: Stage) -> list[str]:
        """Those of them that stand in a formula, where a stage's name means its total."""
        values = [*map(self.formulas.get, self.asked_by(stage)), *self._formulas_of(stage)]
        texts = (text for value in values for text in every(value) if isinstance(text, str))
        return [name for text in texts for name in names_in(text)]

    @cached_property
    def names_of(self) -> dict[str, list[str]]:
        """By action: all that its conditions and formulas name."""
        return {name: self._names_of(name) for name in self.actions}

    def _names_of(self, action_name: str) -> list[str]:
        action = self.actions[action_name]
        names = [name for ban in action.forbid for name in ban.tested]
        names += [name for _, value in action.formulas for name in names_in(value)]
        for stage in action.stages.values():
            # A key that only switches a modifier on counts when a tag names it, like those added.
            names += [name for name in self._tested_by_modifiers(stage) if name not in self.keys]
            names += [*stage.tested, *(n for v in self._formulas_of(stage) for n in names_in(v))]
        for place in self.places_of[action_name]:
            names += [place.item] if place.item else []
            names += [self.names.target + place.field] if place.of_target else []
        if action.kind == "attack":
            names += names_in(self.fights.damage)
        return self.names.behind(names)

    def aims(self, action: str) -> bool:
        """Whether it reads or changes what is its target's."""
        return any(self.names.split(name)[0] for name in self.names_of[action])

    def prepositions_of(self, action: str) -> dict[str, str]:
        own, target = self.actions[action].prepositions, self.key_for("target")
        if self.actions[action].kind != "check" or not self.aims(action) or target in own.values():
            return own
        return dict.fromkeys(self.language.at, target) | own

    def choices_of(self, action: Action) -> list[By[Any]]:
        limits = [by for period in PERIODS if isinstance(by := getattr(action, period), By)]
        return [by for stage in action.stages.values() for by in stage.choices.values()] + limits

    def needed_keys(self, action: Action) -> list[str]:
        """The keys without which an action can't be rolled."""
        choices = self.choices_of(action)
        return [by.by for by in choices if by.by in self.keys and OTHERWISE not in by.cases]

    def takes_one_skill(self, name: str) -> bool:
        action = self.actions[name]
        named = {each for stage in action.stages.values() for each in stage.modifiers}
        any_skill = any(part.any_skill for each, part in self.modifiers.items() if each in named)
        return any_skill or len(self._skills_on_request(name)) > 1

    def _skills_on_request(self, name: str) -> set[str]:
        """Those in the formulas of an action in which only what its tag names counts."""
        action = self.actions[name]
        if not action.named_only:
            return set()
        added = {each for stage in action.stages.values() for each in self.added_by(stage)}
        return added.intersection(self.skills)

    def always_read(self, name: str) -> set[str]:
        """The keys that count whether or not a tag names them."""
        return set(self.deciding_keys(name)) - self._skills_on_request(name)

    def deciding_keys(self, name: str) -> list[str]:
        """The keys that choose an action's stages, bands and limits, or stand in its formulas."""
        action, names = self.actions[name], list(self.names_of[name])
        for other, facing in self.actions.items():
            if {facing.kind, action.kind} == {"attack", "defence"}:
                # It may read this one as its target.
                names += [k for whose, k in map(self.names.split, self.names_of[other]) if whose]
        if action.each:
            options = () if action.spends_items else self.keys[action.each].options.values()
            names += [action.each, *(name for option in options for name in option.tested)]
        return self.names.behind(names)

    @cached_property
    def keys_of(self) -> dict[str, list[str]]:
        """The keys that each action uses, in the rulebook's order."""
        return {name: self._keys_of(name) for name in self.actions}

    def _keys_of(self, name: str) -> list[str]:
        action = self.actions[name]
        used: set[str | None] = {*action.keys, *self.prepositions_of(name).values()}
        used.update(self.deciding_keys(name), [self.key_for("actor")])
        for stage in action.stages.values():
            for _, modifier in self.modifiers_of(stage):
                used.update(modifier.tested, [modifier.key, modifier.claim])
        if action.kind in ("attack", "defence"):
            # The other side may compare itself with this one.
            used.update(modifier.key for modifier in self.modifiers.values() if modifier.compare)
        named = self.names.behind(filter(None, used))
        return [key for key in self.keys if key in named]
