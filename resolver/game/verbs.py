"""What each of the GM's orders does."""

import time
from collections.abc import Callable
from dataclasses import replace

from resolver.game import clans, corrections, fights, healing, promotions, sheets, stores, summary
from resolver.game.attention import given_up, repeats_of
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.pending import is_in_line
from resolver.game.recompute import recompute
from resolver.language.phrasing import shorten, show
from resolver.language.words import fits, same
from resolver.model.cats import NO_CLAN, Cat, Sheet, stranger
from resolver.model.effects import Effect
from resolver.model.facts import Fact
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.rulebook.schema import Role
from resolver.store.flags import Flag
from resolver.store.log import Entry
from resolver.store.posts import SeenPost
from resolver.store.scenes import WHOLE_FORUM, Scene
from resolver.tags.items import catalogued
from resolver.tags.orders import Order


class Verbs:
    """One order being carried out. Each verb takes what it uses; anything left over is refused."""

    def __init__(self, game: Game, order: Order, post: SeenPost | None) -> None:
        self.game, self.book, self.store = game, game.book, game.store
        self.order, self.post = order, post
        self.values, self.cleared = dict(order.values), list(order.cleared)
        self.number, self.here = order.number, order.here
        self.at = post.at if post else time.time()
        self.given = post.written if post else self.at  # its post may have been edited since
        self.reason = str(self._take("reason") or "")
        self.cat: Cat | None = None  # whose history the order belongs to

    def run(self) -> list[Text]:
        verb: Callable[[], Text | list[Text]] = getattr(self, f"do_{self.order.verb}")
        answer = verb()
        left = [*self.values, *self.cleared, *([] if self.number is None else [str(self.number)])]
        if left := left + list(self.book.language.here[:1] if self.here else ()):
            raise self._wrong("order_extra", word=left[0])
        return answer if isinstance(answer, list) else [answer]

    def _wrong(self, text: str, **said: str) -> Refusal:
        return Refusal(text, self.book.orders[self.order.verb].example, **said)

    def _take(self, role: Role) -> Fact | None:
        return self.values.pop(self.book.key_for(role), None)

    def _take_all(self) -> dict[str, Fact]:
        values, self.values = self.values, {}
        return {name: catalogued(self.book, name, fact) for name, fact in values.items()}

    def _take_corrections(self) -> dict[str, Fact | None]:
        cleared, self.cleared = self.cleared, []
        return dict.fromkeys(cleared, None) | self._take_all()

    def _subject(self) -> str:
        if not self.order.subject:
            raise self._wrong("order_incomplete")
        return self.order.subject

    def _topic(self, here_by_default: bool = False) -> int:
        named, here, self.here = self._take("topic"), self.here or here_by_default, False
        if isinstance(named, int):
            if self.store.topics.get(named) is None:
                raise Refusal("unknown_topic", topic=named)
            return named
        if here and self.post is None:
            raise Refusal("which_topic")
        return self.post.topic_id if here and self.post else WHOLE_FORUM

    def _entry(self, *statuses: str) -> Entry:
        number, self.number = self.number, None
        if number is None:
            raise self._wrong("order_incomplete")
        if not (versions := self.store.log.onward(number)):
            raise Refusal("unknown_roll", number=number)
        entry = versions[-1]
        if entry.id != number:
            raise Refusal("roll_moved", number=number, successor=entry.id)
        if statuses and entry.status not in statuses:
            status = Message(f"status_{entry.status}").in_lower_case()
            raise Refusal("wrong_status", number=number, status=status)
        if is_in_line(self.game, entry):  # its dice may be known by now
            raise Refusal("being_rolled", number=number)
        return entry

    def _require_reason(self) -> None:
        if not self.reason:
            raise self._wrong("reason_needed")

    # Season and weather

    def do_scene(self) -> Text:
        topic_id, at = self._topic(), self.at
        for name in [name for name, key in self.book.keys.items() if key.record == "scene"]:
            if name in self.values:
                self._set_scene(Scene(topic_id, name, self.values.pop(name), at))
            elif name in self.cleared:
                self.store.scenes.clear(topic_id, name)
                self.cleared.remove(name)
        scene = self.game.scene(topic_id, at)
        now = ", ".join(f"{n} {show(scene[n].value)}" for n in self.book.keys if n in scene)
        said = now or Message("scene_unset")
        if topic_id == WHOLE_FORUM:
            return Message("scene_forum", scene=said)
        return Message("scene_topic", topic=self.store.topics.title(topic_id), scene=said)

    def _set_scene(self, scene: Scene) -> None:
        """A season that is only said again doesn't begin anew, nor do the limits that go by it."""
        known = [(s.topic_id, s.key, s.fact) for s in self.store.scenes.all(scene.topic_id)]
        same_again = (scene.topic_id, scene.key, scene.fact) in known
        if self.book.keys[scene.key].lapse_days or not same_again:
            self.store.scenes.set(scene)

    def do_clear(self) -> Text:
        keys = self.book.keys.items()
        self.cleared = self.cleared or [name for name, key in keys if key.record == "scene"]
        return self.do_scene()

    # Sheets

    def do_sheet(self) -> Text:
        game, typed, values = self.game, self._subject(), self._take_all()
        owner, revive = self.book.key_for("owner"), self.order.revive
        changing = bool(values or self.cleared or revive)
        old = sheets.find_sheet(game, typed, owner=values.get(owner)) if changing else self._sheet()
        if old is None:
            if typed[0] in "№#":
                raise Refusal("unknown_sheet", name=shorten(typed))
            if owner not in (*values, *self.cleared) and (
                like := sheets.similar_sheet(game, typed)
            ):
                fix = self.order.text.replace(typed, like.name, 1)
                raise Refusal("similar_sheet", fix, name=typed, cat=like.name)
        sheet = old or Sheet(typed)
        before = sheets.in_words(game, old) if old else {}
        for key in self.order.signed:  # «возраст +1» may mean one more, or just one
            if before.get(key) not in (None, "", "0"):
                raise Refusal("signed_value", key=key, value=before[key])
        said: list[Text] = []
        if changing:
            edit = sheets.edit(game, sheet, values, self.cleared)
            edit.new.archived &= revive is False
            sheet, said = edit.new, sheets.save(game, edit, self.at)
            promotions.review(game, sheet.cat, self.at)
        self.cat, self.cleared = sheet.cat, []
        after, answer = sheets.in_words(game, sheet), [] if old else [Message("sheet_created")]
        if old and old.archived and not sheet.archived:
            answer.append(Message("sheet_revived"))
        was = ", ".join(
            f"{key} {text}" for key, text in before.items() if text and text != after[key]
        )
        said[:0] = [Message("sheet_was", fields=was)] if was else []
        return Joined(
            [*answer, sheets.describe_fields(game, sheet), *sheets.obstacles(game, sheet), *said]
        )

    def _sheet(self) -> Sheet:
        typed = self._subject()
        if sheet := sheets.find_sheet(self.game, typed) or sheets.similar_sheet(self.game, typed):
            return sheet
        raise Refusal("unknown_sheet", name=shorten(typed))

    def do_archive(self) -> Text:
        animals = self.store.state.get("animals", ())
        if name := next((name for name in animals if fits(self._subject(), name)), None):
            self.store.state.set("animals", [other for other in animals if other != name])
            return Message("animal_removed", name=name)
        sheet = self._sheet()
        self.cat = sheet.cat
        self.store.sheets.save(replace(sheet, archived=True))
        promotions.review(self.game, sheet.cat, self.at)
        return Message("archived", cat=sheet.name)

    def _named_cat(self, typed: str) -> Cat:
        cats = Cats(self.game, topic_id=self.post.topic_id if self.post else 0, now=self.at)
        cat = cats.find(typed) or stranger(typed)
        changed = self.game.damage(cat) or self.store.ledger.changed(cat.id)
        if cat.id.startswith("name:") and not changed:
            raise Refusal("unknown_cat", name=shorten(typed))
        return cat

    def do_heal(self) -> list[Text]:
        typed, amount, self.number = self._subject(), self.number, None
        everyone = any(same(typed, word) for word in self.book.language.everyone)
        if not Cats(self.game).known(typed) and (everyone or clans.find(self.game, typed)):
            clan_id = None if everyone else clans.require(self.game, typed)
            return healing.heal_all(self.game, clan_id, amount, self.at)
        self.cat = self._named_cat(typed)
        return healing.heal(self.game, self.cat, amount, self.at)

    def do_moon(self) -> Text:
        age, aged, oldest = self.book.key_for("age"), 0, []
        for sheet in self.store.sheets.all():
            if not isinstance(moons := sheets.facts_of(self.game, sheet).get(age), int):
                continue
            if moons >= self.book.highest(self.book.keys[age]):
                oldest.append(sheet.name)
            else:
                if age in self.book.kept_keys:
                    # Added, so that a void of an earlier roll still tells.
                    self.store.ledger.add([Effect("number", sheet.cat.id, 1, age)], at=self.at)
                else:
                    sheets.save(self.game, sheets.edit(self.game, sheet, {age: moons + 1}), self.at)
                promotions.review(self.game, sheet.cat, self.at)
                aged += 1
        stopped = Message("moon_oldest", cats=shorten(", ".join(oldest), 300)) if oldest else ""
        return Joined([Message("moon", count=aged), stopped])

    def do_promote(self) -> list[Text]:
        if not self.order.subject:
            return promotions.all_due(self.game, self.at)
        sheet, place, self.number = self._sheet(), self.number, None
        self.cat = sheet.cat
        return promotions.confirm(self.game, sheet, place, self.at)

    def do_clan(self) -> list[Text]:
        clan_id, name = clans.require(self.game, self._subject()), self._take("name")
        if not isinstance(name, str):
            raise self._wrong("order_incomplete")
        return clans.rename(self.game, clan_id, name)

    def do_animal(self) -> Text:
        name = self._subject().lower()
        namesakes = Cats(self.game).fitting(name)
        if not all(cat.animal for cat in namesakes):
            raise Refusal("animal_is_cat", name=self._subject())
        if not namesakes:
            self.store.state.set("animals", [*self.store.state.get("animals", ()), name])
        bonus = self.book.fights.animal_bonus
        return Message("animal_added" if bonus else "animal_joined", name=name, bonus=bonus)

    # Rolls

    def do_approve(self) -> Text:
        found = self.store.log.get(self.number)
        if found and found.status == "resolved" and found.result.unconfirmed:
            return corrections.confirm(self.game, self._entry("resolved"))
        held = self._entry("held")
        entry = corrections.approve(self.game, held, self._take_corrections(), self.given)
        return Message("approved", number=entry.id)

    def do_decline(self) -> list[Text]:
        return corrections.cancel(self.game, self._entry("held"), self.reason)

    def do_void(self) -> list[Text]:
        entry = self._entry("resolved", "waiting", "held")
        if entry.status == "resolved":
            self._require_reason()
        return corrections.cancel(self.game, entry, self.reason)

    def do_recompute(self) -> list[Text]:
        old = self._entry("resolved")
        self._require_reason()
        new = recompute(self.game, old, self._take_corrections(), self.reason)
        short = stores.shortfalls(self.game, new.result.sides[0].cat.clan_id, old.result)
        return [Message("recompute_done", number=old.id, successor=new.id), *short]

    def do_force(self) -> Text:
        attack, typed = self._entry("waiting"), self._take("target")
        defender = Cats(self.game).find(str(typed)) if typed else None
        if typed and defender is None:
            raise Refusal("unknown_cat", name=shorten(str(typed)))
        fight = corrections.force(self.game, attack, defender, self.post)
        done = "force_pending" if fight.status == "waiting" else "force_done"
        return Message(done, number=fight.id)

    def do_dismiss(self) -> Text:
        flag_id = self._take("flag")
        if not isinstance(flag_id, int):
            return self._dismiss_roll(self._entry())
        flag = self._flag(flag_id)
        for answer in given_up(self.game, flag):
            self.store.outbox.save(replace(answer, state="dropped"))
        self.store.flags.settle(flag)
        return Message("dismissed_flag", number=flag_id)

    def do_alike(self) -> Text:
        if not isinstance(flag_id := self._take("flag"), int):
            raise self._wrong("order_incomplete")
        # From a post, only those that a digest has told of.
        repeats = [f for f in repeats_of(self.game, self._flag(flag_id)) if f.told or not self.post]
        for flag in repeats:
            self.store.flags.settle(flag)
        return Message("dismissed_alike", count=len(repeats))

    def _flag(self, flag_id: int) -> Flag:
        if (flag := self.store.flags.get(flag_id)) is None:
            raise Refusal("unknown_flag", number=flag_id)
        if flag.kind == "held" and not flag.settled:
            raise Refusal("still_held", number=flag.entry_id or 0)
        return flag

    def _dismiss_roll(self, entry: Entry) -> Text:
        if entry.status == "held":
            raise Refusal("still_held", number=entry.id)
        flags = self.store.flags.open_on(entry.id)
        # An order copied from a digest can't be meant for a flag raised since.
        meant = [flag for flag in flags if flag.told and self.post] or flags
        for flag in meant:
            self.store.flags.settle(flag)
        if newer := [_in_public(flag) for flag in flags if flag not in meant]:
            return Message("dismissed_but", number=entry.id, flags=Joined(newer))
        return Message("dismissed_roll", number=entry.id)

    # The game as a whole

    def do_pause(self) -> list[Text]:
        self.game.set_paused(True, self.given)
        return [Message("paused"), *self._queue()]

    def do_resume(self) -> list[Text]:
        self.game.set_paused(False, self.given)
        return [Message("resumed"), *self._queue()]

    def _queue(self) -> list[Text]:
        count = self.store.requests.count_paused()
        return [Message("queued", count=count)] if count else []

    def do_practice(self) -> Text:
        return self._mark_practice(True)

    def do_play(self) -> Text:
        return self._mark_practice(False)

    def _mark_practice(self, practice: bool) -> Text:
        topic_id = self._topic(here_by_default=True)
        others = [t for t in self.store.state.get("practice_topics", ()) if t != topic_id]
        self.store.state.set("practice_topics", [*others, topic_id] if practice else others)
        text = "practice_on" if practice else "practice_off"
        return Message(text, topic=self.store.topics.title(topic_id))

    def _stores(self) -> int:
        """Whose they are. Where nobody is in a clan, all share one."""
        names = self.store.clans.names().values()
        if not self.order.spent:
            raise self._wrong("order_incomplete")
        if names and not self.order.subject:
            raise self._wrong("which_clan", clans=", ".join(names))
        return clans.require(self.game, self.order.subject) if self.order.subject else NO_CLAN

    def do_spend(self) -> list[Text]:
        return stores.spend(self.game, self._stores(), self.order.spent, self.at)

    def do_stock(self) -> list[Text]:
        return stores.stock(self.game, self._stores(), self.order.spent, self.at)

    def do_summary(self) -> list[Text]:
        period, today = self.order.period, self.game.local(self.at).date()
        days = period.dates(today) if period else None
        return summary.summary(self.game, self.order.subject, days)

    def do_fights(self) -> list[Text]:
        return fights.still_open(self.game, self.at)

    def do_rotate(self) -> Text:
        # Replayed after a restore, it only retires one more key.
        return Message("rotated", name=self.store.keys.rotate().name)


def _in_public(flag: Flag) -> Text:
    return Message("secret_roll") if flag.kind == "secret" else flag.text
