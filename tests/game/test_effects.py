"""Costs, bans and changes: what is refused before any dice, and what a correction gives back."""

import pytest

from resolver.game import sheet_table

EXTENDED = "extends: extended"
HELD = "actions: {pounce: {stages: {Попадание: {modifiers: [сила, бонус]}}}}"


def test_a_reply_shows_what_changed_and_a_void_what_came_back(arena):
    reply = arena.post("Ольха", "[наскок на Кремня]")
    assert "Ольха: выносливость 6 → 4, опыт 0 → 1." in reply and "Кремень: жизнь 30 → 24." in reply
    reply = arena.void(1)
    assert "Ольха: выносливость 4 → 6, опыт 1 → 0." in reply and "Кремень: жизнь 24 → 30." in reply


def test_a_miss_is_paid_for_too(arena):
    arena.order("анкета Кремень шкура=30")
    arena.roll("Ольха", "[наскок на Кремня]")
    assert (arena.has("Ольха", "выносливость"), arena.has("Кремень", "жизнь")) == (4, 30)


def test_tags_of_one_post_share_what_there_is(arena):
    reply = arena.post("Ольха", "[наскок на Кремня]" * 4)
    assert [entry["status"] for entry in arena.log] == ["resolved"] * 3 + ["refused"]
    assert "выносливость — нужно 2, а есть 0" in reply


def test_a_tag_cannot_claim_what_play_keeps(arena):
    arena.order("анкета Ольха выносливость=1")
    arena.refusal("Ольха", "[наскок на Кремня выносливость=6]")


def test_a_void_gives_back_what_was_taken_and_not_what_was_asked(arena):
    arena.order("анкета Кремень жизнь=2")
    assert "жизнь 2 → 0" in arena.post("Ольха", "[наскок на Кремня]")
    arena.roll("Кремень", "[отдых]")
    assert "жизнь 4 → 6" in arena.void(1)


def test_a_recomputed_blow_lands_before_the_healing_that_followed_it(arena):
    arena.roll("Ольха", "[наскок на Кремня]")
    arena.order("анкета Кремень жизнь=28")
    assert "жизнь 30 → 12" in arena.recompute(1, "сила=9")
    assert arena.has("Кремень", "жизнь") == 28


def test_a_miss_recomputed_to_a_hit_lands_before_the_gms_later_word(arena):
    arena.order("анкета Кремень шкура=9")
    arena.roll("Ольха", "[наскок на Кремня]")
    arena.order("анкета Кремень жизнь=28")
    arena.recompute(1, "сила=9")
    assert arena.has("Кремень", "жизнь") == 28


def test_a_recompute_needs_no_means_today(arena):
    arena.post("Ольха", "[наскок на Кремня]" * 3)
    arena.recompute(1, "сила=5")
    assert (arena.has("Ольха", "выносливость"), arena.has("Кремень", "жизнь")) == (0, 8)


@pytest.mark.parametrize(
    ("order", "tag", "why"),
    [
        ("", "[наскок]", "нужна цель"),
        ("", "[наскок цель=Кремнь]", "Может быть, «Кремень»"),
        ("", "[наскок на себя]", "себя"),
        ("", "[наскок на барсука]", "не записано значение «шкура»"),
        ("", "[еда]", "дичь — нужно 1, а есть 0"),
        ("", "[костёр]", "ничего не осталось"),
        ("архив Кремень", "[наскок на Кремня]", "в архиве"),
        ("архив Кремень", "[подножка цель=Кремень]", "в архиве"),
        ("анкета Ольха возраст=5", "[наскок на Кремня]", "Котятам нельзя драться."),
        ("анкета Ольха возраст=5", "[наскок на Кремня возраст=30]", "Котятам нельзя драться."),
        ("анкета Ольха выносливость=1", "[наскок на Кремня]", "нужно 2, а есть 1"),
        ("анкета Ольха выносливость=0", "[атака на Кремня]", "нужно 1, а есть 0"),
        ("анкета Кремень жизнь=0", "[наскок на Кремня]", "Кремень"),
    ],
)
def test_what_cannot_apply_is_refused_before_any_dice(arena, order, tag, why):
    if order:
        arena.order(order)
    assert why in arena.refusal("Ольха", tag)


@pytest.mark.parametrize(
    ("meanwhile", "why"),
    [
        ("архив Кремень", "в архиве"),
        ("архив Ольха", "в архиве"),
        ("анкета Ольха выносливость=1", "нужно 2, а есть 1"),
    ],
)
def test_a_held_roll_is_looked_at_again_when_it_is_approved(arena_with, meanwhile, why):
    arena = arena_with(HELD)
    arena.post("Кремень", "Его аккаунт зовётся так же, как его анкета.")
    arena.post("Ольха", "[наскок на Кремня бонус=3]")
    arena.order(meanwhile)
    before = arena.rows()
    assert why in arena.gm("одобрить 1", faces=[])
    assert (arena.entry.status, arena.rows()) == ("held", before)


def test_an_archived_name_does_not_pass_to_the_account_of_that_name(arena):
    arena.post("Кремень", "Его аккаунт зовётся так же, как его анкета.")
    arena.order("архив Кремень")
    assert "в архиве" in arena.refusal("Ольха", "[подножка на Кремня]")


def test_a_store_gives_no_more_than_it_has_and_a_void_returns_that(arena):
    arena.roll("Кремень", "[удить]")
    assert "дичь 2 → 0" in arena.post("Ольха", "[костёр]")
    assert "дичь 0 → 2" in arena.void(2)


def test_a_catch_voided_after_it_was_eaten_leaves_the_store_short(arena):
    arena.roll("Кремень", "[удить]")
    arena.roll("Ольха", "[еда]")
    arena.void(1)
    assert (arena.pile().left, arena.pile().short) == (0, {"дичь": 1})
    arena.refusal("Ива", "[еда]")


def test_a_void_goes_to_the_store_that_paid(arena):
    arena.post("Ольха", "[удить] [еда]")
    arena.order("анкета Ольха племя=Речное")
    arena.void(2)
    assert (arena.pile(of="Кремень").left, arena.pile(of="Ольха").left) == (2, 0)


def test_a_first_sheet_takes_over_what_its_account_has_been_through(arena_with):
    arena = arena_with(sheets=["Кремень"])
    arena.roll("Ольха", "[наскок на Кремня сила=2]")
    assert "выносливость 4, опыт 1" in arena.order("анкета Ольха игрок=3")
    assert "выносливость 4 → 6" in arena.void(1)


def test_healing_restores_health_and_what_heals_but_no_more(arena):
    arena.roll("Ольха", "[наскок на Кремня]")
    arena.roll("Кремень", "[наскок на Ольху]")
    arena.order("лечить Ольха 2")
    assert arena.has("Ольха", "жизнь") == 26
    arena.order("лечить Ольха")
    assert [arena.has("Ольха", key) for key in ("жизнь", "выносливость", "опыт")] == [30, 6, 1]


def test_a_practice_topic_changes_nothing_and_lacks_nothing(arena):
    arena.order("учебная", topic=9)
    for tag in ("[наскок на Кремня]", "[еда]", "[костёр]", "[впасть в ярость]", "[атака на лису]"):
        arena.roll("Ольха", tag * 2, topic=9)
    arena.recompute(1, "сила=9")
    assert "→" not in arena.void(2)
    assert (arena.rows(), arena.flags) == ([], [])


def test_sparring_costs_nothing_and_hurts_nobody(arena):
    arena.order("анкета Ольха выносливость=0")
    before = arena.rows()
    arena.post("Ольха", "[атака на Кремня тренировка]")
    assert "→" not in arena.post("Кремень", "[защита]", faces=[6, 6, 1, 1])
    assert (arena.entry.status, arena.rows()) == ("resolved", before)


def test_a_promotion_is_flagged_once_and_confirmed_once(arena):
    arena.post("Ольха", "[наскок на Кремня]" * 3)
    assert arena.flags == ["promotion"] and "Ольха: положено повышение «закалка»" in arena.order(
        "повышения"
    )
    assert "опыт 3 → 0, ловкость 0 → 1" in arena.order("повысить Ольха")
    assert arena.flags == [] and "не положено" in arena.gm("повысить Ольха")
    assert "ловкость +1" in arena.post("Ольха", "[защита от=лиса]")


@pytest.mark.parametrize("order", ["отмена 2 причина=ошибка", "анкета Ольха опыт=0", "архив Ольха"])
def test_a_promotion_that_is_no_longer_due_loses_its_flag(arena, order):
    arena.post("Ольха", "[наскок на Кремня]" * 3)
    arena.order(order)
    assert arena.flags == [] and "не положено" in arena.gm("повысить Ольха")


def test_a_promotion_earned_by_the_gms_edit_is_flagged(arena):
    arena.order("анкета Ольха опыт=3")
    assert arena.flags == ["promotion"]


@pytest.fixture
def infirmary(arena_with):
    """Кремень has 5 damage, and the clan one cobweb and one moss."""
    arena = arena_with(EXTENDED)
    arena.order("анкета Кремень урон=5")
    arena.roll("Ольха", "[травы паутина, мох]", faces=[3, 3, 3, 3])
    return arena


def test_herbs_are_spent_whether_or_not_they_help(infirmary):
    number = infirmary.roll("Ольха", "[лечение цель=Кремень паутина, мох]", faces=[6, 6, 1, 1])
    assert (infirmary.game.damage(infirmary.cat("Кремень")), infirmary.pile("травы").left) == (2, 0)
    infirmary.void(number)
    assert (infirmary.game.damage(infirmary.cat("Кремень")), infirmary.pile("травы").left) == (5, 2)


def test_healing_needs_every_herb_named_and_someone_who_is_hurt(infirmary):
    assert "хвощ — нужно 1" in infirmary.refusal("Ольха", "[лечение цель=Кремень паутина, хвощ]")
    assert "Лечить нечего" in infirmary.refusal("Ольха", "[лечение себя паутина]")
    infirmary.roll("Кремень", "[лечение себя паутина]")
    assert "а есть 0" in infirmary.refusal("Ольха", "[лечение цель=Кремень паутина]")


def test_a_recompute_keeps_what_the_store_paid(infirmary):
    number = infirmary.roll("Ольха", "[лечение цель=Кремень паутина]")
    infirmary.void(1)
    infirmary.recompute(number, "целительство=9")
    assert infirmary.pile("травы").short == {"паутина": 1}


def test_exporting_the_sheets_and_importing_them_changes_nothing(arena):
    arena.post("Ольха", "[наскок на Кремня]" * 3 + "[впасть в ярость] [подножка на Иву]")
    arena.order("повысить Ольха")
    table = "".join(sheet_table.export(arena.game))
    planned = sheet_table.plan_import(arena.game, table.encode())
    assert "ярость" in table
    assert (planned.faults, planned.changes, planned.unchanged) == ([], [], 3)
