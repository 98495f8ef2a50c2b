"""The log's filters, and the file that it is exported as."""

import csv
import re
from itertools import product

import pytest
from click.testing import CliRunner

from resolver.cli import main
from resolver.store.search import Filter
from tests.playing import Table, write_config


def offered(gm):
    options = gm.open("/log").soup.select("[name=cat] option")[1:]
    names = [option.get_text() for option in options]
    assert len(set(names)) == len(names)
    return {o.get_text(): gm.open(f"/log?cat={o['value']}").rolls for o in options}


def test_a_cat_has_its_refused_tags_its_earlier_names_and_the_defences_it_owes(
    gm, table, board, tmp_path
):
    table.post("Сова", "[охота кто=Ольхолапка]")
    table.gm("анкета Ольха игрок=Маша прежние=Ольхолапка")
    table.post("Маша", "[ахота] [охота нюх=99]")
    table.post("Кремень", "[атака на Ольху]")
    table.post("Сова", "[охота кто=Вьюнок]")
    table.post("Вьюнок", "[охота]")
    hers = [4, 3, 2, 1]
    assert offered(gm) == {"Вьюнок": [6, 5], "Кремень": [4], "Ольха (Ольхолапка)": hers}
    assert gm.open("/sheets/1").rolls == gm.open("/log?q=Ольху").rolls == hers
    assert gm.open("/log?cat=sheet:1&outcome=waiting").rolls == [4]
    command = ["log", "--cat", "Ольхолапка", "--config", str(write_config(tmp_path, board))]
    assert re.findall(r"(?m)^\d+", CliRunner().invoke(main, command).stdout) == list("1234")


def test_a_cat_is_listed_once_and_namesakes_are_told_apart(gm, table):
    table.post("Ольха", "[охота]")
    table.gm("анкета Ольха игрок=Ольха")
    table.post("Ольха", "[ахота]")
    table.gm("архив Ольха")
    assert offered(gm) == {"Ольха": [2, 1]}
    table.post("Ольха", "[охота]")
    assert offered(gm) == {"Ольха (№\xa01)": [1], "Ольха (без анкеты)": [3, 2]}


@pytest.mark.parametrize("rules", ["armour-en"])
def test_an_animal_with_a_state_of_its_own_is_found_by_its_kind(gm, table):
    animal = next(iter(table.game.book.fights.animals))
    table.post("Alder", f"[attack target={animal}]")
    assert offered(gm) == {"Alder": [1], animal: [1]}


def test_a_defender_succeeds_when_the_blow_fails(gm, table):
    table.post("Ольха", "Пришла.")
    table.post("Кремень", "[атака на Ольху сила=10]")
    table.post("Ольха", "[защита раны=5]")
    table.post("Кремень", "[атака на Ольху раны=5]")
    table.post("Ольха", "[защита ловкость=10]")
    found = {
        (cat, outcome): gm.open(f"/log?cat={cat}&outcome={outcome}").rolls
        for cat, outcome in product(("", "account:3", "account:4"), ("success", "failure"))
    }
    assert list(found.values()) == [[2], [4], [4], [2], [2], [4]]


def test_no_typed_word_passes_for_a_filter():
    table = Table()
    table.post("Ольха", '[кубик 1к6 причина="§§§§§flagged §flagged"]')
    assert table.store.log.before(None, Filter(words="flagged"), 9)
    assert not table.store.log.before(None, Filter(flagged=True), 9)


def test_the_index_follows_flags_adoptions_and_merged_attacks():
    table = Table()

    def found(**wanted):
        return [entry.id for entry in table.store.log.stream(Filter(**wanted))]

    table.post("Ольха", "[травы зверобой]")
    table.post("Кремень", "[атака на Ольху]")
    assert found(flagged=True) == [1] and found(cats=("account:3",)) == [1, 2]
    table.gm("анкета Ольха игрок=Ольха")
    table.post("Ольха", "[защита]")
    table.store.flags.settle_entry(1)
    assert found(flagged=True) == found(cats=("account:3",)) == found(status="waiting") == []
    assert found(cats=("sheet:1",)) == [1, 3]


@pytest.mark.parametrize(
    ("rules", "blow", "bout", "orders", "marks"),
    [
        (
            "classic",
            "[атака на лису сила=10]",
            "[атака на лису тренировка]",
            ["[мастер отмена 1 причина=так]", "[мастер учебная]"],
            ["Не в счёт", "", "", "тренировка", "учебная тема"],
        ),
        (
            "classic-en",
            "[attack target=fox strength=10]",
            "[attack target=fox sparring]",
            ["[gm void 1 reason=so]", "[gm practice]"],
            ["Not counted", "", "", "sparring", "practice topic"],
        ),
    ],
)
def test_the_csv_says_what_does_not_count(gm, table, blow, bout, orders, marks):
    for text in (blow, blow, bout, *orders, blow):
        table.post("Сова", text)
    lines = gm.client.get("/log.csv").text.splitlines()
    rows = list(csv.reader(lines, delimiter=";" if ";" in lines[0] else ","))
    assert [row[12] for row in rows] == marks
    assert [row[8] for row in rows[1:3]] == ["", str(table.log[1]["damage"])]
