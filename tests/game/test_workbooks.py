"""Files of sheets: each is read rightly, or is refused with its cause.

Those in tables/ were saved by LibreOffice 7.4. The three called census hold one table.
"""

import io
import subprocess
import sys
import zipfile

import pytest

from resolver.game.table import source
from tests.game.importing import TABLES, cats, plan
from tests.playing import Table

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
