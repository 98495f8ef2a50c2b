"""Dice and damage that came from formulas are checked without the rulebook."""

import pytest

FORMULAS = """
keys:
  удача: {type: number, record: sheet, min: -5, max: 5, start: -2}
actions:
  walk:
    stages:
      Шаг: {dice: (нюх + удача)d10!>=8, modifiers: []}
      Бег: {dice: (нюх)d6kh2 - удача * Шаг}
fights:
  damage: (attack - defence - удача) * -удача / 3 + min(сила, цель.шкура) + 20
"""


@pytest.mark.parametrize("skill", [0, 1, 2, 3, 10])
def test_a_pool_of_any_size_passes(arena_with, skill):
    arena = arena_with(FORMULAS)
    arena.order(f"анкета Ольха нюх={skill}")
    arena.roll("Ольха", "[прогулка]")
    pool, kept = arena.entry.result.rolls
    assert len(pool.dice) - pool.dice.count(10) == max(0, skill - 2) and len(kept.dice) == skill
    assert pool.total == sum(face >= 8 for face in pool.dice)
    assert kept.total == sum(sorted(kept.dice)[-2:]) + 2 * pool.total
    assert arena.mismatches() == []


@pytest.mark.parametrize("more", ["", FORMULAS], ids=["summed", "apart"])
def test_damage_passes_until_it_is_tampered_with(arena_with, more):
    arena = arena_with(more)
    for name in ("Ольха", "Ива"):
        arena.post(name, "[атака на Кремня]")
    arena.roll("Кремень", "[защита]")
    assert arena.mismatches() == []
    entry = arena.entry
    entry.result.damage += 1
    arena.store.log.save(entry)
    assert arena.mismatches() == [
        f"the log has {entry.result.damage} damage, which the totals don't give"
    ]
