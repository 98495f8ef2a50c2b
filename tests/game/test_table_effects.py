"""What an import does to a game that has its own rules, accounts and history."""

import pytest

from resolver.game import members, sheets
from resolver.game.sheet_table import export
from tests.game.importing import cats, load, plan
from tests.playing import Table


def test_hit_points_left_become_damage_where_the_rules_have_them():
    table, content, left = Table("extended"), "Имя;ХП\nА;10/10\nБ;7", {"column.ХП": "урон/left"}
    assert "очки здоровья" in plan(content, table=table).faults[0]
    assert cats(plan(content, left, table)) == ["А", "Б урон=3"]
    assert "от 0 до 10" in plan(content + "\nВ;80", left, table).faults[0]


def test_a_rank_row_sets_the_rank_where_the_rules_have_one(tmp_path):
    rules = tmp_path / "rules.yaml"
    key = "ранг: {type: choice, record: sheet, options: [воитель, страж]}"
    rules.write_text(f"extends: classic\nkeys:\n  {key}", "utf-8")
    content = "имя;нюх\nВоители\nА;1\nСтражи\nБ;2\nКотята\nВ;0"
    found = cats(plan(content, table=Table(str(rules))))
    assert found == ["А нюх=1 ранг=воитель", "Б нюх=2 ранг=страж", "В нюх=0"]


def test_a_nick_of_digits_goes_to_its_account_and_survives_an_export():
    table = Table()
    load(table, "имя;ник игрока\nОльха;2007")
    assert cats(plan("".join(export(table.game)))) == ["Ольха игрок=«2007»"]
    table.post("2007", "[охота]")
    members.meet(table.game, table.accounts["2007"], "2007")
    assert table.store.sheets.get(1).owner_id == table.accounts["2007"] == 3
    assert cats(plan("имя;игрок\nИва;2007", table=table)) == ["Ива игрок=3"]
    members.meet(table.game, 2007, "Выдра")
    assert "и чей-то ник, и номер" in plan("имя;игрок\nИва;2007", table=table).faults[0]


def test_an_export_imports_unchanged_whatever_its_names_look_like():
    table = Table()
    for name in ("Итого", "Воители", "1. Ива", "нет"):
        sheets.save(table.game, sheets.edit(table.game, sheets.Sheet(name), {"игрок": "НПС"}))
    report = plan("".join(export(table.game)), table=table)
    assert (report.faults, report.changes, report.unchanged) == ([], [], 4)


@pytest.mark.parametrize(
    ("answer", "after"),
    [("", [(True, 1)]), ("revive", [(False, 2)]), ("new", [(True, 1), (False, 2)])],
)
def test_an_archived_cat_is_skipped_unless_the_gm_says_otherwise(answer, after):
    table = Table()
    table.gm("анкета Ольха нюх=1")
    table.gm("архив Ольха")
    report = load(table, "имя;нюх\nОльха;2", {"row.Ольха": answer})
    assert report.skipped == ([] if answer else [("Строка 2, «Ольха»", "анкета в архиве")])
    found = table.store.sheets.all(archived=True)
    assert [(sheet.archived, sheet.facts["нюх"]) for sheet in found] == after


def test_undoing_a_moon_is_said_and_can_be_declined():
    table, content = Table(), "имя;нюх;возраст\nОльха;2;20\nИва;1;9"
    table.gm("анкета Ольха нюх=1 возраст=21")
    (warning,) = plan(content, table=table).warnings
    assert "«возраст» изменилось в игре" in warning and "Ольха" in warning
    assert load(table, content, {"column.возраст": "возраст/new"}).warnings == []
    assert [sheet.facts["возраст"] for sheet in table.store.sheets.all()] == [21, 9]


def test_a_new_sheet_does_not_wipe_its_players_damage_unseen():
    table, content = Table(), "имя;игрок;урон\nОльха;3;0"
    table.post("Лиса", "[охота]")
    before = plan(content, table=table)
    table.store.ledger.add([sheets.Effect("damage", "account:3", 4)])
    after = plan(content, table=table)
    assert after.changes[0].fields["урон"] == ("4", "0") and "«урон»" in after.warnings[0]
    assert after.fingerprint != before.fingerprint
