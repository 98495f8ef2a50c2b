"""What players look up, and the GM's orders for stores, healing, periods and open fights."""

from datetime import date, datetime

import pytest

from resolver.check.loader import load_rulebook
from resolver.daemon.digest import queue_digest
from resolver.model.messages import Refusal
from resolver.tags.orders import read_order
from tests.playing import MOSCOW, Table

RULES = """
extends: classic
keys:
  жизнь: {type: number, record: sheet, role: health, start: 20, max: 20}
  задор: {type: number, record: sheet, start: 3, max: 3, heals: true}
  состояние:
    type: choice
    many: true
    record: sheet
    heals: true
    options: {хромота: {value: -1, lasts: {posts: 2}}}
actions:
  trip:
    title: Подножка
    words: [подножка]
    cost: {задор: 1}
    cooldown: {rolls: 2}
    add: {цель.жизнь: -8, цель.состояние.хромота: 1}
fights:
  animals: {лиса: {health: 12}}
"""


def noon(day):
    return datetime(2026, 12, day, 12, tzinfo=MOSCOW).timestamp()


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    file = tmp_path_factory.mktemp("rules") / "rules.yaml"
    file.write_text(RULES, encoding="utf-8")
    return str(file)


@pytest.fixture
def table(path):
    table = Table(path)
    for name, clan in (("Ольха", "Грозовое"), ("Кремень", "Речное")):
        table.post(name, "Привет.")
        table.gm(f"анкета {name} игрок={name} племя={clan} нюх=2")
    return table


def test_a_player_sees_their_own_numbers_as_they_are_now(table):
    table.post("Ольха", "[подножка Кремню]")
    mine = table.post("Ольха", "[Моя анкета, пожалуйста]")
    assert "Племя Грозовое; жизнь 20 из 20; нюх 2; задор 2 из 3." in mine
    assert "«Подножка» — отдых, ещё 2 броска." in mine
    theirs = table.post("Кремень", "[анкета]")
    assert "жизнь 12 из 20" in theirs and "состояние: хромота (ещё 2 поста)" in theirs
    assert "только своего" in table.post("Ольха", "[анкета Кремня]")
    assert "жизнь 12 из 20" in table.post("Сова", "[анкета Кремня]")
    assert "Анкеты у вас пока нет" in table.post("Гость", "[анкета]")
    assert len(table.log) == 1


def test_wounds_from_lost_hit_points_show_on_the_sheet():
    table = Table("extended")
    table.gm("анкета Ольха игрок=3 урон=6")
    assert "Здоровье 4 из 10; раны 2." in table.post("Ольха", "[анкета]")


def test_the_gm_adds_to_a_store_and_only_its_clan_sees_it(table):
    table.gm("приход Грозовое дичь=3, паутину 2, котовник=1")
    seen = table.post("Ольха", "[запасы племени]")
    assert "Дичь: 3." in seen and "Травы: 3 (кошачья мята 1, паутина 2)." in seen
    assert "пока ничего нет" in table.post("Кремень", "[запасы]")
    assert "Дичь" not in table.post("Кремень", "[запасы Грозового]")
    assert "«хлеб»" in table.gm("приход Грозовое дичь=1, хлеб=1")
    assert "Грозовое, Речное" in table.gm("приход дичь=1")
    assert "Дичь: 3." in table.post("Ольха", "[запасы]")


def test_with_no_clans_all_share_one_store():
    table = Table()
    table.gm("приход кошачья мята 3")
    table.gm("расход кошачью мяту=1")
    assert "Травы: 2 (кошачья мята 2)." in table.post("Ольха", "[запасы]")


def test_healing_everyone_or_one_clan(table):
    table.post("Ольха", "[подножка Кремню]")
    table.post("Гость", "[подножка Ольхе]")
    assert "Вылечены: Кремень." in table.gm("лечить Речное")
    assert "жизнь 20 из 20; нюх 2; задор 3 из 3." in table.post("Кремень", "[анкета]")
    assert "Ольха: жизнь 12 → 15." in table.gm("лечить Ольху 3")
    assert "Вылечены: Ольха, Гость." in table.gm("лечить всех")
    assert "Лечить некого" in table.gm("лечить всех")


def test_a_summary_for_a_period_counts_only_its_days(table):
    for day, amount in ((1, 1), (10, 20), (16, 300)):
        table.gm(f"приход Грозовое дичь={amount}", at=noon(day))
    table.gm("расход Грозовое дичь=5", at=noon(15))
    week = table.gm("сводка за неделю", at=noon(16))
    assert "С 10.12.2026 по 16.12.2026." in week and "добыто 320, потрачено 5." in week
    assert "добыто 21, потрачено 0." in table.gm("сводка Грозовое с 1.12 по 10.12", at=noon(20))
    assert "Пока считать нечего" in table.gm("сводка Речное за месяц", at=noon(20))


@pytest.mark.parametrize(
    ("written", "first", "last"),
    [
        ("за день", date(2027, 1, 5), date(2027, 1, 5)),
        ("за 10 дней", date(2026, 12, 27), date(2027, 1, 5)),
        ("За две недели", date(2026, 12, 23), date(2027, 1, 5)),
        ("с 20.12", date(2026, 12, 20), date(2027, 1, 5)),
        ("с 28.12 по 3.1", date(2026, 12, 28), date(2027, 1, 3)),
        ("с 01.11.26-30.11.2026", date(2026, 11, 1), date(2026, 11, 30)),
    ],
)
def test_a_period_is_read(written, first, last):
    order = read_order(load_rulebook("classic"), f"сводка Грозовое {written}")
    assert (order.subject, order.period.dates(date(2027, 1, 5))) == ("Грозовое", (first, last))


@pytest.mark.parametrize("written", ["с 31.11", "с 5.12.2026 по 1.12.2026"])
def test_an_impossible_period_is_refused(written):
    with pytest.raises(Refusal):
        read_order(load_rulebook("classic"), f"сводка {written}").period.dates(date(2027, 1, 5))


def test_a_period_in_another_order_is_only_words():
    order = read_order(load_rulebook("classic"), "отмена 3 причина=сводка за неделю")
    assert (order.period, order.values["причина"]) == (None, "сводка за неделю")


def test_open_fights_are_those_with_two_standing_or_an_attack_waiting(table):
    assert "Незаконченных боёв нет" in table.gm("бои")
    table.post("Ольха", "[подножка лисе]", topic=2)
    table.post("Кремень", "[атака на Ольху]", topic=3, at=noon(1) - 400 * 86400)
    listed = table.gm("бои")
    assert "Ольха (жизнь 20 из 20), лиса (жизнь 4 из 12)." in listed
    assert "Атака № 2 (Кремень) ждёт защиты." in listed
    table.gm("отмена 2")
    assert "Победа" in table.post("Кремень", "[подножка лисе]", topic=2)
    assert "лиса" not in table.gm("бои")


def test_help_tells_the_terms_and_leaves_out_orders_of_no_use(table):
    about = table.post("Ольха", "[помощь подножка]")
    assert "Нужна цель" in about and "Цена: задор 1." in about and "отдых: 2 броска." in about
    orders = table.post("Сова", "[помощь мастер]")
    assert "[мастер бои]" in orders and "повышения" not in orders


def test_starts_may_read_each_other_in_any_order(rules):
    table = Table(
        rules("""
        extends: classic
        keys:
          дух: {type: number, record: sheet, start: тело * 2}
          тело: {type: number, record: sheet, start: сила + 1}
          ставка: {type: number, start: дух}
        actions:
          bet: {title: Спор, words: [спор], stages: {Спор: {modifiers: [ставка]}}}
        """)
    )
    table.gm("анкета Ольха игрок=3 сила=2")
    assert "дух 6; тело 3" in table.post("Ольха", "[анкета]")
    assert "ставка +6" in table.post("Ольха", "[спор]")


def test_the_digest_tells_every_secret_roll_and_each_promotion_once(rules):
    table = Table(
        rules("""
        extends: extended
        keys: {опыт: {type: number, record: sheet, start: 0}}
        actions: {learn: {title: Учёба, words: [учёба], add: {опыт: 1}}}
        promotions: {нюх: {cost: {опыт: 1}, add: {нюх: 1}}}
        """)
    )
    table.gm("анкета Ольха игрок=3")
    table.post("Ольха", "[учёба]" + "[тайный бросок 1d20]" * 3)
    queue_digest(table.game, 9, 0)
    digest = table.replies()
    assert digest.count("1d20: ") == 3 and "  [мастер повысить №1]" in digest
    (flag,) = table.store.flags.open_of(["promotion"], -1)
    table.gm(f"проверено отметка={flag.id}")
    table.post("Ольха", "[учёба]")
    assert "promotion" not in table.flags and "  [мастер повысить №1]" in table.gm("повышения")
