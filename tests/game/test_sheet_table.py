import pytest
from hypothesis import given
from hypothesis import strategies as st

from resolver.game import sheets
from resolver.game.orders import Sender
from resolver.game.sheet_table import apply_import, export, plan_import
from tests.playing import Table

CLEAN = (
    "имя,игрок,племя,нюх,возраст,размер\nОльха,7,Грозовое,2,30,мелкий\nСерая Звезда,8,Речное,,60,\n"
)


def load(table, content, apply=True):
    raw = content if isinstance(content, bytes) else content.encode()
    report = plan_import(table.game, raw)
    if apply and not report.faults:
        apply_import(table.game, report, Sender("admin", "cli"))
    return report


def exported(table):
    return "".join(export(table.game))


def loaded(content):
    table = Table()
    assert load(table, content).faults == []
    return table


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1251"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "Анкеты, зима;;;;;\n;;;;;\n" + CLEAN.replace(",", ";").replace("\n", "\n;;;;;\n\n"),
        CLEAN + "---,---\nИтого:,,,2,90,\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("имя,игрок,племя,нюх,возраст", " Имя кота ,ИГРОК,Племя,Нюх,Возраст (луны)"),
        CLEAN.replace(",2,30,мелкий", ',"2,0",30 лун, Мелкая ').replace(",7,", ",7.0,"),
        CLEAN.replace(",,60,", ",—,60").replace("Серая ", "Серая\xa0 "),
        "\n".join(f",{row},," for row in CLEAN.splitlines()),
        CLEAN.replace(",2,30,", ',2E+00,"3,00E+01",').replace(",7,", ",7.00E+00,"),
    ],
    ids=range(11),
)
def test_a_file_as_spreadsheets_save_it_reads_like_a_clean_one(saved):
    assert exported(loaded(saved)) == exported(loaded(CLEAN))


def test_a_clean_file_gives_its_sheets():
    assert exported(loaded(CLEAN)).splitlines()[1] == "1;Ольха;;7;Грозовое;2;;;;;;;30;мелкий;0"


def test_a_preview_shows_the_changes_and_makes_none():
    table = loaded(CLEAN)
    before = exported(table)
    report = load(table, "имя;нюх;заметки\nОльха;3;рыжая\nСерая Звезда;;\nГранит;1;", apply=False)
    assert [(c.cat, c.new, c.fields["нюх"]) for c in report.changes] == [
        ("Ольха", False, ("2", "3")),
        ("Гранит", True, ("", "1")),
    ]
    assert (report.unchanged, report.ignored, exported(table)) == (1, ["заметки"], before)


@pytest.mark.parametrize(
    ("content", "faults"),
    [
        (
            "Анкеты\nИмя;Нюх;Раны\nА;1;1\nБ;много;1\nВ;1;80%",
            ["Строка 4, столбец «Нюх»", "Строка 5, столбец «Раны»"],
        ),
        ("имя;нюх\nА;1\nа;2", ["уже была в строке 2"]),
        ("имя;нюх\nА;1\n;2", ["Строка 3, столбец «имя»"]),
        ("имя;нюх\nА;-1", ["Строка 2, столбец «нюх»"]),
        ("имя;нюх\nА;1;2", ["ячеек больше"]),
        ("имя;ловкасть\nА;1", ["«ловкость»"]),
        ("имя;раны;здоровье\nА;1;1", ["дважды"]),
        ("номер анкеты;имя\n1;Серая Звезда", ["принадлежит анкете «Ольха»"]),
        ("А;1\nБ;2", ["нет строки заголовков"]),
        (b"PK\x03\x04...", ["нужен CSV"]),
        ("имя\n" + "А\n" * 5001, ["больше 5000"]),
    ],
    ids=range(11),
)
def test_a_faulty_file_changes_nothing_and_names_each_fault(content, faults):
    table = loaded(CLEAN)
    before, found = exported(table), load(table, content).faults
    assert len(found) == len(faults), found
    assert all(words in fault for words, fault in zip(faults, found, strict=True)), found
    assert exported(table) == before


def test_a_row_with_an_id_renames_its_sheet_and_keeps_the_former_name():
    table = loaded(CLEAN)
    load(table, exported(table).replace("Ольха", "Ольхогрива"))
    sheet = sheets.find_sheet(table.game, "Ольха")
    assert (sheet.id, sheet.name, sheet.former) == (1, "Ольхогрива", ["Ольха"])


def test_an_export_is_inert_in_a_spreadsheet_and_imports_unchanged():
    table = loaded('имя;племя;прежние;урон\n=1+1;@SUM(A1);"-Лапка, Малыш";4')
    assert exported(table).splitlines()[1].startswith("1;'=1+1;'-Лапка, Малыш;;'@SUM(A1);")
    report = load(table, exported(table))
    assert (report.faults, report.changes, report.unchanged) == ([], [], 1)


cells = st.sampled_from(
    ["имя", "номер анкеты", "нюх", "размер", "игрок", "1", "-", '"', "Ольха", "№1", "", "\n", "\r"]
)


@given(st.lists(cells | st.text(max_size=4), max_size=20).map(";".join), st.binary(max_size=8))
def test_any_file_is_applied_whole_or_not_at_all(text, tail):
    table = Table()
    report = load(table, f"имя;{text}".encode(errors="replace") + tail)
    assert len(table.store.sheets.all()) == (0 if report.faults else len(report.changes))


def test_a_gms_own_columns_and_numbering_are_left_alone():
    table = loaded(CLEAN)
    report = load(table, "ID;Имя;Ранг;Нюх\n1;Ива;воин;5\n2;;;")
    assert (report.faults, report.ignored) == ([], ["ID", "Ранг"])
    assert [sheet.name for sheet in table.store.sheets.all()] == ["Ольха", "Серая Звезда", "Ива"]


@pytest.mark.parametrize(
    ("rows", "names"),
    [("Ольха;7", ["Ива"]), ("Ольха;9", ["Ива", "Ольха"]), ("Ольха;7\nИва;7", ["Ива", "Ольха"])],
)
def test_a_former_name_is_the_same_cat_only_if_nothing_says_otherwise(rows, names):
    table = loaded("имя;игрок;прежние\nИва;7;Ольха")
    assert load(table, f"имя;игрок\n{rows}").faults == []
    assert [sheet.name for sheet in table.store.sheets.all()] == names


@pytest.mark.parametrize("row", ["1,23E+03;30", "7;1E+02", "7;2,5E+00"])
def test_a_number_that_a_spreadsheet_has_rounded_is_refused(row):
    (fault,) = load(Table(), f"имя;игрок;возраст\nОльха;{row}").faults
    assert "Строка 2" in fault and "E+0" in fault
