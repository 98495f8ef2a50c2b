"""Conditions and rests that run out by rolls, posts and days."""

from resolver.store.posts import DAY


def walks(arena, count, name="Ольха"):
    """What the conditions add to each of so many rolls, one a post."""
    rolls = (arena.store.log.get(arena.roll(name, "[прогулка]")) for _ in range(count))
    return [sum(bonus.value for bonus in roll.result.rolls[0].modifiers) for roll in rolls]


def test_one_condition_gives_way_to_the_next_by_posts(arena):
    arena.roll("Ольха", "[впасть в ярость]")
    assert walks(arena, 6) == [1, 1, 1, -1, -1, 0]


def test_posts_without_tags_count_but_not_others_or_practice_ones(arena):
    arena.order("учебная", topic=9)
    arena.roll("Ольха", "[впасть в ярость]")
    for author, topic in [("Ольха", 1), ("Ольха", 2), ("Ольха", 9), ("Кремень", 1)]:
        arena.post(author, "Просто пост.", topic)
    assert walks(arena, 2) == [1, -1]


def test_a_condition_on_another_lasts_for_that_ones_rolls(arena):
    arena.roll("Ольха", "[рык на Кремня]")
    assert walks(arena, 2) == [0, 0]
    arena.refusal("Кремень", "[еда]")
    assert walks(arena, 3, "Кремень") == [-1, -1, 0]


def test_rolls_of_one_post_use_a_condition_up_in_turn(arena):
    arena.roll("Кремень", "[рык на Ольху]")
    assert arena.post("Ольха", "[прогулка]" * 3).count("испуг") == 2


def test_a_voided_roll_uses_nothing_up_and_a_recomputed_one_no_more(arena):
    arena.roll("Кремень", "[рык на Ольху]")
    arena.post("Ольха", "[охота] [охота]")
    arena.void(3)
    arena.recompute(2, "нюх=1")
    assert walks(arena, 2) == [-1, 0]


def test_a_condition_put_on_again_begins_anew_until_that_is_voided(arena):
    arena.roll("Кремень", "[рык на Ольху]")
    walks(arena, 1)
    again = arena.roll("Ива", "[рык на Ольху]")
    walks(arena, 1)
    assert arena.has("Ольха", "состояние") == ["испуг"]
    arena.void(again)
    assert arena.has("Ольха", "состояние") == []


def test_days_run_from_the_post(arena):
    arena.post("Ольха", "[удить] [еда]")
    arena.now += 2 * DAY - 90
    assert walks(arena, 2) == [1, 0]


def test_a_void_takes_away_what_followed_too_and_the_rest(arena):
    arena.roll("Ольха", "[впасть в ярость]")
    assert walks(arena, 4)[-1] == -1
    arena.void(1)
    assert walks(arena, 1) == [0]
    arena.roll("Ольха", "[впасть в ярость]")


def test_voiding_a_cure_brings_the_condition_back(arena):
    arena.roll("Кремень", "[подножка на Ольху]")
    cure = arena.roll("Ива", "[перевязка на Ольху]")
    assert walks(arena, 1) == [0]
    assert "теперь хромота" in arena.void(cure)
    assert walks(arena, 1) == [-2]


def test_the_gm_puts_on_a_condition_that_runs_out_like_any(arena):
    arena.order("анкета Ольха состояние=испуг")
    assert walks(arena, 3) == [-1, -1, 0]


def test_the_gm_ends_a_condition_that_followed_another(arena):
    arena.roll("Ольха", "[впасть в ярость]")
    walks(arena, 4)
    arena.order("анкета Ольха состояние=нет")
    assert walks(arena, 1) == [0]


def test_an_edit_of_another_condition_does_not_prolong_this_one(arena):
    arena.roll("Кремень", "[рык на Ольху]")
    walks(arena, 1)
    arena.order("анкета Ольха состояние=испуг, хромота")
    assert walks(arena, 2) == [-3, -2]


def test_a_tag_cannot_give_or_shed_a_condition(arena):
    arena.roll("Кремень", "[подножка на Ольху]")
    reply = arena.post("Ольха", "[прогулка ярость]")
    assert "ярость +1" not in reply
    assert arena.entry.status == "refused" or "хромота −2" in reply


def test_a_rest_by_posts(arena):
    arena.roll("Ольха", "[впасть в ярость]")
    for left in range(7, 0, -1):
        assert f"ещё {left} пост" in arena.refusal("Ольха", "[впасть в ярость]")
    arena.roll("Ольха", "[впасть в ярость]")


def test_a_rest_by_rolls_is_ones_own(arena):
    arena.roll("Ольха", "[рык на Кремня]")
    arena.roll("Ива", "[рык на Кремня]")
    for left in (2, 1):
        assert f"ещё {left} брос" in arena.refusal("Ольха", "[рык на Иву]")
        walks(arena, 1)
    arena.roll("Ольха", "[рык на Иву]")


def test_a_rest_by_days(arena):
    arena.post("Ольха", "[удить] [еда]")
    arena.now += DAY - 90
    assert "ещё 1 час" in arena.refusal("Ольха", "[еда]")
    arena.roll("Ольха", "[еда]")
