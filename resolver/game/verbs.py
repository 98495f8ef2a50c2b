"""The GM's orders, a method for each verb. Most only hand their arguments on."""

import time
from collections.abc import Callable

from resolver.game import (
    animals,
    clans,
    corrections,
    dismissal,
    fights,
    healing,
    promotions,
    sheet_orders,
    stores,
    summary,
)
from resolver.game.arguments import Arguments
from resolver.game.cats import Cats
from resolver.game.game import Game
from resolver.game.recompute import recompute
from resolver.language.phrasing import shorten, show
from resolver.language.words import same
from resolver.model.cats import NO_CLAN, Cat, stranger
from resolver.model.messages import Joined, Message, Refusal, Text
from resolver.store.posts import SeenPost
from resolver.store.scenes import WHOLE_FORUM, Scene
from resolver.tags.orders import Order


class Verbs:
    """One order being carried out, by the method `do_` and its verb."""

    def __init__(self, game: Game, order: Order, post: SeenPost | None) -> None:
        self.game, self.book, self.store = game, game.book, game.store
        self.order, self.post, self.args = order, post, Arguments(game, order, post)
        self.at = post.at if post else time.time()
        self.given = post.written if post else self.at  # later, if the order came by an edit
        self.reason = str(self.args.take("reason") or "")
        self.cat: Cat | None = None  # whose history the order belongs to

    def run(self) -> list[Text]:
        verb: Callable[[], Text | list[Text]] = getattr(self, f"do_{self.order.verb}")
        answer = verb()
        self.args.require_all_taken()
        return answer if isinstance(answer, list) else [answer]

    # Season and weather

    def do_scene(self) -> Text:
        topic_id, at = self.args.take_topic(), self.at
        for name in self._scene_keys():
            if name in self.args.values:
                self._set_scene(Scene(topic_id, name, self.args.values.pop(name), at))
            elif name in self.args.cleared:
                self.store.scenes.clear(topic_id, name)
                self.args.cleared.remove(name)
        scene = self.game.scene(topic_id, at)
        now = ", ".join(f"{n} {show(scene[n].value)}" for n in self.book.keys if n in scene)
        said = now or Message("scene_unset")
        if topic_id == WHOLE_FORUM:
            return Message("scene_forum", scene=said)
        return Message("scene_topic", topic=self.store.topics.title(topic_id), scene=said)

    def _scene_keys(self) -> list[str]:
        return [name for name, key in self.book.keys.items() if key.record == "scene"]

    def _set_scene(self, scene: Scene) -> None:
        """A season that is only said again doesn't begin anew, nor do the limits that go by it."""
        known = [(s.topic_id, s.key, s.fact) for s in self.store.scenes.all(scene.topic_id)]
        same_again = (scene.topic_id, scene.key, scene.fact) in known
        if self.book.keys[scene.key].lapse_days or not same_again:
            self.store.scenes.set(scene)

    def do_clear(self) -> Text:
        self.args.cleared = self.args.cleared or self._scene_keys()
        return self.do_scene()

    # Sheets

    def do_sheet(self) -> Text:
        typed = self.args.subject()
        values, cleared = self.args.take_values(), self.args.take_cleared()
        if values or cleared or self.order.revive:
            sheet, said = sheet_orders.write(self.game, self.order, values, cleared, self.at)
        else:
            sheet = sheet_orders.require_sheet(self.game, typed)
            said = sheet_orders.shown(self.game, sheet)
        self.cat = sheet.cat
        return Joined(said)

    def do_archive(self) -> Text:
        if name := animals.remove(self.game, self.args.subject()):
            return Message("animal_removed", name=name)
        sheet = sheet_orders.require_sheet(self.game, self.args.subject())
        self.cat = sheet.cat
        return sheet_orders.archive(self.game, sheet, self.at)

    def _named_cat(self, typed: str) -> Cat:
        cats = Cats(self.game, topic_id=self.post.topic_id if self.post else 0, now=self.at)
        cat = cats.find(typed) or stranger(typed)
        changed = self.game.damage(cat) or self.store.ledger.changed(cat.id)
        if cat.id.startswith("name:") and not changed:
            raise Refusal("unknown_cat", name=shorten(typed))
        return cat

    def do_heal(self) -> list[Text]:
        typed, amount = self.args.subject(), self.args.take_number()
        everyone = any(same(typed, word) for word in self.book.language.everyone)
        if not Cats(self.game).known(typed) and (everyone or clans.find(self.game, typed)):
            clan_id = None if everyone else clans.require(self.game, typed)
            return healing.heal_all(self.game, clan_id, amount, self.at)
        self.cat = self._named_cat(typed)
        return healing.heal(self.game, self.cat, amount, self.at)

    def do_moon(self) -> Text:
        return sheet_orders.add_a_moon(self.game, self.at)

    def do_promote(self) -> list[Text]:
        if not self.order.subject:
            return promotions.all_due(self.game, self.at)
        sheet = sheet_orders.require_sheet(self.game, self.order.subject)
        self.cat = sheet.cat
        return promotions.confirm(self.game, sheet, self.args.take_number(), self.at)

    def do_clan(self) -> list[Text]:
        clan_id, name = clans.require(self.game, self.args.subject()), self.args.take("name")
        if not isinstance(name, str):
            raise self.args.wrong("order_incomplete")
        return clans.rename(self.game, clan_id, name)

    def do_animal(self) -> Text:
        name = self.args.subject().lower()
        namesakes = Cats(self.game).fitting(name)
        if not all(cat.animal for cat in namesakes):
            raise Refusal("animal_is_cat", name=self.args.subject())
        if not namesakes:
            animals.add(self.game, name)
        bonus = self.book.fights.animal_bonus
        return Message("animal_added" if bonus else "animal_joined", name=name, bonus=bonus)

    # Rolls

    def do_approve(self) -> Text:
        found = self.store.log.get(self.args.number)
        if found and found.status == "resolved" and found.result.unconfirmed:
            return corrections.confirm(self.game, self.args.take_entry("resolved"))
        held = self.args.take_entry("held")
        entry = corrections.approve(self.game, held, self.args.take_corrections(), self.given)
        return Message("approved", number=entry.id)

    def do_decline(self) -> list[Text]:
        return corrections.cancel(self.game, self.args.take_entry("held"), self.reason)

    def do_void(self) -> list[Text]:
        entry = self.args.take_entry("resolved", "waiting", "held")
        if entry.status == "resolved":
            self._require_reason()
        return corrections.cancel(self.game, entry, self.reason)

    def _require_reason(self) -> None:
        if not self.reason:
            raise self.args.wrong("reason_needed")

    def do_recompute(self) -> list[Text]:
        old = self.args.take_entry("resolved")
        self._require_reason()
        new = recompute(self.game, old, self.args.take_corrections(), self.reason)
        short = stores.shortfalls(self.game, new.result.sides[0].cat.clan_id, old.result)
        return [Message("recompute_done", number=old.id, successor=new.id), *short]

    def do_force(self) -> Text:
        attack, typed = self.args.take_entry("waiting"), self.args.take("target")
        defender = Cats(self.game).find(str(typed)) if typed else None
        if typed and defender is None:
            raise Refusal("unknown_cat", name=shorten(str(typed)))
        fight = corrections.force(self.game, attack, defender, self.post)
        done = "force_pending" if fight.status == "waiting" else "force_done"
        return Message(done, number=fight.id)

    def do_dismiss(self) -> Text:
        if isinstance(flag_id := self.args.take("flag"), int):
            return dismissal.dismiss_flag(self.game, flag_id)
        return dismissal.dismiss_roll(self.game, self.args.take_entry(), in_post=bool(self.post))

    def do_alike(self) -> Text:
        if not isinstance(flag_id := self.args.take("flag"), int):
            raise self.args.wrong("order_incomplete")
        return dismissal.dismiss_alike(self.game, flag_id, in_post=bool(self.post))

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
        topic_id = self.args.take_topic(here_by_default=True)
        self.game.set_practice(topic_id, practice)
        text = "practice_on" if practice else "practice_off"
        return Message(text, topic=self.store.topics.title(topic_id))

    def _whose_stores(self) -> int:
        """A clan's id. Where nobody is in a clan, all share one store."""
        names = self.store.clans.names().values()
        if not self.order.spent:
            raise self.args.wrong("order_incomplete")
        if names and not self.order.subject:
            raise self.args.wrong("which_clan", clans=", ".join(names))
        return clans.require(self.game, self.order.subject) if self.order.subject else NO_CLAN

    def do_spend(self) -> list[Text]:
        return stores.spend(self.game, self._whose_stores(), self.order.spent, self.at)

    def do_stock(self) -> list[Text]:
        return stores.stock(self.game, self._whose_stores(), self.order.spent, self.at)

    def do_summary(self) -> list[Text]:
        period, today = self.order.period, self.game.local(self.at).date()
        days = period.dates(today) if period else None
        return summary.summary(self.game, self.order.subject, days)

    def do_fights(self) -> list[Text]:
        return fights.still_open(self.game, self.at)

    def do_rotate(self) -> Text:
        # Replayed after a restore, it only retires one more key.
        return Message("rotated", name=self.store.keys.rotate().name)
