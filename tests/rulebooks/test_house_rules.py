from datetime import datetime

import pytest

from resolver import resolve
from resolver.check.loader import load_rulebook
from tests.playing import MOSCOW, Service, Table


def modifiers(resolution, roll=0):
    return {bonus.name: bonus.value for bonus in resolution.rolls[roll].modifiers}


def test_setting_a_stand_in_leaves_the_other(rules):
    book = load_rulebook(rules("{extends: extended, actions: {hunt: {stages: {След: {need: 6}}}}}"))
    assert book.stand_ins == ("actions.herbs.stages.Поиск.need",)
    assert (
        load_rulebook(rules("{extends: classic, actions: {hunt: null, herbs: null}}")).stand_ins
        == ()
    )


def test_a_choice_by_another_key_forgets_the_old_cases(rules):
    path = rules("""
        extends: d20
        actions: {hunt: {stages: {След: {need: {by: ранг, оруженосец: 9, else: 4}}}}}
    """)
    assert resolve("[охота зима]", [3], rules=path)[0].rolls[0].need == 4


@pytest.mark.parametrize("key", ["температура", "погода", "нюх", "раны", "добыча", "рост", "приём"])
def test_a_removed_key_leaves_its_rolls_and_examples(rules, key):
    path = rules(f"{{extends: classic, keys: {{{key}: null}}}}")
    book = load_rulebook(path)
    assert not any(key in keys for keys in book.keys_of.values())
    for action in book.actions.values():
        for example in action.examples if action.kind != "defence" else ():
            assert resolve(example, rules=path)[0].status != "refused"


def test_a_removed_modifier_does_not_fall_back_on_its_key(rules):
    path = rules("{extends: classic, modifiers: {раны: null}}")
    assert modifiers(resolve("[охота раны=2]", [6] * 4, rules=path)[0], 1) == {}


def test_a_rulebook_from_scratch_needs_no_fights(rules):
    table = Table(
        rules("""
            title: Космос
            keys: {пилотаж: {type: skill}}
            actions:
              fly:
                title: Полёт
                words: [полёт]
                stages: {Манёвр: {dice: 3d4, modifiers: пилотаж}}
        """)
    )
    assert "выполнено" in table.gm("анкета Ольха игрок=3 пилотаж=2")
    assert "пилотаж +2" in table.post("Ольха", "[полёт] [атака]")
    assert "Полёт" in table.post("Ольха", "[помощь]")
    assert [line["action"] for line in table.log] == ["fly"]


def test_a_skill_left_out_is_0_to_ranges_and_comparisons(rules):
    path = rules("""
        extends: classic
        modifiers:
          новичок: {key: нюх, ranges: [{to: 0, value: −2}]}
          перевес: {key: сила, compare: true, max: 2}
        actions:
          hunt: {stages: {След: {modifiers: [новичок]}}}
          attack: {stages: {Атака: {modifiers: [перевес]}}}
    """)
    assert modifiers(resolve("[охота]", [1, 1], rules=path)[0]) == {"новичок": -2}
    assert modifiers(resolve("[атака на лису сила=5]", [1] * 4, rules=path)[0]) == {"перевес": 2}


def test_each_item_has_its_own_modifier(rules):
    path = rules("""
        extends: classic
        modifiers: {редкость: {key: травы, table: {мак: -3}}}
        actions: {herbs: {stages: {Поиск: {modifiers: [редкость]}}}}
    """)
    (found,) = resolve("[травы мох, мак лето]", [3] * 4, rules=path)
    assert [roll.total for roll in found.rolls] == [6, 3]


def test_the_worst_option_is_the_worst_for_the_roll(rules):
    path = rules("""
        extends: classic
        modifiers: {укрытие: {key: погода, times: -1}}
        actions: {hunt: {stages: {След: {modifiers: [укрытие]}}}}
    """)
    assert modifiers(resolve("[охота дождь гроза]", [1, 1], rules=path)[0]) == {"дождь": 1}


def test_a_table_may_have_one_item(rules):
    path = rules("{extends: classic, actions: {hunt: {stages: {Кто: {draw: {мышь: 1}}}}}}")
    assert resolve("[охота]", [1, 1, 2], rules=path)[0].rolls[-1].drawn == "мышь"


def test_a_limit_by_rank_asks_for_the_rank_and_spares_those_not_listed(rules):
    table = Table(
        rules("""
            extends: classic
            keys: {ранг: {type: choice, options: [ученик, воин]}}
            actions: {hunt: {per_post: {by: ранг, ученик: 1}}}
        """)
    )
    assert "нужно указать «ранг». Можно: ученик, воин" in table.post("Ольха", "[охота]")
    table.post("Ольха", "[охота ученик] [охота ученик]")
    table.post("Кремень", "[охота воин] [охота воин]")
    assert [line["status"] for line in table.log[1:]] == ["resolved", "refused", *["resolved"] * 2]


def test_the_days_limit_starts_again_at_the_forums_midnight():
    table = Table("d20")
    table.gm("анкета Ольха игрок=3 ранг=старейшина")
    for day, hour, minute in [(1, 0, 0), (1, 23, 59), (2, 0, 0)]:
        at = datetime(2026, 3, day, hour, minute, tzinfo=MOSCOW).timestamp()
        table.post("Ольха", "[охота ранг=воитель]", at=at)
    assert [line["status"] for line in table.log] == ["resolved", "refused", "resolved"]


def test_a_changed_file_is_taken_up_and_a_broken_one_is_reported(board, tmp_path, rules):
    need = "extends: classic\nactions:\n  other:\n    stages:\n      Проверка: {%s}\n"
    settings = {"forum": {"staff_topic": 2}, "poll": {"digest": 0.1}}
    with Service(board, tmp_path, rules=rules(need % "need: 8"), **settings) as service:
        topic, staff = board.topics[1], board.topics[2]
        assert "нужно 8" in service.say(topic, "Огнегрив", "[проверка]")
        rules(need % "need: 10")
        assert "нужно 10" in service.say(topic, "Огнегрив", "[проверка]")

        rules(need % "need: 5, modifers: [нюх]")
        assert "нужно 10" in service.say(topic, "Огнегрив", "[проверка]")
        service.turn()
        (digest,) = (post.text for post in board.posts(staff, by="Мастер Игры"))
        assert "действуют прежние. Строка 5" in digest
        assert "такой настройки здесь нет. Может быть, «modifiers»?" in digest

        rules(need % "need: 5")
        assert "нужно 5" in service.say(topic, "Огнегрив", "[проверка]")
        assert not service.store.flags.open()
