"""Whether what a form's order rests on is still as its page showed it.

A form sends back `was.KEY` for each field, and `seen` for all else that its order rests on. Only
the fields that the GM altered are compared, so nobody's change to another is undone or in the way.
"""

import json
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from resolver.desk import shown
from resolver.desk.visit import whole
from resolver.desk.wording import messages
from resolver.game import attention, clans, healing, sheets, stores
from resolver.game.game import Game
from resolver.language.phrasing import shorten, show, signed
from resolver.model.cats import Sheet
from resolver.model.messages import Refusal
from resolver.replies.rolls import outcome
from resolver.rulebook.schema import Role
from resolver.store.audit import ON_ROLLS, GivenOrder
from resolver.store.flags import Flag
from resolver.store.log import Entry

MOST_ORDERS = 3
OF_A_ROLL = (*ON_ROLLS, "dismiss")  # in other orders, a number is an amount or a place
# Orders that can change what one another rest on.
KINDS = (
    ("scene", "clear"),
    ("sheet", "archive", "heal", "moon", "promote", "import"),
    ("spend", "stock", "clan"),
    ("dismiss", "alike"),
    ON_ROLLS,
)
# These rest on nothing but not having been given since: two GMs may both see to the same thing.
ONCE = (("moon",), ("rotate",), ("promote",), ("pause", "resume"))


class Sight(NamedTuple):
    """One thing that an order rests on, in words."""

    label: str
    text: str


Sights = dict[str, Sight]  # by a name that stays with the thing


class Seen(BaseModel):
    order: int = Field(ge=0, lt=2**62)  # the last in the audit trail
    moment: int = Field(ge=0, lt=2**62)  # of the ledger
    sights: dict[str, str] = {}


class Change(NamedTuple):
    label: str
    was: str | None  # None if the page didn't have it
    now: str


class OutOfDate(Refusal):
    def __init__(self, changes: list[Change], orders: list[GivenOrder], roll: int = 0) -> None:
        super().__init__("out_of_date")
        self.changes, self.orders, self.roll = changes, orders, roll


def seen(game: Game, fields: Mapping[str, Any]) -> str:
    """For a form that is being shown, with these hidden fields."""
    store, now = game.store, _Matter(game, {name: str(value) for name, value in fields.items()})
    sights = {name: sight.text for name, sight in now.sights().items()}
    marks = {"order": store.audit.last_id(), "moment": store.ledger.moment()}
    return json.dumps(marks | {"sights": sights}, ensure_ascii=False)


def still_to_set(game: Game, form: Mapping[str, str], altered: Mapping[str, str]) -> dict[str, str]:
    """The altered fields, less any that someone has since set just so. Raises OutOfDate."""
    try:
        then = Seen.model_validate_json(form["seen"]) if "seen" in form else None
    except ValidationError:  # the page is from before an upgrade
        raise OutOfDate([], []) from None
    matter = _Matter(game, form, then, [key for key in altered if f"was.{key}" in form])
    changes, left = matter.changed_sights(), dict(altered)
    for key, now in matter.fields().items():
        if key in matter.edits and not shown.alike(now, was := form[f"was.{key}"]):
            typed = left.pop(key)
            changes += [] if shown.alike(now, typed) else [Change(key, was, now)]
    for key in [key for key in altered if key not in game.book.keys]:
        del left[key]
        if key in matter.edits:
            changes.append(Change(key, None, messages().gettext("no longer in the rules")))
    repeats = matter.orders_since(ONCE)
    if changes or repeats:
        roll = matter.versions[-1].id if matter.versions else 0
        raise OutOfDate(changes, repeats or matter.orders_since(KINDS), roll)
    return left


@dataclass
class _Matter:
    """What one form is about, as it stands now."""

    game: Game
    form: Mapping[str, str]
    then: Seen | None = None
    edits: Collection[str] = ()  # the altered fields that say what they were

    def __post_init__(self) -> None:
        self.store, self.book = self.game.store, self.game.book
        self.verb, self.subject = self.form.get("verb", ""), self.form.get("subject", "")
        number = whole(self.form.get("number")) if self.verb in OF_A_ROLL else None
        self.versions = self.store.log.onward(number)

    def _numbered(self, role: Role) -> int | None:
        return whole(self.form.get(f"set.{self.book.key_for(role)}"))

    def _sheet(self) -> Sheet | None:
        named = self.subject.startswith(("№", "#")) or (self.subject and self.verb == "sheet")
        return sheets.find_sheet(self.game, self.subject) if named else None

    def fields(self) -> dict[str, str]:
        if self.verb == "scene":
            return shown.scene(self.game, self._numbered("topic") or 0)
        if self.verb == "sheet" and (sheet := self._sheet()):
            return shown.sheet(self.game, sheet)
        if self.verb == "recompute" and "side" in self.form and self.versions:
            return shown.roll(self.game, self.versions[-1], self.form["side"])
        return {}

    def sights(self) -> Sights:
        """What has gone since is in no order's way. Where all of it has, one sight says so."""
        looks: dict[str, Callable[[], Sights]] = dict.fromkeys(ON_ROLLS, self._roll) | {
            "": self._flags,  # a written order may be a flag's
            "dismiss": self._flags,
            "alike": self._flags,
            "clear": self._scene,
            "heal": self._hurts,
            "archive": self._in_play,
            "clan": self._clan,
            "spend": self._stores,
            "stock": self._stores,
        }
        return looks.get(self.verb, dict)()

    def changed_sights(self) -> list[Change]:
        if self.then is None:
            return []
        were, now = self.then.sights, self.sights().items()
        return [Change(s.label, were.get(n), s.text) for n, s in now if were.get(n) != s.text]

    def orders_since(self, kinds: tuple[tuple[str, ...], ...]) -> list[GivenOrder]:
        """Of the same kind as this one, and not about another sheet or roll. The newest first."""
        verbs = next((kind for kind in kinds if self.verb in kind), ())
        if not (self.then and verbs):
            return []
        if verbs is ON_ROLLS:
            given = self.store.audit.on_rolls([entry.id for entry in self.versions])
        else:
            given = self.store.audit.done_after(self.then.order, verbs)
        if sheet := self._sheet():
            to_all = ("moon", "heal")
            given = [o for o in given if o.cat == sheet.cat.id or (o.verb in to_all and not o.cat)]
        return [order for order in given if (order.id or 0) > self.then.order][:MOST_ORDERS]

    def _roll(self) -> Sights:
        if not self.versions:
            return {}
        entry, gettext = self.versions[-1], messages().gettext
        if self.verb == "recompute" and self.edits and entry.status == "resolved":
            return {}  # it goes on top of any other recompute, field by field
        found = {
            "roll": Sight(gettext("Result"), self._outcome(entry)),
            "tags": Sight(gettext("Tag"), _tags(entry)),
        }
        if self.verb == "approve" and entry.status == "resolved" and not entry.result.unconfirmed:
            found |= _all_gone()
        if self.verb == "force" and entry.status == "waiting":  # it meets every attack on that cat
            for other in self.store.log.waiting(entry.topic_id):
                if other.id != entry.id and other.result.target == entry.result.target:
                    found[f"roll {other.id}"] = Sight(gettext("Another attack"), _tags(other))
        return found

    def _outcome(self, entry: Entry) -> str:
        result, numbered = entry.result, self.book.spoken.style["number_on_page"].format(entry.id)
        judged = entry.status == "resolved" and result.success is not None
        totals = ", ".join(show(roll.total) for roll in result.rolls if judged and not roll.drawn)
        said = f"{numbered} · {outcome(self.book, result).rstrip('.')}"
        return f"{said} ({totals})" if totals else said

    def _flags(self) -> Sights:
        gettext, flags = messages().gettext, list[Flag]()
        if named := self.store.flags.get(self._numbered("flag") or 0):
            newer = attention.repeats_after(self.game, named) if self.verb == "alike" else []
            flags = [] if named.settled else [named, *newer]
        elif self.versions:
            flags = self.store.flags.open_on(self.versions[-1].id)
        else:
            return {}
        found = {}
        for flag in flags:
            text = " ".join(filter(None, [self.book.word(flag.text), flag.after]))
            found[f"flag {flag.id}"] = Sight(gettext("Another flag"), shorten(text, 300))
            if replies := attention.given_up(self.game, flag):
                found["replies"] = Sight(gettext("Replies waiting"), str(len(replies)))
        return found or _all_gone()

    def _scene(self) -> Sights:
        scene = shown.scene(self.game, self._numbered("topic") or 0)
        return {key: Sight(key, text) for key, text in scene.items() if text} or _all_gone()

    def _hurts(self) -> Sights:
        sheet, found = self._sheet(), {}
        for cat in [sheet.cat] if sheet else healing.patients(self.game, None):
            if hurts := healing.hurts(self.game, cat, time.time()):
                text = ", ".join(f"{key} {show(fact)}" for key, fact in hurts.items())
                found[cat.id] = Sight(cat.name, text)
        return found or _all_gone()

    def _in_play(self) -> Sights:
        """Or the name of an animal that is already out would be taken for a sheet's."""
        sheet, animals = self._sheet(), self.store.state.get("animals", ())
        return _all_gone() if (sheet.archived if sheet else self.subject not in animals) else {}

    def _clan(self) -> Sights:
        """Its own name, and that of any clan which the new name would merge it with."""
        names, typed = self.store.clans.names(), self.form.get(f"set.{self.book.key_for('name')}")
        ids = [whole(self.form.get("clan")), clans.find(self.game, typed)] if typed else list(names)
        label = self.book.key_for("clan")
        return {f"clan {n}": Sight(label, name) for n, name in names.items() if n in ids}

    def _stores(self) -> Sights:
        """What other orders have done to the same thing. A roll's catch is in nobody's way."""
        clan_id = whole(self.form.get("clan"))
        if self.then is None or clan_id is None:
            return {}
        item, spent = self.form.get("item", ""), self.verb == "spend"
        moved = stores.by_orders(self.game, clan_id, item, self.then.moment, spent)
        return {name: Sight(name, signed(amount)) for name, amount in moved.items()}


def _tags(entry: Entry) -> str:
    return " ".join(side.request.tag for side in entry.result.sides).strip()


def _all_gone() -> Sights:
    return {"gone": Sight("", messages().gettext("This has already been seen to."))}
