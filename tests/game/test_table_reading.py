"""Tables as GMs keep them. Each is read rightly, or is refused with its cause.

The files in tables/ were saved by LibreOffice 7.4. The three called census hold one table.
"""

import csv
import io
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resolver.game import members, sheets
from resolver.game.orders import Sender
from resolver.game.sheet_table import apply_import, export, plan_import
from resolver.game.table import source
from resolver.game.table.layout import read_layout
from resolver.game.table.words import TableWords
from tests.playing import Table

TABLES = Path(__file__).with_name("tables")
empty_game = cache(Table)  # a preview changes nothing


def plan(content, answers=None, table=None):
    raw = content if isinstance(content, bytes) else content.encode()
    return plan_import((table or empty_game()).game, raw, answers=answers)


def cats(report):
    """Each new sheet as its values in the desk's order, short of the usual zero damage."""
    assert report.faults == []
    return [
        " ".join(f"{new}" if n == 0 else f"{key}={new}" for n, (key, (_, new)) in enumerate(fields))
        .removesuffix(" урон=0")
        .removesuffix(" damage=0")
        for fields in (change.fields.items() for change in report.changes)
    ]


def load(table, content, answers=None):
    report = plan(content, answers, table)
    assert report.faults == []
    apply_import(table.game, report, Sender("admin", "cli"))
    return report


CENSUS = [
    "Ольха игрок=Лиса племя=Грозовое нюх=2 сила=3 возраст=24",
    "Кремень игрок=«2007» племя=Грозовое сила=4 возраст=36",
    "Искролапка игрок=12 племя=Грозовое нюх=1 возраст=8",
    "Серая Звезда игрок=Выдра племя=Речное нюх=3 сила=3 возраст=60",
    "Камыш игрок=Выдра племя=Речное нюх=0 сила=1 возраст=19",
]


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_messy_workbook_gives_its_cats_and_says_what_it_skipped(kind):
    content = source.unpacked((TABLES / f"census.{kind}").read_bytes())
    report = plan(content)
    assert cats(report) == CENSUS
    assert report.ignored == ["№", "Окрас", "Принят"]
    assert report.skipped == [
        ("Лист «Правила»", "нет таблицы анкет"),
        ("Лист «Архив»", "похоже на архив"),
        ("Лист «Черновик»", "лист скрыт"),
        ("Строка 1, «Перепись леса, сезон Голых Деревьев»", "стоит выше заголовков"),
        ("Строка 5, «Воители»", "подпись, а не анкета"),
        ("Строка 8, «Оруженосцы»", "подпись, а не анкета"),
        ("Строка 10, «Воители»", "подпись, а не анкета"),
        ("Строка 14, «Всего котов: 5»", "итог или примечание"),
    ]
    assert cats(plan(content, {"tab.Коты": "skip", "tab.Черновик": "read"})) == ["Ольха нюх=9"]
    (twice,) = plan(content, {"tab.Черновик": "read"}).faults
    assert twice.startswith("Лист «Черновик». Строка 2") and "Лист «Коты». Анкета «Ольха»" in twice


def test_saved_as_csv_it_loses_its_merged_cells_and_the_gm_is_asked():
    content = (TABLES / "census.csv").read_bytes()
    (doubt,) = plan(content).faults
    assert "«Племя»" in doubt and "объединённых" in doubt
    found = cats(plan(content, {"column.Племя": "племя/down"}))
    assert found == [*CENSUS[:4], CENSUS[4].replace("игрок=Выдра ", "")]


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_the_gm_is_asked_once_about_cats_in_hidden_rows_or_columns(kind):
    content = source.unpacked((TABLES / f"hidden.{kind}").read_bytes())
    tabs = {"tab.Строки": "read", "tab.Столбцы": "read"}
    (doubt,) = plan(content, tabs).faults
    assert "фильтром: Кремень, Камыш." in doubt
    assert len(cats(plan(content, tabs | {"hidden.": "read"}))) == 5
    report = plan(content, tabs | {"hidden.": "skip"})
    assert cats(report) == ["Ольха нюх=1", "Ива нюх=3", "Клён нюх=4"]
    assert report.skipped[1] == ("Лист «Столбцы». Столбец B, «Камыш»", "скрыто в таблице")


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_failed_formula_a_percentage_and_a_date_are_not_taken_for_numbers(kind):
    faults = plan((TABLES / f"slips.{kind}").read_bytes()).faults
    causes = ["«нюх». Здесь формула", "«100%»", "дата: 2026-03-01", "«2.5»"]
    assert [cause in fault for cause, fault in zip(causes, faults, strict=True)] == [True] * 4


def test_an_english_workbook_with_a_tab_for_each_clan_and_cats_in_columns():
    assert cats(plan((TABLES / "allegiances.ods").read_bytes(), table=Table("classic-en"))) == [
        "Alder player=foxglove clan=ThunderClan scent=2 strength=1 age=24",
        "Flint player=owl_7 clan=ThunderClan strength=4 age=36",
        "Reed player=otter clan=RiverClan scent=3 age=19",
    ]


def repacked(name, change):
    packed = io.BytesIO()
    with zipfile.ZipFile(TABLES / name) as old, zipfile.ZipFile(packed, "w", 8) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)))
    return packed.getvalue()


def test_a_formula_that_was_never_worked_out_is_no_empty_cell():
    faults = plan(repacked("census.xlsx", lambda xml: xml.replace(b"1+2</f><v>3</v>", b"1+2</f>")))
    assert [fault.partition(". Исправьте")[0] for fault in faults.faults] == [
        "Строка 6, столбец «Навыки сила». Здесь формула с ошибкой или без сохранённого значения"
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((TABLES / "stray.xlsx").read_bytes(), "до строки 1048576 и столбца XFD"),
        ((TABLES / "census.ods").read_bytes()[:5000], "повреждён"),
        (repacked("census.ods", lambda xml: xml[:-20]), "повреждён"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "старый формат Excel или файл под паролем"),
        ((TABLES / "locked.ods").read_bytes(), "Файл под паролем"),
        (b"%PDF-1.7", "другого вида"),
        ('<!DOCTYPE html>\n<td class="a">имя', "другого вида"),
        ("имя" + ";x" * 600 + "\nА" * 1000, "больше 500000 ячеек"),
        ("имя" + "\n" * 30_000 + "А", "больше 5000 строк"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    (fault,) = plan(content).faults
    assert cause in fault


def test_a_workbook_that_unpacks_too_big_is_refused_before_it_is_read(monkeypatch):
    monkeypatch.setattr(subprocess, "run", None)
    monkeypatch.setattr(source, "LARGEST_UNPACKED", 10**6)
    (fault,) = plan(repacked("census.ods", lambda xml: xml + b" " * 10**5)).faults
    assert "В распакованном виде файл больше 1 МБ" in fault


@pytest.mark.skipif(sys.platform != "linux", reason="the reader's memory is limited on Linux")
def test_a_workbook_that_takes_too_much_memory_costs_only_its_reader():
    many = b'table:number-rows-repeated="90000000" table:style-name="ro'
    content = repacked("slips.ods", lambda xml: xml.replace(b'table:style-name="ro', many))
    (fault,) = plan(content).faults
    assert "слишком велик, чтобы его прочитать" in fault


def test_a_reader_that_cannot_start_is_not_blamed_on_the_file(monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    (fault,) = plan((TABLES / "census.ods").read_bytes()).faults
    assert "Скажите администратору" in fault and "couldn't be started" in caplog.text


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("имя,заметки\nОльха,рыжая\nИва,серая", ["Ольха", "Ива"]),
        ("имя;заметки\nОльха;рыжая, злая, старая", ["Ольха"]),
        ('имя,заметки,нюх\nОльха,"рыжая,\nзлая",1\nИва,"Ивушка" для своих,2',
         ["Ольха нюх=1", "Ива нюх=2"]),
        ("```\n| Имя | Нюх |\n|:--|--:|\n| 1. Ольха | 3/10 |\n```", ["Ольха нюх=3"]),
        ("Имя;Нюх\nВоители;\nОльха;1\nИва;\nВОИТЕЛИ (1):;\nКлён;2\nКотов: 3\nВсего котов;3",
         ["Ольха нюх=1", "Ива", "Клён нюх=2"]),
        ("Воители;нюх;сила\nОльха;1;2\nОруженосцы;нюх;сила\nИва;2;",
         ["Ольха нюх=1 сила=2", "Ива нюх=2"]),
        ("Грозовое племя\nИмя;Нюх;Сила\nОльха;1;2\nУмершие\nКлён;1;1\n\nПЛЕМЯ ТЕНЕЙ\nИмя;Сила;Нюх\n"
         "Ива;5;3\nОдиночки\nЯчмень;1;",
         ["Ольха племя=Грозовое племя нюх=1 сила=2", "Ива племя=Племя Теней нюх=3 сила=5",
          "Ячмень сила=1"]),
        ("Должность;Имя;Нюх;Статус\nГлашатай;вакантно;;\nЦелитель;;;\n;Ива;1;погибла\n;Ольха;2;",
         ["Ольха нюх=2"]),
        ("Персонаж;;Игрок\nИмя;Возраст;Имя\nОльха;12 лун (1 год);Лиса",
         ["Ольха игрок=Лиса возраст=12"]),
        ("Имя;Ольха;Ива\nОкрас;рыжая;серая", ["Ольха", "Ива"]),
        (";Ольха;Ива\nнюх;1;2\nвозраст;24л;нет", ["Ольха нюх=1 возраст=24", "Ива нюх=2"]),
        ("Имя;Пол;Лучший навык\nКлён;кот;нюх\nИва;кошка;сила\nКот;кот;охота",
         ["Клён", "Ива", "Кот"]),
        ("Имя;Игрок;Племя\nА;Лиса;Речное\nБ;-//-;нет\nВ;НПС;—\nГ;007;\nД;Выдра (id 5);—",
         ["А игрок=Лиса племя=Речное", "Б игрок=Лиса", "В", "Г игрок=«007»", "Д игрок=5"]),
        ("Имя;Ник;Игрок\nОльха;Лиса;7", ["Ольха игрок=7"]),
        ("Имя;Здоровье\nОльха;0\nИва;2", ["Ольха раны=0", "Ива раны=2"]),
        ("Имя;Нюх\nА;1\nВ среднем;1\nКотов всего;1\nВсего в Речном;1\nОбщее количество;1",
         ["А нюх=1"]),
        ("Имя;Нюх\nПредводитель: Ольха;?\nГлашатай — Серый Лис;2\nИва — Тень;3",
         ["Ольха", "Серый Лис нюх=2", "Ива — Тень нюх=3"]),
        ("Имя;Имя (матери);Ник (игрока);Возраст (игрока)\nА;Ива;Лиса;16", ["А игрок=Лиса"]),
        ("№;Имя;Нюх;Заметки\nРечное племя;;;набор закрыт\n1;А;2;", ["А племя=Речное племя нюх=2"]),
    ],
    ids=range(19),
)  # fmt: skip
def test_a_messy_table_is_read_rightly(content, expected):
    assert cats(plan(content)) == expected


@pytest.mark.parametrize(
    "link",
    [
        "https://les.example/profile.php?id=7",
        "Лиса les.example/profile.php?section=fields&id=7",
        "https://les.example/memberlist.php?mode=viewprofile&u=7&sid=0a1",
        "https://les.example/member.php?action=profile&uid=7",
        "https://les.example/u7",
        "https://les.example/member/profile/7/",
    ],
)
def test_a_profile_link_is_its_account(link):
    assert cats(plan(f"имя\tигрок\nОльха\t{link}")) == ["Ольха игрок=7"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('имя;заметки\nОльха;"рыжая\nИва;серая', "Строка 2: кавычка"),
        ('имя;заметки\nОльха;"рыжая\nИва;серая"\nКлён;', "Строка 2: кавычка"),
        ('имя;заметки\nОльха;"рыжая\nИва;"серая\nКлён;', "Строка 2: кавычка"),
        ('имя;заметки\nОльха;рыжая\nИва;"серая', "Строка 3: кавычка"),
        ("имя;игрок\nОльха;https://les.example/viewtopic.php?id=7", "не узнать аккаунт"),
        ("имя;игрок\nОльха;профиль", "не узнать аккаунт"),
        ("имя;возраст\nОльха;2 года", "это годы"),
        ("имя;нюх\nОльха;3/5", "столбец «нюх»"),
        ("имя;игрок\nОльха;#ССЫЛКА!", "формула с ошибкой"),
        ("имя;Ольха;Ива\nнюх;1;много", "Столбец C, строка «нюх»"),
        ("имя;ольха;Ольха\nнюх;1;2", "уже была в столбце B"),
    ],
    ids=range(11),
)
def test_a_table_that_would_be_misread_is_refused(content, cause):
    (fault,) = plan(content).faults
    assert cause in fault


@pytest.mark.parametrize(
    ("content", "doubt", "answer", "expected"),
    [
        ("Имя;Возраст (лет)\nА;1,5\nБ;2 г.\nВ;7 лун", "не в тех единицах",
         "column.Возраст (лет)=возраст/years", ["А возраст=18", "Б возраст=24", "В возраст=7"]),
        ("Имя;Возраст\n;лет\nА;2", "не в тех единицах", "column.Возраст лет=-", ["А"]),
        ("Имя;Здоровье\nА;5\nБ;4", "очки здоровья", "column.здоровье=раны",
         ["А раны=5", "Б раны=4"]),
        ("Имя;Игрок\nА;Лиса\nБ;2007", "ник или номер", "column.Игрок=игрок/nicks",
         ["А игрок=Лиса", "Б игрок=«2007»"]),
        ("Имя;Игрок\nА;Лиса\nБ;2007", "ник или номер", "column.Игрок=игрок/numbers",
         ["А игрок=Лиса", "Б игрок=2007"]),
        ("Имя;Нюх\nРечное;\nА;1", "имя или подпись", "row.Речное=group", ["А племя=Речное нюх=1"]),
        ("Имя;Нюх\nСтражи;\nА;1\nСтражи;\nБ;2", "имя или подпись", "row.Стражи=skip",
         ["А нюх=1", "Б нюх=2"]),
        ("Имя;Нюх\nДжерри;\nА;1", "имя или подпись", "row.Джерри=sheet", ["Джерри", "А нюх=1"]),
        ("Имя;Нюх\nА;1\nТрава;Сколько\nмох;3", "Сколько", "row.Трава=section", ["А нюх=1"]),
        ("имя\nА\nБ,серый", "имя или подпись", "row.Б,серый=skip", ["А"]),
        ("Прозвание;Нюх\nА;1", "в каком столбце имена", "column.Прозвание=имя", ["А нюх=1"]),
        ("Имя;Нюх;Нюх\nА;1;2", "дважды", "column.Нюх (C)=нюх", ["А нюх=2"]),
        ("Имя;Ловкасть\nА;1", "Наверное", "column.Ловкасть=ловкость", ["А ловкость=1"]),
        ("Имя;Нюх;Сила\nВоители;0;0\nА;1;2", "подпись", "row.Воители=skip", ["А нюх=1 сила=2"]),
        ("Имя;Нюх;Сила\nРечное племя;1;2\nА;1;2", "подпись", "row.Речное племя=group",
         ["А племя=Речное племя нюх=1 сила=2"]),
        ("Имя\nА\n* временно", "подпись", "row.* временно=skip", ["А"]),
        ("Имя;Нюх\nВоители\nСтражи\nА;1\nКотята\nВсего: 1", "подпись", "row.Стражи=skip",
         ["А нюх=1"]),
        ("Племя;Имя;Пол\nРечное;А;к\n;Б;к\n;В;к\nРечное;Г;к\n;Д;к", "объединённых",
         "column.Племя=племя/down", [f"{name} племя=Речное" for name in "АБВГД"]),
        ("Имя;;Имя\nА;;Б", "две таблицы рядом", "column.Имя (C)=-", ["А"]),
    ],
    ids=range(19),
)  # fmt: skip
def test_what_is_in_doubt_waits_for_the_gms_answer(content, doubt, answer, expected):
    (fault,) = plan(content).faults
    assert doubt in fault
    assert cats(plan(content, dict([answer.split("=")]))) == expected


def test_one_key_cannot_be_given_to_two_columns():
    (fault,) = plan("имя;а;б\nА;1;2", {"column.а": "нюх", "column.б": "нюх"}).faults
    assert "«нюх» встречается дважды" in fault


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


NAMES = ["Ольха", "Кремень", "Серая Звезда", "Ива", "Камыш", "Лис", "Искролапка"]
FIELDS = {"нюх": "Навыки", "сила": "Навыки", "возраст": "О коте", "Окрас": "О коте"}


@st.composite
def messy_tables(draw):
    """Some cats, and their table with any mix of what GMs do to one."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, unique=True))
    headings = draw(st.permutations(["Имя", *FIELDS]))
    notes = st.sampled_from(["рыжая", "серый, злой", 'зовут "Пух"', "а;б", "в две\nстроки", ""])
    found, rows = [], []
    for name in names:
        values = {key: str(draw(st.integers(0, 9))) for key in list(FIELDS)[:3]}
        found.append(" ".join([name, *map("=".join, values.items())]))
        values |= {"Имя": name, "Окрас": draw(notes)}
        between = draw(st.sampled_from([None, None, "", "Воители", "— Котята —", "headings"]))
        if between == "headings":
            rows.append(headings)
        elif between is not None:
            at = draw(st.sampled_from([0, headings.index("Имя")]))
            rows.append([between if n == at else "" for n in range(5)])
        rows.append([values[heading] for heading in headings])
    top = [headings]
    if draw(st.booleans()):
        top = [[FIELDS.get(h, h) for h in headings], [h if h in FIELDS else "" for h in headings]]
    title = draw(st.sampled_from([[], [["Перепись", *[""] * 4], [""] * 5]]))
    footer = draw(st.sampled_from([[], [[f"Всего котов: {len(names)}", *[""] * 4]]]))
    grid = title + top + rows + footer
    if draw(st.booleans()):
        grid = [["", *row] for row in grid]
    if draw(st.booleans()):
        grid = list(zip(*grid, strict=True))
    text = io.StringIO()
    csv.writer(text, delimiter=draw(st.sampled_from(";,\t"))).writerows(grid)
    return found, text.getvalue()


@settings(max_examples=50)
@given(messy_tables())
def test_no_mix_of_layouts_changes_the_cats(made):
    expected, text = made
    assert cats(plan(text)) == expected


cells = st.sampled_from(["имя", "нюх", "лет", "Окрас", "Воители", "Ольха", "1", "—", "", "", ""])
merges = st.tuples(*[st.integers(0, 7)] * 4)


@settings(max_examples=60)
@given(st.lists(st.lists(cells, max_size=6), max_size=7), st.lists(merges, max_size=3))
def test_any_layout_keeps_its_rows_in_order_and_as_wide_as_their_headings(rows, merged):
    game = empty_game().game
    words = TableWords(game.book, sheets.sheet_keys(game))
    layout = read_layout(words, source.Tab([["имя"], *rows], "Коты", merges=merged))
    numbers = [row.number for row in layout.above]
    for block in layout.blocks:
        assert all(len(row.cells) == len(block.headings) for row in block.rows)
        numbers += [block.number, *(row.number for row in block.rows)]
    assert numbers == sorted(set(numbers))
