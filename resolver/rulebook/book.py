"""A whole rulebook, and what follows from it."""

import hashlib
from functools import cached_property
from typing import Any

from resolver.language.phrasing import fill
from resolver.model.facts import Fact
from resolver.model.messages import Joined, Text
from resolver.model.requests import Side
from resolver.rulebook.schema import OTHERWISE, Action, By, Key, Modifier, Part, Role, Stage, Words
from resolver.rulebook.sections import Fights, Language, Limits, Verb

FIGHT = "fight"  # what the log calls an attack, a defence and their exchange
LARGEST = 10**9  # for a number whose key states no limit


class Rulebook(Part):
    title: str
    extends: str | None = None
    """A bundled rulebook that this one is laid over."""
    stand_ins: Words = ()
    """Keys whose values are placeholders until a rulebook that extends this one sets them."""
    limits: Limits = Limits()
    keys: dict[str, Key]
    modifiers: dict[str, Modifier] = {}
    actions: dict[str, Action]
    fights: Fights = Fights()
    orders: dict[str, Verb]
    language: Language
    texts: dict[str, str]

    def __hash__(self) -> int:
        return id(self)  # what is derived from a rulebook is cached by it

    @cached_property
    def version(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]

    @cached_property
    def as_json(self) -> str:
        """All of it, with nothing left to inherit. `model_validate_json` reads it back."""
        return self.model_dump_json(by_alias=True, exclude_defaults=True)

    def say(self, text: str, /, **values: object) -> str:
        return fill(self.texts[text], values)

    def word(self, text: Text) -> str:
        """A stored message, in this rulebook's words."""
        if isinstance(text, str):
            return text
        if isinstance(text, Joined):
            return text.glue.join(filter(None, map(self.word, text.parts)))
        blanks = {n: v if isinstance(v, int) else self.word(v) for n, v in text.blanks.items()}
        worded = self.say(text.id, **blanks)
        return worded.lower() if text.lower_case else worded

    def order(self, verb: str, *rest: object) -> str:
        """An order as a GM would write it."""
        words = self.actions[self.action_of("order")].words[0], *self.orders[verb].words[:1], *rest
        return f"[{' '.join(str(word) for word in words if word)}]"

    def key_for(self, role: Role) -> str:
        """The key in this role, or an empty name that no tag can state."""
        return self._keys_by_role.get(role, "")

    @cached_property
    def _keys_by_role(self) -> dict[Role | None, str]:
        return {key.role: name for name, key in reversed(self.keys.items())}

    def action_of(self, kind: str) -> str:
        return next((name for name, action in self.actions.items() if action.kind == kind), "")

    def logged_as(self, action: str) -> str:
        return FIGHT if self.actions[action].kind in ("attack", "defence") else action

    def title_of(self, logged_as: str | None) -> str:
        """An action's title, even if the log remembers one that the rules have dropped."""
        if logged_as in self.actions:
            return self.actions[logged_as].title
        return self.say("fight") if logged_as == FIGHT else logged_as or ""

    def highest(self, key: Key) -> int:
        if key.max is not None:
            return key.max
        return self.limits.skill if key.type == "skill" else LARGEST

    @cached_property
    def skills(self) -> list[str]:
        return [name for name, key in self.keys.items() if key.type == "skill"]

    def facts_of(self, side: Side) -> dict[str, Fact]:
        """A skill that is left out is 0, to conditions, ranges and comparisons alike."""
        if self.actions[side.request.action].named_only:
            return side.facts
        return dict.fromkeys(self.skills, 0) | side.facts

    def modifiers_of(self, stage: Stage) -> list[tuple[str, Modifier]]:
        found: list[tuple[str, Modifier]] = []
        for name in stage.modifiers:
            modifier = self.modifiers.get(name) or Modifier(key=name)
            if modifier.any_skill:
                found += [(s, modifier.model_copy(update={"key": s})) for s in self.skills]
            else:
                found.append((name, modifier))
        return found

    def asked_by(self, stage: Stage) -> list[str]:
        """The keys and earlier stages on which a stage or its modifiers depend."""
        names = [*stage.tested, *(by.by for by in stage.choices.values())]
        return names + [name for _, part in self.modifiers_of(stage) for name in part.tested]

    def choices_of(self, action: Action) -> list[By[Any]]:
        limits = [limit for limit in (action.per_post, action.per_day) if isinstance(limit, By)]
        return [by for stage in action.stages.values() for by in stage.choices.values()] + limits

    def needed_keys(self, action: Action) -> list[str]:
        """The keys without which an action can't be rolled."""
        choices = self.choices_of(action)
        return [by.by for by in choices if by.by in self.keys and OTHERWISE not in by.cases]

    def takes_one_skill(self, action: Action) -> bool:
        named = {name for stage in action.stages.values() for name in stage.modifiers}
        return any(modifier.any_skill for name, modifier in self.modifiers.items() if name in named)

    def deciding_keys(self, action: Action) -> list[str]:
        """The keys that choose an action's stages, bands and limits."""
        names = [by.by for by in self.choices_of(action)]
        names += [name for stage in action.stages.values() for name in stage.tested]
        if action.each:
            options = self.keys[action.each].options.values()
            names += [action.each, *(name for option in options for name in option.tested)]
        return names

    @cached_property
    def keys_of(self) -> dict[str, list[str]]:
        """The keys that each action uses, in the rulebook's order."""
        return {name: self._keys_of(action) for name, action in self.actions.items()}

    def _keys_of(self, action: Action) -> list[str]:
        used: set[str | None] = {*action.keys, *action.prepositions.values()}
        used.update(self.deciding_keys(action), [self.key_for("actor")])
        for stage in action.stages.values():
            for _, modifier in self.modifiers_of(stage):
                used.update(modifier.tested, [modifier.key, modifier.claim])
        if action.kind in ("attack", "defence"):
            # The other side may compare itself with this one.
            used.update(modifier.key for modifier in self.modifiers.values() if modifier.compare)
        return [name for name in self.keys if name in used]
