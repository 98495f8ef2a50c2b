"""Rolls that only the GM sees: the topic must read the same whichever way they fell."""

from contextlib import suppress

import pytest

from resolver.check.faults import RulebookFaults
from tests.game.arena import book_with

FORAGING = "actions: {herbs: {secret: true}}"
LATER = ["сводка", "сводка Ольха", "сводка Грозовое", "проверено 1", "пересчёт 1 причина=ошибка"]


def told(arena, tag, faces, orders):
    return [arena.post("Ольха", tag, faces=faces), *map(arena.gm, orders)]


def test_the_gm_is_told_and_the_log_can_be_checked(arena):
    reply = arena.post("Ольха", "[голод]")
    assert "видит только мастер" in reply and "Мор" not in reply and "жизнь" not in reply
    (flag,) = arena.store.flags.open()
    assert "Пусто." in arena.game.book.word(flag.text) and "30 → 13" in arena.game.book.word(
        flag.text
    )
    assert arena.log[0]["rolls"] and arena.mismatches() == []


def test_neither_the_reply_nor_any_order_gives_the_outcome_away(arena_with):
    orders = [*LATER, "пересчёт 1 нюх=0 причина=ошибка", "отмена 2 причина=ошибка", "сводка"]
    said, outcomes = [], []
    for skill in (0, 9):
        arena = arena_with()
        arena.order(f"анкета Ольха нюх={skill} жизнь=10")
        said.append(told(arena, "[голод]", None, orders))
        outcomes.append(arena.log[0]["success"])
    assert outcomes == [False, True] and said[0] == said[1]


@pytest.mark.parametrize(
    ("more", "tag", "faces"),
    [(FORAGING, "[травы мох]", 2), ("extends: extended", "[тайный бросок 1d6>=4]", 1)],
    ids=["a find", "plain dice"],
)
def test_nor_does_a_cats_record_or_a_void(arena_with, more, tag, faces):
    orders = ["сводка Ольха", "сводка Ольха за неделю", "отмена 1 причина=ошибка"]
    lucky, unlucky = (told(arena_with(more), tag, [face] * faces, orders) for face in (6, 1))
    assert lucky == unlucky


def test_a_secret_attack_is_kept_secret_or_the_rules_are_refused(arena_with):
    with suppress(RulebookFaults):
        arena = arena_with("actions: {attack: {secret: true}}")
        assert "Урон" not in arena.post("Ольха", "[атака на лису]")


def test_a_roll_stays_secret_when_the_rules_no_longer_say_so(arena):
    arena.roll("Ольха", "[голод]")
    arena.game.book = book_with("actions: {famine: {secret: false}}")
    reply = arena.recompute(1, "нюх=9") + arena.void(2)
    assert not any(word in reply for word in ("Мор", "Пусто", "Сыто", "→"))
