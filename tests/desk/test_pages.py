import time
from datetime import datetime

import pytest
from click.testing import CliRunner

from resolver.cli import main
from resolver.desk.log_pages import MATTERS, PAGE
from resolver.desk.trial import tried
from resolver.game.odds import odds_of
from resolver.store.posts import DAY
from tests.playing import MOSCOW, write_config


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=MOSCOW).timestamp()


def test_an_empty_page_says_what_to_do_next(gm):
    for address in ("/", "/log", "/fights", "/sheets", "/tallies", "/log?q=мох"):
        assert gm.open(address).soup.select(".empty a, .empty code"), address
    assert "откройте эту страницу" in gm.open("/dice").text


@pytest.mark.parametrize(("rules", "offered"), [("classic", 3), ("dice", 0)])
def test_the_menu_offers_only_what_the_rules_have(gm, offered):
    links = {link["href"] for link in gm.open("/").soup.select("nav.side a")}
    assert len(links & {"/weather", "/fights", "/tallies"}) == offered and "/log" in links


def test_the_log_is_filtered_and_searched(gm, table):
    table.post("Ольха", "[травы паутину нюх=10]", at=moment("2025-03-01 23:59"))
    table.post("Ольха", "[проверка бонус=-5 раны=5]", topic=2, at=moment("2025-03-02 00:00"))
    table.post("Серая Звезда", "[травы зверобой нюх=10]", at=moment("2025-03-02 23:59"))
    table.post("Серая Звезда", "[охота]", topic=2, at=moment("2025-03-03 00:00"))
    table.gm("отмена 4 причина=тёмная ночь")
    expected = {
        "": [4, 3, 2, 1],
        "cat=account:3": [2, 1],
        "action=herbs": [3, 1],
        "topic=2": [4, 2],
        "since=2025-03-02&until=2025-03-02": [3, 2],
        "until=2025-03-01": [1],
        "since=2025-03-04": [],
        "outcome=success": [3, 1],
        "outcome=failure": [2],
        "outcome=void&cat=account:4": [4],
        "flagged=1": [3],
        "flagged=1&cat=account:3": [],
        "q=ПАУТИНА": [1],
        "q=серую звезду": [4, 3],
        "q=темной": [4],
        "q=травы&cat=account:4&flagged=1&topic=1": [3],
    }
    assert {query: gm.open(f"/log?{query}").rolls for query in expected} == expected
    assert gm.open("/log?q=№ 3").url == "/rolls/3"


def test_paging_keeps_the_filter_and_loses_no_roll(gm, table):
    for _ in range(PAGE + 3):
        table.post("Ольха", "[травы зверобой] [кубик 1к6]")
    first = gm.open("/log?action=herbs")
    second = gm.open(*first.links("[rel=next]"))
    assert first.rolls + second.rolls == list(range(2 * PAGE + 5, 0, -2))
    assert not first.links("[rel=prev]") and not second.links("[rel=next]")
    assert gm.open(*second.links("[rel=prev]")).rolls == first.rolls


def test_the_first_page_folds_repeats_and_leads_to_what_it_has_no_room_for(gm, table):
    for _ in range(30):
        table.post("Ольха", "[травы зверобой]")
    (folded,) = gm.open("/").all(".matter")
    assert "И ещё 29 таких же" in folded
    assert "Решать нечего" in gm.press("/", "Проверено, и похожие тоже").text
    for author in ["Ольха"] * 30 + ["Кремень"]:
        table.post(author, "[проверка бонус=3]")
    home = gm.open("/")
    assert len(home.all(".matter")) == MATTERS and "/log?flagged=1" in home.links()
    assert "Кремень" in home.all(".matter")[1]


def test_the_export_is_the_command_lines_file(gm, table, board, tmp_path):
    table.post("Ольха", "[охота] [травы мох]")
    command = ["log", "--csv", "--config", str(write_config(tmp_path, board))]
    for query, options in (("", []), ("q=мох", ["--search", "мох"])):
        answer = gm.client.get(*gm.open(f"/log?{query}").links(".top a"))
        assert "Content-Length" not in answer.headers  # it streams
        assert answer.data == CliRunner().invoke(main, command + options).stdout_bytes
        assert answer.data.startswith("\ufeff№;Время;".encode())
        assert answer.data.count(b"\r\n") == (2 if query else 3)


def test_a_rolls_page_says_where_each_value_came_from(gm, table):
    table.gm("анкета Ольха игрок=Ольха нюх=2")
    table.gm("здесь сезон=зима")
    table.post("Ольха", "[Охота: нюх 5, дождь]")
    page = gm.open("/rolls/1")
    rows = set(page.all(".values tr"))
    assert {"нюх2 из анкеты в теге 5", "сезонзима задано в теме", "погодадождь из тега"} <= rows
    assert "[Охота: нюх 5, дождь]" in page.all("code")
    faces = [int(die["aria-label"]) for die in page.soup.select(".sums .die")]
    assert faces == [face for roll in table.log[0]["rolls"] for face in roll["dice"]]
    assert page.all("blockquote")[0].startswith("Бросок № 1 · Охота · Ольха")


def test_fights_are_told_apart_by_cats_and_by_time(gm, table):
    long_ago = time.time() - 10 * DAY
    for name in ("Ольха", "Кремень", "Вьюнок", "Камыш"):
        table.post(name, "Пришли.")
    table.post("Ольха", "[атака на Кремня]", at=long_ago)
    table.post("Кремень", "[защита]", at=long_ago)
    table.post("Ольха", "[атака на Кремня сила=10]")
    table.post("Вьюнок", "[атака на Камыша]")
    table.post("Кремень", "[защита раны=5] [атака на Ольху]")
    fights = gm.open("/fights")
    assert fights.all(".who") == ["Ольха, Кремень", "Вьюнок, Камыш", "Ольха, Кремень"]
    page = gm.open(fights.links("a.row")[0])
    assert page.all(".timeline h2 a") == ["Ольха → Кремень", "Кремень → Ольха"]
    assert page.all("aside dd") == ["0", str(table.log[-2]["damage"])]


def test_the_chart_counts_everyones_dice_or_one_players(gm, table):
    table.post("Ольха", "[проверка ловкость=5]")
    table.post("Кремень", "[защита от=лиса] [кубик 1к20]")
    own = sum(table.log[0]["rolls"][0]["dice"])
    assert "За 3 броска 2d6" in gm.open("/dice").text
    page = gm.open("/dice?player=3")
    assert page.all(".numbers td:nth-child(2)") == [str(int(n == own)) for n in range(2, 13)]
    assert "слишком мало" in page.text


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("rules", ["classic", "extended", "d20"])
def test_any_rulebook_has_its_pages_and_its_odds(gm, table):
    book = table.game.book
    table.gm("анкета Ольха игрок=Ольха племя=Грозовое")
    for action in book.actions.values():
        for example in action.examples:
            table.post("Ольха", example)
    rolls = [f"/rolls/{line['id']}" for line in table.log]
    for address in ("/", "/log", "/sheets/1", "/weather", "/tallies", "/dice", "/fights", *rolls):
        assert gm.open(address).status == 200, address
    page = gm.open("/rules")
    assert page.all("h1") == [book.title]
    winter = page.soup.select_one(".heat").select("tr")[1].select("td")[-1].get_text()
    assert winter == f"{round(odds_of(book, '[охота зимой]').success * 100)}%"


def test_a_tag_is_tried_and_leaves_no_trace(gm, table):
    page = gm.open("/rules?tag=охота нюх=2 сезон=осень")
    assert "След:" in page.all("blockquote")[0] and "Шанс удачи: 49%" in page.text
    assert "[охота]" in gm.open("/rules?tag=[ахота]").all("blockquote code")
    assert "промолчал бы" in gm.open("/rules?tag=[indent]").text
    gm.open("/rules?tag=[мастер пауза]")
    assert table.log == [] and not table.game.paused


@pytest.mark.parametrize("rules", ["extended", "extended-en", "armour", "moves-en", "pool"])
def test_every_example_on_the_rules_page_can_be_tried(table):
    game = table.game
    examples = [text for a in game.book.actions.values() if a.is_rolled for text in a.examples]
    trials = {text: tried(game, text, None) for text in examples}
    assert not [text for text, trial in trials.items() if trial.no_odds]
    assert any(trial.before for trial in trials.values())
    assert not game.store.sheets.all() and not table.log


@pytest.mark.parametrize("rules", ["extended"])
def test_an_example_that_needs_a_store_gets_one_in_a_game_with_clans(table):
    table.gm("анкета Кремень племя=Речное")
    table.gm("анкета Ольха племя=Грозовое")
    trial = tried(table.game, "[лечение цель=Кремень паутина, календула]", None)
    assert trial.odds and trial.answers[0].title == "Лечение · Игрок — Кремень"


def test_a_trial_says_what_it_only_pretends(gm):
    page = gm.open(next(link for link in gm.open("/rules").links("a.try") if "60" in link))
    assert 'перед ним было: [атака кто="Боец 1"' in page.text and "Защита (Игрок)" in page.text
    for order in ("пауза", "сезон=зима"):
        (said,) = gm.open(f"/rules?tag=[мастер {order}]").all("blockquote")
        assert "понарошку" in said.lower() and "приостановлены" not in said
