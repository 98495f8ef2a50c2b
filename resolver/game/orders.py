"""All that a GM can order. The forum, the desk and the command line come through `give`."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from resolver.engine.values import show
from resolver.game import corrections, journal, sheets, summary
from resolver.game.cats import Cats, stranger
from resolver.game.game import Game
from resolver.language.phrasing import shorten
from resolver.language.words import fits
from resolver.model.facts import Fact
from resolver.model.rolls import Cat
from resolver.replies.block import Line
from resolver.rulebook.book import Refusal
from resolver.rulebook.schema import Role
from resolver.store.flags import Act
from resolver.store.log import Entry
from resolver.store.posts import SeenPost
from resolver.store.scenes import WHOLE_FORUM, Scene
from resolver.store.sheets import Sheet
from resolver.tags.items import catalogued
from resolver.tags.orders import Order, read_order


@dataclass(frozen=True)
class Giver:
    name: str
    via: Literal["forum", "desk", "cli"]
    post: SeenPost | None = None


def give(game: Game, order: Order, giver: Giver) -> list[Line]:
    """Carry out a GM's order whole, or raise Refusal and change nothing. Both are audited."""
    work = _Work(game, order, giver)
    with audited(game, order.text, giver, order.verb), game.store.transaction():
        lines = work.run()
        audit(game, giver, order.verb, order.text, " ".join(n.text for n in lines), work.cat)
    return lines


def give_written(game: Game, text: str, giver: Giver) -> list[Line]:
    with audited(game, text, giver):
        order = read_order(game.book, text, _known_names(game))
    return give(game, order, giver)


def _known_names(game: Game) -> Callable[[str], bool]:
    cats = Cats(game)
    return lambda name: cats.known(name) or sheets.known_clan(game, name) is not None


@contextmanager
def audited(game: Game, text: str, giver: Giver, verb: str = "") -> Iterator[None]:
    """Put a refusal in the audit trail on its way out."""
    try:
        yield
    except Refusal as refusal:
        audit(game, giver, verb, shorten(text, 2000), refusal.message, accepted=False)
        raise


def audit(
    game: Game,
    giver: Giver,
    verb: str,
    text: str,
    answer: str,
    cat: Cat | None = None,
    accepted: bool = True,
) -> None:
    user_id, post_id = (giver.post.user_id, giver.post.id) if giver.post else (None, None)
    at = giver.post.at if giver.post else time.time()
    act = Act(at, giver.name, giver.via, user_id, post_id, verb, text, accepted, answer)
    act.cat = cat.id if cat else None
    game.store.audit.add(act)


class _Work:
    """One order being carried out. Each verb takes what it uses; anything left over is refused."""

    def __init__(self, game: Game, order: Order, giver: Giver) -> None:
        self.game, self.book, self.store = game, game.book, game.store
        self.order, self.post = order, giver.post
        self.values, self.cleared = dict(order.values), list(order.cleared)
        self.number, self.here = order.number, order.here
        self.reason = str(self._take("reason") or "")
        self.cat: Cat | None = None  # whose history the order belongs to

    def run(self) -> list[Line]:
        verb: Callable[[], str | list[Line]] = getattr(self, f"do_{self.order.verb}")
        answer = verb()
        left = [*self.values, *self.cleared, *([] if self.number is None else [str(self.number)])]
        if left := left + list(self.book.language.here[:1] if self.here else ()):
            raise self._wrong("order_extra", word=left[0])
        return [Line(answer)] if isinstance(answer, str) else answer

    def _wrong(self, text: str, **said: object) -> Refusal:
        return self.book.refusal(text, self.book.orders[self.order.verb].example, **said)

    def _take(self, role: Role) -> Fact | None:
        return self.values.pop(self.book.key_for(role), None)

    def _take_all(self) -> dict[str, Fact]:
        values, self.values = self.values, {}
        return {name: catalogued(self.book, name, fact) for name, fact in values.items()}

    def _subject(self) -> str:
        if not self.order.subject:
            raise self._wrong("order_incomplete")
        return self.order.subject

    def _topic(self, here_by_default: bool = False) -> int:
        named, here, self.here = self._take("topic"), self.here or here_by_default, False
        if isinstance(named, int):
            if self.store.topics.get(named) is None:
                raise self.book.refusal("unknown_topic", topic=named)
            return named
        if here and self.post is None:
            raise self.book.refusal("which_topic")
        return self.post.topic_id if here and self.post else WHOLE_FORUM

    def _entry(self, *statuses: str) -> Entry:
        number, self.number = self.number, None
        if number is None:
            raise self._wrong("order_incomplete")
        entry = self.store.log.get(number)
        if entry is None:
            raise self.book.refusal("unknown_roll", number=number)
        latest = entry
        while successor := self.store.log.get(latest.merged_into or latest.replaced_by):
            latest = successor
        if latest is not entry:
            raise self.book.refusal("roll_moved", number=number, successor=latest.id)
        if statuses and entry.status not in statuses:
            status = self.book.say(f"status_{entry.status}").lower()
            raise self.book.refusal("wrong_status", number=number, status=status)
        return entry

    def _require_reason(self) -> None:
        if not self.reason:
            raise self._wrong("reason_needed")

    # Season and weather

    def do_scene(self) -> str:
        topic_id = self._topic()
        at = self.post.at if self.post else time.time()
        for name in [name for name, key in self.book.keys.items() if key.record == "scene"]:
            if name in self.values:
                self.store.scenes.set(Scene(topic_id, name, self.values.pop(name), at))
            elif name in self.cleared:
                self.store.scenes.clear(topic_id, name)
                self.cleared.remove(name)
        scene = self.game.scene(topic_id, at)
        now = ", ".join(f"{n} {show(scene[n].value)}" for n in self.book.keys if n in scene)
        now = now or self.book.say("scene_unset")
        if topic_id == WHOLE_FORUM:
            return self.book.say("scene_forum", scene=now)
        return self.book.say("scene_topic", topic=self.store.topics.title(topic_id), scene=now)

    def do_clear(self) -> str:
        keys = self.book.keys.items()
        self.cleared = self.cleared or [name for name, key in keys if key.record == "scene"]
        return self.do_scene()

    # Sheets

    def do_sheet(self) -> str:
        game, typed, values = self.game, self._subject(), self._take_all()
        owner, changing = self.book.key_for("owner"), bool(values or self.cleared)
        old = sheets.find_sheet(game, typed, owner=values.get(owner)) if changing else self._sheet()
        if old is None:
            if typed[0] in "№#":
                raise self.book.refusal("unknown_sheet", name=shorten(typed))
            if owner not in (*values, *self.cleared) and (
                like := sheets.similar_sheet(game, typed)
            ):
                fix = self.order.text.replace(typed, like.name, 1)
                raise self.book.refusal("similar_sheet", fix, name=typed, cat=like.name)
        sheet = old or Sheet(typed)
        before = sheets.fields(game, old) if old else {}
        for key in self.order.signed:  # «возраст +1» may mean one more, or just one
            if before.get(key) not in (None, "", "0"):
                raise self.book.refusal("signed_value", key=key, value=before[key])
        if changing:
            sheet.archived = False
            sheet = sheets.edit(game, sheet, values, self.cleared)
        self.cat, self.cleared = sheet.cat, []
        text, after = sheets.describe(game, sheet), sheets.fields(game, sheet)
        if was := ", ".join(f"{key} {v}" for key, v in before.items() if v and v != after[key]):
            text = f"{text} {self.book.say('sheet_was', fields=was)}"
        return text if old else f"{self.book.say('sheet_created')} {text}"

    def _sheet(self) -> Sheet:
        typed = self._subject()
        if sheet := sheets.find_sheet(self.game, typed) or sheets.similar_sheet(self.game, typed):
            return sheet
        raise self.book.refusal("unknown_sheet", name=shorten(typed))

    def do_archive(self) -> str:
        animals = self.store.state.get("animals", ())
        if name := next((name for name in animals if fits(self._subject(), name)), None):
            self.store.state.set("animals", [other for other in animals if other != name])
            return self.book.say("animal_removed", name=name)
        sheet = self._sheet()
        self.cat = sheet.cat
        sheets.archive(self.game, sheet)
        return self.book.say("archived", cat=sheet.name)

    def _named_cat(self, typed: str) -> Cat:
        cat = Cats(self.game).find(typed) or Cat(stranger(typed), typed)
        if cat.id.startswith("name:") and not self.game.damage(cat):
            raise self.book.refusal("unknown_cat", name=shorten(typed))
        return cat

    def do_heal(self) -> str:
        cat = self.cat = self._named_cat(self._subject())
        amount, self.number = self.number, None
        if amount is not None:
            self.store.harm.add(cat.id, "heal", amount)
            return journal.condition(self.game, cat)
        self.store.harm.add(cat.id, "set", 0)
        wounds = self.book.key_for("wounds")
        if (sheet := self.store.sheets.get(cat.sheet_id)) and wounds in sheet.facts:
            sheets.edit(self.game, sheet, {wounds: 0})
        return self.book.say("healed", cat=cat.name)

    def do_moon(self) -> str:
        age, aged = self.book.key_for("age"), 0
        for sheet in self.store.sheets.all():
            if isinstance(moons := sheet.facts.get(age), int):
                sheet.facts[age] = moons + 1
                self.store.sheets.save(sheet)
                aged += 1
        return self.book.say("moon", count=aged)

    def do_animal(self) -> str:
        name = self._subject().lower()
        namesakes = Cats(self.game).fitting(name)
        if not all(cat.animal for cat in namesakes):
            raise self.book.refusal("animal_is_cat", name=self._subject())
        if not namesakes:
            self.store.state.set("animals", [*self.store.state.get("animals", ()), name])
        return self.book.say("animal_added", name=name, bonus=self.book.fights.animal_bonus)

    # Rolls

    def do_approve(self) -> str:
        entry = corrections.approve(self.game, self._entry("held"), self._take_all())
        return self.book.say("approved", number=entry.id)

    def do_decline(self) -> str:
        return self._cancel(self._entry("held"))

    def do_void(self) -> str:
        entry = self._entry("resolved", "waiting", "held")
        if entry.status == "resolved":
            self._require_reason()
        return self._cancel(entry)

    def _cancel(self, entry: Entry) -> str:
        answer = self.book.say(f"cancelled_{entry.status}", number=entry.id)
        corrections.cancel(self.game, entry, self.reason)
        return f"{answer}."

    def do_recompute(self) -> str:
        old = self._entry("resolved")
        self._require_reason()
        values, self.cleared = dict.fromkeys(self.cleared, None) | self._take_all(), []
        new = corrections.recompute(self.game, old, values, self.reason)
        return self.book.say("recompute_done", number=old.id, successor=new.id)

    def do_force(self) -> str:
        attack, typed = self._entry("waiting"), self._take("target")
        defender = Cats(self.game).find(str(typed)) if typed else None
        if typed and defender is None:
            raise self.book.refusal("unknown_cat", name=shorten(str(typed)))
        return self.book.say("force_done", number=corrections.force(self.game, attack, defender).id)

    def do_dismiss(self) -> str:
        flag_id = self._take("flag")
        if not isinstance(flag_id, int):
            entry = self._entry()
            if entry.status == "held":
                raise self.book.refusal("still_held", number=entry.id)
            self.store.flags.settle_entry(entry.id)
            return self.book.say("dismissed_roll", number=entry.id)
        flag = self.store.flags.get(flag_id)
        if flag is None:
            raise self.book.refusal("unknown_flag", number=flag_id)
        if flag.kind == "held" and not flag.settled:
            raise self.book.refusal("still_held", number=flag.entry_id)
        if flag.kind == "undeliverable" and flag.subject and not flag.settled:
            for letter in self.store.outbox.waiting_in(int(flag.subject)):
                letter.state = "dropped"
                self.store.outbox.save(letter)
        self.store.flags.settle(flag)
        return self.book.say("dismissed_flag", number=flag_id)

    # The game as a whole

    def do_pause(self) -> str:
        self.store.state.set("paused", True)
        return self.book.say("paused")

    def do_resume(self) -> str:
        self.store.state.set("paused", False)
        return self.book.say("resumed")

    def do_practice(self) -> str:
        return self._mark_practice(True)

    def do_play(self) -> str:
        return self._mark_practice(False)

    def _mark_practice(self, practice: bool) -> str:
        topic_id = self._topic(here_by_default=True)
        others = [t for t in self.store.state.get("practice_topics", ()) if t != topic_id]
        self.store.state.set("practice_topics", [*others, topic_id] if practice else others)
        text = "practice_on" if practice else "practice_off"
        return self.book.say(text, topic=self.store.topics.title(topic_id))

    def do_spend(self) -> list[Line]:
        if not self.order.spent:
            raise self._wrong("order_incomplete")
        return summary.spend(self.game, self._subject(), self.order.spent)

    def do_summary(self) -> list[Line]:
        return summary.summary(self.game, self.order.subject)

    def do_rotate(self) -> str:
        # Replayed after a restore, it only retires one more key.
        return self.book.say("rotated", name=self.store.keys.rotate().name)
