"""Ways round a cost, a ban, a limit or a condition, and rules that are easy to get wrong."""

import time

import pytest

from resolver.game.sandbox import play
from resolver.game.verify import mismatches
from resolver.replies.markup import render
from tests.playing import Table

DAY = 86400
RULES = """
extends: classic
keys:
  жизнь: {type: number, record: sheet, role: health, start: 20, max: 20}
  полёт: {type: skill, max: 5}
  состояние:
    type: choice
    many: true
    record: sheet
    options: {испуг: {value: -1, lasts: {rolls: 2}}}
actions:
  attack: {forbid: [{when: {состояние: испуг}, text: Страшно.}]}
  trip: {title: Подножка, words: [подножка], add: {цель.жизнь: -8}}
  scare: {title: Рык, words: [рык], add: {цель.состояние.испуг: 1}}
  train: {title: Учёба, words: [учёба], add: {сила: 1, возраст: 1}}
  fast: {title: Голод, words: [голод], secret: true, add: {жизнь: -20}}
  fish: {title: Уха, words: [уха], per_day: 1, stages: {Клёв: {modifiers: [состояние]}}}
  rite: {title: Обряд, words: [обряд], per_season: 1, stages: {Знак: {}}}
  dive:
    title: Пике
    words: [пике]
    named_only: true
    stages:
      Пике:
        dice: 1d100
        need: 30 + 10 * (сила + полёт)
        bands: [{to: need, success: true, text: Есть.}, {from: need+1, text: Нет.}]
fights: {damage: "min(attack - defence, 3)", apart: true}
"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    file = tmp_path_factory.mktemp("rules") / "rules.yaml"
    file.write_text(RULES, encoding="utf-8")
    return str(file)


@pytest.fixture
def table(path):
    table = Table(path)
    for name in ("Ольха", "Кремень"):
        table.post(name, "Привет.", at=1)
        table.gm(f"анкета {name} игрок={name} сила=2 полёт=3 возраст=10")
    return table


def test_a_player_whose_sheet_is_archived_gets_no_fresh_start(table):
    table.gm("архив Ольха")
    assert "в архиве" in table.post("Ольха", "[подножка Кремню]")
    assert "Клёв" in table.post("Ольха", "[уха]")


def test_tags_kept_back_and_mended_together_share_one_days_limit(table):
    posts = []
    for days in (3, 2):
        table.post("Ольха", "[уха абвгд=1]", topic=days, at=time.time() - days * DAY)
        posts.append(table.last)
    first, second = (table.edit(post, "[уха]") for post in posts)
    assert "Клёв" in first and "за день можно только 1" in second


def test_plain_dice_do_not_wear_off_a_condition(table):
    table.post("Кремень", "[рык на Ольху]")
    assert "испуг −1" in table.post("Ольха", "[кубик 1d6] [кубик 1d6] [учёба] [уха]")


def test_a_waiting_attack_is_withdrawn_once_it_is_banned(table):
    table.post("Ольха", "[атака на Кремня]")
    assert "Страшно." in table.post("Кремень", "[рык на Ольху]")
    assert "нет атаки" in table.post("Кремень", "[защита]")


def test_a_secret_roll_does_not_announce_that_it_ended_an_attack(table):
    table.post("Ольха", "[атака на Кремня]")
    assert "отменена" not in table.post("Ольха", "[голод]")


def test_one_with_no_sheet_is_still_believed_after_a_skill_has_grown(table):
    table.post("Ива", "[учёба]")
    assert "сила +5" in table.post("Ива", "[атака на лису сила=5]")


def test_the_same_season_set_in_a_topic_begins_no_new_limit(table):
    table.gm("сезон=лето", at=time.time() - 9)
    table.post("Ольха", "[обряд]")
    table.gm("здесь сезон=лето")
    assert "за сезон можно только 1" in table.post("Ольха", "[обряд]")


def test_a_void_still_tells_after_a_moon(table):
    table.post("Ольха", "[учёба]")
    table.gm("луна")
    assert "возраст 12 → 11" in table.gm("отмена 1 причина=ошибка")


def test_a_recompute_keeps_the_limits_of_a_key_that_the_rules_have_dropped(table):
    table.post("Ольха", "[атака на Кремня сила=2]")
    table.post("Кремень", "[защита]")
    table.game.book = Table().game.book
    assert "→ −" not in table.gm("пересчёт 2 кто=Ольха сила=10 причина=ошибка")


def test_a_formula_of_a_named_only_action_takes_the_one_named_skill(table):
    assert "не больше 60" in table.post("Ольха", "[пике полёт]")
    assert "не больше 30" in table.post("Ольха", "[пике]")
    assert "только один навык" in table.post("Ольха", "[пике сила полёт]")
    assert not any(list(mismatches(entry, table.store.keys)) for entry in table.store.log.stream())
    about = table.post("Ольха", "[помощь пике]")
    assert "Нужно не больше" in about and "полёт: от 0 до 5" in about


def test_blows_may_be_capped_apart(table):
    text = "[атака кто=А цель=В] [атака кто=Б цель=В] [защита кто=В]"
    reply = render(block for _, block in play(table.game.book, text, [6, 6, 5, 5, 1, 1]))
    assert "Атака 12, 10 против защиты 2. Урон: 6." in reply


@pytest.mark.parametrize(
    "aside", ["запасы кончились", "анкета принята", "лечу к тебе", "лечит лапу"]
)
def test_prose_that_begins_like_a_new_tag_draws_no_reply(aside):
    assert Table("extended").post("Ольха", f"[{aside}]") == ""
