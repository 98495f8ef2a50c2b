"""Seeded play with corrections in any order, against a replay that shares no code with the game."""

import random
from collections import Counter

import pytest

from resolver.game import stores
from resolver.game.holdings import Holdings
from resolver.model.cats import Cat
from resolver.model.effects import Effect
from resolver.store import ledger
from tests.game.arena import PLAYERS, book_with
from tests.game.test_growth import steps

STEPS = 70
NUMBERS = {"жизнь": (30, 30), "выносливость": (6, 6), "опыт": (0, 999)}  # start and most
FOX = NUMBERS | {"жизнь": (12, 12)}
# Fights count damage against hit points here, and no key is anyone's health.
HIT_POINTS = "{keys: {жизнь: {role: null}}, fights: {hit_points: {max: 25}}}"
SOLO = ("[отдых]", "[отдых]", "[удить]", "[еда]", "[костёр]", "[охота]", "[травы мох]", "[голод]")
AIMED = ("наскок", "наскок", "наскок", "подножка", "перевязка")


def replay(rows, start, most):
    """The value, and whether a limit or a GM's word came between the changes and their sum."""
    value, plain = start, True
    for row in rows:
        asked = row["change"] + (0 if row["sets"] else value)
        value = sorted((0, asked, most))[1]
        plain = plain and value == asked and not row["sets"]
    return value, plain


class Play:
    def __init__(self, arena, seed):
        self.arena, self.chance, self.seen = arena, random.Random(seed), Counter()
        self.health = arena.game.book.key_for("health")
        self.owners = set()

    def step(self):
        moves = [self.solo] * 3 + [self.aimed] * 4 + [self.fight] * 2 + [self.order] * 2
        self.chance.choice([*moves, self.void, self.void, self.recompute, self.recompute])()
        self.compare()

    def solo(self):
        self.arena.post(self.chance.choice(list(PLAYERS)), self.chance.choice(SOLO))

    def aimed(self):
        actor, other = self.chance.sample(list(PLAYERS), 2)
        target = self.chance.choice([other, other, "лиса", "лиса №2"])
        self.arena.post(actor, f'[{self.chance.choice(AIMED)} цель="{target}"]')

    def fight(self):
        defender, *attackers = self.chance.sample(list(PLAYERS), self.chance.randint(2, 3))
        target = self.chance.choice([defender, defender, "лиса"])
        for attacker in attackers:
            self.arena.post(attacker, f"[атака цель={target}]")
        self.arena.post(defender, "[защита]" if target == defender else "[защита от=лиса]")

    def order(self):
        name, number = self.chance.choice(["Ольха", "Кремень"]), self.chance.randint(1, 6)
        sheet = (f"жизнь={number * 5}", f"выносливость={number}", "состояние=хромота")
        others = (f"лечить {name}", f"лечить {name} {number}", f"повысить {name}")
        orders = [*(f"анкета {name} {each}" for each in sheet), *others, "расход Грозовое дичь=1"]
        self.arena.gm(self.chance.choice(orders))

    def standing(self):
        return sorted({row["entry_id"] for row in self.arena.rows()} - {None})

    def void(self, number=None):
        if not (number or self.standing()):
            return
        number = number or self.chance.choice(self.standing())
        rows, were = self.arena.rows(), self.replayed()
        self.arena.void(number)
        assert self.arena.rows() == [row for row in rows if row["entry_id"] != number]
        for thing, (value, plain) in self.replayed().items():
            own = sum(r["change"] for r in rows if r["entry_id"] == number and _thing(r) == thing)
            if plain and were[thing][1]:
                assert value == were[thing][0] - own
                self.seen["given back"] += bool(own)

    def recompute(self):
        log, rows = self.arena.store.log, self.arena.rows()
        rolled = [entry for entry in map(log.get, self.standing()) if entry.result.rolls]
        if not rolled:
            return
        old = self.chance.choice(rolled)
        side = old.result.sides[0]
        key = "сила" if side.request.action in ("pounce", "attack") else "нюх"
        self.arena.recompute(old.id, f"кто={side.cat.name} {key}={self.chance.randint(0, 9)}")
        new = log.get(old.id).replaced_by
        others = [row for row in self.arena.rows() if row["entry_id"] != new]
        assert others == [row for row in rows if row["entry_id"] != old.id]
        assert {row["moment"] for row in self.arena.rows() if row["entry_id"] == new} == {
            old.moment
        }
        self.seen["recomputed"] += 1

    def replayed(self):
        """By owner, kind, field and item."""
        rows, found = {}, {}
        for row in self.arena.rows():
            rows.setdefault(_thing(row), []).append(row)
        self.owners |= {owner for owner, *_ in rows if not owner.startswith("clan:")}
        for owner in self.owners:
            sheet, fox = self.arena.store.sheets.get(Cat(owner, "").sheet_id), "animal:" in owner
            for key, (start, most) in (FOX if fox and self.health else NUMBERS).items():
                thing, start = (owner, "number", key, ""), sheet.facts[key] if sheet else start
                found[thing] = replay(rows.get(thing, ()), start, most)
            thing = (owner, "damage", "", "")
            found[thing] = replay(rows.get(thing, ()), 0, 12 if fox else 25)
            thing = (owner, "condition", "состояние", "хромота")
            found[thing] = replay(rows.get(thing, ()), 0, 1)[0], False
        return found

    def compare(self):
        """Returns all that was compared."""
        game, db, due = self.arena.game, self.arena.store.db, self.replayed()
        with game.store.transaction():
            for owner in self.owners:
                cat = Cat(owner, "")
                kept = Holdings(game, cat, self.arena.now).kept
                has = {("number", key, ""): kept[key] for key in NUMBERS}
                has["damage", "", ""] = game.damage(cat)
                has["condition", "состояние", "хромота"] = "хромота" in kept["состояние"]
                assert has == {thing: due[owner, *thing][0] for thing in has}, owner
        stocks = Counter()
        for row in self.arena.rows():
            if row["owner"].startswith("clan:"):
                stocks[row["owner"], row["field"], row["item"]] += row["change"]
        assert dict(stocks) == {
            (f"clan:{clan}", pile.tally, item): balance
            for clan in (0, *game.store.clans.names())
            for pile in stores.piles(game, clan)
            for item, balance in pile.balances.items()
        }
        grouped = """SELECT owner, kind, field, item, count(*),
            total(change) FILTER (WHERE change > 0), -total(change) FILTER (WHERE change < 0)
            FROM effects GROUP BY 1, 2, 3, 4"""
        assert set(map(tuple, db.run("SELECT * FROM sums"))) == set(map(tuple, db.run(grouped)))
        self.seen["noted"] += db.value("SELECT count(*) FROM levels")
        return due, stocks


def _thing(row):
    return row["owner"], row["kind"], row["field"], row["item"]


@pytest.fixture(autouse=True)
def short_replays(monkeypatch):
    """So that a short game has its values noted, and the notes go out of date."""
    monkeypatch.setattr(ledger, "LONGEST_REPLAY", 1)


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(("seed", "more"), [(1, ""), (2, HIT_POINTS)], ids=["health", "hit points"])
def test_the_game_is_always_what_its_ledger_replays_to(arena_with, seed, more):
    arena = arena_with(more, sheets=["Ольха", "Кремень"])
    arena.order("анкета Кремень племя=Речное")
    play = Play(arena, seed)
    for step in range(STEPS):
        play.step()
        if step == STEPS // 2:
            arena.order("анкета Ива игрок=5 племя=Речное сила=2 шкура=2")
        if step == STEPS * 3 // 4:
            arena.order("переименовать племя Речное имя=Грозовое")
    assert min(play.seen[each] for each in ("given back", "recomputed", "noted")) > 2
    assert arena.mismatches() == []

    some, ends = play.chance.sample(play.standing(), 6), []
    for order in (some, some[::-1]):
        with arena.store.trial():
            for number in order:
                play.void(number)
            ends.append(play.compare())
    assert ends[0] == ends[1] != play.compare()


def test_voiding_everything_brings_back_the_start(arena):
    play = Play(arena, seed=3)
    sheets = [arena.order(f"анкета {name}").partition("шкура")[2].split(".")[0] for name in PLAYERS]
    for _ in range(30):
        play.chance.choice([play.solo, play.aimed, play.aimed, play.fight, play.recompute])()
    for number in play.chance.sample(play.standing(), len(play.standing())):
        arena.void(number)
    assert all(
        f"{was}." in arena.order(f"анкета {n}") for n, was in zip(PLAYERS, sheets, strict=True)
    )
    play.compare()
    assert arena.rows() == [] and arena.pile().left == 0 and "promotion" not in arena.flags


def test_a_recompute_does_not_start_from_a_value_noted_since(arena):
    arena.order("анкета Кремень шкура=9")
    arena.roll("Ольха", "[наскок на Кремня]")
    arena.order("анкета Ива сила=8")
    arena.post("Ива", "[наскок на Кремня] [наскок на Кремня] [наскок на Кремня]")
    assert arena.has("Кремень", "жизнь") == 0
    assert "Кремень: жизнь 30 → 12." in arena.recompute(1, "сила=9")


def test_a_noted_value_gives_way_to_new_limits(arena):
    arena.post("Ольха", "[наскок на Кремня]" * 3)
    arena.game.book = book_with("keys: {жизнь: {start: 20, max: 20}}")
    assert arena.has("Кремень", "жизнь") == 2


def test_a_roll_reads_no_more_after_a_long_history(arena_with):
    def work_after(changes):
        arena = arena_with()
        wear = [Effect("number", "sheet:2", sign, "жизнь") for sign in (-1, 1)]
        flow = [Effect("stock", "clan:1", sign, "дичь", "дичь") for sign in (1, -1)]
        arena.store.ledger.add((wear + flow) * changes)
        arena.post("Ольха", "[наскок на Кремня] [удить] [отдых]")
        return steps(arena, lambda: arena.post("Ольха", "[наскок на Кремня] [костёр] [отдых]"))

    assert work_after(10) * 1.2 > work_after(500)
