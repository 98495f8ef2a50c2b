"""Fights by a rulebook's own arithmetic, with costs, and against animals that can be beaten."""

import pytest

from resolver.store.posts import DAY

HARD, FEEBLE = [6, 6, 1, 1], [2, 1, 2, 2]  # with a strength of 3, by 13 and by 2
APART = "fights: {damage: 'max(0, attack - defence) + сила * 2 - цель.шкура'}"
FROM_STORE = "actions: {attack: {cost: {дичь: 2}}}"


def test_an_animal_is_worn_down_and_beaten_and_a_void_revives_it(arena):
    assert "жизнь 12 → 8" in arena.post("Ольха", "[атака на лису]", faces=FEEBLE)
    assert "больше не противник" in arena.post("Кремень", "[атака на лисицу]", faces=HARD)
    for tag in ("[атака на лису]", "[наскок на лису]", "[защита от=лиса]"):
        assert "уже выигран" in arena.refusal("Ива", tag)
    assert "жизнь 0 → 8" in arena.void(2)
    arena.roll("Ива", "[атака на лису]")


def test_each_topic_has_its_own_animals_and_may_have_several(arena):
    arena.roll("Ольха", "[наскок на вторую лису]")
    arena.roll("Кремень", "[атака на лису №2]", faces=FEEBLE)
    foxes = [("лиса", 1), ("вторая лиса", 1), ("лиса №2", 2)]
    assert [arena.has(name, "жизнь", topic) for name, topic in foxes] == [12, 2, 12]
    arena.roll("Ольха", "[наскок на первую лису]")
    assert arena.has("лиса", "жизнь") == 6


def test_an_animal_left_alone_is_forgotten_and_its_void_spares_the_next(arena):
    arena.roll("Ольха", "[наскок на лису]")
    arena.now += 5 * DAY - 120
    assert arena.has("лиса", "жизнь") == 6
    arena.now += 120
    assert "жизнь 12 → 6" in arena.post("Ольха", "[наскок на лису]")
    arena.void(1)
    assert arena.has("лиса", "жизнь") == 6


def test_a_fight_that_goes_on_keeps_its_animal_even_if_every_blow_misses(arena):
    arena.roll("Ольха", "[атака на лису]", faces=FEEBLE)
    for _ in range(2):
        arena.now += 4 * DAY
        arena.roll("Ольха", "[атака на лису]", faces=[1, 1, 6, 6])
    assert arena.has("лиса", "жизнь") == 8


def test_a_recompute_long_after_hits_the_same_animal(arena):
    arena.roll("Ольха", "[наскок на лису]")
    arena.now += 9 * DAY
    arena.recompute(1, "сила=5")
    assert arena.has("лиса", "жизнь") == 12


def test_allies_strike_one_animal_together_and_each_pays(arena):
    arena.post("Ольха", "[атака на вторую лису вместе=Кремень]")
    arena.roll("Кремень", "[атака на вторую лису]", faces=[1, 1, 1, 1, 4, 4])
    assert (arena.has("лиса №2", "жизнь"), arena.has("лиса", "жизнь")) == (8, 12)
    assert [arena.has(name, "выносливость") for name in ("Ольха", "Кремень", "Ива")] == [5, 5, 6]


def test_an_attack_that_waits_for_an_ally_ends_when_its_animal_is_beaten(arena):
    arena.post("Ольха", "[атака на лису вместе=Кремень]")
    arena.roll("Ива", "[атака на лису]", faces=HARD)
    assert arena.store.log.waiting() == [] and arena.has("Ольха", "выносливость") == 6


def test_health_needs_no_key_of_its_own(arena_with):
    arena = arena_with("{extends: classic, fights: {animals: {лиса: {health: 9, bonus: 0}}}}")
    arena.roll("Ольха", "[атака на лису]", faces=FEEBLE)
    assert "больше не противник" in arena.post("Ольха", "[атака на лису]", faces=HARD)
    arena.void(1)
    assert arena.game.damage(arena.cat("лиса")) == 7


@pytest.mark.parametrize(("more", "damage"), [("", (5 + 7 - 6) * 2), (APART, (0 + 5) + (1 + 5))])
def test_attacks_are_summed_unless_the_damage_reads_the_attacker(arena_with, more, damage):
    arena = arena_with(more)
    for name in ("Ольха", "Ива"):
        arena.post(name, "[атака на Кремня]")
    arena.roll("Кремень", "[защита]", faces=[1, 1, 2, 2, 3, 3])
    assert (arena.entry.result.damage, arena.has("Кремень", "жизнь")) == (damage, 30 - damage)


def test_a_waiting_attack_is_paid_for_only_when_it_is_rolled(arena):
    for _ in range(2):
        arena.post("Ольха", "[атака на Кремня]")
    assert arena.has("Ольха", "выносливость") == 6
    arena.roll("Кремень", "[защита]")
    assert arena.has("Ольха", "выносливость") == 5


@pytest.mark.parametrize(
    ("more", "author", "spending"),
    [
        ("", "Ольха", "[наскок на Иву]" * 3),
        ("", "Сова", "[мастер анкета Ольха выносливость=0]"),
        ("", "Сова", "[мастер анкета Ольха жизнь=0]"),
        ("", "Сова", "[мастер архив Ольха]"),
        (FROM_STORE, "Ива", "[еда]"),
        (FROM_STORE, "Сова", "[мастер отмена 1 причина=ошибка]"),
    ],
    ids=["spent", "edited", "felled", "archived", "eaten", "voided"],
)
def test_a_waiting_attack_never_lands_without_the_means(arena_with, more, author, spending):
    arena = arena_with(more)
    arena.roll("Ольха", "[удить]")
    arena.post("Ольха", "[атака на Кремня]")
    arena.post(author, spending)
    arena.post("Кремень", "[защита]", faces=HARD)
    assert arena.has("Кремень", "жизнь") == 30


def test_a_forced_defence_does_not_hurt_an_archived_sheet(arena):
    arena.post("Ольха", "[атака на Кремня]")
    arena.order("архив Кремень")
    arena.gm("защита 1", faces=HARD)
    assert arena.rows() == []


def test_two_attackers_cannot_both_spend_the_last_of_a_store(arena_with):
    arena = arena_with(FROM_STORE)
    arena.post("Ольха", "[удить] [атака на Кремня]")
    arena.post("Ива", "[атака на Кремня]")
    arena.post("Кремень", "[защита]")
    assert sorted(arena.has(name, "выносливость") for name in ("Ольха", "Ива")) == [5, 6]
