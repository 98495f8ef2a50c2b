"""Limits by week and season, on tags and on items."""

from datetime import datetime

from tests.playing import MOSCOW

LIMITS = """
actions:
  fish: {per_week: 2}
  rest: {per_season: 1}
  walk: {per_day: 1 + нюх}
  herbs: {per_week: 3, counting: items}
"""
DAILY = "actions: {herbs: {per_day: 1, counting: each_item}, attack: {per_day: 1}}"


def go_to(arena, *date):
    """The next post is written then."""
    arena.now = datetime(*date, tzinfo=MOSCOW).timestamp() - 60


def test_a_week_begins_on_monday_by_the_forums_clock(arena_with):
    arena = arena_with(LIMITS)
    arena.post("Ольха", "[удить] [удить]")
    arena.roll("Кремень", "[удить]")
    go_to(arena, 2025, 7, 13, 23, 59)
    assert "за неделю можно только 2 раза" in arena.refusal("Ольха", "[удить]")
    arena.roll("Ольха", "[удить]")


def test_a_void_frees_a_try_and_a_recompute_does_not(arena_with):
    arena = arena_with(LIMITS)
    arena.roll("Ольха", "[травы мох, паутина]")
    last = arena.roll("Ольха", "[травы мох]")
    arena.recompute(1, "нюх=2")
    arena.refusal("Ольха", "[травы мох]")
    arena.void(last)
    assert "осталось 1" in arena.refusal("Ольха", "[травы мох, хвощ]")
    arena.roll("Ольха", "[травы хвощ]")


def test_a_limit_may_be_a_formula(arena_with):
    arena = arena_with(LIMITS)
    arena.order("анкета Ольха нюх=1")
    arena.post("Ольха", "[прогулка]" * 3)
    assert [entry["status"] for entry in arena.log] == ["resolved", "resolved", "refused"]


def test_a_calendar_season_runs_over_the_new_year(arena_with):
    arena = arena_with(LIMITS)
    for date in [(2025, 11, 30, 23, 59), (2025, 12, 1)]:
        go_to(arena, *date)
        arena.roll("Ольха", "[отдых]")
    go_to(arena, 2026, 2, 28, 23, 59)
    assert "за сезон" in arena.refusal("Ольха", "[отдых]")
    arena.roll("Ольха", "[отдых]")


def test_the_gms_season_lasts_until_the_gm_changes_it(arena_with):
    arena = arena_with(LIMITS)
    arena.order("сезон=зима")
    arena.roll("Ольха", "[отдых]")
    go_to(arena, 2026, 1, 1)
    arena.refusal("Ольха", "[отдых]")
    arena.order("сезон=весна")
    arena.roll("Ольха", "[отдых]")


def test_naming_the_same_season_again_does_not_begin_a_new_one(arena_with):
    arena = arena_with(LIMITS)
    arena.order("сезон=зима")
    arena.roll("Ольха", "[отдых]")
    arena.order("сезон=зима погода=метель")
    arena.refusal("Ольха", "[отдых]")


def test_each_item_has_its_own_limit(arena_with):
    arena = arena_with(DAILY)
    arena.roll("Ольха", "[травы мох, лопух]")
    assert "«лопух»" in arena.refusal("Ольха", "[травы хвощ, репейник]")
    arena.roll("Ольха", "[травы хвощ]")


def test_a_new_sheet_does_not_start_the_count_again(arena_with):
    arena = arena_with(LIMITS, sheets=[])
    arena.roll("Ольха", "[отдых]")
    arena.order("анкета Ольха игрок=3")
    arena.refusal("Ольха", "[отдых]")


def test_attacks_waiting_in_two_topics_do_not_pass_a_limit_unnoticed(arena_with):
    arena = arena_with(DAILY)
    for topic in (1, 2):
        arena.post("Ольха", "[атака на Кремня]", topic)
    for topic in (1, 2):
        arena.post("Кремень", "[защита]", topic)
    assert arena.has("Ольха", "выносливость") == 5 or arena.flags == ["limit"]
