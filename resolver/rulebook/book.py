"""A whole rulebook: its mechanics, with its name and its words."""

import hashlib
import re
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from pydantic_core import PydanticCustomError

from resolver.dice.formula import names_in
from resolver.language.phrasing import fill
from resolver.language.words import bare, fits
from resolver.locales import DEFAULT, Locale, locale, locales
from resolver.locales.grammar import Grammar, grammar
from resolver.model.messages import Joined, Text
from resolver.rulebook.basics import Words
from resolver.rulebook.mechanics import Mechanics
from resolver.rulebook.sections import Example, Verb

FIGHT = "fight"  # what the log calls an attack, a defence and their exchange


def _known(language: str) -> str:
    if language not in locales():
        expected = {"expected": ", ".join(locales())}
        raise PydanticCustomError("literal_error", "should be one of {expected}", expected)
    return language


def _languages(schema: dict[str, Any]) -> None:
    schema["enum"] = locales()


class Rulebook(Mechanics):
    title: str
    extends: str | None = None
    """A bundled rulebook, or a file beside this one, that this one is laid over."""
    locale: Annotated[str, AfterValidator(_known), Field(json_schema_extra=_languages)] = DEFAULT
    """The language of tags, replies, the button and the desk."""
    translate: dict[str, str] = {}
    """Other names for what is inherited: its keys, options, stages, stores, titles and texts."""
    stand_ins: Words = ()
    """Keys whose values are placeholders until a rulebook that extends this one sets them."""
    examples: tuple[Example, ...] = Field((), exclude=True)
    """Played when the rulebook is checked. They are no part of the rules."""
    orders: dict[str, Verb]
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

    @property
    def spoken(self) -> Locale:
        return locale(self.locale)

    @property
    def grammar(self) -> Grammar:
        return grammar(self.locale)

    def bare_clan(self, name: str) -> str:
        """«Грозовое племя» is «Грозовое», and “the ThunderClan” is “Thunder”."""
        key, name = self.key_for("clan"), bare(name, self.grammar)
        words = [key, *self.keys[key].words]
        name = " ".join(w for w in name.split() if not any(fits(w, n) for n in words)) or name
        glued = (w for w in words if name.lower().endswith(w.lower()) and len(name) > len(w) + 1)
        return name[: -len(word)] if (word := next(glued, "")) else name

    def say(self, text: str, /, **values: object) -> str:
        return fill(self.texts[text], values, self.locale)

    def word(self, text: Text) -> str:
        """A stored message, in this rulebook's words."""
        if isinstance(text, str):
            return text
        if isinstance(text, Joined):
            return text.glue.join(filter(None, map(self.word, text.parts)))
        blanks = {n: v if isinstance(v, int) else self.word(v) for n, v in text.blanks.items()}
        worded = self.say(text.id, **blanks)
        return worded.lower() if text.lower_case else worded

    def in_words(self, formula: str) -> str:
        """For a player: «2d6 + сила − шкура цели»."""
        if not names_in(formula):
            return formula
        text = re.sub(r"(?<=[\w)])([-+*/])", r" \1 ", formula).replace(",", ", ")
        theirs = rf"\b{re.escape(self.names.target)}(\w+)"
        text = re.sub(theirs, lambda found: self.say("of_target", what=found[1]), text)
        return text.translate(str.maketrans("*-_", "×− "))

    def order(self, verb: str, *rest: object) -> str:
        """An order as a GM would write it."""
        said = () if verb == "scene" else self.orders[verb].words[:1]  # the scene needs no verb
        words = self.actions[self.action_of("order")].words[0], *said, *rest
        return f"[{' '.join(str(word) for word in words if word)}]"

    def offers(self, verb: str) -> bool:
        """Whether an order is of any use under these rules. One that isn't is still taken."""
        fights, keys = self.action_of("attack"), self.keys.values()
        hurts = any(
            place.kind == "damage" for places in self.places_of.values() for place in places
        )
        heals = any(key.heals or key.role in ("health", "wounds") for key in keys)
        scene = any(key.record == "scene" for key in keys)
        needs = {
            "scene": scene,
            "clear": scene,
            "heal": fights or hurts or heals,
            "moon": self.key_for("age"),
            "animal": fights,
            "force": fights,
            "fights": fights or hurts or self.key_for("health"),
            "spend": self.all_stores,
            "stock": self.all_stores,
            "promote": self.promotions,
        }
        return bool(self.orders[verb].help and needs.get(verb, True))

    def logged_as(self, action: str) -> str:
        return FIGHT if self.actions[action].kind in ("attack", "defence") else action

    def title_of(self, logged_as: str | None) -> str:
        """An action's title, even if the log remembers one that the rules have dropped."""
        if logged_as in self.actions:
            return self.actions[logged_as].title
        return self.say("fight") if logged_as == FIGHT else logged_as or ""
